//! The reader against a tokenizer that goes one character at a time.

use std::io::{self, Read};

use bstr::{BString, ByteSlice};
use fastrand::Rng;
use judge_io::{ErrorKind, Field, Reader, WarningKind, Word};

type Place = (u64, u64);

#[derive(Debug, Default, PartialEq)]
struct Reading {
    words: Vec<BString>,
    warnings: Vec<(Place, WarningKind)>,
    error: Option<(Place, ErrorKind)>,
}

/// Reads rows of two words until that fails, and warns at the `marked` words.
fn by_characters(text: &[u8], marked: &[usize]) -> Reading {
    let mut reading = Reading::default();
    let mut word = BString::default();
    let mut start = (1, 1);
    let mut last_end = (1, 1);
    let mut here = (1, 1);
    let mut at = 0;
    let mut ctrl_z = None;
    let mut has_odd_line = false;
    reading.error = Some(loop {
        let (next, len) = match bstr::decode_utf8(&text[at..]) {
            (Some(next), len) => (next, len),
            (None, 0) => (' ', 0),
            (None, _) => ('?', 1),
        };
        if !next.is_whitespace() && !"\u{200b}\u{feff}\x1a".contains(next) {
            start = if word.is_empty() { here } else { start };
            word.extend(&text[at..at + len]);
            match (ctrl_z, next) {
                (Some(place), _) => break (place, ErrorKind::NotText),
                (_, '\0') => break (here, ErrorKind::NotText),
                _ if word.len() > 1024 => break (start, ErrorKind::WordTooLong),
                _ => {}
            }
        } else if !word.is_empty() {
            let nth = reading.words.len();
            let starts_line = start.0 > last_end.0;
            if nth > 0 && !has_odd_line && starts_line != (nth % 2 == 0) {
                has_odd_line = true;
                reading
                    .warnings
                    .push((if starts_line { last_end } else { start }, WarningKind::LineShape));
            }
            reading.warnings.extend(marked.contains(&nth).then_some((start, WarningKind::Unknown)));
            reading.words.push(std::mem::take(&mut word));
            last_end = here;
        }
        at += len;
        ctrl_z = ctrl_z.or((next == '\x1a').then_some(here));
        here = match next {
            _ if len == 0 => break (here, ErrorKind::EarlyEnd),
            '\r' if text[at..].starts_with(b"\n") => here,
            '\r' | '\n' => (here.0 + 1, 1),
            '\u{feff}' => here,
            _ => (here.0, here.1 + 1),
        };
    });
    reading
}

fn by_reader(source: impl Read, marked: &[usize], in_batches: bool) -> Reading {
    let fields = [Field::new("left"), Field::new("right").same_line()];
    let mut reader = Reader::new(source);
    let mut words = Vec::new();
    let mut keep = |word: Word<'_>| {
        words.push(word.as_bstr().to_owned());
        marked.contains(&(words.len() - 1))
    };
    let read = if in_batches {
        reader.batches(fields, usize::MAX, |[left, right], remarks| {
            assert_eq!(left.words().len(), right.words().len());
            let all = itertools::interleave(left.words(), right.words());
            let marked: Vec<_> = all.filter(|&word| keep(word)).collect();
            marked
                .iter()
                .rev()
                .try_for_each(|&word| remarks.warn(word, WarningKind::Unknown, "", ""))
        })
    } else {
        fields.into_iter().cycle().try_for_each(|field| {
            if keep(reader.word(field)?) {
                reader.warn(WarningKind::Unknown, "", "")
            } else {
                Ok(())
            }
        })
    };
    let warnings =
        reader.warnings().iter().map(|it| ((it.line(), it.column()), it.kind())).collect();
    Reading { words, warnings, error: read.err().map(|it| ((it.line(), it.column()), it.kind())) }
}

/// Rows in many scripts and layouts, with now and then a gap longer than the window, or a fault.
fn text(rng: &mut Rng, rows: usize) -> Vec<u8> {
    let letters = "A z 0 å à я か 々 ệ ᚁ ’ \u{200c} ﻼ 𝔸 \x01 \x7f".split(' ').map(str::as_bytes);
    let letters: Vec<_> =
        letters.chain([&b"\xe5"[..], b"\xc2", b"\xe2\x80", b"\xd5\xc5"]).collect();
    let blanks =
        [" ", " ", "\t", "\x0b", "\x0c", "\u{85}", "\u{a0}", "\u{2003}", "\u{3000}", "\u{feff}"];
    let letters = &letters[..rng.usize(1..=letters.len())];
    let blanks = &blanks[..rng.usize(1..=10)];
    let mut text = b"first".to_vec();
    for nth in 1..2 * rows {
        let mut gap: Vec<_> = (0..rng.usize(..3)).map(|_| rng.choice(blanks).unwrap()).collect();
        let is_odd = rng.usize(..4 * rows) == 0;
        let needed =
            if (nth % 2 == 0) == is_odd { &[" "][..] } else { &["\n", "\r\n", "\r", "\n\r\n"] };
        gap.insert(rng.usize(..=gap.len()), rng.choice(needed).unwrap());
        let times = if rng.usize(..8 * rows) == 0 { 70_000 } else { 1 };
        text.extend(gap.into_iter().copied().collect::<String>().repeat(times).bytes());
        let most = if rng.u8(..50) == 0 { 200 } else { 8 };
        (0..rng.usize(1..most)).for_each(|_| text.extend(*rng.choice(letters).unwrap()));
        if rng.usize(..3 * rows) == 0 {
            let long = [" ", &"x".repeat(rng.usize(1023..1027))].concat();
            text.extend(rng.choice(["\0x", "\x1a", &long]).unwrap().bytes());
        }
    }
    text
}

/// Hands over at most so many bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let len = self.1.min(out.len());
        self.0.read(&mut out[..len])
    }
}

#[test]
fn words_places_and_warnings_agree_wherever_the_reads_end() {
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let text = text(&mut rng, if seed % 15 == 0 { 6000 } else { 40 });
        let whole_rows = by_characters(&text, &[]).words.len() / 2;
        let marked: Vec<_> = (0..9.min(whole_rows)).map(|_| rng.usize(..2 * whole_rows)).collect();
        let mut expected = by_characters(&text, &marked);
        for in_batches in [false, true] {
            for most in [usize::MAX, rng.usize(1..100) + text.len() / 500, 1 + text.len() / 2000] {
                let found = by_reader(Trickle(&text, most), &marked, in_batches);
                assert!(found == expected, "seed {seed}, {most} at a time: {:?}", text.as_bstr());
            }
            expected.words.truncate(2 * whole_rows);
        }
    }
}
