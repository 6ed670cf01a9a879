//! The report on a source file that does not compile, and what other reports say of a build.

use bstr::ByteSlice;
use itertools::Itertools;
use judge_stress::Problem;

use super::text::{SECTION_WIDTH, excerpt, has, paragraph, paragraphs, section};
use crate::limits::{BUILD_LIMITS, Overrun};
use crate::problems::profile;
use crate::source::{Build, State};

const MESSAGE_LINES: usize = 25;
const WARNING: &str = ": warning: ";
const SHOWN_WARNINGS: usize = 3;
/// Parts of the names of warnings that most right solutions get too.
const HARMLESS: [&str; 6] =
    ["-Wunused", "-Wsign-", "-Wparenth", "-Wdangling-else", "-Wmisleading", "-Wchar-subscripts"];
/// What a compiler or an interpreter says of a header, a crate or a module that it lacks.
const LACK: &str = "fatal error: .*(No such file|file not found)|unresolved (import|module)|\
    find crate|file not found for|package .* does not exist|No module named|Cannot find module";

pub(crate) fn of_compile_error(problem: Problem, build: &Build) -> Vec<String> {
    let excess = match build.state {
        State::Over(Overrun::Memory) => format!(": the build took over {}", BUILD_LIMITS.memory),
        State::Over(_) => format!(": the build took over {} s", BUILD_LIMITS.cpu_time.as_secs()),
        State::Ready | State::Refused => String::new(),
    };
    let mut lines = paragraph(&format!("Compile error in {}{excess}.", build.source.name()));
    let messages = errors_first(&build.messages).replace("\t", " ");
    lines.extend(section("The first messages:", &excerpt(&messages, MESSAGE_LINES, SECTION_WIDTH)));
    lines.extend(paragraphs(on_lack(&build.messages)));
    lines.extend(footer(problem, build));
    lines
}

pub(super) fn on_lack(messages: &[u8]) -> Option<&'static str> {
    has(messages, LACK).then_some(
        "The file is judged alone, as at a judge. To use other files or libraries, build it yourself \
         and give its command: -- COMMAND",
    )
}

/// A message keeps its heading, such as "In function f:", its quoted code and its notes.
fn errors_first(messages: &[u8]) -> Vec<u8> {
    let belong_together = |line: &&[u8], next: &&[u8]| {
        let is_sequel = next.starts_with(b" ") || !next.contains_str(": ");
        line.ends_with(b":") || is_sequel || next.contains_str(": note: ")
    };
    let is_warning = |message: &&[&[u8]]| message.iter().any(|line| line.contains_str(WARNING));
    let lines = messages.trim_ascii_end().lines().collect_vec();
    bstr::join("\n", lines.chunk_by(belong_together).sorted_by_key(is_warning).flatten())
}

/// The first line of each of the first few that concern the user's file.
pub(super) fn warnings(build: &Build) -> Vec<String> {
    let name = build.source.name();
    let lines = build.messages.lines().filter(|line| line.starts_with_str(&name));
    let telling = lines.filter(|line| {
        line.contains_str(WARNING) && !HARMLESS.iter().any(|kind| line.contains_str(kind))
    });
    let shown = telling.take(SHOWN_WARNINGS).map(|line| line.to_str_lossy());
    section("The compiler warns:", &paragraphs(shown))
}

/// What a judge may do otherwise, and the commands. Those are not wrapped, so that they can be copied.
pub(super) fn footer(problem: Problem, build: &Build) -> Vec<String> {
    let mut lines = paragraphs(notes(problem, build));
    lines.push(format!("Build: {}", build.build_command()));
    lines.extend((build.state == State::Ready).then(|| format!("Run: {}", build.run_command())));
    lines
}

fn notes(problem: Problem, build: &Build) -> Vec<String> {
    let mut notes = Vec::new();
    if build.source.text.trim_ascii().is_empty() {
        notes.push("Note: the file is empty.".into());
    }
    if let Some(other) = build.refused_as {
        notes.push(format!("Note: it needs {}, and does not build as {other}.", build.standard()));
    }
    if build.is_compact_java() {
        notes.push("Note: its main is outside any class, which needs Java 25.".into());
    }
    if !build.source.is_utf8 {
        notes.push("Note: a judge may refuse the file's encoding. Save it as UTF-8.".into());
    }
    if !profile(problem).defines_online_judge
        && build.source.text.contains_str("ONLINE_JUDGE")
        && (build.build_command() + &build.run_command()).contains("ONLINE_JUDGE")
    {
        notes.push(
            "Note: ONLINE_JUDGE is defined here, but this problem's judge does not define it."
                .into(),
        );
    }
    notes
}
