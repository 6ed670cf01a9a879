//! Turns UTF-16 into UTF-8, and passes any other bytes through.

use std::io::{self, Read};

/// Why a [`Decoder`] cannot go on.
#[derive(Debug)]
pub(crate) enum Fault {
    Io(io::Error),
    /// Half a unit or half a surrogate pair. A replacement character could merge two names.
    BrokenUtf16,
}

#[derive(Clone, Copy)]
enum Encoding {
    Undecided,
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

/// Reads a source as its first two bytes direct. A byte order mark comes out as U+FEFF.
pub(crate) struct Decoder<R> {
    pub(crate) source: R,
    encoding: Encoding,
    /// Read from the source, and not yet decoded.
    held: Vec<u8>,
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(source: R) -> Self {
        Self { source, encoding: Encoding::Undecided, held: Vec::new() }
    }

    /// Fills the front of `out`, and returns 0 at the end. Waits only while it has nothing.
    pub(crate) fn read(&mut self, out: &mut [u8]) -> Result<usize, Fault> {
        match self.encoding {
            Encoding::Undecided => self.read_first(out),
            Encoding::Bytes => self.read_source(out),
            Encoding::Utf16(unit) => self.read_utf16(unit, out),
        }
    }

    fn read_first(&mut self, out: &mut [u8]) -> Result<usize, Fault> {
        let mut len = self.read_source(out)?;
        if let [0xFE | 0xFF] = out[..len] {
            len += self.read_source(&mut out[1..])?;
        }
        self.encoding = match out[..len] {
            [0xFF, 0xFE, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ => {
                self.encoding = Encoding::Bytes;
                return Ok(len);
            }
        };
        self.held.extend_from_slice(&out[..len]);
        self.read(out)
    }

    fn read_utf16(&mut self, unit: fn([u8; 2]) -> u16, out: &mut [u8]) -> Result<usize, Fault> {
        loop {
            let units = self.held.as_chunks().0.iter().copied().map(unit);
            let mut used = 0;
            let mut written = 0;
            for character in char::decode_utf16(units).map_while(Result::ok) {
                let Some(room) = out.get_mut(written..written + 4) else { break };
                written += character.encode_utf8(room).len();
                used += 2 * character.len_utf16();
            }
            self.held.drain(..used);
            if written > 0 {
                return Ok(written);
            }
            // No character takes more than four bytes, so more input would not help.
            if self.held.len() >= 4 {
                return Err(Fault::BrokenUtf16);
            }
            match self.read_source(out)? {
                0 if self.held.is_empty() => return Ok(0),
                0 => return Err(Fault::BrokenUtf16),
                len => self.held.extend_from_slice(&out[..len]),
            }
        }
    }

    fn read_source(&mut self, out: &mut [u8]) -> Result<usize, Fault> {
        loop {
            match self.source.read(out) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result.map_err(Fault::Io),
            }
        }
    }
}
