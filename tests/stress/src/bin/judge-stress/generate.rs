//! The `generate` subcommand.

use std::path::Path;
use std::process::ExitCode;
use std::{fs, io};

use itertools::chain;
use judge_stress::Problem;

use crate::error::{Error, show_path};
use crate::report::print;
use crate::save::{exists, write_new};

const SMALL_TESTS: usize = 14;
const MEDIUM_TESTS: usize = 5;

pub(crate) fn generate(problem: &Problem, seed: u64, folder: &Path) -> Result<ExitCode, Error> {
    let samples = problem.samples().map(|sample| (0, problem.tidied(&sample)));
    let others = (1..).zip(chain!(
        problem.small_tests(seed).take(SMALL_TESTS),
        problem.medium_tests(seed).take(MEDIUM_TESTS),
        problem.fixed_tests()
    ));
    let mut files = Vec::new();
    for (number, test) in samples.chain(others) {
        let mark = if test.is_unconfirmed() { "-unconfirmed" } else { "" };
        let stem = format!("{number:02}-{}{mark}", test.name);
        files.push((folder.join(format!("{stem}.in")), test.input));
        files.push((folder.join(format!("{stem}.ans")), test.answer));
    }

    if let Some((path, _)) = files.iter().find(|(path, _)| exists(path)) {
        let cause = io::ErrorKind::AlreadyExists.into();
        return Err(Error::at("nothing is written, because of", path)(cause));
    }
    fs::create_dir_all(folder).map_err(Error::at("cannot make", folder))?;
    for (path, bytes) in &files {
        write_new(path, bytes)?;
    }
    print(&[format!("Wrote {} tests to {}", files.len() / 2, show_path(folder))])?;
    Ok(ExitCode::SUCCESS)
}
