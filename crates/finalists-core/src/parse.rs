//! The input format, and what is legal in it.

use std::io::Read;

use judge_io::{Error, ErrorKind, Field, LookAlike, LookAlikes, Reader, WarningKind, quote};

use crate::Season;

pub(crate) const SEATS: Field = Field::new("the number of seats per contest").legal_count(0..=20);
pub(crate) const REGISTERED_COUNT: Field =
    Field::new("the number of registered IDs").legal_count(0..=1_000);
pub(crate) const REGISTERED: Field = id("registered ID");
pub(crate) const CONTEST_COUNT: Field = Field::new("the number of contests").legal_count(0..=1_000);
pub(crate) const RANKLIST_SIZE: Field = Field::new("the size of ranklist").legal_count(1..=100);
pub(crate) const RANKED: Field = id("ranked ID");
pub(crate) const EMAIL_COUNT: Field = Field::new("the number of emails").legal_count(0..=1_000);
pub(crate) const SENDER: Field = id("the sender of email");
pub(crate) const WISH: Field = Field::new("the contest of email").same_line();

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
    // Legal tests have ASCII IDs that differ in letter case or punctuation on purpose.
    let mut look_alikes = LookAlikes::beyond_ascii();
    let contests = reader.count(CONTEST_COUNT)?;
    for nth in 1..=contests {
        let size = reader.count(RANKLIST_SIZE.nth(nth, contests))?;
        read_ranklist(reader, size, &mut season, &mut look_alikes)?;
    }
    read_emails(reader, &mut season, &mut look_alikes)?;
    reader.finish_or_hint(
        "the number of emails may be too low, or two inputs may have been joined",
    )?;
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
    for nth in 1..=ids {
        let id = reader.word(REGISTERED.nth(nth, ids))?;
        if !season.register(id) {
            let oddity = format!("{} is registered twice", quote(id));
            reader.warn(WarningKind::Repeated, oddity, "it counts once")?;
        }
    }
    Ok(())
}

fn read_ranklist(
    reader: &mut Reader<impl Read>,
    size: usize,
    season: &mut Season,
    look_alikes: &mut LookAlikes,
) -> Result<(), Error> {
    let contest = season.contests().len();
    season.start_contest();
    reader.batches([RANKED], size, |[ids], remarks| {
        for repeat in season.rank(ids) {
            let id = quote(repeat);
            let oddity = format_args!("{id} is ranked twice in contest {contest}");
            remarks.warn(repeat, WarningKind::Repeated, oddity, "the better place counts")?;
        }
        for found in new_look_alikes(look_alikes, season, remarks.is_strict()) {
            remarks.warn(found.name(), found.kind(), found, "it counts as not registered")?;
        }
        Ok(())
    })
}

fn read_emails(
    reader: &mut Reader<impl Read>,
    season: &mut Season,
    look_alikes: &mut LookAlikes,
) -> Result<(), Error> {
    let contests = season.contests().len();
    let emails = reader.count(EMAIL_COUNT)?;
    for nth in 1..=emails {
        let sender = season.person(reader.word(SENDER.nth(nth, emails))?);
        for found in new_look_alikes(look_alikes, season, reader.is_strict()) {
            reader.warn(found.kind(), found, "it counts as not registered")?;
        }
        let contest = reader.count(WISH.nth(nth, emails))?;
        if contest >= contests {
            let fault = format_args!(
                "there is no contest {contest}: they count from 0, and the input has {contests}"
            );
            return Err(reader.reject(ErrorKind::BadValue, fault));
        }
        season.add_email_from(sender, contest);
    }
    Ok(())
}

/// The new IDs that look like a registered one. They are legal, so a strict reader gets none.
fn new_look_alikes<'a>(
    look_alikes: &mut LookAlikes,
    season: &'a Season,
    is_strict: bool,
) -> Vec<LookAlike<'a>> {
    if is_strict { Vec::new() } else { look_alikes.among_new(&season.people) }
}
