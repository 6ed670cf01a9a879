//! The typed inputs and answers, as a library user meets them.

use std::error::Error as _;
use std::fmt::Debug;
use std::io::{self, Read};

use end_to_end::Problem;
use finalists_core::{Route, Season, VoidReason};
use itertools::{Itertools, assert_equal};
use judge_io::{BStr, ErrorKind, NameList, Reader, WarningKind, Word};
use politics_core::Canvass;
use synonyms_core::{Dictionary, Essay};

use crate::support::{library, lines};

#[test]
fn accessors_give_back_what_was_put_in() {
    let mut canvass = Canvass::new(["A", "B", "A"]);
    canvass.add_supporter("X", "C");
    assert_equal(canvass.candidates(), ["A", "B", "A"]);
    assert_equal(canvass.supporters(), [(BStr::new("X"), BStr::new("C"))]);

    let essay = Essay::new(Dictionary::from_iter([("a", "x"), ("a", "x")]), ["b", "a"]);
    assert_equal(essay.dictionary().pairs(), [(BStr::new("a"), BStr::new("x")); 2]);
    assert_equal(essay.words(), ["b", "a"]);
    assert!(essay.dictionary().contains("a") && !essay.into_dictionary().contains("x"));

    let mut season = Season::new(3, ["a", "a"]);
    season.add_contest(["z", "a", "a"]);
    season.add_email("y", usize::MAX);
    assert_equal(season.registered(), ["a", "a"]);
    assert_equal(season.contests().flatten(), ["z", "a", "a"]);
    assert_equal(season.emails(), [(BStr::new("y"), usize::MAX)]);
}

#[test]
fn synonyms_follow_a_dictionary_as_it_grows() {
    let mut dictionary = Dictionary::from_iter([("a", "x"), ("b", "x")]);
    let before = dictionary.clone();
    assert_equal(dictionary.synonyms("a"), ["b"]);
    assert_eq!(dictionary, before);
    dictionary.insert("c", "x");
    assert_equal(dictionary.synonyms("a"), ["b", "c"]);
    assert_ne!(dictionary, before);
    assert_eq!(dictionary.synonym("c").unwrap(), "a");
    dictionary.extend([("d", "y"), ("e", "z"), ("e", "y")]);
    assert_eq!(dictionary.synonym("d").unwrap(), "e");
}

#[test]
fn names_convert_to_text_and_words_hash_by_their_bytes() {
    use politics_core::ByteSlice;
    assert_eq!(Canvass::new(["Ada"]).candidates().next().unwrap().to_str(), Ok("Ada"));
    let list = NameList::from_iter(["a", "b", "a"]);
    assert_equal(list.names().chain([Word::new("b")]).unique(), ["a", "b"].map(Word::new));
}

#[test]
fn rosters_are_equal_when_their_canvasses_are() {
    let [one, twin, other] = ["A", "A", "B"].map(|name| Canvass::new([name]));
    let roster = politics_core::solve(&one);
    assert!(roster == politics_core::solve(&twin) && roster != politics_core::solve(&other));
}

#[test]
fn names_given_by_hand_may_be_empty_long_or_hold_any_byte() {
    let long = "L".repeat(70_000);
    let mut canvass = Canvass::new(["", "A\0", "A"]);
    canvass.extend([("a b", "A"), (&long, "A\0"), ("", &long), ("\n", "")]);
    let (roster, mut out) = (politics_core::solve(&canvass), Vec::new());
    roster.write_to(&mut out).unwrap();
    assert_eq!(out, format!("\n\n{long}\na b\n\n").as_bytes());
    roster.explain_to(io::sink()).unwrap();
}

#[test]
fn a_lineup_gives_routes_given_up_rights_void_emails_and_empty_seats() {
    let mut season = Season::new(1, ["a", "b", "c"]);
    for ranklist in [&["x", "a", "b"][..], &["a"], &["c"], &["c"]] {
        season.add_contest(ranklist);
    }
    season.add_email("a", 0);
    season.add_email("a", 1);
    let lineup = finalists_core::solve(&season);
    assert_equal(lineup.ids(), ["a", "b", "c"]);
    assert_equal(
        lineup.finalists().map(|it| (it.contest(), it.rank(), it.route())),
        [(1, 1, Route::ChosenByEmail), (0, 2, Route::BackFill), (2, 1, Route::Direct)],
    );
    assert_equal(
        lineup.given_up_rights().map(|it| (it.id(), it.contest(), it.rank(), it.kept_contest())),
        [(BStr::new("a"), 0, 1, 1), (BStr::new("c"), 3, 1, 2)],
    );
    assert_equal(
        lineup.void_emails().map(|it| (it.index(), it.reason())),
        [(0, VoidReason::Superseded)],
    );
    assert_equal(lineup.empty_seats(), [0, 0, 0, 1]);
}

