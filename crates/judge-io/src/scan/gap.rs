//! What stands between two words.

use std::ops::Range;

use bstr::ByteSlice;

use super::blanks::CTRL_Z;
use super::{LineBreak, Window};
use crate::names::Word;
use crate::report::{Error, ErrorKind, Position};

/// As much of a run of blanks as the layout checks need.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    pub(super) last_word: Position,
    pub(crate) start: Position,
    /// Whether no word stands before it.
    pub(crate) is_first: bool,
    pub(crate) line_break: LineBreak,
    ctrl_z: Option<Position>,
    /// The first blank that is not ASCII, but for a byte order mark that starts the input.
    wide_blank: Option<(Position, char)>,
    first: Option<char>,
    second: Option<char>,
}

impl Gap {
    /// The gap after a `word` at `last_word`, as yet empty. Before the first word, `word` is empty.
    pub(super) fn after(last_word: Position, word: Word<'_>) -> Self {
        let start = last_word.past(word.as_bstr());
        let is_first = word.len() == 0;
        Self {
            last_word,
            start,
            is_first,
            line_break: if is_first { LineBreak::Clean } else { LineBreak::Missing },
            ctrl_z: None,
            wide_blank: None,
            first: None,
            second: None,
        }
    }

    pub(super) fn extend(&mut self, window: &Window, blanks: Range<usize>) {
        let text = &window.bytes[blanks.clone()];
        let mut so_far = self.first.into_iter().chain(self.second).chain(text.chars());
        self.first = so_far.next();
        self.second = so_far.next();
        let ctrl_z = || Some(window.position(blanks.start + text.find_byte(CTRL_Z)?));
        self.ctrl_z = self.ctrl_z.or_else(ctrl_z);

        let is_start = window.offset == 0 && blanks.start == 0;
        let text = text.strip_prefix("\u{feff}".as_bytes()).filter(|_| is_start).unwrap_or(text);
        self.line_break = self.line_break.past(text);
        self.wide_blank = self.wide_blank.or_else(|| {
            let rest = &text[text.find_non_ascii_byte()?..];
            Some((window.position(blanks.end - rest.len()), rest.chars().next()?))
        });
    }

    pub(super) fn is_long(self) -> bool {
        self.second.is_some()
    }

    /// Ctrl-Z may end a file, but may not stand before a word that counts.
    pub(crate) fn require_no_ctrl_z(self) -> Result<(), Error> {
        let message = "found Ctrl-Z, which marks the end of a file, with more text after it";
        self.ctrl_z
            .map_or(Ok(()), |position| Err(Error::new(ErrorKind::NotText, position, message)))
    }

    /// A judge splits an output at ASCII white space alone.
    pub(crate) fn require_ascii_space(self) -> Result<(), Error> {
        let ctrl_z = self.ctrl_z.map(|position| (position, CTRL_Z.into()));
        let Some((position, blank)) = ctrl_z.into_iter().chain(self.wide_blank).min() else {
            return Ok(());
        };
        let message = format!("found {}, which is no white space to a judge", describe(blank));
        Err(Error::new(ErrorKind::WrongAnswer, position, message))
    }

    /// The layout of a legal test: the gap is one `blank`, and there is none before the first word.
    pub(crate) fn require_exactly(self, blank: u8) -> Result<(), Error> {
        let expected = (!self.is_first).then_some(char::from(blank));
        let (position, surplus) = match expected {
            None => (self.start, self.first),
            Some('\n') if self.first == expected => (self.start.down(1), self.second),
            Some(_) if self.first == expected => (self.start.past(b" "), self.second),
            Some(blank) => {
                let found = self.first.map_or("the end of the input".into(), describe);
                let breach = format_args!("expected {}, found {found}", describe(blank));
                return Err(Error::illegal(self.start, breach));
            }
        };
        let breach = match (surplus, position.column) {
            (None, _) => return Ok(()),
            (Some('\n'), 1) => "a line may not be empty".into(),
            (Some('\n'), _) => "a line may not end with a space".into(),
            (Some(blank), 1) => format!("a line may not start with {}", describe(blank)),
            (Some(blank), _) => {
                format!("expected a word after one space, found {}", describe(blank))
            }
        };
        Err(Error::illegal(position, breach))
    }
}

fn describe(blank: char) -> String {
    match blank {
        ' ' => "a space".into(),
        '\n' => "a line end (LF)".into(),
        '\r' => "a carriage return (CR)".into(),
        '\t' => "a tab".into(),
        '\u{feff}' => "a byte order mark".into(),
        '\x1a' => "Ctrl-Z".into(),
        _ => format!("the blank U+{:04X}", u32::from(blank)),
    }
}
