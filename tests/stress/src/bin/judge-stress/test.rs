//! The `test` subcommand.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::OnceLock;

use itertools::{Itertools, chain};
use judge_stress::Memory;

use crate::args::{Options, Tests};
use crate::error::{Error, show_path};
use crate::judge::{Failure, Solution};
use crate::process::{STDERR_KEPT, ulimit};
use crate::program::Program;
use crate::report::{self, print};
use crate::save::{Destination, save_stderr};
use crate::search::{Findings, Outcome, Search};
use crate::source::{self, Built, Source, State};
use crate::{advice, interrupt, own_tests};

pub(crate) fn test(options: &Options) -> Result<ExitCode, Error> {
    let Tests { problem, seed } = options.tests;
    let file = options.file();
    let inputs = options.input.as_deref().map_or(Ok(Vec::new()), own_tests::files)?;
    let own_tests = inputs.iter().map(|input| own_tests::read(problem, input)).try_collect()?;
    // Any word of a command may name a file.
    let words = options.command.iter().map(PathBuf::from);
    let in_use = chain!(inputs, file.cloned(), words).collect();
    let destination = Destination { problem, chosen: options.save.clone(), in_use };
    destination.require_safe()?;
    ulimit::lift(options.limits().time, &options.command)?;
    let source = file.map(|path| Source::read(path)).transpose()?;
    interrupt::catch()?;

    let solution = if let Some(source) = source {
        let Built { build, sanitized } = source::build(&source, &problem.judge, options.limits())?;
        if build.state != State::Ready {
            print(&report::of_compile_error(problem, &build))?;
            return Ok(ExitCode::FAILURE);
        }
        Solution {
            problem,
            terms: build.recipe.terms,
            program: Program::File(build.into()),
            sanitized,
        }
    } else {
        let program = Program::Command(options.command.clone());
        let terms = problem.judge.terms_for_command(program.runtime(), options.limits());
        Solution { problem, program, terms, sanitized: OnceLock::new() }
    };

    let search = Search::new(&solution, options.jobs);
    let ((outcome, findings), origin) = if options.input.is_some() {
        (search.among(own_tests), "from --input".into())
    } else {
        (search.with_seed(seed, options.random_tests), format!("seed {seed}"))
    };
    let exit_code = save_and_report(&solution, outcome, &findings, &origin, &destination);
    match solution.program {
        Program::Command(words) => {
            exit_code.map_err(|error| advice::on_error(problem, &words, error))
        }
        Program::File(_) => exit_code,
    }
}

/// Saves and reports what was found, even if the search could not be finished.
fn save_and_report(
    solution: &Solution,
    outcome: Outcome,
    findings: &Findings,
    origin: &str,
    destination: &Destination,
) -> Result<ExitCode, Error> {
    let saved = outcome.input_to_save(findings).map(|input| destination.save(input)).transpose();
    // No command could read it back from a device.
    let file = saved.as_ref().ok().and_then(Option::as_deref).filter(|path| path.is_file());
    let evidence = outcome.evidence(findings);
    let mut lines = match &outcome {
        Outcome::Passed(lucky) => {
            report::of_pass(solution, lucky.as_deref(), findings, origin, evidence, file)
        }
        Outcome::Failed(diagnosis) => {
            report::of_failure(solution, diagnosis, findings, origin, file)
        }
        Outcome::Error(_) => report::of_near_misses(solution.problem, findings, evidence),
    };
    let saved = match saved {
        Ok(Some(input)) => finish_saving(&input, evidence, &mut lines),
        other => other.map(drop),
    };
    if let (Outcome::Passed(_) | Outcome::Error(_), Err(error)) = (&outcome, &saved) {
        lines.push(format!("Note: {error}"));
    }
    print(&lines)?;
    match outcome {
        Outcome::Passed(_) => Ok(ExitCode::SUCCESS),
        Outcome::Failed(_) => saved.map(|()| ExitCode::FAILURE),
        Outcome::Error(error) => Err(error),
    }
}

/// Saves what belongs beside the saved `input`, and adds a line for each file.
fn finish_saving(
    input: &Path,
    evidence: Option<&Failure>,
    lines: &mut Vec<String>,
) -> Result<(), Error> {
    lines.push(format!("The input is saved as {}", show_path(input)));
    if let Some(failure) = evidence
        && report::cuts_stderr(failure)
        && let Some(stderr) = save_stderr(input, &failure.run.stderr)?
    {
        let cap = Memory(2 * STDERR_KEPT as u64);
        lines.push(format!("Your stderr, up to {cap}, is saved as {}", show_path(&stderr)));
    }
    Ok(())
}
