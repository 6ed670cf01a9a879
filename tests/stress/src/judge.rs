//! What is known of a problem's judge, and the time and memory that a solution gets.
//!
//! A limit of the user's binds. Without one a solution gets the judge's, and where that is not known a
//! *guard*: a limit so wide that it only stops a run that has gone astray.

use std::time::Duration;

use crate::{Memory, Test};

/// For a test that is not large, so that an endless loop shows soon.
pub const SHORT_TIME: Duration = Duration::from_secs(2);
/// The guard on the time of a large test.
pub const TIME_GUARD: Duration = Duration::from_secs(15);
/// The guard on memory.
pub const MEMORY_GUARD: Memory = Memory::megabytes(2_048);

/// What is known of a problem's judge.
#[derive(Debug)]
pub struct Judge {
    /// What it gives each kind of solution, if that is known.
    pub(crate) allowance: Option<fn(Runtime) -> Allowance>,
    /// Whether it defines `ONLINE_JUDGE`.
    pub online_judge: Macro,
    /// What is known of how much milder its data is than the fixed tests. It must hold for each.
    pub milder_data: &'static str,
}

/// What a judge gives a solution for one test.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    /// Of CPU time.
    pub(crate) seconds: u64,
    /// Of resident memory.
    pub(crate) megabytes: u32,
}

/// What runs a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runtime {
    /// The machine itself.
    Native,
    /// A JVM.
    Java,
    /// The usual Python.
    CPython,
    /// Python with a JIT compiler.
    PyPy,
    /// Node.js.
    Node,
}

/// Whether a judge defines a macro, or the property of that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Macro {
    /// It does.
    Defined,
    /// It does not.
    Undefined,
    /// Its settings are not known.
    Unknown,
}

/// The limits that the user has given.
#[derive(Clone, Copy, Debug)]
pub struct OwnLimits {
    /// Of CPU time.
    pub time: Option<Duration>,
    /// Of resident memory.
    pub memory: Option<Memory>,
}

/// The limits that one solution is held to.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// For a large test.
    pub time: Limit<Duration>,
    /// For any test.
    pub memory: Limit<Memory>,
    /// What the judge gives, whether or not that binds here.
    pub judges_memory: Option<Memory>,
}

/// A limit, and where it comes from.
#[derive(Clone, Copy, Debug)]
pub struct Limit<T> {
    /// The most that passes.
    pub most: T,
    /// Who has set it.
    pub basis: Basis,
}

/// Where a limit comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The user has given it.
    User,
    /// It is known to be the judge's.
    Judge,
    /// It is ours, and a judge may allow less.
    Guard,
}

impl Judge {
    /// For a source file, which is built and run as the judge does.
    pub fn terms_for_file(&self, runtime: Runtime, own: OwnLimits) -> Terms {
        let allowance = self.allowance.map(|allowance| allowance(runtime));
        let judges_time = allowance.map(|it| Duration::from_secs(it.seconds));
        let judges_memory = allowance.map(|it| Memory::megabytes(it.megabytes));
        Terms {
            time: first_of(own.time, judges_time, TIME_GUARD),
            memory: first_of(own.memory, judges_memory, MEMORY_GUARD),
            judges_memory,
        }
    }

    /// The runtime of a command is a guess, and its heap is not ours to set. So the judge's memory
    /// does not bind it.
    pub fn terms_for_command(&self, runtime: Runtime, own: OwnLimits) -> Terms {
        let memory = first_of(own.memory, None, MEMORY_GUARD);
        Terms { memory, ..self.terms_for_file(runtime, own) }
    }
}

impl Terms {
    /// The CPU time for this `test`.
    pub fn time_for(&self, test: &Test) -> Duration {
        if test.is_large() || self.time.basis == Basis::User { self.time.most } else { SHORT_TIME }
    }
}

fn first_of<T>(own: Option<T>, judges: Option<T>, guard: T) -> Limit<T> {
    match (own, judges) {
        (Some(most), _) => Limit { most, basis: Basis::User },
        (None, Some(most)) => Limit { most, basis: Basis::Judge },
        (None, None) => Limit { most: guard, basis: Basis::Guard },
    }
}
