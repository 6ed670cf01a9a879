use std::io::{self, Write};

use judge_io::Writer;

use crate::Canvass;
use crate::parse::{CANDIDATE, CANDIDATE_COUNT, CHOICE, SUPPORTER, SUPPORTER_COUNT};

impl Canvass {
    /// Writes the canvass as one case of judge input. Follow the last case with the line `0 0`.
    ///
    /// # Errors
    ///
    /// If `out` fails. Or [`InvalidInput`](io::ErrorKind::InvalidInput), with nothing written, if
    /// the case would not read back the same: it is empty, or a name is not one word.
    pub fn write_to(&self, out: impl Write) -> io::Result<()> {
        let candidates = self.candidates().len();
        let supporters = self.supporters().len();
        if (candidates, supporters) == (0, 0) {
            let fault = "an empty case would read back as the closing \"0 0\"";
            return Err(io::Error::new(io::ErrorKind::InvalidInput, fault));
        }
        let mut writer = Writer::default();
        writer.count(CANDIDATE_COUNT, candidates)?;
        writer.count(SUPPORTER_COUNT, supporters)?;
        for (name, nth) in self.candidates().zip(1..) {
            writer.word(CANDIDATE.nth(nth, candidates), name)?;
        }
        for ((name, candidate), nth) in self.supporters().zip(1..) {
            writer.word(SUPPORTER.nth(nth, supporters), name)?;
            writer.word(CHOICE.nth(nth, supporters), candidate)?;
        }
        writer.finish(out)
    }
}
