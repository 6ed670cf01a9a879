//! Builds a file of C or C++ again with the sanitizers, to find the line of a fault.
//!
//! That is only ever an addition to a report, so any trouble here just means that nothing is found.

use bstr::ByteSlice;
use judge_stress::MEMORY_GUARD;

use super::bug::{self, Bug};
use super::build::{Build, Commands};
use super::file::Source;
use super::recipe::Recipe;
use super::scanf::{SUPPRESSION, SUPPRESSIONS_FILE, may_be_only_a_width};
use super::tools;
use crate::limits::Limits;
use crate::process::{self, Run, Status};

const FLAGS: &str = "-O0 -g1 -fno-sanitize-recover=all";
/// The first finding ends a run, so they ask for no fault that is often harmless, such as an overflow in
/// a hash, an array of length 0 or a reference to null. A use of null is found all the same.
const FOR_FAILURE: &str = "-fsanitize=address,bounds,integer-divide-by-zero,return";
/// `bounds` and the checks of GCC 15's library see more bad indices. But they also refuse an address
/// that a right solution may form and never use, such as `&table[ROWS][0]`.
const FOR_PASS: &str = "-fsanitize=address -D_GLIBCXX_NO_ASSERTIONS";
/// That part of clang's `bounds` ends a run without a word, before `address` can tell of the same fault.
const CLANG_FLAG: &str = "-fno-sanitize=local-bounds";

const ADDRESS_OPTIONS: &str = concat!(
    // A leak, or a `delete` of the wrong form, fails no test.
    "detect_leaks=0:",
    "alloc_dealloc_mismatch=0:",
    "new_delete_type_mismatch=0:",
    // It allows for `LD_PRELOAD`.
    "verify_asan_link_order=0:",
    // It gives a trace for an uncaught exception, and for the checks of GCC 15's library.
    "handle_abort=1:",
    // From GCC 13 and clang 15 on, an endless recursion would take over 25 s to fill the stack.
    "detect_stack_use_after_return=0",
);
/// A stack that ends within an allocation may leave no trace, but where it ends varies from run to run.
const RUNS_FOR_A_TRACE: usize = 4;

/// By this exit code a finding is told from the solution's own words on standard error.
const FOUND: u32 = 86;

pub(crate) struct Sanitized {
    build: Build,
    /// The language's build command, with the sanitizers' flags.
    template: String,
}

impl Sanitized {
    pub(crate) fn for_failure(source: &Source, recipe: &Recipe) -> Option<Self> {
        let clang_flag = if recipe.tool.is_clang { CLANG_FLAG } else { "" };
        Self::new(source, recipe, &format!("{FOR_FAILURE} {clang_flag}"))
    }

    pub(crate) fn for_pass(source: &Source, recipe: &Recipe) -> Option<Self> {
        Self::new(source, recipe, FOR_PASS)
    }

    fn new(source: &Source, recipe: &Recipe, checks: &str) -> Option<Self> {
        let own_flag = recipe.language.sanitizer_flag?;
        let template = format!("{} {FLAGS} {checks} {own_flag}", recipe.language.build);
        let build = Build::lay_out(source.clone(), recipe.clone()).ok()?;
        build.add_file(SUPPRESSIONS_FILE, format!("{SUPPRESSION}\n").as_bytes()).ok()?;
        tools::run(build.command(&template)).ok().filter(Run::is_success)?;
        Some(Self { build, template })
    }

    /// Those that show the `bug`.
    pub(crate) fn commands(&self, bug: &Bug) -> Commands {
        let Build { recipe, source, .. } = &self.build;
        let mut build = recipe.show_build(&self.template, source);
        let mut options = ADDRESS_OPTIONS.into();
        if bug.is_behind_scanf {
            options = ignoring_scanf();
            build = format!("echo {SUPPRESSION} > {SUPPRESSIONS_FILE} && {build}");
        }
        let run = format!("ASAN_OPTIONS={options} {}", recipe.language.run);
        Commands { build, run: recipe.show_run(&run, source) }
    }

    /// Runs it with more memory than `limits` give. `failed` is the run of the judge's build on the same
    /// `input`, unless that has passed.
    pub(crate) fn find_bug(
        &self,
        input: &[u8],
        limits: Limits,
        failed: Option<&Run>,
    ) -> Option<Bug> {
        let source = &self.build.source.text;
        let messages = self.run(input, limits, ADDRESS_OPTIONS)?;
        let first = bug::read(&messages, source, failed)?;
        if !may_be_only_a_width(&messages, &first.code) {
            return Some(first);
        }
        let messages = self.run(input, limits, &ignoring_scanf())?;
        let second = bug::read(&messages, source, failed)?;
        let is_same_array = second.array.is_some() && second.array == first.array;
        let confirms_first = is_same_array && messages.contains_str("READ of size");
        Some(if confirms_first { first } else { Bug { is_behind_scanf: true, ..second } })
    }

    fn run(&self, input: &[u8], limits: Limits, options: &str) -> Option<Vec<u8>> {
        let mut runs = (0..RUNS_FOR_A_TRACE).map_while(|_| self.run_once(input, limits, options));
        runs.find(|messages| !bug::is_overflow_without_trace(messages))
    }

    /// Gives its standard error, if a finding has ended it.
    fn run_once(&self, input: &[u8], limits: Limits, options: &str) -> Option<Vec<u8>> {
        // On macOS they would abort.
        let ending = format!("abort_on_error=0:exitcode={FOUND}");
        let run = self.build.start(|mut program| {
            program.env("ASAN_OPTIONS", format!("{options}:{ending}"));
            program.env("UBSAN_OPTIONS", format!("print_stacktrace=1:{ending}"));
            process::run(program, input, Limits { memory: MEMORY_GUARD, ..limits })
        });
        run.ok().filter(|run| run.status == Status::Exit(FOUND)).map(|run| run.stderr)
    }
}

fn ignoring_scanf() -> String {
    format!("{ADDRESS_OPTIONS}:suppressions={SUPPRESSIONS_FILE}")
}
