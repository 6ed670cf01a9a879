//! An input with one slip gives an error, unless its words form a whole input. Then it gives the
//! reference's answer to those words.

use std::cell::Cell;

use end_to_end::Problem::{self, Finalists, Politics, Synonyms};
use itertools::Itertools;

use crate::support::random::{for_all, input};
use crate::support::{library, reference};

/// Each count one off, each line lost or doubled, a blank in each name, each cut, and the file twice.
fn slips(clean: &str) -> Vec<String> {
    let with = |parts: &[&str], nth: usize, new: &str| {
        parts[..nth].concat() + new + &parts[nth + 1..].concat()
    };
    let mut slips = vec![clean.repeat(2)];
    let lines = clean.split_inclusive('\n').collect_vec();
    for (nth, line) in lines.iter().enumerate() {
        slips.extend([with(&lines, nth, ""), with(&lines, nth, &line.repeat(2))]);
    }
    let words = clean.split_inclusive([' ', '\n']).collect_vec();
    for (nth, word) in words.iter().enumerate() {
        let (word, blank) = word.split_at(word.len() - 1);
        let (start, end) = word.split_at(word.chars().next().map_or(0, char::len_utf8));
        let wrong = match word.parse::<i64>() {
            Ok(count) => vec![format!("{}{blank}", count - 1), format!("{}{blank}", count + 1)],
            Err(_) => vec![format!("{start} {end}{blank}")],
        };
        slips.extend(wrong.iter().map(|wrong| with(&words, nth, wrong)));
        slips.extend([words[..nth].concat(), words[..nth].concat() + start]);
    }
    slips
}

/// Whether the counts of `input` take up exactly its words. It shares no code with the reader.
fn is_whole(problem: Problem, input: &str) -> bool {
    let words = input.split_ascii_whitespace().collect_vec();
    let at = Cell::new(0);
    let skip = |count: usize| at.replace(at.get() + count);
    let count = || words.get(skip(1))?.parse::<usize>().ok();
    let walk = || {
        match problem {
            Politics => {
                while let rows @ 1.. = count()? + 2 * count()? {
                    skip(rows);
                }
            }
            Synonyms => {
                skip(2 * count()?);
                skip(count()?);
            }
            Finalists => {
                count()?;
                skip(count()?);
                let contests = count()?;
                for _ in 0..contests {
                    skip(count()?);
                }
                for _ in 0..count()? {
                    skip(1);
                    count().filter(|&contest| contest < contests)?;
                }
            }
        }
        Some(at.get())
    };
    walk() == Some(words.len())
}

fn only_whole_inputs_are_answered(problem: Problem) {
    for_all(input(problem), |clean| {
        for slipped in slips(&clean) {
            let outcome = library::solve(problem, slipped.as_bytes());
            assert_eq!(outcome.error.is_none(), is_whole(problem, &slipped), "{slipped:?}");
            if outcome.error.is_none() {
                let answer = reference::solve(problem, &slipped);
                assert_eq!(outcome.output, answer.as_bytes(), "{slipped:?}");
            }
        }
    });
}

#[test]
fn politics() {
    only_whole_inputs_are_answered(Politics);
}

#[test]
fn synonyms() {
    only_whole_inputs_are_answered(Synonyms);
}

#[test]
fn finalists() {
    only_whole_inputs_are_answered(Finalists);
}
