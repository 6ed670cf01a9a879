use std::str::Utf8Chunk;

/// A place in the input, counted as an editor does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Position {
    pub(crate) const START: Self = Self { line: 1, column: 1 };
    /// After any real place.
    pub(crate) const NEVER: Self = Self { line: u64::MAX, column: 1 };

    /// The place after so many line ends.
    pub(crate) fn down(self, lines: u32) -> Self {
        if lines == 0 { self } else { Self { line: self.line + u64::from(lines), column: 1 } }
    }

    /// The place after `text`, which has no line end. A byte that is not UTF-8 takes a column,
    /// and a byte order mark takes none.
    pub(crate) fn past(self, text: &[u8]) -> Self {
        let columns = if text.is_ascii() {
            text.len()
        } else {
            let all = |chunk: Utf8Chunk<'_>| chunk.valid().chars().count() + chunk.invalid().len();
            text.utf8_chunks().map(all).sum::<usize>()
                - bstr::ByteSlice::find_iter(text, "\u{feff}").count()
        };
        Self { column: self.column + columns as u64, ..self }
    }
}
