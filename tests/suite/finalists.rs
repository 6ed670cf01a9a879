//! Each rule and reading of Finalists. The answers are model-labelled, and each must also be the
//! reference solution's.

use end_to_end::Problem;
use finalists_core::{Season, VoidReason, solve};
use itertools::{Itertools, assert_equal};

use crate::support::reference;

/// IDs are written with spaces between them.
fn season(seats: usize, registered: &str, contests: &[&str], emails: &[(&str, usize)]) -> Season {
    let mut season = Season::new(seats, registered.split_whitespace());
    for ranklist in contests {
        season.add_contest(ranklist.split_whitespace());
    }
    for &(id, contest) in emails {
        season.add_email(id, contest);
    }
    season
}

/// Each finalist, with the contest that they advance from.
fn finalists(season: &Season) -> String {
    let (lineup, mut input) = (solve(season), Vec::new());
    season.write_to(&mut input).unwrap();
    assert_eq!(
        lineup.to_string(),
        reference::solve(Problem::Finalists, str::from_utf8(&input).unwrap())
    );
    lineup.finalists().map(|it| format!("{}@{}", it.id(), it.contest())).join(" ")
}

#[test]
fn the_unregistered_take_no_rank() {
    assert_eq!(finalists(&season(1, "ann bob", &["guest ann bob"], &[])), "ann@0");
}

#[test]
fn the_best_hold_the_direct_rights() {
    assert_eq!(finalists(&season(2, "ann bob cat", &["cat ann bob"], &[])), "ann@0 cat@0");
    assert_eq!(finalists(&season(0, "ann", &["ann"], &[])), "");
}

#[test]
fn the_last_email_chooses_among_rights_or_else_the_earliest_applies() {
    let with = |emails| finalists(&season(1, "ann bob cat", &["ann bob", "ann cat"], emails));
    assert_eq!(with(&[]), "ann@0 cat@1");
    assert_eq!(with(&[("ann", 1)]), "ann@1 bob@0");
    assert_eq!(with(&[("ann", 1), ("ann", 0)]), "ann@0 cat@1");
}

#[test]
fn a_right_given_up_is_not_passed_on() {
    let season = season(1, "ann bob cat", &["ann", "ann bob", "bob cat"], &[]);
    assert_eq!(finalists(&season), "ann@0 bob@2");
}

#[test]
fn back_fill_starts_at_the_earliest_contest() {
    let season = season(1, "ann bob cat dan", &["ann", "ann bob cat", "ann bob dan"], &[]);
    assert_eq!(finalists(&season), "ann@0 bob@1 dan@2");
}

#[test]
fn the_answer_is_in_byte_order_and_letter_case_matters() {
    assert_eq!(finalists(&season(4, "a B 10 9", &["a B 9 10"], &[])), "10@0 9@0 B@0 a@0");
    // In UTF-16, the last two would change places.
    let scripts = "𝔸 é Ａ z Ö";
    assert_eq!(finalists(&season(5, scripts, &[scripts], &[])), "z@0 Ö@0 é@0 Ａ@0 𝔸@0");
    assert_eq!(finalists(&season(1, "ann", &["Ann"], &[])), "");
}

#[test]
fn there_is_no_overall_cap() {
    let (first, second) = (('a'..='k').join(" "), ('l'..='v').join(" "));
    let season = season(11, &format!("{first} {second}"), &[&first, &second], &[]);
    assert_eq!(finalists(&season).split(' ').count(), 22);
}

#[test]
fn an_email_for_a_contest_with_no_right_is_void() {
    let season = season(1, "ann bob cat", &["ann bob", "cat ann"], &[("ann", 1)]);
    assert_eq!(finalists(&season), "ann@0 cat@1");
}

#[test]
fn a_void_last_email_cancels_a_sound_one() {
    let with = |emails| finalists(&season(1, "ann bob cat", &["ann bob", "ann", "cat"], emails));
    assert_eq!(with(&[("ann", 1)]), "ann@1 bob@0 cat@2");
    assert_eq!(with(&[("ann", 1), ("ann", 2)]), "ann@0 cat@2");
}

#[test]
fn an_email_for_no_contest_is_void_and_is_not_written() {
    let season = season(1, "ann bob", &["ann bob", "ann"], &[("ann", 1), ("ann", 2)]);
    assert_equal(solve(&season).ids(), ["ann"]);
    let mut input = Vec::new();
    let refusal = season.write_to(&mut input).unwrap_err();
    assert_eq!((refusal.kind(), input), (std::io::ErrorKind::InvalidInput, vec![]));
}

#[test]
fn an_email_does_not_steer_back_fill() {
    let season = season(1, "ann bob cat", &["ann", "ann bob cat", "ann bob"], &[("bob", 2)]);
    assert_eq!(finalists(&season), "ann@0 bob@1");
}

#[test]
fn an_email_from_the_unregistered_changes_nothing() {
    assert_eq!(finalists(&season(1, "ann bob", &["ann bob", "ann"], &[("Ann", 1)])), "ann@0");
}

#[test]
fn a_repeated_id_counts_once_at_its_better_place() {
    assert_eq!(finalists(&season(2, "ann ann bob", &["ann bob"], &[])), "ann@0 bob@0");
    assert_eq!(finalists(&season(2, "ann bob cat", &["ann ann bob cat"], &[])), "ann@0 bob@0");
}

#[test]
fn a_ranklist_may_be_empty() {
    assert_eq!(finalists(&season(1, "ann", &["", "ann"], &[])), "ann@1");
}

#[test]
fn a_given_up_right_has_the_rank_of_its_own_contest() {
    let season = season(3, "ann bob cat", &["bob cat", "ann", "bob cat ann"], &[]);
    assert_equal(
        solve(&season)
            .given_up_rights()
            .map(|it| (it.id().to_string(), it.contest(), it.rank(), it.kept_contest())),
        [("bob".into(), 2, 1, 0), ("cat".into(), 2, 2, 0), ("ann".into(), 2, 3, 1)],
    );
}

#[test]
fn each_void_email_has_its_reason() {
    let reasons = |emails| {
        let season = season(1, "ann bob cat dan", &["ann bob dan", "ann bob", "cat"], emails);
        solve(&season).void_emails().map(|it| (it.index(), it.reason())).collect_vec()
    };
    assert_eq!(reasons(&[("ann", 0)]), []);
    assert_eq!(reasons(&[("ann", 1), ("ann", 1)]), [(0, VoidReason::Superseded)]);
    assert_eq!(reasons(&[("ann", 2)]), [(0, VoidReason::NoRightThere)]);
    assert_eq!(reasons(&[("ann", 3)]), [(0, VoidReason::NoSuchContest)]);
    assert_eq!(
        reasons(&[("bob", 1), ("dan", 0)]),
        [(0, VoidReason::NoRight), (1, VoidReason::NoRight)]
    );
    assert_eq!(
        reasons(&[("cat", 2), ("zed", 2)]),
        [(0, VoidReason::OnlyRight), (1, VoidReason::Unregistered)]
    );
}
