//! The `generate` subcommand.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

use itertools::{Itertools, chain};
use judge_stress::Problem;

use crate::error::{Error, show_path};
use crate::interrupt;
use crate::report::print;
use crate::whole_files::{exists, write_new};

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
    // The writing is soon done, and must not stop halfway.
    interrupt::catch()?;
    let new_folders = folder.ancestors().take_while(|folder| !exists(folder)).collect_vec();
    let made = fs::create_dir_all(folder).map_err(Error::at("cannot make", folder));
    if let Err(error) = made.and_then(|()| write_all_or_none(&files)) {
        for folder in new_folders {
            let _ = fs::remove_dir(folder);
        }
        return Err(error);
    }
    print(&[format!("Wrote {} tests to {}", files.len() / 2, show_path(folder))])?;
    Ok(ExitCode::SUCCESS)
}

fn write_all_or_none(files: &[(PathBuf, Vec<u8>)]) -> Result<(), Error> {
    for (nth, (path, bytes)) in files.iter().enumerate() {
        if let Err(error) = write_new(path, bytes) {
            for (written, _) in &files[..nth] {
                let _ = fs::remove_file(written);
            }
            return Err(error);
        }
    }
    Ok(())
}
