/// A place in the input, counted as an editor does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Position {
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    /// The place `columns` further along the line.
    #[inline]
    pub(crate) fn right(self, columns: usize) -> Self {
        Self { column: self.column + columns as u64, ..self }
    }

    /// The place after ASCII `text` whose lines end with LF or CRLF.
    pub(crate) fn past(self, text: &[u8]) -> Self {
        text.iter().fold(self, |at, &byte| if byte == b'\n' { at.after('\n') } else { at.right(1) })
    }

    /// The place after one blank, which is not the second half of a CRLF.
    #[inline]
    pub(crate) fn after(self, blank: char) -> Self {
        match blank {
            '\n' | '\r' => Self { line: self.line + 1, column: 1 },
            '\u{feff}' => self,
            _ => self.right(1),
        }
    }
}
