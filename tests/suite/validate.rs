//! `--validate`: each bound on both sides, and each rule of the layout.

use end_to_end::Problem::{self, Finalists, Politics, Synonyms};
use insta::assert_snapshot;
use itertools::Itertools;
use judge_io::ErrorKind;

use crate::support::binary::Transcript;
use crate::support::lines;

/// `count` different names in letters from `first` on, each followed by `after`.
fn names(count: usize, first: u8, after: &str) -> String {
    let letter = |digit: u8| char::from(first + digit - b'0');
    (0..count).map(|nth| nth.to_string().bytes().map(letter).join("") + after).join("")
}

#[test]
fn each_bound_holds_on_both_sides() {
    type Bound = (Problem, usize, usize, fn(usize) -> String);
    let bounds: [Bound; 17] = [
        (Politics, 1, 1_000, |n| format!("{n} 1|{}X A|0 0", names(n, b'A', "|"))),
        (Politics, 1, 100_000, |n| format!("1 {n}|A|{}0 0", "X A|".repeat(n))),
        (Politics, 1, 30, |n| format!("1 1|{}|X A|0 0", "Z".repeat(n))),
        (Politics, 1, 30, |n| format!("1 1|A|{} A|0 0", "Z".repeat(n))),
        (Politics, 1, 30, |n| format!("1 1|A|X {}|0 0", "Z".repeat(n))),
        (Synonyms, 1, 5_000, |n| format!("{n}|{}1|a", names(n, b'a', " z|"))),
        (Synonyms, 1, 1_000, |n| format!("1|a z|{n}|{}", vec!["a"; n].join(" "))),
        (Synonyms, 1, 20, |n| format!("1|{0} z|1|{0}", "a".repeat(n))),
        (Synonyms, 1, 20, |n| format!("1|a {}|1|a", "z".repeat(n))),
        (Finalists, 0, 20, |n| format!("{n}|0|0|0")),
        (Finalists, 0, 1_000, |n| format!("1|{n}|{}0|0", names(n, b'0', "|"))),
        (Finalists, 0, 1_000, |n| format!("1|0|{n}|{}0", "1|a|".repeat(n))),
        (Finalists, 1, 100, |n| format!("1|0|1|{n}|{}0", names(n, b'a', "|"))),
        (Finalists, 0, 1_000, |n| format!("1|0|1|1|a|{n}{}", "|a 0".repeat(n))),
        (Finalists, 0, 1, |n| format!("1|0|2|1|a|1|a|1|a {n}")),
        (Finalists, 1, 10, |n| format!("1|1|{}|0|0", "名".repeat(n))),
        (Finalists, 1, 10, |n| format!("1|0|1|1|{0}|1|{0} 0", "#".repeat(n))),
    ];
    let mut transcript = Transcript::default();
    for (problem, least, most, input) in bounds {
        for value in [least, most] {
            problem.validate(lines(&input(value)).as_bytes()).unwrap();
        }
        for value in least.checked_sub(1).into_iter().chain([most + 1]) {
            let input = lines(&input(value));
            let error = problem.validate(input.as_bytes()).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Illegal);
            let title = format!("{value} is outside {least} to {most}");
            assert_eq!(
                transcript.run(&title, problem, &["--validate"], &[input.as_bytes()]).code,
                1
            );
        }
    }
    assert_snapshot!(transcript.0);
}

#[test]
fn an_id_that_is_not_utf8_is_measured_in_bytes() {
    let input = |len| [b"1\n1\n", &b"\xe5\x90".repeat(6)[..len], b"\n0\n0\n"].concat();
    Finalists.validate(&input(10)[..]).unwrap();
    assert_eq!(Finalists.validate(&input(11)[..]).unwrap_err().line(), 3);
}

#[test]
fn alphabets_and_uniqueness() {
    let mut transcript = Transcript::default();
    for (problem, title, input) in [
        (Politics, "just below A", "1 1|@|X A|0 0"),
        (Politics, "just above Z", "1 1|A|X [|0 0"),
        (Politics, "lower case", "1 1|A|x A|0 0"),
        (Politics, "a candidate twice", "2 1|A|A|X A|0 0"),
        (Politics, "no closing line", "1 1|A|X A"),
        (Synonyms, "just below a", "1|` x|1|a"),
        (Synonyms, "just above z", "1|a {|1|a"),
        (Synonyms, "a Swedish letter", "1|a x|1|å"),
        (Synonyms, "a pair twice", "3|a x|a y|a x|1|a"),
        (Synonyms, "a word paired with itself", "1|a a|1|a"),
        (Synonyms, "the first of two breaches in a line", "2|a x|x Y|1|a"),
        (Synonyms, "a foreign word in the text", "1|a x|1|x"),
        (Synonyms, "the text on two lines", "1|a x|2|a|a"),
        (Finalists, "registered twice", "1|2|a|a|0|0"),
        (Finalists, "ranked twice, though not registered", "1|0|1|2|x|x|0"),
    ] {
        assert_eq!(
            transcript.run(title, problem, &["--validate"], &[lines(input).as_bytes()]).code,
            1
        );
    }
    assert_snapshot!(transcript.0);
}

#[test]
fn the_layout_is_exact() {
    let mut transcript = Transcript::default();
    for (problem, legal) in
        [(Politics, "1 1|A|X A|0 0"), (Synonyms, "1|a x|1|a"), (Finalists, "1|0|1|1|a|1|a 0")]
    {
        let legal = lines(legal);
        assert_eq!(transcript.run("legal", problem, &["--validate"], &[legal.as_bytes()]).code, 0);
        for (title, input) in [
            ("CRLF", legal.replace('\n', "\r\n")),
            ("a byte order mark", format!("\u{feff}{legal}")),
            ("a leading blank", format!(" {legal}")),
            ("a leading blank line", format!("\n{legal}")),
            ("a trailing blank", legal.replace('\n', " \n")),
            ("a blank line", legal.replace('\n', "\n\n")),
            ("two spaces", legal.replace(' ', "  ")),
            ("a tab", legal.replace(' ', "\t")),
            ("a no-break space", legal.replace(' ', "\u{a0}")),
            ("a leading zero", format!("0{legal}")),
            ("a plus sign", format!("+{legal}")),
            ("no final line end", legal.trim_end().into()),
            ("a final blank line", format!("{legal}\n")),
            ("a final word", format!("{legal}x\n")),
            ("Ctrl-Z", format!("{legal}\x1a")),
        ] {
            let error = problem.validate(input.as_bytes()).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Illegal, "{problem:?}: {title}");
            if problem == Synonyms {
                assert_eq!(
                    transcript.run(title, problem, &["--validate"], &[input.as_bytes()]).code,
                    1
                );
            }
        }
    }
    assert_snapshot!(transcript.0);
}
