use std::io::{self, Write};

use itertools::Itertools;
use judge_io::{escape, write_columns};

use crate::Lineup;
use crate::solve::{Placing, Strike, is_direct_right, ranks};

impl Lineup<'_> {
    /// Writes the answer with its reasons, for a person to read: what became of each line of
    /// each ranklist, then of each void email. The layout may change.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn explain_to(&self, mut out: impl Write) -> io::Result<()> {
        let seats = self.season.quota;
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
        let id = |person| escape(self.season.id(person)).to_string();
        let struck =
            move |person, why| vec!["    -".into(), id(person), format!("struck out: {why}")];
        ranks(self.season, contest).map(move |line| match line {
            Ok(placing) => {
                vec![format!("{:5}", placing.rank), id(placing.person), self.fate(placing)]
            }
            Err(Strike::Repeat(person)) => struck(person, "also stands higher up"),
            Err(Strike::Unregistered(person)) => struck(person, "not registered"),
        })
    }

    fn fate(&self, placing: Placing) -> String {
        let Some(seat) = self.seats[placing.person] else {
            return "does not advance: no seat was left".into();
        };
        match seat.placing.contest {
            from if from == placing.contest => format!("takes a seat: {}", seat.route),
            from if is_direct_right(self.season, placing) => {
                format!("gives up this right for contest {from}")
            }
            from => format!("advances from contest {from}"),
        }
    }

    fn absentee_rows(&self) -> Vec<Vec<String>> {
        let absentees =
            self.season.people.listed().filter(|&it| !self.season.ranklists.has_person(it));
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
