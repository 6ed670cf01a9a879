//! How each language is built and run. Where the judges differ, it takes what any of them takes.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;
use itertools::Itertools;
use regex_lite::Regex;

use super::java;
use crate::error::{as_argument, show_path};
use crate::limits::{Memory, STACK};

/// A runtime does not start with less.
const LEAST_HEAP: Memory = Memory::megabytes(16);

/// Its commands are split at blanks, and a [`Recipe`] fills in their words in braces.
pub(crate) struct Language {
    pub(super) name: &'static str,
    extensions: &'static [&'static str],
    /// For a script, the command that prints the interpreter's own path.
    pub(super) locate: Option<&'static str>,
    /// For a script, this checks the syntax.
    pub(super) build: &'static str,
    pub(super) run: &'static str,
    /// In the order in which they are tried.
    pub(super) standards: &'static [Standard],
    /// Whether the last of them, and not the first, finds the true error in a broken file.
    pub(super) is_last_standard_wider: bool,
    /// An error in a text that the build command would miss.
    pub(super) missed_error: fn(&[u8]) -> Option<String>,
    /// Takes the source's text and its file's stem, and names the copy without an extension.
    names: fn(&str, &str) -> Names,
    /// Files that go beside the source: the path and the text of each.
    pub(super) companions: &'static [(&'static str, &'static str)],
    /// A program that does nothing, to try the tools with.
    pub(super) empty_program: &'static str,
    /// What to install for it.
    pub(super) tools: &'static str,
    /// What a program says on standard error when its heap has reached the memory limit.
    pub(super) out_of_memory: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub(super) struct Standard {
    pub(super) name: &'static str,
    setting: &'static str,
}

const LANGUAGES: &[Language] = &[
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        build: "g++ -O2 {standard} -Wall -DONLINE_JUDGE -idirafter . {link} -o {program} {source}",
        // More compilers know C++23 and C++20 by the names of their drafts.
        standards: &[
            Standard { name: "C++23", setting: "-std=gnu++2b" },
            Standard { name: "C++20", setting: "-std=gnu++2a" },
            Standard { name: "C++17", setting: "-std=gnu++17" },
            Standard { name: "C++14", setting: "-std=gnu++14" },
            Standard { name: "C++11", setting: "-std=gnu++11" },
            // Every judge's default refuses `{1e9}` for an `int`, so that is no sign of old code.
            Standard { name: "C++98", setting: "-std=gnu++98 -Werror=narrowing" },
        ],
        companions: &[("bits/stdc++.h", include_str!("stdc++.h"))],
        empty_program: "#include <cstdio>\nint main() {}",
        tools: "G++ (on macOS the Xcode tools, on Windows MinGW-w64)",
        ..USUAL
    },
    Language {
        name: "C",
        extensions: &["c"],
        build: "gcc -O2 {standard} -Wall -DONLINE_JUDGE {link} -o {program} {source} -lm",
        standards: &[
            Standard { name: "GNU C17", setting: "-std=gnu17" },
            Standard { name: "GNU C11", setting: "-std=gnu11" },
            Standard { name: "GNU C23", setting: "-std=gnu2x" },
            Standard { name: "plain C99", setting: "-std=c99" },
            Standard { name: "the laxer C of GCC 13", setting: "-std=gnu17 -fpermissive" },
            Standard { name: "GNU C89", setting: "-std=gnu89" },
        ],
        empty_program: "#include <stdio.h>\nint main(void) { return 0; }",
        tools: "GCC (on macOS the Xcode tools, on Windows MinGW-w64)",
        ..USUAL
    },
    Language {
        name: "Java",
        extensions: &["java"],
        build: "javac -J-XX:-UsePerfData -encoding UTF-8 -nowarn -cp . -d . {source}",
        // A heap that starts small grows with need, and not with the machine's memory. JVMs that
        // start together race for their file of performance data, and the loser prints a warning.
        run: "java -Xss{stack}m -Xms16m -Xmx{memory}m -XX:+UseSerialGC -XX:-UsePerfData \
              -DONLINE_JUDGE=1 -Dfile.encoding=UTF-8 -Djava.io.tmpdir=. -cp {folder} {entry}",
        names: |text, stem| {
            let java::Classes { for_file, main } = java::classes(text, stem);
            Names { copy: for_file, entry: main }
        },
        empty_program: "class Main { public static void main(String[] args) {} }",
        tools: "a JDK",
        out_of_memory: Some("java.lang.OutOfMemoryError"),
        ..USUAL
    },
    Language {
        name: "Python",
        extensions: &["py"],
        locate: Some("python3 -I -X utf8 -c print(__import__('sys').executable)"),
        build: "{interpreter} -I -m py_compile {source}",
        // Both flags ignore Python's variables, but `-I` also hides the user's own packages.
        run: "{interpreter} -E -X utf8 {folder}/{source}",
        missed_error: undeclared_encoding,
        tools: "Python 3",
        ..USUAL
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        locate: Some("node -p process.execPath"),
        build: "{interpreter} --check {source}",
        // In units of 1,024 bytes, so Node stops a little short of the stack's real end.
        run: "{interpreter} --stack-size={stack}000 --max-old-space-size={memory} {folder}/{source}",
        standards: &[
            Standard { name: "CommonJS", setting: "commonjs" },
            Standard { name: "an ES module", setting: "module" },
        ],
        is_last_standard_wider: true,
        // Left to guess the type, the check would pass any file with an `import`.
        companions: &[("package.json", r#"{"type": "{standard}"}"#)],
        tools: "Node.js",
        out_of_memory: Some("JavaScript heap out of memory"),
        ..USUAL
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        build: "rustc -O --edition {standard} -Awarnings -o {program} {source}",
        standards: &[
            Standard { name: "Rust 2021", setting: "2021" },
            Standard { name: "Rust 2024", setting: "2024" },
            Standard { name: "Rust 2018", setting: "2018" },
        ],
        empty_program: "fn main() {}",
        tools: "Rust, with a linker",
        ..USUAL
    },
];

/// What a row has unless it says otherwise.
const USUAL: Language = Language {
    name: "",
    extensions: &[],
    locate: None,
    build: "",
    run: "{folder}/{program}",
    standards: &[Standard { name: "", setting: "" }],
    is_last_standard_wider: false,
    missed_error: |_| None,
    // The user's own name may be a module's, such as `random.py`, or one that a compiler refuses.
    names: |_, _| Names { copy: "solution".into(), entry: String::new() },
    companions: &[],
    empty_program: "",
    tools: "",
    out_of_memory: None,
};

#[derive(Clone)]
pub(super) struct Names {
    /// What the source's copy is called.
    pub(super) copy: String,
    /// Where the program starts, if the run command has to say so.
    pub(super) entry: String,
}

impl Language {
    /// It goes by the extension, in any letter case. Only `.C` has two: C++, and else C.
    pub(super) fn of(file: &Path) -> impl Iterator<Item = &'static Self> {
        LANGUAGES.iter().filter(|language| language.extension(file).is_some())
    }

    pub(crate) fn is_known(file: &Path) -> bool {
        Self::of(file).next().is_some()
    }

    pub(super) fn names(&self, file: &Path, text: &[u8]) -> Names {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let names = (self.names)(&text.to_str_lossy(), &stem);
        Names {
            copy: format!("{}.{}", names.copy, self.extension(file).unwrap_or_default()),
            ..names
        }
    }

    /// The one of its own that `file` has.
    fn extension(&self, file: &Path) -> Option<&'static str> {
        let found = file.extension()?;
        self.extensions
            .iter()
            .copied()
            .find(|&own| found == own || found.to_ascii_lowercase() == own)
    }

    /// Such as ".c .cpp".
    pub(crate) fn all_extensions() -> String {
        let extensions = LANGUAGES.iter().flat_map(|language| language.extensions);
        extensions.map(|extension| format!(".{extension}")).join(" ")
    }
}

