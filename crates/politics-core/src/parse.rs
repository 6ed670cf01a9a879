//! The input format, and what is legal in it.

use std::io::Read;
use std::iter::{self, FusedIterator};

use itertools::Itertools;
use judge_io::{Batch, Error, ErrorKind, Field, LookAlikes, Reader, Remarks, WarningKind, quote};

use crate::Canvass;

// Both counts may be 0 here, for the closing line. `require_at_least_one` covers a real case.
pub(crate) const CANDIDATE_COUNT: Field =
    Field::new("the number of candidates").legal_count(0..=1_000);
pub(crate) const SUPPORTER_COUNT: Field =
    Field::new("the number of supporters").same_line().legal_count(0..=100_000);
pub(crate) const CANDIDATE: Field = name("candidate");
pub(crate) const SUPPORTER: Field = name("supporter");
pub(crate) const CHOICE: Field = name("the candidate of supporter").same_line();

const fn name(what: &'static str) -> Field {
    Field::new(what).legal_length(1..=30).legal_letters(b'A'..=b'Z')
}

/// The cases of `source`, one at a time, up to the first error. Take them all: a file that was cut
/// off shows only as an error after its last case. It drops the warnings: to see them, use [`read`].
pub fn parse(source: impl Read) -> impl FusedIterator<Item = Result<Canvass, Error>> {
    let mut reader = Reader::new(source);
    cases(move |canvass| read_into(&mut reader, canvass))
}

/// The cases of `reader`, one at a time, up to the first error. The reader keeps the warnings.
pub fn read(reader: &mut Reader<impl Read>) -> impl FusedIterator<Item = Result<Canvass, Error>> {
    cases(|canvass| read_into(reader, canvass))
}

/// Reads the next case into `canvass`, reusing its memory, and says whether there was one.
/// At the end, and after an error, `canvass` is empty.
///
/// # Errors
///
/// If the case is bad or cannot be read, or if the input does not end with `0 0`.
pub fn read_into(reader: &mut Reader<impl Read>, canvass: &mut Canvass) -> Result<bool, Error> {
    canvass.clear();
    let Some((candidates, supporters)) = read_counts(reader)? else {
        reader.finish_or_hint("\"0 0\" closes it, so two inputs may have been joined")?;
        return Ok(false);
    };
    read_candidates(reader, candidates, canvass)
        .and_then(|()| read_supporters(reader, supporters, canvass))
        .and_then(|()| refuse_closing_line_as_supporter(reader, canvass))
        .inspect_err(|_| canvass.clear())?;
    Ok(true)
}

/// Whether `source` is exactly a legal test.
///
/// # Errors
///
/// The first breach of the rules, or a failure to read.
pub fn validate(source: impl Read) -> Result<(), Error> {
    read(&mut Reader::new(source).strict(true)).try_for_each(|case| case.map(drop))
}

/// The first line of a case, or `None` at the end.
fn read_counts(reader: &mut Reader<impl Read>) -> Result<Option<(usize, usize)>, Error> {
    if reader.is_finished() {
        return Ok(None);
    }
    if reader.start_case() > 1 && reader.at_end()? {
        return Err(missing_end(reader, "it may have been cut off, even inside its last name"));
    }
    let candidates = reader.count(CANDIDATE_COUNT)?;
    // The breach is at this count, but only the next one shows that this is no closing line.
    let has_candidates = require_at_least_one(reader, candidates, "candidate");
    let supporters = reader.count(SUPPORTER_COUNT)?;
    if (candidates, supporters) == (0, 0) {
        return Ok(None);
    }
    has_candidates.and(require_at_least_one(reader, supporters, "supporter"))?;
    Ok(Some((candidates, supporters)))
}

/// A count that is one too high makes a supporter of the closing line, so that case is not whole.
fn refuse_closing_line_as_supporter(
    reader: &mut Reader<impl Read>,
    canvass: &Canvass,
) -> Result<(), Error> {
    if !canvass.last_supporter().is_some_and(|(name, choice)| name == "0" && choice == "0") {
        return Ok(());
    }
    let line = reader.line();
    if !reader.at_end()? {
        return Ok(());
    }
    let cause = format!(
        "the \"0 0\" on line {line} was read as a supporter, so the number of supporters may be \
         too high"
    );
    Err(missing_end(reader, &cause))
}

fn missing_end(reader: &Reader<impl Read>, cause: &str) -> Error {
    let fault = "expected another case or the closing \"0 0\", found the end of the input";
    reader.reject(ErrorKind::EarlyEnd, format_args!("{fault}; {cause}"))
}

fn read_candidates(
    reader: &mut Reader<impl Read>,
    count: usize,
    canvass: &mut Canvass,
) -> Result<(), Error> {
    for nth in 1..=count {
        let name = reader.word(CANDIDATE.nth(nth, count))?;
        if !canvass.add_candidate(name) {
            let oddity = format!("candidate {} is listed twice", quote(name));
            reader.warn(WarningKind::Repeated, oddity, "the first place counts")?;
        }
    }
    Ok(())
}

fn read_supporters(
    reader: &mut Reader<impl Read>,
    count: usize,
    canvass: &mut Canvass,
) -> Result<(), Error> {
    let mut look_alikes = LookAlikes::default();
    reader.batches([SUPPORTER, CHOICE], count, |[names, choices], remarks| {
        canvass.add_supporters(names, choices);
        warn_of_look_alikes(&mut look_alikes, canvass, choices, remarks)
    })
}

/// Warns of each new write-in among `choices` that may have been meant for a listed candidate.
fn warn_of_look_alikes(
    look_alikes: &mut LookAlikes,
    canvass: &Canvass,
    choices: Batch<'_>,
    remarks: &mut Remarks<'_>,
) -> Result<(), Error> {
    for found in look_alikes.among_new(&canvass.candidates) {
        if let Some(write_in) = choices.words().find(|&choice| choice == found.name()) {
            remarks.warn(write_in, found.kind(), found, "it counts as a write-in")?;
        }
    }
    Ok(())
}

fn require_at_least_one(reader: &Reader<impl Read>, count: usize, what: &str) -> Result<(), Error> {
    reader.require(count >= 1, format_args!("a case must have at least 1 {what}"))
}

fn cases(
    mut read_into: impl FnMut(&mut Canvass) -> Result<bool, Error>,
) -> impl FusedIterator<Item = Result<Canvass, Error>> {
    let next_case = move || {
        let mut canvass = Canvass::default();
        read_into(&mut canvass).map(|found| found.then_some(canvass)).transpose()
    };
    iter::from_fn(next_case).take_while_inclusive(Result::is_ok).fuse()
}
