//! `--check`.

use std::collections::HashSet;

use end_to_end::Problem::{self, Finalists, Politics, Synonyms};
use insta::assert_snapshot;
use itertools::Itertools;
use judge_io::{BStr, CheckError, ErrorKind, Reader};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::binary::Transcript;
use crate::support::library::Stutter;
use crate::support::lines;
use crate::support::random::{for_all, input};

fn transcript(problem: Problem, input: &str, outputs: &[(&str, &str, i32)]) -> String {
    let mut transcript = Transcript::default();
    for &(title, output, code) in outputs {
        let run = transcript.run(
            title,
            problem,
            &["--check"],
            &[lines(input).as_bytes(), output.as_bytes()],
        );
        assert_eq!((run.code, &*run.stdout), (code, ""), "{title}");
    }
    transcript.0
}

#[test]
fn politics() {
    let long = "Y".repeat(1025);
    let outputs = [
        ("right", "Y\nX\nZ\n", 0),
        ("trailing blanks, CRLF and no final newline", "Y \t\x0b\x0c\nX\r\nZ", 0),
        ("blank lines at the end", "Y\nX\nZ\n\n \r\n ", 0),
        ("two on a line", "Y\nX  Z\n", 1),
        ("an indent", "Y\n\tX\nZ\n", 1),
        ("a blank line first", "\nY\nX\nZ\n", 1),
        ("a blank line between the cases", "Y\r\nX\r\n \r\nZ\r\n", 1),
        ("a lone CR", "Y\rX\rZ\r", 1),
        ("a wrong word after two CRs for each LF", "Y\r\r\nX\r\r\nQ\r\r\n", 1),
        ("a wrong word comes before a wrong line", " Y X\nW\n", 1),
        ("a byte order mark may be the shell's", "\u{feff}Y\nX\nZ", 0),
        ("but no indent after it", "\u{feff} Y\nX\nZ", 1),
        ("nor a second mark", "\u{feff}\u{feff}Y X Z", 1),
        ("a zero-width space between words", "Y X\u{200b}Z\n", 1),
        ("a no-break space among spaces", "Y X \u{a0} Z\n", 1),
        ("a next-line mark that cuts a wrong word short", "Y W\u{85}X Z\n", 1),
        ("Ctrl-Z at the end", "Y X Z\n\x1a", 1),
        ("NUL at the end", "Y X Z\0", 1),
        ("the wrong order", "X\nY\nZ\n", 1),
        ("letter case matters", "Y\nX\nz\n", 1),
        ("a missing word", "Y\nX\n", 1),
        ("an extra word", "Y\nX\nZ\nZ\n", 1),
        ("empty", "", 1),
        ("binary", "Y\n\0", 1),
        ("an endless word", &long, 1),
    ];
    assert_snapshot!(transcript(Politics, "1 2|A|X B|Y A|1 1|C|Z C|0 0", &outputs));
}

#[test]
fn synonyms() {
    let outputs = [
        ("the solver's choice", "b e\n", 0),
        ("another synonym", "c e\n", 0),
        ("spacing does not matter", "\n b \t\x0b\x0c\r\n\r\ne", 0),
        ("unchanged", "a e\n", 1),
        ("two hops", "d e\n", 1),
        ("a foreign word", "x e\n", 1),
        ("changed with no synonym", "b a\n", 1),
        ("a missing word", "b\n", 1),
        ("an extra word", "b e e\n", 1),
    ];
    assert_snapshot!(transcript(Synonyms, "7|a x|b x|a y|c y|c z|d z|e w|2|a e", &outputs));
}

#[test]
fn finalists() {
    let some = [
        ("right", "B\na\n", 0),
        ("one line", "B a\n", 1),
        ("the wrong order", "a\nB\n", 1),
        ("empty", "", 1),
    ];
    let none =
        [("rightly empty", "", 0), ("a blank line", "\n", 0), ("wrongly not empty", "a\n", 1)];
    assert_snapshot!(
        transcript(Finalists, "2|2|a|B|1|2|a|B|0", &some)
            + &transcript(Finalists, "0|0|0|0", &none)
    );
}

#[test]
fn finalists_in_other_scripts_stand_in_byte_order() {
    let input = "3\n3\né\n名\nz\n1\n3\né\n名\nz\n0\n";
    let is_right = |output: &str| Finalists.check(input.as_bytes(), output.as_bytes()).is_ok();
    assert_eq!(["z\né\n名\n", "é\n名\nz\n", "é\nz\n名\n"].map(is_right), [true, false, false]);
}

#[test]
fn an_acceptance_comes_first_and_then_the_warnings() {
    let utf16 = "\u{feff}X\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    let mut transcript = Transcript::default();
    let run = transcript.run("UTF-16", Politics, &["--check"], &[b"1 1\nA\nX a\n0 0\n", &utf16]);
    assert!(run.code == 0 && run.stderr.starts_with("ok "));
    assert_snapshot!(transcript.0);
}

#[test]
fn a_bad_input_is_no_verdict() {
    assert_snapshot!(
        transcript(Politics, "1 1|A|X A|1 1|B", &[("even after a wrong word", "Y\n", 3)])
            + &transcript(Synonyms, "x", &[("a word for a count", "", 3)])
            + &transcript(Finalists, "1 1", &[("with its warnings", "", 3)])
    );
}

