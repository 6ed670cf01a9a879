//! How each language is built and run. The flags follow those of problemtools.

use std::path::Path;

use itertools::Itertools;

use super::java;

/// Its two commands are split at blanks, and may have these words in braces:
///
/// | Word | Stands for |
/// | --- | --- |
/// | `source`, `program` | The source file's copy, and the executable to make of it |
/// | `folder` | Where those two are. Only the build starts there. |
/// | `standard` | One of the `standards` |
/// | `entry` | What [`Names::entry`] says |
/// | `memory`, `stack` | The memory limit and the stack's size, in MB |
/// | `python`, `link` | What differs on Windows: Python's command, and flags for the linker |
pub(crate) struct Language {
    pub(crate) name: &'static str,
    pub(super) extensions: &'static [&'static str],
    /// For a script, this checks the syntax.
    pub(super) build: &'static str,
    pub(super) run: &'static str,
    /// The newest comes first.
    pub(super) standards: &'static [&'static str],
    /// Takes the source's text and its file's stem.
    pub(super) names: fn(&str, &str) -> Names,
    /// Files that go beside the source: the path and the text of each.
    pub(super) companions: &'static [(&'static str, &'static str)],
    /// A program that does nothing, to try the tools with.
    pub(super) empty_program: &'static str,
    /// What to install for it.
    pub(super) tools: &'static str,
    /// What a program says on standard error when its heap has reached the memory limit.
    pub(super) out_of_memory: Option<&'static str>,
    /// What it says there of a syntax error that the build lets pass.
    pub(super) late_syntax_error: Option<&'static str>,
}

const LANGUAGES: &[Language] = &[
    Language {
        name: "C",
        extensions: &["c"],
        build: "gcc -O2 -std={standard} -w -DONLINE_JUDGE {link} -o {program} {source} -lm",
        standards: &["gnu17", "gnu11"],
        empty_program: "#include <stdio.h>\nint main(void) { return 0; }",
        tools: "GCC (on macOS the Xcode tools, on Windows MinGW-w64)",
        ..USUAL
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        build: "g++ -O2 -std={standard} -w -DONLINE_JUDGE -idirafter . {link} -o {program} {source}",
        // More compilers know C++23 and C++20 by the names of their drafts.
        standards: &["gnu++2b", "gnu++2a", "gnu++17"],
        companions: &[("bits/stdc++.h", include_str!("stdc++.h"))],
        empty_program: "#include <cstdio>\nint main() {}",
        tools: "G++ (on macOS the Xcode tools, on Windows MinGW-w64)",
        ..USUAL
    },
    Language {
        name: "Java",
        extensions: &["java"],
        build: "javac -J-XX:-UsePerfData -encoding UTF-8 -nowarn -cp . -d . {source}",
        // A heap that starts small grows with need, and not with the machine's memory. JVMs that
        // start together race for their file of performance data, and the loser prints a warning.
        // The first tier alone makes hot loops slower, as they are at the judge.
        run: "java -Xss{stack}m -Xms16m -Xmx{memory}m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 \
              -XX:-UsePerfData -Dfile.encoding=UTF-8 -Djava.io.tmpdir=. -cp {folder} {entry}",
        names: |text, stem| {
            let java::Classes { for_file, main } = java::classes(text, stem);
            Names { stem: for_file, entry: main }
        },
        empty_program: "class Main { public static void main(String[] args) {} }",
        tools: "a JDK",
        out_of_memory: Some("java.lang.OutOfMemoryError"),
        ..USUAL
    },
    Language {
        name: "Python",
        extensions: &["py"],
        build: "{python} -I -m py_compile {source}",
        run: "{python} -I -X utf8 {folder}/{source}",
        tools: "Python 3",
        late_syntax_error: Some("SyntaxError: Non-UTF-8 code"),
        ..USUAL
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        build: "node --check {source}",
        run: "node --max-old-space-size={memory} {folder}/{source}",
        // Or else one in a folder further up would decide what kind of module the source is.
        companions: &[("package.json", "{}")],
        tools: "Node.js",
        out_of_memory: Some("JavaScript heap out of memory"),
        // The check gives up on a `.js` file that turns out to be a module.
        late_syntax_error: Some("at compileSourceTextModule"),
        ..USUAL
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        build: "rustc -O --edition 2021 -Awarnings -o {program} {source}",
        empty_program: "fn main() {}",
        tools: "Rust, with a linker",
        ..USUAL
    },
];

/// What a row has unless it says otherwise.
const USUAL: Language = Language {
    name: "",
    extensions: &[],
    build: "",
    run: "{folder}/{program}",
    standards: &[],
    // The user's own name may be a module's, such as `random.py`, or one that a compiler refuses.
    names: |_, _| Names { stem: "solution".into(), entry: String::new() },
    companions: &[],
    empty_program: "",
    tools: "",
    out_of_memory: None,
    late_syntax_error: None,
};

pub(super) struct Names {
    /// What the source's copy is called, before its extension.
    pub(super) stem: String,
    /// Where the program starts, if the run command has to say so.
    pub(super) entry: String,
}

impl Language {
    /// It goes by the extension, in any letter case.
    pub(crate) fn of(file: &Path) -> Option<&'static Self> {
        let found = file.extension()?;
        let is_found = |extension: &&str| found.eq_ignore_ascii_case(extension);
        LANGUAGES.iter().find(|language| language.extensions.iter().any(is_found))
    }

    /// Such as ".c .cpp".
    pub(crate) fn all_extensions() -> String {
        let extensions = LANGUAGES.iter().flat_map(|language| language.extensions);
        extensions.map(|extension| format!(".{extension}")).join(" ")
    }
}
