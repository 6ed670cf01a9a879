//! The report on a source file that does not compile, and what other reports say of a build.

use bstr::ByteSlice;
use itertools::Itertools;
use judge_io::quote;
use judge_stress::{Macro, Problem};

use super::text::{SECTION_WIDTH, excerpt, paragraph, paragraphs, section, show, wrap};
use crate::error::show_path;
use crate::limits::{BUILD_LIMITS, Overrun};
use crate::pattern::Pattern;
use crate::source::{Bug, Build, State};

const MESSAGE_LINES: usize = 25;
/// GNU's linker does not call its errors that. It starts them with its name, or a place in a section.
const ERROR: Pattern = Pattern(r"[Ee]rror(\[\w+\])?: |\(\.\S+\): |\bld: .*[^:]$");
/// So many lines are shown of what leads up to the first error.
const LEAD_LINES: usize = 10;
/// The first error is shown whole, unless a template has made it longer than this.
const ERROR_WIDTH: usize = 1_000;
const WARNING: &str = ": warning: ";
const WARNING_WIDTH: usize = 240;
const SHOWN_WARNINGS: usize = 3;
const KIND_WIDTH: usize = 90;

pub(crate) fn of_compile_error(problem: &Problem, build: &Build) -> Vec<String> {
    let excess = match build.state {
        State::Over(Overrun::Memory) => format!(": the build took over {}", BUILD_LIMITS.memory),
        State::Over(Overrun::CpuTime | Overrun::IdleTime) => {
            format!(": the build took over {} s", BUILD_LIMITS.cpu_time.as_secs())
        }
        State::Over(Overrun::Output) | State::Ready | State::Refused => String::new(),
    };
    let mut lines = paragraph(&format!("Compile error in {}{excess}.", build.source.name()));
    lines.extend(section("The first messages:", &first_messages(&build.messages)));
    lines.extend(paragraphs(on_neighbour(build, &build.messages)));
    lines.extend(paragraphs(on_online_judge(problem, build)));
    lines.extend(paragraphs(
        build
            .on_clang()
            .map(|clang| format!("Note: {clang}, and the judge's GCC may take the file.")),
    ));
    lines.extend(footer(build));
    lines
}

pub(super) fn on_neighbour(build: &Build, messages: &[u8]) -> Option<String> {
    Some(format!(
        "The file is judged alone, as at a judge. To use {} too, build it yourself and give its \
         command: -- COMMAND",
        show_path(&build.missing_neighbour(messages)?)
    ))
}

pub(super) fn on_online_judge(problem: &Problem, build: &Build) -> Option<String> {
    let verb = match problem.judge.online_judge {
        Macro::Defined => return None,
        Macro::Undefined => "does not",
        Macro::Unknown => "is not known to",
    };
    let is_mentioned = build.source.text.contains_str("ONLINE_JUDGE");
    is_mentioned
        .then(|| format!("Note: the file mentions ONLINE_JUDGE, but this judge {verb} define it."))
}

fn first_messages(messages: &[u8]) -> Vec<String> {
    let messages = errors_first(messages).replace("\t", " ");
    let mut lines = messages.lines().map(<[u8]>::to_vec).collect_vec();
    let error = ERROR.regex();
    if let Some(first) = lines.iter().position(|line| error.is_match(line)) {
        let whole = wrap(&show(&lines[first], ERROR_WIDTH), SECTION_WIDTH);
        lines.splice(first..=first, whole.into_iter().map(String::into_bytes));
        lines.drain(..first.saturating_sub(LEAD_LINES));
    }
    excerpt(&bstr::join("\n", lines), MESSAGE_LINES, SECTION_WIDTH)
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
    let common = build.recipe.language.common_warning.regex();
    let telling = lines.filter(|line| line.contains_str(WARNING) && !common.is_match(line));
    let shown = telling.take(SHOWN_WARNINGS).map(|line| show(line, WARNING_WIDTH));
    section("The compiler warns:", &paragraphs(shown))
}

/// Three or four lines on what the sanitizers have found.
pub(super) fn on_bug(build: &Build, bug: &Bug) -> Vec<String> {
    let place = format!("{}:{}", build.source.name(), bug.line);
    let kind = show(bug.kind.as_bytes(), KIND_WIDTH);
    let mut lines = paragraph(&format!("The sanitizers find a fault at {place}: {kind}"));
    lines.push(format!("  {}", show(&bug.code.replace("\t", " "), SECTION_WIDTH)));
    lines.extend(bug.array.iter().map(|name| format!("It goes outside {}.", quote(name))));
    lines
}

/// What a judge may do otherwise, and the commands. Those are not wrapped, so that they can be copied.
pub(super) fn footer(build: &Build) -> Vec<String> {
    let mut lines = paragraphs(notes(build));
    lines.push(format!("Build: {}", build.build_command()));
    lines.extend((build.state == State::Ready).then(|| format!("Run: {}", build.run_command())));
    lines
}

fn notes(build: &Build) -> Vec<String> {
    let mut notes = Vec::new();
    if build.source.text.trim_ascii().is_empty() {
        notes.push("Note: the file is empty.".into());
    }
    if let Some(other) = build.refused_as {
        notes.push(format!("Note: it needs {}, and does not build as {other}.", build.standard()));
    }
    notes.extend(build.caveat().map(|caveat| format!("Note: {caveat}.")));
    if !build.source.is_utf8() {
        notes.push("Note: a judge may refuse the file's encoding. Save it as UTF-8.".into());
    }
    notes
}
