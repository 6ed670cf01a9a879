//! The command line. The doc comments of its parts are their help.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args, Parser, value_parser};
use judge_stress::{MEMORY_GUARD, Memory, OwnLimits, PROBLEMS, Problem, SHORT_TIME, TIME_GUARD};

use crate::search::{RANDOM_TESTS, RANDOM_TIME};
use crate::source::Language;

const TEST_USAGE: &str = "\
judge-stress test <PROBLEM> [OPTIONS] <FILE>
       judge-stress test <PROBLEM> [OPTIONS] -- <COMMAND>...";

const EXIT_CODES: &str = "\
Exit codes:
  0  the solution passes, perhaps with notes, or the tests are written
  1  a failing input was found, or FILE does not compile
  2  wrong usage
  3  the work could not be done";

#[derive(Parser)]
#[command(name = "judge-stress", version, about, after_help = EXIT_CODES)]
pub(crate) enum Subcommand {
    /// Find a small input on which a solution fails
    #[command(after_help = EXIT_CODES, override_usage = TEST_USAGE)]
    Test(Options),
    /// Write tests as NAME.in and NAME.ans
    #[command(after_help = EXIT_CODES)]
    Generate {
        #[command(flatten)]
        tests: Tests,
        /// It is made if need be; no file in it is overwritten
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

#[derive(Args)]
pub(crate) struct Tests {
    #[arg(value_parser = problem())]
    pub(crate) problem: &'static Problem,
    /// The same seed gives the same random tests
    #[arg(long, value_name = "N", default_value = "1")]
    pub(crate) seed: u64,
}

#[derive(Args)]
#[command(group = ArgGroup::new("solution").args(["file", "command"]).required(true))]
pub(crate) struct Options {
    #[command(flatten)]
    pub(crate) tests: Tests,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    #[arg(help = format!(
        "CPU time for each test [default: {}; for a large test the judge's, or else {}]",
        SHORT_TIME.as_secs(),
        TIME_GUARD.as_secs()
    ))]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = megabytes())]
    #[arg(help = format!(
        "Peak resident memory for each test [default: {MEMORY_GUARD}, or the judge's for a FILE of \
         Politics]"
    ))]
    memory_limit: Option<Memory>,
    #[arg(long = "tests", value_name = "N", conflicts_with = "input")]
    #[arg(help = format!(
        "Run N random tests [default: {RANDOM_TESTS}, or as many as fit in {} s]",
        RANDOM_TIME.as_secs_f32()
    ))]
    pub(crate) random_tests: Option<usize>,
    /// Run N random tests side by side [default: the number of cores]
    #[arg(long, value_name = "N")]
    pub(crate) jobs: Option<NonZeroUsize>,
    /// Try this test, or every .in file below this folder, and no other
    #[arg(long, value_name = "PATH")]
    pub(crate) input: Option<PathBuf>,
    /// Where to put the failing input, in place of a new file
    #[arg(long, value_name = "PATH")]
    pub(crate) save: Option<PathBuf>,
    // More than one is taken only to say what is wrong with that.
    #[arg(help = format!("The solution's source file: {}", Language::all_extensions()))]
    file: Vec<PathBuf>,
    /// Or else a program and its arguments; no shell reads them
    #[arg(last = true)]
    pub(crate) command: Vec<OsString>,
}

impl Options {
    pub(crate) fn limits(&self) -> OwnLimits {
        OwnLimits { time: self.time_limit, memory: self.memory_limit }
    }

    /// There is none if there is a `command`. It exits if there are several.
    pub(crate) fn file(&self) -> Option<&PathBuf> {
        if self.file.len() > 1 {
            let advice = "give one source file, or put -- before a command";
            let message = format!("{advice}\n\nUsage: {TEST_USAGE}\n");
            clap::Error::raw(clap::error::ErrorKind::TooManyValues, message).exit();
        }
        self.file.first()
    }
}

fn problem() -> impl TypedValueParser<Value = &'static Problem> {
    PossibleValuesParser::new(PROBLEMS.iter().map(|problem| problem.name)).try_map(|name| {
        PROBLEMS.iter().find(|problem| problem.name == name).ok_or("no such problem")
    })
}

fn megabytes() -> impl TypedValueParser<Value = Memory> {
    value_parser!(u32).range(1..).map(Memory::megabytes)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit| !limit.is_zero()).ok_or("expected a number above 0")
}
