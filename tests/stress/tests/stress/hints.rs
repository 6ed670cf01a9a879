//! A report names the true cause of a common mistake, and makes no guess against the evidence.

use crate::languages::java;
use crate::scripts::{SHRINKABLE, TINY, finish, in_some_search, install, large, start, stress};
use crate::source::{TEST, desk_with, fails};
use crate::{Desk, Run, SYNONYMS};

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
        assert!(in_some_search(|| is_fair(search())), "{end}");
    }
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
fn a_nul_in_the_output_gets_no_advice_on_saving() {
    let run = stress(&Desk::new(), TINY, "", r"printf 'X\0\n'");
    assert!(run.says("column 2: found a NUL byte") && !run.says("UTF"), "{run:?}");
}
