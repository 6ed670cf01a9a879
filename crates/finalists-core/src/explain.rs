use std::io::{self, Write};

use itertools::Itertools;
use judge_io::{escape, write_columns};

use crate::Lineup;
use crate::ranklists::Entry;

impl Lineup<'_> {
    /// Writes the answer with its reasons, for a person to read: what became of each line of
    /// each ranklist, then of each void email. The layout may change.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn explain_to(&self, mut out: impl Write) -> io::Result<()> {
        let seats = self.season.seats;
        for (contest, empty) in self.empty_seats().enumerate() {
            let taken = seats - empty;
            writeln!(out, "contest {contest}: {taken} of {seats} seats taken, {empty} left empty")?;
            write_columns(&mut out, "  ", self.ranklist_rows(contest))?;
            writeln!(out)?;
        }
        write_section(&mut out, "registered, but in no ranklist", self.absentee_rows())?;
        write_section(&mut out, "emails with no effect", self.void_email_rows())?;
        match self.ids().len() {
            0 => writeln!(out, "finalists: none"),
            count => writeln!(out, "finalists ({count}): {}", self.ids().map(escape).format(" ")),
        }
    }

    fn ranklist_rows(&self, contest: usize) -> impl Iterator<Item = Vec<String>> {
        let mut rank = 0;
        self.season.ranklists.get(contest).map(move |entry| {
            let id = escape(self.season.id(entry.person())).to_string();
            if !entry.takes_rank(self.season.registered) {
                let why =
                    if entry.is_repeat() { "also stands higher up" } else { "not registered" };
                return vec!["    -".into(), id, format!("struck out: {why}")];
            }
            rank += 1;
            vec![format!("{rank:5}"), id, self.fate(entry, contest, rank)]
        })
    }

    fn fate(&self, entry: Entry, contest: usize, rank: usize) -> String {
        let Some(seat) = self.seats[entry.person() as usize] else {
            return "does not advance: no seat was left".into();
        };
        match seat.placing.contest as usize {
            from if from == contest => format!("takes a seat: {}", seat.route),
            from if rank <= self.season.seats => format!("gives up this right for contest {from}"),
            from => format!("advances from contest {from}"),
        }
    }

    fn absentee_rows(&self) -> Vec<Vec<String>> {
        let absentees =
            (0..self.season.registered).filter(|&it| !self.season.ranklists.has_person(it));
        absentees.map(|person| vec![format!("  {}", escape(self.season.id(person)))]).collect()
    }

    fn void_email_rows(&self) -> Vec<Vec<String>> {
        let rows = self.void_emails().map(|email| {
            vec![
                format!("  email {}", email.index() + 1),
                escape(email.id()).to_string(),
                format!("for contest {}", email.contest()),
                email.reason().to_string(),
            ]
        });
        rows.collect()
    }
}

fn write_section(mut out: impl Write, title: &str, rows: Vec<Vec<String>>) -> io::Result<()> {
    if rows.is_empty() {
        return Ok(());
    }
    writeln!(out, "{title}:")?;
    write_columns(&mut out, "  ", rows)?;
    writeln!(out)
}
