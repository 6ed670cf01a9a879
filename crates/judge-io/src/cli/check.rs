//! Checking someone's output.

use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc::{self, Sender};

use super::report::{Exit, Reporter, say};
use super::stream::Source;
use crate::{CheckError, Reader};

pub(super) type Check = fn(&mut Reader<Source>, Source) -> Result<(), CheckError>;

/// The longest byte order mark has so many bytes.
const MARK_BYTES: usize = 3;

pub(super) fn run(input: &Path, output: &Path, check: Check) -> Result<(), Exit> {
    let mut on_input = Reporter::new(input);
    let on_output = Reporter::new(output);
    let mut reader = Reader::new(on_input.open()?);
    let output = on_output.open()?;
    let (copies, receiver) = mpsc::channel();
    let output = Source::new(output.kind, CopyStart { output, missing: MARK_BYTES, copies });

    let outcome = check(&mut reader, output);
    // Some judges go by the first word of a checker's messages.
    if outcome.is_ok() {
        say(format_args!("ok {}: accepted", on_output.name()));
    }
    on_input.last_warnings(&reader);
    let start: Vec<u8> = receiver.try_iter().collect();
    if let [0xEF, 0xBB, 0xBF] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] = start[..] {
        say(format_args!(
            "{}:1:1: warning: the output starts with a byte order mark, or is UTF-16; that may be \
             the shell's doing, but a judge may refuse a program that prints it",
            on_output.name()
        ));
    }
    outcome.map_err(|error| match error {
        CheckError::Wrong(error) | CheckError::Output(error) => on_output.error(&error),
        CheckError::Input(error) => {
            on_input.error(&error);
            Exit::Failed
        }
    })
}

/// Sends copies of an output's first bytes as they are read. Peeking at them beforehand could hang:
/// a solution at the other end of a pipe may write nothing until the input has been read.
struct CopyStart {
    output: Source,
    missing: usize,
    copies: Sender<u8>,
}

impl Read for CopyStart {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let len = self.output.read(out)?;
        for &byte in out[..len].iter().take(self.missing) {
            let _ = self.copies.send(byte);
        }
        self.missing = self.missing.saturating_sub(len);
        Ok(len)
    }
}
