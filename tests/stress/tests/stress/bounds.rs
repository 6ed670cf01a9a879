//! The fixed tests alone catch a solution that has the right rules and one thing too small.

use std::array;
use std::collections::{BTreeSet, HashMap, HashSet};

use itertools::{Itertools, chain, iproduct};
use judge_stress::{Problem, Test};

use crate::parsed::{Case, Essay, Season, Words, cases, essay, season};
use crate::{FINALISTS, POLITICS, SYNONYMS};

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
    /// Such pairs of numbers are packed into one, with so much room for the second.
    Packed(&'static str, usize),
    Nothing,
}

use Flaw::{Blind, Boxed, Cut, Hash, Nothing, Packed, Wrap};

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

    fn pack(self, pair: &'static str, first: usize, second: usize) -> usize {
        match self {
            Packed(flawed, room) if flawed == pair => first * room + second,
            _ => first * 1_000_000 + second,
        }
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

fn politics<'a>(flaw: Flaw, words: &mut Words<'a>) -> Vec<&'a [u8]> {
    let mut output = Vec::new();
    while let (listed @ 1.., supporters) = (words.count(), words.count()) {
        let mut table = Table::new(flaw, "group");
        for name in flaw.list("listed", (0..listed).map(|_| words.word()).collect()) {
            table.number(name);
        }
        let lines = (0..supporters).map(|_| (words.word(), words.word())).collect();
        let mut groups = vec![Vec::new(); listed + supporters];
        for (nth, (name, candidate)) in flaw.list("supporter", lines).into_iter().enumerate() {
            let group = table.number(candidate).and_then(|it| match it.checked_sub(listed) {
                Some(write_in) => Some(listed + flaw.keep("write-in", write_in)?),
                None => flaw.keep("place in the list", it),
            });
            if let Some(group) = group {
                groups[group].push((flaw.pack("group, supporter", group, nth), nth, name));
            }
        }
        let groups = groups.into_iter().enumerate();
        let kept = groups
            .flat_map(|(nth, it)| flaw.list(if nth < listed { "backer" } else { "writer" }, it));
        output.extend(kept.sorted().map(|it| it.2));
    }
    output
}

