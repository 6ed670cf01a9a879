//! Makes bytes from the input safe to show.

use std::fmt::{self, Display};

use bstr::ByteSlice;

/// Shows a name whole, with escapes for unprintable characters and bytes that are not UTF-8.
///
/// ```
/// assert_eq!(judge_io::escape(b"O'Shea\x1b\xff").to_string(), r"O'Shea\u{1b}\xFF");
/// ```
pub fn escape(name: impl AsRef<[u8]>) -> impl Display {
    Escaped(name)
}

/// Shows a name for a message: [escaped](escape), in quotes, and cut after 40 characters.
///
/// ```
/// assert_eq!(judge_io::quote("Åsa\t").to_string(), r#""Åsa\t""#);
/// ```
pub fn quote(name: impl AsRef<[u8]>) -> impl Display {
    Quoted(name)
}

struct Escaped<T>(T);

impl<T: AsRef<[u8]>> Display for Escaped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `escape_debug` knows what is printable, but would also escape these.
        const HARMLESS: [char; 3] = ['\'', '"', '\\'];
        for chunk in <[u8]>::utf8_chunks(self.0.as_ref()) {
            for piece in chunk.valid().split_inclusive(HARMLESS) {
                let (text, harmless) = piece.split_at(piece.trim_end_matches(HARMLESS).len());
                write!(f, "{}{harmless}", text.escape_debug())?;
            }
            for byte in chunk.invalid() {
                write!(f, "\\x{byte:02X}")?;
            }
        }
        Ok(())
    }
}

struct Quoted<T>(T);

impl<T: AsRef<[u8]>> Display for Quoted<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.0.as_ref();
        match name.char_indices().nth(40) {
            Some((cut, ..)) => write!(f, "\"{}\"...", escape(&name[..cut])),
            None => write!(f, "\"{}\"", escape(name)),
        }
    }
}
