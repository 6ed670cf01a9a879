//! Solutions that misbehave.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use crate::{Desk, Run};

const TINY: &str = "1 1\nA\nX A\n0 0\n";
const SLEEPERS: &str = "sleep 600 & echo $! > child.tmp; mv child.tmp child; ";

/// Larger than a pipe holds, and so is its answer.
fn large() -> String {
    format!("1 100000\nA\n{}0 0\n", "X A\n".repeat(100_000))
}

/// Tests a shell script on one input of Politics.
fn stress(desk: &Desk, input: &str, seconds: f32, script: &str) -> Run {
    desk.write("mine.in", input);
    desk.run(&format!("test politics --input mine.in --time-limit {seconds} -- sh -c"), &[script])
}

fn eventually(holds: impl Fn() -> bool) {
    let tries = (0..6000).map(|_| thread::sleep(Duration::from_millis(10)));
    assert!(holds() || tries.into_iter().any(|()| holds()));
}

fn assert_child_is_dead(desk: &Desk) {
    let status = format!("/proc/{}/stat", desk.read("child").trim());
    eventually(|| fs::read_to_string(&status).map_or(true, |it| it.contains(") Z")));
}

#[test]
fn odd_but_right_solutions_pass_and_leave_no_file() {
    for (input, script) in [
        (&*large(), "yes X | head -n 100000"),
        (&large(), "sed -n 's/ A$//p'"),
        (TINY, "cat > /dev/null; echo X"),
        (TINY, "head -c 30000000 /dev/zero >&2; printf 'X \\r\\n\\n'"),
    ] {
        let desk = Desk::new();
        let run = stress(&desk, input, 60.0, script);
        assert!(run.code == 0 && !run.text.contains("Note"), "{script}: {run:?}");
        assert_eq!(desk.files(), ["mine.in"]);
    }
}

#[test]
fn each_way_to_fail_has_its_verdict() {
    for (seconds, script, verdict) in [
        (60.0, "true", "Wrong answer"),
        (60.0, r"printf '\357\273\277X\n'", "Wrong answer"),
        (60.0, "echo X; exit 7", "Crash (exit status: 7)"),
        (60.0, "echo X; kill -KILL $$", "Crash (signal: 9"),
        (60.0, "yes", "Too much output"),
        (0.2, "yes >&2", "Too slow"),
        (0.2, "echo X; exec >&- 2>&-; sleep 600", "Too slow"),
    ] {
        let desk = Desk::new();
        let run = stress(&desk, TINY, seconds, script);
        assert!(run.code == 1 && run.text.starts_with(verdict), "{script}: {run:?}");
        assert_eq!(desk.files(), ["mine.in", "politics-failing-1.in"]);
    }
}

#[test]
fn a_report_cuts_and_escapes() {
    let script = r"printf 'X\033[2J\377\n%0200d1\n' 0; seq 100; (seq 9; printf 'a\tb\a') >&2";
    insta::assert_snapshot!(stress(&Desk::new(), TINY, 60.0, script).text);
}

#[test]
fn right_words_in_the_wrong_lines_get_a_note() {
    let run = stress(&Desk::new(), "1 2\nA\nX A\nY A\n0 0\n", 60.0, "echo X Y");
    assert!(run.code == 0 && run.text.matches("wrong lines").count() == 1, "{run:?}");
}

#[test]
fn shrinking_keeps_the_way_of_failing() {
    let desk = Desk::new();
    let run = stress(&desk, &large(), 60.0, "test $(wc -l) -lt 10");
    assert!(run.text.starts_with("Crash"), "{run:?}");
    assert_eq!(desk.read("politics-failing-1.in").lines().count(), 10);
}

#[test]
fn a_time_out_on_a_large_test_is_not_shrunk_and_no_file_is_overwritten() {
    let desk = Desk::new();
    desk.write("politics-failing-1.in", "mine");
    let run = stress(&desk, &large(), 0.2, "sleep 600");
    assert!(run.text.starts_with("Too slow (over 200ms) on test mine.in"), "{run:?}");
    assert!(
        desk.read("politics-failing-1.in") == "mine"
            && desk.read("politics-failing-2.in") == large()
    );
}

#[test]
fn a_failure_that_cannot_be_saved_is_still_reported() {
    let run = Desk::new().run("test synonyms --save no/such.in -- true", &[]);
    assert!(
        run.code == 3 && run.text.starts_with("Wrong") && run.text.contains("cannot write"),
        "{run:?}"
    );
}

#[test]
fn children_die_with_a_solution_that_ends_or_is_too_slow() {
    for (input, seconds, end, code) in [(TINY, 60.0, "echo X", 0), (&large(), 2.0, "wait", 1)] {
        let desk = Desk::new();
        assert_eq!(stress(&desk, input, seconds, &format!("{SLEEPERS}{end}")).code, code);
        assert_child_is_dead(&desk);
    }
}

#[test]
fn children_die_at_ctrl_c() {
    let desk = Desk::new();
    let mut command =
        desk.command("test politics --time-limit 600 -- sh -c", &[&format!("{SLEEPERS}wait")]);
    let tool = command.stderr(Stdio::piped()).spawn().unwrap();
    eventually(|| desk.files() == ["child"]);
    Command::new("sh").args(["-c", &format!("kill -INT {}", tool.id())]).status().unwrap();
    let run = Run::from(tool.wait_with_output().unwrap());
    assert_eq!((run.code, &*run.text), (3, "error: interrupted\n"));
    assert_child_is_dead(&desk);
    assert_eq!(desk.files(), ["child"]);
}
