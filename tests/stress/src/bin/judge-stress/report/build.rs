//! The report on a source file that does not compile, and the lines that say how one was built.

use bstr::ByteSlice;
use judge_io::escape;

use super::text::{SECTION_WIDTH, excerpt, paragraph, section};
use crate::limits::Overrun;
use crate::process::Run;
use crate::source::{BUILD_LIMITS, Build};

const MESSAGE_LINES: usize = 25;

pub(crate) fn of_compile_error(build: &Build, refusal: &Run) -> Vec<String> {
    let excess = match refusal.ending.overrun {
        None => String::new(),
        Some(Overrun::Memory) => format!(": the build took over {}", BUILD_LIMITS.memory),
        Some(_) => format!(": the build took over {} s", BUILD_LIMITS.cpu_time.as_secs()),
    };
    let mut lines = paragraph(&format!("Compile error in {}{excess}.", build.own_name()));
    let messages = refusal.both_streams().trim_ascii_end().replace("\t", " ");
    lines.extend(section("The first messages:", &excerpt(&messages, MESSAGE_LINES, SECTION_WIDTH)));
    lines.push(build_line(build));
    lines
}

/// The commands are not wrapped, so that they can be copied.
pub(super) fn commands(build: &Build) -> [String; 2] {
    [build_line(build), format!("Run: {}", escape(build.run_command()))]
}

fn build_line(build: &Build) -> String {
    format!("Build: {}", escape(build.build_command()))
}
