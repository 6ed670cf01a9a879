//! A test that is ready to be run.

use judge_stress::{Answer, Problem, Test, WorstCase};

/// Every test that is called small has fewer bytes than this.
const SMALL_BYTES: usize = 25_000;

/// An input that is legal but perhaps for its layout, and its answer.
#[derive(Clone)]
pub(crate) struct Task {
    pub(crate) name: String,
    /// What it is made for, if it is a worst case.
    pub(crate) purpose: Option<&'static str>,
    pub(crate) input: Vec<u8>,
    pub(crate) answer: Answer,
}

impl Task {
    pub(crate) fn new(problem: Problem, Test { name, input }: Test) -> Self {
        let answer = problem.answer(&input, None).expect("a legal test has an answer");
        Self { name, purpose: None, input, answer }
    }

    pub(crate) fn of_worst_case(problem: Problem, worst_case: &WorstCase, seed: u64) -> Self {
        Self { purpose: Some(worst_case.purpose()), ..Self::new(problem, worst_case.test(seed)) }
    }

    /// The same test in another layout.
    pub(crate) fn laid_out_as(&self, input: Vec<u8>) -> Self {
        Self { name: self.name.clone(), purpose: self.purpose, input, answer: self.answer.clone() }
    }

    /// Whether it is too small for its size to explain a time-out or a lack of memory.
    pub(crate) fn is_small(&self) -> bool {
        self.input.len() < SMALL_BYTES
    }

    /// Whether its answer may rest on an unconfirmed reading.
    pub(crate) fn is_unconfirmed(&self) -> bool {
        !self.answer.readings.is_empty()
    }
}
