//! Which tests are run, and in what order.

use itertools::Itertools;
use judge_stress::Problem::{Finalists, Synonyms};

use crate::Desk;

#[test]
fn the_report_is_the_same_for_any_number_of_jobs() {
    let desk = Desk::new();
    desk.build(Synonyms, &[(".flatten()", ".flatten().take(1)")]);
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
fn samples_come_first_and_worst_cases_run_alone() {
    let desk = Desk::new();
    desk.build(Synonyms, &[]);
    let logged = "size=$(wc -c < /dev/stdin); echo +$size >> log; ./solution; echo -$size >> log";
    let run = desk.run("test synonyms --tests 200 --jobs 4 --time-limit 60 -- sh -c", &[logged]);
    assert!(run.text.starts_with("Nothing found: 219 tests"), "{run:?}");

    let log = desk.read("log");
    let log = log.lines().map(|size| size.parse::<i64>().unwrap()).collect_vec();
    assert_eq!(log[..4], [55, -55, 49, -49]);
    let starts_of_large = log.iter().positions(|&size| size > 100_000).collect_vec();
    assert_eq!(starts_of_large.len(), 10);
    let running_before = |at: usize| log[..at].iter().map(|size| size.signum()).sum::<i64>();
    assert!(starts_of_large.iter().all(|&at| running_before(at) == 0 && log[at + 1] == -log[at]));
    assert!((0..log.len()).any(|at| running_before(at) > 1));
}

#[test]
fn three_random_tests_have_a_small_a_medium_and_an_unconfirmed_one() {
    let desk = Desk::new();
    desk.build(Finalists, &[]);
    let keep = "file=$(mktemp seen.XXXXXX); tee $file | ./solution";
    assert_eq!(desk.run("test finalists --tests 3 --time-limit 60 -- sh -c", &[keep]).code, 0);
    let seen = desk.files().into_iter().filter(|name| name.starts_with("seen"));
    let seen = seen.map(|name| desk.read(&name).into_bytes()).collect_vec();
    let kinds =
        Finalists.tests(1).take(1600).filter(|test| seen.contains(&test.input)).map(|test| {
            let is_confirmed = Finalists.answer(&test.input, None).unwrap().readings.is_empty();
            if is_confirmed { test.name[..5].to_owned() } else { "unconfirmed".into() }
        });
    assert_eq!(kinds.sorted().dedup().collect_vec(), ["mediu", "small", "unconfirmed"]);
}

#[test]
fn more_tests_than_a_round_has_can_be_asked_for() {
    let run = Desk::new().test_edited(Finalists, "--tests 1650 --time-limit 60", &[]);
    assert!(run.text.starts_with("Nothing found: 1670 tests"), "{run:?}");
}
