//! The table of languages. Where the judges differ, a row takes what any of them takes.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use bstr::ByteSlice;
use itertools::Itertools;
use judge_stress::{Memory, Runtime};

use super::java;
use super::language::{Interpreter, Language, Standard};
use crate::pattern::Pattern;

pub(crate) const LANGUAGES: &[Language] = &[
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        tools: "G++ (on macOS the Xcode tools, on Windows MinGW-w64)",
        version: Some("g++ --version"),
        clang_flags: " -Wno-c++11-narrowing -Wno-register",
        has_clang_library: true,
        build: "g++ {clang} -O2 {standard} -Wall {judge} -idirafter . {link} -o {program} {source}",
        // It lets them see an access past a vector's size, but within its capacity.
        sanitizer_flag: Some("-D_GLIBCXX_SANITIZE_VECTOR"),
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
        ..C_FAMILY
    },
    Language {
        name: "C",
        extensions: &["c"],
        tools: "GCC (on macOS the Xcode tools, on Windows MinGW-w64)",
        version: Some("gcc --version"),
        clang_flags: " -Wno-error=return-type -Wno-error=implicit -Wno-error=int-conversion \
                      -Wno-error=incompatible-pointer-types",
        build: "gcc {clang} -O2 {standard} -Wall {judge} {link} -o {program} {source} -lm",
        // Without it, an `inline` function links only if it is optimised away.
        sanitizer_flag: Some("-fgnu89-inline"),
        standards: &[
            Standard { name: "GNU C17", setting: "-std=gnu17" },
            Standard { name: "GNU C11", setting: "-std=gnu11" },
            Standard { name: "GNU C23", setting: "-std=gnu2x" },
            Standard { name: "plain C99", setting: "-std=c99" },
            Standard { name: "the laxer C of GCC 13", setting: "-std=gnu17 -fpermissive" },
            Standard { name: "GNU C89", setting: "-std=gnu89" },
        ],
        empty_program: "#include <stdio.h>\nint main(void) { return 0; }",
        ..C_FAMILY
    },
    Language {
        name: "Java",
        extensions: &["java"],
        programs: &["java"],
        runtime: Runtime::Java,
        // With a full heap and the largest input, Java 17 and 25 take up to 53 MB more.
        margin: Memory::megabytes(64),
        tools: "a JDK",
        settings: "_JAVA_ JAVA_TOOL_ JAVA_OPTIONS JDK_ IBM_JAVA_ OPENJ9_",
        build: "javac -J-XX:-UsePerfData -encoding UTF-8 -nowarn -cp . -d . {source}",
        // A heap that starts small grows with need, and not with the machine's memory. The ratio lets
        // one array take nearly all of it. JVMs that start together race for their file of performance
        // data, and the loser prints a warning.
        run: "java -Xss{stack}m -Xms16m -Xmx{heap}m -XX:+UseSerialGC -XX:NewRatio=8 -XX:-UsePerfData \
              {judge} -Dfile.encoding=UTF-8 -Djava.io.tmpdir=. -cp {folder} {entry}",
        names: java::names,
        is_picky: true,
        empty_program: "class Main { public static void main(String[] args) {} }",
        missing_file: Pattern(r"symbol: +(?:class|variable) (\S+)"),
        full_heap: Pattern("java.lang.OutOfMemoryError"),
        dead_thread: Pattern("Exception in thread"),
        buffer: Pattern(r"(Writer|BufferedOutputStream)\s*\(\s*System\.out"),
        ..Language::USUAL
    },
    Language {
        name: "Python",
        extensions: &["py"],
        programs: &["python", "py"],
        runtime: Runtime::CPython,
        tools: "Python 3",
        interpreter: Some(Interpreter {
            command: python,
            locate: "-I -X utf8 -c print(__import__('sys').executable)",
        }),
        version: Some("{interpreter} --version"),
        build: "{interpreter} -I -m py_compile {source}",
        // Both flags ignore Python's variables, but `-I` also hides the user's own packages.
        run: "{interpreter} -E -X utf8 {folder}/{source}",
        missed_error: undeclared_encoding,
        missing_file: Pattern(r"No module named '(\w+)"),
        dead_thread: Pattern("Exception in thread"),
        ..Language::USUAL
    },
    // It only marks a command.
    Language { name: "PyPy", programs: &["pypy"], runtime: Runtime::PyPy, ..Language::USUAL },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        programs: &["node", "nodejs"],
        runtime: Runtime::Node,
        // With a full heap and the largest input, Node 20, 22 and 24 take up to 80 MB more.
        margin: Memory::megabytes(96),
        tools: "Node.js",
        interpreter: Some(Interpreter { command: || "node", locate: "-p process.execPath" }),
        settings: "NODE_",
        build: "{interpreter} --check {source}",
        // In units of 1,024 bytes, so Node stops short of the stack's real end even on macOS. Left to
        // itself, Node 24 takes about 100 MB more for young objects than earlier versions do.
        run: "{interpreter} --stack-size={stack}000 --max-old-space-size={heap} \
              --max-semi-space-size=16 {folder}/{source}",
        standards: &[
            Standard { name: "CommonJS", setting: "commonjs" },
            Standard { name: "an ES module", setting: "module" },
        ],
        // Left to guess the type, the check would pass any file with an `import`.
        companions: &[("package.json", r#"{"type": "{standard}"}"#)],
        other_standard: Pattern("outside a module|token 'export'|top level bodies of modules"),
        missing_file: Pattern("Cannot find module '(?:[^']*/)?([^']+)'"),
        full_heap: Pattern("JavaScript heap out of memory"),
        ..Language::USUAL
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: "Rust, with a linker",
        settings: "RUST_ RUSTC_ GCC_",
        build: "rustc -O --edition {standard} -Awarnings --crate-name solution -o {program} {source}",
        standards: &[
            Standard { name: "Rust 2021", setting: "2021" },
            Standard { name: "Rust 2024", setting: "2024" },
            Standard { name: "Rust 2018", setting: "2018" },
        ],
        empty_program: "fn main() {}",
        missing_file: Pattern(r"file not found for module `(\w+)`"),
        dead_thread: Pattern("panicked at"),
        ..Language::USUAL
    },
];

