//! What is particular to each language. `.ci/run` installs their tools and runs these too.

use std::process::Command;

use crate::scripts::{LEAST, finish, install, start};
use crate::source::{TEST, desk_with, judge, saved_forms};
use crate::{Desk, Edits, edited};

/// One of the right solutions in `tests/solutions`.
pub(crate) fn solution(name: &str, edits: Edits<'_>) -> String {
    edited(&format!("tests/solutions/{name}"), edits)
}

pub(crate) fn java(body: &str) -> String {
    format!("class Main {{ public static void main(String[] args) {{ {body} }} }}")
}

#[test]
#[ignore = "needs gcc, g++, a JDK, python3 and node"]
fn every_language_takes_any_saved_form_and_keeps_its_line_numbers() {
    for (extension, right, broken) in [
        ("c", "#include <stdio.h>\nint main() { puts(\"X\"); } // å\n", "å b.c:3:"),
        ("CPP", "#include <cstdio>\nint main() { puts(\"X\"); } // å\n", "å b.CPP:3:"),
        ("Java", &format!("// å\n{}\n", java("System.out.println(\"X\");")), "å b.Java:3:"),
        ("py", "#!/usr/bin/env python3\nprint('X') # å\n", "\"å b.py\", line 3"),
        ("js", "#!/usr/bin/env node\nconsole.log('X'); // å\n", "å b.js:3"),
        ("mjs", "import fs from 'fs';\nfs.writeSync(1, 'X'); // å\n", "å b.mjs:3"),
    ] {
        let name = format!("å b.{extension}");
        for source in saved_forms(right) {
            let run = judge(&name, source, "--time-limit 60");
            assert_eq!(run.code, 0, "{run:?}");
        }
        let [_, source] = saved_forms(&format!("{right})\n"));
        let run = judge(&name, source, "");
        assert!(run.text.starts_with("Compile error") && run.says(broken), "{run:?}");
    }
}

#[test]
#[ignore = "needs python3 and node"]
fn the_build_finds_the_syntax_errors_that_the_usual_checks_miss() {
    for (name, source, cause) in [
        ("mine.py", &b"print('X')\n# \xe5\n"[..], "line 2 is not UTF-8"),
        ("mine.js", b"import fs from 'fs';\n)\n", "mine.js:2"),
    ] {
        let run = judge(name, source, "--time-limit 60");
        assert!(run.text.starts_with("Compile error") && run.says(cause), "{run:?}");
    }
    let declared = b"#!/bin/python\n# -*- coding: latin-1 -*-\nprint('X') # \xe5\n";
    assert_eq!(judge("mine.py", declared, "--time-limit 60").code, 0);
    let run = judge("mine.js", "JSON.parse(')');", "--time-limit 60");
    assert!(run.text.starts_with("Crash") && run.says("SyntaxError"), "{run:?}");
}

