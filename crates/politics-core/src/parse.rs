//! The input format, and what is legal in it.

use std::io::Read;
use std::iter::{self, FusedIterator};

use itertools::Itertools;
use judge_io::{Error, Field, Reader, WarningKind, quote};

use crate::Canvass;
use crate::look_alikes::LookAlikes;

// The closing line needs 0 in both counts, so `read_counts` holds their lower bounds.
const CANDIDATE_COUNT: Field = Field::new("the number of candidates").legal_count(0..=1_000);
const SUPPORTER_COUNT: Field =
    Field::new("the number of supporters").same_line().legal_count(0..=100_000);
const CANDIDATE: Field = name("candidate");
const SUPPORTER: Field = name("supporter");
const CHOICE: Field = name("the candidate of supporter").same_line();

const fn name(what: &'static str) -> Field {
    Field::new(what).legal_length(1..=30).legal_letters(b'A'..=b'Z')
}

/// The cases of `source`, one at a time, up to the first error. It drops the warnings: to
/// see them, use [`read`].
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
/// If the case is bad, or cannot be read.
pub fn read_into(reader: &mut Reader<impl Read>, canvass: &mut Canvass) -> Result<bool, Error> {
    canvass.clear();
    let Some((candidates, supporters)) = read_counts(reader)? else {
        reader.finish()?;
        return Ok(false);
    };
    read_candidates(reader, candidates, canvass)
        .and_then(|()| read_supporters(reader, supporters, canvass))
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
        let oddity = "expected another case or the closing \"0 0\", found the end of the input";
        reader.warn(WarningKind::MissingEnd, oddity, "it may have been cut off")?;
        return Ok(None);
    }
    let candidates = reader.count(CANDIDATE_COUNT)?;
    let has_candidates = reader.require(candidates >= 1, "a case must have at least 1 candidate");
    let supporters = reader.count(SUPPORTER_COUNT)?;
    if (candidates, supporters) == (0, 0) {
        return Ok(None);
    }
    has_candidates?;
    reader.require(supporters >= 1, "a case must have at least 1 supporter")?;
    Ok(Some((candidates, supporters)))
}

fn read_candidates(
    reader: &mut Reader<impl Read>,
    count: usize,
    canvass: &mut Canvass,
) -> Result<(), Error> {
    reader.batches([CANDIDATE], count, |[names], remarks| {
        for (name, _, is_new) in canvass.candidates.insert_all(names, &mut canvass.list) {
            if !is_new {
                let quoted = quote(name);
                let oddity = format_args!("candidate {quoted} is listed twice");
                remarks.warn(name, WarningKind::Repeated, oddity, "the first place counts")?;
            }
        }
        Ok(())
    })?;
    canvass.listed = canvass.candidates.len() as u32;
    Ok(())
}

fn read_supporters(
    reader: &mut Reader<impl Read>,
    count: usize,
    canvass: &mut Canvass,
) -> Result<(), Error> {
    let Canvass { candidates, listed, supporters, choices, .. } = canvass;
    let mut look_alikes = None;
    reader.batches([SUPPORTER, CHOICE], count, |[names, chosen], remarks| {
        supporters.push_all(names);
        let chosen = candidates.insert_all(chosen, choices);
        // Legal input is all capitals, and does not pay for this search.
        if !remarks.may_have_lower_case() {
            return Ok(());
        }
        for (write_in, ..) in chosen.filter(|&(.., is_new)| is_new) {
            let look_alikes =
                look_alikes.get_or_insert_with(|| LookAlikes::new(candidates, *listed));
            if let Some(candidate) = look_alikes.find(write_in.as_bstr()) {
                let (name, listed) = (quote(write_in), quote(candidates.name(candidate)));
                let oddity = format_args!("{name} differs from candidate {listed} in letter case");
                remarks.warn(
                    write_in,
                    WarningKind::LetterCase,
                    oddity,
                    "it counts as a write-in",
                )?;
            }
        }
        Ok(())
    })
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
