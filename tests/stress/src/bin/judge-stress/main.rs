//! From "Wrong answer" to a small failing input. The package's README is the manual.

mod args;
mod report;
mod run;
mod search;
mod shrink;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::Ordering;

use clap::ArgMatches;
use judge_stress::{Problem, Test};

use run::{IS_INTERRUPTED, Solution};
use search::search;

/// Why the job could not be done.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{doing} {}: {cause}", path.display())]
    At { doing: &'static str, path: PathBuf, cause: io::Error },
    #[error("interrupted")]
    Interrupted,
    #[error(transparent)]
    Other(#[from] io::Error),
}

impl Failure {
    fn at(doing: &'static str, path: impl AsRef<Path>) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::At { doing, path: path.as_ref().into(), cause }
    }
}

fn main() -> ExitCode {
    let (job, mut args) =
        args::command().get_matches().remove_subcommand().expect("it is required");
    let (problem, seed) = (required(&mut args, "PROBLEM"), required(&mut args, "seed"));
    let outcome = match &*job {
        "test" => test(problem, seed, args),
        _ => generate(problem, seed, &required::<PathBuf>(&mut args, "DIR")),
    };
    outcome.unwrap_or_else(|failure| {
        let _ = writeln!(io::stderr(), "error: {failure}");
        ExitCode::from(3)
    })
}

fn required<T: Clone + Send + Sync + 'static>(args: &mut ArgMatches, name: &str) -> T {
    args.remove_one(name).expect("it is required, or has a default")
}

fn test(problem: Problem, seed: u64, mut args: ArgMatches) -> Result<ExitCode, Failure> {
    let command = args.remove_many("COMMAND").into_iter().flatten().collect();
    let solution = Solution { problem, command, time_limit: required(&mut args, "time-limit") };
    let own_test =
        args.remove_one::<PathBuf>("input").map(|path| read_test(problem, &path)).transpose()?;
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed))
        .map_err(io::Error::other)?;
    let (findings, origin) = match own_test {
        Some(test) => (search(&solution, [test].into_iter())?, "from --input".into()),
        None => (search(&solution, problem.tests(seed))?, format!("seed {seed}")),
    };

    let saved = findings
        .failure
        .as_ref()
        .map(|(_, trial)| save(problem, args.remove_one("save"), &trial.input));
    let mut text = Vec::new();
    report::report(&mut text, &solution, &findings, &origin)?;
    if let Some(Ok(path)) = &saved {
        writeln!(text, "The input is saved as {}", path.display())?;
    }
    print(&text)?;
    Ok(if saved.transpose()?.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn read_test(problem: Problem, path: &Path) -> Result<Test, Failure> {
    let input = fs::read(path).map_err(Failure::at("cannot read", path))?;
    problem
        .validate(&input[..])
        .map_err(io::Error::other)
        .map_err(Failure::at("cannot use", path))?;
    Ok(Test { name: path.display().to_string(), input })
}

/// With no `path`, it takes the first name that is free.
fn save(problem: Problem, path: Option<PathBuf>, input: &[u8]) -> Result<PathBuf, Failure> {
    let is_chosen = path.is_some();
    let mut names =
        (1..u32::MAX).map(|nth| PathBuf::from(format!("{}-failing-{nth}.in", problem.name())));
    let path = path.or_else(|| names.find(|it| it.symlink_metadata().is_err())).unwrap_or_default();
    let file = if is_chosen { File::create(&path) } else { File::create_new(&path) };
    file.and_then(|mut file| file.write_all(input)).map_err(Failure::at("cannot write", &path))?;
    Ok(path)
}

fn generate(problem: Problem, seed: u64, folder: &Path) -> Result<ExitCode, Failure> {
    let mut files = Vec::new();
    for (Test { name, input }, nth) in problem.some_tests(seed, 14, 5).zip(1..) {
        let answer = problem.answer(&input, None)?;
        let mark = if answer.readings.is_empty() { "" } else { "-unconfirmed" };
        let path = |extension| folder.join(format!("{nth:02}-{name}{mark}.{extension}"));
        files.extend([(path("in"), input), (path("ans"), answer.output)]);
    }
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(Failure::at("nothing is written, because of", path)(
            io::ErrorKind::AlreadyExists.into(),
        ));
    }
    fs::create_dir_all(folder).map_err(Failure::at("cannot make", folder))?;
    for (path, text) in &files {
        File::create_new(path)
            .and_then(|mut file| file.write_all(text))
            .map_err(Failure::at("cannot write", path))?;
    }
    print(format!("Wrote {} tests to {}\n", files.len() / 2, folder.display()).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// A closed pipe is no failure: its reader has all that it wants.
fn print(text: &[u8]) -> io::Result<()> {
    match io::stdout().write_all(text) {
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}
