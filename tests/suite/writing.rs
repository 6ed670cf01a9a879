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
        let text = written(|out| canvass.write_to(out));
        let read = text.map(|text| politics_core::parse(&text[..]).next().unwrap().unwrap());
        assert_eq!(read, are_words.then_some(canvass));

        let essay = Essay::new(Dictionary::from_iter([(a, b)]), [c, a]);
        let read =
            written(|out| essay.write_to(out)).map(|text| synonyms_core::parse(&text[..]).unwrap());
        assert_eq!(read, are_words.then_some(essay));

        let mut season = Season::new(1, [a]);
        season.add_contest([b, a, b]);
        season.add_email(c, 7);
        let read = written(|out| season.write_to(out))
            .map(|text| finalists_core::parse(&text[..]).unwrap());
        assert_eq!(read, are_words.then_some(season));
    });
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
