//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command, value_parser};
use judge_stress::Problem;

const EXIT_CODES: &str = "\
Exit codes:
  0  nothing found, or written
  1  a failing input was found
  2  wrong usage
  3  the job could not be done";

pub(crate) fn command() -> Command {
    let problem = PossibleValuesParser::new(Problem::ALL.map(Problem::name)).try_map(|name| {
        Problem::ALL.into_iter().find(|it| it.name() == name).ok_or("no such problem")
    });
    let problem = Arg::new("PROBLEM").required(true).value_parser(problem);
    let option = |name, value, help| Arg::new(name).long(name).value_name(value).help(help);
    let file = |name, help| option(name, "FILE", help).value_parser(value_parser!(PathBuf));
    let seed = option("seed", "N", "The same seed gives the same tests")
        .value_parser(value_parser!(u64))
        .default_value("1");
    let time_limit =
        option("time-limit", "SECONDS", "For each test").value_parser(seconds).default_value("2");
    let solution = Arg::new("COMMAND").help("The solution and its arguments; no shell reads them");
    let folder = Arg::new("DIR").help("It is made if need be; no file in it is overwritten");

    let test = Command::new("test")
        .about("Find a small input on which a solution fails")
        .args([problem.clone(), seed.clone(), time_limit])
        .arg(file("input", "Try and shrink this legal test, and no other"))
        .arg(file("save", "Where to put the failing input, in place of a new file"))
        .arg(
            solution.required(true).last(true).num_args(1..).value_parser(value_parser!(OsString)),
        );
    let generate = Command::new("generate").about("Write tests as NAME.in and NAME.ans").args([
        problem,
        folder.required(true).value_parser(value_parser!(PathBuf)),
        seed,
    ]);
    Command::new("judge-stress")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .subcommands([test, generate].map(|it| it.after_help(EXIT_CODES)))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .after_help(EXIT_CODES)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit| !limit.is_zero()).ok_or("expected a number above 0")
}
