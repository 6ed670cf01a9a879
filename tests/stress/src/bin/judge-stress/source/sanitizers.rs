//! Builds a file of C or C++ again with the sanitizers, to find the line of a fault.
//!
//! That is only ever an addition to a report, so any trouble here just means that nothing is found.

use judge_stress::MEMORY_GUARD;

use super::bug::{self, Bug};
use super::build::Build;
use super::file::Source;
use super::recipe::Recipe;
use super::tools;
use crate::limits::Limits;
use crate::process::{self, Run};

/// The first finding ends a run, so they ask for no fault that is often harmless, such as an overflow in
/// a hash, an array of length 0 or a reference to null. A use of null is found all the same.
const FLAGS: &str = "-O0 -g1 -fsanitize=address,bounds,integer-divide-by-zero,return \
                     -fno-sanitize-recover=all";
/// That part of clang's `bounds` ends a run without a word, before `address` can tell of the same fault.
const CLANG_FLAG: &str = "-fno-sanitize=local-bounds";

const ADDRESS_OPTIONS: [&str; 6] = [
    // A leak, or a `delete` of the wrong form, fails no test.
    "detect_leaks=0",
    "alloc_dealloc_mismatch=0",
    "new_delete_type_mismatch=0",
    // It allows for `LD_PRELOAD`.
    "verify_asan_link_order=0",
    // It gives a trace for an uncaught exception, and for the checks of GCC 15's library.
    "handle_abort=1",
    // From GCC 13 and clang 15 on, an endless recursion would take over 25 s to fill the stack.
    "detect_stack_use_after_return=0",
];

pub(crate) struct Sanitized(Build);

impl Sanitized {
    pub(crate) fn for_failure(source: &Source, recipe: &Recipe) -> Option<Self> {
        Self::new(source, recipe, &[])
    }

    /// The checks of GCC 15's library see more bad indices, but also refuse `&all[0]` of an empty vector,
    /// which a right solution may have.
    pub(crate) fn for_pass(source: &Source, recipe: &Recipe) -> Option<Self> {
        Self::new(source, recipe, &["-D_GLIBCXX_NO_ASSERTIONS"])
    }

    fn new(source: &Source, recipe: &Recipe, more_flags: &[&str]) -> Option<Self> {
        let own_flag = recipe.language.sanitizer_flag?;
        let build = Build::lay_out(source.clone(), recipe.clone()).ok()?;
        let mut compiler = build.command(recipe.language.build);
        compiler.args(FLAGS.split(' ')).arg(own_flag).args(more_flags);
        compiler.args(recipe.tool.is_clang.then_some(CLANG_FLAG));
        tools::run(compiler).ok().filter(Run::is_success)?;
        Some(Self(build))
    }

    /// Runs it once, with more memory than `limits` give. `failed` is the run of the judge's build on the
    /// same `input`, unless that has passed.
    pub(crate) fn find_bug(
        &self,
        input: &[u8],
        limits: Limits,
        failed: Option<&Run>,
    ) -> Option<Bug> {
        let Self(build) = self;
        let run = build.start(|mut program| {
            program.env("ASAN_OPTIONS", ADDRESS_OPTIONS.join(":"));
            program.env("UBSAN_OPTIONS", "print_stacktrace=1");
            process::run(program, input, Limits { memory: MEMORY_GUARD, ..limits })
        });
        bug::read(&run.ok()?.stderr, &build.source.text, failed)
    }
}
