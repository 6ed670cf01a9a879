//! The fixed tests alone catch a comparison that sees only part of a name, wherever it is used.

use std::cmp::Ordering;

use itertools::{Itertools, iproduct};
use judge_stress::Problem;

use crate::parsed::{Name, cases, essay, season};
use crate::{FINALISTS, POLITICS, SYNONYMS};

/// What is seen of a name.
#[derive(Clone, Copy, Debug)]
enum View {
    Whole,
    SortedLetters,
    SetOfLetters,
    EitherWay,
    EndsAndLength,
    EndsAndSortedLetters,
    First(usize),
    Last(usize),
    Without(usize),
    /// `a` is the digit 0, so it is lost at the start or at the end.
    NoLeadingA,
    NoTrailingA,
    /// So many bits for each letter, in a number of so many bits. The first letters fall out.
    Packed(u32, u32),
    /// The same from the other end. The shift wraps, as a processor's does.
    Overlaid(u32, u32),
    // These are no keys, so they give no order.
    Prefix,
    HasPrefix,
    Suffix,
    HasSuffix,
}

use View::{
    EitherWay, EndsAndLength, EndsAndSortedLetters, First, HasPrefix, HasSuffix, Last, NoLeadingA,
    NoTrailingA, Overlaid, Packed, Prefix, SetOfLetters, SortedLetters, Suffix, Whole, Without,
};

impl View {
    fn key(self, name: Name<'_>) -> Vec<u8> {
        let letters = name.iter().copied();
        let is_a = |letter: &u8| letter.eq_ignore_ascii_case(&b'a');
        let ends = [name[0], name[name.len() - 1]];
        let cut = |number: u128, width: u32| (number << (128 - width)).to_be_bytes().to_vec();
        match self {
            SortedLetters => letters.sorted().collect(),
            SetOfLetters => letters.sorted().dedup().collect(),
            EitherWay => letters.rev().collect_vec().min(name.into()),
            EndsAndLength => [&ends[..], &[name.len() as u8]].concat(),
            EndsAndSortedLetters => ends.into_iter().chain(letters.sorted()).collect(),
            First(count) => letters.take(count).collect(),
            Last(count) => letters.tail(count).collect(),
            Without(at) => letters.enumerate().filter(|it| it.0 != at).map(|it| it.1).collect(),
            NoLeadingA => letters.skip_while(is_a).collect(),
            NoTrailingA => letters.rev().skip_while(is_a).collect_vec().into_iter().rev().collect(),
            Packed(bits, width) => {
                let digits = letters.map(|it| u128::from(it) % (1 << bits));
                cut(digits.fold(0, |sum, digit| sum << bits | digit), width)
            }
            Overlaid(bits, width) => {
                let digits = letters.zip(0..).map(|(it, at)| u128::from(it) << (at * bits % width));
                cut(digits.fold(0, |sum, digit| sum ^ digit), width)
            }
            Whole | Prefix | HasPrefix | Suffix | HasSuffix => name.into(),
        }
    }

    fn gives_order(self) -> bool {
        !matches!(self, Prefix | HasPrefix | Suffix | HasSuffix)
    }
}

fn views(longest: usize) -> Vec<View> {
    let mut views =
        vec![SortedLetters, SetOfLetters, EitherWay, EndsAndLength, EndsAndSortedLetters];
    views.extend([NoLeadingA, NoTrailingA, Prefix, HasPrefix, Suffix, HasSuffix]);
    views.extend([First(8), First(longest - 1), Last(8), Last(longest - 1)]);
    views.extend((0..longest).map(Without));
    let sizes =
        iproduct!(5..=8, [32, 64, 128]).filter(|(bits, width)| bits * longest as u32 > *width);
    views.extend(sizes.flat_map(|(bits, width)| [Packed(bits, width), Overlaid(bits, width)]));
    views
}

