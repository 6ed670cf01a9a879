//! A report names the true cause of a common mistake, and makes no guess against the evidence.

use std::fs;
use std::os::unix::fs::symlink;

use itertools::Itertools;

use crate::languages::java;
use crate::scripts::{
    LEAST, SHRINKABLE, TINY, finish, install, large, paste, start, start_job, stress,
};
use crate::source::{TEST, desk_with, judge, saved_forms};
use crate::{Desk, POLITICS, Run, SYNONYMS, reference};

/// The report is printed, so that `--nocapture` shows it.
fn fails(name: &str, source: impl AsRef<[u8]>) -> Run {
    let run = judge(name, source, "--time-limit 60");
    println!("{}", run.text);
    assert!(run.code == 1 && run.text.lines().count() <= 40, "{run:?}");
    run
}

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

#[test]
#[ignore = "needs a JDK"]
fn a_writer_that_is_never_flushed_is_named() {
    let body = "var in = new java.util.Scanner(System.in);
        new java.io.PrintWriter(System.out).println('X'); in.close();";
    let run = fails("Main.java", java(body));
    assert!(run.says("flush") && !run.says("files"), "{run:?}");
}

#[test]
#[ignore = "needs python3"]
fn an_exception_in_a_thread_is_shown_with_its_line() {
    let source =
        "import threading\ndef main():\n    {}['key']\nthreading.Thread(target=main).start()";
    let run = fails("mine.py", source);
    assert!(run.says("\"mine.py\", line 3") && run.says("KeyError"), "{run:?}");
    assert!(run.says("exited with 0") && !run.says("files") && !run.says("reasons"), "{run:?}");
}

#[test]
#[ignore = "needs a JDK"]
fn the_commonest_exceptions_of_java_are_shown_whole() {
    let missing = "int place = new java.util.HashMap<String, Integer>().get(null);";
    for (body, cause) in [
        (
            "(new int[1])[1]++;",
            "ArrayIndexOutOfBoundsException: Index 1 out of bounds for length 1",
        ),
        (missing, r#"Integer.intValue()" because the return value of "java.util.HashMap.get("#),
    ] {
        let run = fails("Main.java", java(body));
        assert!(run.text.contains(cause), "{run:?}");
    }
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
        let (code, caret) =
            run.text.lines().tuple_windows().find(|(_, it)| it.contains('^')).unwrap();
        assert_eq!(caret.find('^'), code.find(fault), "{run:?}");
    }
}

