//! Keeps a failing input, and what the solution said about it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use judge_stress::Problem;
use same_file::is_same_file;

use crate::error::Error;
use crate::source::Language;

/// Fails if saving at `path` would not work, or would lose a file. It changes nothing.
pub(crate) fn require_safe(path: &Path, in_use: &[PathBuf]) -> Result<(), Error> {
    for path in [path, &stderr_path(path)].into_iter().filter(|path| path.is_file()) {
        require_spare(path, in_use).map_err(|cause| {
            Error::at("will not replace", path)(cause).with_advice("Give --save another path.")
        })?;
    }
    require_writable(path)
}

/// Only what an earlier search may have saved is replaced, and only if this one does not use it.
fn require_spare(path: &Path, in_use: &[PathBuf]) -> io::Result<()> {
    let is_same = |used: &PathBuf| used.is_file() && is_same_file(path, used).unwrap_or(false);
    if in_use.iter().any(is_same) {
        return Err(io::Error::other("this search uses it"));
    }
    let file = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    if file.extension().is_some_and(|end| end == "in" || end == "stderr") {
        return Ok(());
    }
    let bytes = fs::read(&file)?;
    let is_test = Problem::ALL.iter().any(|problem| problem.answer(&bytes, None).is_ok());
    // A script may have made an empty file to save to.
    if is_test || bytes.is_empty() && !Language::is_known(&file) {
        return Ok(());
    }
    Err(io::Error::other("it is not a saved input"))
}

fn require_writable(path: &Path) -> Result<(), Error> {
    let tried = if path.is_file() || path.is_dir() {
        File::options().append(true).open(path).map(drop)
    } else if exists(path) {
        // Opening a named pipe would wait for its reader.
        Ok(())
    } else {
        File::create_new(path).map(drop).and_then(|()| fs::remove_file(path))
    };
    tried.map_err(Error::at("cannot write", path))
}

/// Writes `input` to the `chosen` path, or else to the first name that is free.
pub(crate) fn save_input(
    problem: Problem,
    chosen: Option<&Path>,
    input: &[u8],
) -> Result<PathBuf, Error> {
    if let Some(path) = chosen {
        fs::write(path, input).map_err(Error::at("cannot write", path))?;
        // It would seem to belong to this input.
        let old_stderr = stderr_path(path);
        if old_stderr.is_file() {
            fs::remove_file(&old_stderr).map_err(Error::at("cannot remove", &old_stderr))?;
        }
        return Ok(path.into());
    }
    let mut names = (1..u32::MAX).map(|nth| format!("{}-failing-{nth}.in", problem.name()).into());
    let is_free = |path: &PathBuf| !exists(path) && !exists(&stderr_path(path));
    let path = names.find(is_free).unwrap_or_default();
    write_new(&path, input)?;
    Ok(path)
}

/// Writes `stderr` beside a saved input. Nothing is written beside a device, such as `/dev/null`.
pub(crate) fn save_stderr(input: &Path, stderr: &[u8]) -> Result<Option<PathBuf>, Error> {
    if !input.symlink_metadata().is_ok_and(|metadata| metadata.is_file()) {
        return Ok(None);
    }
    let path = stderr_path(input);
    fs::write(&path, stderr).map_err(Error::at("cannot write", &path))?;
    Ok(Some(path))
}

/// It fails if the file exists.
pub(crate) fn write_new(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let written = File::create_new(path).and_then(|mut file| file.write_all(bytes));
    written.map_err(Error::at("cannot write", path))
}

/// A broken link exists too.
pub(crate) fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn stderr_path(input: &Path) -> PathBuf {
    let mut path = input.as_os_str().to_owned();
    path.push(".stderr");
    path.into()
}
