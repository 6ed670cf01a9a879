//! The smallest seasons, in which a count tempts a solution to take a shortcut.

use finalists_core::Season;

use crate::test::text;

/// The registered and each ranklist are IDs with blanks between them.
pub(super) fn tiny(
    seats: usize,
    registered: &str,
    ranklists: &[&str],
    emails: &[(&str, usize)],
) -> Vec<u8> {
    let mut season = Season::new(seats, registered.split_whitespace());
    for ranklist in ranklists {
        season.add_contest(ranklist.split(' '));
    }
    for &(sender, contest) in emails {
        season.add_email(sender, contest);
    }
    text(|out| season.write_to(out))
}
