//! The tests of `--input`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use bstr::ByteSlice;
use judge_io::{Field, Reader, WarningKind};
use judge_stress::{Problem, Test};
use walkdir::WalkDir;

use crate::error::{Error, show_path};
use crate::judge::words;

/// The file at `path`, or each `.in` file below the folder there.
pub(crate) fn files(path: &Path) -> Result<Vec<PathBuf>, Error> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    // A Kattis package links tests from one group to another.
    let walk = WalkDir::new(path).min_depth(1).follow_links(true).sort_by_file_name();
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry.path())) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() || !is_input(entry.path()) => {}
            Ok(entry) => files.push(entry.into_path()),
            Err(error) if hides_no_test(&error) => {}
            Err(error) => {
                let place = error.path().unwrap_or(path).to_owned();
                let cause = error.into_io_error().expect("a loop hides no test");
                return Err(Error::at("cannot read", place)(cause));
            }
        }
    }
    if files.is_empty() {
        return Err(Error::at("cannot use", path)(io::Error::other("it has no .in file")));
    }
    Ok(files)
}

pub(crate) fn is_input(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("in"))
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// The walk follows a link before it asks the filter, and an editor's `.#1.in` is a broken one.
fn hides_no_test(error: &walkdir::Error) -> bool {
    let Some(path) = error.path().filter(|_| error.depth() > 0) else { return false };
    let is_broken = error.io_error().is_some_and(|cause| cause.kind() == io::ErrorKind::NotFound);
    is_hidden(path) || error.loop_ancestor().is_some() || is_broken && !is_input(path)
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
    let mut lines = tidy.lines();
    let in_earlier_lines = lines.by_ref().take(breach.line() as usize - 1).flat_map(words).count();
    let start_of_line = lines.next().unwrap_or_default().chars().take(breach.column() as usize - 1);
    let words_before = in_earlier_lines + start_of_line.filter(|&sign| sign == ' ').count();
    let mut reader = Reader::new(input);
    for _ in 0..=words_before {
        reader.word(Field::new("a word")).map_err(io::Error::other)?;
    }
    Err(io::Error::other(format!("line {}: {}", reader.line(), breach.message())))
}
