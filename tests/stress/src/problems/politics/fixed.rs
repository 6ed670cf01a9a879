//! The fixed tests.
//!
//! They make each bound decide, and take each count that follows from the bounds to its largest. The
//! number of cases has no bound.
//!
//! | In one case | Largest |
//! | --- | --- |
//! | listed candidates: in all, with supporters, and without | 1,000 |
//! | supporters: in all, of one listed candidate, of one write-in, with one name, and with different ones | 100,000 |
//! | write-ins | 100,000 |
//! | groups | 101,000 |
//! | different names | 201,000 |
//! | letters: of a name, and of all names | 30; 6,030,000 |

use std::iter::{repeat_n, repeat_with};

use itertools::{Itertools, chain, iproduct};
use politics_core::Canvass;

use super::inputs::{CAPITALS, with_cases};
use super::random::{MOST_CANDIDATES, MOST_SUPPORTERS, case, few_cases, large};
use crate::collisions::{FOR_COLLISIONS, Family, collisions, look_alikes};
use crate::dice::Style::{self, Branching, Random, RandomEnd, SameStart, Shortest};
use crate::dice::{Alphabet, Dice};
use crate::test::{FOR_HIGHEST_COUNTS, Fixed};

/// Legal names that some language takes for a value, or for the lack of one.
const SPECIAL_NAMES: [&str; 9] =
    ["NULL", "NAN", "NA", "INF", "INFINITY", "TRUE", "FALSE", "NONE", "EOF"];

pub(super) const TESTS: &[Fixed] = &[
    Fixed {
        name: "one-candidate-one-supporter",
        purpose: "try the lowest counts",
        make: |dice| with_cases([case(dice, Shortest, 1, 0, 1)]),
    },
    Fixed {
        name: "most-candidates-one-supporter",
        purpose: "leave nearly every candidate with no supporter",
        make: |dice| with_cases([case(dice, Random, MOST_CANDIDATES, 0, 1)]),
    },
    Fixed { name: "names-with-the-same-hash", purpose: FOR_COLLISIONS, make: colliding_names },
    Fixed {
        name: "special-names",
        purpose: "show up a name that the solution's language treats specially",
        make: |_| {
            // They are listed in one case, and write-ins in the other.
            with_cases([Canvass::new(SPECIAL_NAMES), Canvass::new(["A"])].map(|mut canvass| {
                canvass.extend(SPECIAL_NAMES.iter().zip(SPECIAL_NAMES.iter().rev()));
                canvass.extend(SPECIAL_NAMES.map(|name| ("B", name)));
                canvass.add_supporter("C", "A");
                canvass
            }))
        },
    },
    Fixed {
        name: "many-tiny-cases",
        purpose: "try every rule, and show up any slow step that each case repeats; the statement \
                  does not bound the number of cases",
        make: many_cases,
    },
    Fixed {
        name: "one-candidate-most-supporters",
        purpose: "overfill a single group, and show up any slow step",
        make: |dice| with_cases([case(dice, Random, 1, 0, MOST_SUPPORTERS)]),
    },
    Fixed { name: "largest-random", purpose: FOR_HIGHEST_COUNTS, make: |dice| large(dice, 1) },
    Fixed {
        name: "longest-names-differ-in-last-letters",
        purpose: "overfill a short buffer, and show up any slow step with long names",
        make: |dice| with_cases([full_case(dice, SameStart, 100)]),
    },
    Fixed {
        name: "everyone-has-the-same-name",
        purpose: "lose namesakes in a set, and show up any slow step with equal items",
        make: |_| {
            let mut canvass = Canvass::new(["A"]);
            canvass.extend(vec![("B", "B"); MOST_SUPPORTERS]);
            with_cases([canvass])
        },
    },
    Fixed {
        name: "every-write-in-different",
        purpose: "outgrow an array of groups or a trie, and show up any slow step with many groups",
        make: most_names,
    },
    Fixed {
        name: "large-and-small-cases-share-names",
        purpose: "show up what is left over from an earlier case, and any slow step",
        make: |dice| {
            let small = case(dice, Shortest, 3, 30, 50);
            with_cases([full_case(dice, Shortest, 5_000), small, full_case(dice, Shortest, 10)])
        },
    },
    Fixed {
        name: "ten-full-cases",
        purpose: "show up any slow step, and a hash that is used in place of a name; the \
                  statement does not bound the number of cases",
        make: ten_full_cases,
    },
];