fn synonyms<'a>(flaw: Flaw, words: &mut Words<'a>) -> Vec<&'a [u8]> {
    let [mut swedish, mut foreign, mut both] =
        ["Swedish", "foreign", "word"].map(|it| Table::new(flaw, it));
    let mut out = vec![Vec::new(); 5_000];
    let mut back = out.clone();
    let mut seen = foldhash::HashSet::default();
    for (one, other) in flaw.list("pair", words.list(|it| (it.word(), it.word()))) {
        if let (Some(one), Some(other), Some(first), Some(second)) =
            (swedish.number(one), foreign.number(other), both.number(one), both.number(other))
            && seen.insert((0, flaw.pack("Swedish, foreign", one, other)))
            && seen.insert((1, flaw.pack("foreign, Swedish", other, one)))
            && seen.insert((2, flaw.pack("word, translation", first, second)))
            && seen.insert((3, flaw.pack("translation, word", second, first)))
        {
            out[one].push(other);
            back[other].push(one);
        }
    }
    let out = out.into_iter().map(|it| flaw.list("translation", it)).collect_vec();
    let mut shared = (0..).map(|nth| flaw.keep("shared translation", nth) == Some(nth));
    let back =
        back.into_iter().map(|it| if it.len() < 2 || shared.next().unwrap() { it } else { vec![] });
    let back = back.map(|it| flaw.list("sharer", it)).collect_vec();
    let mut different = Table::new(flaw, "different text word");
    let mut synonyms = HashMap::new();
    let rewrite = |word: &'a [u8]| {
        let Some(own) = swedish.number(word).filter(|&it| it < out.len()) else { return word };
        if different.number(word).is_none() {
            return word;
        }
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
    let mut contests = flaw.list("contest", contests);
    let mut seen = foldhash::HashSet::default();
    let mut entries = (0..).map(|nth| flaw.keep("registered line", nth) == Some(nth));
    for (contest, ranklist) in contests.iter_mut().enumerate() {
        ranklist.retain(|&(_, id)| {
            entries.next().unwrap()
                && seen.insert((0, flaw.pack("contest, person", contest, id)))
                && seen.insert((1, flaw.pack("person, contest", id, contest)))
        });
    }

    let mut emails: HashMap<_, Vec<_>> = HashMap::new();
    let all = flaw.list("email", words.list(|it| (it.word(), it.count())));
    let mut senders = Table::new(flaw, "sender");
    let mut registered_senders = Table::new(flaw, "registered sender");
    for (nth, (id, contest)) in all.into_iter().enumerate() {
        if let (Some(_), Some(sender)) = (senders.number(id), person(id))
            && registered_senders.number(id).is_some()
        {
            let age =
                flaw.keep("email's age", nth).map(|age| flaw.pack("age, contest", age, contest));
            emails.entry(sender).or_default().push((age, contest));
        }
    }

    let tops = contests.iter().map(|it| it.iter().take(seats).map(|&(_, id)| id));
    let rights = tops.enumerate().flat_map(|(contest, ids)| ids.map(move |id| (id, contest)));
    let rights = flaw.list("right", rights.collect()).into_iter().into_group_map();
    let pack_right = |id, contest| flaw.pack("holder, contest", id, contest);
    let held = rights.iter().flat_map(|(&id, own)| own.iter().map(move |&it| pack_right(id, it)));
    let held: foldhash::HashSet<_> = held.collect();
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
                || matches!(flaw, Packed(..)) && held.contains(&pack_right(id, wish))
        };
        let place = |&contest: &usize| {
            let (depth, line) =
                contests[contest].iter().find_position(|it| it.1 == id).unwrap_or((0, &(0, 0)));
            (
                flaw.pack("contest, rank", contest, line.0),
                flaw.pack("contest, depth", contest, depth),
            )
        };
        let earliest = match flaw {
            Packed("contest, rank", _) => own.iter().copied().min_by_key(|it| place(it).0),
            Packed("contest, depth", _) => own.iter().copied().min_by_key(|it| place(it).1),
            _ => own.first().and_then(|&it| flaw.keep("earliest right's contest", it)),
        };
        if let Some(contest) = wish.filter(has_right).or(earliest) {
            taken[contest] += 1;
            advanced.insert(id);
        }
    }

    let mut back_fills = (0..).map(|nth| flaw.keep("back-fill", nth) == Some(nth));
    for (contest, ranklist) in flaw.list("back-filled contest", contests).iter().enumerate() {
        let mut free = flaw.list("free seat", vec![(); seats.saturating_sub(taken[contest])]).len();
        for (depth, &(rank, id)) in ranklist.iter().enumerate() {
            let is_seen =
                flaw.keep("depth", depth).and(flaw.keep("back-fill rank", rank)).is_some();
            if free > 0 && is_seen && !advanced.contains(&id) && back_fills.next().unwrap() {
                advanced.insert(id);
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

/// Each of the `pairs` with each of the `rooms`.
fn packed(pairs: &[&'static str], rooms: &[usize]) -> Vec<Flaw> {
    iproduct!(pairs, rooms).map(|(pair, &room)| Packed(pair, room)).collect()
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
        let passes = |flaw| {
            let output = solve(flaw, &mut Words(&test.input)).join(&b'\n');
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

/// The largest value of each count in any fixed test.
fn largest<const N: usize>(problem: &Problem, counts: fn(&[u8]) -> Vec<[usize; N]>) -> [usize; N] {
    let all = problem.fixed_tests().flat_map(|test| counts(&test.input));
    all.fold([0; N], |most, own| array::from_fn(|nth| most[nth].max(own[nth])))
}

fn different<'a>(names: impl IntoIterator<Item = &'a [u8]>) -> usize {
    names.into_iter().collect::<foldhash::HashSet<_>>().len()
}

/// Room for one less changes no answer here, but a solution that has so little crashes.
#[test]
fn the_counts_that_decide_nothing_are_at_their_largest_too() {
    let of_politics = largest(POLITICS, |input| {
        let of_case = |Case { listed, rows }| {
            let names =
                listed.into_iter().chain(rows.into_iter().flat_map(<[_; 2]>::from)).collect_vec();
            [names.concat().len(), different(names)]
        };
        cases(input).into_iter().map(of_case).collect()
    });
    assert_eq!(of_politics, [6_030_000, 201_000]);
    let of_synonyms = largest(SYNONYMS, |input| {
        let Essay { pairs, text } = essay(input);
        let foreign = pairs.iter().map(|it| it.1).counts();
        let words = different(pairs.iter().flat_map(|it| [it.0, it.1]));
        vec![[words, foreign.len(), foreign.into_values().max().unwrap(), text.concat().len()]]
    });
    assert_eq!(of_synonyms, [10_000, 5_000, 5_000, 20_000]);
    let of_finalists = largest(FINALISTS, |input| {
        let Season { seats, registered, contests, emails } = season(input);
        let senders = emails.iter().map(|it| it.0);
        let ids = different(chain!(registered.clone(), contests.concat(), senders));
        let registered: foldhash::HashSet<_> = registered.into_iter().collect();
        let tops = contests
            .iter()
            .flat_map(|it| it.iter().filter(|id| registered.contains(*id)).take(seats));
        let for_one_contest = emails.iter().map(|it| it.1).counts().into_values().max();
        vec![[ids, different(tops.copied()), for_one_contest.unwrap_or(0)]]
    });
    assert_eq!(of_finalists, [102_000, 1_000, 1_000]);
    assert!(FINALISTS.fixed_tests().any(|test| test.answer.len() == 11_000));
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
    flaws.extend(packed(&["group, supporter"], &[1_000, 65_536, 99_999]));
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
        ("shared translation", 2_500),
    ]);
    flaws.extend([Cut("word", 9_998), Cut("different text word", 999), Boxed("Swedish")]);
    let rooms = [100, 256, 1_000, 1_001, 1_005, 1_024, 2_048, 4_096];
    flaws.extend(packed(&["Swedish, foreign", "foreign, Swedish"], &rooms));
    let rooms = [1_000, 4_096, 4_999, 5_000, 5_001, 5_005, 5_010, 8_192];
    flaws.extend(packed(&["word, translation", "translation, word"], &rooms));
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
        ("earliest right's contest", 1_000),
        ("back-filled contest", 1_000),
    ]);
    // Only a cut can lose a sender or a last email: a wrap keeps both.
    flaws.retain(|flaw| !matches!(flaw, Wrap("sender" | "email", _)));
    flaws.extend([Cut("own email", 999), Cut("back-fill rank", 99), Cut("depth", 19)]);
    flaws.extend([6, 7, 8, 16].map(|bits| Wrap("ID", bits)));
    flaws.extend(packed(&["contest, person", "person, contest"], &[100, 101, 128, 256, 512, 999]));
    flaws.extend(packed(&["contest, rank", "age, contest"], &[10, 20, 21, 64, 98]));
    flaws.extend(packed(&["contest, depth"], &[10, 16]));
    flaws.extend(usual_hashes("ID").chain([Boxed("contest")]));
    flaws.extend((0..10).map(|at| Blind("ID", at)));
    assert_caught(FINALISTS, finalists, &flaws, |test| !test.is_unconfirmed());
}

#[test]
fn the_other_bounds_of_finalists_decide_too() {
    let mut flaws = too_small(&[
        ("finalist", 1_000),
        ("free seat", 20),
        ("back-fill", 999),
        ("registered line", 100_000),
    ]);
    flaws.push(Cut("registered sender", 998));
    flaws.extend(packed(&["holder, contest"], &[100, 256, 512, 999]));
    flaws.extend([Cut("depth", 99), Wrap("bit of a mask", 6)]);
    assert_caught(FINALISTS, finalists, &flaws, |_| true);
}
