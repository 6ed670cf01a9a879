//! Builds and runs a copy of a source file for one standard, in a temporary folder.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use bstr::ByteSlice;
use tempfile::TempDir;

use super::file::Source;
use super::recipe::Recipe;
use super::tools;
use crate::error::{Error, TEMPORARY_FOLDER};
use crate::limits::{Limits, Overrun};
use crate::process::{self, Run};

/// Dropping it removes its folder.
pub(crate) struct Build {
    pub(crate) source: Source,
    pub(crate) state: State,
    /// The compiler's errors and warnings.
    pub(crate) messages: Vec<u8>,
    /// The standards that have refused the same source.
    pub(crate) refused_as: Vec<&'static str>,
    pub(crate) recipe: Recipe,
    folder: TempDir,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum State {
    Ready,
    Refused,
    Over(Overrun),
}

/// As the user would type them.
pub(crate) struct Commands {
    pub(crate) build: String,
    pub(crate) run: String,
}

impl Build {
    pub(super) fn new(source: &Source, recipe: Recipe) -> Result<Self, Error> {
        let mut build = Self::lay_out(source.clone(), recipe)?;
        let run = build.compile()?;
        if tools::is_machine_fault(&run, &source.text) {
            let advice = format!("Is there enough memory, and enough room in {TEMPORARY_FOLDER}?");
            return Err(tools::failure(
                "the build broke off",
                &build.commands().build,
                &run,
                &advice,
            ));
        }
        build.messages = build.with_own_name(&run.both_streams());
        if !run.is_success() {
            build.state = run.overrun.map_or(State::Refused, State::Over);
        } else if let Some(error) = (build.recipe.language.missed_error)(&source.text) {
            build.state = State::Refused;
            build.messages = error.into();
        }
        Ok(build)
    }

    pub(super) fn lay_out(source: Source, recipe: Recipe) -> Result<Self, Error> {
        let build = Self {
            source,
            state: State::Ready,
            messages: Vec::new(),
            refused_as: Vec::new(),
            recipe,
            folder: tools::temporary_folder()?,
        };
        build.add_file(&build.recipe.copy(), &build.source.text)?;
        for (name, text) in build.recipe.language.companions {
            build.add_file(name, build.recipe.fill_in(text).as_bytes())?;
        }
        Ok(build)
    }

    pub(super) fn add_file(&self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        let path = self.folder.path().join(name);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| fs::write(&path, bytes)).map_err(Error::in_temporary_folder)
    }

    fn compile(&self) -> Result<Run, Error> {
        tools::run(self.command(self.recipe.language.build)).map_err(|error| self.advise(error))
    }

    pub(crate) fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        let run = self.start(|command| process::run(command, input, limits))?;
        Ok(Run { stderr: self.with_own_name(&run.stderr), ..run })
    }

    /// Each run starts in an empty folder of its own.
    pub(super) fn start(
        &self,
        run: impl FnOnce(Command) -> Result<Run, Error>,
    ) -> Result<Run, Error> {
        let folder = TempDir::new_in(&self.folder).map_err(Error::in_temporary_folder)?;
        let command = self.command_in(self.recipe.language.run, folder.path());
        run(command).map_err(|error| self.advise(error))
    }

    /// Fails unless the same commands build and run a program that does nothing. A tool may be a stub
    /// that asks to be installed, lack its linker or its headers, or not know a standard.
    pub(crate) fn require_working_tools(&self) -> Result<(), Error> {
        let language = self.recipe.language;
        let source = Source { text: language.empty_program.into(), ..self.source.clone() };
        let names = (language.names)(language.empty_program, "").map_err(io::Error::other)?;
        let empty = Self::lay_out(source, Recipe { names, ..self.recipe.clone() })?;
        let (command, run) = match empty.compile()? {
            run if run.is_success() => (empty.commands().run, empty.start(tools::run)?),
            refusal => (empty.commands().build, refusal),
        };
        if run.is_success() && run.stdout.is_empty() {
            return Ok(());
        }
        let what = format!("even an empty {} program fails", language.name);
        Err(tools::failure(&what, &command, &run, &tools::install(language)))
    }

    /// A file that the `messages` miss, and that lies beside the user's. Any other may be a typo.
    pub(crate) fn missing_neighbour(&self, messages: &[u8]) -> Option<PathBuf> {
        let names = self.recipe.language.missing_file.captures(messages);
        let paths = names.into_iter().map(|name| self.source.path.with_file_name(name));
        let mut paths = paths.map(|path| match path.extension() {
            Some(_) => path,
            None => path.with_extension(self.recipe.extension),
        });
        paths.find(|path| path.is_file() && *path != self.source.path)
    }

    pub(crate) fn has_sanitizers(&self) -> bool {
        self.recipe.language.sanitizer_flag.is_some()
    }

    /// Such as "`g++` is clang here", if it is.
    pub(crate) fn on_clang(&self) -> Option<String> {
        let compiler = self.recipe.language.build.split(' ').next()?;
        self.recipe.tool.is_clang.then(|| format!("`{compiler}` is clang here"))
    }

    /// What a judge may have against the way in which it starts.
    pub(crate) fn caveat(&self) -> Option<&'static str> {
        self.recipe.names.caveat
    }

    pub(crate) fn standard(&self) -> &'static str {
        self.recipe.standard.name
    }

    pub(crate) fn commands(&self) -> Commands {
        let Self { recipe, source, .. } = self;
        Commands {
            build: recipe.show_build(recipe.language.build, source),
            run: recipe.show_run(recipe.language.run, source),
        }
    }

    pub(super) fn command(&self, template: &str) -> Command {
        self.command_in(template, self.folder.path())
    }

    /// It starts in `folder`, which also takes its temporary files, so that they go with it.
    fn command_in(&self, template: &str, folder: &Path) -> Command {
        let words = self.recipe.words(template, self.folder.path());
        let mut command = tools::command(self.recipe.language, &words);
        command.current_dir(folder).env(TEMPORARY_FOLDER, folder);
        command
    }

    /// Makes `messages` speak of the user's file in place of its copy.
    fn with_own_name(&self, messages: &[u8]) -> Vec<u8> {
        let name = &self.recipe.copy();
        let path = self.folder.path().join(name);
        messages
            .replace(path.as_os_str().as_encoded_bytes(), name)
            .replace(name, self.source.name())
    }

    fn advise(&self, error: Error) -> Error {
        if let Error::NotStarted { program, cause } = &error
            && cause.kind() == io::ErrorKind::PermissionDenied
            && program.starts_with(&self.folder)
        {
            let advice = format!("Set {TEMPORARY_FOLDER} to a folder where programs may run.");
            return error.with_advice(advice);
        }
        tools::advise(self.recipe.language, error)
    }
}
