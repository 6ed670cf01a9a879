//! A file is refused only if it builds under no common standard.

use crate::scripts::{SHRINKABLE, finish, install, large, start};
use crate::source::{TEST, desk_with, judge};
use crate::{Desk, Run};

fn cpp(body: &str) -> String {
    format!("#include <iostream>\nint main() {{ {body} std::cout << 'X'; }}")
}

/// Requires a pass, with a note on the standard that it `builds_as`, or else with no note.
fn assert_passes(name: &str, source: &str, builds_as: Option<&str>) {
    let run = judge(name, source, "--time-limit 60");
    let note =
        builds_as.map_or("Note".into(), |standard| format!("Note: it builds as {standard},"));
    assert!(run.code == 0 && run.says(&note) == builds_as.is_some(), "{source}: {run:?}");
}

#[test]
fn rust_may_have_either_edition() {
    assert_passes("mine.rs", r#"fn gen() { println!("X") } fn main() { gen() }"#, None);
    let chain = r#"fn main() { if let Some(x) = Some('X') && true { println!("{x}") } }"#;
    assert_passes("mine.rs", chain, Some("Rust 2024"));
}

#[test]
#[ignore = "needs g++"]
fn cpp_may_be_old_or_new() {
    assert_passes("mine.cpp", &cpp("char *name = new char[9]; std::cin >> name;"), Some("C++17"));
    assert_passes("mine.cpp", &cpp("auto order = 1 <=> 2;"), None);
    assert_passes("mine.cpp", &cpp("int constexpr = 0;"), Some("C++98"));
}

#[test]
#[ignore = "needs g++"]
fn the_note_tells_only_what_the_builds_have_shown() {
    // It would build as C++98 too.
    let source = "#include <iostream>\n#include <vector>\nusing namespace std;
        int data[9];
        int main() { data[0] = 1; cout << 'X'; }";
    let run = judge("mine.cpp", source, "--time-limit 60");
    assert!(run.says("Note: it builds as C++14, but not as C++23 or C++20 or C++17."), "{run:?}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_may_have_its_own_getline_or_a_capital_extension() {
    let c = |start| format!("#include <stdio.h>\n{start} int main() {{ puts(\"X\"); }}");
    assert_passes("mine.c", &c("int getline(void) { return 0; }"), Some("plain C99"));
    assert_passes("upper.C", &cpp(""), None);
    assert_passes("MAIN.C", &c("int new;"), Some("GNU C17"));
    assert!(judge("lower.c", cpp(""), "").text.starts_with("Compile error"));
}

#[test]
#[ignore = "needs node"]
fn javascript_may_be_a_module() {
    assert_passes("mine.js", "require('fs').writeSync(1, 'X');", None);
    assert_passes("mine.js", "import fs from 'fs'; fs.writeSync(1, 'X');", Some("an ES module"));
}

#[test]
#[ignore = "needs g++"]
fn a_narrowed_constant_is_an_error_and_comes_before_the_warnings() {
    let warnings = (0..20).map(|nth| format!("int f{nth}() {{}}\n")).collect::<Vec<_>>().concat();
    let run = judge("mine.cpp", warnings + "int best[2] = {1e9, 0}; int main() {}", "");
    assert!(run.code == 1 && run.text.starts_with("Compile error"), "{run:?}");
    let place = |words| run.text.find(words).unwrap_or_else(|| panic!("{run:?}"));
    assert!(place("error: narrowing") < place("warning:"), "{run:?}");
}

#[test]
#[ignore = "needs clang"]
fn clang_takes_what_gcc_only_warns_of_and_no_more() {
    let with_clang = |name, tool, script, source: &str| -> Run {
        let desk = desk_with(name, source);
        install(&desk, tool, script);
        finish(start(&desk, "", TEST, &[name]))
    };
    let body = "register long wide = 1; int pair[2] = {wide, 0}; auto [one, other] = pair;";
    let old_c = "#include <stdio.h>\nint f() { return; } main() { puts(\"X\"); }";
    for run in [
        with_clang("mine.cpp", "g++", r#"exec clang++ "$@""#, &cpp(body)),
        with_clang("mine.c", "gcc", r#"exec clang "$@""#, old_c),
    ] {
        assert!(run.code == 0 && !run.says("Note"), "{run:?}");
    }
    let bare_return = format!("int f() {{ return; }}\n{}", cpp(""));
    let run = with_clang("mine.cpp", "g++", r#"exec clang++ "$@""#, &bare_return);
    assert!(run.text.starts_with("Compile error") && run.says("mine.cpp:1:"), "{run:?}");
}

/// Judges the file `name` with this `compiler` as `gcc` and `g++`.
fn judge_with(compiler: &str, desk: &Desk, name: &str, options: &str) -> Run {
    for tool in ["gcc", "g++"] {
        install(desk, tool, &format!(r#"PATH=${{PATH#*:}} exec {compiler} "$@""#));
    }
    finish(start(desk, "", &format!("{TEST} --time-limit 60 {options}"), &[name]))
}

fn built_by(compiler: &str, source: &str) -> Run {
    judge_with(compiler, &desk_with("mine.cpp", source), "mine.cpp", "")
}

#[test]
#[ignore = "needs g++ and clang"]
fn a_refusal_by_clang_says_that_gcc_may_take_the_file() {
    let source = cpp("int n; std::cin >> n; int a[n + 1] = {0};");
    assert_eq!(built_by("g++", &source).code, 0);
    let run = built_by("clang++", &source);
    assert!(run.code == 1 && run.says("`g++` is clang here, and the judge's GCC may"), "{run:?}");
    assert!(!built_by("g++", &cpp("missing();")).says("clang"));
}

#[test]
#[ignore = "needs g++ and clang"]
fn with_clang_the_judges_memory_gives_no_verdict_only_for_cpp_on_a_large_test() {
    let hog = "#include <stdlib.h>
        int main() { for (;;) *(volatile char *) malloc(999) = 1; }";
    let hogs = |name, compiler, input: &str, options| {
        let desk = desk_with(name, hog);
        desk.write("mine.in", input);
        judge_with(compiler, &desk, name, options)
    };
    let run = hogs("mine.cpp", "clang++", &large(), "");
    assert!(run.code == 3 && run.says("is clang here") && run.says("--memory-limit"), "{run:?}");
    let on_tiny = hogs("mine.cpp", "clang++", SHRINKABLE, "");
    assert!(on_tiny.says("was shrunk"), "{on_tiny:?}");
    for run in [
        on_tiny,
        hogs("mine.cpp", "clang++", &large(), "--memory-limit 256"),
        hogs("mine.cpp", "g++", &large(), ""),
        hogs("mine.c", "clang", &large(), ""),
    ] {
        assert!(run.code == 1 && run.text.starts_with("Too much memory"), "{run:?}");
    }
}

#[test]
#[ignore = "needs clang"]
fn with_clang_a_higher_memory_limit_lets_the_search_go_on() {
    let hog = cpp(r#"std::string all(300 << 20, ' '); std::cerr << all[std::cin.get()];
        for (int line = 1; line < 100000; line++) std::cout << "X\n";"#);
    let desk = desk_with("mine.cpp", hog);
    desk.write("mine.in", large());
    assert_eq!(judge_with("clang++", &desk, "mine.cpp", "").code, 3);
    assert_eq!(judge_with("clang++", &desk, "mine.cpp", "--memory-limit 500").code, 0);
}
