//! The fixed tests alone catch a solution that has the right rules and one thing too small.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::{FINALISTS, POLITICS, SYNONYMS};
use itertools::{Itertools, iproduct};
use judge_stress::{Problem, Test};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Flaw {
    /// What has this number or a higher one, counted from 0, is dropped.
    Cut(&'static str, usize),
    /// The number is kept in so many bits.
    Wrap(&'static str, u32),
    /// Two equal numbers differ if they are over 127, like Java's `Integer`s.
    Boxed(&'static str),
    /// Such names are known by their hash for this base and modulus.
    Hash(&'static str, u64, u64),
    /// Such names, if they are long, are compared without the letter in this place.
    Blind(&'static str, usize),
    Nothing,
}

use Flaw::{Blind, Boxed, Cut, Hash, Nothing, Wrap};

impl Flaw {
    fn keep(self, quantity: &'static str, number: usize) -> Option<usize> {
        match self {
            Cut(flawed, room) if flawed == quantity && number >= room => None,
            Wrap(flawed, bits) if flawed == quantity => Some(number % (1 << bits)),
            _ => Some(number),
        }
    }

    /// A list with limited room, or with a counter that wraps.
    fn list<T>(self, quantity: &'static str, mut items: Vec<T>) -> Vec<T> {
        match self {
            Cut(flawed, room) if flawed == quantity => items.truncate(room),
            Wrap(flawed, bits) if flawed == quantity => {
                items.drain(..items.len() >> bits << bits);
            }
            _ => {}
        }
        items
    }

    fn equal(self, quantity: &'static str, one: usize, other: usize) -> bool {
        one == other && (self != Boxed(quantity) || one < 128)
    }
}

/// Numbers names in the order in which they come.
struct Table<'a> {
    flaw: Flaw,
    quantity: &'static str,
    numbers: foldhash::HashMap<(&'a [u8], &'a [u8], u64), usize>,
    names: Vec<&'a [u8]>,
}

impl<'a> Table<'a> {
    fn new(flaw: Flaw, quantity: &'static str) -> Self {
        Self { flaw, quantity, numbers: HashMap::default(), names: Vec::new() }
    }

    fn number(&mut self, name: &'a [u8]) -> Option<usize> {
        let key = match self.flaw {
            Hash(flawed, base, modulus) if flawed == self.quantity => (
                &[][..],
                &[][..],
                name.iter().fold(0, |sum, &it| (sum * base + u64::from(it)) % modulus),
            ),
            Cut("letter", room) => (&name[..room.min(name.len())], &[][..], 0),
            Blind(flawed, at) if flawed == self.quantity && at < name.len() && name.len() >= 10 => {
                (&name[..at], &name[at + 1..], 0)
            }
            _ => (name, &[][..], 0),
        };
        let number = *self.numbers.entry(key).or_insert(self.names.len());
        if number == self.names.len() {
            self.names.push(name);
        }
        if self.flaw.keep("remembered name", number).is_none() {
            self.numbers.remove(&key);
        }
        self.flaw.keep(self.quantity, number)
    }
}

struct Words<'a>(std::slice::Iter<'a, &'a [u8]>);

impl<'a> Words<'a> {
    fn word(&mut self) -> &'a [u8] {
        self.0.next().unwrap()
    }

    fn count(&mut self) -> usize {
        str::from_utf8(self.word()).unwrap().parse().unwrap()
    }

    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.count()).map(|_| item(self)).collect()
    }
}

fn politics<'a>(flaw: Flaw, words: &mut Words<'a>) -> Vec<&'a [u8]> {
    let mut output = Vec::new();
    while let (listed @ 1.., supporters) = (words.count(), words.count()) {
        let mut table = Table::new(flaw, "group");
        for name in flaw.list("listed", (0..listed).map(|_| words.word()).collect()) {
            table.number(name);
        }
        let lines = (0..supporters).map(|_| (words.word(), words.word())).collect();
        let mut groups = vec![Vec::new(); listed + supporters];
        for (name, candidate) in flaw.list("supporter", lines) {
            let group = table.number(candidate).and_then(|it| match it.checked_sub(listed) {
                Some(write_in) => Some(listed + flaw.keep("write-in", write_in)?),
                None => flaw.keep("place in the list", it),
            });
            if let Some(group) = group {
                groups[group].push(name);
            }
        }
        for (nth, group) in groups.into_iter().enumerate() {
            output.extend(flaw.list(if nth < listed { "backer" } else { "writer" }, group));
        }
    }
    output
}

