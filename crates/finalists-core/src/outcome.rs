//! The records that a [`Lineup`](crate::Lineup) is made of.

use std::fmt;

use judge_io::BStr;

/// Someone who advances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Finalist<'a> {
    pub(crate) id: &'a BStr,
    pub(crate) contest: usize,
    pub(crate) rank: usize,
    pub(crate) route: Route,
}

impl<'a> Finalist<'a> {
    /// The finalist's ID.
    pub fn id(&self) -> &'a BStr {
        self.id
    }

    /// The contest whose seat they take, from 0.
    pub fn contest(&self) -> usize {
        self.contest
    }

    /// Their rank there among the registered, from 1.
    pub fn rank(&self) -> usize {
        self.rank
    }

    /// How they got the seat.
    pub fn route(&self) -> Route {
        self.route
    }
}

/// How a finalist got a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Route {
    /// By their only direct right, or their earliest.
    Direct,
    /// By the direct right, of several, that their last email names.
    ChosenByEmail,
    /// By taking a seat that someone gave up.
    BackFill,
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Direct => "direct right",
            Self::ChosenByEmail => "chosen by email",
            Self::BackFill => "back-fill",
        })
    }
}

/// A direct right whose holder advances from another contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GivenUpRight<'a> {
    pub(crate) id: &'a BStr,
    pub(crate) contest: usize,
    pub(crate) rank: usize,
    pub(crate) kept_contest: usize,
}

impl<'a> GivenUpRight<'a> {
    /// The holder's ID.
    pub fn id(&self) -> &'a BStr {
        self.id
    }

    /// The contest where the right was given up, from 0.
    pub fn contest(&self) -> usize {
        self.contest
    }

    /// The holder's rank there among the registered, from 1.
    pub fn rank(&self) -> usize {
        self.rank
    }

    /// The contest that the holder advances from instead.
    pub fn kept_contest(&self) -> usize {
        self.kept_contest
    }
}

/// An email that decided nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VoidEmail<'a> {
    pub(crate) id: &'a BStr,
    pub(crate) contest: usize,
    pub(crate) index: usize,
    pub(crate) reason: VoidReason,
}

impl<'a> VoidEmail<'a> {
    /// The sender's ID.
    pub fn id(&self) -> &'a BStr {
        self.id
    }

    /// The contest that the email names.
    pub fn contest(&self) -> usize {
        self.contest
    }

    /// The email's place in the input, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Why it decided nothing.
    pub fn reason(&self) -> VoidReason {
        self.reason
    }
}

/// Why an email decided nothing. Where several reasons hold, it is the first of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum VoidReason {
    /// The sender is not registered.
    Unregistered,
    /// The sender wrote again later.
    Superseded,
    /// The season has no such contest. Only one that is built in code can have such an email.
    NoSuchContest,
    /// The sender has no direct right anywhere.
    NoRight,
    /// The sender has no direct right in that contest.
    NoRightThere,
    /// The email names the sender's only direct right.
    OnlyRight,
}

impl fmt::Display for VoidReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Unregistered => "the sender is not registered",
            Self::Superseded => "a later email replaces it",
            Self::NoSuchContest => "there is no such contest",
            Self::NoRight => "the sender has no direct right",
            Self::NoRightThere => "the sender has no direct right there, so the earliest applies",
            Self::OnlyRight => "that is the sender's only direct right",
        })
    }
}
