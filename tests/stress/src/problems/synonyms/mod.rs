//! Synonyms. Its judge is Kattis.

mod fixed;
mod inputs;
mod random;
mod report;

use crate::dice::LETTERS;
use crate::{Judge, Macro, Problem};

const SAMPLES: &[&str] = &[
    "4\nskum foam\nskum shady\nfradga foam\ntyp type\n2\nskum typ\n",
    "3\nskum foam\nskum shady\nfradga foam\n2\nskum fradga\n",
];

pub(super) const PROBLEM: Problem = Problem {
    name: "synonyms",
    judge: Judge {
        allowance: None,
        online_judge: Macro::Undefined,
        milder_data: "An accepted jury solution takes 2.8 s on one-translation-for-all, and under \
                      0.1 s on the official tests.",
    },
    samples: SAMPLES,
    letters: LETTERS,
    longest_name: random::WORDS.longest,
    random: random::test,
    large: random::large,
    fixed: fixed::TESTS,
    validate: |input| synonyms_core::validate(input),
    check: |input, output| synonyms_core::check(input, output),
    answer: inputs::answer,
    tidy: inputs::tidy,
    rows: inputs::rows,
    input: inputs::input,
    tell_apart: None,
    size: inputs::size,
    summary: report::summary,
    reasons: report::reasons,
    explanation: None,
};
