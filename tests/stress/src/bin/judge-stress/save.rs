//! Keeps a failing input, and what the solution said about it, and loses no file in doing so.

use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::chain;
use judge_stress::Problem;
use same_file::is_same_file;

use crate::error::{Error, show_path};
use crate::own_tests;
use crate::whole_files::{exists, is_filled, require_writable, write_new, write_over};

const ADVICE: &str = "Give --save another path.";
/// The extensions of the answer to a `.in` file.
const ANSWERS: [&str; 4] = ["ans", "out", "ANS", "OUT"];

/// Where a failing input goes.
pub(crate) struct Destination {
    pub(crate) problem: &'static Problem,
    /// Without one, it goes to the first name that is free.
    pub(crate) chosen: Option<PathBuf>,
    /// The files that the search may read.
    pub(crate) in_use: Vec<PathBuf>,
}

impl Destination {
    /// Fails if saving would not work, lose a file, or part a test from its answer. It changes nothing.
    pub(crate) fn require_safe(&self) -> Result<(), Error> {
        let Some(path) = &self.chosen else { return Ok(()) };
        let stderr = stderr_path(path);
        if let Some(used) = [path, &stderr].into_iter().find(|path| self.is_in_use(path)) {
            return Err(refusal(used, "this search uses it"));
        }
        let is_test = path.is_file() && own_tests::read(self.problem, path).is_ok();
        if is_filled(path) && !is_test {
            return Err(refusal(path, &format!("it is not a test of {}", self.problem.name)));
        }
        if exists(&stderr) && !is_test {
            return Err(refusal(&stderr, "it does not belong to a saved test"));
        }
        if let Some(answer) = answer_beside(path) {
            let reason =
                io::Error::other(format!("{} would pass for its answer", show_path(&answer)));
            return Err(Error::at("will not save to", path)(reason).with_advice(ADVICE));
        }
        require_writable(path)
    }

    /// Writes `input`, and returns its path.
    pub(crate) fn save(&self, input: &[u8]) -> Result<PathBuf, Error> {
        let Some(path) = &self.chosen else {
            let path = self.first_free_path();
            return write_new(&path, input).map(|()| path);
        };
        // The files may have changed during the search.
        self.require_safe()?;
        write_over(path, input)?;
        // It would seem to belong to this input.
        let old_stderr = stderr_path(path);
        if exists(&old_stderr) {
            fs::remove_file(&old_stderr).map_err(Error::at("cannot remove", &old_stderr))?;
        }
        Ok(path.clone())
    }

    fn is_in_use(&self, path: &Path) -> bool {
        let is_same = |used: &PathBuf| used.is_file() && is_same_file(path, used).unwrap_or(false);
        path.is_file() && self.in_use.iter().any(is_same)
    }

    fn first_free_path(&self) -> PathBuf {
        let name = self.problem.name;
        let mut paths = (1..u32::MAX).map(|nth| PathBuf::from(format!("{name}-failing-{nth}.in")));
        let is_free = |path: &PathBuf| {
            !exists(path) && !exists(&stderr_path(path)) && answer_beside(path).is_none()
        };
        paths.find(is_free).unwrap_or_default()
    }
}

fn refusal(path: &Path, reason: &str) -> Error {
    Error::at("will not replace", path)(io::Error::other(reason)).with_advice(ADVICE)
}

/// Writes `stderr` beside a saved input. Nothing is written beside a device, such as `/dev/null`.
pub(crate) fn save_stderr(input: &Path, stderr: &[u8]) -> Result<Option<PathBuf>, Error> {
    if !input.symlink_metadata().is_ok_and(|metadata| metadata.is_file()) {
        return Ok(None);
    }
    let path = stderr_path(input);
    write_new(&path, stderr).map(|()| Some(path))
}

/// A file that would pass for the answer to `input`, or to the test that it links to.
fn answer_beside(input: &Path) -> Option<PathBuf> {
    let tests = chain([input.to_owned()], input.canonicalize().ok());
    let tests = tests.filter(|test| own_tests::is_input(test));
    let mut answers = tests.flat_map(|test| ANSWERS.map(|end| test.with_extension(end)));
    answers.find(|answer| answer.is_file())
}

fn stderr_path(input: &Path) -> PathBuf {
    let mut path = input.as_os_str().to_owned();
    path.push(".stderr");
    path.into()
}
