use std::fmt::{self, Display};
use std::io::Read;
use std::str::FromStr;

use super::Field;
use super::end::End;
use super::layout::OddLine;
use super::mode::Mode;
use crate::names::Word;
use crate::report::{Error, ErrorKind, Warning, WarningKind, WarningLog, quote};
use crate::scan::{LineEnd, Tokenizer};

pub(crate) const MAX_COUNT: usize = 100_000_000;

/// Reads the words and numbers of a format from any [`Read`], and gathers warnings.
///
/// It has a buffer of its own. After an error the warnings can still be read, but what
/// further words it gives is unspecified.
pub struct Reader<R> {
    pub(super) tokenizer: Tokenizer<R>,
    pub(super) mode: Mode,
    pub(super) warnings: WarningLog,
    pub(super) end: End,
    /// The number of the current case, or 0 in a format without cases.
    pub(super) case: u64,
    /// Only the first odd line is reported, since it shifts every word after it.
    pub(super) odd_line: Option<OddLine>,
    /// Room for the words of a row that `batches` has to copy.
    pub(super) copies: Vec<u8>,
}

impl<R: Read> Reader<R> {
    /// A reader that is not strict, and that waits for the end of `source`.
    pub fn new(source: R) -> Self {
        Self {
            tokenizer: Tokenizer::new(source, LineEnd::LfOrCr),
            mode: Mode::Lenient,
            warnings: WarningLog::default(),
            end: End::Awaited,
            case: 0,
            odd_line: None,
            copies: Vec::new(),
        }
    }

    /// Whether to refuse all but an exactly legal test, with [`ErrorKind::Illegal`].
    #[must_use]
    pub fn strict(mut self, strict: bool) -> Self {
        self.mode = if strict { Mode::Strict } else { Mode::Lenient };
        self
    }

