//! The name types, against the standard library's.

use std::collections::HashMap;

use judge_io::{Field, NameList, NameTable, Reader, Word, write_words};

/// Names of 1 to 70 bytes, many of them equal, or equal but for their end.
fn names(count: usize) -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(1);
    (0..count).map(|_| "0".repeat(rng.usize(..68)) + &rng.u32(..300).to_string()).collect()
}

#[test]
#[expect(deprecated)]
fn a_table_numbers_names_as_a_map_does() {
    let mut table = NameTable::new();
    for count in [30_000, 5, 2_000] {
        table.clear();
        let names = names(count);
        let mut map = HashMap::new();
        let input = names.join("\n");
        let mut numbers = Vec::new();
        let read =
            Reader::new(input.as_bytes()).batches([Field::new("name")], count, |[batch], _| {
                for (name, number, is_new) in table.insert_all(batch, &mut numbers) {
                    let next = map.len() as u32;
                    assert_eq!(number, *map.entry(name.to_string()).or_insert(next));
                    assert_eq!(is_new, number == next);
                }
                assert!(
                    table
                        .number_all(batch)
                        .eq(batch.words().map(|name| Some(map[&name.to_string()])))
                );
                Ok(())
            });
        read.unwrap();
        assert!(numbers.iter().map(|&number| table.name(number)).eq(names.iter().map(Word::new)));
        assert_eq!(table, names.iter().collect());
        assert_eq!((table.len(), table.number(Word::new("x"))), (map.len(), None));
    }
}

#[test]
fn words_differ_if_any_one_byte_does() {
    for len in 1..70 {
        let names = (0..len).map(|at| "a".repeat(at) + "b" + &"a".repeat(len - at - 1));
        let list: NameList = names.collect();
        for (one, other) in itertools::iproduct!(0..len as u32, 0..len as u32) {
            assert_eq!(list.name(one) == list.name(other), one == other);
        }
    }
}

#[test]
fn written_words_are_joined_and_end_with_a_line_end() {
    for count in (1..40).chain([3_000]) {
        let list = names(count).iter().collect::<NameList>();
        let mut out = Vec::new();
        write_words(&mut out, list.refs().map(|name| list.follow(name)), b' ').unwrap();
        assert_eq!(String::from_utf8(out).unwrap(), names(count).join(" ") + "\n");
    }
}