/// Each name is its own supporter, and a head is again after its twins. The list has the heads, then
/// every name, and then none of them.
fn colliding_names(_: &mut Dice) -> Vec<u8> {
    let families = chain(collisions(), look_alikes("bcdefgh", CAPITALS.longest, b'a'..=b'z'));
    let families = families.map(|family| family.map(str::to_uppercase)).collect_vec();
    let heads = families.iter().map(|family| &family.head);
    let names = families.iter().flat_map(Family::members);
    let lists = [Canvass::new(heads.clone()), Canvass::new(names.clone()), Canvass::new(["Z"])];
    with_cases(lists.map(|mut canvass| {
        canvass.extend(chain(names.clone(), heads.clone()).map(|name| (name, name)));
        canvass
    }))
}

/// The first few hundred are random tests, which between them try every rule. The smallest follow.
fn many_cases(dice: &mut Dice) -> Vec<u8> {
    let mut all = (0..200).flat_map(|nth| few_cases(dice, 2 + nth % 12)).collect_vec();
    all.extend(smallest_cases());
    all.resize_with(2_000, || case(dice, Shortest, 2, 2, 4));
    with_cases(all)
}

/// Every way for up to three supporters to choose among one or two listed candidates and two write-ins.
/// Two of them are namesakes, if there are three, and no name is in its alphabetical place.
fn smallest_cases() -> impl Iterator<Item = Canvass> {
    const CANDIDATES: [&str; 4] = ["D", "C", "B", "A"];
    iproduct!(1..=2, 1..=3).flat_map(|(listed, supporters)| {
        let ways = repeat_n(&CANDIDATES[..listed + 2], supporters).multi_cartesian_product();
        ways.map(move |choices| {
            let mut canvass = Canvass::new(&CANDIDATES[..listed]);
            canvass.extend(["Y", "X", "Y"].into_iter().zip(choices));
            canvass
        })
    })
}

/// No two names are the same.
fn most_names(dice: &mut Dice) -> Vec<u8> {
    let names = dice.names(MOST_CANDIDATES + 2 * MOST_SUPPORTERS, CAPITALS, Branching);
    let (supporters, candidates) = names.split_at(MOST_SUPPORTERS);
    with_cases([write_ins(supporters, candidates, &[])])
}

/// One case is too little to show up a search through the list for each supporter, or a hash of 32
/// bits. That has 1.19 collisions among 101,000 names on average, so about one such hash in 4,000
/// gets through these six cases of write-ins and `every-write-in-different`.
fn ten_full_cases(dice: &mut Dice) -> Vec<u8> {
    let names = dice.names(MOST_CANDIDATES, Alphabet { longest: 4, ..CAPITALS }, SameStart);
    let mut for_the_last = Canvass::new(&names);
    let last = &names[MOST_CANDIDATES - 10..];
    for_the_last.extend(repeat_with(|| (dice.pick(&names), dice.pick(last))).take(MOST_SUPPORTERS));

    let supporters = dice.names(MOST_SUPPORTERS, CAPITALS, Shortest);
    // Listed candidates out of order, or else the write-in before the last, named again. In the first
    // of these cases, the last supporter belongs right before the first.
    let ends = chain([&[998, 255, 999][..]], repeat_n(&[100_997][..], 5));
    let alphabet = Alphabet { longest: 10, ..CAPITALS };
    let others = ends.map(|end| {
        let candidates = dice.names(MOST_CANDIDATES + MOST_SUPPORTERS, alphabet, RandomEnd);
        write_ins(&supporters, &candidates, end)
    });
    with_cases(chain(repeat_n(for_the_last, 4), others))
}

/// Each supporter names a new write-in, but for the last few, who name the candidates at `end`.
fn write_ins(supporters: &[String], names: &[String], end: &[usize]) -> Canvass {
    let choices = chain(MOST_CANDIDATES..names.len() - end.len(), end.iter().copied());
    let mut canvass = Canvass::new(&names[..MOST_CANDIDATES]);
    canvass.extend(supporters.iter().zip(choices.map(|choice| &names[choice])));
    canvass
}

fn full_case(dice: &mut Dice, style: Style, write_ins: usize) -> Canvass {
    case(dice, style, MOST_CANDIDATES, write_ins, MOST_SUPPORTERS)
}
