//! Keeps a failing input, and what the solution said about it.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use judge_stress::Problem;

use crate::error::Error;

/// Writes `input` to the `chosen` path, or else to the first name that is free.
pub(crate) fn save_input(
    problem: Problem,
    chosen: Option<PathBuf>,
    input: &[u8],
) -> Result<PathBuf, Error> {
    if let Some(path) = chosen {
        fs::write(&path, input).map_err(Error::at("cannot write", &path))?;
        return Ok(path);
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
