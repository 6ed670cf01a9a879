//! Politics. Its judge was Baekjoon.

mod fixed;
mod inputs;
mod random;
mod report;

use crate::judge::Allowance;
use crate::{Judge, Macro, Problem, Runtime};

/// There is a blank after the second case's candidate.
const SAMPLE: &str = "\
    3 5\nSTEVENS\nMICHAELS\nJORDAN\n\
    BOB JORDAN\nJACK STEVENS\nMACK MICHAELS\nBILL JORDAN\nCHRIS MATTHEWS\n\
    1 5\nFRED \n\
    SAM FRED\nARTHUR GEORGE\nDANIEL HERBERT\nMARK GEORGE\nMIKE HERBERT\n\
    0 0\n";

pub(super) const PROBLEM: Problem = Problem {
    name: "politics",
    judge: Judge {
        allowance: Some(allowance),
        online_judge: Macro::Defined,
        milder_data: "The judge's own tests are not known.",
    },
    samples: &[SAMPLE],
    letters: inputs::CAPITALS.letters,
    longest_name: inputs::CAPITALS.longest,
    random: random::test,
    large: random::large,
    fixed: fixed::TESTS,
    validate: |input| politics_core::validate(input),
    check: |input, output| politics_core::check(input, output),
    answer: inputs::answer,
    tidy: inputs::tidy,
    rows: inputs::rows,
    input: inputs::input,
    tell_apart: Some(inputs::tell_apart),
    size: inputs::size,
    summary: report::summary,
    reasons: report::reasons,
    explanation: None,
};

/// The problem's own limits, and what Baekjoon made of them for each language.
fn allowance(runtime: Runtime) -> Allowance {
    const SECONDS: u64 = 15;
    const MEGABYTES: u32 = 256;
    let (seconds, megabytes) = match runtime {
        Runtime::Native => (SECONDS, MEGABYTES),
        Runtime::Java => (2 * SECONDS + 1, 2 * MEGABYTES + 16),
        Runtime::CPython => (3 * SECONDS + 2, 2 * MEGABYTES + 32),
        Runtime::PyPy => (3 * SECONDS + 2, 2 * MEGABYTES + 128),
        Runtime::Node => (3 * SECONDS + 2, 2 * MEGABYTES),
    };
    Allowance { seconds, megabytes }
}
