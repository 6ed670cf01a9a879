//! A file is written whole or not at all.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::Desk;
use crate::scripts::{LEAST, TINY, finish, large, start, stress, with_small_disk};

fn files_left(desk: &Desk) -> usize {
    fs::read_dir(desk.path().join("after")).unwrap().count()
}

#[test]
#[ignore = "needs the right to mount in a namespace of its own"]
fn a_failed_save_leaves_all_as_it_was() {
    // A time-out on a large test is not shrunk.
    let test = r#"cd disk; "$STRESS" test politics --input ../mine.in --time-limit 0.05"#;
    for (old, option) in
        [(Some(TINY), "--save old.in"), (Some(""), "--save old.in"), (None, "--save x"), (None, "")]
    {
        let desk = Desk::new();
        desk.write("mine.in", large());
        desk.write("old.in", old.unwrap_or_default());
        let setup = if old.is_some() { "cp old.in disk" } else { ":" };
        let script = format!("{setup}; ({test} {option} -- sh -c 'while :; do :; done')");
        let run = with_small_disk(&desk, "64k", &script);
        assert!(run.code == 3 && run.says("Too slow") && run.says("No space left"), "{run:?}");
        assert_eq!(files_left(&desk), usize::from(old.is_some()));
        assert!(old.is_none_or(|old| desk.read("after/old.in") == old));
    }
}

#[test]
#[ignore = "needs the right to mount in a namespace of its own"]
fn a_failed_generate_leaves_nothing() {
    for folder in ["disk", "disk/new/tests"] {
        let desk = Desk::new();
        let run =
            with_small_disk(&desk, "64k", &format!(r#""$STRESS" generate synonyms {folder}"#));
        assert!(run.code == 3 && run.says("No space left") && files_left(&desk) == 0, "{run:?}");
    }
}

#[test]
fn nor_does_one_under_a_limit_on_file_size() {
    let desk = Desk::new();
    let run = finish(start(&desk, "ulimit -f 50", "generate synonyms tests", &[]));
    assert!(run.code == 3 && run.says("too large") && desk.files().is_empty(), "{run:?}");
}

#[test]
fn a_test_that_is_saved_over_keeps_its_link_and_its_permissions() {
    let desk = Desk::new();
    let old = desk.path().join("old.in");
    desk.write("old.in", "1 1\nB\nB B\n0 0\n");
    fs::set_permissions(&old, Permissions::from_mode(0o664)).unwrap();
    symlink("old.in", desk.path().join("link.in")).unwrap();
    assert_eq!(stress(&desk, LEAST, "--save link.in", "exit 1").code, 1);
    assert_eq!(desk.read("old.in"), desk.read("mine.in"));
    assert_eq!(old.metadata().unwrap().permissions().mode() & 0o777, 0o664);
    assert_eq!(desk.files(), ["link.in", "mine.in", "old.in"]);
}
