//! The input format, and what is legal in it.

use std::io::Read;

use judge_io::{Error, Field, Reader, WarningKind, quote};

use crate::Season;
use crate::input::Email;

const SEATS: Field = Field::new("the number of seats per contest").legal_count(0..=20);
const REGISTERED_COUNT: Field = Field::new("the number of registered IDs").legal_count(0..=1_000);
const REGISTERED: Field = id("registered ID");
const CONTEST_COUNT: Field = Field::new("the number of contests").legal_count(0..=1_000);
const RANKLIST_SIZE: Field = Field::new("the size of ranklist").legal_count(1..=100);
const RANKED: Field = id("ranked ID");
const EMAIL_COUNT: Field = Field::new("the number of emails").legal_count(0..=1_000);
const SENDER: Field = id("the sender of email");
const WISH: Field = Field::new("the contest of email").same_line();

const fn id(what: &'static str) -> Field {
    Field::new(what).legal_length(1..=10)
}

/// The season in `source`. It drops the warnings: to see them, use [`read`].
///
/// # Errors
///
/// If the input is bad, or cannot be read.
pub fn parse(source: impl Read) -> Result<Season, Error> {
    read(&mut Reader::new(source))
}

/// The season in `reader`, which keeps the warnings.
///
/// # Errors
///
/// If the input is bad, or cannot be read.
pub fn read(reader: &mut Reader<impl Read>) -> Result<Season, Error> {
    let mut season = Season::with_seats(reader.count(SEATS)?);
    read_registrations(reader, &mut season)?;
    let contests = reader.count(CONTEST_COUNT)?;
    for nth in 1..=contests {
        let size = reader.count(RANKLIST_SIZE.nth(nth, contests))?;
        read_ranklist(reader, size, &mut season)?;
    }
    read_emails(reader, &mut season)?;
    reader.finish()?;
    Ok(season)
}

/// Whether `source` is exactly a legal test.
///
/// # Errors
///
/// The first breach of the rules, or a failure to read.
pub fn validate(source: impl Read) -> Result<(), Error> {
    read(&mut Reader::new(source).strict(true)).map(drop)
}

fn read_registrations(reader: &mut Reader<impl Read>, season: &mut Season) -> Result<(), Error> {
    let ids = reader.count(REGISTERED_COUNT)?;
    reader.batches([REGISTERED], ids, |[ids], remarks| {
        for (id, _, is_new) in season.people.insert_all(ids, &mut season.registrations) {
            if !is_new {
                let quoted = quote(id);
                let oddity = format_args!("{quoted} is registered twice");
                remarks.warn(id, WarningKind::Repeated, oddity, "it counts once")?;
            }
        }
        Ok(())
    })?;
    season.registered = season.people.len() as u32;
    Ok(())
}

fn read_ranklist(
    reader: &mut Reader<impl Read>,
    size: usize,
    season: &mut Season,
) -> Result<(), Error> {
    let contest = season.ranklists.len();
    season.ranklists.start_next();
    reader.batches([RANKED], size, |[ids], remarks| {
        let first = season.ranklists.entries.len();
        _ = season.people.insert_all(ids, &mut season.ranklists.entries);
        let repeats = season.ranklists.flag_repeats(first, season.people.len());
        for (id, is_repeat) in ids.words().zip(repeats) {
            if is_repeat {
                let quoted = quote(id);
                let oddity = format_args!("{quoted} is ranked twice in contest {contest}");
                remarks.warn(id, WarningKind::Repeated, oddity, "the better place counts")?;
            }
        }
        Ok(())
    })
}

fn read_emails(reader: &mut Reader<impl Read>, season: &mut Season) -> Result<(), Error> {
    let contests = season.ranklists.len();
    let emails = reader.count(EMAIL_COUNT)?;
    for nth in 1..=emails {
        let sender = season.people.insert(reader.word(SENDER.nth(nth, emails))?);
        let contest = reader.count(WISH.nth(nth, emails))?;
        if contest >= contests {
            let oddity = format_args!(
                "there is no contest {contest}: they count from 0, and the input has {contests}"
            );
            reader.warn(WarningKind::Unknown, oddity, "the email is void")?;
        }
        season.emails.push(Email { sender, contest });
    }
    Ok(())
}