#[test]
#[ignore = "needs a JDK"]
fn java_may_call_its_file_class_and_package_anything() {
    for (name, heading) in [
        ("ann.java", "class Main"),
        ("Main.java", "public class POLITICS"),
        ("lab 2.java", "package se.kth.lab2; class Helper {} public class Lösning"),
    ] {
        let source = java("System.out.println('X');").replace("class Main", heading);
        let run = judge(name, source, "--time-limit 60");
        assert_eq!(run.code, 0, "{run:?}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_gets_its_stack() {
    let dive = "static int dive(int depth) { return depth == 0 ? 0 : 1 + dive(depth - 1); }";
    let source = java("dive(500_000); System.out.println('X');");
    let run = judge("Main.java", source.replacen('{', &format!("{{ {dive}"), 1), "--time-limit 60");
    assert_eq!(run.code, 0, "{run:?}");
}

#[test]
#[ignore = "needs a JDK"]
fn a_plain_java_solution_stays_under_the_judges_memory() {
    let desk = Desk::new();
    desk.write("ann.java", solution("politics.java", &[]));
    let run = desk.run("test politics --tests 0 --time-limit 60 ann.java", &[]);
    assert!(run.code == 0 && !run.says("Note"), "{run:?}");
}

#[test]
#[ignore = "needs a JDK and node"]
fn a_full_heap_is_too_much_memory() {
    let hoard = "var all = new java.util.ArrayList<long[]>(); for (;;) all.add(new long[9999]);";
    for (name, source) in [
        ("Main.java", java(hoard)),
        ("Main.java", java("long[] all = new long[500_000_000];")),
        ("mine.js", "for (const all = []; ; ) all.push(Array(9999).fill(1));".into()),
    ] {
        let run = judge(name, source, "--time-limit 60 --memory-limit 128");
        assert!(run.text.starts_with("Too much memory") && !run.says("give it -Xmx"), "{run:?}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_python_file_may_have_a_modules_name() {
    let run = judge("random.py", "import random\nprint(random.choice('X'))", "--time-limit 60");
    assert_eq!(run.code, 0, "{run:?}");
}

#[test]
#[ignore = "needs node"]
fn an_object_as_a_map_is_found_out() {
    let desk = Desk::new();
    desk.write("mine.js", solution("synonyms.js", &[("Object.create(null)", "{}")]));
    let run = desk.run("test synonyms --tests 0 --time-limit 60 --save found.in mine.js", &[]);
    assert!(run.code == 1 && desk.read("found.in").contains("constructor"), "{run:?}");
}

#[test]
#[ignore = "needs node"]
fn node_loses_no_output_when_it_exits_at_once() {
    let desk = Desk::new();
    desk.write("mine.in", crate::scripts::large());
    desk.write("mine.js", r"console.log('X\n'.repeat(100000)); process.exit();");
    let run = desk.run("test politics --input mine.in mine.js", &[]);
    assert_eq!(run.code, 0, "{run:?}");
}

#[test]
#[ignore = "needs a JDK"]
fn java_runs_as_at_the_judge() {
    let body = r#"
        if (System.getProperty("ONLINE_JUDGE") == null) System.exit(1);
        if (java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments()
            .toString().contains("Tiered")) System.exit(2);
        System.out.println('X');"#;
    let run = judge("Main.java", java(body), "--time-limit 60");
    assert!(run.code == 0 && !run.says("Note"), "{run:?}");
}

/// `.ci/run` runs it with JDK 25 too.
#[test]
#[ignore = "needs a JDK"]
fn a_compact_source_file_is_judged_or_said_to_need_java_25() {
    let has_25 = Command::new("javac").args(["--release", "25", "-version"]).output().unwrap();
    let source = "public record Pair(char name) {} class Main {}
        void main() { IO.println(new Pair('X').name()); }";
    let run = judge("mine.java", source, "--time-limit 60");
    assert!((run.code == 0) == has_25.status.success() && run.says("needs Java 25"), "{run:?}");
}

#[test]
#[ignore = "needs node"]
fn javascript_gets_its_stack() {
    let dive = |depth| {
        let source = format!("const f = (n) => n && 1 + f(n - 1); f({depth}); console.log('X');");
        judge("mine.js", source, "--time-limit 60")
    };
    assert_eq!(dive(100_000).code, 0);
    assert!(dive(100_000_000).says("Maximum call stack size exceeded"));
}

#[test]
#[ignore = "needs a JDK"]
fn java_in_an_old_encoding_gets_advice() {
    let source = [b"// \xc5\n", java("System.out.println('X');").as_bytes()].concat();
    let run = judge("Main.java", source, "--time-limit 60");
    assert!(run.says("Save it as UTF-8"), "{run:?}");
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn only_the_judge_of_politics_defines_online_judge() {
    let guarded = |code| {
        format!(
            "#include <cstdio>\nint main() {{\n#ifndef ONLINE_JUDGE\n{code}\n#endif\nputs(\"a\"); }}"
        )
    };
    let property = r#"if (System.getProperty("ONLINE_JUDGE") != null) System.out.println('a');"#;
    for (name, source, is_harmless) in [
        ("mine.cpp", guarded(r#"freopen("out.txt", "w", stdout);"#), false),
        ("mine.cpp", guarded("#include \"debug.h\""), false),
        ("mine.cpp", guarded(r#"fputs("local", stderr);"#), true),
        ("Main.java", java(property), false),
    ] {
        for (problem, input, note) in [
            ("synonyms", "1\na x\n1\na\n", "judge does not define it"),
            ("finalists", "1\n1\na\n1\n1\na\n0\n", "judge is not known to define it"),
        ] {
            let desk = desk_with(name, &source);
            desk.write("mine.in", input);
            let run = desk.run(&format!("test {problem} --input mine.in --time-limit 60"), &[name]);
            assert_eq!(run.code, i32::from(!is_harmless), "{run:?}");
            assert_eq!(run.says(note), !is_harmless, "{run:?}");
        }
        let run =
            judge(name, source.replace("\"a\"", "\"X\"").replace("'a'", "'X'"), "--time-limit 60");
        assert!(run.code == 0 && !run.says("Note"), "{run:?}");
    }
}

#[test]
#[ignore = "needs g++, a JDK, python3 and node"]
fn the_memory_limit_is_the_judges_for_the_language() {
    let cpp = "#include <iostream>\nint main() { std::string all(SIZE << 20, 'X'); std::cout << all[9]; }";
    for (name, source, enough, limit) in [
        ("mine.cpp", cpp.into(), "200", 256),
        ("mine.py", "all = b'x' * (SIZE << 20)\nprint('X')".into(), "400", 544),
        ("mine.js", "Buffer.alloc(SIZE << 20, 1); console.log('X');".into(), "400", 512),
        (
            "Main.java",
            java("byte[] all = new byte[SIZE << 20]; System.out.println('X');"),
            "400",
            528,
        ),
    ] {
        let hoard = |size, options| judge(name, source.replace("SIZE", size), options);
        let run = hoard(enough, "--time-limit 60");
        assert!(run.code == 0 && !run.says("Note"), "{run:?}");
        let run = hoard("600", "--time-limit 60");
        assert!(
            run.text.starts_with("Too much memory") && run.says(&format!("over {limit} MB")),
            "{run:?}"
        );
        let run = hoard("600", "--time-limit 60 --memory-limit 1000");
        assert!(run.code == 0 && run.says(&format!("judge's limit of {limit} MB")), "{run:?}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn garbage_does_not_take_java_over_the_memory_limit() {
    let churn = "byte[][] kept = new byte[2_000_000][];
        for (int nth = 0; nth < 4 * kept.length; nth++) kept[nth % kept.length] = new byte[100];
        System.out.println('X');";
    let run = judge("Main.java", java(churn), "--time-limit 60");
    assert!(run.code == 0 && !run.says("Note"), "{run:?}");
}

/// It keeps under 80% of the heap alive. Above that, Node gives up if collecting takes long by the clock.
/// The buffer, like one for the input, leaves no room for a heap as large as the limit.
#[test]
#[ignore = "needs node"]
fn nor_does_it_take_javascript_over() {
    let churn = "const kept = Array(300_000), outside = Buffer.alloc(40 << 20, 'X');
        for (let nth = 0; nth < 4 * kept.length; nth++) kept[nth % kept.length] = Array(120).fill(nth);
        console.log(outside.toString('ascii', 0, 1));";
    let run = judge("mine.js", churn, "--time-limit 60");
    assert!(run.code == 0 && !run.says("Note"), "{run:?}");
}

#[test]
#[ignore = "needs pypy3"]
fn a_file_gets_the_memory_of_pypy_if_that_runs_it() {
    let desk = desk_with("mine.py", "all = b'x' * (700 << 20)");
    install(&desk, "python3", r#"exec pypy3 "$@""#);
    let run = finish(start(&desk, "", TEST, &["--time-limit", "60", "mine.py"]));
    assert!(run.text.starts_with("Too much memory") && run.says("over 640 MB"), "{run:?}");
}

#[test]
fn a_files_language_does_not_come_from_the_name_of_a_program() {
    for (name, tool, real_name) in
        [("mine.py", "python3", "snake3.13t"), ("mine.js", "node", "knot-22")]
    {
        let desk = desk_with(name, "");
        install(&desk, tool, &format!("command -v {real_name}"));
        let endless = "case $1 in -E | --stack*) grep -q . && while :; do :; done; esac; :";
        install(&desk, real_name, endless);
        desk.write("mine.in", LEAST);
        let run = finish(start(&desk, "", TEST, &[name]));
        assert!(run.says("the judge's 47 s"), "{run:?}");
    }
}

#[test]
fn java_with_two_equally_likely_mains_gets_no_verdict() {
    let source = ["Slow", "Fast"].map(|name| java("").replace("Main", name)).concat();
    let run = judge("mine.java", source, "");
    assert!(run.code == 3 && run.says("Slow and Fast each have a main"), "{run:?}");
}

#[test]
#[ignore = "needs python3"]
fn an_endless_loop_in_python_hears_of_its_own_time_and_not_of_pypy() {
    let desk = Desk::new();
    desk.write("mine.in", LEAST);
    desk.write("mine.py", "while True: pass");
    let run = desk.run("test politics --input mine.in mine.py", &[]);
    assert!(!run.says("PyPy") && run.says("the judge's 47 s"), "{run:?}");
}

#[test]
#[ignore = "needs python3"]
fn python_that_is_slow_on_a_large_test_hears_of_pypy() {
    let desk = Desk::new();
    desk.write("mine.in", crate::scripts::large());
    desk.write("mine.py", "while True: pass");
    let run = desk.run("test politics --input mine.in --time-limit 0.2 mine.py", &[]);
    assert!(run.text.starts_with("Too slow") && run.says("-- pypy3"), "{run:?}");
}

#[test]
#[ignore = "needs a JDK and python3"]
fn plain_solutions_of_finalists_pass() {
    for name in ["finalists.java", "finalists.py"] {
        let desk = Desk::new();
        desk.write(name, solution(name, &[]));
        let run = desk.run("test finalists --tests 0 --time-limit 60", &[name]);
        assert!(run.code == 0 && !run.says("Note"), "{run:?}");
    }
}
