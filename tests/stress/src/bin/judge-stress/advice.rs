//! What to type in place of a command that does not work.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;

use judge_stress::Problem;

use crate::error::{Error, as_argument, show_path};
use crate::source::Language;

/// The system's code for a file that is no program.
const NO_PROGRAM: i32 = if cfg!(windows) { 193 } else { 8 };

/// Adds advice to an `error` that says that the user's `command` did not start.
pub(crate) fn on_error(problem: &Problem, command: &[OsString], error: Error) -> Error {
    let Error::NotStarted { program, cause } = &error else { return error };
    match use_source_form(problem, command).or_else(|| on_program(program, cause)) {
        Some(advice) => error.with_advice(advice),
        None => error,
    }
}

/// There is some if the `command` names a file that we can build, and would run in the same way.
pub(crate) fn use_source_form(problem: &Problem, command: &[OsString]) -> Option<String> {
    let is_source = |path: &&Path| Language::is_known(path) && !is_command_line(path);
    let source = command.iter().map(Path::new).find(is_source)?;
    if Language::of_command(command).is_some_and(|language| language.extension(source).is_none()) {
        return None;
    }
    Some(format!(
        "To have the file built and run as a judge does, leave the command out:\n  \
         judge-stress test {} {}",
        problem.name,
        as_argument(source)
    ))
}

fn on_program(program: &Path, cause: &io::Error) -> Option<String> {
    let name = as_argument(program);
    let is_bare_name = program.components().count() == 1;
    Some(match cause.kind() {
        ErrorKind::NotFound if is_command_line(program) => {
            format!(
                "No shell reads the command, so leave out the quotes: -- {}",
                show_path(program)
            )
        }
        _ if !program.is_file() => return None,
        ErrorKind::NotFound if is_bare_name => {
            format!("A program in this folder needs its path: -- ./{name}")
        }
        ErrorKind::NotFound => "Its #! line names a missing program, or ends with CRLF.".into(),
        ErrorKind::PermissionDenied => {
            format!("Put its interpreter before it, or make it executable: chmod +x {name}")
        }
        _ if cause.raw_os_error() == Some(NO_PROGRAM) => {
            "If it is a script, put its interpreter before it, or give it a #! line.".into()
        }
        _ => return None,
    })
}

/// Whether it seems to be several words in quotes.
fn is_command_line(word: &Path) -> bool {
    word.as_os_str().as_encoded_bytes().contains(&b' ') && !word.is_file()
}
