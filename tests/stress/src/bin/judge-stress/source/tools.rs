//! Starts a language's tools, so that neither the user's settings nor the machine decide a verdict.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, io};

use bstr::ByteSlice;
use itertools::Itertools;
use judge_stress::Runtime;
use tempfile::TempDir;

use super::language::Language;
use crate::error::Error;
use crate::limits::{BUILD_LIMITS, Limits};
use crate::process::{self, Run, Status, ulimit};

/// So many lines of a failed tool's messages are shown.
const SHOWN_LINES: usize = 8;
/// For an interpreter to say where it is. Node may hang instead, under a low `ulimit -v`.
const LOCATING_LIMITS: Limits = Limits { cpu_time: Duration::from_secs(10), ..BUILD_LIMITS };

/// The starts of the variables that change how the tools of any language work.
const SETTINGS: &str = "FORCE_COLOR MALLOC_ GLIBC_ LANGUAGE";

/// What compilers and linkers say when they run out of disk or memory, or a part of them is killed.
const MACHINE_FAULTS: [&str; 12] = [
    "No space left",
    "not enough space",
    "quota exceeded",
    "Cannot allocate memory",
    "out of memory",
    "memory exhausted",
    "insufficient memory",
    "OutOfMemoryError",
    "Killed",
    "SIGKILL",
    "signal terminated",
    "terminated with signal",
];

/// What the name of a language's tool stands for on this machine.
#[derive(Clone)]
pub(crate) struct Tool {
    /// It is empty for a compiled language.
    pub(super) interpreter: PathBuf,
    pub(crate) runtime: Runtime,
    /// As on macOS, where `gcc` and `g++` are.
    pub(super) is_clang: bool,
}

pub(super) fn identify(language: &Language) -> Result<Tool, Error> {
    let interpreter = interpreter(language)?;
    let version = version(language, &interpreter)?;
    let runtime = if version.contains_str("PyPy") { Runtime::PyPy } else { language.runtime };
    Ok(Tool { interpreter, runtime, is_clang: version.contains_str("clang version") })
}

/// It is asked for in a temporary folder, as a build is.
fn version(language: &Language, interpreter: &Path) -> Result<Vec<u8>, Error> {
    let Some(question) = language.version else { return Ok(Vec::new()) };
    let with_path = |word: &str| match word {
        "{interpreter}" => interpreter.into(),
        _ => word.into(),
    };
    let folder = temporary_folder()?;
    let mut command = command(language, &question.split(' ').map(with_path).collect_vec());
    command.current_dir(&folder);
    Ok(run(command).map_err(|error| advise(language, error))?.both_streams())
}

pub(super) fn temporary_folder() -> Result<TempDir, Error> {
    TempDir::with_prefix("judge-stress-").map_err(Error::in_temporary_folder)
}

pub(super) fn command(language: &Language, words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    for (name, _) in env::vars_os() {
        let mut settings = SETTINGS.split(' ').chain(language.settings.split_whitespace());
        if settings.any(|start| name.as_encoded_bytes().starts_with_str(start)) {
            command.env_remove(name);
        }
    }
    command.envs(absolute_search_path().map(|path| ("PATH", path)));
    // The user's locale must not decide how names and numbers are read.
    command.env("LC_ALL", "C.UTF-8");
    command
}

/// A tool starts in another folder, where a relative entry would mean something else.
fn absolute_search_path() -> Option<OsString> {
    let here = env::current_dir().ok()?;
    env::join_paths(env::split_paths(&env::var_os("PATH")?).map(|entry| here.join(entry))).ok()
}

/// Runs a tool that reads no input.
pub(super) fn run(command: Command) -> Result<Run, Error> {
    process::run(command, &[], BUILD_LIMITS)
}

/// It is asked for in the user's folder, since a version manager's shim chooses by the folder. The
/// shim would also add to the time of every run.
fn interpreter(language: &Language) -> Result<PathBuf, Error> {
    let Some(interpreter) = &language.interpreter else { return Ok(PathBuf::new()) };
    let locate = format!("{} {}", (interpreter.command)(), interpreter.locate);
    let words = locate.split(' ').map(OsString::from).collect_vec();
    let run = process::run(command(language, &words), &[], LOCATING_LIMITS)
        .map_err(|error| advise(language, error))?;
    let printed = run.stdout.lines().next_back().and_then(|line| line.to_path().ok());
    let path = printed.filter(|path| run.is_success() && path.is_file()).map(Path::to_owned);
    path.ok_or_else(|| failure("cannot use the interpreter", &locate, &run, &install(language)))
}

/// Whether a compiler's `run` failed for lack of something. It may also just quote the `source`.
pub(super) fn is_machine_fault(run: &Run, source: &[u8]) -> bool {
    let messages = run.both_streams();
    let is_said = |fault| messages.contains_str(fault) && !source.contains_str(fault);
    let is_killed = matches!(run.status, Status::Signal(_));
    !run.is_success() && run.overrun.is_none() && (is_killed || MACHINE_FAULTS.iter().any(is_said))
}

/// Says `what` is wrong, with the first messages of the `command` that shows it.
pub(super) fn failure(what: &str, command: &str, run: &Run, advice: &str) -> Error {
    let mut lines = vec![format!("{what} ({}) in: {command}", run.status)];
    let messages = run.both_streams();
    let shown = messages.lines().take(SHOWN_LINES);
    lines.extend(shown.map(|line| format!("  {}", judge_io::escape(line))));
    let advice = ulimit::excuse(run).unwrap_or_else(|| advice.into());
    Error::from(io::Error::other(lines.join("\n"))).with_advice(advice)
}

/// Adds advice to an `error` that says that a tool did not start.
pub(super) fn advise(language: &Language, error: Error) -> Error {
    let Error::NotStarted { cause, .. } = &error else { return error };
    match cause.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied => {
            error.with_advice(install(language))
        }
        _ => error,
    }
}

pub(super) fn install(language: &Language) -> String {
    let tools = language.tools;
    format!("Install {tools} and put it on your PATH. Or give a command of your own after --.")
}
