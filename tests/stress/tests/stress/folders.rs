//! `--input` takes a folder as people keep it.

use std::fs;
use std::os::unix::fs::symlink;

use crate::scripts::TINY;
use crate::{Desk, Run};

const OTHER: &str = "1 1\nA\nY A\n0 0\n";

fn desk_of(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    for (name, text) in files {
        fs::create_dir_all(desk.path().join(name).parent().unwrap()).unwrap();
        desk.write(name, text);
    }
    desk
}

fn link(desk: &Desk, name: &str, target: &str) {
    symlink(target, desk.path().join(name)).unwrap();
}

/// The solution passes `TINY` alone.
fn search(desk: &Desk, options: &str) -> Run {
    desk.run(&format!("test politics --time-limit 60 {options} -- echo X"), &[])
}

#[test]
fn every_input_below_the_folder_is_tried() {
    for first in ["data/1.in", "data/sample/1.in", "data/folder.in/1.IN"] {
        let desk = desk_of(&[(first, TINY), ("data/secret/group1/2.in", OTHER)]);
        let run = search(&desk, "--input data");
        assert!(run.says("on test data/secret/group1/2.in (from --input), after 1"), "{run:?}");
    }
}

#[test]
fn what_is_hidden_is_passed_over_unless_it_is_named() {
    let desk = desk_of(&[
        (".data/1.in", TINY),
        (".data/._1.in", "\0\x05\x16\x07"),
        (".data/.git/config.in", "[core]"),
        (".data/.2.in", OTHER),
    ]);
    link(&desk, ".data/.#1.in", "an editor's lock");
    let run = search(&desk, "--input .data");
    assert!(run.text.starts_with("Nothing found: 1 test passed"), "{run:?}");
    assert_eq!(search(&desk, "--input .data/.2.in").code, 1);
}

#[test]
fn links_are_followed_and_their_targets_are_not_saved_over() {
    for (name, target) in [("data/group", "../pool"), ("data/2.in", "../pool/2.in")] {
        let desk = desk_of(&[("data/1.in", TINY), ("pool/2.in", OTHER)]);
        link(&desk, name, target);
        assert_eq!(search(&desk, "--input data").code, 1);
        let run = search(&desk, "--input data --save pool/2.in");
        assert!(run.code == 3 && run.says("this search uses it"), "{run:?}");
    }
}

#[test]
fn a_bad_link_is_an_error_only_if_it_is_a_test() {
    let desk = desk_of(&[("data/1.in", TINY)]);
    link(&desk, "data/again", ".");
    link(&desk, "data/1.ans", "missing");
    assert!(search(&desk, "--input data").text.starts_with("Nothing found: 1 test passed"));
    link(&desk, "data/2.in", "missing");
    let run = search(&desk, "--input data");
    assert!(run.code == 3 && run.says("cannot read data/2.in"), "{run:?}");
}

#[test]
fn an_illegal_word_is_named_with_its_own_line() {
    for (text, line) in [("a\na\nZ", 6), ("a\nZ a", 5), ("Z\na\na", 4), ("a a\n\nb", 6)] {
        let desk = desk_of(&[("mine.in", &format!("1\na b\n3\n{text}\n"))]);
        let run = desk.run("test synonyms --input mine.in -- true", &[]);
        assert!(run.code == 3 && run.says(&format!("mine.in: line {line}:")), "{run:?}");
    }
}
