//! An input that is tied to an output, as `cin` is to `cout` in C++.

use std::io::{self, BufWriter, Read, Write};

type Input = Box<dyn Read + Send>;
pub(super) type Output = Box<dyn Write + Send>;

/// Flushes the output before each read. So the answers so far are out before the program waits for
/// more input, or meets a case that it has no memory for.
pub(super) struct Tied {
    input: Input,
    pub(super) output: BufWriter<Output>,
}

impl Tied {
    /// An input that is tied to nothing yet.
    pub(super) fn new(input: Input) -> Self {
        Self { input, output: BufWriter::with_capacity(0, Box::new(io::sink())) }
    }

    pub(super) fn tie_to(&mut self, output: Output) {
        self.output = BufWriter::with_capacity(64 * 1024, output);
    }
}

impl Read for Tied {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        // If this fails, the bytes stay in the buffer. The next write then fails too, and is reported.
        let _ = self.output.flush();
        self.input.read(out)
    }
}
