//! The reader, in formats that the three problems do not have.

use std::fmt::Write;

use judge_io::{ErrorKind, Field, Reader, WarningKind};

#[test]
fn values_of_any_type_are_read_to_the_end() {
    let field = Field::new("a balance");
    let (mut reader, mut values) = (Reader::new("-5\n+9000000000\r\n\n".as_bytes()), Vec::new());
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
fn rows_give_every_word_once_and_warn_at_its_place() {
    let mut input = String::new();
    for row in 0..300 {
        let (odd, line_end) = (["", "é"][usize::from(row % 70 == 69)], ["\n", "\r\n"][row % 2]);
        write!(input, "a{row:03} b{row:03}{odd} c{row:03}{line_end}").unwrap();
    }
    let fields = [Field::new("a"), Field::new("b").same_line(), Field::new("c").same_line()];
    let (mut reader, mut columns) = (Reader::new(input.as_bytes()), [const { Vec::new() }; 3]);
    let read = reader.rows(fields, 300, |batches, remarks| {
        for (batch, column) in batches.iter().zip(&mut columns) {
            for word in batch.words() {
                column.push(word.to_string());
                if ["a000", "c040", "c069", "b200"].contains(&&*word.to_string()) {
                    remarks.warn(word, WarningKind::Unknown, word, "noted")?;
                }
            }
        }
        Ok(())
    });
    read.unwrap();
    for (nth, column) in columns.iter().enumerate() {
        assert!(input.split_whitespace().skip(nth).step_by(3).eq(column));
    }
    let places: Vec<_> = reader.warnings().iter().map(|it| (it.line(), it.column())).collect();
    assert_eq!(places, [(1, 1), (41, 11), (70, 12), (201, 6)]);
}
