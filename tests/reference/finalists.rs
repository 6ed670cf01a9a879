//! Finalists, solved plainly: each rule in turn, over sets and maps of IDs.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::{self, Read, Write};

fn count(word: &[u8]) -> usize {
    String::from_utf8_lossy(word).parse().unwrap()
}

/// Works on bytes, because the statement does not promise that an ID is UTF-8.
pub(crate) fn solve(input: &[u8]) -> Vec<u8> {
    let mut words = input.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    let mut word = || words.next().unwrap();

    let seats = count(word());
    let registered: HashSet<_> = (0..count(word())).map(|_| word()).collect();
    let mut contests = Vec::new();
    for _ in 0..count(word()) {
        let mut ranklist: Vec<_> = (0..count(word())).map(|_| word()).collect();
        let mut seen = HashSet::new();
        ranklist.retain(|&id| registered.contains(id) && seen.insert(id));
        contests.push(ranklist);
    }
    let last_emails: HashMap<_, _> = (0..count(word())).map(|_| (word(), count(word()))).collect();

    let mut rights: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (contest, ranklist) in contests.iter().enumerate() {
        for id in ranklist.iter().take(seats) {
            rights.entry(id).or_default().push(contest);
        }
    }

    let mut advances_from = BTreeMap::new();
    for (id, rights) in rights {
        let wish = last_emails.get(id).filter(|wish| rights.contains(wish));
        advances_from.insert(id, *wish.unwrap_or(&rights[0]));
    }

    for (contest, ranklist) in contests.iter().enumerate() {
        let mut taken =
            ranklist.iter().filter(|&id| advances_from.get(id) == Some(&contest)).count();
        for id in ranklist {
            if taken < seats && !advances_from.contains_key(id) {
                advances_from.insert(id, contest);
                taken += 1;
            }
        }
    }

    advances_from.keys().flat_map(|id| id.iter().chain(b"\n")).copied().collect()
}

fn main() -> io::Result<()> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    io::stdout().write_all(&solve(&input))
}
