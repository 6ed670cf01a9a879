//! Seasons whose IDs are easily taken for each other, or for something else.

use finalists_core::Season;
use itertools::{Itertools, chain};

use super::tiny::tiny;
use crate::collisions::{Family, collisions, look_alikes};
use crate::dice::Dice;
use crate::problems::finalists::inputs::STORY_CAP;
use crate::problems::finalists::random::{MOST_RANKED, PLAIN};
use crate::test::text;

/// Legal IDs that some language takes for a value, or finds in an empty map.
pub(super) const SPECIAL_IDS: [&str; 9] =
    ["__proto__", "toString", "valueOf", "length", "null", "NULL", "NaN", "undefined", "None"];

/// The head of each family is registered, and its twins are not.
///
/// They are ranked above a contest's only registered entrant. Some also write for a head who has two
/// rights, and if that moved the head, a runner-up would advance.
pub(super) fn colliding_ids(_: &mut Dice) -> Vec<u8> {
    let senders = look_alikes("bcdefgh", PLAIN.longest, b'!'..=b'~');
    let collisions = collisions();
    let families = chain!(&collisions, &senders);
    let winners = ["one", "two"].map(String::from);
    let runner_up = String::from("runner-up");
    let heads = families.clone().map(|family| &family.head);
    let mut season = Season::new(1, chain!(heads, &winners, [&runner_up]));
    let twins = families.flat_map(|family| &family.twins).chunks(MOST_RANKED - 1);
    for (guests, winner) in twins.into_iter().zip_eq(&winners) {
        season.add_contest(chain(guests, [winner]));
    }
    for Family { head, twins } in &senders {
        season.add_contest([head, &runner_up]);
        let second_right = season.contests().len();
        season.add_contest([head]);
        for twin in twins {
            season.add_email(twin, second_right);
        }
    }
    text(|out| season.write_to(out))
}

/// Twenty IDs advance that differ in as little as they can, so that a part of them gives neither their
/// number nor their order.
///
/// The 20th also wins the next contest. If that better rank drew it there, a 21st would advance.
pub(super) fn twenty_look_alikes(dice: &mut Dice) -> Vec<u8> {
    const HEAD: &str = "mmmmmmmmmm";
    const OTHERS: &str = "mmmmmmmmmn mmmmmmmmml mmmmmmmmm ~mmmmmmmmm Mmmmmmmmmm m mm amm mma";
    // `-` and `m` differ only in their highest bit.
    let twins = (0..HEAD.len()).map(|at| format!("{}-{}", &HEAD[..at], &HEAD[at + 1..]));
    let ids = chain([HEAD], OTHERS.split(' ')).map(String::from).chain(twins).collect_vec();
    let mut ranklist = dice.sample(&ids, STORY_CAP);
    ranklist.extend((STORY_CAP..MOST_RANKED).map(|rank| format!("id{rank}")));
    let mut season = Season::new(STORY_CAP, dice.sample(&ranklist, MOST_RANKED));
    season.add_contest(&ranklist);
    season.add_contest([&ranklist[STORY_CAP - 1]]);
    text(|out| season.write_to(out))
}

/// Twenty odd IDs advance. Above them stand others that look the same, and are not registered.
pub(super) fn odd_ids(_: &mut Dice) -> Vec<u8> {
    let odd =
        r#"7 007 7.0 10 9 1e1 -1 4294967303 %s %d %% 100% \n a,b " # // * abcdefghij bbcdefghij"#;
    let look_alikes = "07 +7 0x7 % a cbcdefghij abcdefghi";
    let registered = || odd.split(' ').chain(["last"]);
    let mut season = Season::new(STORY_CAP, registered());
    season.add_contest(look_alikes.split(' ').chain(registered()));
    for id in odd.split(' ') {
        season.add_email(id, 0);
    }
    text(|out| season.write_to(out))
}

/// `11` in contest 1 joins to the same string as `1` in contest 11, in either order, and so on.
pub(super) fn joined_ids(emails: &[(&str, usize)]) -> Vec<u8> {
    let ranklist = |contest| match contest {
        1 => "11 a",
        2 => "22 b",
        3 => "33 c",
        4 => "44 d",
        5 => "55 e",
        // 1 gets no seat, 2 has a right, 3 is back-filled, 4 has two rights, and 5 has one elsewhere.
        11 => "f 1",
        22 => "2 g",
        33 => "f 3 h",
        40 => "4 i",
        44 => "4 j",
        50 => "5 k",
        55 => "l 5",
        _ => "guest",
    };
    let ranklists = (0..=55).map(ranklist).collect_vec();
    let ranked = ranklists.iter().flat_map(|ranklist| ranklist.split(' '));
    let registered = ranked.filter(|&id| id != "guest").unique().join(" ");
    tiny(1, &registered, &ranklists, emails)
}

/// Each special ID wins two contests, ahead of a runner-up who is registered in any case.
pub(super) fn won_by_special_ids(registered: &[&str]) -> Season {
    let runners_up = (0..2 * SPECIAL_IDS.len()).map(|contest| format!("id{contest}")).collect_vec();
    let everyone = runners_up.iter().map(String::as_str).chain(registered.iter().copied());
    let mut season = Season::new(1, everyone);
    for (contest, runner_up) in runners_up.iter().enumerate() {
        season.add_contest([SPECIAL_IDS[contest / 2], runner_up]);
    }
    season
}
