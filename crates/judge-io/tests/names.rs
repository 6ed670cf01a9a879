//! The name types, against the standard library's.

use std::collections::HashMap;

use judge_io::{Field, NameList, NameTable, Reader, Roll, Word, write_words};

/// Names of 1 to 70 bytes, many of them equal, or equal but for their end.
fn names(count: usize) -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(1);
    (0..count).map(|_| "0".repeat(rng.usize(..68)) + &rng.u32(..300).to_string()).collect()
}

#[test]
fn a_roll_and_a_table_number_names_as_a_map_does() {
    let mut roll = Roll::<'N'>::default();
    for count in [30_000, 5, 2_000] {
        roll.clear();
        let names = names(count);
        let mut map = HashMap::new();
        let input = names.join("\n");
        let mut ids = Vec::new();
        let read =
            Reader::new(input.as_bytes()).batches([Field::new("name")], count, |[batch], _| {
                for (name, id) in batch.words().zip(roll.insert_all(batch)) {
                    let next = map.len();
                    assert_eq!(id.index(), *map.entry(name.to_string()).or_insert(next));
                    ids.push(id);
                }
                let found = roll.id_all(batch).map(|id| id.unwrap().index());
                assert!(found.eq(batch.words().map(|name| map[&name.to_string()])));
                Ok(())
            });
        read.unwrap();
        assert!(ids.iter().map(|&id| roll.name(id)).eq(names.iter().map(Word::new)));
        let table: NameTable = names.iter().collect();
        assert!(table.names().eq(roll.ids().map(|id| roll.name(id))));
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