#[test]
fn synonyms_accepts_exactly_what_the_rule_allows() {
    for_all(input(Synonyms), |input| {
        let essay = synonyms_core::parse(input.as_bytes()).unwrap();
        let pairs: HashSet<_> = essay.dictionary().pairs().collect();
        let are_synonyms = |one: &BStr, other: &BStr| {
            one != other
                && pairs.iter().any(|&(word, link)| word == one && pairs.contains(&(other, link)))
        };
        let vocabulary = essay.dictionary().pairs().flat_map(<[_; 2]>::from).unique().collect_vec();
        for ((index, original), &word) in essay.words().enumerate().cartesian_product(&vocabulary) {
            let mut output = synonyms_core::solve(&essay).words().collect_vec();
            output[index] = word;
            let stays = word == original && !vocabulary.iter().any(|it| are_synonyms(original, it));
            let verdict = Synonyms.check(input.as_bytes(), output.iter().join(" ").as_bytes());
            assert_eq!(verdict.is_ok(), stays || are_synonyms(original, word), "{output:?}");
        }
    });
}

/// Why Politics refuses an `output` where the answer is `names`.
fn rejection(names: &[&str], output: impl std::io::Read) -> Option<judge_io::Error> {
    let supporters = names.iter().flat_map(|name| [name, " A\n"]).join("");
    let input = format!("1 {}\nA\n{supporters}0 0\n", names.len());
    match politics_core::check(&mut Reader::new(input.as_bytes()), output) {
        Ok(()) => None,
        Err(CheckError::Wrong(error)) => Some(error),
        Err(other) => panic!("{other}"),
    }
}

/// Three names with four gaps around them, most of which are right.
fn spaced_out(names: [&'static str; 3]) -> impl Strategy<Value = String> {
    let blanks = || vec(select(&[' ', '\t', '\r', '\n']), 0..4).prop_map(String::from_iter);
    let first = prop_oneof![3 => Just(String::new()), 1 => blanks()];
    let middle = || {
        let any = blanks().prop_filter("words stay apart", |gap| !gap.is_empty());
        prop_oneof![2 => blanks().prop_map(|gap| gap.replace('\n', "") + "\n"), 1 => any]
    };
    let [one, two, three] = names;
    (first, middle(), middle(), blanks()).prop_map(move |(start, left, right, end)| {
        format!("{start}{one}{left}{two}{right}{three}{end}")
    })
}

#[test]
fn the_first_wrong_line_is_named_however_the_output_is_saved_or_arrives() {
    const NAMES: [&str; 3] = ["X", "Åsa", "Z"];
    for_all((spaced_out(NAMES), any::<u64>()), |(output, seed)| {
        let lines = output.split('\n').map(str::trim_end);
        let wrong = lines.zip(NAMES).position(|(line, name)| line != name);
        let expected = wrong.map(|index| (ErrorKind::WrongLayout, index as u64 + 1));
        let found = rejection(&NAMES, output.as_bytes());
        assert_eq!(found.as_ref().map(|error| (error.kind(), error.line())), expected);

        let message = found.map(|error| error.to_string());
        let marked = format!("\u{feff}{output}");
        let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
        for form in [output.as_bytes(), marked.as_bytes(), &utf16] {
            let found = rejection(&NAMES, Stutter::new(form, seed));
            assert_eq!(found.map(|error| error.to_string()), message);
        }
    });
}

#[test]
fn a_wrong_missing_or_extra_word_comes_before_any_layout() {
    for_all(spaced_out(["X", "Y", "Z"]), |output| {
        for names in [&["X", "Y", "W"][..], &["X", "Y", "Z", "W"], &["X", "Y"]] {
            let error = rejection(names, output.as_bytes()).unwrap();
            assert_eq!(error.kind(), ErrorKind::WrongAnswer);
        }
    });
}

#[test]
fn where_lines_are_judged_only_lf_ends_one() {
    for_all((spaced_out(["X", "Y", "Q"]), any::<u64>()), |(output, seed)| {
        let at = output.find('Q').unwrap();
        for (names, fault, before) in [
            (&["X", "Y", "Z"][..], "Q", &output[..at]),
            (&["X", "Y"], "Q", &output[..at]),
            (&["X", "Y", "Q", "Z"], "Q", &output),
            (&["X", "Y", "Q"], "\0", &output[..at]),
            (&["X", "Y", "Q"], "\u{a0}", &output[..at]),
        ] {
            let error = rejection(names, Stutter::new(output.replace('Q', fault).as_bytes(), seed));
            let place = error.map(|error| (error.line() as usize, error.column() as usize));
            let lengths = before.split('\n').map(str::len).collect_vec();
            assert_eq!(place, Some((lengths.len(), lengths.last().unwrap() + 1)), "{fault:?}");
        }
    });
}

#[test]
fn a_gap_may_be_longer_than_the_window() {
    let long = " ".repeat(200_000);
    for (gap, place) in [
        (format!("{long}\n"), None),
        (long.clone(), Some((1, 200_002))),
        (format!("\n{long}"), Some((2, 1))),
        (format!("\n{long}\n"), Some((2, 1))),
    ] {
        let error = rejection(&["X", "Y"], format!("X{gap}Y").as_bytes());
        assert_eq!(error.map(|error| (error.line(), error.column())), place);
    }
}
