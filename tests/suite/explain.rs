//! `--explain`.

use end_to_end::Problem::{self, Finalists, Politics, Synonyms};
use insta::assert_snapshot;
use itertools::Itertools;

use crate::support::binary::run;
use crate::support::lines;

fn explain(problem: Problem, input: &str) -> String {
    let run = run(problem, &["--explain"], &[lines(input).as_bytes()]);
    assert_eq!(run.code, 0);
    run.stdout
}

#[test]
fn politics_marks_write_ins_and_candidates_with_no_supporter() {
    assert_snapshot!(explain(Politics, "2 3|ÅSA|NOBODY|X 山田|Y\x1b ÅSA|Z 山田|1 1|A|X A|0 0"));
}

#[test]
fn synonyms_shows_the_way_or_why_a_word_stays() {
    assert_snapshot!(explain(
        Synonyms,
        "5|bil car|vagn car|stor big|väldig big|ö isle|4|bil väldig ö okänd"
    ));
}

#[test]
fn lists_wrap_and_an_overwide_cell_widens_no_column() {
    let (wide, names) = ("W".repeat(70), (100..130).map(|nth| format!("名{nth}")).collect_vec());
    let (supporters, ids) =
        (names.iter().map(|name| format!("{name} A")).join("|"), names.join("|"));
    let finalists = explain(Finalists, &format!("30|30|{ids}|1|30|{ids}|0"));
    assert_snapshot!(
        explain(Politics, &format!("1 32|A|{supporters}|{wide} B|X {wide}|0 0"))
            + &explain(Synonyms, &format!("2|a x|{wide} x|2|a {wide}"))
            + finalists.split_once("\n\n").unwrap().1
    );
}

#[test]
fn finalists_accounts_for_every_line_and_every_email() {
    let registered = "7|ann|bob|cat|dan|eve|fay|gus";
    let contests = "4|6|zed|ann|ann|bob|cat|fay|2|ann|cat|2|dan|eve|1|dan";
    let emails = "7|ann 0|ann 1|zed 0|cat 0|dan 1|eve 3|fay 0";
    assert_snapshot!(
        explain(Finalists, &format!("1|{registered}|{contests}|{emails}"))
            + "\n\n"
            + &explain(Finalists, "2|1|ann|1|1|ann|1|ann 0")
            + "\n\n"
            + &explain(Finalists, "0|0|0|0")
    );
}
