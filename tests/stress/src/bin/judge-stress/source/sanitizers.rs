//! Builds a file of C or C++ again with the sanitizers, to find the line of a fault.
//!
//! That is only ever an addition to a report, so any trouble here just means that nothing is found.

use std::time::Duration;

use judge_stress::MEMORY_GUARD;

use super::bug::{self, Bug};
use super::build::Build;
use super::tools;
use crate::limits::Limits;
use crate::process::{self, Run};
use crate::progress;

/// A sanitized program is many times as slow, but the user is waiting for a report.
const TIME: Duration = Duration::from_secs(10);

/// A leak, or a `delete` of the wrong form, fails no test. The last allows for `LD_PRELOAD`.
const ADDRESS_OPTIONS: &str =
    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:verify_asan_link_order=0";

/// Runs it once on the `input` of the `failed` run.
pub(crate) fn find_bug(build: &Build, input: &[u8], failed: &Run) -> Option<Bug> {
    let flags = build.recipe.language.sanitizers?;
    let _progress = progress::show("looking for the line {spinner}");
    let sanitized = Build::lay_out(build.source.clone(), build.recipe.clone()).ok()?;
    let mut compiler = sanitized.command(build.recipe.language.build);
    compiler.args(flags.split(' '));
    tools::run(compiler).ok().filter(Run::is_success)?;

    let mut program = sanitized.command(build.recipe.language.run);
    program.env("ASAN_OPTIONS", ADDRESS_OPTIONS).env("UBSAN_OPTIONS", "print_stacktrace=1");
    let limits = Limits { cpu_time: TIME, memory: MEMORY_GUARD, ..failed.limits };
    let run = process::run(program, input, limits).ok()?;
    bug::likeliest(&run.stderr, &build.source.text, failed.status)
}
