//! The ordinary ways to save a file all give the clean file's answer.

use std::io::Read;

use end_to_end::Problem::{self, Finalists, Politics, Synonyms};
use itertools::Itertools;
use proptest::prelude::*;

use crate::support::binary::{Run, run};
use crate::support::library::{self, Outcome, Stutter};
use crate::support::random::{any_input, for_all};
use crate::support::{lines, sample};

fn forms(clean: &str) -> Vec<Vec<u8>> {
    let numbers = |prefix: &str| -> String {
        let words = clean.split_inclusive([' ', '\n']);
        let is_count = |word: &str| word.trim().parse::<u32>().is_ok();
        words.flat_map(|word| [if is_count(word) { prefix } else { "" }, word]).collect()
    };
    let mut texts = vec![clean.trim_end().into(), numbers("00"), numbers("+")];
    texts.extend(
        ["\r\n", "\r", "\n\n", " \n", "\n\t", "\u{a0}\r\n"].map(|end| clean.replace('\n', end)),
    );
    let spaces = ["\t", "  ", "\x0b\x0c", "\u{85}", "\u{a0}", "\u{2003}", "\u{200b}", "\u{3000}"];
    texts.extend(spaces.map(|space| clean.replace(' ', space)));
    texts.extend([format!("\n {clean}"), format!("\u{feff}{clean}")]);
    texts.extend([format!("{clean}\x1a"), format!("{}\x1a\r\n", clean.trim_end())]);

    texts.extend(["\0", "\0\0\r\n\0\x1a"].map(|padding| format!("{clean}{padding}")));

    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|unit| windows.encode_utf16().flat_map(unit).collect());
    texts.into_iter().map(String::into_bytes).chain(utf16).collect()
}

#[test]
fn each_form_of_each_sample_gets_the_answer_and_no_message() {
    for problem in Problem::ALL {
        let right = Run::new(0, &sample(problem.name, "ans"), "");
        for form in forms(&sample(problem.name, "in")) {
            assert_eq!(run(problem, &[], &[&form]), right, "{}", form.escape_ascii());
        }
    }
}

#[test]
fn no_form_and_no_split_between_reads_changes_the_outcome() {
    for_all((any_input(), any::<u64>()), |((problem, input), seed)| {
        let gist = |it: Outcome| {
            (
                it.output,
                it.error,
                it.warnings.iter().map(|it| it.message().to_owned()).collect_vec(),
            )
        };
        let clean = gist(library::solve(problem, input.as_bytes()));
        for (form, nth) in forms(&input).iter().zip(0..) {
            let split = library::solve(problem, Stutter::new(form, seed ^ nth));
            assert_eq!(split, library::solve(problem, &form[..]), "{}", form.escape_ascii());
            assert_eq!(gist(split), clean, "{}", form.escape_ascii());
        }
    });
}

#[test]
fn each_byte_of_a_sample_may_fall_on_the_buffers_edge() {
    for problem in Problem::ALL {
        let (input, right) = (sample(problem.name, "in"), sample(problem.name, "ans"));
        for blanks in (1 << 16) - 128 - input.len()..=(1 << 16) - 128 {
            let input = " ".repeat(blanks) + &input;
            assert_eq!(library::solve(problem, input.as_bytes()), Outcome::clean(&*right));
        }
    }
}

#[test]
fn utf16_may_be_longer_than_the_buffer_once_decoded() {
    let name = "名".repeat(300);
    let input = format!("\u{feff}0 300\n{}0 0\n", format!("{name} 𝔸\n").repeat(300));
    let input = input.encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    assert!(
        library::solve(Politics, &input[..]) == Outcome::clean(format!("{name}\n").repeat(300))
    );
}

#[test]
fn the_bytes_of_a_name_pass_through() {
    let longest = [b'x'; 1024];
    let (latin1, gbk, half_a_space) = (b"\xc5sa\xa0\xe2", b"\xd5\xc5\xc8\xfd", b"\xe2\x80");
    for name in ["voilà".as_bytes(), "Å".as_bytes(), latin1, gbk, half_a_space, b"a\x01b", &longest]
    {
        for (problem, input) in
            [(Politics, "1 1|@|@ @|0 0"), (Synonyms, "2|a @|@ @|1|a"), (Finalists, "1|1|@|1|1|@|0")]
        {
            let input = lines(input).split('@').map(str::as_bytes).collect_vec().join(name);
            let right = Outcome::clean([name, b"\n"].concat());
            assert_eq!(library::solve(problem, &input[..]), right);
            assert_eq!(library::solve(problem, Stutter::new(&input, 1)), right);
        }
    }
}

#[test]
fn by_default_a_reader_looks_for_left_over_words_in_later_reads() {
    for problem in Problem::ALL {
        let input = sample(problem.name, "in");
        let outcome = library::solve(problem, input.as_bytes().chain(&b"more"[..]));
        assert!(outcome.error.unwrap().contains("expected the end"));
    }
}

#[test]
fn nuls_may_pad_the_end_but_hide_no_word() {
    for problem in Problem::ALL {
        let padded = sample(problem.name, "in") + &"\0".repeat(200_000);
        let right = Outcome::clean(sample(problem.name, "ans"));
        assert_eq!(library::solve(problem, padded.as_bytes()), right);
        let error = library::solve(problem, (padded + "more").as_bytes()).error.unwrap();
        assert!(error.contains(r#"column 200001: expected the end of the input, found "more""#));
    }
}

#[test]
fn half_a_blank_is_not_left_over_for_a_reader_that_does_not_wait() {
    let read = |rest: &[u8]| {
        let input = [b"1 a x 1 a\n", rest].concat();
        synonyms_core::read(&mut judge_io::Reader::new(&input[..]).wait_for_end(false)).is_ok()
    };
    assert!(read(b"\xe2\x80") && !read("’".as_bytes()));
}