/// A view, and the one place where it is used.
#[derive(Clone, Copy, Debug)]
struct Flaw(View, &'static str);

impl Flaw {
    fn same(self, place: &str, asked: Name<'_>, known: Name<'_>) -> bool {
        match self.0 {
            _ if place != self.1 => asked == known,
            Prefix => known.starts_with(asked),
            HasPrefix => asked.starts_with(known),
            Suffix => known.ends_with(asked),
            HasSuffix => asked.ends_with(known),
            view => view.key(asked) == view.key(known),
        }
    }

    fn order(self, one: Name<'_>, other: Name<'_>) -> Ordering {
        if self.1 == "order" { self.0.key(one).cmp(&self.0.key(other)) } else { one.cmp(other) }
    }
}

fn politics(flaw: Flaw, input: &[u8]) -> Vec<Name<'_>> {
    let mut output = Vec::new();
    for case in cases(input) {
        let mut rows = case.rows.iter().enumerate().collect_vec();
        rows.sort_by(|one, other| flaw.order(one.1.1, other.1.1));
        let mut placed = Vec::new();
        for run in rows.chunk_by(|one, next| one.1.1 == next.1.1) {
            let (own_start, &(_, choice)) = run[0];
            let listed = case.listed.iter().position(|it| flaw.same("list", choice, it));
            let is_same = |it: &(_, Name<'_>)| flaw.same("write-ins", choice, it.1);
            let start = match flaw.1 {
                "write-ins" => case.rows.iter().position(is_same).unwrap(),
                _ => own_start,
            };
            let place = listed.unwrap_or(case.listed.len() + start);
            placed.extend(run.iter().map(|&(nth, row)| (place, nth, row.0)));
        }
        output.extend(placed.into_iter().sorted().map(|it| it.2));
    }
    output
}

fn synonyms(flaw: Flaw, input: &[u8]) -> Vec<Name<'_>> {
    let essay = essay(input);
    let mut pairs = essay.pairs;
    pairs.sort_by(|one, other| flaw.order(one.1, other.1));
    let runs = pairs.chunk_by(|one, next| one.1 == next.1).collect_vec();
    let rewrite = |word| {
        let own = runs.iter().filter(|run| run.iter().any(|it| flaw.same("Swedish", word, it.0)));
        let mut back = own.flat_map(|&own| match flaw.1 {
            "foreign" => pairs.iter().filter(|it| flaw.same("foreign", own[0].1, it.1)).collect(),
            _ => own.iter().collect_vec(),
        });
        back.find(|it| !flaw.same("itself", word, it.0)).map_or(word, |it| it.0)
    };
    essay.text.into_iter().map(rewrite).collect()
}

fn finalists(flaw: Flaw, input: &[u8]) -> Vec<Name<'_>> {
    let season = season(input);
    let is_registered =
        |id: &Name<'_>| season.registered.iter().any(|it| flaw.same("registration", id, it));
    let contests =
        season.contests.iter().map(|it| it.iter().copied().filter(is_registered).collect_vec());
    let contests = contests.collect_vec();
    let mut seated: Vec<(Name<'_>, usize)> = Vec::new();
    for (contest, ranklist) in contests.iter().enumerate() {
        for &id in ranklist.iter().take(season.seats) {
            let wish = season.emails.iter().rfind(|it| flaw.same("sender", it.0, id));
            match seated.iter_mut().find(|it| flaw.same("person", id, it.0)) {
                Some(seat) if wish.is_some_and(|it| it.1 == contest) => seat.1 = contest,
                Some(_) => {}
                None => seated.push((id, contest)),
            }
        }
    }
    for (contest, ranklist) in contests.iter().enumerate() {
        for &id in ranklist {
            let is_free = seated.iter().filter(|it| it.1 == contest).count() < season.seats;
            if is_free && !seated.iter().any(|it| flaw.same("person", id, it.0)) {
                seated.push((id, contest));
            }
        }
    }
    seated.into_iter().map(|it| it.0).sorted_by(|one, other| flaw.order(one, other)).collect()
}

type Solver = fn(Flaw, &[u8]) -> Vec<Name<'_>>;

/// The solvers are slow, so they get only the tests that are made for this.
fn assert_caught(problem: &Problem, solve: Solver, longest: usize, places: &[&'static str]) {
    let flaws = iproduct!(views(longest), places).map(|(view, place)| Flaw(view, place));
    let mut missed = flaws.filter(|flaw| flaw.1 != "order" || flaw.0.gives_order()).collect_vec();
    let is_for_this = |name: &str| name.contains("hash") || name.contains("look-alike");
    for test in problem.fixed_tests().filter(|test| is_for_this(&test.name)) {
        let passes =
            |flaw| problem.check(&test.input, &solve(flaw, &test.input).join(&b'\n')).is_ok();
        assert!(passes(Flaw(Whole, "order")) && !test.is_unconfirmed(), "{}", test.name);
        missed.retain(|&flaw| passes(flaw));
    }
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn in_politics() {
    assert_caught(POLITICS, politics, 30, &["list", "write-ins", "order"]);
}

#[test]
fn in_synonyms() {
    assert_caught(SYNONYMS, synonyms, 20, &["Swedish", "foreign", "itself", "order"]);
}

#[test]
fn in_finalists() {
    assert_caught(FINALISTS, finalists, 10, &["registration", "sender", "person", "order"]);
}
