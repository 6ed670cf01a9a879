//! The command line.

use std::ffi::OsString;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgGroup, ArgMatches, Command, value_parser};
use itertools::Itertools;
use judge_stress::Problem;

use crate::limits::Memory;
use crate::random::ROUND;
use crate::source::Language;

const TEST_USAGE: &str = "\
judge-stress test <PROBLEM> [OPTIONS] <FILE>
       judge-stress test <PROBLEM> [OPTIONS] -- <COMMAND>...";

const EXIT_CODES: &str = "\
Exit codes:
  0  nothing found, or written
  1  a failing input was found, or FILE does not compile
  2  wrong usage
  3  the job could not be done";

pub(crate) enum Job {
    Test(Options),
    Generate { problem: Problem, seed: u64, folder: PathBuf },
}

/// The arguments of `test`.
pub(crate) struct Options {
    pub(crate) problem: Problem,
    pub(crate) seed: u64,
    pub(crate) time_limit: Option<Duration>,
    pub(crate) memory_limit: Memory,
    pub(crate) random_tests: Option<usize>,
    pub(crate) jobs: NonZeroUsize,
    pub(crate) input: Option<PathBuf>,
    pub(crate) save: Option<PathBuf>,
    pub(crate) submission: Submission,
}

/// How the solution is handed in.
pub(crate) enum Submission {
    File(PathBuf),
    Command(Vec<OsString>),
}

impl Submission {
    /// Any word of a command may name a file.
    pub(crate) fn paths(&self) -> Vec<PathBuf> {
        match self {
            Self::File(path) => vec![path.clone()],
            Self::Command(words) => words.iter().map(PathBuf::from).collect(),
        }
    }
}

/// It exits after `--help`, `--version` or wrong usage.
pub(crate) fn parse() -> Job {
    let (name, mut args) = command().get_matches().remove_subcommand().expect("it is required");
    let problem = required(&mut args, "PROBLEM");
    let seed = required(&mut args, "seed");
    if name == "generate" {
        return Job::Generate { problem, seed, folder: required(&mut args, "DIR") };
    }
    let megabytes: NonZeroU32 = required(&mut args, "memory-limit");
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    Job::Test(Options {
        problem,
        seed,
        time_limit: args.remove_one("time-limit"),
        memory_limit: Memory::megabytes(megabytes.get()),
        random_tests: args.remove_one("tests"),
        jobs: args.remove_one("jobs").unwrap_or(cores),
        input: args.remove_one("input"),
        save: args.remove_one("save"),
        submission: submission(&mut args),
    })
}

fn submission(args: &mut ArgMatches) -> Submission {
    let Some(files) = args.remove_many("FILE") else {
        return Submission::Command(args.remove_many("COMMAND").into_iter().flatten().collect());
    };
    files.exactly_one().map_or_else(
        |_| {
            let message = "give one source file, or put -- before a command";
            test().error(ErrorKind::TooManyValues, message).exit()
        },
        Submission::File,
    )
}

fn required<T: Clone + Send + Sync + 'static>(args: &mut ArgMatches, name: &str) -> T {
    args.remove_one(name).expect("it is required, or has a default")
}

fn command() -> Command {
    Command::new("judge-stress")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .subcommands([test(), generate()].map(|command| command.after_help(EXIT_CODES)))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .after_help(EXIT_CODES)
}

fn test() -> Command {
    let options = [
        option("time-limit", "SECONDS")
            .help(
                "CPU time for each test [default: 2, or the judge's for a large test of Politics]",
            )
            .value_parser(seconds),
        option("memory-limit", "MB")
            .help("Peak resident memory for each test")
            .value_parser(value_parser!(NonZeroU32))
            .default_value("2048"),
        option("tests", "N")
            .help(format!("Run N random tests [default: {ROUND}, or as many as fit in 20 s]"))
            .value_parser(value_parser!(usize))
            .conflicts_with("input"),
        option("jobs", "N")
            .help("Run N random tests side by side [default: the number of cores]")
            .value_parser(value_parser!(NonZeroUsize)),
        option("input", "PATH")
            .help("Try this test, or every .in file of this folder, and no other")
            .value_parser(value_parser!(PathBuf)),
        option("save", "PATH")
            .help("Where to put the failing input, in place of a new file")
            .value_parser(value_parser!(PathBuf)),
    ];
    let file = Arg::new("FILE")
        .help(format!("The solution's source file: {}", Language::all_extensions()))
        // More are taken only to say what is wrong with them.
        .num_args(1..)
        .value_parser(value_parser!(PathBuf));
    let command = Arg::new("COMMAND")
        .help("Or else a program and its arguments; no shell reads them")
        .last(true)
        .num_args(1..)
        .value_parser(value_parser!(OsString));
    Command::new("test")
        .about("Find a small input on which a solution fails")
        .args([problem(), seed()])
        .args(options)
        .args([file, command])
        .group(ArgGroup::new("solution").args(["FILE", "COMMAND"]).required(true))
        .override_usage(TEST_USAGE)
}

fn generate() -> Command {
    let folder = Arg::new("DIR")
        .help("It is made if need be; no file in it is overwritten")
        .required(true)
        .value_parser(value_parser!(PathBuf));
    Command::new("generate").about("Write tests as NAME.in and NAME.ans").args([
        problem(),
        folder,
        seed(),
    ])
}

fn problem() -> Arg {
    let by_name = PossibleValuesParser::new(Problem::ALL.map(Problem::name)).try_map(|name| {
        Problem::ALL.into_iter().find(|problem| problem.name() == name).ok_or("no such problem")
    });
    Arg::new("PROBLEM").required(true).value_parser(by_name)
}

fn seed() -> Arg {
    option("seed", "N")
        .help("The same seed gives the same tests")
        .value_parser(value_parser!(u64))
        .default_value("1")
}

fn option(name: &'static str, value: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit| !limit.is_zero()).ok_or("expected a number above 0")
}
