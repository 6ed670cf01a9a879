//! Each warning and error, as the binaries show it.

use end_to_end::Problem::{self, Finalists, Politics, Synonyms};
use insta::assert_snapshot;
use itertools::iproduct;

use crate::support::binary::{Transcript, run};
use crate::support::{library, lines};

/// Runs each input, and again with other line ends, which must not move a message.
fn transcript(code: i32, cases: &[(Problem, &str, &str)]) -> String {
    let mut transcript = Transcript::default();
    for &(problem, title, input) in cases {
        let input = lines(input);
        let with_lf = transcript.run(title, problem, &[], &[input.as_bytes()]);
        assert!(with_lf.code == code && !with_lf.stderr.is_empty(), "{title}: {with_lf:?}");
        for line_end in ["\r\n", "\r"] {
            assert_eq!(run(problem, &[], &[input.replace('\n', line_end).as_bytes()]), with_lf);
        }
    }
    transcript.0
}

#[test]
fn warnings() {
    let many = format!("0|12|{}", "a ".repeat(12));
    let cases = [
        (Politics, "a long line", "1 2|BOB|MARY ANN BOB|EVE|0 0"),
        (Politics, "only the first odd line is named", "1|1 A X|A 0|0"),
        (Synonyms, "a short line", "2|a||x|b x|1|a"),
        (Synonyms, "the text on the count's line", "1|a x|1 a"),
        (Finalists, "a long line", "1|2|a b|1|1|a|0"),
        (Finalists, "a short line", "1|1|a|1|1|a|1|a|0"),
        (Politics, "a write-in in another case", "1 2|BOB|EVE BOB|IAN Bob|0 0"),
        (Finalists, "an ID in another composition", "1|1|José|1|1|Jose\u{301}|0"),
        (Finalists, "an ID registered twice", "1|2|a|a|0|0"),
        (Finalists, "an ID ranked twice", "1|0|2|1|a|3|a|b|a|0"),
        (Synonyms, "columns count characters", "1|åäö x|3|åäö\u{a0}åäö nej"),
        (Synonyms, "ten warnings, then a count", &many),
    ];
    assert_snapshot!(transcript(0, &cases));
}

#[test]
fn an_input_that_contradicts_its_counts() {
    let overlong = format!("1|1|a|1|1|a|0|{}", "x".repeat(2000));
    let cases = [
        (Synonyms, "a text that is too long", "2|bil car|vagn car|2|bil vagn bil"),
        (Politics, "no closing line", "1 1|A|X A"),
        (Politics, "cut off inside the last name", "2 2|ADA|BOB|EVE BOB|IAN AD"),
        (Politics, "the closing line as a supporter", "1 1|A|X A|1 2|ADA|EVE ADA|0 0|"),
        (Politics, "no closing line after a choice of 0", "1 2|A|0 0|X 0"),
        (Politics, "two files joined", "1 1|A|X A|0 0|1 1|B|Y B|0 0"),
        (Synonyms, "two files joined", "1|a x|1|a|1|b y|1|b"),
        (Finalists, "two files joined", "1|1|a|1|1|a|0|1|1|b|1|1|b|0"),
        (Finalists, "an email that is not counted", "1|3|a|b|c|2|2|a|b|2|a|c|0|a 1"),
        (Finalists, "contests counted from 1", "1|3|a|b|c|2|2|a|b|2|a|c|1|a 2"),
        (Finalists, "a blank in a name", "1|1|a 0|0|0"),
        (Finalists, "words behind Ctrl-Z", "1|1|a|1|1|a|0|\x1ajunk"),
        (Finalists, "an overlong word after the end", &overlong),
    ];
    assert_snapshot!(transcript(1, &cases));
    for (problem, title, input) in cases {
        let input = lines(input);
        assert!(library::solve(problem, input.as_bytes()).error.is_some(), "{title}");
        assert_eq!(run(problem, &["--check"], &[input.as_bytes(), b""]).code, 3, "{title}");
    }
}

#[test]
fn parse_gives_no_case_that_has_the_closing_line_as_a_supporter() {
    let error = politics_core::parse(&b"1 2\nA\nX A\n0 0\n\n"[..]).next().unwrap().unwrap_err();
    assert!(error.message().contains("on line 4 was read as a supporter"));
}

