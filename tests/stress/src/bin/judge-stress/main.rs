//! From "Wrong answer" to a small failing input. The package's README is the manual.
//!
//! `test` goes one way: `source` builds the `program`, `search` picks each test, `process`
//! runs the program on it within the `limits`, `judge` gives the verdict, and `report` tells of it.

mod advice;
mod args;
mod error;
mod generate;
mod interrupt;
mod judge;
mod limits;
mod own_tests;
mod pattern;
mod process;
mod program;
mod progress;
mod report;
mod save;
mod search;
mod source;
mod test;
mod whole_files;

use std::io::{self, Write};
use std::process::ExitCode;

use args::Subcommand;
use clap::Parser;

fn main() -> ExitCode {
    #[cfg(unix)]
    if let Some(exit_code) = process::warden::serve_if_called() {
        return exit_code;
    }
    let outcome = match Subcommand::parse() {
        Subcommand::Test(options) => test::test(&options),
        Subcommand::Generate { tests, folder } => {
            generate::generate(tests.problem, tests.seed, &folder)
        }
    };
    outcome.unwrap_or_else(|error| {
        let _ = writeln!(io::stderr(), "error: {error}");
        ExitCode::from(3)
    })
}
