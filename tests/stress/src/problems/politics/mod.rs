//! Politics. Its judge was Baekjoon.

mod fixed;
mod inputs;
mod random;
mod report;

use crate::{Allowance, Judge, Lines, Problem};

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
        allowance: Some(Allowance { seconds: 15, megabytes: 256 }),
        defines_online_judge: true,
        lines: Lines::Judged,
        milder_data: "The statement does not bound the number of cases, and our largest test has \
                      ten full ones.",
    },
    samples: &[SAMPLE],
    letters: random::CAPITALS.letters,
    random: random::test,
    large: random::large,
    fixed: fixed::TESTS,
    validate: |input| politics_core::validate(input),
    check: |input, output| politics_core::check(input, output),
    answer: inputs::answer,
    tidy: inputs::tidy,
    rows: inputs::rows,
    input: inputs::input,
    explanation: inputs::explanation,
    summary: report::summary,
    reasons: report::reasons,
};