#[test]
fn a_reused_canvass_is_empty_after_an_error_and_at_the_end() {
    let mut canvass = Canvass::new(["OLD"]);
    let mut reader = Reader::new("1 2\nA\nX A\nY".as_bytes());
    politics_core::read_into(&mut reader, &mut canvass).unwrap_err();
    assert_eq!(canvass, Canvass::default());

    let mut reader = Reader::new("1 0\nA\n0 0\n".as_bytes());
    let found = [(); 3].map(|()| politics_core::read_into(&mut reader, &mut canvass).unwrap());
    assert_eq!((found, canvass), ([true, false, false], Canvass::default()));
    assert_eq!(reader.warnings(), []);
}

#[test]
fn the_cases_stop_after_the_first_error() {
    let cases = politics_core::parse("1 0\nA\nX 1 0\nB\n0 0\n".as_bytes());
    assert_equal(cases.map(|case| case.is_ok()), [true, false]);
}

#[test]
fn errors_and_warnings_have_their_kinds() {
    let read = |problem, input: &str| {
        let input = lines(input);
        let mut reader = Reader::new(input.as_bytes());
        let error = library::answer(problem, &mut reader, &mut Vec::new()).err();
        (
            reader.warnings().iter().map(judge_io::Warning::kind).collect_vec(),
            error.map(|it| it.kind()),
        )
    };
    for (input, kind) in [
        ("", ErrorKind::Empty),
        ("1", ErrorKind::EarlyEnd),
        ("x", ErrorKind::BadValue),
        ("\0", ErrorKind::NotText),
        (&"1".repeat(1025), ErrorKind::WordTooLong),
        ("100000001", ErrorKind::CountTooLarge),
    ] {
        for problem in Problem::ALL {
            assert_eq!(read(problem, input), (vec![], Some(kind)));
        }
    }
    let kinds = vec![WarningKind::Repeated, WarningKind::LetterCase];
    assert_eq!(read(Problem::Politics, "2 1|A|A|X a"), (kinds, Some(ErrorKind::EarlyEnd)));
    let kinds = vec![WarningKind::LineShape, WarningKind::Unknown];
    assert_eq!(read(Problem::Synonyms, "0 1|a b"), (kinds, Some(ErrorKind::LeftOver)));
    assert_eq!(read(Problem::Finalists, "0|0|0|1|a 0"), (vec![], Some(ErrorKind::BadValue)));
}

#[test]
fn a_failed_read_keeps_its_cause_and_its_place() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let error = synonyms_core::parse(b"1\na b".chain(Broken)).unwrap_err();
    assert_eq!((error.kind(), error.line(), error.column()), (ErrorKind::Io, 2, 4));
    let cause = error.source().unwrap().downcast_ref::<io::Error>().unwrap();
    assert_eq!(cause.kind(), io::ErrorKind::TimedOut);

    let verdict = synonyms_core::check(&mut Reader::new(&b"0 1 a"[..]), Broken);
    assert!(matches!(verdict, Err(judge_io::CheckError::Output(_))));
    let cause = verdict.as_ref().unwrap_err().source().unwrap();
    assert_eq!(cause.downcast_ref::<judge_io::Error>().unwrap().kind(), ErrorKind::Io);
}

#[test]
fn a_check_error_leaves_its_cause_to_its_source() {
    for (input, summary) in [("0 1 a", "wrong answer"), ("x", "bad input")] {
        let error = Problem::Synonyms.check(input.as_bytes(), b"b").unwrap_err();
        assert_eq!(error.to_string(), summary);
        assert!(error.source().unwrap().to_string().starts_with("line 1, column 1: expected"));
    }
}

// The compiler checks these.
const _: fn() = || {
    fn shared<T: Debug + Send + Sync>() {}
    fn data<T: Debug + Send + Sync + Clone + Eq>() {}
    shared::<(Reader<io::Stdin>, judge_io::Error, judge_io::CheckError, judge_io::Field)>();
    data::<(Canvass, politics_core::Roster<'_>, judge_io::Warning)>();
    data::<(Essay, Dictionary, synonyms_core::Rewrite<'_>)>();
    data::<(Season, finalists_core::Lineup<'_>)>();
};
