//! Runs the real binaries.

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::sync::LazyLock;

use end_to_end::{Problem, Profile, build_binaries};
use itertools::Itertools;
use judge_io::escape;

pub(crate) fn command(problem: Problem) -> Command {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| build_binaries(Profile::Debug));
    Command::new(FOLDER.join(problem.name))
}

/// What a run left behind. A byte that is not UTF-8 is shown as an escape.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    pub(crate) fn new(code: i32, stdout: &str, stderr: &str) -> Self {
        Self { code, stdout: stdout.into(), stderr: stderr.into() }
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let chunks = output.stdout.utf8_chunks();
        Self {
            code: output.status.code().expect("a signal ended the program"),
            stdout: chunks.map(|it| format!("{}{}", it.valid(), escape(it.invalid()))).join(""),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

/// Runs with `flags` and then `files`, which are called `in` and `out`.
pub(crate) fn run(problem: Problem, flags: &[&str], files: &[&[u8]]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let mut command = command(problem);
    command.current_dir(&folder).args(flags);
    for (name, bytes) in ["in", "out"].iter().zip(files) {
        fs::write(folder.path().join(name), bytes).unwrap();
        command.arg(name);
    }
    command.output().unwrap().into()
}

/// A text for a snapshot: each run under a title, with its files, its output and its exit code.
#[derive(Default)]
pub(crate) struct Transcript(pub(crate) String);

impl Transcript {
    pub(crate) fn run(
        &mut self,
        title: &str,
        problem: Problem,
        flags: &[&str],
        files: &[&[u8]],
    ) -> Run {
        let run = run(problem, flags, files);
        writeln!(self.0, "## {}: {title} (exit {})", problem.name, run.code).unwrap();
        for (name, bytes) in ["in ", "out"].iter().zip(files) {
            let shown = escape(&bytes[..bytes.len().min(120)]).to_string().replace("\\n", "|");
            let rest = if bytes.len() > 120 { "..." } else { "" };
            writeln!(self.0, "{name}  {shown}{rest}").unwrap();
        }
        for (mark, text) in [("1> ", &run.stdout), ("2> ", &run.stderr)] {
            for line in text.lines() {
                writeln!(self.0, "{mark}  {line}").unwrap();
            }
        }
        self.0.push('\n');
        run
    }
}
