//! The fixed tests alone catch a shortcut for a small case: in some *situation*, a simpler *rule*
//! takes the place of the right ones. Many such pairs are right, so only those count that fail on
//! one of many tiny random inputs.

use std::collections::HashMap;
use std::iter::repeat_with;

use fastrand::Rng;
use itertools::{Itertools, iproduct};
use judge_stress::{Problem, Test};

use crate::parsed::{Case, Essay, Name, Season, cases, essay, season};
use crate::{FINALISTS, POLITICS, SYNONYMS};

/// The text of a situation, and the name of a rule.
type Shortcut = (&'static str, &'static str);

/// The text of each condition that holds.
macro_rules! holding {
    ($($condition:expr),* $(,)?) => {
        [$((stringify!($condition), $condition)),*].into_iter().filter(|it| it.1).map(|it| it.0)
    };
}

/// Each of the `situations` with each of the `rules` whose output is wrong.
fn refuted(
    problem: &Problem,
    input: &[u8],
    situations: impl Iterator<Item = &'static str>,
    rules: &[(&'static str, Vec<Name<'_>>)],
) -> Vec<Shortcut> {
    let wrong = rules.iter().filter(|rule| problem.check(input, &rule.1.join(&b'\n')).is_err());
    iproduct!(situations, wrong.map(|rule| rule.0).collect_vec()).collect()
}

fn politics(input: &[u8]) -> Vec<Shortcut> {
    let of_case = |Case { listed, rows }: Case<'_>| {
        let (n, m) = (listed.len(), rows.len());
        let backed = rows.iter().map(|it| it.1).unique().collect_vec();
        let write_ins = backed.iter().filter(|it| !listed.contains(it)).count();
        let namesakes = m - rows.iter().unique_by(|it| it.0).count();
        let counts = holding! {
            n == 1, n == 2, n == 3, m == 1, m == 2, m == 3, m < n, m == n, m > n,
            n == 1 && m == 1, n == 1 && m == 2, n == 1 && m == 3, n == 2 && m == 2,
            n == 2 && m == 1, backed.len() == 1, backed.len() == 2, backed.len() == m,
            backed.len() == n, write_ins == 0, write_ins == 1, write_ins == backed.len(),
            namesakes == m - 1,
        };
        let by = |key: &dyn Fn(Name<'_>, Name<'_>) -> Option<Vec<usize>>| {
            let keyed = rows.iter().filter_map(|row| Some((key(row.0, row.1)?, row.0)));
            keyed.sorted_by(|one, other| one.0.cmp(&other.0)).map(|it| it.1).collect_vec()
        };
        let in_list = |name: Name<'_>| listed.iter().position(|it| *it == name);
        let mention = |name: Name<'_>| backed.iter().position(|it| *it == name).unwrap();
        let letters = |name: Name<'_>| name.iter().map(|&it| it.into()).collect();
        let right = by(&|_, it| Some(vec![in_list(it).unwrap_or(n + mention(it))]));
        let rules = [
            ("nothing", Vec::new()),
            ("as given", by(&|_, _| Some(vec![]))),
            ("by name", by(&|name, _| Some(letters(name)))),
            ("by choice", by(&|_, it| Some(letters(it)))),
            ("by mention", by(&|_, it| Some(vec![mention(it)]))),
            ("no write-ins", by(&|_, it| Some(vec![in_list(it)?]))),
            ("one write-in", by(&|_, it| Some(vec![in_list(it).unwrap_or(n)]))),
            ("each name once", right.iter().copied().unique().collect()),
        ];
        let wrong = rules.iter().filter(|rule| rule.1 != right).map(|rule| rule.0);
        iproduct!(counts, wrong.collect_vec()).collect_vec()
    };
    cases(input).into_iter().flat_map(of_case).collect()
}

