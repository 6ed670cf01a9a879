//! Builds and runs a copy of a source file, in a temporary folder.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use bstr::ByteSlice;
use tempfile::TempDir;

use super::Source;
use super::language::Language;
use crate::error::{Error, TEMPORARY_FOLDER};
use crate::limits::{Limits, Memory, STACK};
use crate::process::{self, Run};

/// They only stop a compiler that would never end.
pub(crate) const BUILD_LIMITS: Limits =
    Limits { cpu_time: Duration::from_secs(60), memory: Memory::megabytes(4_096) };
const MOST_OUTPUT: u64 = 1 << 20;
/// A runtime does not start with less.
const LEAST_HEAP: Memory = Memory::megabytes(16);
/// So many lines of a broken tool's messages are shown.
const TOOL_LINES: usize = 8;

/// Stands in a command for the build's folder, until the command is started or shown.
const FOLDER: &str = "{folder}";

/// Dropping it removes its folder.
pub(crate) struct Build {
    language: &'static Language,
    standard: &'static str,
    memory: Memory,
    folder: TempDir,
    /// What the user's file and its copy are called.
    own_name: String,
    copy_name: String,
    entry: String,
}

impl Build {
    /// Lays the files out.
    pub(super) fn new(
        source: &Source,
        standard: &'static str,
        memory: Memory,
    ) -> Result<Self, Error> {
        let Source { path, language, text } = source;
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let names = (language.names)(&text.to_str_lossy(), &stem);
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let build = Self {
            language,
            standard,
            memory,
            folder: TempDir::with_prefix("judge-stress-").map_err(Error::in_temporary_folder)?,
            own_name: path.file_name().unwrap_or_default().to_string_lossy().into(),
            copy_name: format!("{}.{}", names.stem, extension.display()),
            entry: names.entry,
        };
        build.write(&build.copy_name, text)?;
        for (name, text) in language.companions {
            build.write(name, text.as_bytes())?;
        }
        Ok(build)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        let path = self.folder.path().join(name);
        let folder = path.parent().unwrap_or(self.folder.path());
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, bytes));
        written.map_err(Error::in_temporary_folder)
    }

    /// Returns the compiler's run if it has failed.
    pub(super) fn compile(&self) -> Result<Option<Run>, Error> {
        let folder = self.folder.path();
        let run = self.start(self.language.build, folder, &[], BUILD_LIMITS, MOST_OUTPUT)?;
        Ok((!run.is_success()).then_some(run))
    }

    /// Each run starts in an empty folder of its own.
    pub(crate) fn run(&self, input: &[u8], limits: Limits, most_output: u64) -> Result<Run, Error> {
        let folder = TempDir::new_in(&self.folder).map_err(Error::in_temporary_folder)?;
        self.start(self.language.run, folder.path(), input, limits, most_output)
    }

    /// Fails unless the same commands build and run a program that does nothing. A tool may be a stub
    /// that asks to be installed, lack its linker or its headers, or not know a flag.
    pub(crate) fn require_working_tools(&self) -> Result<(), Error> {
        let Language { name, extensions, empty_program, .. } = self.language;
        let path = Path::new("empty").with_extension(extensions[0]);
        let source =
            Source { path, language: self.language, text: empty_program.as_bytes().into() };
        let empty = Self::new(&source, self.standard, self.memory)?;
        let (command, run) = match empty.compile()? {
            Some(refusal) => (empty.build_command(), refusal),
            None => (empty.run_command(), empty.run(&[], BUILD_LIMITS, MOST_OUTPUT)?),
        };
        if run.is_success() && run.stdout.is_empty() {
            return Ok(());
        }
        let messages = run.both_streams();
        let messages = messages.lines().take(TOOL_LINES).map(judge_io::escape);
        let mut lines = vec![format!(
            "even an empty {name} program fails ({}) in: {command}",
            run.ending.status
        )];
        lines.extend(messages.map(|line| format!("  {line}")));
        Err(Error::from(io::Error::other(lines.join("\n"))).with_advice(self.advice_to_install()))
    }

    pub(crate) fn has_run_out_of_memory(&self, run: &Run) -> bool {
        self.language.out_of_memory.is_some_and(|sign| run.ending.stderr.contains_str(sign))
    }

    pub(crate) fn has_met_syntax_error(&self, run: &Run) -> bool {
        self.language.late_syntax_error.is_some_and(|sign| run.ending.stderr.contains_str(sign))
    }

    pub(crate) fn own_name(&self) -> &str {
        &self.own_name
    }

    pub(crate) fn build_command(&self) -> String {
        self.words(self.language.build).join(" ")
    }

    pub(crate) fn run_command(&self) -> String {
        self.words(self.language.run).join(" ").replace(FOLDER, ".")
    }

    fn words(&self, template: &str) -> Vec<String> {
        // On Windows, `python3` is often a stub that only points to a store.
        let python = if cfg!(windows) { "py -3" } else { "python3" };
        // There the linker sets the stack, and another program's libraries may come first in PATH.
        let windows_flags = format!("-static -Wl,--stack,{}", STACK.0);
        let command = template
            .replace("{source}", &self.copy_name)
            .replace("{program}", &format!("solution{EXE_SUFFIX}"))
            .replace("{standard}", self.standard)
            .replace("{entry}", &self.entry)
            .replace("{memory}", &self.memory.max(LEAST_HEAP).in_megabytes().to_string())
            .replace("{stack}", &STACK.in_megabytes().to_string())
            .replace("{python}", python)
            .replace("{link}", if cfg!(windows) { &windows_flags } else { "" });
        command.split_ascii_whitespace().map(String::from).collect()
    }

    /// `folder` also takes the command's temporary files, so that they go with it.
    fn start(
        &self,
        template: &str,
        folder: &Path,
        input: &[u8],
        limits: Limits,
        most_output: u64,
    ) -> Result<Run, Error> {
        let mut words =
            self.words(template).into_iter().map(|word| match word.strip_prefix(FOLDER) {
                Some(rest) => {
                    self.folder.path().join(rest.trim_start_matches('/')).into_os_string()
                }
                None => word.into(),
            });
        let mut command = Command::new(words.next().expect("a command has a program"));
        command.args(words).current_dir(folder).env(TEMPORARY_FOLDER, folder);
        // The user's locale must not decide how names and numbers are read.
        command.env("LC_ALL", "C.UTF-8");

        let mut run = process::run(command, input, limits, most_output)
            .map_err(|error| self.advise(error))?;
        run.ending.stderr = self.with_own_name(&run.ending.stderr);
        Ok(run)
    }

    /// Makes `messages` speak of the user's file in place of its copy.
    fn with_own_name(&self, messages: &[u8]) -> Vec<u8> {
        let copy = self.folder.path().join(&self.copy_name);
        let without_folder = messages.replace(copy.as_os_str().as_encoded_bytes(), &self.copy_name);
        without_folder.replace(&self.copy_name, &self.own_name)
    }

    fn advise(&self, error: Error) -> Error {
        let Error::NotStarted { program, cause } = &error else { return error };
        match cause.kind() {
            io::ErrorKind::PermissionDenied if program.starts_with(&self.folder) => error
                .with_advice(format!("Set {TEMPORARY_FOLDER} to a folder where programs may run.")),
            io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied => {
                error.with_advice(self.advice_to_install())
            }
            _ => error,
        }
    }

    fn advice_to_install(&self) -> String {
        format!(
            "Install {} and put it on your PATH. Or give a command of your own after --.",
            self.language.tools
        )
    }
}
