//! Keeps a failing input, and what the solution said about it, and loses no file in doing so.

use std::path::{Path, PathBuf};
use std::{fs, io};

use judge_stress::Problem;
use same_file::is_same_file;

use crate::error::Error;
use crate::own_tests;
use crate::whole_files::{exists, is_filled, require_writable, write_new, write_over};

/// Where a failing input goes.
pub(crate) struct Destination {
    pub(crate) problem: &'static Problem,
    /// Without one, it goes to the first name that is free.
    pub(crate) chosen: Option<PathBuf>,
    /// The files that the search may read.
    pub(crate) in_use: Vec<PathBuf>,
}

impl Destination {
    /// Fails if saving would not work, or would lose a file. It changes nothing.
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
        paths.find(|path| !exists(path) && !exists(&stderr_path(path))).unwrap_or_default()
    }
}

fn refusal(path: &Path, reason: &str) -> Error {
    Error::at("will not replace", path)(io::Error::other(reason))
        .with_advice("Give --save another path.")
}

/// Writes `stderr` beside a saved input. Nothing is written beside a device, such as `/dev/null`.
pub(crate) fn save_stderr(input: &Path, stderr: &[u8]) -> Result<Option<PathBuf>, Error> {
    if !input.symlink_metadata().is_ok_and(|metadata| metadata.is_file()) {
        return Ok(None);
    }
    let path = stderr_path(input);
    write_new(&path, stderr).map(|()| Some(path))
}

fn stderr_path(input: &Path) -> PathBuf {
    let mut path = input.as_os_str().to_owned();
    path.push(".stderr");
    path.into()
}
