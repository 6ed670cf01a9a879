//! What stands between two words.

use crate::error::{Error, ErrorKind};
use crate::position::Position;

const CTRL_Z: char = '\x1a';

/// Whether `character` separates words. The two zero-width spaces do, because inside a name
/// they would make it differ from its twin for no reason that anyone can see.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}' | CTRL_Z)
}

/// As much of a run of blanks as the layout checks need.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    pub(crate) start: Position,
    ctrl_z: Option<Position>,
    first: Option<char>,
    second: Option<char>,
}

impl Gap {
    pub(crate) fn new(start: Position) -> Self {
        Self { start, ctrl_z: None, first: None, second: None }
    }

    pub(crate) fn push(&mut self, blank: char, position: Position) {
        match self.first {
            None => self.first = Some(blank),
            Some(_) => self.second = self.second.or(Some(blank)),
        }
        if blank == CTRL_Z {
            self.ctrl_z = self.ctrl_z.or(Some(position));
        }
    }

    /// Ctrl-Z may end a file, but may not stand before a word that counts.
    pub(crate) fn require_no_ctrl_z(self) -> Result<(), Error> {
        let message = "found Ctrl-Z, which marks the end of a file, with more text after it";
        self.ctrl_z
            .map_or(Ok(()), |position| Err(Error::new(ErrorKind::NotText, position, message)))
    }

    /// The layout of a legal test: the gap is `expected` alone, or empty for `None`.
    pub(crate) fn require_exactly(self, expected: Option<char>) -> Result<(), Error> {
        let (position, surplus) = match expected {
            None => (self.start, self.first),
            Some(blank) if self.first == expected => (self.start.after(blank), self.second),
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
        CTRL_Z => "Ctrl-Z".into(),
        _ => format!("the blank U+{:04X}", u32::from(blank)),
    }
}
