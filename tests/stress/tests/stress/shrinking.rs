//! Shrinking keeps what it has found, and says how far it got.

use crate::scripts::{CTRL_C, LEAST, burn, finish, start_stress, stress};
use crate::{Desk, FINALISTS, POLITICS, Run, SYNONYMS};

/// Its supporters have the longest names.
fn with_supporters(count: usize) -> String {
    format!("1 {count}\nA\n{}0 0\n", format!("{} A\n", "X".repeat(30)).repeat(count))
}

/// Does `misdeed` on every input of 8 supporters or more, and `deed` on any other.
fn on_few(desk: &Desk, options: &str, misdeed: &str, deed: &str) -> Run {
    desk.write("mine.in", with_supporters(32));
    let script = format!("if [ $(wc -l < /dev/stdin) -ge 11 ]; then {misdeed}; else {deed}; fi");
    let run = finish(start_stress(desk, "", &format!("{options} --save found.in"), &script));
    assert!(run.code == 1 && !run.says("legal length"), "{run:?}");
    run
}

#[test]
fn a_shrunk_input_is_called_that() {
    let run = stress(&Desk::new(), "1 2\nA\nX A\nY A\n0 0\n", "", "exit 1");
    assert!(run.says("The input was shrunk"), "{run:?}");
    assert!(!stress(&Desk::new(), LEAST, "", "exit 1").says("shrunk"));
}

#[test]
fn so_is_one_that_has_only_lost_seats() {
    let desk = Desk::new();
    desk.write("mine.in", "2\n0\n0\n0\n");
    let run = desk.run("test finalists --input mine.in --time-limit 60 -- false", &[]);
    assert!(run.says("was shrunk"), "{run:?}");
    assert_eq!(desk.read("finalists-failing-1.in"), "0\n0\n0\n0\n");
}

#[test]
fn other_names_are_no_shrinking_and_distinct_ones_make_no_input_grow() {
    let room_for_30 = "read listed supporters; [ $supporters -le 30 ]";
    for (name, last) in [("B", "B"), ("X", "X"), ("B", "BB")] {
        let desk = Desk::new();
        let input = format!("1 31\nA\n{}{last} A\n0 0\n", format!("{name} A\n").repeat(30));
        let run = stress(&desk, &input, "--time-limit 60 --save found.in", room_for_30);
        let saved = desk.read("found.in");
        // A busy machine may not get as far as the longer name.
        let is_true =
            if run.says("was shrunk") { saved.len() < input.len() } else { saved == input };
        assert!(run.code == 1 && is_true, "{run:?}");
    }
}

#[test]
fn ctrl_c_keeps_the_smallest_input_so_far() {
    let desk = Desk::new();
    let run = on_few(&desk, "--time-limit 60", "echo Y", CTRL_C);
    assert!(run.says("was shrunk") && run.says("Ctrl-C or a signal stopped"), "{run:?}");
    assert!((11..20).contains(&desk.read("found.in").lines().count()), "{run:?}");
}

#[test]
fn but_not_one_that_was_too_slow_only_in_a_hurry() {
    let desk = Desk::new();
    let run = on_few(&desk, "--time-limit 0.4", "while :; do :; done", CTRL_C);
    assert!(!run.says("was shrunk") && run.says("Ctrl-C or a signal stopped"), "{run:?}");
    assert_eq!(desk.read("found.in"), with_supporters(32));
}

#[test]
fn nothing_starts_after_ctrl_c() {
    let desk = Desk::new();
    let misdeed = "[ -e stopped ] && : > late; echo Y";
    on_few(&desk, "--time-limit 60", misdeed, &format!(": > stopped; {CTRL_C}"));
    assert_eq!(desk.files(), ["found.in", "mine.in", "stopped"]);
}