/// Python refuses to run such a file, but `py_compile` does not decode comments.
fn undeclared_encoding(text: &[u8]) -> Option<String> {
    let declaration = Regex::new(r"^(.*\n)?\s*#.*coding[:=]").expect("the pattern is sound");
    let line = text.lines().position(|line| !line.is_utf8())? + 1;
    let message = format!("line {line} is not UTF-8, and the file declares no encoding");
    (!declaration.is_match(&text.to_str_lossy())).then_some(message)
}

/// A language, and what the words in braces stand for.
#[derive(Clone)]
pub(super) struct Recipe {
    pub(super) language: &'static Language,
    pub(super) standard: Standard,
    pub(super) interpreter: PathBuf,
    pub(super) memory: Memory,
    pub(super) names: Names,
}

impl Recipe {
    /// The words of a command, for a copy of the source in `folder`. Only the build starts there.
    pub(super) fn words(&self, command: &str, folder: &Path) -> Vec<OsString> {
        let command = self.fill_in(command).replace("{source}", &self.names.copy);
        let with_path = |word: &str| match word.strip_prefix("{folder}") {
            Some(rest) => folder.join(rest.trim_start_matches('/')).into(),
            None if word == "{interpreter}" => self.interpreter.clone().into(),
            None => word.into(),
        };
        command.split_ascii_whitespace().map(with_path).collect()
    }

    /// The same command, as the user would type it for their own `file`.
    pub(super) fn show(&self, command: &str, file: &Path) -> String {
        let interpreter = Path::new(self.interpreter.file_name().unwrap_or_default());
        self.fill_in(command)
            .replace("{folder}/{source}", "{source}")
            .replace("{folder}", ".")
            .replace("{interpreter}", &show_path(interpreter).to_string())
            .replace("{source}", &as_argument(file))
    }

    /// Fills in all but the paths, which may have blanks.
    pub(super) fn fill_in(&self, text: &str) -> String {
        // There the linker sets the stack, and another program's libraries may come first in PATH.
        let on_windows = format!(" -static -Wl,--stack,{}", STACK.0);
        text.replace(" {link}", if cfg!(windows) { &on_windows } else { "" })
            .replace("{standard}", self.standard.setting)
            .replace("{program}", &format!("solution{EXE_SUFFIX}"))
            .replace("{entry}", &self.names.entry)
            .replace("{memory}", &self.memory.max(LEAST_HEAP).in_megabytes().to_string())
            .replace("{stack}", &STACK.in_megabytes().to_string())
    }
}
