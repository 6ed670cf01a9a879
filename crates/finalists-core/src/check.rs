use std::io::Read;

use judge_io::{CheckError, Checker, Reader, Word};

use crate::{read, solve};

/// Whether `output` is the right answer to `input`. Spacing does not matter; letter case does.
///
/// # Errors
///
/// The first wrong word, or why no verdict could be reached.
pub fn check(input: &mut Reader<impl Read>, output: impl Read) -> Result<(), CheckError> {
    let season = read(input).map_err(CheckError::Input)?;
    let lineup = solve(&season);
    let total = lineup.ids().len();
    let mut checker = Checker::new(output);
    for (id, nth) in lineup.ids().zip(1_usize..) {
        checker.expect(Word::new(id), format_args!("finalist {nth} of {total}"))?;
    }
    checker.finish()
}
