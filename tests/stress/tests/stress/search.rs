//! Which tests are run, and in what order.

use itertools::Itertools;

use crate::{Desk, FINALISTS, SYNONYMS, all_passed};

#[test]
fn the_report_is_the_same_for_any_number_of_jobs() {
    let desk = Desk::new();
    desk.build(SYNONYMS, &[(".flatten()", ".flatten().take(1)")]);
    // Tests take different times, so that a later one often ends before an earlier one.
    let uneven = "sleep 0.0$(($$ % 3)); exec ./solution";
    let results = [1, 2, 7].map(|jobs| {
        let options = format!("test synonyms --seed 5 --tests 200 --jobs {jobs} --save found.in");
        let run = desk.run(&options, &["--", "sh", "-c", uneven]);
        (run.code, run.text, desk.read("found.in"))
    });
    assert!(results[0].0 == 1 && results.iter().all_equal(), "{results:?}");
}

#[test]
fn samples_come_first_and_fixed_tests_run_alone() {
    let desk = Desk::new();
    desk.build(SYNONYMS, &[]);
    let logged = "size=$(wc -c < /dev/stdin); echo +$size >> log; ./solution; echo -$size >> log";
    let run = desk.run("test synonyms --tests 200 --jobs 4 --time-limit 60 -- sh -c", &[logged]);
    assert!(run.text.starts_with(&all_passed(SYNONYMS, 200)), "{run:?}");

    let log = desk.read("log");
    let log = log.lines().map(|size| size.parse::<i64>().unwrap()).collect_vec();
    assert_eq!(log[..4], [55, -55, 49, -49]);
    let starts_of_large = log.iter().positions(|&size| size > 100_000).collect_vec();
    let large = SYNONYMS.fixed_tests().filter(|test| test.input.len() > 100_000);
    assert_eq!(starts_of_large.len(), large.count());
    let running_before = |at: usize| log[..at].iter().map(|size| size.signum()).sum::<i64>();
    assert!(starts_of_large.iter().all(|&at| running_before(at) == 0 && log[at + 1] == -log[at]));
    assert!((0..log.len()).any(|at| running_before(at) > 1));
}

#[test]
fn tests_that_rest_on_an_unconfirmed_reading_come_last() {
    let desk = Desk::new();
    desk.build(FINALISTS, &[]);
    let keep = "tee seen.$(printf %03d $(ls | wc -l)) | ./solution";
    let run = desk.run("test finalists --tests 50 --jobs 1 --time-limit 60 -- sh -c", &[keep]);
    assert_eq!(run.code, 0, "{run:?}");
    let seen = desk.files().into_iter().filter(|name| name.starts_with("seen"));
    let seen = seen.map(|name| FINALISTS.test(name.clone(), desk.read(&name).into_bytes()));
    let tidy = seen.filter(|test| FINALISTS.validate(&test.input).is_ok());
    assert_eq!(tidy.map(|test| test.is_unconfirmed()).dedup().collect_vec(), [false, true]);
}

#[test]
fn a_slow_solution_gets_fewer_random_tests_and_every_fixed_one() {
    let desk = Desk::new();
    desk.build(SYNONYMS, &[]);
    let slow_once = "echo >> runs; [ $(wc -l < runs) = 3 ] && sleep 5; ./solution";
    let run = desk.run("test synonyms --jobs 1 --time-limit 60 -- sh -c", &[slow_once]);
    assert!(run.says(&all_passed(SYNONYMS, 1)) && run.says("time for 1 of the"), "{run:?}");
}

#[test]
fn more_tests_than_the_default_can_be_asked_for() {
    let run = Desk::new().test_edited(FINALISTS, "--tests 1650 --time-limit 60", &[]);
    assert!(run.text.starts_with(&all_passed(FINALISTS, 1_650)), "{run:?}");
}
