//! How a gap leads from one line to the next, for a judge: there only LF ends a line.

/// What the blanks of a gap amount to so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineBreak {
    /// They have no LF and no CR.
    Missing,
    /// They have a CR, but no LF.
    LoneCr,
    /// They end with their only LF. An output starts in this state too.
    Clean,
    /// They go on after their only LF.
    Indented,
    /// They have a second LF.
    BlankLine,
}

impl LineBreak {
    /// The state after more `blanks`.
    #[inline]
    pub(crate) fn past(self, blanks: &[u8]) -> Self {
        blanks.iter().fold(self, |so_far, blank| match (so_far, blank) {
            (Self::Missing | Self::LoneCr, b'\n') => Self::Clean,
            (Self::Missing, b'\r') | (Self::LoneCr, _) => Self::LoneCr,
            (Self::Missing, _) => Self::Missing,
            (Self::BlankLine, _) | (_, b'\n') => Self::BlankLine,
            (Self::Clean | Self::Indented, _) => Self::Indented,
        })
    }
}
