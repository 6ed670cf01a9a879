//! Politics, solved plainly: a map from candidate to place, and a stable sort.

use std::collections::HashMap;
use std::io::{self, Write};

pub(crate) fn solve(input: &str) -> String {
    let mut words = input.split_ascii_whitespace();
    let mut word = || words.next().unwrap_or("0");
    let mut output = String::new();
    loop {
        let candidate_count: usize = word().parse().unwrap();
        let supporter_count: usize = word().parse().unwrap();
        if candidate_count == 0 && supporter_count == 0 {
            return output;
        }

        let mut places = HashMap::new();
        let mut place_of = |candidate| {
            let next = places.len();
            *places.entry(candidate).or_insert(next)
        };
        for _ in 0..candidate_count {
            place_of(word());
        }
        let mut supporters: Vec<_> =
            (0..supporter_count).map(|_| (word(), place_of(word()))).collect();

        supporters.sort_by_key(|&(_, place)| place);
        for (name, _) in supporters {
            output += name;
            output += "\n";
        }
    }
}

fn main() -> io::Result<()> {
    io::stdout().write_all(solve(&io::read_to_string(io::stdin())?).as_bytes())
}
