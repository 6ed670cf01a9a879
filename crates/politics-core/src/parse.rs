//! The input format, and what is legal in it.

use std::io::Read;
use std::iter::{self, FusedIterator};

use itertools::Itertools;
use judge_io::{Batch, Error, Field, LookAlikes, Reader, Remarks, WarningKind, quote};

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

/// The cases of `source`, one at a time, up to the first error. It drops the warnings: to
/// see them, use [`read`].
pub fn parse(source: impl Read) -> impl FusedIterator<Item = Result<Canvass, Error>> {
    let mut reader = Reader::new(source);
    cases(move |canvass, last_row| read_case(&mut reader, canvass, last_row))
}

/// The cases of `reader`, one at a time, up to the first error. The reader keeps the warnings.
pub fn read(reader: &mut Reader<impl Read>) -> impl FusedIterator<Item = Result<Canvass, Error>> {
    cases(|canvass, last_row| read_case(reader, canvass, last_row))
}

/// Reads the next case into `canvass`, reusing its memory, and says whether there was one.
/// At the end, and after an error, `canvass` is empty.
///
/// # Errors
///
/// If the case is bad, or cannot be read.
pub fn read_into(reader: &mut Reader<impl Read>, canvass: &mut Canvass) -> Result<bool, Error> {
    read_case(reader, canvass, LastRow::of(canvass))
}

/// Whether `source` is exactly a legal test.
///
/// # Errors
///
/// The first breach of the rules, or a failure to read.
pub fn validate(source: impl Read) -> Result<(), Error> {
    read(&mut Reader::new(source).strict(true)).try_for_each(|case| case.map(drop))
}

/// How the case before has ended. A count that is one too high makes a supporter of the closing line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LastRow {
    LikeClosingLine,
    Other,
}

impl LastRow {
    fn of(canvass: &Canvass) -> Self {
        match canvass.last_supporter() {
            Some((name, choice)) if name == "0" && choice == "0" => Self::LikeClosingLine,
            _ => Self::Other,
        }
    }
}

fn read_case(
    reader: &mut Reader<impl Read>,
    canvass: &mut Canvass,
    last_row: LastRow,
) -> Result<bool, Error> {
    canvass.clear();
    let Some((candidates, supporters)) = read_counts(reader, last_row)? else {
        reader.finish()?;
        return Ok(false);
    };
    read_candidates(reader, candidates, canvass)
        .and_then(|()| read_supporters(reader, supporters, canvass))
        .inspect_err(|_| canvass.clear())?;
    Ok(true)
}

/// The first line of a case, or `None` at the end.
fn read_counts(
    reader: &mut Reader<impl Read>,
    last_row: LastRow,
) -> Result<Option<(usize, usize)>, Error> {
    if reader.is_finished() {
        return Ok(None);
    }
    let taken_line = (last_row == LastRow::LikeClosingLine).then(|| reader.line());
    if reader.start_case() > 1 && reader.at_end()? {
        return warn_of_missing_end(reader, taken_line).map(|()| None);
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

/// `taken_line` is where a "0 0" was taken for the last supporter.
fn warn_of_missing_end(
    reader: &mut Reader<impl Read>,
    taken_line: Option<u64>,
) -> Result<(), Error> {
    let oddity = "expected another case or the closing \"0 0\", found the end of the input";
    let cause = match taken_line {
        Some(line) => format!(
            "the \"0 0\" on line {line} was read as a supporter, so the count may be too high"
        ),
        None => "it may have been cut off".into(),
    };
    reader.warn(WarningKind::MissingEnd, oddity, cause)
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
    mut read_case: impl FnMut(&mut Canvass, LastRow) -> Result<bool, Error>,
) -> impl FusedIterator<Item = Result<Canvass, Error>> {
    let mut last_row = LastRow::Other;
    let next_case = move || {
        let mut canvass = Canvass::default();
        let found = read_case(&mut canvass, last_row);
        last_row = LastRow::of(&canvass);
        found.map(|found| found.then_some(canvass)).transpose()
    };
    iter::from_fn(next_case).take_while_inclusive(Result::is_ok).fuse()
}
