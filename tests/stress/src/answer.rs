//! A right answer, and how sure it is.

use std::fmt;

/// A right answer.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// It is in the judge's format.
    pub output: Vec<u8>,
    /// The unconfirmed readings that it may rest on.
    pub readings: Vec<Reading>,
}

/// How we read an unclear point in the statement of Finalists. No judge has confirmed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reading {
    /// More than 20 people may advance.
    NoCap,
    /// An email for a contest where the sender has no right is void.
    NoRightThere,
    /// Such an email still cancels an earlier one.
    VoidLastEmail,
    /// An email from someone with no right changes nothing.
    NoRight,
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoCap => "more than 20 people may advance in all",
            Self::NoRightThere => {
                "an email for a contest where its sender has no direct right is void"
            }
            Self::VoidLastEmail => "a void last email cancels an earlier, sound one",
            Self::NoRight => "an email from someone with no direct right changes nothing",
        })
    }
}
