//! Shell scripts as solutions.

use crate::{Desk, Run};

/// Its answer is `X`.
pub(crate) const TINY: &str = "1 1\nA\nX A\n0 0\n";

/// Larger than a pipe holds, and so is its answer.
pub(crate) fn large() -> String {
    format!("1 100000\nA\n{}0 0\n", "X A\n".repeat(100_000))
}

/// Tests a script on one input of Politics.
pub(crate) fn stress(desk: &Desk, input: &str, options: &str, script: &str) -> Run {
    desk.write("mine.in", input);
    desk.run(&format!("test politics --input mine.in {options} -- sh -c"), &[script])
}
