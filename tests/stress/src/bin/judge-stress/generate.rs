//! The `generate` subcommand.

use std::path::Path;
use std::process::ExitCode;
use std::{fs, io};

use judge_stress::{Problem, Test};

use crate::error::{Error, show_path};
use crate::layout::tidy;
use crate::problems::profile;
use crate::report::print;
use crate::save::{exists, write_new};
use crate::task::Task;

const SMALL_TESTS: usize = 14;
const MEDIUM_TESTS: usize = 5;

pub(crate) fn generate(problem: Problem, seed: u64, folder: &Path) -> Result<ExitCode, Error> {
    let tidied = |sample: Test| Test { input: tidy(problem, &sample.input), ..sample };
    let samples = profile(problem).samples().map(|sample| (0, tidied(sample)));
    let others = (1..).zip(problem.some_tests(seed, SMALL_TESTS, MEDIUM_TESTS));
    let mut files = Vec::new();
    for (number, test) in samples.chain(others) {
        let task = Task::new(problem, test);
        let mark = if task.is_unconfirmed() { "-unconfirmed" } else { "" };
        let stem = format!("{number:02}-{}{mark}", task.name);
        files.push((folder.join(format!("{stem}.in")), task.input));
        files.push((folder.join(format!("{stem}.ans")), task.answer.output));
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
