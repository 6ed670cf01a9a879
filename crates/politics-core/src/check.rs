use std::io::Read;

use judge_io::{CheckError, Checker, Reader, quote};

use crate::{Canvass, Roster, read_into, solve};

/// Whether `output` is the right answer to `input`. Letter case matters, and each name must be
/// [alone on its line](Checker::one_word_per_line).
///
/// # Errors
///
/// The first wrong word, or else the first wrong line, or why no verdict could be reached.
pub fn check(input: &mut Reader<impl Read>, output: impl Read) -> Result<(), CheckError> {
    let mut checker = Checker::one_word_per_line(output);
    let mut canvass = Canvass::default();
    let mut case = 0;
    let mut verdict = Ok(());
    // The input is read on after a wrong word, because a bad input voids any verdict.
    while read_into(input, &mut canvass).map_err(CheckError::Input)? {
        case += 1;
        verdict = verdict.and_then(|()| check_case(&mut checker, &solve(&canvass), case));
    }
    verdict.and_then(|()| checker.finish())
}

fn check_case(
    checker: &mut Checker<impl Read>,
    roster: &Roster<'_>,
    case: u64,
) -> Result<(), CheckError> {
    for group in roster.groups() {
        let candidate = quote(group.candidate());
        for (name, nth) in group.words().zip(1_usize..) {
            let what = format_args!("supporter {nth} of {candidate} in case {case}");
            checker.expect(name, what)?;
        }
    }
    Ok(())
}
