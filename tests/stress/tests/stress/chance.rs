//! A report says that a result varies if it does, and only then.

use crate::scripts::{LEAST, stress};
use crate::{Desk, Run};

const VARIES: &str = "different results on the same input";
const COUNT: &str = "echo >> runs; nth=$(wc -l < runs)";

/// A busy machine may leave one search no time to run its input again.
fn assert_varies(verdict: &str, search: impl Fn() -> Run) {
    let is_told = |run: Run| {
        assert!(run.code == 1 && run.text.starts_with(verdict), "{run:?}");
        run.says(VARIES) && !run.says("tidy form")
    };
    assert!((0..100).any(|_| is_told(search())));
}

#[test]
fn a_pass_after_three_failures_is_told() {
    for (misdeed, verdict) in [("echo Y", "Wrong answer"), ("exit 1", "Crash")] {
        let script = format!("{COUNT}; if [ $nth = 4 ]; then echo B; else {misdeed}; fi");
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
    // The second run confirms the failure, and the third finds the least input. The fourth confirms that.
    for stalled in [2, 4, 5] {
        let script = format!("{COUNT}; [ $nth = {stalled} ] && while :; do :; done; echo Y");
        let run = stress(&Desk::new(), "1 1\nA\nAA A\n0 0\n", "", &script);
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
