use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use crate::names::Word;
use crate::report::quote;

/// One word of a format: what messages call it, where it stands, and what is legal there.
///
/// The legal values bind a [strict](crate::Reader::strict) reader alone.
///
/// ```
/// use judge_io::Field;
///
/// const PLAYER: Field = Field::new("player").legal_length(1..=8).legal_letters(b'a'..=b'z');
/// const SCORE: Field = Field::new("the score of player").same_line().legal_count(0..=100);
/// assert_eq!(SCORE.nth(2, 5).to_string(), "the score of player 2 of 5");
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Field {
    name: &'static str,
    nth: Option<(usize, usize)>,
    place: Place,
    count: (u32, u32),
    length: (u32, u32),
    letters: (u8, u8),
}

/// Where a word stands in its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    First,
    Later,
    /// Later in a list on one line, which may wrap.
    Listed,
}

impl Place {
    #[inline]
    pub(crate) fn allows(self, starts_line: bool) -> bool {
        match self {
            Self::First => starts_line,
            Self::Later => !starts_line,
            Self::Listed => true,
        }
    }
}

impl Field {
    /// A word that starts a line. Messages say "expected `name`".
    pub const fn new(name: &'static str) -> Self {
        let any = (0, u32::MAX);
        let letters = (0, u8::MAX);
        Self { name, nth: None, place: Place::First, count: any, length: any, letters }
    }

    /// Puts the word on the line of the word before it.
    pub const fn same_line(self) -> Self {
        Self { place: Place::Later, ..self }
    }

    /// For a list on one line: its first word starts the line, and the others follow it. They
    /// may wrap, with no warning.
    ///
    /// It needs [`nth`](Self::nth) to know the first word. [`batches`](crate::Reader::batches)
    /// adds that by itself.
    pub const fn along_line(self) -> Self {
        Self { place: Place::Listed, ..self }
    }

    /// Adds "`nth` of `total`" to the name. `nth` counts from 1.
    #[inline]
    pub const fn nth(self, nth: usize, total: usize) -> Self {
        Self { nth: Some((nth, total)), ..self }
    }

    /// Sets the legal values for [`Reader::count`](crate::Reader::count).
    pub const fn legal_count(self, range: RangeInclusive<u32>) -> Self {
        Self { count: (*range.start(), *range.end()), ..self }
    }

    /// Sets the legal length, in characters or, for a word that is not UTF-8, in bytes.
    pub const fn legal_length(self, range: RangeInclusive<u32>) -> Self {
        Self { length: (*range.start(), *range.end()), ..self }
    }

    /// Sets the legal bytes.
    pub const fn legal_letters(self, range: RangeInclusive<u8>) -> Self {
        Self { letters: (*range.start(), *range.end()), ..self }
    }

    #[inline]
    pub(crate) fn place(self) -> Place {
        match (self.place, self.nth) {
            (Place::Listed, Some((1, _))) => Place::First,
            (place, _) => place,
        }
    }

    /// What a legal test has before the word.
    #[inline]
    pub(crate) fn blank(self) -> u8 {
        if self.place() == Place::First { b'\n' } else { b' ' }
    }

    /// Whether `word` is legal here.
    #[inline(always)]
    pub(crate) fn admits(self, word: Word<'_>) -> bool {
        let (first, last) = self.letters;
        let (shortest, longest) = self.length;
        // In ASCII each byte is a character, so there is no need to count them.
        let length = if word.is_within(first, last.min(127)) {
            word.len()
        } else if word.is_within(first, last) {
            characters(word)
        } else {
            return false;
        };
        (shortest as usize..=longest as usize).contains(&length)
    }

    /// The rule that `word` breaks, if any.
    pub(crate) fn word_breach(self, word: Word<'_>) -> Option<String> {
        let (first, last) = self.letters;
        let rule = if word.is_within(first, last) {
            format!("have {} characters", broken_bound(characters(word), self.length)?)
        } else {
            format!("have only the letters {} to {}", first.escape_ascii(), last.escape_ascii())
        };
        Some(format!("{self} must {rule}, found {}", quote(word)))
    }

    /// The rule that `count`, written as `word`, breaks, if any.
    pub(crate) fn count_breach(self, word: &[u8], count: usize) -> Option<String> {
        let rule = match word {
            [b'+' | b'0', _, ..] => "have no sign or leading zero".into(),
            _ => format!("be {}", broken_bound(count, self.count)?),
        };
        Some(format!("{self} must {rule}, found {}", quote(word)))
    }
}

fn characters(word: Word<'_>) -> usize {
    str::from_utf8(word.as_bstr()).map_or(word.len(), |text| text.chars().count())
}

fn broken_bound(value: usize, (least, most): (u32, u32)) -> Option<String> {
    if value < least as usize {
        Some(format!("at least {least}"))
    } else {
        (value > most as usize).then(|| format!("at most {most}"))
    }
}

impl Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.nth {
            Some((nth, total)) => write!(f, "{} {nth} of {total}", self.name),
            None => f.write_str(self.name),
        }
    }
}
