//! The tests of `--input`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use bstr::ByteSlice;
use itertools::Itertools;
use judge_io::{Field, Reader, WarningKind};
use judge_stress::{Problem, Test};

use crate::error::{Error, show_path};
use crate::judge::words;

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

pub(crate) fn read(problem: &Problem, path: &Path) -> Result<Test, Error> {
    let input = fs::read(path).map_err(Error::at("cannot read", path))?;
    require_legal(problem, &input).map_err(Error::at("cannot use", path))?;
    Ok(problem.test(show_path(path).to_string(), input))
}

/// Any layout will do that the solver reads without a warning.
fn require_legal(problem: &Problem, input: &[u8]) -> io::Result<()> {
    let mut reader = Reader::new(input);
    let tidy = (problem.tidy)(&mut reader).map_err(io::Error::other)?;
    if let Some(odd_line) = reader.warnings().iter().find(|it| it.kind() == WarningKind::LineShape)
    {
        return Err(io::Error::other(odd_line.clone()));
    }
    let Err(breach) = problem.validate(&tidy) else { return Ok(()) };
    // The tidy form has the same words as the input, but perhaps in other lines.
    let words_before = tidy.lines().take(breach.line() as usize - 1).flat_map(words).count();
    let mut reader = Reader::new(input);
    for _ in 0..=words_before {
        reader.word(Field::new("a word")).map_err(io::Error::other)?;
    }
    Err(io::Error::other(format!("line {}: {}", reader.line(), breach.message())))
}
