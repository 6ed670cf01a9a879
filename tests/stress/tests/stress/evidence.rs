//! A failure that has been seen is not lost.

use std::fs;
use std::os::unix::fs::symlink;

use crate::Desk;
use crate::scripts::{TINY, finish, start_stress, stress};

#[test]
fn a_signal_during_the_second_run_saves_the_first() {
    for (first_run, code, words) in [
        ("echo Y", 1, "Wrong answer on test mine.in"),
        ("while :; do :; done", 3, "It could not be run again, so that is no verdict"),
    ] {
        let desk = Desk::new();
        desk.write("mine.in", TINY);
        let script =
            format!("if mkdir once 2>&-; then {first_run}; else kill -INT $TOOL; sleep 600; fi");
        let run = finish(start_stress(&desk, "", "", &script));
        assert!(run.code == code && run.says(words), "{run:?}");
        assert_eq!(desk.read("politics-failing-1.in"), TINY);
    }
}

#[test]
fn a_path_that_cannot_be_saved_to_is_refused_at_the_start() {
    for path in ["no/such/x.in", "."] {
        let desk = Desk::new();
        let run = stress(&desk, TINY, &format!("--save {path}"), "touch ran");
        assert!(run.code == 3 && run.text.starts_with("error: cannot write"), "{run:?}");
        assert_eq!(desk.files(), ["mine.in"]);
    }
}

#[test]
fn a_pass_leaves_that_path_as_it_was() {
    let desk = Desk::new();
    desk.write("old.in", TINY);
    for path in ["old.in", "new.in"] {
        assert_eq!(stress(&desk, TINY, &format!("--save {path}"), "echo X").code, 0);
    }
    assert!(desk.files() == ["mine.in", "old.in"] && desk.read("old.in") == TINY);
}

#[test]
fn a_failure_that_cannot_be_saved_after_all_is_still_reported() {
    let desk = Desk::new();
    fs::create_dir(desk.path().join("folder")).unwrap();
    let run = stress(&desk, TINY, "--save folder/x.in", "rm -rf folder");
    assert!(run.code == 3 && run.text.starts_with("Wrong") && run.says("cannot write"), "{run:?}");
}

#[test]
fn an_earlier_stderr_does_not_stay_beside_a_new_input() {
    let desk = Desk::new();
    stress(&desk, TINY, "--save found.in", "seq 100 >&2; exit 1");
    assert_eq!(desk.files(), ["found.in", "found.in.stderr", "mine.in"]);
    stress(&desk, TINY, "--save found.in", "exit 1");
    assert_eq!(desk.files(), ["found.in", "mine.in"]);
}

#[test]
fn only_a_test_that_is_not_in_use_is_saved_over() {
    let desk = Desk::new();
    let files = [
        ("mine.py", "print('Y')"),
        ("other.py", "print('Z')"),
        ("todo.txt", "1 buy milk\n2 call mum\n3 finish it\n"),
        ("table.txt", "0 0\n1 1\n2 4\n"),
        ("Makefile.in", "all:\n"),
        ("illegal.in", "1 1\na\nx a\n0 0\n"),
        ("log.stderr", "my log"),
        ("blank", ""),
        ("blank.stderr", "my log"),
        ("other.rb", "puts 'Y'"),
        ("mine", "#!/bin/sh"),
        ("Main.class", "\u{ca}\u{fe}"),
        ("two.in", TINY),
        ("x.stderr", TINY),
    ];
    for (name, text) in files {
        desk.write(name, text);
    }
    let path = |name| desk.path().join(name);
    fs::hard_link(path("mine.py"), path("hard.in")).unwrap();
    symlink("other.py", path("soft.in")).unwrap();
    symlink("other.py", path("y.stderr")).unwrap();
    symlink(".", path("here")).unwrap();
    let names = desk.files();

    for (words, named) in [
        ("--save mine.py mine.py", "mine.py"),
        ("--save here/./mine.py mine.py", "here/./mine.py"),
        ("--save hard.in mine.py", "hard.in"),
        ("--save other.py mine.py", "other.py"),
        ("--save todo.txt mine.py", "todo.txt"),
        ("--save table.txt mine.py", "table.txt"),
        ("--save Makefile.in mine.py", "Makefile.in"),
        ("--save illegal.in mine.py", "illegal.in"),
        ("--save log mine.py", "log.stderr"),
        ("--save blank mine.py", "blank.stderr"),
        ("--save soft.in mine.py", "soft.in"),
        ("--save y mine.py", "y.stderr"),
        ("--save other.rb -- false", "other.rb"),
        ("--save mine -- ./mine", "mine"),
        ("--save Main.class -- java Main", "Main.class"),
        ("--input two.in --save ./two.in -- false", "./two.in"),
        ("--input x.stderr --save x -- false", "x.stderr"),
    ] {
        let run = desk.run(&format!("test politics {words}"), &[]);
        let start = format!("error: will not replace {named}:");
        assert!(run.code == 3 && run.text.starts_with(&start), "{words}: {run:?}");
    }
    for path in ["todo.txt", "two.in"] {
        assert_eq!(desk.run(&format!("test synonyms --save {path} -- false"), &[]).code, 3);
    }
    assert!(desk.files() == names && files.iter().all(|(name, text)| desk.read(name) == *text));
}

#[test]
fn an_input_is_saved_over_unless_its_folder_is_searched() {
    let desk = Desk::new();
    desk.write("blank", "");
    for (problem, path) in
        [("politics", "found.in"), ("synonyms", "found.txt"), ("finalists", "blank")]
    {
        for _ in 0..2 {
            let run = desk.run(&format!("test {problem} --save {path} -- false"), &[]);
            assert!(run.code == 1 && run.says(&format!("saved as {path}")), "{run:?}");
        }
    }
    let run = desk.run("test politics --input . --save found.in -- false", &[]);
    assert!(run.code == 3 && run.says("found.in: this search uses it"), "{run:?}");
}

#[test]
fn a_file_that_is_written_during_the_search_is_not_saved_over() {
    for name in ["found.in", "found.in.stderr"] {
        let desk = Desk::new();
        let run = stress(&desk, TINY, "--save found.in", &format!("echo notes > {name}"));
        assert!(run.text.starts_with("Wrong answer") && run.says("will not replace"), "{run:?}");
        assert_eq!((run.code, &*desk.read(name)), (3, "notes\n"));
    }
}

#[test]
fn no_input_is_saved_beside_the_answer_to_another() {
    let desk = Desk::new();
    let tests = ["a.in", "b.in", "C.IN"];
    for name in tests {
        desk.write(name, TINY);
    }
    for name in ["a.ans", "b.out", "C.OUT", "gone.ans", "politics-failing-1.ans"] {
        desk.write(name, "X\n");
    }
    symlink("a.in", desk.path().join("link")).unwrap();
    let files = desk.files();
    for (path, answer) in [
        ("a.in", "a.ans"),
        ("b.in", "b.out"),
        ("C.IN", "C.OUT"),
        ("link", "a.ans"),
        ("gone.in", "gone.ans"),
    ] {
        let run = desk.run(&format!("test politics --save {path} -- false"), &[]);
        assert!(run.code == 3 && run.says(&format!("{answer} would pass for its")), "{run:?}");
    }
    assert!(desk.files() == files && tests.iter().all(|name| desk.read(name) == TINY));
    assert!(desk.run("test politics -- false", &[]).says("saved as politics-failing-2.in"));
}
