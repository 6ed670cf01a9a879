//! Samples, the user's own files, and untidy forms.

use std::fs;

use crate::scripts::{TINY, stress};
use crate::{Desk, FINALISTS, POLITICS, SYNONYMS, all_passed};

const WORDS: &str = "let mut words = input.split_ascii_whitespace();";

#[test]
fn dying_on_the_blank_in_the_sample_is_a_failure() {
    let desk = Desk::new();
    let split = r"let mut words = input.split([' ', '\n']);";
    let run = desk.test_edited(
        POLITICS,
        "",
        &[
            (WORDS, split),
            ("word().parse().unwrap()", "word().parse().unwrap_or_else(|_| std::process::exit(1))"),
        ],
    );
    assert_eq!(run.code, 1);
    assert_eq!(
        desk.read("politics-failing-1.in"),
        fs::read_to_string("../samples/politics.in").unwrap()
    );
    insta::assert_snapshot!(run.text);
}

#[test]
fn a_reader_of_ascii_alone_passes_our_tests_but_not_a_users_in_another_script() {
    let desk = Desk::new();
    let ascii_only = [("let mut words", "assert!(input.is_ascii()); let mut words")];
    let run = desk.test_edited(FINALISTS, "--tests 50 --time-limit 60", &ascii_only);
    assert!(run.text.starts_with(&all_passed(FINALISTS, 50)) && !run.says("Note"), "{run:?}");

    desk.write("mine.in", "2\n2\né\nz\n1\n2\né\nz\n0\n");
    let own = "test finalists --input mine.in --time-limit 60 --save found.in --";
    let run = desk.run(own, &["./solution"]);
    assert!(run.text.starts_with("Crash") && desk.read("found.in").contains('é'), "{run:?}");
    assert_eq!(desk.run(own, &["printf", "z\né\n"]).code, 0);
}

#[test]
fn an_untidy_file_is_handed_over_as_it_is() {
    for (input, oddity) in [
        (
            "1 1\r\nA\r\nX A\r\n0 0\r\n",
            "line 1, column 4: expected a line end (LF), found a carriage return (CR)",
        ),
        ("1 1\nA \nX A\n0 0\n", "line 2, column 2: expected a line end (LF), found a space"),
        (
            "1 1\nA\nX A\n0 0",
            "line 4, column 4: expected a line end (LF), found the end of the input",
        ),
        (
            "\u{feff}1 1\nA\nX A\n0 0\n",
            "line 1, column 1: a line may not start with a byte order mark",
        ),
        ("1 1\nA\nX\u{a0}A\n0 0\n", "line 3, column 2: expected a space, found the blank U+00A0"),
        ("1 1\nA\nX A\n0 0\n\x1a", "line 5, column 1: a line may not start with Ctrl-Z"),
        (
            "1  1\n\nA\nX\tA\n0 0\n\n",
            "line 1, column 3: expected a word after one space, found a space",
        ),
    ] {
        assert_eq!(stress(&Desk::new(), input, "", "cmp - mine.in && echo X").code, 0);

        let desk = Desk::new();
        desk.write("tidy", TINY);
        let run = stress(&desk, input, "", "cmp -s - tidy && echo X");
        let remark =
            format!("passes the same test in tidy form. This one is first untidy at {oddity}.");
        assert!(run.code == 1 && run.says(&remark), "{run:?}");
        assert_eq!(desk.read("politics-failing-1.in"), input);
    }
}

#[test]
fn any_layout_is_taken_that_the_solver_reads_without_a_warning() {
    let tidy = "2\na x\nb x\n3\na b a\n";
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{tidy}").encode_utf16().flat_map(to_bytes).collect::<Vec<_>>()
    };
    for (input, oddity) in [
        (b"2\na x\nb x\n3\na b\na\n".into(), "expected a space, found a line end"),
        (b"+2\na x\nb x\n03\na b a\n".into(), "no sign or leading zero"),
        (format!("{tidy}\0\0").into(), "NUL"),
        (utf16(u16::to_le_bytes), "byte order mark"),
        (utf16(u16::to_be_bytes), "byte order mark"),
    ] {
        let desk = Desk::new();
        desk.write("tidy", tidy);
        desk.write("mine.in", input);
        let reads_only = |file| {
            let script = format!("cmp -s - {file} && echo b a b");
            desk.run("test synonyms --input mine.in -- sh -c", &[&script])
        };
        assert_eq!(reads_only("mine.in").code, 0);
        let run = reads_only("tidy");
        assert!(run.code == 1 && run.says("in tidy form") && run.says(oddity), "{run:?}");
    }
}

#[test]
fn a_file_that_the_solver_warns_of_or_cannot_read_is_refused() {
    for input in [
        &b"1 a x\n1\na\n"[..],
        b"1\na x\n1\na\nb\n",
        b"1\na\x1ax\n1\na\n",
        b"1\na x\n1\n\xe5\n",
        b"\xff\xfe",
        b"\xff\xfe1\0\n",
        b"\xfe\xff\xd8\x00",
        b"",
    ] {
        let desk = Desk::new();
        desk.write("mine.in", input);
        let run = desk.run("test synonyms --input mine.in -- echo a", &[]);
        assert!(run.code == 3 && run.says("cannot use mine.in"), "{input:?}: {run:?}");
    }
}

#[test]
fn an_untidy_file_is_shrunk_if_its_tidy_form_fails_too() {
    let desk = Desk::new();
    let run = stress(&desk, "1 2\r\nA\r\nX A\r\nY A\r\n0 0", "", "exit 1");
    assert!(run.code == 1 && !run.text.contains("tidy"), "{run:?}");
    assert_eq!(desk.read("politics-failing-1.in").lines().count(), 4);
}

#[test]
fn a_folder_gives_every_input_in_it() {
    let desk = Desk::new();
    let test = || desk.run("test politics --input . --save /dev/null -- echo X", &[]);
    assert!(test().code == 3 && test().text.contains("no .in file"));
    for name in ["a.in", "b.in", "d.in"] {
        desk.write(name, TINY);
    }
    desk.write("a.ans", "X\n");
    assert!(test().text.starts_with("Nothing found: 3 tests"));
    desk.write("c.in", TINY.replace('X', "Y"));
    assert!(test().text.starts_with("Wrong answer on test ./c.in (from --input), after 2 passed"));
}

#[test]
fn untidy_forms_and_the_lines_of_synonyms_only_get_notes() {
    let fussy = r#"std::panic::set_hook(Box::new(|_| eprintln!("not a number")));
        assert!(input.ends_with('\n')); let mut words = input.split([' ', '\n']);"#;
    let edits = [(WORDS, fussy), (r#"join(" ")"#, r#"join("\n")"#)];
    let desk = Desk::new();
    let run = desk.test_edited(SYNONYMS, "--tests 5 --time-limit 60", &edits);
    assert_eq!(run.code, 0, "{run:?}");
    let sample = fs::read_to_string("../samples/synonyms.in").unwrap();
    assert_eq!(desk.read("synonyms-failing-1.in"), sample.replace('\n', "\r\n"));
    let mask = |line: &str| match line.split_once(':') {
        Some((label, _)) if label.starts_with("Most") => format!("{label}: (measured)\n"),
        _ => format!("{line}\n"),
    };
    insta::assert_snapshot!(run.text.lines().map(mask).collect::<String>());
}