#[test]
fn files_are_suspected_only_if_the_source_names_one() {
    let run = fails("mine.rs", r#"fn main() { std::fs::File::create("out.txt").unwrap(); }"#);
    assert!(run.says("Does it use files"), "{run:?}");
    assert!(!fails("mine.rs", "fn main() {}").says("Does it"));
}

#[test]
#[ignore = "needs gcc, a JDK, python3 and node"]
fn an_empty_file_is_called_that() {
    for name in ["mine.c", "mine.java", "mine.py", "mine.js", "mine.rs"] {
        let run = fails(name, "\u{feff}\r\n");
        assert!(run.says("the file is empty") && !run.says("Does it"), "{run:?}");
    }
}

#[test]
fn a_right_output_with_a_wrong_exit_code_is_called_that() {
    for (script, is_right) in [("sed -n '3s/ .*//p'; exit 7", true), ("echo Y; exit 7", false)] {
        let run = stress(&Desk::new(), SHRINKABLE, "", script);
        assert!(run.text.starts_with("Crash (exit status: 7)"), "{run:?}");
        assert_eq!(run.says("only the exit code is wrong"), is_right, "{run:?}");
    }
}

#[test]
fn but_not_if_only_shrinking_has_made_the_output_right() {
    let answers_one_case = "sed -n '3s/ .*//p'; exit 7";
    let input = "1 1\nA\nX A\n1 1\nA\nY A\n0 0\n";
    let run = stress(&Desk::new(), input, "--time-limit 60", answers_one_case);
    assert!(run.says("was shrunk") && !run.says("only the exit code"), "{run:?}");
}

const DID_NOT_END: &str = "printed the whole right answer, and did not end";

#[test]
fn a_right_output_that_has_no_end_is_called_that_and_needs_no_more_time() {
    let two_cases = "1 1\nA\nX A\n1 1\nA\nY A\n0 0\n";
    for (input, print, is_right) in [
        (SHRINKABLE, "sed -n '3s/ .*//p'", true),
        (two_cases, "sed -n '3s/ .*//p'", false),
        (TINY, "echo Y", false),
        (TINY, ":", false),
    ] {
        let run = stress(&Desk::new(), input, "", &format!("{print}; while :; do :; done"));
        assert!(run.text.starts_with("Too slow"), "{run:?}");
        assert_eq!([run.says(DID_NOT_END), !run.says("--time-limit")], [is_right; 2], "{run:?}");
    }
}

#[test]
fn but_not_if_the_right_output_is_empty() {
    let desk = desk_with("mine.in", "0\n0\n0\n0\n");
    let words = "test finalists --input mine.in --time-limit 0.2 -- sh -c";
    let run = desk.run(words, &["while :; do :; done"]);
    assert!(run.text.starts_with("Too slow") && !run.says(DID_NOT_END), "{run:?}");
}

#[test]
fn nor_if_it_has_ended_by_itself_after_the_limit() {
    let only_when_shrunk = "cmp -s - mine.in && while :; do :; done; exit 1";
    for end in ["exit 0", "exit 1", "kill -SEGV $$", only_when_shrunk] {
        let script = format!("sed -n '3s/ .*//p' /dev/stdin; {end}");
        let search = || stress(&Desk::new(), SHRINKABLE, "--time-limit 0.00001", &script);
        let is_fair = |run: Run| run.text.starts_with("Too slow") && !run.says(DID_NOT_END);
        // On a busy machine it may be stopped first.
        assert!((0..100).any(|_| is_fair(search())), "{end}");
    }
}

#[test]
fn a_wrong_answer_has_a_command_that_explains_the_saved_input() {
    let explain = |save: &str, script| {
        let desk = desk_with("mine.in", SHRINKABLE);
        install(&desk, "politics", r#"[ $# = 2 ] && [ "$1" = --explain ] && cat "$2""#);
        let run = desk.run(TEST, &[&format!("--save={save}"), "--", "sh", "-c", script]);
        let command = run.text.lines().find_map(|line| line.strip_prefix("Explain: "))?;
        Some(finish(start_job(&desk, command, &[])).text)
    };
    for save in ["found.in", "it's $mine.in", "-x.in", "-"] {
        assert_eq!(explain(save, "echo Y").unwrap(), LEAST, "{save}");
    }
    assert_eq!([explain("/dev/null", "echo Y"), explain("found.in", "exit 1")], [None, None]);
}

#[test]
#[ignore = "needs python3"]
fn the_commands_name_the_users_file() {
    let run = fails("my try.py", "print('Y')");
    assert!(run.says("py_compile 'my try.py' Run:") && run.says("utf8 'my try.py'"), "{run:?}");
    assert!(!run.says("solution.py"), "{run:?}");
}

#[test]
fn advice_for_a_language_goes_only_to_that_language() {
    let hog = r"hoard=$(head -c 100000000 /dev/zero | tr '\0' x)";
    for (options, script, advice, meant_for) in [
        ("--time-limit 60 --memory-limit 20", hog, "-Xmx", "java"),
        ("--time-limit 0.05", "while :; do :; done", "-- pypy3", "python3"),
    ] {
        for program in ["java", "python3", "pypy3", "mine"] {
            let desk = Desk::new();
            desk.write("mine.in", large());
            install(&desk, program, script);
            let run = finish(start(&desk, "", &format!("{TEST} {options} --"), &[program, "x.py"]));
            assert!(run.code == 1 && run.says(advice) == (program == meant_for), "{run:?}");
            let is_as_a_file = matches!(program, "python3" | "mine");
            assert_eq!(run.says("leave the command out"), is_as_a_file, "{run:?}");
        }
    }
}

#[test]
#[ignore = "needs gcc, g++, a JDK, python3 and node"]
fn only_a_file_that_needs_one_beside_it_is_pointed_to_the_command_form() {
    for (name, source, needed) in [
        ("mine.cpp", "#include \"beside.h\"\nint main() {}", Some("beside.h")),
        ("mine.rs", "mod beside;\nfn main() {}", Some("beside.rs")),
        ("mine.py", "import beside", Some("beside.py")),
        ("mine.js", "require('./beside');", Some("beside.js")),
        ("Main.java", &java("new Beside();"), Some("Beside.java")),
        ("Main.java", &java("Beside.solve();"), Some("Beside.java")),
        ("Main.java", &java("system.out.println();"), None),
        ("Main.java", &format!("import java.util.Hashmap; {}", java("")), None),
        ("mine.c", "#include <iostream>\nint main() {}", None),
        ("mine.py", "import colections", None),
    ] {
        let desk = desk_with(name, source);
        desk.write(needed.unwrap_or("Beside.java"), "");
        let run = desk.run(&format!("{TEST} --time-limit 60"), &[name]);
        assert!(run.code == 1 && run.says("-- COMMAND") == needed.is_some(), "{run:?}");
        assert!(needed.is_none_or(|name| run.says(&format!("To use {name} too"))), "{run:?}");
    }
}

#[test]
fn a_shrunk_input_is_not_said_to_have_the_purpose_of_its_test() {
    let desk = Desk::new();
    desk.build(SYNONYMS, &[]);
    let script = "[ $(wc -l < /dev/stdin) -lt 40 ] && ./solution";
    let run = desk.run("test synonyms --tests 0 --time-limit 60 -- sh -c", &[script]);
    assert!(run.says("shrunk") && run.says("The input has") && !run.says("made to"), "{run:?}");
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
    assert!(run.says("against symbol `choice' defined in") && run.fits(40), "{run:?}");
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

#[test]
fn a_nul_in_the_output_gets_no_advice_on_saving() {
    let run = stress(&Desk::new(), TINY, "", r"printf 'X\0\n'");
    assert!(run.says("column 2: found a NUL byte") && !run.says("UTF"), "{run:?}");
}

/// Judges the file `name`, and gives what its report's commands print.
fn pasted(desk: &Desk, name: &str) -> String {
    let run = finish(start(desk, "", TEST, &["--time-limit", "60", name]));
    paste(desk, &run).text
}

#[test]
fn the_printed_run_has_the_soft_and_the_hard_stack_limit_of_ours() {
    let source = r#"fn main() {
        let limits = std::fs::read_to_string("/proc/self/limits").unwrap();
        eprintln!("{}", limits.lines().find(|it| it.contains("stack")).unwrap().trim());
    }"#;
    let desk = desk_with("mine.rs", source);
    let run = desk.run(&format!("{TEST} --time-limit 60 mine.rs"), &[]);
    let pasted = paste(&desk, &run).text;
    assert!(pasted.starts_with("Max stack size") && run.text.contains(&pasted), "{pasted}{run:?}");
}

const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

#[test]
fn the_printed_run_reads_the_saved_input() {
    for save in ["found.in", "it's $mine.in", "-"] {
        let desk = desk_with("mine.rs", ECHO);
        let run = desk.run(&format!("{TEST} --time-limit 60 mine.rs"), &["--save", save]);
        assert_eq!(paste(&desk, &run).text, desk.read(save), "{run:?}");
    }
}

#[test]
fn that_of_a_near_miss_too() {
    let source =
        reference(POLITICS, &[("let mut words", r"assert!(!input.contains('\r')); let mut words")]);
    let desk = desk_with("mine.rs", source);
    let run = desk.run("test politics --tests 0 --time-limit 60 mine.rs", &[]);
    assert!(run.code == 0 && run.says("with CRLF line ends"), "{run:?}");
    assert!(paste(&desk, &run).says("assertion failed"), "{run:?}");
}

#[test]
fn but_nothing_after_a_pass_and_no_device() {
    let right = r#"fn main() { println!("X") }"#;
    for (source, save) in [(ECHO, "/dev/null"), (right, "found.in")] {
        let words = format!("{TEST} --time-limit 60 --save {save} mine.rs");
        let run = desk_with("mine.rs", source).run(&words, &[]);
        assert!(run.says("Run: ") && !run.says(" < "), "{run:?}");
    }
}

#[test]
fn nor_a_file_that_could_not_be_saved() {
    let desk = desk_with("mine.in", TINY);
    let save = desk.path().join("found.in");
    let take_the_path = format!(r#"std::fs::write(r"{}", "notes").unwrap()"#, save.display());
    desk.write("mine.rs", format!("fn main() {{ {take_the_path} }}"));
    let run = desk.run(&format!("{TEST} --time-limit 60 --save found.in mine.rs"), &[]);
    assert!(run.code == 3 && run.says("will not replace found.in"), "{run:?}");
    assert!(run.says("Run: ") && !run.says(" < "), "{run:?}");
}

#[test]
#[ignore = "needs gcc, a JDK, python3 and node"]
fn the_printed_commands_work_when_pasted_and_replace_no_source() {
    let print = java("System.out.println('X');");
    let public = print.replace("class Main", "public class Politics");
    let [utf16, marked] = saved_forms(&print);
    let tall = "#include <stdio.h>
        int main() { volatile char all[20 << 20]; all[0] = 'X'; printf(\"%c\\n\", all[0]); }";
    let deep = "const f = (n) => n && 1 + f(n - 1); f(300000); console.log('X');";
    for (name, source) in [
        ("ann.java", public.into_bytes()),
        ("Main.java", marked),
        ("Main.java", utf16),
        ("Main.java", format!("class Outer {{ static {print} }}").into()),
        ("a$b.py", "print('X')".into()),
        ("it's `my` try.rs", "fn main() { println!(\"X\") }".into()),
        ("MAIN.C", "#include <stdio.h>\nint new; int main() { puts(\"X\"); }".into()),
        ("tall.c", tall.into()),
        ("deep.js", deep.into()),
    ] {
        let desk = desk_with(name, source);
        desk.write("Politics.java", "another file");
        assert_eq!(pasted(&desk, name), "X\n", "{name}");
        assert_eq!(desk.read("Politics.java"), "another file");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn no_printed_command_writes_to_the_source() {
    let marked = format!("\u{feff}{}", java("System.out.println('X');"));
    let rust = "fn main() { println!(\"X\") }";
    for (file, name, source) in [
        ("judge-stress-build/Main.java", "judge-stress-build/Main.java", &*marked),
        ("judge-stress-build/Main.java", "link.java", &marked),
        ("solution", "link.rs", rust),
    ] {
        let desk = Desk::new();
        fs::create_dir(desk.path().join("judge-stress-build")).unwrap();
        desk.write("mine.in", TINY);
        desk.write(file, source);
        if name != file {
            symlink(file, desk.path().join(name)).unwrap();
        }
        assert_eq!([pasted(&desk, name), desk.read(file)], ["X\n", source], "{name}");
    }
}

#[test]
#[ignore = "needs clang"]
fn the_printed_build_has_the_flags_that_clang_got() {
    let source =
        "#include <cstdio>\nint main() { register long x = 88; char all[2] = {x}; puts(all); }";
    let desk = desk_with("mine.cpp", source);
    install(&desk, "g++", r#"exec clang++ -w "$@""#);
    assert_eq!(pasted(&desk, "mine.cpp"), "X\n");
}
