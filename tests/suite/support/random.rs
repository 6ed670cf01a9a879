//! Small random inputs with few distinct names, so that the names meet.

use std::fmt::Debug;

use end_to_end::Problem;
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Runs `test` on the same 256 values every time, and shrinks a failure.
pub(crate) fn for_all<T: Debug>(values: impl Strategy<Value = T>, test: impl Fn(T)) {
    let config =
        Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&values, |value| {
        test(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

/// An input that parses, though perhaps with warnings of repeated or unknown names.
pub(crate) fn input(problem: Problem) -> impl Strategy<Value = String> {
    names().prop_flat_map(move |names| match problem {
        Problem::Politics => politics(&select(names)).boxed(),
        Problem::Synonyms => synonyms(&select(names)).boxed(),
        Problem::Finalists => finalists(&select(names)).boxed(),
    })
}

pub(crate) fn any_input() -> impl Strategy<Value = (Problem, String)> {
    select(&Problem::ALL).prop_flat_map(|problem| (Just(problem), input(problem)))
}

/// Six names that differ in length or last letter alone, around a size where code may branch.
/// The UTF-8 of `à` and `Å` ends like a no-break space and a next-line mark.
fn names() -> impl Strategy<Value = Vec<String>> {
    let last_letters = select(&[['A', 'B'], ['A', 'B'], ['X', 'x'], ['à', 'Å'], ['名', '𝔸']]);
    (select(&[2, 8, 16, 32, 56, 64]), last_letters).prop_map(|(size, letters)| {
        let stems = (size - 2..=size).map(|len| "X".repeat(len));
        stems.cartesian_product(letters).map(|(stem, last)| format!("{stem}{last}")).collect()
    })
}

fn politics<S: Strategy<Value = String> + Clone>(
    name: &S,
) -> impl Strategy<Value = String> + use<S> {
    let case =
        (vec(name.clone(), 0..4), vec(pair(name, name), 1..12)).prop_map(|(list, supporters)| {
            format!("{} {}\n{}{}", list.len(), supporters.len(), joined(&list), joined(&supporters))
        });
    vec(case, 0..4).prop_map(|cases| cases.concat() + "0 0\n")
}

fn synonyms<S: Strategy<Value = String> + Clone>(
    name: &S,
) -> impl Strategy<Value = String> + use<S> {
    (list(pair(name, name), 10), vec(name.clone(), 0..8))
        .prop_map(|(pairs, text)| format!("{pairs}{}\n{}\n", text.len(), text.join(" ")))
}

fn finalists<S: Strategy<Value = String> + Clone>(
    name: &S,
) -> impl Strategy<Value = String> + use<S> {
    let emails = vec((name.clone(), select(&[0, 1, 1, 2, 3])), 0..=6);
    (0..3, list(name.clone(), 12), vec(list(name.clone(), 7), 0..5), emails).prop_map(
        |(seats, registered, contests, emails)| {
            let sound = emails.into_iter().filter(|email| email.1 < contests.len());
            let emails = sound.map(|(id, contest)| format!("{id} {contest}")).collect_vec();
            let emails = format!("{}\n{}", emails.len(), joined(&emails));
            format!("{seats}\n{registered}{}\n{}{emails}", contests.len(), contests.concat())
        },
    )
}

fn pair<A, B>(first: &A, second: &B) -> impl Strategy<Value = String> + use<A, B>
where
    A: Strategy<Value = String> + Clone,
    B: Strategy<Value: AsRef<str>> + Clone,
{
    (first.clone(), second.clone()).prop_map(|(first, second)| first + " " + second.as_ref())
}

/// A count, and that many lines.
fn list(line: impl Strategy<Value = String>, most: usize) -> impl Strategy<Value = String> {
    vec(line, 0..=most).prop_map(|lines| format!("{}\n{}", lines.len(), joined(&lines)))
}

fn joined(lines: &[String]) -> String {
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}
