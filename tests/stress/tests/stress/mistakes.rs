//! The fixed tests alone catch mistakes in the rules, in order, and in taking names for data. Each is
//! planted in a reference solution.

use std::fs::File;
use std::process::Command;

use itertools::Itertools;
use judge_stress::{Problem, Test};

use crate::{Desk, Edits, FINALISTS, POLITICS, SYNONYMS};

/// What it is called, and how it is planted.
type Mistake<'a> = (&'a str, Edits<'a>);

/// Requires that some fixed test that `counts` catches each mistake.
fn assert_caught(problem: &Problem, counts: fn(&Test) -> bool, mistakes: &[Mistake<'_>]) {
    let desk = Desk::new();
    let tests = problem.fixed_tests().filter(counts).collect_vec();
    for test in &tests {
        desk.write(&test.name, &test.input);
    }
    let passes = |test: &Test| {
        let input = File::open(desk.path().join(&test.name)).unwrap();
        let run = Command::new(desk.path().join("solution")).stdin(input).output().unwrap();
        assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
        problem.check(&test.input, &run.stdout).is_ok()
    };
    let passes_all = |edits: Edits<'_>| {
        desk.build(problem, &[edits, &[("fn main()", HELPERS)][..]].concat());
        tests.iter().all(passes)
    };
    assert!(passes_all(&[]), "the reference fails with no mistake planted");
    let missed = mistakes.iter().filter(|(_, edits)| passes_all(edits));
    assert_eq!(missed.map(|(name, _)| *name).collect_vec(), [""; 0]);
}

const HELPERS: &str = "
    /// Like `std::sort` in C++, it is stable for up to 16 items, and else swaps the first away.
    fn unstable<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
        if items.len() > 16 { items.swap(0, items.len() / 2); }
        items.sort_by_key(key);
    }
    fn text(id: &[u8]) -> String { String::from_utf8_lossy(id).into() }
    fn number(id: &[u8]) -> &[u8] {
        let zeros = id.iter().take_while(|&&it| it == b'0').count();
        if id.iter().all(u8::is_ascii_digit) { &id[zeros..] } else { id }
    }
    fn main()";

#[test]
fn politics() {
    const SORT: &str = "supporters.sort_by_key(|&(_, place)| place);";
    const ROW: &str = "(word(), place_of(word()))";
    let by = |key| format!("supporters.sort_by_key(|&(name, place)| {key});");
    let by_votes = "let all = supporters.clone(); supporters.sort_by_key(|&(_, place)| (place.min(candidate_count), std::cmp::Reverse(all.iter().filter(|it| it.1 == place).count()), place));";
    let by_last_mention = "let all = supporters.clone(); supporters.sort_by_key(|&(_, place)| (place.min(candidate_count), all.iter().rposition(|it| it.1 == place)));";
    let joined = "let mut seen = HashMap::new(); let mut supporters: Vec<_> = (0..supporter_count).map(|_| (word(), word())).filter(|it| *seen.entry([it.0, it.1].concat()).or_insert(it.0) == it.0).map(|it| (it.0, place_of(it.1))).collect(); let _ = ";
    assert_caught(
        POLITICS,
        |_| true,
        &[
            ("write-ins are one group", &[(SORT, &by("place.min(candidate_count)"))]),
            ("write-ins come first", &[(SORT, &by("(place < candidate_count, place)"))]),
            (
                "write-ins by name",
                &[(ROW, "(word(), { let it = word(); (place_of(it).min(candidate_count), it) })")],
            ),
            ("write-ins by votes", &[(SORT, by_votes)]),
            ("write-ins by last mention", &[(SORT, by_last_mention)]),
            ("supporters by name", &[(SORT, &by("(place, name)"))]),
            ("places as text", &[(SORT, &by("place.to_string()"))]),
            ("an unstable sort", &[(SORT, "unstable(&mut supporters, |it| it.1);")]),
            ("namesakes once", &[(SORT, &format!("{SORT} supporters.dedup();"))]),
            (
                "a supporter takes a place",
                &[(ROW, "{ let name = word(); place_of(name); (name, place_of(word())) }")],
            ),
            (
                "the first letter is lost",
                &[
                    ("|candidate|", "|name: &str|"),
                    ("entry(candidate)", "entry(name[name.len() / 30..].to_owned())"),
                ],
            ),
            (
                "a line is joined",
                &[
                    ("let mut supporters: Vec<_> =", joined),
                    ("(0..supporter_count).map(|_| (word(), place_of(word()))).collect()", "0"),
                ],
            ),
        ],
    );
}

