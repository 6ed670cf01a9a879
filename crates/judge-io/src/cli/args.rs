//! Turns the arguments into a mode.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgGroup, Command, value_parser};

use super::stream::is_stdin;

pub(super) enum Mode {
    Answer { input: PathBuf, explain: bool },
    Validate { inputs: Vec<PathBuf> },
    Check { input: PathBuf, output: PathBuf },
}

const EXIT_CODES: &str = "\
Exit codes:
  0  done, legal or accepted
  1  bad input, an illegal test or a wrong OUTPUT
  2  wrong usage
  3  a read or write failed, or --check got a bad INPUT";

pub(super) fn parse(mut command: Command) -> Result<Mode, clap::Error> {
    let mut matches = command.try_get_matches_from_mut(std::env::args_os())?;
    let mut files = matches.remove_many::<PathBuf>("FILE").into_iter().flatten();
    let input = files.next().unwrap_or_else(|| "-".into());
    if matches.get_flag("validate") {
        return Ok(Mode::Validate { inputs: [input].into_iter().chain(files).collect() });
    }
    let misuse = match (matches.get_flag("check"), files.next()) {
        (false, None) => return Ok(Mode::Answer { input, explain: matches.get_flag("explain") }),
        (false, Some(_)) => "only --validate and --check take more than one file",
        (true, None) => "--check needs both INPUT and OUTPUT",
        (true, Some(_)) if files.count() > 1 => "--check takes at most three files",
        (true, Some(output)) if is_stdin(&input) && is_stdin(&output) => {
            "INPUT and OUTPUT cannot both be standard input"
        }
        (true, Some(output)) => return Ok(Mode::Check { input, output }),
    };
    Err(command.error(ErrorKind::WrongNumberOfValues, misuse))
}

pub(super) fn command(name: &'static str, version: &'static str, about: &'static str) -> Command {
    let flag = |name, help| Arg::new(name).long(name).help(help).action(ArgAction::SetTrue);
    let files = Arg::new("FILE").num_args(0..).value_parser(value_parser!(PathBuf));
    Command::new(name)
        .version(version)
        .about(about)
        .override_usage(format!(
            "{name} [--explain] [FILE]\n       {name} --validate [FILE]...\n       \
             {name} --check INPUT OUTPUT [ANSWER]"
        ))
        .arg(files.help("The file to read; standard input if it is missing or -"))
        .arg(flag("explain", "Print the answer with its reasons"))
        .arg(flag("validate", "Say whether each FILE is exactly a legal test"))
        .arg(flag("check", "Say whether OUTPUT is a right answer to INPUT; ANSWER is not read"))
        .group(ArgGroup::new("mode").args(["explain", "validate", "check"]))
        .after_help(EXIT_CODES)
}
