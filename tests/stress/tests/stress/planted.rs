//! The reports on mistakes that are planted in the reference solutions.

use itertools::Itertools;
use judge_stress::Problem;

use crate::{Desk, Edits, FINALISTS, POLITICS, SYNONYMS, all_passed};

const FIXED_TESTS: &str = "--time-limit 60 --tests 0";

fn find(problem: &Problem, most_lines: usize, edits: Edits<'_>) -> String {
    find_on(&Desk::new(), problem, most_lines, edits)
}

/// Requires a legal failing input of at most so many lines in `found.in`, and a fair report that fits a
/// screen.
pub(crate) fn find_on(
    desk: &Desk,
    problem: &Problem,
    most_lines: usize,
    edits: Edits<'_>,
) -> String {
    let run = desk.test_edited(problem, &format!("{FIXED_TESTS} --save found.in"), edits);
    assert_eq!(run.code, 1, "{}", run.text);
    let input = desk.read("found.in");
    problem.validate(input.as_bytes()).unwrap();
    assert!(
        input.lines().count() <= most_lines && !run.text.contains("unconfirmed"),
        "{}",
        run.text
    );
    let is_explained = problem.explanation.is_some() && run.says("The reasons");
    assert!(run.fits(if is_explained { 50 } else { 40 }), "{}", run.text);
    run.text
}

#[test]
fn write_ins_in_alphabetical_order() {
    insta::assert_snapshot!(find(
        POLITICS,
        5,
        &[(
            "(word(), place_of(word()))",
            "(word(), { let it = word(); (place_of(it).min(candidate_count), it) })"
        ),]
    ));
}

#[test]
fn state_kept_between_cases() {
    let places = "let mut places = HashMap::new();";
    find(POLITICS, 9, &[(places, ""), ("loop {", &format!("{places} loop {{"))]);
}

#[test]
fn names_cut_to_29_letters() {
    find(
        POLITICS,
        5,
        &[
            ("|candidate|", "|name: &str|"),
            ("entry(candidate)", "entry(name[..name.len().min(29)].to_owned())"),
        ],
    );
}

#[test]
fn a_synonyms_synonym() {
    let hop = ".flat_map(|it| &to_foreign[it]).flat_map(|it| &to_swedish[it]).copied();";
    find(SYNONYMS, 7, &[(".copied();", hop)]);
}

#[test]
fn only_the_first_translation_tried() {
    insta::assert_snapshot!(find(SYNONYMS, 6, &[(".flatten()", ".flatten().take(1)")]));
}

#[test]
fn other_synonyms_are_right() {
    let desk = Desk::new();
    let run = desk.test_edited(
        SYNONYMS,
        "--time-limit 60 --tests 1600",
        &[("ways_back.find", "ways_back.rfind")],
    );
    assert!(run.code == 0 && run.text.starts_with(&all_passed(SYNONYMS, 1_600)), "{run:?}");
}

#[test]
fn the_first_email_counts() {
    let emails = "(word(), count(word())))";
    insta::assert_snapshot!(find(
        FINALISTS,
        25,
        &[(emails, &format!("{emails}.collect::<Vec<_>>().into_iter().rev()"))]
    ));
}

#[test]
fn an_explanation_that_does_not_fit_gives_way_to_the_short_reasons() {
    let ids = ('a'..='s').join("\n");
    let input = format!("1\n19\n{ids}\n1\n1\na\n0\n");
    let desk = Desk::new();
    desk.write("mine.in", &input);
    let trip = "if registered.len() == 19 { for step in 0..3 { eprintln!(\"step {step}\"); } return b\"s\".to_vec(); } let mut contests";
    let options = "--time-limit 60 --input mine.in --save found.in";
    let run = desk.test_edited(FINALISTS, options, &[("let mut contests", trip)]);
    assert!(desk.read("found.in").lines().count() >= 23 && run.fits(50), "{run:?}");
    insta::assert_snapshot!(run.text);
}

#[test]
fn a_given_up_right_passes_on() {
    let pass_on = "for id in ranklist.iter().filter(|id| rights.get(*id).map_or(true, |it: &Vec<usize>| it.is_empty() || last_emails.get(*id) == Some(&contest))).take(seats).collect::<Vec<_>>()";
    find(FINALISTS, 25, &[("for id in ranklist.iter().take(seats)", pass_on)]);
}

