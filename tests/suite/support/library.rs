//! Runs the cores in memory.

use std::io::{self, Read};

use end_to_end::Problem;
use judge_io::{Error, Reader, Warning};

/// What a caller sees: the answers, the warnings, and the error if there was one.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub(crate) output: Vec<u8>,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) error: Option<String>,
}

impl Outcome {
    pub(crate) fn clean(output: impl Into<Vec<u8>>) -> Self {
        Self { output: output.into(), warnings: Vec::new(), error: None }
    }
}

pub(crate) fn solve(problem: Problem, source: impl Read) -> Outcome {
    let (mut reader, mut output) = (Reader::new(source), Vec::new());
    let error = answer(problem, &mut reader, &mut output).err().map(|error| error.to_string());
    Outcome { output, warnings: reader.warnings().to_vec(), error }
}

/// Writes the answers to `out`. It explains them too, to show that this never panics.
pub(crate) fn answer(
    problem: Problem,
    reader: &mut Reader<impl Read>,
    out: &mut Vec<u8>,
) -> Result<(), Error> {
    match problem {
        Problem::Politics => {
            for canvass in politics_core::read(reader) {
                let canvass = canvass?;
                let roster = politics_core::solve(&canvass);
                roster.write_to(&mut *out).and(roster.explain_to(io::sink())).unwrap();
            }
        }
        Problem::Synonyms => {
            let essay = synonyms_core::read(reader)?;
            let rewrite = synonyms_core::solve(&essay);
            rewrite.write_to(out).and(rewrite.explain_to(io::sink())).unwrap();
        }
        Problem::Finalists => {
            let season = finalists_core::read(reader)?;
            let lineup = finalists_core::solve(&season);
            lineup.write_to(out).and(lineup.explain_to(io::sink())).unwrap();
        }
    }
    Ok(())
}

/// A source that hands over chunks of random size, down to one byte, and is often interrupted.
pub(crate) struct Stutter<'a> {
    rest: &'a [u8],
    most: usize,
    rng: fastrand::Rng,
}

impl<'a> Stutter<'a> {
    pub(crate) fn new(rest: &'a [u8], seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        Self { rest, most: 1 << rng.u32(..8), rng }
    }
}

impl Read for Stutter<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.rng.u8(..5) == 0 {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let len = self.rng.usize(1..=self.most).min(out.len());
        self.rest.read(&mut out[..len])
    }
}
