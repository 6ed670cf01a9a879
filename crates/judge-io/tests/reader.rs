//! The reader, in formats that the three problems do not have.

use std::io;

use itertools::Itertools;
use judge_io::{Batch, Error, ErrorKind, Field, Reader, WarningKind, Word};

const PAIR: [Field; 2] = [Field::new("left"), Field::new("right").same_line().legal_length(1..=1)];

fn places<R: io::Read>(reader: &Reader<R>) -> Vec<(u64, u64)> {
    reader.warnings().iter().map(|it| (it.line(), it.column())).collect()
}

#[test]
fn values_of_any_type_are_read_to_the_end() {
    let field = Field::new("a balance");
    let mut reader = Reader::new("-5\n+9000000000\r\n\n".as_bytes());
    let mut values = Vec::new();
    while !reader.at_end().unwrap() {
        values.push(reader.value::<i64>(field).unwrap());
    }
    assert_eq!((values, reader.warnings()), (vec![-5, 9_000_000_000], &[][..]));

    let error = Reader::new(" 256".as_bytes()).value::<u8>(field).unwrap_err();
    assert_eq!(error.to_string(), r#"line 1, column 2: expected a balance, found "256""#);
}

#[test]
fn looking_for_the_end_hides_no_breach_and_no_odd_line() {
    let read = |reader: &mut Reader<&[u8]>| {
        reader.word(Field::new("one"))?;
        assert!(!reader.at_end()? && !reader.at_end()?);
        reader.word(Field::new("two")).map(drop)
    };
    let mut reader = Reader::new(&b"a b\n"[..]);
    read(&mut reader).unwrap();
    assert_eq!(reader.warnings()[0].kind(), WarningKind::LineShape);
    for input in [&b"a b\n"[..], b"a\n\nb\n", b"a\r\nb\n"] {
        assert_eq!(
            read(&mut Reader::new(input).strict(true)).unwrap_err().kind(),
            ErrorKind::Illegal
        );
    }
}

#[test]
fn the_rows_of_a_batch_are_whole() {
    for is_strict in [false, true] {
        let mut reader = Reader::new("a b\nc d\né f\ng h\n".as_bytes()).strict(is_strict);
        let mut rows = Vec::new();
        let read = reader.batches(PAIR, 4, |[left, right], _| {
            rows.extend(left.words().zip_eq(right.words()).map(|(a, b)| format!("{a}{b}")));
            Ok(())
        });
        read.unwrap();
        assert_eq!(rows, ["ab", "cd", "éf", "gh"]);
    }
}

#[test]
fn a_strict_batch_reports_the_first_breach_even_in_a_row_that_breaks_off() {
    for (rest, place) in [
        ("c !\n! d\n", (2, 3)),
        ("! d\nc !\n", (2, 1)),
        ("! !\nc !\n", (2, 1)),
        ("! long\n", (2, 1)),
        ("!  d\n", (2, 1)),
        ("!", (2, 1)),
        ("c long\n! d\n", (2, 3)),
        ("c", (2, 2)),
    ] {
        let input = format!("a b\n{rest}");
        let read =
            Reader::new(input.as_bytes()).strict(true).batches(PAIR, 3, |batches, remarks| {
                let mut words = batches.into_iter().rev().flat_map(Batch::words);
                words.try_for_each(|word| {
                    remarks.require(word, *word.as_bstr() > "!", "not a letter")
                })
            });
        assert_eq!(read.map_err(|it| (it.line(), it.column())), Err(place), "{rest:?}");
    }
}

#[test]
fn a_warning_at_a_rebuilt_word_finds_the_original() -> Result<(), Error> {
    let mut reader = Reader::new("a b\nc d\nd f\ng h\n".as_bytes());
    reader.batches(PAIR, 4, |[left, right], remarks| {
        let same_bytes =
            left.words().map(|word| Word::new(word.as_bstr())).filter(|it| it.as_bstr() == "d");
        let copies = ["b", "h"].map(Word::new).into_iter().filter(|it| right.words().contains(it));
        same_bytes
            .chain(copies)
            .try_for_each(|word| remarks.warn(word, WarningKind::Unknown, "", ""))
    })?;
    assert_eq!(places(&reader), [(1, 3), (3, 1), (4, 3)]);
    Ok(())
}

#[test]
fn the_warnings_kept_are_the_first_ten_of_the_input_whatever_their_column() -> Result<(), Error> {
    let input = "a b\n".repeat(100);
    let mut reader = Reader::new(input.as_bytes());
    reader.batches(PAIR, 100, |batches, remarks| {
        let mut words = batches.into_iter().rev().flat_map(Batch::words);
        words.try_for_each(|word| remarks.warn(word, WarningKind::Unknown, "", ""))
    })?;
    assert_eq!(places(&reader), itertools::iproduct!(1..=5, [1, 3]).collect_vec());
    assert_eq!(reader.omitted_warnings(), 190);
    Ok(())
}

#[test]
fn a_strict_reader_waits_for_the_end_even_if_told_not_to() {
    for is_strict in [false, true] {
        let source = io::Read::chain(&b"a\n"[..], &b"more\n"[..]);
        let mut reader = Reader::new(source).strict(is_strict).wait_for_end(false);
        reader.word(PAIR[0]).unwrap();
        assert_eq!((reader.finish().is_err(), reader.warnings()), (is_strict, &[][..]));
    }
}

#[test]
fn a_strict_reader_names_endless_blanks_where_they_start() {
    for (start, blank, place) in [("", b'\n', (1, 1)), ("a", b' ', (1, 2)), ("a", b'\n', (2, 1))] {
        let mut reader =
            Reader::new(io::Read::chain(start.as_bytes(), io::repeat(blank))).strict(true);
        let error = reader.word(PAIR[0]).map(drop).and_then(|()| reader.finish()).unwrap_err();
        assert_eq!((error.kind(), (error.line(), error.column())), (ErrorKind::Illegal, place));
    }
}
