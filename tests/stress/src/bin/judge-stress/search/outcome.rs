//! How a search has ended.

use super::findings::Findings;
use super::luck::LuckyPass;
use super::shrink::Shrinking;
use crate::error::Error;
use crate::judge::Failure;
use crate::source::Bug;

pub(crate) enum Outcome {
    /// The sanitizers may have found a bug all the same.
    Passed(Option<Box<LuckyPass>>),
    Failed(Box<Diagnosis>),
    /// There is no verdict.
    Error(Error),
}

/// A failure that counts, and what further runs have shown of it.
pub(crate) struct Diagnosis {
    /// On the smallest input that is known to give it.
    pub(crate) failure: Failure,
    pub(crate) shrinking: Shrinking,
    /// What the sanitizers find on that input.
    pub(crate) bug: Option<Bug>,
}

impl Diagnosis {
    /// The failure before any shrinking.
    pub(crate) fn original(&self) -> &Failure {
        match &self.shrinking {
            Shrinking::Done { original, .. } => original,
            _ => &self.failure,
        }
    }
}

impl Outcome {
    /// The one that is worth the most.
    pub(crate) fn input_to_save<'a>(&'a self, findings: &'a Findings) -> Option<&'a [u8]> {
        match self {
            Self::Passed(Some(lucky)) => Some(&lucky.test.input),
            _ => Some(&self.evidence(findings)?.test.input),
        }
    }

    /// The failure whose input is saved, even if it does not count.
    pub(crate) fn evidence<'a>(&'a self, findings: &'a Findings) -> Option<&'a Failure> {
        match self {
            Self::Failed(diagnosis) => Some(&diagnosis.failure),
            Self::Passed(Some(_)) => None,
            Self::Passed(None) | Self::Error(_) => findings.near_miss(),
        }
    }
}
