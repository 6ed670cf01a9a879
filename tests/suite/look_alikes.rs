//! Names that look like a listed one.

use end_to_end::Problem::{self, Finalists, Politics};
use itertools::Itertools;
use judge_io::WarningKind::{self, LetterCase, LookAlike};
use judge_io::quote;

use crate::support::{library, lines};

/// The kind and place of each warning, whose message must name both `names`.
fn warnings(problem: Problem, input: &str, names: [&str; 2]) -> Vec<(WarningKind, u64, u64)> {
    let warnings = library::solve(problem, lines(input).as_bytes()).warnings;
    for (warning, name) in warnings.iter().cartesian_product(names) {
        assert!(warning.message().contains(&quote(name).to_string()), "{warning}");
    }
    warnings.iter().map(|it| (it.kind(), it.line(), it.column())).collect()
}

#[test]
fn a_name_that_looks_listed_gets_one_warning() {
    for (listed, other, kind) in [
        ("ADA", "Ada", Some(LetterCase)),
        ("ADA", "\"ADA\"", Some(LookAlike)),
        ("ADA", "ADA;", Some(LookAlike)),
        ("ADA", "A-DA", Some(LookAlike)),
        ("ADA", "ADA\u{200e}", Some(LookAlike)),
        ("ADA", "A\u{ad}D\x7fA\u{fe0f}", Some(LookAlike)),
        ("José", "Jose\u{301}", Some(LookAlike)),
        ("ệ", "E\u{302}\u{200d}\u{323}", Some(LookAlike)),
        ("한", "\u{1112}\u{1161}\u{11ab}", Some(LookAlike)),
        ("Åsa", "ÅSA", Some(LetterCase)),
        ("Иван", "ИВАН", Some(LookAlike)),
        ("Strauß", "STRAUSS", Some(LookAlike)),
        ("STRAUẞ", "strauß", Some(LookAlike)),
        ("José", "Jose", None),
        ("José", "Josè", None),
        ("한", "하", None),
        ("ADA", "ADA1", None),
    ] {
        for names @ [listed, other] in [[listed, other], [other, listed]] {
            let input = format!("1 2|{listed}|{other} {other}|X {other}|0 0");
            let expected = kind.map(|kind| (kind, 3, other.chars().count() as u64 + 2));
            assert_eq!(warnings(Politics, &input, names), Vec::from_iter(expected), "{names:?}");

            let kind = kind.filter(|_| !names.concat().is_ascii());
            for (input, line) in [
                (format!("1|1|{listed}|1|2|{listed}|{other}|1|{other} 0"), 7),
                (format!("1|1|{listed}|1|1|{listed}|1|{other} 0"), 8),
            ] {
                let expected = Vec::from_iter(kind.map(|kind| (kind, line, 1)));
                assert_eq!(warnings(Finalists, &input, names), expected, "{names:?}");
                Finalists.validate(lines(&input).as_bytes()).unwrap();
            }
        }
    }
}

#[test]
fn the_warning_names_the_closest_of_the_listed() {
    assert_eq!(warnings(Politics, "3 1|a|A|B|X b|0 0", ["b", "B"]), [(LetterCase, 5, 3)]);
    assert_eq!(warnings(Politics, "2 1|ADA;|ADA|X ada|0 0", ["ada", "ADA"]), [(LetterCase, 4, 3)]);
    let input = "1|2|ann|ann\u{200e}|1|1|Ann|0";
    assert_eq!(warnings(Finalists, input, ["Ann", "ann\u{200e}"]), [(LookAlike, 7, 1)]);
}

#[test]
fn bytes_that_are_not_utf8_count_as_letters() {
    let warnings = |write_in: &[u8]| {
        let input = [b"1 1\n\xc5SA\nX ", write_in, b"\n0 0\n"].concat();
        library::solve(Politics, &input[..]).warnings.len()
    };
    assert_eq!([&b"\xc5sa."[..], b"\xc4SA", b"SA"].map(warnings), [1, 0, 0]);
}
