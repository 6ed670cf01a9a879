use std::io::{self, Write};

use judge_io::{Columns, escape};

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
        let seats = self.season.seats();
        for (contest, empty) in self.empty_seats().enumerate() {
            let taken = seats - empty;
            writeln!(out, "contest {contest}: {taken} of {seats} seats taken, {empty} left empty")?;
            write_table(&mut out, self.ranklist_rows(contest))?;
        }
        write_section(&mut out, "registered, but in no ranklist", self.absentee_rows())?;
        write_section(&mut out, "emails with no effect", self.void_email_rows())?;
        match self.ids().len() {
            0 => writeln!(out, "finalists: none"),
            count => {
                let label = format!("finalists ({count}):");
                Columns::fit(" ", [[&*label, ""]]).write_list(
                    out,
                    &[&label],
                    self.ids().map(escape),
                )
            }
        }
    }

    fn ranklist_rows(&self, contest: usize) -> impl Iterator<Item = Vec<String>> + Clone {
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
        let Some(seat) = self.seat_of[placing.person] else {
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

    fn absentee_rows(&self) -> impl Iterator<Item = Vec<String>> + Clone {
        let absentees =
            self.season.people.listed().filter(|&person| !self.season.ranklists.has_person(person));
        absentees.map(|person| vec![format!("  {}", escape(self.season.id(person)))])
    }

    fn void_email_rows(&self) -> impl Iterator<Item = Vec<String>> + Clone {
        self.void_emails().map(|email| {
            vec![
                format!("  email {}", email.index() + 1),
                escape(email.id()).to_string(),
                format!("for contest {}", email.contest()),
                email.reason().to_string(),
            ]
        })
    }
}

fn write_section(
    mut out: impl Write,
    title: &str,
    rows: impl Iterator<Item = Vec<String>> + Clone,
) -> io::Result<()> {
    if rows.clone().next().is_none() {
        return Ok(());
    }
    writeln!(out, "{title}:")?;
    write_table(out, rows)
}

fn write_table(
    mut out: impl Write,
    rows: impl Iterator<Item = Vec<String>> + Clone,
) -> io::Result<()> {
    Columns::fit("  ", rows.clone()).write_rows(&mut out, rows)?;
    writeln!(out)
}