#[test]
fn synonyms() {
    const INSERT: &str = "to_foreign.entry(swedish)";
    const START: &str = "let mut to_foreign";
    let with_seen = "let mut seen = std::collections::HashSet::new(); let mut to_foreign";
    let unless_seen = |key| format!("if !seen.insert({key}.concat()) {{ continue; }} {INSERT}");
    let noting = |key| format!("seen.insert({key}.concat()); {INSERT}");
    let by_key =
        |key| format!("to_swedish.keys().filter(|&&foreign| seen.contains(&{key}.concat()))");
    let translations = "to_foreign.get(original).into_iter().flatten()";
    assert_caught(
        SYNONYMS,
        |_| true,
        &[
            ("the first translation", &[(".flatten()", ".flatten().take(1)")]),
            ("the last translation", &[(".flatten()", ".flatten().rev().take(1)")]),
            ("three translations", &[(".flatten()", ".flatten().take(3)")]),
            ("the first word back", &[("&to_swedish[foreign]", "&to_swedish[foreign][..1]")]),
            ("the last word back", &[("&to_swedish[foreign]", "to_swedish[foreign].last()")]),
            ("only a later word", &[("other != original", "other > original")]),
            ("another first letter", &[("other != original", "other[..1] != original[..1]")]),
            ("no prefix", &[("other != original", "!other.starts_with(original)")]),
            (
                "a synonym is used once",
                &[("other != original", "other != original && !text.contains(&other)")],
            ),
            (
                "two hops",
                &[(
                    ".copied();",
                    ".flat_map(|it| to_foreign[it].iter().rev()).flat_map(|it| &to_swedish[it]).copied();",
                )],
            ),
            (
                "a joined pair is a repeat",
                &[(START, with_seen), (INSERT, &unless_seen("[swedish, foreign]"))],
            ),
            (
                "the same, the other way",
                &[(START, with_seen), (INSERT, &unless_seen("[foreign, swedish]"))],
            ),
            (
                "a joined pair is found",
                &[
                    (START, with_seen),
                    (INSERT, &noting("[swedish, foreign]")),
                    (translations, &by_key("[original, foreign]")),
                ],
            ),
            (
                "that too, the other way",
                &[
                    (START, with_seen),
                    (INSERT, &noting("[foreign, swedish]")),
                    (translations, &by_key("[foreign, original]")),
                ],
            ),
        ],
    );
}

// Places in the reference solution of Finalists.
const STRIKE: &str = "ranklist.retain(|&id| registered.contains(id) && seen.insert(id));";
const EMAILS: &str = "(word(), count(word())))";
const TOP: &str = "ranklist.iter().take(seats)";
const WISH: &str = "last_emails.get(id).filter(|wish| rights.contains(wish))";
const EARLIEST: &str = "&rights[0]";
const FILL: &str =
    "for (contest, ranklist) in contests.iter().enumerate() {\n        let mut taken";
const FREE: &str = "taken < seats && !advances_from.contains_key(id)";
const OUTPUT: &str = "advances_from.keys()";
const ALL_EMAILS: (&str, &str) = ("last_emails: HashMap<_, _>", "emails: Vec<_>");

fn confirmed(test: &Test) -> bool {
    !test.is_unconfirmed()
}

