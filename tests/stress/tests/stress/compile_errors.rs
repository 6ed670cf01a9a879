//! A report shows those errors and warnings of a compiler that tell the cause.

use itertools::Itertools;

use crate::Run;
use crate::languages::java;
use crate::scripts::{finish, install, paste, start};
use crate::source::{TEST, desk_with, fails, judge};

#[test]
#[ignore = "needs g++"]
fn a_failure_has_the_compilers_telling_warnings() {
    let source =
        "#include <cstdio>\nint main() { int unused; puts(\"X\"); }\nint say() { puts(\"Y\"); }\n";
    assert!(!judge("mine.cpp", source, "--time-limit 60").says("warning"));
    let run = fails("mine.cpp", source.replace("int unused;", "int unused; int say(); say();"));
    assert!(run.says("mine.cpp:3:") && run.says("no return") && !run.says("unused"), "{run:?}");
    assert!(!run.says("out of range"), "{run:?}");
}

fn assert_caret_is_under(fault: &str, run: &Run) {
    let (code, caret) = run.text.lines().tuple_windows().find(|(_, it)| it.contains('^')).unwrap();
    assert_eq!(caret.find('^'), code.find(fault), "{run:?}");
}

#[test]
#[ignore = "needs python3 and node"]
fn a_caret_stays_under_its_place_in_a_long_line_of_code() {
    let filler = format!("a = '{}';", "b: c ".repeat(20));
    for (name, fault, verdict) in [
        ("mine.js", "Z", "Crash"),
        ("mine.js", ")", "Compile error"),
        ("mine.py", ")", "Compile error"),
    ] {
        let run = fails(name, format!("{filler} {fault}; {filler}\n"));
        assert!(run.text.starts_with(verdict), "{run:?}");
        assert_caret_is_under(fault, &run);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn so_it_does_if_the_line_starts_with_a_label() {
    let filler = "args = null; ".repeat(6);
    let run =
        fails("Main.java", java(&format!("\nouter: for (;;) {{ {filler} Z++; {filler} }}\n")));
    assert_caret_is_under("Z", &run);
}

#[test]
fn a_long_message_keeps_its_place() {
    let note = "/usr/include/x86_64-linux-gnu/bits/mathcalls.h:224:1: note: previous declaration \
                'double y1(double)'";
    let desk = desk_with("mine.cpp", "int y1;");
    let refuse = format!(r#"printf '%s\n' 'solution.cpp:1:5: error: y1' "{note}" >&2; exit 1"#);
    let build = r"printf '#!/bin/sh\n' > solution; chmod +x solution";
    install(&desk, "g++", &format!("if grep -q y1 solution.cpp; then {refuse}; fi; {build}"));
    let run = finish(start(&desk, "", TEST, &["mine.cpp"]));
    assert!(run.text.starts_with("Compile error") && run.text.contains(note), "{run:?}");
}

#[test]
#[ignore = "needs g++"]
fn the_first_error_is_shown_whole() {
    let source = "#include <bits/stdc++.h>\nstruct Row {};
        int main() { std::vector<Row> rows; std::sort(rows.begin(), rows.end()); }";
    let run = fails("mine.cpp", source);
    assert!(run.says("error: no match for") && run.says("(operand types are"), "{run:?}");
    assert!(run.says("mine.cpp:3:"), "{run:?}");
}

#[test]
#[ignore = "needs g++"]
fn a_linkers_error_is_wrapped_and_keeps_its_cause() {
    let source = "int choice[1 << 30], rest[1 << 30];
        int main(int n, char **) { choice[n] = rest[n + 1]; return choice[2] + rest[3]; }";
    let run = fails("mine.cpp", source);
    assert!(run.says("relocation truncated to fit: R_"), "{run:?}");
    assert!(run.says("against symbol `choice' defined in"), "{run:?}");
    let first_row = run.text.lines().find(|it| it.contains("relocation")).unwrap();
    assert!(first_row.len() <= 100, "{run:?}");
}

#[test]
#[ignore = "needs node"]
fn a_syntax_error_is_shown_for_the_kind_of_javascript_that_the_file_is() {
    for start in ["let mode = 010;", "import fs from 'fs';", "export let x;", "await 1;"] {
        let run = fails("mine.js", format!("{start}\n\n)\n"));
        assert!(run.says("mine.js:3") && !run.says("mine.js:1"), "{run:?}");
    }
}

#[test]
#[ignore = "needs g++"]
fn an_assignment_as_a_condition_is_warned_of_and_a_pragma_is_not() {
    let source = "#pragma comment(linker, \"/STACK:9\")\n#include <cstdio>
        int main(int n, char **) { if (n = 0) puts(\"X\"); }";
    let run = fails("mine.cpp", source);
    assert!(run.says("around assignment") && !run.says("pragma"), "{run:?}");
}

#[test]
#[ignore = "needs g++"]
fn the_warning_on_and_within_or_is_hidden_with_either_kind_of_quote() {
    let source =
        "int main(int n, char **) { if (n = 0) return 0; return n > 1 && n < 3 || n > 5; }";
    for locale in ["C", "C.UTF-8"] {
        let desk = desk_with("mine.cpp", source);
        install(&desk, "g++", &format!(r#"LC_ALL={locale} PATH=${{PATH#*:}} exec g++ "$@""#));
        let run = finish(start(&desk, "", TEST, &["--time-limit", "60", "mine.cpp"]));
        assert!(run.says("around assignment") && !run.says("within"), "{run:?}");
        assert!(paste(&desk, &run).says("within"));
    }
}
