//! `--check`.

use std::collections::HashSet;

use end_to_end::Problem::{self, Finalists, Politics, Synonyms};
use insta::assert_snapshot;
use itertools::Itertools;
use judge_io::BStr;

use crate::support::binary::Transcript;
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
        ("spacing does not matter", " Y \t\x0b\x0cX\r\n\r\nZ", 0),
        ("a byte order mark may be the shell's", "\u{feff}Y X Z", 0),
        ("but not a second one", "\u{feff}\u{feff}Y X Z", 1),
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
    let some = [("right", "B\na\n", 0), ("the wrong order", "a\nB\n", 1), ("empty", "", 1)];
    let none = [("rightly empty", "", 0), ("wrongly not empty", "a\n", 1)];
    assert_snapshot!(
        transcript(Finalists, "2|2|a|B|1|2|a|B|0", &some)
            + &transcript(Finalists, "0|0|0|0", &none)
    );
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