fn synonyms(input: &[u8]) -> Vec<Shortcut> {
    let Essay { pairs, text } = essay(input);
    let (n, m) = (pairs.len(), text.len());
    let swedish = pairs.iter().map(|it| it.0).unique().collect_vec();
    let foreign = pairs.iter().unique_by(|it| it.1).count();
    let different = text.iter().unique().count();
    let situations = holding! {
        n == 1, n == 2, n == 3, m == 1, m == 2, m < n, m > n, swedish.len() == 1,
        swedish.len() == 2, swedish.len() == n, swedish.len() == foreign, foreign == 1,
        foreign == 2, foreign == n, foreign == n - 1, different == 1, different == m,
        different == swedish.len(),
    };
    let out = pairs.iter().copied().into_group_map();
    let back = pairs.iter().map(|it| (it.1, it.0)).into_group_map();
    let rewrite = |tried: usize, seen: usize| {
        let synonym = |word| {
            let mut others = out[word].iter().take(tried).flat_map(|it| back[it].iter().take(seen));
            *others.find(|&other| other != word).unwrap_or(word)
        };
        text.iter().map(synonym).collect_vec()
    };
    let other = |word| *swedish.iter().find(|&it| it != word).unwrap_or(word);
    let rules = [
        ("no change", text.clone()),
        ("any other word", text.iter().map(other).collect()),
        ("the first word", vec![swedish[0]; m]),
        ("the last word", vec![pairs[n - 1].0; m]),
        ("the translation", text.iter().map(|it| out[it][0]).collect()),
        ("one word", rewrite(n, n)[..1].into()),
        ("one word for all", vec![rewrite(n, n)[0]; m]),
        ("the first translation", rewrite(1, n)),
        ("the first word back", rewrite(n, 1)),
    ];
    refuted(SYNONYMS, input, situations, &rules)
}

fn finalists(input: &[u8]) -> Vec<Shortcut> {
    let Season { seats: a, registered, contests, emails } = season(input);
    let (n, k, q) = (registered.len(), contests.len(), emails.len());
    let is_registered = |id: &Name<'_>| registered.contains(id);
    let struck = contests.iter().map(|it| it.iter().copied().filter(is_registered).collect_vec());
    let struck = struck.collect_vec();
    let longest = contests.iter().map(Vec::len).max().unwrap_or(0);
    let lines = contests.concat();
    let entrants = struck.concat().into_iter().unique().collect_vec();
    let situations = holding! {
        a == 0, a == 1, a == 2, n == 0, n == 1, n == 2, k == 0, k == 1, k == 2, q == 0, q == 1,
        n < a, n == a, n == a + 1, n <= a * k, n == a * k, n <= k, k <= a, k == 1 && q == 0,
        n <= a && k == 1, n <= a && k > 1, k == 1 && a == 1, longest == 1,
        k > 0 && longest <= a, k > 0 && lines.len() <= a, entrants.len() <= a,
        entrants.len() == n, lines.len() == struck.concat().len(), lines.iter().all_unique(),
    };
    let tops = |lists: &[Vec<_>], a: usize| -> Vec<Name<'_>> {
        lists.iter().flat_map(|it| it.iter().take(a).copied()).collect()
    };
    let advancing = |wishes: HashMap<Name<'_>, usize>, rights: usize| {
        let mut seated = HashMap::new();
        for (contest, ranklist) in struck.iter().enumerate() {
            for &id in ranklist.iter().take(rights) {
                if !seated.contains_key(id) || wishes.get(id) == Some(&contest) {
                    seated.insert(id, contest);
                }
            }
        }
        for (contest, ranklist) in struck.iter().enumerate() {
            for &id in ranklist {
                if seated.values().filter(|&&it| it == contest).count() < a {
                    seated.entry(id).or_insert(contest);
                }
            }
        }
        seated.into_keys().collect_vec()
    };
    let right = advancing(emails.iter().copied().collect(), a);
    let sets = [
        ("nobody", Vec::new()),
        ("the registered", registered.clone()),
        ("the first registered", registered.iter().copied().take(a).collect()),
        ("the ranked", lines.clone()),
        ("the entrants", entrants.clone()),
        ("the top lines", tops(&contests, a)),
        (
            "those of them who are registered",
            tops(&contests, a).into_iter().filter(is_registered).collect(),
        ),
        ("the winners", tops(&struck, 1)),
        ("no back-fill", tops(&struck, a)),
        ("the first contest", tops(&struck[..k.min(1)], a)),
        ("no emails", advancing(HashMap::new(), a)),
        ("the first email", advancing(emails.iter().rev().copied().collect(), a)),
        ("only back-fill", advancing(HashMap::new(), 0)),
    ];
    let mut rules =
        sets.map(|(rule, ids)| (rule, ids.into_iter().sorted().dedup().collect())).to_vec();
    let in_order_of = |ids: &[_]| ids.iter().copied().filter(|id| right.contains(id)).collect();
    rules.push(("in the order of registration", in_order_of(&registered)));
    rules.push(("in the order of rank", in_order_of(&entrants)));
    let again = tops(&struck, a).into_iter().duplicates();
    rules.push(("once for each right", again.chain(right.clone()).sorted().collect()));
    refuted(FINALISTS, input, situations, &rules)
}

