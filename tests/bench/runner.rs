use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::Result;

/// A program to measure, with its arguments. It runs in the workspace's root.
#[derive(Clone)]
pub(crate) struct Runner {
    pub(crate) label: String,
    words: Vec<OsString>,
}

impl Runner {
    pub(crate) fn new(label: &str, words: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self { label: label.into(), words: words.into_iter().map(Into::into).collect() }
    }

    /// Fails unless `checker --check` accepts the answer to `input`.
    pub(crate) fn check(&self, checker: &Path, input: &Path, scratch: &Path) -> Result<()> {
        let output = scratch.join("output");
        self.run(input, File::create(&output)?.into())?;
        let verdict = Command::new(checker).arg("--check").args([input, &output]).output()?;
        if verdict.status.success() {
            return Ok(());
        }
        Err(format!("{} is wrong: {}", self.label, String::from_utf8_lossy(&verdict.stderr)).into())
    }

    pub(crate) fn time(&self, input: &Path) -> Result<Duration> {
        let start = Instant::now();
        self.run(input, Stdio::null())?;
        Ok(start.elapsed())
    }

    /// The peak resident memory, if GNU `time` is installed.
    pub(crate) fn peak_megabytes(&self, input: &Path) -> Option<f64> {
        let mut time = command("time".into(), input).ok()?;
        let report =
            time.args(["-f", "%M"]).args(&self.words).stdout(Stdio::null()).output().ok()?;
        let kibibytes: f64 =
            String::from_utf8_lossy(&report.stderr).lines().last()?.parse().ok()?;
        Some(kibibytes * 1024.0 / 1e6)
    }

    fn run(&self, input: &Path, stdout: Stdio) -> Result<()> {
        match command(self.words[0].clone(), input)?.args(&self.words[1..]).stdout(stdout).status()
        {
            Ok(status) if status.success() => Ok(()),
            Ok(status) => Err(format!("{} ended with {status}", self.label).into()),
            Err(cause) => Err(format!("cannot run {}: {cause}", self.label).into()),
        }
    }
}

fn command(program: OsString, input: &Path) -> Result<Command> {
    let mut command = Command::new(program);
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).stdin(File::open(input)?);
    Ok(command)
}