fn synonyms<'a>(flaw: Flaw, words: &mut Words<'a>) -> Vec<&'a [u8]> {
    let [mut swedish, mut foreign, mut both] =
        ["Swedish", "foreign", "word"].map(|it| Table::new(flaw, it));
    let mut out = vec![Vec::new(); 5_000];
    let mut back = out.clone();
    for (one, other) in flaw.list("pair", words.list(|it| (it.word(), it.word()))) {
        if let (Some(one), Some(other), Some(_), Some(_)) =
            (swedish.number(one), foreign.number(other), both.number(one), both.number(other))
        {
            out[one].push(other);
            back[other].push(one);
        }
    }
    let out = out.into_iter().map(|it| flaw.list("translation", it)).collect_vec();
    let back = back.into_iter().map(|it| flaw.list("sharer", it)).collect_vec();
    let mut synonyms = HashMap::new();
    let rewrite = |word: &'a [u8]| {
        let Some(own) = swedish.number(word).filter(|&it| it < out.len()) else { return word };
        let mut others = out[own].iter().flat_map(|&it| &back[it]);
        let find = || others.find(|&&it| !flaw.equal("Swedish", it, own));
        synonyms.entry(own).or_insert_with(find).map_or(word, |&it| swedish.names[it])
    };
    flaw.list("text word", words.list(Words::word)).into_iter().map(rewrite).collect()
}

fn finalists<'a>(flaw: Flaw, words: &mut Words<'a>) -> Vec<&'a [u8]> {
    let seats = flaw.list("seat", vec![(); words.count()]).len();
    let mut table = Table::new(flaw, "ID");
    let registered = flaw.list("registration", words.list(Words::word));
    let registered: HashSet<_> = registered.into_iter().map(|it| table.number(it)).collect();
    let mut person = |id| table.number(id).filter(|&it| registered.contains(&Some(it)));
    let mut lines = (0..).map(|nth| flaw.keep("line", nth) == Some(nth));
    let contests = words.list(|words| {
        let ranked = flaw.list("rank", words.list(Words::word)).into_iter();
        let ranked = ranked.filter(|_| lines.next().unwrap()).enumerate();
        ranked.filter_map(|(rank, id)| Some((rank, person(id)?))).collect_vec()
    });
    let contests = flaw.list("contest", contests);

    let mut emails: HashMap<_, Vec<_>> = HashMap::new();
    let all = flaw.list("email", words.list(|it| (it.word(), it.count())));
    let mut senders = Table::new(flaw, "sender");
    for (nth, (id, contest)) in all.into_iter().enumerate() {
        if let (Some(_), Some(id)) = (senders.number(id), person(id)) {
            emails.entry(id).or_default().push((flaw.keep("email's age", nth), contest));
        }
    }

    let tops = contests.iter().map(|it| it.iter().take(seats).map(|&(_, id)| id));
    let rights = tops.enumerate().flat_map(|(contest, ids)| ids.map(move |id| (id, contest)));
    let rights = flaw.list("right", rights.collect()).into_iter().into_group_map();
    let mut taken = vec![0; 1_000];
    let mut advanced = HashSet::new();
    for (id, own) in rights {
        let own = flaw.list("own right", own).into_iter();
        let own = own.filter_map(|it| flaw.keep("right's contest", it)).collect_vec();
        let sent = flaw.list("own email", emails.remove(&id).unwrap_or_default());
        let wish = sent.into_iter().max().and_then(|it| flaw.keep("email's contest", it.1));
        let has_right = |&wish: &usize| {
            let bit = |contest| flaw.keep("bit of a mask", contest).unwrap();
            own.iter().any(|&it| flaw.equal("contest", bit(it), bit(wish)))
        };
        if let Some(contest) = wish.filter(has_right).or(own.first().copied()) {
            taken[contest] += 1;
            advanced.insert(id);
        }
    }

    for (contest, ranklist) in flaw.list("back-filled contest", contests).iter().enumerate() {
        let mut free = flaw.list("free seat", vec![(); seats.saturating_sub(taken[contest])]).len();
        for (depth, &(rank, id)) in ranklist.iter().enumerate() {
            let is_seen =
                flaw.keep("depth", depth).and(flaw.keep("back-fill rank", rank)).is_some();
            if free > 0 && is_seen && advanced.insert(id) {
                free -= 1;
            }
        }
    }
    let ids: BTreeSet<_> = advanced.into_iter().map(|id| table.names[id]).collect();
    flaw.list("finalist", ids.into_iter().collect())
}

