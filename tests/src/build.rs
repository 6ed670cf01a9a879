//! Builds the programs under test.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Problem;

/// How to build the binaries.
#[derive(Clone, Copy, Debug)]
pub enum Profile {
    /// With overflow checks.
    Debug,
    /// As users get them.
    Release,
}

/// Brings the binaries up to date, and returns their folder. Cargo does not do that by itself
/// for another member's tests.
///
/// # Panics
///
/// If they do not build.
pub fn build_binaries(profile: Profile) -> PathBuf {
    let (profile, folder) = match profile {
        Profile::Debug => ("dev", "debug"),
        Profile::Release => ("release", "release"),
    };
    // This program is TARGET/PROFILE/deps/NAME.
    let this = env::current_exe().unwrap();
    let target = this.ancestors().nth(3).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--profile", profile, "--target-dir"]).arg(target);
    cargo.args(Problem::ALL.iter().flat_map(|problem| ["--package", problem.name]));
    run(cargo);
    target.join(folder)
}

/// Compiles a reference solution into `folder` with bare `rustc`, as a judge would.
///
/// # Panics
///
/// If it does not compile.
pub fn build_reference(problem: Problem, edition: &str, folder: &Path) -> PathBuf {
    let binary = folder.join(format!("{}-{edition}{}", problem.name, env::consts::EXE_SUFFIX));
    let mut rustc = Command::new("rustc");
    rustc.args(["-O", "--edition", edition, "-o"]).arg(&binary);
    rustc.arg(format!("reference/{}.rs", problem.name));
    run(rustc);
    binary
}

fn run(mut command: Command) {
    let status = command.current_dir(env!("CARGO_MANIFEST_DIR")).status().unwrap();
    assert!(status.success(), "{command:?} failed");
}