/// Takes the wish from this person's `emails`, which give their contests.
fn wish_from(choice: &str) -> String {
    format!(
        "emails.iter().filter(|it| it.0 == id).map(|it| &it.1){choice}.filter(|it| rights.contains(it))"
    )
}

/// Back-fills in the order in which `sort` leaves the `order`.
fn fill_in_order(sort: &str) -> String {
    format!(
        "let mut order: Vec<_> = contests.iter().enumerate().collect(); {sort}; for (contest, ranklist) in order {{ let mut taken"
    )
}

#[test]
fn the_rules_of_finalists() {
    let emails = |more| format!("{EMAILS}{more}");
    let guests_rank = "ranklist.iter().take(seats).filter(|id| registered.contains(*id))";
    let round_robin = "for (round, (contest, ranklist)) in (1..=seats).flat_map(|round| contests.iter().enumerate().map(move |it| (round, it))) { let seats = round; let mut taken";
    let pass_on = "ranklist.iter().filter(|id| !rights.contains_key(*id) || last_emails.get(*id) == Some(&contest)).take(seats).collect::<Vec<_>>()";
    let first_registered = [
        ("let registered: HashSet<_>", "let registered: Vec<_>"),
        ("registered.contains(id)", "registered.contains(&id)"),
    ];
    let guest_is_first = emails(
        ".map(|it| (if registered.contains(&it.0) { it.0 } else { *registered.first().unwrap_or(&it.0) }, it.1))",
    );
    assert_caught(
        FINALISTS,
        confirmed,
        &[
            (
                "guests take ranks",
                &[
                    (STRIKE, "seen.insert(0);"),
                    (TOP, guests_rank),
                    (FREE, &format!("{FREE} && registered.contains(id)")),
                ],
            ),
            ("the first email", &[(EMAILS, &emails(".collect::<Vec<_>>().into_iter().rev()"))]),
            ("no email for contest 0", &[(EMAILS, &emails(".filter(|it| it.1 > 0)"))]),
            (
                "a guest ends the emails",
                &[(EMAILS, &emails(".take_while(|it| registered.contains(it.0))"))],
            ),
            (
                "a guest is person 0",
                &[first_registered[0], first_registered[1], (EMAILS, &guest_is_first)],
            ),
            ("the highest wish", &[ALL_EMAILS, (WISH, &wish_from(".max()"))]),
            ("the lowest wish", &[ALL_EMAILS, (WISH, &wish_from(".min()"))]),
            ("the second email", &[ALL_EMAILS, (WISH, &wish_from(".take(2).last()"))]),
            (
                "a repeated email is dropped",
                &[
                    ALL_EMAILS,
                    (
                        WISH,
                        &wish_from(
                            ".fold(vec![], |mut all, it| { if !all.contains(&it) { all.push(it) } all }).pop()",
                        ),
                    ),
                ],
            ),
            (
                "two rights are kept",
                &[("rights.contains(wish)", "rights.iter().take(2).any(|it| it == *wish)")],
            ),
            (
                "an email means the last right",
                &[(
                    WISH,
                    "last_emails.get(id).and_then(|it| if *it == rights[0] { None } else { rights.last() })",
                )],
            ),
            ("the latest right", &[(EARLIEST, "rights.last().unwrap()")]),
            (
                "the best rank",
                &[(
                    EARLIEST,
                    "rights.iter().min_by_key(|&&it| contests[it].iter().position(|&other| other == id)).unwrap()",
                )],
            ),
            (
                "a right in contest 0 is none",
                &[(EARLIEST, "rights.iter().find(|&&it| it > 0).unwrap_or(&0)")],
            ),
            ("a right passes on", &[(TOP, pass_on)]),
            (
                "a seat in contest 0 is none",
                &[(
                    "!advances_from.contains_key(id)",
                    "advances_from.get(id).is_none_or(|&it| it == 0 && contest > 0 && !contests[0][..seats.min(contests[0].len())].contains(id))",
                )],
            ),
            ("the last contest fills first", &[(FILL, &fill_in_order("order.reverse()"))]),
            (
                "the shortest fills first",
                &[(FILL, &fill_in_order("order.sort_by_key(|it| it.1.len())"))],
            ),
            ("contest 0 is not filled", &[(FILL, &fill_in_order("order.retain(|it| it.0 > 0)"))]),
            ("seats are filled in turns", &[(FILL, round_robin)]),
            ("one seat is filled", &[("taken += 1;", "break;")]),
            (
                "two seats are filled",
                &[(
                    "for id in ranklist {",
                    "let seats = seats.min(taken + 2); for id in ranklist {",
                )],
            ),
            (
                "only the next are asked",
                &[("for id in ranklist {", "for id in ranklist.iter().take(2 * seats + 1) {")],
            ),
        ],
    );
}