#[test]
fn a_smaller_input_that_passes_in_the_end_is_given_up_and_that_is_told() {
    let desk = Desk::new();
    let input = "1 2\nA\nA A\nA A\n0 0\n";
    // Any other input, with whatever names, fails only on its first run.
    let script = r#"cmp -s /dev/stdin mine.in || mkdir "$(cksum < /dev/stdin)" 2>&- && exit 1
        sed -n '3,$s/ A$//p'"#;
    let run = stress(&desk, input, "--time-limit 60 --save found.in", script);
    assert!(run.says("but not again") && !run.says("was shrunk"), "{run:?}");
    assert!(run.says("different results on the same input"), "{run:?}");
    assert_eq!(desk.read("found.in"), input);
}

#[test]
fn but_nothing_is_told_of_one_that_was_too_slow_only_in_a_hurry() {
    let desk = Desk::new();
    let input = format!("1 2\nA\n{} A\nB A\n0 0\n", "X".repeat(30));
    let time = format!("cmp -s /dev/stdin mine.in && while :; do :; done; {}", burn(1));
    let script = format!("{time}; sed -n '3,$s/ A$//p'");
    let run = stress(&desk, &input, "--time-limit 2 --save found.in", &script);
    assert!(run.text.starts_with("Too slow") && desk.read("found.in") == input, "{run:?}");
    for words in ["once", "shrunk", "chance", "legal length"] {
        assert!(!run.says(words), "{run:?}");
    }
}

#[test]
fn supporters_are_not_told_apart_after_a_time_out() {
    let desk = Desk::new();
    let input = "1 2\nA\nA A\nA A\n0 0\n";
    let run = stress(&desk, input, "--time-limit 0.2 --save found.in", "while :; do :; done");
    assert!(run.text.starts_with("Too slow") && run.says("was shrunk"), "{run:?}");
    assert_eq!(desk.read("found.in"), "1 1\nA\nA A\n0 0\n");
}

#[test]
fn an_error_that_ends_it_is_told() {
    let desk = Desk::new();
    desk.write("mine.in", with_supporters(32));
    std::os::unix::fs::symlink("/bin/sh", desk.path().join("shell")).unwrap();
    let script = "cmp -s - mine.in || rm shell; exit 1";
    let run = desk.run("test politics --input mine.in --time-limit 60 -- ./shell -c", &[script]);
    assert!(run.says("was shrunk") && run.says("An error stopped the shrinking"), "{run:?}");
}

#[test]
fn the_end_of_its_time_is_told() {
    let run = on_few(&Desk::new(), "--time-limit 60", "echo Y", "sleep 15; exit 1");
    assert!(run.says("Shrinking stopped after 15 s"), "{run:?}");
}

#[test]
fn a_name_of_the_greatest_length_is_told_with_its_number() {
    for (problem, longest, input) in [
        (POLITICS, 30, "1 1\nA\n@ A\n0 0\n"),
        (SYNONYMS, 20, "1\n@ b\n1\n@\n"),
        (FINALISTS, 10, "0\n1\n@\n0\n0\n"),
    ] {
        let letter = String::from_utf8(problem.short_names(1).remove(0)).unwrap();
        let with_name = |length| input.replace('@', &letter.repeat(length));
        assert!(problem.validate(with_name(longest + 1).as_bytes()).is_err());
        for needed in [longest, longest - 1] {
            let desk = Desk::new();
            desk.write("mine.in", with_name(longest));
            let script = format!("! grep -q {}", letter.repeat(needed));
            let words = format!("test {} --input mine.in --time-limit 60 -- sh -c", problem.name);
            let run = desk.run(&words, &[&script]);
            let note = format!("a name of {longest} characters, the greatest legal length");
            assert!(run.code == 1 && run.says(&note) == (needed == longest), "{run:?}");
        }
    }
}

#[test]
fn but_not_of_an_input_that_is_only_summed_up() {
    let script = format!("[ $(grep -c {}) -lt 30 ]", "X".repeat(30));
    let run = stress(&Desk::new(), &with_supporters(30), "--time-limit 60", &script);
    assert!(run.says("The input has") && !run.says("legal length"), "{run:?}");
}
