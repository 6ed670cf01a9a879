//! What the machine does is not the solution's fault.

use std::time::Duration;
use std::{fs, thread};

use crate::scripts::{
    LEAST, NOTE_CHILD, TINY, assert_child_is_dead, burn, eventually, finish, large, on_small_disk,
    send, start_job, start_stress,
};
use crate::settings::after;
use crate::{Desk, Run, SYNONYMS};

/// The first run presses Ctrl-Z and does `deed`. The tool is woken `pause` after that run's end.
fn paused(input: &str, options: &str, deed: &str, pause: Duration) -> Run {
    let desk = Desk::new();
    desk.write("mine.in", input);
    let script =
        format!("if mkdir once 2>&-; then kill -TSTP -$TOOL; sleep 600 & {NOTE_CHILD}; fi; {deed}");
    let tool = start_stress(&desk, "", options, &script);
    let status = format!("/proc/{}/stat", tool.id());
    eventually(|| fs::read_to_string(&status).unwrap().contains(") T"));
    assert_child_is_dead(&desk);
    thread::sleep(pause);
    send("CONT", tool.id());
    finish(tool)
}

#[test]
fn a_solution_that_waits_for_a_core_is_not_idle() {
    let desk = Desk::new();
    desk.write("mine.in", TINY);
    // It gets a sixth of a core, so it takes longer than the 4 s that it may be idle.
    let job = r#"
        core=$(taskset -cp $$ | grep -o '[0-9]*$')
        taskset -cp $core $$ > /dev/null && touch pinned || exit
        for rival in 1 2 3 4 5; do (ulimit -t 5; while :; do :; done) >&- 2>&- & rivals="$rivals $!"; done
        "$STRESS" test politics --input mine.in --time-limit 1.5 -- sh -c "$1"
        kill $rivals"#;
    let run = finish(start_job(&desk, job, &[&format!("{}; echo X", burn(1))]));
    assert!(desk.path().join("pinned").exists(), "this test needs `taskset`: {run:?}");
    assert!(run.text.starts_with("Nothing found") && !run.says("Note"), "{run:?}");
}

#[test]
fn limits_hold_during_a_pause() {
    let hog = r"hoard=$(head -c 100000000 /dev/zero | tr '\0' x); sleep 600";
    for (options, deed, verdict) in [
        ("--time-limit 0.2", "while :; do :; done", "Too slow (over 0.2 s of CPU time)"),
        ("--time-limit 600 --memory-limit 50", hog, "Too much memory"),
    ] {
        let run = paused(LEAST, options, deed, Duration::ZERO);
        assert!(run.text.starts_with(verdict), "{run:?}");
    }
}

#[test]
fn a_pause_is_no_verdict_and_loses_no_output() {
    let longer_than_idle = Duration::from_secs(3);
    let run = paused(&large(), "--time-limit 0.5", "yes X | head -n 100000", longer_than_idle);
    assert!(run.code == 0 && !run.says("Note"), "{run:?}");
}

#[test]
fn the_most_jobs_blame_no_right_solution() {
    let run = Desk::new().test_edited(SYNONYMS, "--jobs 256 --tests 600 --time-limit 60", &[]);
    assert!(run.code == 0 && !run.says("Note"), "{run:?}");
}

#[test]
#[ignore = "needs a hard limit on core dumps above 0"]
fn core_dumps_are_off() {
    let has_no_room = "grep -q 'core file size  *[01] ' /proc/self/limits && echo X";
    let allow = "ulimit -c 100 || { echo 'this test needs `ulimit -c 100`'; exit 9; }";
    let run = after(allow, has_no_room);
    assert_eq!(run.code, 0, "{run:?}");
}

#[test]
#[ignore = "needs strace"]
fn calls_that_an_emulator_refuses_are_done_without() {
    let desk = Desk::new();
    desk.write("mine.in", TINY);
    let job = r#"strace -f -o calls -e inject=prctl,prlimit64:error=EINVAL \
        "$STRESS" test politics --input mine.in --time-limit 60 -- echo X"#;
    let run = finish(start_job(&desk, job, &[]));
    assert_eq!(run.code, 0, "{run:?}");
    let calls = desk.read("calls");
    assert!(calls.contains("PR_SET_CHILD_SUBREAPER") && calls.contains("(INJECTED)"));
}

#[test]
#[ignore = "needs the right to mount in a namespace of its own"]
fn an_output_that_a_full_disk_cuts_short_is_not_judged() {
    let desk = Desk::new();
    // The disk has room for this input, but not for its answer too.
    desk.write("mine.in", large());
    let run = on_small_disk(&desk, "500k", r#"test politics --input mine.in -- sed -n "s/ A$//p""#);
    assert!(run.code == 3 && run.says("No space left") && run.says("Set TMPDIR"), "{run:?}");
}

#[test]
fn a_lack_of_file_descriptors_is_called_that() {
    let runs = (8..40).map(|most| after(&format!("ulimit -n {most}"), "echo X"));
    let refusals: Vec<_> = runs.filter(|run| run.code != 0).collect();
    assert!((1..30).contains(&refusals.len()));
    for run in refusals {
        assert!(run.code == 3 && run.says("Too many open files") && !run.says("TMPDIR"), "{run:?}");
    }
}
