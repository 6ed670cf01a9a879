//! Solutions that misbehave.

use crate::Desk;
use crate::scripts::{TINY, burn, large, stress};

#[test]
fn odd_but_right_solutions_pass_and_leave_no_file() {
    for (input, script) in [
        (&*large(), "yes X | head -n 100000"),
        (&large(), "sed -n 's/ A$//p'"),
        (TINY, "cat > /dev/null; echo X"),
        (TINY, "head -c 30000000 /dev/zero >&2; printf 'X \\r\\n\\n'"),
    ] {
        let desk = Desk::new();
        let run = stress(&desk, input, "--time-limit 60", script);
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
        (60.0, "echo; echo X", "Wrong answer (right words, wrong lines)"),
        (60.0, "echo ' X'", "Wrong answer (right words, wrong lines)"),
        (0.2, "while :; do :; done", "Too slow"),
        (0.2, "echo X; exec >&- 2>&-; sleep 600", "Too slow (idle"),
    ] {
        let desk = Desk::new();
        let run = stress(&desk, TINY, &format!("--time-limit {seconds}"), script);
        assert!(run.code == 1 && run.text.starts_with(verdict), "{script}: {run:?}");
        assert_eq!(desk.files(), ["mine.in", "politics-failing-1.in"]);
    }
}

#[test]
fn shrinking_keeps_the_way_of_failing() {
    let desk = Desk::new();
    let run = stress(&desk, &large(), "--time-limit 60", "test $(wc -l) -lt 10");
    assert!(run.text.starts_with("Crash"), "{run:?}");
    assert_eq!(desk.read("politics-failing-1.in").lines().count(), 10);
}

#[test]
fn a_smaller_input_that_fails_in_another_way_once_it_has_the_time_is_dropped() {
    let input = "1 1\nA\nX A\n1 1\nA\nX A\n0 0\n";
    let script = format!("cmp -s - mine.in && while :; do :; done; {}; echo Y", burn(1));
    let run = stress(&Desk::new(), input, "--time-limit 2", &script);
    assert!(run.text.starts_with("Too slow") && !run.says("shrunk"), "{run:?}");
}

#[test]
fn a_time_out_on_a_large_test_is_not_shrunk_and_no_file_is_overwritten() {
    let desk = Desk::new();
    desk.write("politics-failing-1.in", "mine");
    let run = stress(&desk, &large(), "--time-limit 0.2", "sleep 600");
    assert!(
        run.text.starts_with("Too slow (idle, and stopped after 1.4 s) on test mine.in"),
        "{run:?}"
    );
    assert!(
        desk.read("politics-failing-1.in") == "mine"
            && desk.read("politics-failing-2.in") == large()
    );
}

#[test]
fn stderr_is_saved_up_to_its_cap() {
    let desk = Desk::new();
    stress(&desk, TINY, "--save found.in", "seq 1000000 >&2; exit 1");
    let saved = desk.read("found.in.stderr");
    assert!(saved.starts_with("1\n2\n") && saved.ends_with("\n1000000\n"));
    assert_eq!(saved.replace("\n(5840320 bytes are left out)\n", "").len(), 1 << 20);
}

#[test]
fn a_missing_temporary_folder_is_named() {
    let mut command = Desk::new().command("test politics -- cat", &[]);
    let run =
        crate::Run::from(command.current_dir("/").env("TMPDIR", "/no/such").output().unwrap());
    assert!(run.code == 3 && run.text.contains("temporary file in /no/such:"), "{run:?}");
}