/// For each quantity and its bound: room for one less, and each usual width that is too small.
fn too_small(quantities: &[(&'static str, usize)]) -> Vec<Flaw> {
    let cuts = quantities.iter().map(|&(quantity, bound)| Cut(quantity, bound - 1));
    let wraps = iproduct!(quantities, [6, 7, 8, 16]).filter(|((_, bound), bits)| bound >> bits > 0);
    cuts.chain(wraps.map(|(&(quantity, _), bits)| Wrap(quantity, bits))).collect()
}

fn usual_hashes(names: &'static str) -> impl Iterator<Item = Flaw> {
    iproduct!([26, 31, 131, 257], [1_000_000_007, 1 << 32])
        .map(move |(base, modulus)| Hash(names, base, modulus))
}

type Solver = for<'a> fn(Flaw, &mut Words<'a>) -> Vec<&'a [u8]>;

/// Requires that some fixed test that `counts` catches each flaw.
fn assert_caught(problem: &Problem, solve: Solver, flaws: &[Flaw], counts: fn(&Test) -> bool) {
    let mut missed = flaws.to_vec();
    for test in problem.fixed_tests().filter(counts) {
        let words = test.input.split(u8::is_ascii_whitespace).collect_vec();
        let passes = |flaw| {
            let output = solve(flaw, &mut Words(words.iter())).join(&b'\n');
            problem.check(&test.input, &output).is_ok()
        };
        assert!(passes(Nothing), "{}", test.name);
        missed.retain(|&flaw| passes(flaw));
    }
    assert!(missed.is_empty(), "{} of {} are missed: {missed:#?}", missed.len(), flaws.len());
}

/// The nodes of a trie of all words of `input`, but for its root.
fn trie_nodes(input: &[u8]) -> usize {
    let words = input.split(u8::is_ascii_whitespace).sorted_unstable();
    let new_letters = |(before, word): (&[u8], &[u8])| {
        word.len() - before.iter().zip(word).take_while(|(one, other)| one == other).count()
    };
    words.tuple_windows().map(new_letters).sum()
}

#[test]
fn some_test_makes_about_the_largest_trie() {
    for (problem, name, nodes) in [
        // Its candidates alone have 2.7 million.
        (POLITICS, "every-write-in-different", 5_440_000),
        (SYNONYMS, "no-synonyms", 180_000),
        (FINALISTS, "most-different-ids", 820_000),
    ] {
        let test = problem.fixed_tests().find(|test| test.name == name).unwrap();
        assert!(trie_nodes(&test.input) >= nodes, "{name}: {}", trie_nodes(&test.input));
    }
}

#[test]
fn every_bound_of_politics_decides() {
    let mut flaws = too_small(&[
        ("letter", 30),
        ("listed", 1_000),
        ("place in the list", 1_000),
        ("supporter", 100_000),
        ("backer", 100_000),
        ("writer", 100_000),
        ("write-in", 100_000),
        ("group", 101_000),
    ]);
    // Only a write-in with another after it can show that it was forgotten.
    flaws.push(Cut("remembered name", 100_997));
    flaws.extend(usual_hashes("group"));
    flaws.extend((0..30).map(|at| Blind("group", at)));
    flaws.extend([Hash("group", 13_331, 1 << 32), Hash("group", 1_000_003, 4_294_967_291)]);
    assert_caught(POLITICS, politics, &flaws, |_| true);
}

#[test]
fn every_bound_of_synonyms_decides() {
    // A pair that is shared makes one word fewer.
    let mut flaws = too_small(&[
        ("letter", 20),
        ("pair", 5_000),
        ("text word", 1_000),
        ("Swedish", 5_000),
        ("foreign", 4_999),
        ("translation", 4_999),
    ]);
    flaws.extend([Cut("word", 9_998), Boxed("Swedish")]);
    flaws.extend([6, 7, 8].map(|bits| Wrap("sharer", bits)));
    flaws.extend(usual_hashes("Swedish").chain(usual_hashes("foreign")));
    flaws.extend((0..20).flat_map(|at| [Blind("Swedish", at), Blind("foreign", at)]));
    assert_caught(SYNONYMS, synonyms, &flaws, |_| true);
}

#[test]
fn most_bounds_of_finalists_decide_with_no_unconfirmed_reading() {
    let mut flaws = too_small(&[
        ("letter", 10),
        ("seat", 20),
        ("registration", 1_000),
        ("contest", 1_000),
        ("rank", 100),
        ("line", 100_000),
        ("email", 1_000),
        ("email's age", 1_000),
        ("email's contest", 1_000),
        ("sender", 1_000),
        ("right", 20_000),
        ("own right", 1_000),
        ("right's contest", 1_000),
        ("back-filled contest", 1_000),
    ]);
    // Only a cut can lose a sender or a last email: a wrap keeps both.
    flaws.retain(|flaw| !matches!(flaw, Wrap("sender" | "email", _)));
    flaws.extend([Cut("own email", 999), Cut("back-fill rank", 99), Cut("depth", 19)]);
    flaws.extend([6, 7, 8, 16].map(|bits| Wrap("ID", bits)));
    flaws.extend(usual_hashes("ID").chain([Boxed("contest")]));
    flaws.extend((0..10).map(|at| Blind("ID", at)));
    assert_caught(FINALISTS, finalists, &flaws, |test| !test.is_unconfirmed());
}

#[test]
fn the_other_bounds_of_finalists_decide_too() {
    let mut flaws = too_small(&[("finalist", 1_000), ("free seat", 20)]);
    flaws.extend([Cut("depth", 99), Wrap("bit of a mask", 6)]);
    assert_caught(FINALISTS, finalists, &flaws, |_| true);
}