#[test]
fn errors() {
    let long = format!("1|{} x", "ö".repeat(513));
    let cases = [
        (Politics, "empty input", ""),
        (Synonyms, "empty input", " |"),
        (Finalists, "empty input", "\u{feff}"),
        (Politics, "whole cases come before an early end", "1 1|A|X A|1 3|B|Y B"),
        (Politics, "half a closing line", "1 1|A|X A|0"),
        (Synonyms, "an early end", "1|a x|3|a a"),
        (Finalists, "an early end", "1|1|a|2|1|a"),
        (Politics, "a name with a blank", "1 3|BOB|EVE BOB|MARY ANN BOB|IAN BOB|0 0"),
        (Politics, "a negative count", "1 -1"),
        (Synonyms, "too few pairs are announced", "1|a x|b x|1|a"),
        (Synonyms, "a sign alone", "+"),
        (Finalists, "an email for contest -1", "1|1|a|1|1|a|1|a -1"),
        (Finalists, "an email for contest abc", "1|1|a|1|1|a|1|a abc"),
        (Politics, "a count over the limit", "1 100000001"),
        (Finalists, "a count over any integer", "999999999999999999999999999999"),
        (Synonyms, "a count at the limit", "100000000"),
        (Synonyms, "a word over the limit", &long),
        (Politics, "a NUL", "1 1|A|X\0 A|0 0"),
        (Synonyms, "a NUL inside the last word", "2|a x|b x|1|a\0b"),
        (Synonyms, "NULs cut the last word off", "2|bil car|vagn car|1|bi\0\0\0"),
        (Politics, "NULs cut a case off", "1 1|A|X A|2 2|ADA|BOB|X BOB|Y AD\0\0"),
        (Finalists, "NULs cut the last count off", "1|1|a|1|1|a|1|a 0\0"),
        (Finalists, "UTF-16 with no mark", "1\0|\0"),
        (Synonyms, "Ctrl-Z before the end", "1|a\x1a x|1|a"),
        (Finalists, "control characters are escaped", "\x1b[2J\x07\x7f\u{9b}\u{202e}"),
    ];
    assert_snapshot!(transcript(1, &cases));
}

#[test]
fn bytes_that_are_not_text() {
    let mut transcript = Transcript::default();
    for (title, input) in [
        ("half a UTF-16 unit", &b"\xff\xfe1\0\n\0a"[..]),
        ("half a surrogate pair", b"\xfe\xff\x001\0\n\xd8\x00\0a\0\n"),
        ("half a unit after the end", b"\xff\xfe0\0\n\x000\0\n\0a"),
        ("UTF-32", b"\xff\xfe\0\x001\0\0\0"),
        ("Latin-1 where a count belongs", b"\xe5\x9b\n"),
    ] {
        assert_eq!(transcript.run(title, Synonyms, &[], &[input]).code, 1);
    }
    assert_snapshot!(transcript.0);
}

#[test]
fn positions_hold_megabytes_into_a_file() {
    for (problem, line_end) in iproduct!(Problem::ALL, ["\n", "\r\n", "\r"]) {
        let row = "ABCDEFGHIJKLMNOPQRSTUVWXY Z|".repeat(80_000);
        let (input, place) = match problem {
            Politics => (format!("1 80001|Z|{row}XY z|0 0"), "in:80003:4: warning: \"z\" differs"),
            Synonyms => {
                let text = "abcdefghijklmnopqrstuvwxå ".repeat(80_000);
                let input = format!("1|abcdefghijklmnopqrstuvwxå x|80001|{text}z");
                (input, "in:4:2080001: warning: \"z\" is not")
            }
            Finalists => (
                format!("0|0|1|0|80001|{}X Y", row.replace(" Z", " 0")),
                "in:80006:3: error: expected",
            ),
        };
        let run = run(problem, &[], &[lines(&input).replace('\n', line_end).as_bytes()]);
        assert!(run.stderr.starts_with(place), "{line_end:?}: {}", run.stderr);
    }
}