#[test]
fn order_and_numbers_in_finalists() {
    let strike = format!("unstable(&mut ranklist, |id| !registered.contains(id)); {STRIKE}");
    let seatless_first = "let mut ranklist = ranklist.clone(); unstable(&mut ranklist, |id| advances_from.contains_key(id)); for id in &ranklist {";
    let by_sender = format!(
        "{EMAILS}.collect::<Vec<_>>(); let mut emails = last_emails; emails.sort_unstable_by_key(|it| it.0); let last_emails: HashMap<_, _> = emails.into_iter()"
    );
    let by_free_seats = "order.sort_unstable_by_key(|it| it.1.is_empty())";
    assert_caught(
        FINALISTS,
        confirmed,
        &[
            ("an unstable ranklist", &[(STRIKE, &strike)]),
            (
                "the library's, too",
                &[(
                    STRIKE,
                    &format!(
                        "ranklist.sort_unstable_by_key(|id| !registered.contains(id)); {STRIKE}"
                    ),
                )],
            ),
            ("an unstable back-fill", &[("for id in ranklist {", seatless_first)]),
            (
                "unstable contests",
                &[(
                    FILL,
                    &fill_in_order(
                        "order.retain(|it| !it.1.is_empty()); unstable(&mut order, |_| 0)",
                    ),
                )],
            ),
            ("the library's contests", &[(FILL, &fill_in_order(by_free_seats))]),
            (
                "unstable emails",
                &[("last_emails: HashMap<_, _>", "last_emails"), (EMAILS, &by_sender)],
            ),
            (
                "rights as text",
                &[(EARLIEST, "rights.iter().min_by_key(|it| it.to_string()).unwrap()")],
            ),
            (
                "contests as text",
                &[(FILL, &fill_in_order("order.sort_by_key(|it| it.0.to_string())"))],
            ),
            (
                "a right in the last contest is none",
                &[("let wish =", "if rights[0] == 999 { continue; } let wish =")],
            ),
            ("a wish's last digit", &[(EMAILS, "(word(), count(word()) % 10))")]),
        ],
    );
}