#[test]
fn a_crash_when_nobody_registered() {
    let report = find(
        FINALISTS,
        4,
        &[("let mut contests", "assert!(!registered.is_empty()); let mut contests")],
    );
    assert!(report.starts_with("Crash") && report.contains("stderr"), "{report}");
}

#[test]
fn everyone_advances_if_there_are_seats_for_all() {
    let shortcut = "if registered.len() <= seats { advances_from.extend(registered.iter().map(|&id| (id, 0))); } advances_from.keys()";
    find(FINALISTS, 5, &[("advances_from.keys()", shortcut)]);
}

#[test]
fn ids_sorted_as_numbers() {
    let by_length = "let mut ids: Vec<_> = advances_from.keys().collect(); ids.sort_by_key(|it| it.len()); ids.into_iter()";
    find(FINALISTS, 10, &[("advances_from.keys()", by_length)]);
}

/// It takes the last sound email, where this project takes the last of all.
const OTHER_READING: Edits<'_> = &[
    ("last_emails: HashMap<_, _>", "emails: Vec<_>"),
    (
        "last_emails.get(id).filter(|wish| rights.contains(wish))",
        "emails.iter().rfind(|it| it.0 == id && rights.contains(&it.1)).map(|it| &it.1)",
    ),
];

#[test]
fn another_reading_is_not_blamed_as_a_mistake() {
    let desk = Desk::new();
    desk.write(
        "mine.in",
        "1 3 ann bob cat 3 2 ann bob 1 ann 1 cat 2 ann_1 ann_2 "
            .replace(' ', "\n")
            .replace('_', " "),
    );
    insta::assert_snapshot!(
        desk.test_edited(FINALISTS, "--time-limit 60 --input mine.in", OTHER_READING).text
    );
}

#[test]
fn the_fixed_tests_reach_another_reading() {
    let run = Desk::new().test_edited(FINALISTS, FIXED_TESTS, OTHER_READING);
    let below_verdict = run.text.split_once(" passed.\n").unwrap().1;
    assert!(run.code == 1 && below_verdict.starts_with("Your solution may be right"), "{run:?}");
    assert!(run.says("Every test that rests on no such reading passed"), "{run:?}");
}

#[test]
fn a_crash_on_an_unconfirmed_test_names_the_reading() {
    let array_of_20 =
        [("advances_from.keys()", "assert!(advances_from.len() <= 20); advances_from.keys()")];
    let run = Desk::new().test_edited(FINALISTS, FIXED_TESTS, &array_of_20);
    assert!(run.text.starts_with("Crash") && run.says("unconfirmed reading"), "{run:?}");
    assert!(run.says("more than 20"), "{run:?}");
}

#[test]
fn shrinking_keeps_a_special_word() {
    for (problem, word, most_lines) in
        [(POLITICS, "NULL", 4), (SYNONYMS, "constructor", 5), (FINALISTS, "__proto__", 7)]
    {
        let next = "words.next()";
        let trip = format!("{next}.filter(|it| AsRef::<[u8]>::as_ref(it) != b{word:?})");
        let report = find(problem, most_lines, &[(next, &trip)]);
        assert!(report.contains("on test special-") && report.contains(word), "{report}");
    }
}

#[test]
fn a_blank_line_between_cases() {
    let end_of_case = "output += \"\\n\";\n        }";
    insta::assert_snapshot!(find(
        POLITICS,
        7,
        &[(end_of_case, &format!("{end_of_case} output += \"\\n\";"))]
    ));
}

#[test]
fn all_names_on_one_line() {
    let report = find(POLITICS, 5, &[("output += \"\\n\"", "output += \" \"")]);
    assert!(report.contains("wrong lines"), "{report}");
    let report = find(FINALISTS, 10, &[("chain(b\"\\n\")", "chain(b\" \")")]);
    assert!(report.contains("wrong lines"), "{report}");
}

#[test]
fn a_real_mistake_is_found_before_another_reading() {
    let late_mistake =
        ("let mut rights", "if contests.len() > 10 { return Vec::new(); } let mut rights");
    find(FINALISTS, 30, &[OTHER_READING, &[late_mistake]].concat());
}
