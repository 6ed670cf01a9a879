use std::io::{self, Write};

use judge_io::Writer;

use crate::Season;
use crate::parse::{
    CONTEST_COUNT, EMAIL_COUNT, RANKED, RANKLIST_SIZE, REGISTERED, REGISTERED_COUNT, SEATS, SENDER,
    WISH,
};

impl Season {
    /// Writes the season as judge input.
    ///
    /// # Errors
    ///
    /// If `out` fails. Or [`InvalidInput`](io::ErrorKind::InvalidInput), with nothing written, if
    /// the season would not read back the same: an ID is not one word, a number is over
    /// 100,000,000, or an email names a contest that the season lacks.
    pub fn write_to(&self, out: impl Write) -> io::Result<()> {
        let registered = self.registered().len();
        let contests = self.contests().len();
        let emails = self.emails().len();
        let mut writer = Writer::default();
        writer.count(SEATS, self.seats())?;
        writer.count(REGISTERED_COUNT, registered)?;
        for (id, nth) in self.registered().zip(1..) {
            writer.word(REGISTERED.nth(nth, registered), id)?;
        }
        writer.count(CONTEST_COUNT, contests)?;
        for (ranklist, nth) in self.contests().zip(1..) {
            let size = ranklist.len();
            writer.count(RANKLIST_SIZE.nth(nth, contests), size)?;
            ranklist.zip(1..).try_for_each(|(id, nth)| writer.word(RANKED.nth(nth, size), id))?;
        }
        writer.count(EMAIL_COUNT, emails)?;
        for ((id, contest), nth) in self.emails().zip(1..) {
            if contest >= contests {
                let fault = format!("email {nth} is for contest {contest}, which does not exist");
                return Err(io::Error::new(io::ErrorKind::InvalidInput, fault));
            }
            writer.word(SENDER.nth(nth, emails), id)?;
            writer.count(WISH.nth(nth, emails), contest)?;
        }
        writer.finish(out)
    }
}