#[test]
fn names_in_finalists() {
    let keys = |more| {
        format!(
            "{{ let mut ids: Vec<_> = {OUTPUT}.map(|it| it.to_vec()).collect(); {more}; ids.leak().iter() }}"
        )
    };
    let registered_by = |key| {
        format!(
            "let known: HashSet<_> = registered.iter().map(|&id| {key}).collect(); ranklist.retain(|&id| known.contains(&{key}) && seen.insert(id));"
        )
    };
    let wished = |key: &str| {
        format!(
            "rights.iter().find(|&&at| last_emails.iter().any(|(&other, &to)| {} == {}))",
            key.replace("ID", "id").replace("NTH", "at"),
            key.replace("ID", "other").replace("NTH", "to")
        )
    };
    let seen_once = "ranklist.retain(|&id| registered.contains(id) && seen.insert(text(id) + &contests.len().to_string()));";
    let one_set = [
        ("let mut seen = HashSet::new();", ""),
        ("let mut contests", "let mut seen = HashSet::new(); let mut contests"),
        (STRIKE, seen_once),
    ];
    assert_caught(
        FINALISTS,
        confirmed,
        &[
            ("007 is registered as 7", &[(STRIKE, &registered_by("number(id)"))]),
            (
                "007 is printed as 7",
                &[(
                    OUTPUT,
                    &keys(
                        "for id in &mut ids { if id.len() > 1 && id[id.len() - 1] != b'0' { *id = number(id).to_vec() } }",
                    ),
                )],
            ),
            (
                "007 writes for 7",
                &[
                    (EMAILS, "(number(word()), count(word())))"),
                    ("last_emails.get(id)", "last_emails.get(number(id))"),
                ],
            ),
            (
                "an ID is a format",
                &[(
                    OUTPUT,
                    &keys(r#"for id in &mut ids { *id = text(id).replace("%%", "%").into() }"#),
                )],
            ),
            (
                "numbers are sorted as such",
                &[(
                    OUTPUT,
                    &keys(
                        "if ids.iter().flatten().all(u8::is_ascii_digit) { ids.sort_by_key(|it| text(it).parse::<u64>().unwrap()) }",
                    ),
                )],
            ),
            (
                "letter case is set aside",
                &[(OUTPUT, &keys("ids.sort_by_key(|it| it.to_ascii_lowercase())"))],
            ),
            (
                "a locale puts small letters first among equals",
                &[(OUTPUT, &keys("ids.reverse(); ids.sort_by_key(|it| it.to_ascii_lowercase())"))],
            ),
            (
                "a locale passes over punctuation",
                &[(
                    OUTPUT,
                    &keys(
                        r#"ids.sort_by_key(|it| text(it).replace(|sign: char| !sign.is_alphanumeric(), ""))"#,
                    ),
                )],
            ),
            ("the first character is lost", &[(STRIKE, &registered_by("&id[id.len() / 10..]"))]),
            (
                "and only in the output",
                &[(OUTPUT, &keys("ids.dedup_by_key(|id| id[id.len() / 10..].to_vec())"))],
            ),
            ("a wish is joined", &[(WISH, &wished("text(ID) + &NTH.to_string()"))]),
            ("the same, the other way", &[(WISH, &wished("NTH.to_string() + &text(ID)"))]),
            ("a ranklist's line is joined", &one_set),
        ],
    );
}

#[test]
fn each_unconfirmed_reading_of_finalists_decides() {
    let obeyed = "last_emails.get(id)";
    let if_ranked = "last_emails.get(id).filter(|&&it| contests[it].contains(&id))";
    let last_sound = wish_from(".filter(|it| rights.contains(it)).last()");
    let joined = "last_emails.get(id).filter(|&&to| contests.iter().enumerate().any(|(at, all)| all.iter().take(seats).any(|it| text(it) + &at.to_string() == text(id) + &to.to_string())))";
    assert_caught(
        FINALISTS,
        Test::is_unconfirmed,
        &[
            ("a cap of 20", &[(OUTPUT, "advances_from.keys().take(20)")]),
            ("a void email is obeyed", &[(WISH, obeyed)]),
            ("it is, by those who are ranked", &[(WISH, if_ranked)]),
            ("it is, by a joined key", &[(WISH, joined)]),
            (
                "it means the next right",
                &[(
                    WISH,
                    "last_emails.get(id).and_then(|wish| rights.iter().find(|&it| it >= wish))",
                )],
            ),
            ("the last sound email", &[ALL_EMAILS, (WISH, &last_sound)]),
            (
                "an email steers the back-fill",
                &[(
                    FREE,
                    &format!("{FREE} && last_emails.get(id).is_none_or(|&it| it == contest)"),
                )],
            ),
            (
                "an email bars the back-fill",
                &[(FREE, &format!("{FREE} && !last_emails.contains_key(id)"))],
            ),
        ],
    );
}
