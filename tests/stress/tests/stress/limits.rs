//! Time and memory, as a judge counts them.

use judge_stress::{OwnLimits, Runtime};

use crate::scripts::{LEAST, TINY, burn, in_some_search, large, stress};
use crate::source::{TEST, judge};
use crate::{Desk, FINALISTS, POLITICS, SYNONYMS};

/// The number after `label`. Linux counts memory in batches for each core, so a peak may read a little
/// low, and a bound on it needs room.
fn figure(report: &str, label: &str) -> f64 {
    let (_, rest) = report.split_once(label).unwrap_or_else(|| panic!("no {label:?} in {report}"));
    rest.split_whitespace().next().unwrap().parse().unwrap()
}

/// The reference solution on a tiny input, with `code` at the start of `main`.
fn start_with(code: &str, options: &str) -> crate::Run {
    let desk = Desk::new();
    desk.write("mine.in", TINY);
    let main = "fn main() -> io::Result<()> {";
    let options = format!("--input mine.in --time-limit 60 {options}");
    desk.test_edited(POLITICS, &options, &[(main, &format!("{main} {code}"))])
}

#[test]
fn a_large_test_of_politics_gets_the_judges_time_and_children_count() {
    let run = stress(&Desk::new(), &large(), "", &format!("{}; sed -n 's/ A$//p'", burn(3)));
    assert!(run.code == 0 && (2.1..6.0).contains(&figure(&run.text, "CPU time:")), "{run:?}");
    assert!(!run.says("may allow less"), "{run:?}");
}

#[test]
fn a_large_test_gets_a_guard_and_a_note_where_the_judges_time_is_not_known() {
    for (problem, options, has_note) in
        [(SYNONYMS, "", true), (FINALISTS, "", true), (SYNONYMS, "--time-limit 15", false)]
    {
        let desk = Desk::new();
        let test = problem.test(String::new(), problem.large_input(1).into());
        desk.write("mine.in", test.input);
        desk.write("answer", test.answer);
        let words = format!("test {} --input mine.in {options} -- sh -c", problem.name);
        let run = desk.run(&words, &[&format!("{}; cat answer", burn(3))]);
        assert!(run.code == 0 && run.says("a judge may allow less") == has_note, "{run:?}");
        assert!(!has_note || figure(&run.text, "Note: test mine.in took") > 2.0, "{run:?}");
    }
}

#[test]
fn only_politics_has_limits_that_go_by_the_runtime() {
    for (runtime, of_politics) in [
        (Runtime::Native, (15, 256)),
        (Runtime::Java, (31, 528)),
        (Runtime::CPython, (47, 544)),
        (Runtime::PyPy, (47, 640)),
        (Runtime::Node, (47, 512)),
    ] {
        let limits = [POLITICS, SYNONYMS, FINALISTS].map(|problem| {
            let terms =
                problem.judge.terms_for_file(runtime, OwnLimits { time: None, memory: None });
            (terms.time.most.as_secs(), terms.memory.most.in_megabytes())
        });
        assert_eq!(limits, [of_politics, (15, 2_048), (15, 2_048)]);
    }
}

#[test]
fn a_guard_is_not_called_the_judges_limit() {
    let desk = Desk::new();
    desk.write("mine.in", "0\n0\n0\n0\n");
    let run = desk.run("test finalists --input mine.in -- sh -c", &["while :; do :; done"]);
    assert!(run.says("(over 2 s") && run.says("Only a large test gets 15 s"), "{run:?}");
}

#[test]
fn any_other_test_gets_two_seconds_unless_the_limit_is_given() {
    let script = format!("{}; echo B", burn(3));
    let run = stress(&Desk::new(), LEAST, "", &script);
    assert!(run.code == 1 && run.text.starts_with("Too slow"), "{run:?}");
    assert_eq!(stress(&Desk::new(), LEAST, "--time-limit 15", &script).code, 0);
}

#[test]
fn a_child_that_nobody_waits_for_counts() {
    let script = "(while :; do :; done &); sleep 600";
    let run = stress(&Desk::new(), &large(), "--time-limit 0.05", script);
    assert!(run.text.starts_with("Too slow (over 0.05 s of CPU time)"), "{run:?}");
}

