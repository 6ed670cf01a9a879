//! The tests of `--input`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;
use judge_stress::Problem;

use crate::error::{Error, show_path};
use crate::layout::{filled_lines, tidy};
use crate::task::Task;

/// The file at `path`, or each `.in` file of the folder there.
pub(crate) fn files(path: &Path) -> Result<Vec<PathBuf>, Error> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let files = files_in(path).map_err(Error::at("cannot read", path))?;
    if files.is_empty() {
        return Err(Error::at("cannot use", path)(io::Error::other("it has no .in file")));
    }
    Ok(files)
}

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<_> = fs::read_dir(folder)?.map_ok(|entry| entry.path()).try_collect()?;
    paths.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("in")));
    paths.sort();
    Ok(paths)
}

pub(crate) fn read(problem: Problem, path: &Path) -> Result<Task, Error> {
    let input = fs::read(path).map_err(Error::at("cannot read", path))?;
    require_legal(problem, &input).map_err(Error::at("cannot use", path))?;
    let answer = problem.answer(&input, None).map_err(Error::at("cannot use", path))?;
    Ok(Task { name: show_path(path).to_string(), purpose: None, input, answer })
}

/// Any layout will do that the solver reads without a warning.
fn require_legal(problem: Problem, input: &[u8]) -> io::Result<()> {
    let Err(breach) = problem.validate(&tidy(problem, input)[..]) else { return Ok(()) };
    // The breach is in the tidy form, which has lost the blank lines.
    let place = match filled_lines(input).get(breach.line() as usize - 1) {
        Some((number, _)) => format!("line {number}"),
        None => "at its end".into(),
    };
    Err(io::Error::other(format!("{place}: {}", breach.message())))
}
