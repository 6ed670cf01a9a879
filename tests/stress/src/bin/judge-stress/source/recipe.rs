//! A language's commands for one file: as they are run, and as a user would type them.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use judge_stress::{Macro, Memory, Terms};
use same_file::is_same_file;

use super::file::{Mark, Source};
use super::language::{Language, Names, Standard};
use super::tools::Tool;
use crate::error::as_argument;
use crate::process::ulimit;

/// A runtime does not start with less.
const LEAST_HEAP: Memory = Memory::megabytes(16);
/// Where a flag sets the stack: for Java and Node, and on Windows. Java has as much at Synonyms' judge,
/// and Node had at that of Politics.
const STACK_BY_FLAG: Memory = Memory::megabytes(64);
/// Where a shown command puts a copy of a file that the tools do not take as it is.
const SHOWN_FOLDER: &str = "judge-stress-build";

/// A language, and what the words in braces stand for.
#[derive(Clone)]
pub(crate) struct Recipe {
    pub(crate) language: &'static Language,
    pub(crate) terms: Terms,
    pub(super) standard: Standard,
    pub(crate) tool: Tool,
    pub(super) online_judge: Macro,
    pub(super) names: Names,
    pub(super) extension: &'static str,
}

impl Recipe {
    /// The name of the source's copy.
    pub(super) fn copy(&self) -> String {
        format!("{}.{}", self.names.stem, self.extension)
    }

    /// The words of a command, for a copy of the source in `folder`. Only the build starts there.
    pub(super) fn words(&self, command: &str, folder: &Path) -> Vec<OsString> {
        let command = self.fill_in(command).replace("{entry}", &self.names.entry);
        let with_path = |word: &str| match word.strip_prefix("{folder}") {
            Some(rest) => folder.join(rest.trim_start_matches('/')).into(),
            None if word == "{interpreter}" => self.tool.interpreter.clone().into(),
            None => word.into(),
        };
        command.replace("{source}", &self.copy()).split_ascii_whitespace().map(with_path).collect()
    }

    /// A build's `command`, as the user would type it for their `source`.
    pub(super) fn show_build(&self, command: &str, source: &Source) -> String {
        let build = self.show(command, source);
        let Some(copy) = self.shown_copy(source) else { return build };
        let print = match source.mark {
            None => "cat",
            Some(Mark::Utf8) => "tail -c +4",
            Some(Mark::Utf16) => "iconv -f UTF-16 -t UTF-8",
        };
        let file = as_argument(&source.path);
        let folder = copy.parent().expect("the copy has a folder").display();
        format!("mkdir -p {folder} && {print} {file} > {} && {build}", as_argument(&copy))
    }

    pub(super) fn show_run(&self, command: &str, source: &Source) -> String {
        let run = self.show(command, source);
        // Only the soft limit, since a solution may raise that. The user's own shell keeps its stack.
        ulimit::stack().map(|stack| format!("(ulimit -S -s {stack}; {run})")).unwrap_or(run)
    }

    fn show(&self, command: &str, source: &Source) -> String {
        let interpreter = self.language.interpreter.as_ref().map_or("", |it| (it.command)());
        let file = self.shown_copy(source).unwrap_or_else(|| source.path.clone());
        let program = sparing(source, |mark| format!("solution{mark}{EXE_SUFFIX}"));
        self.fill_in(&command.replace("{program}", &program))
            .replace("{folder}/{source}", "{source}")
            .replace("{folder}", ".")
            .replace("{interpreter}", interpreter)
            .replace("{entry}", &as_argument(Path::new(&self.names.entry)))
            .replace("{source}", &as_argument(&file))
    }

    /// There is one if the tools would not take the user's own file.
    fn shown_copy(&self, source: &Source) -> Option<PathBuf> {
        let will_do = if self.language.is_picky {
            source.name() == self.copy() && source.mark.is_none()
        } else {
            source.path.extension() == Some(self.extension.as_ref())
                && source.mark != Some(Mark::Utf16)
        };
        (!will_do)
            .then(|| sparing(source, |mark| format!("{SHOWN_FOLDER}{mark}/{}", self.copy())).into())
    }

    /// Fills in all but the names and the paths, which may need quotes.
    pub(super) fn fill_in(&self, text: &str) -> String {
        // There the linker sets the stack, and another program's libraries may come first in PATH.
        let on_windows = format!(" -static -Wl,--stack,{}", STACK_BY_FLAG.0);
        let room = self.terms.memory.most.0.saturating_sub(self.language.margin.0);
        let heap = Memory(room).max(LEAST_HEAP);
        let is_defined = self.online_judge == Macro::Defined;
        text.replace(" {link}", if cfg!(windows) { &on_windows } else { "" })
            .replace(" {judge}", if is_defined { " -DONLINE_JUDGE=1" } else { "" })
            .replace(" {clang}", if self.tool.is_clang { self.language.clang_flags } else { "" })
            .replace("{standard}", self.standard.setting)
            .replace("{program}", &format!("solution{EXE_SUFFIX}"))
            .replace("{heap}", &heap.in_megabytes().to_string())
            .replace("{stack}", &STACK_BY_FLAG.in_megabytes().to_string())
    }
}

/// A path for a shown command to write to. It gets a mark if it would lead to the `source` itself.
fn sparing(source: &Source, path: impl Fn(&str) -> String) -> String {
    let usual = PathBuf::from(path(""));
    let is_source = usual.is_file() && is_same_file(&usual, &source.path).unwrap_or(false);
    path(if is_source { "-2" } else { "" })
}