    /// Reads a word.
    ///
    /// # Errors
    ///
    /// If the input ends, cannot be read, is not text or is over a limit; in strict mode,
    /// also if the word or the blanks before it are not legal.
    #[inline(always)]
    pub fn word(&mut self, field: Field) -> Result<Word<'_>, Error> {
        match self.tokenizer.ready().first() {
            Some(&span) if self.fits(self.tokenizer.span, span, field) => {
                self.tokenizer.take_ready(1);
            }
            _ => self.take_any_word(field)?,
        }
        Ok(self.tokenizer.word())
    }

    /// Reads a whole number from 0 to 100,000,000. A count may promise data that never
    /// comes, so do not use it to reserve memory.
    ///
    /// # Errors
    ///
    /// As for [`word`](Self::word), and if the word is not such a number.
    #[inline(always)]
    pub fn count(&mut self, field: Field) -> Result<usize, Error> {
        let word = self.word(field)?.as_bstr();
        let Some(count) = parse_count(word) else {
            return Err(self.bad_value(field, " (a whole number, 0 or more)"));
        };
        if self.is_strict() {
            self.refuse(field.count_breach(self.tokenizer.word().as_bstr(), count))?;
        }
        if count > MAX_COUNT {
            let found = quote(self.tokenizer.word());
            let message = format_args!("{field} is over the limit of 100,000,000: found {found}");
            return Err(self.error(ErrorKind::CountTooLarge, message));
        }
        Ok(count)
    }

    /// Reads a word as any type that parses from text, such as `i64` or `f64`.
    ///
    /// Strict mode checks neither its range nor its spelling, so `+007` passes for an `i64`. Use
    /// [`require`](Self::require) for those.
    ///
    /// # Errors
    ///
    /// As for [`word`](Self::word), and if the word does not parse.
    pub fn value<T: FromStr>(&mut self, field: Field) -> Result<T, Error> {
        let text = str::from_utf8(self.word(field)?.as_bstr()).ok();
        text.and_then(|text| text.parse().ok()).ok_or_else(|| self.bad_value(field, ""))
    }

    /// Starts a case, and returns its number, from 1. Messages name the case, and the limit
    /// on size starts afresh.
    pub fn start_case(&mut self) -> u64 {
        self.tokenizer.start_case();
        self.case += 1;
        self.case
    }

    /// Whether no word is left. Waits for the source until that is known.
    ///
    /// # Errors
    ///
    /// If the input cannot be read; in strict mode, also if it does not end with one LF.
    #[inline]
    pub fn at_end(&mut self) -> Result<bool, Error> {
        if !self.tokenizer.ready().is_empty() {
            return Ok(false);
        }
        let gap = self.tokenizer.skip_gap(self.wait())?;
        if self.tokenizer.is_at_end() {
            self.mode.require_gap(gap, b'\n')?;
        }
        Ok(self.tokenizer.is_at_end())
    }

    #[cfg(feature = "cli")]
    #[inline]
    pub(crate) fn source_mut(&mut self) -> &mut R {
        &mut self.tokenizer.decoder.source
    }

    /// Warns of an `oddity` at the last word, or where [`at_end`](Self::at_end) found the
    /// end, and says the `outcome`. Put words from the input through [`quote`].
    ///
    /// # Errors
    ///
    /// In strict mode, the oddity is an error instead.
    #[cold]
    pub fn warn(
        &mut self,
        kind: WarningKind,
        oddity: impl Display,
        outcome: impl Display,
    ) -> Result<(), Error> {
        self.warnings.move_on();
        self.mode.warn(&mut self.warnings, || self.tokenizer.position(), kind, oddity, outcome)
    }

    /// An error of this `kind`, for an input that contradicts itself. It stands where a
    /// [warning](Self::warn) would, and its message is the `fault` and then the first line with too
    /// many or too few words, if there was one. In strict mode it is [`ErrorKind::Illegal`].
    #[cold]
    pub fn reject(&self, kind: ErrorKind, fault: impl Display) -> Error {
        match self.mode {
            Mode::Lenient => self.error(kind, fault),
            Mode::Strict => Error::illegal(self.tokenizer.position(), fault),
        }
    }

    /// States a rule of a legal test that no [`Field`] can.
    ///
    /// # Errors
    ///
    /// In strict mode, unless `is_legal`: the `breach`, at the last word.
    #[inline]
    pub fn require(&self, is_legal: bool, breach: impl Display) -> Result<(), Error> {
        self.mode.require(|| self.tokenizer.position(), is_legal, breach)
    }

    /// The line of the last word, from 1, or that of the end once [`at_end`](Self::at_end) has
    /// found it.
    pub fn line(&self) -> u64 {
        self.tokenizer.position().line
    }

    /// Whether the reader is [strict](Self::strict).
    pub fn is_strict(&self) -> bool {
        self.mode == Mode::Strict
    }

    /// The first ten warnings, in the order of the input.
    pub fn warnings(&self) -> &[Warning] {
        self.warnings.kept()
    }

    /// How many warnings were not kept.
    pub fn omitted_warnings(&self) -> u64 {
        self.warnings.omitted()
    }

    /// Fails with the `breach`, if there is one and the reader is strict.
    pub(super) fn refuse(&self, breach: Option<impl Display>) -> Result<(), Error> {
        breach.map_or(Ok(()), |breach| self.require(false, breach))
    }

    #[cold]
    fn bad_value(&self, field: Field, hint: &str) -> Error {
        let found = quote(self.tokenizer.word());
        self.error(ErrorKind::BadValue, format_args!("expected {field}{hint}, found {found}"))
    }

    /// It names the odd line as a likely cause, since a caller may never look at the warnings.
    pub(super) fn error(&self, kind: ErrorKind, fault: impl Display) -> Error {
        let cause = self.odd_line.map(|line| format!("; {line}")).unwrap_or_default();
        Error::new(kind, self.tokenizer.position(), format_args!("{fault}{cause}"))
    }
}

/// Digits, perhaps after a plus sign. Any count over the limit comes out as just over it.
#[inline(always)]
fn parse_count(word: &[u8]) -> Option<usize> {
    let digits = word.strip_prefix(b"+").unwrap_or(word);
    let mut count = 0;
    for &byte in digits {
        let digit = char::from(byte).to_digit(10)? as usize;
        count = (10 * count + digit).min(MAX_COUNT + 1);
    }
    (!digits.is_empty()).then_some(count)
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("position", &self.tokenizer.position())
            .field("warnings", &self.warnings)
            .finish_non_exhaustive()
    }
}
