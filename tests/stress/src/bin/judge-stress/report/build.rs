//! How a file was built and run, and where a judge may do otherwise.

use std::path::Path;

use bstr::ByteSlice;
use judge_stress::{Macro, Problem};

use super::text::paragraphs;
use crate::error::{as_argument, show_path};
use crate::source::{Build, Commands, State};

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

/// What a judge may do otherwise, and the `commands`, which run it on the file `input`. Those are not
/// wrapped, so that they can be copied.
pub(super) fn footer(build: &Build, commands: &Commands, input: Option<&Path>) -> Vec<String> {
    let redirection = input.map(|input| format!(" < {}", as_argument(input))).unwrap_or_default();
    let mut lines = paragraphs(notes(build));
    lines.push(format!("Build: {}", commands.build));
    if build.state == State::Ready {
        lines.push(format!("Run: {}{redirection}", commands.run));
    }
    lines
}

fn notes(build: &Build) -> Vec<String> {
    let mut notes = Vec::new();
    if build.source.text.trim_ascii().is_empty() {
        notes.push("Note: the file is empty.".into());
    }
    if !build.refused_as.is_empty() {
        let others = build.refused_as.join(" or ");
        notes.push(format!("Note: it builds as {}, but not as {others}.", build.standard()));
    }
    notes.extend(build.caveat().map(|caveat| format!("Note: {caveat}.")));
    if !build.source.is_utf8() {
        notes.push("Note: a judge may refuse the file's encoding. Save it as UTF-8.".into());
    }
    notes
}
