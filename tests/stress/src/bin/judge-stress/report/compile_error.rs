//! The report on a source file that does not compile.

use bstr::ByteSlice;
use itertools::Itertools;
use judge_stress::Problem;

use super::build::{footer, on_neighbour, on_online_judge};
use super::text::{LONG_WIDTH, SECTION_WIDTH, excerpt, paragraph, paragraphs, section, show, wrap};
use super::warnings::WARNING;
use crate::limits::{BUILD_LIMITS, Overrun};
use crate::pattern::Pattern;
use crate::source::{Build, State};

const MESSAGE_LINES: usize = 25;
/// GNU's linker does not call its errors that. It starts them with its name, or a place in a section.
const ERROR: Pattern = Pattern(r"[Ee]rror(\[\w+\])?: |\(\.\S+\): |\bld: .*[^:]$");
/// So many lines are shown of what leads up to the first error.
const LEAD_LINES: usize = 10;
/// The first error is shown whole, unless a template has made it longer than this.
const ERROR_WIDTH: usize = 1_000;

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
    lines.extend(footer(build, &build.commands(), None));
    lines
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
    excerpt(&bstr::join("\n", lines), MESSAGE_LINES, |line| show(line, LONG_WIDTH))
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
