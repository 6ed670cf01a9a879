//! Failures that do not recur.

use crate::scripts::{LEAST, TINY, finish, start_stress, stress};
use crate::{Desk, Run, SYNONYMS, all_passed};

/// Runs `script` as a solution of Synonyms, beside a right `./solution`. `$nth` counts its runs.
fn search(desk: &Desk, options: &str, script: &str) -> Run {
    desk.build_at("-O", SYNONYMS, &[]);
    // A process's number may come round again.
    let count = "echo $$ >> runs; nth=$(grep -nx $$ runs | tail -n 1 | cut -d: -f1)";
    let script = format!("{count}; {script}");
    desk.run(&format!("test synonyms {options} --save found.in -- sh -c"), &[&script])
}

#[test]
fn a_right_solution_with_a_scratch_file_passes() {
    // The third run, which is the first beside others, waits until the fourth has spoilt its file.
    let script = "
        [ $nth = 4 ] && until [ -e third ]; do sleep 0.01; done
        cat > in.txt
        [ $nth = 4 ] && touch fourth
        [ $nth = 3 ] && touch third && until [ -e fourth ]; do sleep 0.01; done
        ./solution < in.txt";
    let run = search(&Desk::new(), "--tests 40 --jobs 4 --time-limit 60", script);
    assert!(run.code == 0 && run.says(&all_passed(SYNONYMS, 40)), "{run:?}");
    assert!(run.says("went on with one job. Do runs share a file?"), "{run:?}");
}

#[test]
fn one_stray_warning_beside_other_runs_is_shown_and_not_blamed() {
    let desk = Desk::new();
    let script = "[ $nth = 9 ] && cat /dev/stdin > seen && echo '[warning][perf]'; ./solution";
    let run = search(&desk, "--tests 40 --jobs 4 --time-limit 60", script);
    assert!(run.code == 0 && run.says("once got: Wrong answer"), "{run:?}");
    assert!(run.says("[warning][perf]") && desk.read("found.in") == desk.read("seen"), "{run:?}");
}

#[test]
fn a_solution_that_is_wrong_in_one_run_of_25_fails() {
    for jobs in [1, 4] {
        let options = format!("--tests 60 --jobs {jobs} --time-limit 60");
        let run = search(&Desk::new(), &options, "[ $((nth % 25)) = 0 ] && echo no; ./solution");
        assert!(run.code == 1 && run.text.starts_with("Wrong answer"), "{run:?}");
        assert!(run.says("different results on the same input"), "{run:?}");
    }
}

#[test]
fn a_solution_that_loops_in_one_run_of_60_fails() {
    for jobs in [1, 4] {
        let script = "[ $((nth % 60)) = 0 ] && while :; do :; done; ./solution";
        let run = search(&Desk::new(), &format!("--tests 150 --jobs {jobs}"), script);
        assert!(run.code == 1 && run.text.starts_with("Too slow"), "{run:?}");
        assert!(run.says("more than once, but not each time"), "{run:?}");
    }
}

#[test]
fn a_doubt_at_the_end_of_a_search_gets_its_chance_to_recur() {
    let script = "echo >> runs; case $(wc -l < runs) in 1 | 3) while :; do :; done; esac; echo X";
    let run = stress(&Desk::new(), TINY, "--time-limit 0.2", script);
    assert!(run.code == 1 && run.text.starts_with("Too slow"), "{run:?}");
}

#[test]
fn a_single_stall_hides_no_failure_and_gets_a_note_unless_its_own_test_fails() {
    for (answer, start, has_note) in [
        ("sed -n 's/ A$//p'", "Nothing found", true),
        ("echo X", "Wrong answer on test ./2.in", true),
        ("echo B", "Wrong answer on test ./1.in", false),
    ] {
        let desk = Desk::new();
        desk.write("1.in", TINY);
        desk.write("2.in", LEAST);
        let script = format!("mkdir once 2>&- && sleep 600; {answer}");
        let run = desk.run("test politics --input . --time-limit 0.5 -- sh -c", &[&script]);
        assert!(run.text.starts_with(start) && !run.says("different"), "{run:?}");
        assert_eq!(run.says("test ./1.in once got: Too slow (idle"), has_note, "{run:?}");
    }
}

#[test]
fn a_test_that_fails_in_another_way_alone_gets_no_note() {
    // The two samples pass, and the next two tests meet and crash.
    let script = "
        [ $nth -le 2 ] && exec ./solution
        [ $nth -gt 4 ] && echo no && exit
        until [ $(wc -l < runs) -ge 4 ]; do sleep 0.01; done
        exit 1";
    let run = search(&Desk::new(), "--tests 2 --jobs 2 --time-limit 60", script);
    assert!(run.text.starts_with("Wrong answer") && !run.says("Note"), "{run:?}");
}

#[test]
fn any_other_failure_of_a_lone_run_is_blamed_and_not_shrunk() {
    for (first_run, verdict) in [("echo Y", "Wrong answer"), ("exit 1", "Crash")] {
        let desk = Desk::new();
        let script = format!("if mkdir once 2>&-; then {first_run}; else echo X; fi");
        let run = stress(&desk, TINY, "", &script);
        assert!(run.code == 1 && run.text.starts_with(verdict), "{run:?}");
        assert!(run.says("different results on the same input"), "{run:?}");
        assert_eq!(desk.read("politics-failing-1.in"), TINY);
    }
}

#[test]
fn ctrl_c_gives_a_verdict_or_a_doubt_and_never_both() {
    // The first two runs are on the input as it is, and the next two on its tidy form.
    for (interrupted, has_verdict) in [(2, false), (3, true), (4, true)] {
        let desk = Desk::new();
        desk.write("mine.in", TINY.replace('\n', "\r\n"));
        let ctrl_c = format!("[ $(wc -l < runs) = {interrupted} ] && kill -INT $TOOL");
        let script = format!("echo >> runs; {ctrl_c}; while :; do :; done");
        let run = finish(start_stress(&desk, "", "--time-limit 0.5", &script));
        assert_eq!(run.text.starts_with("Too slow"), has_verdict, "{run:?}");
        assert_eq!(run.says("no verdict"), !has_verdict, "{run:?}");
    }
}