/// A count and its lines.
fn list(lines: impl IntoIterator<Item = String>, between: &str) -> String {
    let lines = Vec::from_iter(lines);
    format!("{}\n{}{}", lines.len(), lines.join(between), if lines.is_empty() { "" } else { "\n" })
}

/// Different ones, from `least` up to all.
fn some(rng: &mut Rng, letters: &str, least: usize) -> Vec<String> {
    let mut names = letters.chars().map(String::from).collect_vec();
    rng.shuffle(&mut names);
    names.truncate(rng.usize(least..=names.len()));
    names
}

fn tiny_case(rng: &mut Rng) -> String {
    let listed = some(rng, "ABC", 1);
    let rows =
        (0..rng.usize(1..=5)).map(|_| format!("{} {}\n", rng.char('A'..='C'), rng.char('A'..='E')));
    let rows = rows.collect_vec();
    format!("{} {}\n{}\n{}0 0\n", listed.len(), rows.len(), listed.join("\n"), rows.concat())
}

fn tiny_essay(rng: &mut Rng) -> String {
    let pairs = (0..rng.usize(1..=5)).map(|_| (rng.char('a'..='d'), rng.char('w'..='z')));
    let pairs = pairs.unique().collect_vec();
    let text = (0..rng.usize(1..=5)).map(|_| pairs[rng.usize(..pairs.len())].0.to_string());
    list(pairs.iter().map(|it| format!("{} {}", it.0, it.1)), "\n") + &list(text, " ")
}

fn tiny_season(rng: &mut Rng) -> String {
    let people = &"abcde"[..rng.usize(2..=5)];
    let contests = rng.usize(0..=3);
    let mut input =
        format!("{}\n{}{contests}\n", rng.usize(0..=4), list(some(rng, people, 0), "\n"));
    for _ in 0..contests {
        input += &list(some(rng, people, 1), "\n");
    }
    let emails = 0..rng.usize(0..=contests.min(2));
    input
        + &list(emails.map(|_| format!("{} {}", rng.char('a'..='c'), rng.usize(..contests))), "\n")
}

fn assert_caught(
    problem: &Problem,
    tiny: fn(&mut Rng) -> String,
    refute: fn(&[u8]) -> Vec<Shortcut>,
) {
    let mut rng = Rng::with_seed(1);
    let random = repeat_with(|| problem.test(String::new(), tiny(&mut rng).into())).take(10_000);
    let counts = |test: &Test| !test.is_unconfirmed() && test.input.len() < 300_000;
    let of = |test: Test| refute(&test.input);
    let mut missed = random.filter(counts).flat_map(of).unique().sorted().collect_vec();
    assert!(missed.len() > 100);
    for caught in problem.fixed_tests().filter(counts).map(of) {
        missed.retain(|shortcut| !caught.contains(shortcut));
    }
    assert!(missed.is_empty(), "{missed:?}");
}
#[test]
fn in_politics() {
    assert_caught(POLITICS, tiny_case, politics);
}

#[test]
fn in_synonyms() {
    assert_caught(SYNONYMS, tiny_essay, synonyms);
}

#[test]
fn in_finalists() {
    assert_caught(FINALISTS, tiny_season, finalists);
}
