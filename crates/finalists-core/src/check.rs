use std::io::Read;

use judge_io::{CheckError, Checker, Reader, Word};

use crate::{read, solve};

/// Whether `output` is the right answer to `input`. Letter case matters, and each ID must be
/// [alone on its line](Checker::one_word_per_line).
///
/// # Errors
///
/// The first wrong word, or else the first wrong line, or why no verdict could be reached.
pub fn check(input: &mut Reader<impl Read>, output: impl Read) -> Result<(), CheckError> {
    let season = read(input).map_err(CheckError::Input)?;
    let lineup = solve(&season);
    let total = lineup.ids().len();
    // The judge runs on Hydro, which compares lines.
    let mut checker = Checker::one_word_per_line(output);
    for (id, nth) in lineup.ids().zip(1_usize..) {
        checker.expect(Word::new(id), format_args!("finalist {nth} of {total}"))?;
    }
    checker.finish()
}
