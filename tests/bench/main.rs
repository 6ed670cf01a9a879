//! Times the release binaries as whole processes, beside the reference solutions, `cat`, and
//! any solver named as `PROBLEM=COMMAND`.

mod runner;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs, io};

use end_to_end::{Problem, Profile, build_binaries, build_reference};
use runner::Runner;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const ROUNDS: usize = 41;

fn main() -> ExitCode {
    let outcome = run().inspect_err(|error| eprintln!("error: {error}"));
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run() -> Result<()> {
    // `cargo test --all-targets` runs this too, without the flag.
    let (flags, arguments): (Vec<_>, Vec<_>) =
        env::args().skip(1).partition(|arg| arg == "--bench");
    if flags.is_empty() {
        return Ok(());
    }
    let rivals = arguments.iter().map(|argument| rival(argument)).collect::<Result<Vec<_>>>()?;
    let (binaries, scratch) = (build_binaries(Profile::Release), tempfile::tempdir()?);

    let heading = ["input", "program", "ms", "MB/s", "time / ours", "peak MB"];
    let mut table = vec![heading.map(String::from)];
    for problem in Problem::ALL {
        let ours = binaries.join(problem.name);
        let mut runners = vec![
            Runner::new("ours", [&ours]),
            Runner::new("reference", [build_reference(problem, "2024", scratch.path())]),
        ];
        runners.extend(rivals.iter().filter(|(of, _)| *of == problem).map(|(_, it)| it.clone()));
        let solvers = runners.len();
        runners.push(Runner::new("cat", ["cat"]));

        let mut texts = vec![("1x", problem.large_input(1)), ("10x", problem.large_input(10))];
        if problem == Problem::Politics {
            texts.push(("10x untidy", untidy(&texts[1].1)));
        }
        for (kind, text) in texts {
            let (label, input) = (format!("{} {kind}", problem.name), scratch.path().join("input"));
            eprintln!("timing {label}");
            fs::write(&input, text)?;
            for solver in &runners[..solvers] {
                solver.check(&ours, &input, scratch.path())?;
            }
            table.extend(rows(&label, &runners, &input)?);
        }
    }
    Ok(judge_io::Columns::fit(" | ", &table).write_rows(io::stdout(), &table)?)
}

/// With tabs, a blank at each line's end, CRLF, and letters that are not ASCII.
fn untidy(input: &str) -> String {
    input.replace(' ', "\t").replace('\n', " \r\n").replace('A', "Å").replace('Z', "Ж")
}

fn rival(argument: &str) -> Result<(Problem, Runner)> {
    let (name, command) = argument.split_once('=').unwrap_or_default();
    match Problem::ALL.into_iter().find(|problem| problem.name == name) {
        Some(problem) if !command.trim().is_empty() => {
            Ok((problem, Runner::new(command, command.split_whitespace())))
        }
        _ => {
            Err(format!("expected PROBLEM=COMMAND, such as politics=./mine, found {argument}")
                .into())
        }
    }
}

/// Runs in turns, so that a busy moment hits all alike, and keeps each one's best time.
fn rows(label: &str, runners: &[Runner], input: &Path) -> Result<Vec<[String; 6]>> {
    let mut best = vec![Duration::MAX; runners.len()];
    for _ in 0..ROUNDS {
        for (runner, best) in runners.iter().zip(&mut best) {
            *best = runner.time(input)?.min(*best);
        }
    }
    let megabytes = f64::from(u32::try_from(fs::metadata(input)?.len())?) / 1e6;
    let rows = runners.iter().zip(&best).map(|(runner, time)| {
        [
            format!("{label}, {megabytes:.1} MB"),
            runner.label.clone(),
            format!("{:6.1}", time.as_secs_f64() * 1e3),
            format!("{:5.0}", megabytes / time.as_secs_f64()),
            format!("{:5.1}", time.div_duration_f64(best[0])),
            runner.peak_megabytes(input).map_or("-".into(), |peak| format!("{peak:5.1}")),
        ]
    });
    Ok(rows.collect())
}
