//! Inputs and answers, written back as text.

use std::io;

use end_to_end::Problem::{Finalists, Politics, Synonyms};
use finalists_core::Season;
use politics_core::Canvass;
use proptest::collection::vec;
use proptest::sample::select;
use synonyms_core::{Dictionary, Essay};

use crate::support::random::{for_all, input};
use crate::support::reference;

/// What `write` writes, unless it refuses. A refusal must be the promised one.
fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Option<Vec<u8>> {
    let mut out = Vec::new();
    let Err(refusal) = write(&mut out) else { return Some(out) };
    assert_eq!((refusal.kind(), out), (io::ErrorKind::InvalidInput, vec![]));
    None
}

#[test]
fn a_parsed_input_is_written_back_and_its_answer_displays_as_the_judge_wants() {
    for_all(
        (input(Politics), input(Synonyms), input(Finalists)),
        |(politics, synonyms, finalists)| {
            let (mut text, mut answer) = (Vec::new(), String::new());
            for canvass in politics_core::parse(politics.as_bytes()).map(Result::unwrap) {
                canvass.write_to(&mut text).unwrap();
                answer += &politics_core::solve(&canvass).to_string();
            }
            assert_eq!([&text[..], b"0 0\n"].concat(), politics.as_bytes());
            assert_eq!(answer, reference::solve(Politics, &politics));

            let essay = synonyms_core::parse(synonyms.as_bytes()).unwrap();
            assert_eq!(
                written(|out| essay.write_to(out)).unwrap(),
                synonyms.replace("\n\n", "\n").as_bytes()
            );
            assert_eq!(
                synonyms_core::solve(&essay).to_string(),
                reference::solve(Synonyms, &synonyms)
            );

            let season = finalists_core::parse(finalists.as_bytes()).unwrap();
            assert_eq!(written(|out| season.write_to(out)).unwrap(), finalists.as_bytes());
            assert_eq!(
                finalists_core::solve(&season).to_string(),
                reference::solve(Finalists, &finalists)
            );
        },
    );
}

#[test]
fn any_names_read_back_equal_unless_one_is_no_word() {
    const WORDS: [&[u8]; 6] = [b"a", b"0", "é".as_bytes(), b"\xff\xfe", b"\xe2\x80", &[b'x'; 1024]];
    const OTHERS: [&[u8]; 7] =
        [b"", b"a b", b"a\n", b"a\0", b"\x1a", "\u{200b}a".as_bytes(), &[b'x'; 1025]];
    let name = select([&WORDS.repeat(4)[..], &OTHERS].concat());
    for_all(vec(name, 3), |names| {
        let (are_words, [a, b, c]) =
            (names.iter().all(|it| WORDS.contains(it)), [0, 1, 2].map(|it| names[it]));

        let mut canvass = Canvass::new([a, a]);
        canvass.add_supporter(b, c);
        let text = written(|out| canvass.write_to(out)).map(|text| [&text, &b"0 0"[..]].concat());
        let read = text.map(|text| politics_core::parse(&text[..]).next().unwrap().unwrap());
        assert_eq!(read, are_words.then_some(canvass));

        let essay = Essay::new(Dictionary::from_iter([(a, b)]), [c, a]);
        let read =
            written(|out| essay.write_to(out)).map(|text| synonyms_core::parse(&text[..]).unwrap());
        assert_eq!(read, are_words.then_some(essay));

        let mut season = Season::new(1, [a]);
        season.add_contest([b, a, b]);
        season.add_email(c, 0);
        let read = written(|out| season.write_to(out))
            .map(|text| finalists_core::parse(&text[..]).unwrap());
        assert_eq!(read, are_words.then_some(season));
    });
}

#[test]
fn inputs_are_equal_if_their_content_is_in_whatever_order_they_were_built() {
    let calls =
        || vec((select(&[true, false]), select(&["a", "b", "c"]), select(&["b", "d"])), 0..4);
    let build = |calls: &[(bool, &str, &str)]| {
        let mut season = Season::new(1, ["b"]);
        season.add_contest(["b"]);
        let mut canvass = Canvass::new(["b"]);
        let mut dictionary = Dictionary::new();
        for &(is_email, one, other) in calls {
            if is_email {
                season.add_email(one, 0);
                // A lookup builds the indexes, which must not count.
                dictionary.synonym(one);
                dictionary.synonyms(one).count();
            } else {
                season.add_contest([one, other]);
                canvass.add_supporter(other, one);
                dictionary.insert(one, other);
            }
        }
        let mut essay = Essay::new(dictionary, ["a"]);
        essay.extend(calls.iter().filter(|call| call.0).map(|call| call.1));
        (season, canvass, essay)
    };
    for_all((calls(), calls()), |(calls, other_calls)| {
        let (season, canvass, essay) = build(&calls);
        let text = written(|out| season.write_to(out)).unwrap();
        let read = finalists_core::parse(&text[..]).unwrap();
        assert_eq!(
            (&read, finalists_core::solve(&read)),
            (&season, finalists_core::solve(&season))
        );
        let text = written(|out| canvass.write_to(out)).unwrap();
        assert_eq!(politics_core::parse(&text[..]).next().unwrap().unwrap(), canvass);
        let text = written(|out| essay.write_to(out)).unwrap();
        let read = synonyms_core::parse(&text[..]).unwrap();
        assert_eq!((&read, synonyms_core::solve(&read)), (&essay, synonyms_core::solve(&essay)));

        // `Debug` shows the content and nothing else.
        let others = build(&other_calls);
        assert_eq!(season == others.0, format!("{season:?}") == format!("{:?}", others.0));
        assert_eq!(canvass == others.1, format!("{canvass:?}") == format!("{:?}", others.1));
        assert_eq!(essay == others.2, format!("{essay:?}") == format!("{:?}", others.2));
    });
}

#[test]
fn an_email_before_a_contest_reads_back_equal() {
    let mut season = Season::new(1, ["r"]);
    season.add_email("x", 0);
    season.add_contest(["y"]);
    assert_eq!(finalists_core::parse(&b"1 1 r 1 1 y 1 x 0"[..]).unwrap(), season);
    for other in ["2 1 r 1 1 y 1 x 0", "1 1 s 1 1 y 1 x 0", "1 1 r 1 1 x 1 y 0", "1 1 r 1 1 y 0"] {
        assert_ne!(finalists_core::parse(other.as_bytes()).unwrap(), season);
    }
}

#[test]
fn an_empty_case_and_a_number_over_the_limit_are_refused() {
    assert_eq!(written(|out| Canvass::default().write_to(out)), None);
    assert_eq!(written(|out| Canvass::new(["A"]).write_to(out)).unwrap(), b"1 0\nA\n");
    assert!(written(|out| Season::new(100_000_000, ["a"]).write_to(out)).is_some());
    assert_eq!(written(|out| Season::new(100_000_001, ["a"]).write_to(out)), None);
}

#[test]
fn debug_shows_content() {
    let mut canvass = Canvass::new(["A"]);
    canvass.add_supporter("X", "B");
    let essay = Essay::new(Dictionary::from_iter([("a", "x"), ("b", "x")]), ["a"]);
    let mut season = Season::new(1, ["a"]);
    season.add_contest(["a", "a"]);
    season.add_email("b", 0);
    let answers = (
        politics_core::solve(&canvass),
        synonyms_core::solve(&essay),
        finalists_core::solve(&season),
    );
    insta::assert_snapshot!(format!(
        "{canvass:?}\n{:?}\n{essay:?}\n{:?}\n{season:?}\n{:?}",
        answers.0, answers.1, answers.2
    ));
}
