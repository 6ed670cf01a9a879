//! A report says that a result varies if it does, and only then.

use crate::scripts::{CTRL_C, LEAST, finish, in_some_search, start_stress, stress};
use crate::{Desk, Run};

const VARIES: &str = "different results on the same input";
const COUNT: &str = "echo >> runs; nth=$(wc -l < runs)";
/// It shrinks to [`LEAST`] in one step, and no other input is tried.
const ONE_STEP: &str = "1 1\nA\nAA A\n0 0\n";
/// The run that confirms that. Two have failed on the original, and one on the smaller input.
const CONFIRMING: usize = 4;
/// So many the manual promises, if there is time.
const RERUNS: usize = 12;
/// One that is not the first, and that even a slow machine has time for.
const EARLY_RERUN: usize = 2;

fn assert_varies(verdict: &str, search: impl Fn() -> Run) {
    let is_told = |run: Run| {
        assert!(run.code == 1 && run.text.starts_with(verdict), "{run:?}");
        run.says(VARIES) && !run.says("tidy form")
    };
    assert!(in_some_search(|| is_told(search())));
}

#[test]
fn a_pass_on_a_rerun_is_told() {
    // The first two runs find the failure and confirm it.
    let passing = 2 + EARLY_RERUN;
    for (misdeed, verdict) in [("echo Y", "Wrong answer"), ("exit 1", "Crash")] {
        let script = format!("{COUNT}; if [ $nth = {passing} ]; then echo B; else {misdeed}; fi");
        assert_varies(verdict, || stress(&Desk::new(), LEAST, "--time-limit 60", &script));
    }
}

#[test]
fn a_lucky_pass_in_tidy_form_does_not_blame_the_layout() {
    let script = format!("{COUNT}; if [ $nth -ge 3 ]; then echo B; else echo Y; fi");
    let untidy = LEAST.replace('\n', "\r\n");
    assert_varies("Wrong answer", || stress(&Desk::new(), &untidy, "--time-limit 60", &script));
}

#[test]
fn another_synonym_on_each_run_is_not_chance() {
    let desk = Desk::new();
    desk.write("mine.in", "3\na x\nb x\nc x\n1\na\n");
    let script = format!("{COUNT}; if [ $((nth % 2)) = 0 ]; then echo b z; else echo c z; fi");
    let run = desk.run("test synonyms --input mine.in --time-limit 60 -- sh -c", &[&script]);
    assert!(run.text.starts_with("Wrong answer") && !run.says(VARIES), "{run:?}");
}

#[test]
fn a_stall_on_any_later_run_is_not_chance() {
    for stalled in [2, CONFIRMING, CONFIRMING + 1] {
        let script = format!("{COUNT}; [ $nth = {stalled} ] && while :; do :; done; echo Y");
        let run = stress(&Desk::new(), ONE_STEP, "", &script);
        assert!(run.text.starts_with("Wrong answer") && !run.says(VARIES), "{run:?}");
    }
}

#[test]
fn a_slow_failure_or_a_time_out_is_only_confirmed() {
    for (options, misdeed) in
        [("--time-limit 60", "sleep 1; echo Y"), ("--time-limit 0.2", "while :; do :; done")]
    {
        let desk = Desk::new();
        let run = stress(&desk, LEAST, options, &format!("{COUNT}; {misdeed}"));
        assert!(run.code == 1 && desk.read("runs").len() == 2, "{run:?}");
    }
}

/// Does `misdeed` before the confirming run, and passes that one. Then it does `later`, and is right.
fn passing_once(desk: &Desk, options: &str, misdeed: &str, later: &str) -> Run {
    desk.write("mine.in", ONE_STEP);
    let script = format!(
        "{COUNT}; if [ $nth -lt {CONFIRMING} ]; then {misdeed}; fi
        if [ $nth -gt {CONFIRMING} ]; then {later}; fi
        sed -n '3s/ A$//p'"
    );
    finish(start_stress(desk, "", &format!("--time-limit 60 --save found.in {options}"), &script))
}

#[test]
fn a_smaller_input_is_offered_if_it_fails_again_on_a_rerun() {
    for (misdeed, verdict) in [("echo Y", "Wrong answer"), ("exit 1", "Crash")] {
        for rerun in [1, EARLY_RERUN] {
            let later = format!("[ $nth = {} ] && {misdeed}", CONFIRMING + rerun);
            let is_offered = |desk: Desk| {
                let run = passing_once(&desk, "", misdeed, &later);
                assert!(run.text.starts_with(verdict) && run.says(VARIES), "{run:?}");
                let is_shrunk = run.says("was shrunk");
                assert_eq!(desk.read("found.in"), if is_shrunk { LEAST } else { ONE_STEP });
                is_shrunk
            };
            assert!(in_some_search(|| is_offered(Desk::new())));
        }
    }
}

#[test]
fn but_not_if_twelve_reruns_pass_or_fail_in_another_way() {
    for later in [":", "exit 1"] {
        let desk = Desk::new();
        let run = passing_once(&desk, "", "echo Y", later);
        assert!(run.says("but not again") && run.says(VARIES), "{run:?}");
        assert_eq!(desk.read("found.in"), ONE_STEP);
        assert!(desk.read("runs").len() <= CONFIRMING + RERUNS);
    }
}

#[test]
fn a_smaller_input_gets_no_rerun_after_too_much_memory_or_output() {
    for (misdeed, verdict) in [("hoard=$(yes)", "Too much memory"), ("yes", "Too much output")] {
        let desk = Desk::new();
        let run = passing_once(&desk, "--memory-limit 50", misdeed, misdeed);
        assert!(run.text.starts_with(verdict) && run.says("but not again"), "{run:?}");
        assert!(desk.read("found.in") == ONE_STEP && desk.read("runs").len() == CONFIRMING);
    }
}

#[test]
fn ctrl_c_during_those_reruns_keeps_the_original_and_is_told() {
    let is_told = |desk: Desk| {
        let run = passing_once(&desk, "", "echo Y", CTRL_C);
        assert!(run.code == 1 && run.says(VARIES) && desk.read("found.in") == ONE_STEP, "{run:?}");
        run.says("Ctrl-C or a signal stopped")
    };
    assert!(in_some_search(|| is_told(Desk::new())));
}
