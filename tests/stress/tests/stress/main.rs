//! `judge-stress`, as its users run it.

#[cfg(target_os = "linux")]
mod any_input;
mod bounds;
#[cfg(target_os = "linux")]
mod chance;
#[cfg(target_os = "linux")]
mod commands;
mod comparisons;
#[cfg(target_os = "linux")]
mod compile_errors;
#[cfg(target_os = "linux")]
mod doubts;
#[cfg(target_os = "linux")]
mod evidence;
#[cfg(target_os = "linux")]
mod folders;
#[cfg(target_os = "linux")]
mod full_disk;
mod generate;
#[cfg(target_os = "linux")]
mod grading;
#[cfg(target_os = "linux")]
mod hints;
#[cfg(target_os = "linux")]
mod languages;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod lines;
#[cfg(target_os = "linux")]
mod luck;
#[cfg(target_os = "linux")]
mod machine;
mod mistakes;
mod names;
mod parsed;
mod planted;
#[cfg(target_os = "linux")]
mod real_data;
#[cfg(target_os = "linux")]
mod reports;
#[cfg(target_os = "linux")]
mod sanitizers;
#[cfg(target_os = "linux")]
mod scripts;
#[cfg(target_os = "linux")]
mod search;
#[cfg(target_os = "linux")]
mod settings;
mod shortcuts;
#[cfg(target_os = "linux")]
mod shrinking;
#[cfg(target_os = "linux")]
mod signals;
mod slow_searches;
#[cfg(target_os = "linux")]
mod source;
#[cfg(target_os = "linux")]
mod stack;
#[cfg(target_os = "linux")]
mod standards;
#[cfg(target_os = "linux")]
mod unruly;
#[cfg(target_os = "linux")]
mod widths;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use itertools::Itertools;
use judge_stress::{PROBLEMS, Problem};
use tempfile::TempDir;

const POLITICS: &Problem = &PROBLEMS[0];
const SYNONYMS: &Problem = &PROBLEMS[1];
const FINALISTS: &Problem = &PROBLEMS[2];

/// Each text that is replaced, and its replacement.
type Edits<'a> = &'a [(&'a str, &'a str)];

/// An empty folder to work in, which also takes any temporary files.
struct Desk(TempDir);

/// An exit code, and both streams.
#[derive(Debug)]
struct Run {
    code: i32,
    text: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        Self { code: output.status.code().unwrap(), text }
    }
}

impl Run {
    /// The solution's own standard error may be wider.
    fn fits(&self, lines: usize) -> bool {
        let (above, rest) = self.text.split_once("Your stderr:\n").unwrap_or((&self.text, ""));
        let below = rest.lines().skip_while(|it| it.starts_with("  "));
        let is_narrow = above.lines().chain(below).all(|it| it.chars().count() <= 100);
        is_narrow && self.text.lines().count() <= lines
    }

    /// Whether the text has these words, however it is wrapped.
    fn says(&self, words: &str) -> bool {
        self.text.split_whitespace().join(" ").contains(words)
    }
}

fn edited(path: &str, edits: Edits<'_>) -> String {
    edits.iter().fold(fs::read_to_string(path).unwrap(), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

/// How the report starts if a solution passes our tests, with so many `random` ones.
fn all_passed(problem: &Problem, random: usize) -> String {
    let total = problem.samples().count() + problem.fixed_tests().len() + random;
    format!("Nothing found: {total} tests passed")
}

fn reference(problem: &Problem, edits: Edits<'_>) -> String {
    edited(&format!("../reference/{}.rs", problem.name), edits)
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    /// `words` are split at spaces, and `more` are not.
    fn command(&self, words: &str, more: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_judge-stress"));
        command
            .args(words.split_whitespace())
            .args(more)
            .current_dir(self.path())
            .env("TMPDIR", self.path());
        command
    }

    fn run(&self, words: &str, more: &[&str]) -> Run {
        self.command(words, more).output().unwrap().into()
    }

    /// Compiles the edited reference solution to `solution`.
    fn build(&self, problem: &Problem, edits: Edits<'_>) {
        self.build_at("-Copt-level=0", problem, edits);
    }

    fn build_at(&self, level: &str, problem: &Problem, edits: Edits<'_>) {
        self.write("solution.rs", reference(problem, edits));
        let built = Command::new("rustc")
            .args(["--edition=2021", "-Awarnings", level, "solution.rs"])
            .current_dir(self.path())
            .status();
        assert!(built.unwrap().success());
    }

    fn test_edited(&self, problem: &Problem, options: &str, edits: Edits<'_>) -> Run {
        self.build(problem, edits);
        let solution = self.path().join("solution");
        self.run(&format!("test {} {options} --", problem.name), &[solution.to_str().unwrap()])
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.path().join(name), text).unwrap();
    }

    fn files(&self) -> Vec<String> {
        let files = fs::read_dir(self.path())
            .unwrap()
            .map(|it| it.unwrap().file_name().into_string().unwrap());
        itertools::sorted(files).collect()
    }
}

#[test]
fn wrong_usage_is_2_and_work_that_cannot_be_done_is_3() {
    let desk = Desk::new();
    desk.write("illegal.in", "1 1\r\n\r\nA \r\nx A\r\n0 0");
    for (words, code, message) in [
        ("test politics", 2, "<FILE|COMMAND>"),
        ("test chess -- cat", 2, "politics, synonyms, finalists"),
        ("test politics --time-limit 0 -- cat", 2, "above 0"),
        ("test politics --time-limit nan -- cat", 2, "above 0"),
        ("test politics python3 mine.py", 2, "put -- before a command"),
        ("test politics mine.py -- cat", 2, "cannot be used with"),
        ("generate politics", 2, "<DIR>"),
        ("test politics -- ./missing", 3, "cannot start ./missing"),
        ("test politics --input missing -- cat", 3, "cannot read missing"),
        ("test politics --input illegal.in -- cat", 3, "line 4: not a legal test"),
        ("test politics --memory-limit 0 -- cat", 2, "--memory-limit"),
        ("test politics --jobs 0 -- cat", 2, "--jobs"),
        ("test politics --tests 5 --input illegal.in -- cat", 2, "--tests"),
        ("test politics --input . -- cat", 3, "illegal.in: line 4"),
        ("generate synonyms illegal.in", 3, "cannot make illegal.in"),
    ] {
        let run = desk.run(words, &[]);
        assert!(run.code == code && run.text.contains(message), "{words}: {run:?}");
    }
    assert_eq!(desk.files(), ["illegal.in"]);
}
