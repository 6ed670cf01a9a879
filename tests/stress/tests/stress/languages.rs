//! What is particular to each language. `.ci/run` installs their tools and runs these too.

use crate::source::{judge, saved_forms};
use crate::{Desk, Edits, edited};

/// One of the right solutions in `tests/solutions`.
pub(crate) fn solution(name: &str, edits: Edits<'_>) -> String {
    edited(&format!("tests/solutions/{name}"), edits)
}

fn java(body: &str) -> String {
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
fn a_syntax_error_that_shows_only_in_a_run_is_a_compile_error() {
    for (name, source) in
        [("mine.py", &b"# \xe5\nprint('X')\n"[..]), ("mine.js", b"import fs from 'fs';\n)\n")]
    {
        let run = judge(name, source, "--time-limit 60");
        assert!(run.text.starts_with("Compile error") && !run.says("saved"), "{run:?}");
    }
    let run = judge("mine.js", "JSON.parse(')');", "--time-limit 60");
    assert!(run.text.starts_with("Crash") && run.says("SyntaxError"), "{run:?}");
}

#[test]
#[ignore = "needs a JDK"]
fn java_may_call_its_file_class_and_package_anything() {
    for (name, heading) in [
        ("ann.java", "class Main"),
        ("Main.java", "public class Politics"),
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
    let run = desk.run("test politics --tests 0 --time-limit 60 --memory-limit 2048 ann.java", &[]);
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
