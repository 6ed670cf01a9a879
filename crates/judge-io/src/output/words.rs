use std::io::{self, Write};

use crate::names::{BLOCK, Word};

/// Writes `words` with `separator` between them and a line end after the last. With no words
/// it writes nothing. It does not flush, and writes small pieces, so buffer `out`.
///
/// # Errors
///
/// If `out` fails.
//
// A call of `write_all` for each word would branch on the word's length. Whole blocks are
// staged instead, in a buffer small enough to cost a tiny answer next to nothing.
#[inline]
pub fn write_words<'a>(
    mut out: impl Write,
    words: impl IntoIterator<Item = Word<'a>, IntoIter: Clone>,
    separator: u8,
) -> io::Result<()> {
    let mut stage = [0; 512];
    let mut len = 0;
    for word in words {
        if len >= stage.len() - BLOCK {
            out.write_all(&stage[..len])?;
            len = 0;
        }
        if let Some(block) = word.block() {
            stage[len..len + BLOCK].copy_from_slice(block);
            len += word.len();
        } else {
            len = write_long(&mut out, &mut stage, len, word.as_bstr())?;
        }
        stage[len] = separator;
        len += 1;
    }
    if let Some(last) = stage[..len].last_mut() {
        *last = b'\n';
    }
    out.write_all(&stage[..len])
}

/// Adds a word to the `len` bytes on the stage, or writes both. Returns the new length.
#[inline(never)]
fn write_long(
    out: &mut impl Write,
    stage: &mut [u8],
    len: usize,
    word: &[u8],
) -> io::Result<usize> {
    if len + word.len() < stage.len() {
        stage[len..][..word.len()].copy_from_slice(word);
        return Ok(len + word.len());
    }
    out.write_all(&stage[..len])?;
    out.write_all(word).map(|()| 0)
}
