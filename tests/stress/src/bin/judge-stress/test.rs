//! The `test` subcommand.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use itertools::{Itertools, chain};

use crate::args::{Options, Tests};
use crate::error::{Error, show_path};
use crate::judge::Solution;
use crate::limits::{Limits, Memory, USUAL_TIME};
use crate::problems::profile;
use crate::process::{STDERR_KEPT, ulimit};
use crate::program::Program;
use crate::report::{self, print};
use crate::save::{Destination, save_stderr};
use crate::search::{Blame, Conclusion, Findings, Search};
use crate::source::{self, Source, State};
use crate::task::Task;
use crate::{advice, interrupt, own_tests};

pub(crate) fn test(options: &Options) -> Result<ExitCode, Error> {
    let problem = options.tests.problem;
    let file = options.file();
    let inputs = options.input.as_deref().map_or(Ok(Vec::new()), own_tests::files)?;
    let own_tests = inputs.iter().map(|input| own_tests::read(problem, input)).try_collect()?;
    // Any word of a command may name a file.
    let words = options.command.iter().map(PathBuf::from);
    let in_use = chain!(inputs, file.cloned(), words).collect();
    let destination = Destination { problem, chosen: options.save.clone(), in_use };
    destination.require_safe()?;
    ulimit::lift(options.time_limit)?;
    let source = file.map(|path| Source::read(path)).transpose()?;
    interrupt::catch()?;

    let Some(source) = source else {
        let outcome = try_program(
            Program::Command(options.command.clone()),
            own_tests,
            options,
            &destination,
        );
        return outcome.map_err(|error| advice::on_error(problem, &options.command, error));
    };
    let build = source::build(&source, options.memory_limit)?;
    if build.state == State::Ready {
        return try_program(Program::File(build.into()), own_tests, options, &destination);
    }
    print(&report::of_compile_error(problem, &build))?;
    Ok(ExitCode::FAILURE)
}

fn try_program(
    program: Program,
    own_tests: Vec<Task>,
    options: &Options,
    destination: &Destination,
) -> Result<ExitCode, Error> {
    let Tests { problem, seed } = options.tests;
    let judges_limits = (profile(problem).limits)(program.runtime());
    let limits = |default_time| Limits {
        cpu_time: options.time_limit.unwrap_or(default_time),
        memory: options.memory_limit,
    };
    let solution = Solution {
        problem,
        program: Arc::new(program),
        small_limits: limits(USUAL_TIME),
        large_limits: limits(judges_limits.map_or(USUAL_TIME, |limits| limits.cpu_time)),
    };

    let search = Search::new(&solution, options.jobs);
    let (findings, origin) = if options.input.is_some() {
        (search.among(own_tests), "from --input".into())
    } else {
        (search.with_seed(seed, options.random_tests), format!("seed {seed}"))
    };
    save_and_report(&solution, findings, &origin, destination)
}

/// Saves and reports what was found, even if the search could not be finished.
fn save_and_report(
    solution: &Solution,
    findings: Findings,
    origin: &str,
    destination: &Destination,
) -> Result<ExitCode, Error> {
    let mut lines = match &findings.conclusion {
        Conclusion::Passed => report::of_pass(solution, &findings, origin),
        Conclusion::Failed(blame) => report::of_failure(solution, blame, &findings, origin),
        Conclusion::Error(_) => report::of_near_misses(solution.problem, &findings),
    };
    let save = |blame| save(blame, destination, &mut lines);
    let saved = findings.evidence().map_or(Ok(()), save);
    if let (Conclusion::Passed | Conclusion::Error(_), Err(error)) = (&findings.conclusion, &saved)
    {
        lines.push(format!("Note: {error}"));
    }
    print(&lines)?;
    match findings.conclusion {
        Conclusion::Passed => Ok(ExitCode::SUCCESS),
        Conclusion::Failed(_) => saved.map(|()| ExitCode::FAILURE),
        Conclusion::Error(error) => Err(error),
    }
}

/// Adds a line for each file that it has written.
fn save(blame: &Blame, destination: &Destination, lines: &mut Vec<String>) -> Result<(), Error> {
    let input = destination.save(&blame.trial.task.input)?;
    lines.push(format!("The input is saved as {}", show_path(&input)));
    if report::cuts_stderr(blame)
        && let Some(stderr) = save_stderr(&input, &blame.trial.run.ending.stderr)?
    {
        let cap = Memory(2 * STDERR_KEPT as u64);
        lines.push(format!("Your stderr, up to {cap}, is saved as {}", show_path(&stderr)));
    }
    Ok(())
}
