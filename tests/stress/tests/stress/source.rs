//! A source file in place of a command, as far as Rust alone can show it.

use std::fs;

use insta::assert_snapshot;

use crate::scripts::{TINY, eventually, finish, install, start};
use crate::{Desk, POLITICS, Run, reference};

pub(crate) const TEST: &str = "test politics --input mine.in";

pub(crate) fn desk_with(name: &str, source: impl AsRef<[u8]>) -> Desk {
    let desk = Desk::new();
    desk.write("mine.in", TINY);
    desk.write(name, source);
    desk
}

/// Judges `source` on a tiny input, and requires that it leaves nothing.
pub(crate) fn judge(name: &str, source: impl AsRef<[u8]>, options: &str) -> Run {
    let desk = desk_with(name, source);
    let files = desk.files();
    let run = desk.run(&format!("{TEST} --save /dev/null {options}"), &[name]);
    assert_eq!(desk.files(), files);
    run
}

/// The report is printed, so that `--nocapture` shows it.
pub(crate) fn fails(name: &str, source: impl AsRef<[u8]>) -> Run {
    let run = judge(name, source, "--time-limit 60");
    println!("{}", run.text);
    assert!(run.code == 1 && run.text.lines().count() <= 40, "{run:?}");
    run
}

/// The ways in which editors save a text.
pub(crate) fn saved_forms(text: &str) -> [Vec<u8>; 2] {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), marked.into()]
}

#[test]
fn any_name_and_any_saved_form_will_do() {
    let [utf16, marked] = saved_forms(&reference(POLITICS, &[]));
    for (name, source) in [("Åsa's try 2.final.RS", utf16), ("1.rs", marked)] {
        let run = judge(name, source, "");
        assert!(run.code == 0 && run.says(" rustc -O") && run.says("; ./solution)"), "{run:?}");
        assert_eq!(run.says("Save it as UTF-8"), name != "1.rs", "{run:?}");
    }
}

#[test]
fn each_run_starts_in_an_empty_folder() {
    let main = "fn main() -> io::Result<()> {";
    let scratch = r#"assert!(std::fs::read_dir(".")?.count() == 0); std::fs::write("in", "")?;"#;
    let desk = desk_with("mine.rs", reference(POLITICS, &[(main, &format!("{main} {scratch}"))]));
    let run = desk.run("test politics --tests 40 --jobs 4 --time-limit 60 mine.rs", &[]);
    assert!(run.code == 0 && !run.says("Note"), "{run:?}");
    assert_eq!(desk.files(), ["mine.in", "mine.rs"]);
}

#[test]
fn a_compile_error_has_the_users_name_and_line_and_saves_nothing() {
    let desk = desk_with("my try.rs", "fn main() {\n\n    missing();\n}\n");
    let run = desk.run(TEST, &["my try.rs"]);
    assert!(run.code == 1 && run.text.starts_with("Compile error in my try.rs."), "{run:?}");
    assert!(run.says("my try.rs:3:5"), "{run:?}");
    assert_eq!(desk.files(), ["mine.in", "my try.rs"]);
}

#[test]
fn a_crash_has_the_users_name_and_line() {
    let run = judge("ann.rs", "fn main() {\n\n    panic!();\n}\n", "");
    assert!(run.text.starts_with("Crash") && run.says("ann.rs:3:5"), "{run:?}");
}

#[test]
fn what_is_no_source_file_is_no_verdict() {
    let desk = desk_with("mine.kt", "fun main() {}");
    desk.write("mine", "\x7fELF\0");
    desk.write("program.c", "\x7fELF\0");
    fs::create_dir(desk.path().join("folder.py")).unwrap();
    let runs = ["mien.py", "mine.kt", "mine", "program.c", "folder.py"].map(|name| {
        let run = desk.run(TEST, &[name]);
        assert_eq!(run.code, 3, "{run:?}");
        run.text
    });
    assert_snapshot!(runs.join("\n"));
}

#[test]
fn a_missing_or_broken_tool_is_no_verdict() {
    let mut texts = Vec::new();
    for (name, tool, script) in [
        ("mine.cpp", "gcc", ""),
        ("mine.c", "gcc", "echo 'cannot find ld' >&2; exit 1"),
        ("mine.java", "javac", ""),
        (
            "mine.js",
            "node",
            "case $1 in -p) echo $0 ;; --stack*) echo 'bad option' >&2; exit 9; esac",
        ),
        ("mine.py", "python3", "echo 'pyenv: no such version' >&2; exit 1"),
    ] {
        let desk = desk_with(name, "");
        install(&desk, tool, script);
        let run = finish(start(&desk, "PATH=$PWD/bin", TEST, &[name]));
        assert!(run.code == 3 && desk.files().len() == 3, "{run:?}");
        texts.push(run.text);
    }
    assert_snapshot!(texts.join("\n"));
}

#[test]
fn an_older_compiler_gets_an_older_standard() {
    let desk = desk_with("mine.cpp", "int main() {}");
    let only_17 =
        r"[ $2 = -std=gnu++17 ] && printf '#!/bin/sh\necho X' > solution && chmod +x solution";
    install(&desk, "g++", only_17);
    let run = finish(start(&desk, "", TEST, &["mine.cpp"]));
    assert!(run.code == 0 && run.says("-std=gnu++17") && !run.says("Note"), "{run:?}");
}

#[test]
fn a_signal_stops_a_build_and_leaves_nothing() {
    let desk = desk_with("mine.rs", "");
    install(&desk, "rustc", "mktemp; echo $$ > ../compiler; kill -INT $TOOL; exec sleep 600");
    let run = finish(start(&desk, "", TEST, &["mine.rs"]));
    assert_eq!((run.code, &*run.text), (3, "error: interrupted\n"));
    assert_eq!(desk.files(), ["bin", "compiler", "mine.in", "mine.rs"]);
    eventually(|| !fs::exists(format!("/proc/{}", desk.read("compiler").trim())).unwrap());
}

#[test]
#[ignore = "takes a minute"]
fn an_endless_build_is_a_compile_error() {
    let endless = "#[allow(long_running_const_eval)] const _: () = loop {}; fn main() {}";
    let run = judge("mine.rs", endless, "");
    assert!(run.code == 1 && run.says("the build took over 60 s"), "{run:?}");
}

#[test]
fn a_failing_command_that_names_a_source_file_points_to_this_form() {
    let desk = desk_with("Main.java", "");
    for command in ["false Main.java", "true -O2 Main.java", "env ./Main.java"] {
        let run = desk.run(&format!("{TEST} -- {command}"), &[]);
        let advice = run.text.lines().find(|line| line.contains("judge-stress test politics"));
        assert!(run.code == 1 && advice.unwrap().ends_with("Main.java"), "{run:?}");
    }
    assert!(!desk.run(&format!("{TEST} -- false"), &[]).says("leave the command out"));
}
