//! The commands that a report prints do what they say, and harm no file.

use std::fs;
use std::os::unix::fs::symlink;

use crate::languages::java;
use crate::scripts::{LEAST, SHRINKABLE, TINY, finish, install, paste, start, start_job};
use crate::source::{TEST, desk_with, fails, saved_forms};
use crate::{Desk, POLITICS, reference};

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
