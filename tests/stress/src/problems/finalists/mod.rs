//! Finalists. Its judge is Lutece.

mod fixed;
mod inputs;
mod random;
mod report;

use crate::dice::LETTERS;
use crate::{Judge, Macro, Problem};

const SAMPLE: &str = "\
    4\n\
    9\nArXoR\nLoneknight\nTheBeet\naaa\nbbb\nccc\nddd\neee\nfff\n\
    3\n\
    9\nArXoR\nLoneknight\nTheBeet\naaa\nbbb\nccc\nddd\neee\nfff\n\
    4\nLoneknight\nArXoR\nTheBeet\nbbb\n\
    3\nTheBeet\nLoneknight\nArXoR\n\
    2\nArXoR 0\narxor 1\n";

pub(super) const PROBLEM: Problem = Problem {
    name: "finalists",
    judge: Judge {
        allowance: None,
        // Hydro does not by default, but Lutece's earlier judge did.
        online_judge: Macro::Unknown,
        milder_data: "Neither the judge's tests nor its limits are known.",
    },
    samples: &[SAMPLE],
    letters: LETTERS,
    longest_name: random::PLAIN.longest,
    random: random::test,
    large: random::large,
    fixed: fixed::TESTS,
    validate: |input| finalists_core::validate(input),
    check: |input, output| finalists_core::check(input, output),
    answer: inputs::answer,
    tidy: inputs::tidy,
    rows: inputs::rows,
    input: inputs::input,
    tell_apart: None,
    size: inputs::size,
    summary: report::summary,
    reasons: report::reasons,
    explanation: Some(report::explanation),
};
