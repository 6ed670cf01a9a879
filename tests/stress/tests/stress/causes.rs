//! A report names the true cause of a common mistake, and makes no guess against the evidence.

use crate::languages::java;
use crate::scripts::{TINY, finish, install, large, start, stress};
use crate::source::{TEST, judge};
use crate::{Desk, Run};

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
        let run = stress(&Desk::new(), TINY, "", script);
        assert!(run.text.starts_with("Crash (exit status: 7)"), "{run:?}");
        assert_eq!(run.says("only the exit code is wrong"), is_right, "{run:?}");
    }
}

#[test]
fn a_shrunk_input_is_called_that() {
    let run = stress(&Desk::new(), "1 2\nA\nX A\nY A\n0 0\n", "", "exit 1");
    assert!(run.says("The input was shrunk"), "{run:?}");
    assert!(!stress(&Desk::new(), "1 1\nA\nA A\n0 0\n", "", "exit 1").says("shrunk"));
}

#[test]
#[ignore = "needs python3"]
fn the_commands_name_the_users_file() {
    let run = fails("my try.py", "print('Y')");
    assert!(run.says("py_compile \"my try.py\" Run:") && run.says("utf8 \"my try.py\""), "{run:?}");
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
            assert_eq!(run.says("leave the command out"), program != "pypy3", "{run:?}");
        }
    }
}

#[test]
#[ignore = "needs g++ and python3"]
fn a_file_that_needs_another_is_pointed_to_the_command_form() {
    for (name, source, needs_more) in [
        ("mine.cpp", "#include \"debug.h\"\nint main() {}", true),
        ("mine.rs", "use proconio::input;\nfn main() {}", true),
        ("mine.rs", "mod beside;\nfn main() {}", true),
        ("mine.py", "import beside", true),
        ("mine.cpp", "int main() { missing; }", false),
    ] {
        assert_eq!(fails(name, source).says("-- COMMAND"), needs_more, "{source}");
    }
}
