//! Synonyms, solved plainly: a map each way, and a search for each word.

use std::collections::HashMap;
use std::io::{self, Write};

pub(crate) fn solve(input: &str) -> String {
    let mut words = input.split_ascii_whitespace();
    let mut word = || words.next().unwrap();

    let mut to_foreign: HashMap<&str, Vec<&str>> = HashMap::new();
    let mut to_swedish: HashMap<&str, Vec<&str>> = HashMap::new();
    for _ in 0..word().parse::<usize>().unwrap() {
        let (swedish, foreign) = (word(), word());
        to_foreign.entry(swedish).or_default().push(foreign);
        to_swedish.entry(foreign).or_default().push(swedish);
    }

    let mut text = Vec::new();
    for _ in 0..word().parse::<usize>().unwrap() {
        let original = word();
        let translations = to_foreign.get(original).into_iter().flatten();
        let mut ways_back = translations.flat_map(|foreign| &to_swedish[foreign]).copied();
        text.push(ways_back.find(|&other| other != original).unwrap_or(original));
    }
    text.join(" ") + "\n"
}

fn main() -> io::Result<()> {
    io::stdout().write_all(solve(&io::read_to_string(io::stdin())?).as_bytes())
}