#[test]
fn waiting_costs_no_cpu_time() {
    let run = stress(&Desk::new(), TINY, "--time-limit 1", "sleep 1.2; echo X");
    assert!(run.code == 0 && figure(&run.text, "CPU time:") < 0.5, "{run:?}");
}

#[test]
fn a_command_with_seven_hundred_megabytes_gets_a_note_or_a_verdict() {
    let hoard = "let hoard = std::hint::black_box(vec![1_u8; 700 << 20]);";
    let run = start_with(hoard, "");
    assert!(run.code == 0 && (680.0..720.0).contains(&figure(&run.text, "memory:")), "{run:?}");
    assert!(run.text.contains("over the judge's limit of 256 MB"), "{run:?}");

    let run = start_with(hoard, "--memory-limit 256");
    assert!(run.code == 1 && run.text.starts_with("Too much memory"), "{run:?}");
}

#[test]
fn a_file_of_politics_gets_the_judges_memory() {
    let hog = r#"fn main() { std::hint::black_box(vec![1_u8; 400 << 20]); println!("X") }"#;
    let run = judge("mine.rs", hog, "--time-limit 60");
    assert!(run.text.starts_with("Too much memory") && run.says("over 256 MB"), "{run:?}");
    assert_eq!(judge("mine.rs", hog, "--time-limit 60 --memory-limit 500").code, 0);
}

#[test]
fn endless_allocation_is_stopped_near_the_limit() {
    let leak = "for megabytes in 0.. {
        assert!(megabytes < 500);
        std::hint::black_box(vec![1_u8; 1 << 20].leak());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }";
    let run = start_with(leak, "--memory-limit 50");
    assert!(run.text.starts_with("Too much memory") && !run.text.contains("panicked"), "{run:?}");
    // If the sample that has stopped it was only just over the limit, the final peak may not be.
    let has_no_figure = run.says("(over 50 MB)");
    assert!(has_no_figure || figure(&run.text, "(at least") > 50.0, "{run:?}");
}

#[test]
fn the_memory_of_a_run_that_is_stopped_is_a_lower_bound() {
    // No figure reads below a few MB, so this one is well over the limit, whenever the run is stopped.
    let run = stress(&Desk::new(), LEAST, "--memory-limit 1", "sleep 600");
    assert!(figure(&run.text, "Too much memory (at least") > 1.0, "{run:?}");
}

#[test]
fn the_memory_of_a_run_that_has_ended_by_itself_is_exact() {
    let is_exact = |run: crate::Run| {
        assert!(run.text.starts_with("Too much memory") && run.says("over 1 MB"), "{run:?}");
        !run.says("at least")
    };
    assert!(in_some_search(|| is_exact(stress(&Desk::new(), LEAST, "--memory-limit 1", "echo B"))));
}

#[test]
fn much_memory_on_a_small_test_gets_a_clue() {
    let desk = Desk::new();
    let hoard = "let hoard = std::hint::black_box(vec![1_u8; 300 << 20]); loop {} let mut words";
    desk.build(POLITICS, &[("let mut words", hoard)]);
    for (input, options, verdict, has_clue) in [
        (LEAST, "", "Too slow", true),
        (LEAST, "--time-limit 60 --memory-limit 280", "Too much memory", true),
        (&large(), "--time-limit 60 --memory-limit 280", "Too much memory", false),
    ] {
        desk.write("mine.in", input);
        let run = desk.run(&format!("{TEST} {options} -- ./solution"), &[]);
        assert!(run.text.starts_with(verdict), "{run:?}");
        assert_eq!(run.says("Does it recurse or allocate without end"), has_clue, "{run:?}");
        assert!(!has_clue || (256.0..320.0).contains(&figure(&run.text, "It took")), "{run:?}");
    }
}

#[test]
fn a_low_memory_limit_brings_no_such_clue() {
    let run = stress(&Desk::new(), LEAST, "--memory-limit 1", "echo B");
    assert!(run.text.starts_with("Too much memory") && !run.says("It took"), "{run:?}");
}

#[test]
fn the_tools_own_memory_is_not_charged() {
    // The tool holds this input several times over.
    let case = format!("1 100000\nA\n{}", format!("{} A\n", "X".repeat(30)).repeat(100_000));
    let input = case.repeat(8) + "0 0\n";
    let run = stress(&Desk::new(), &input, "--memory-limit 20", "sed -n 's/ A$//p'");
    assert_eq!(run.code, 0, "{run:?}");
}