const C_FAMILY: Language = Language {
    settings: "GCC_ CPATH C_INCLUDE_ CPLUS_INCLUDE_ DEPENDENCIES_ CCC_ ASAN_ LSAN_ UBSAN_ LLVM_ DEBUGINFOD_",
    common_warning: Pattern(
        "-Wunused-(var|but|const|func|local|result)|-Wsign-|pragma|&&('|’) within",
    ),
    missing_file: Pattern("fatal error: '?([^:']+)(?:: No such file|' file not found)"),
    ..Language::USUAL
};

impl Language {
    /// It goes by the extension. Only `.C` has two: C++, and else C.
    pub(super) fn of_file(file: &Path) -> impl Iterator<Item = &'static Self> {
        LANGUAGES.iter().filter(|language| language.extension(file).is_some())
    }

    pub(crate) fn is_known(file: &Path) -> bool {
        Self::of_file(file).next().is_some()
    }

    /// A guess, from the first word that names a language's program: `python3.13t`, say.
    pub(crate) fn of_command(command: &[OsString]) -> Option<&'static Self> {
        let command = command.iter().map(|word| word.display()).join(" ");
        command.split(' ').find_map(|word| {
            let name = word.rsplit(['/', '\\']).next()?;
            let name =
                name.split(|sign: char| sign.is_ascii_digit() || "-.".contains(sign)).next()?;
            LANGUAGES.iter().find(|language| language.programs.contains(&name))
        })
    }

    /// Such as ".c .cpp".
    pub(crate) fn all_extensions() -> String {
        let extensions = LANGUAGES.iter().flat_map(|language| language.extensions);
        extensions.map(|extension| format!(".{extension}")).join(" ")
    }
}

/// On Windows, `python3` is often a stub that points to a store, and `py -3` ignores an environment.
fn python() -> &'static str {
    let is_in_environment = env::var_os("VIRTUAL_ENV").or(env::var_os("CONDA_PREFIX")).is_some();
    match (cfg!(windows), is_in_environment) {
        (false, _) => "python3",
        (true, true) => "python",
        (true, false) => "py -3",
    }
}

/// Python refuses to run such a file, but `py_compile` does not decode comments.
fn undeclared_encoding(text: &[u8]) -> Option<String> {
    const DECLARATION: Pattern = Pattern(r"^(.*\n)?\s*#.*coding[:=]");
    let line = text.lines().position(|line| !line.is_utf8())? + 1;
    let message = format!("line {line} is not UTF-8, and the file declares no encoding");
    (!DECLARATION.is_in(text)).then_some(message)
}
