//! The supporters of a shrunk input have names of their own, unless the bug needs others.

use itertools::Itertools;
use politics_core::{Canvass, parse};

use crate::planted::find_on;
use crate::{Desk, POLITICS};

/// The input that is saved if the reference solution has this in place of its sort.
fn shrunk_with(sort: &str) -> Canvass {
    let desk = Desk::new();
    find_on(&desk, POLITICS, 30, &[("supporters.sort_by_key(|&(_, place)| place);", sort)]);
    parse(desk.read("found.in").as_bytes()).next().unwrap().unwrap()
}

#[test]
fn a_wrong_order_shows_who_has_moved() {
    // Like `std::sort` in C++, it is stable for up to 16 items.
    let unstable = "if supporters.len() <= 16 { supporters.sort_by_key(|it| it.1); }
        for at in 0..supporters.len() {
            let least = (at..supporters.len()).min_by_key(|&it| supporters[it].1).unwrap();
            supporters.swap(at, least);
        }";
    let as_text = "supporters.sort_by_key(|it| it.1.to_string());";
    let by_name_too = "supporters.sort_by_key(|it| (it.1, it.0));";
    for sort in [unstable, as_text, by_name_too] {
        let canvass = shrunk_with(sort);
        let (supporters, choices): (Vec<_>, Vec<_>) = canvass.supporters().unzip();
        let candidates = canvass.candidates().chain(choices).unique();
        assert!(candidates.chain(supporters).all_unique(), "{sort}: {canvass:?}");
    }
}

#[test]
fn a_bug_that_needs_equal_names_keeps_them() {
    let canvass = shrunk_with("supporters.sort_by_key(|it| it.1); supporters.dedup();");
    assert!(!canvass.supporters().all_unique(), "{canvass:?}");
}

#[test]
fn a_bug_that_needs_a_long_name_keeps_it() {
    let cut = "for it in &mut supporters { it.0 = &it.0[..it.0.len().min(29)]; }";
    let canvass = shrunk_with(&format!("supporters.sort_by_key(|it| it.1); {cut}"));
    assert!(canvass.supporters().any(|(name, _)| name.len() == 30), "{canvass:?}");
}
