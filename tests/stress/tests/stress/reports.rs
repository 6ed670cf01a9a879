//! Each kind of report, as its reader sees it.

use bstr::ByteSlice;
use insta::assert_snapshot;
use itertools::Itertools;
use judge_stress::{Problem, Test, WrongWord};

use crate::scripts::{SHRINKABLE, TINY, stress};
use crate::{Desk, FINALISTS, POLITICS, Run, SYNONYMS};

/// The report on an input that is too long to show, where the answer goes through `filter`. Any other
/// input gives a crash, so shrinking finds nothing.
fn spoil(problem: &Problem, filter: &str) -> String {
    let desk = Desk::new();
    let is_suitable = |test: &Test| {
        let words = test.answer.split(u8::is_ascii_whitespace).count();
        (26..45).contains(&test.input.lines().count()) && words > 10 && test.input.len() < 900
    };
    let test = problem.medium_tests(1).find(is_suitable).unwrap();
    desk.write("mine.in", test.input);
    desk.write("answer", test.answer);
    let script = format!("cmp -s - mine.in && {filter} answer");
    let run = desk.run(&format!("test {} --input mine.in -- sh -c", problem.name), &[&script]);
    assert!(run.code == 1 && run.fits(40), "{run:?}");
    // A busy machine may not get to the end.
    run.text.lines().filter(|line| !line.starts_with("Shrinking stopped after")).join("\n")
}

/// Does `misdeed` on the fixed test of this `name`, and answers any other.
fn on_fixed_test(problem: &Problem, name: &str, limits: &str, misdeed: &str) -> Run {
    let desk = Desk::new();
    desk.build_at("-O", problem, &[]);
    let fixed = problem.fixed_tests().find(|test| test.name == name);
    desk.write("fixed", str::from_utf8(&fixed.unwrap().input).unwrap());
    let script = format!("if cat /dev/stdin | cmp -s - fixed; then {misdeed}; fi; ./solution");
    desk.run(&format!("test {} --tests 0 {limits} -- sh -c", problem.name), &[&script])
}

#[test]
fn a_large_wrong_answer_shows_where_it_goes_wrong() {
    assert_snapshot!("large_politics", spoil(POLITICS, "sed '9d'"));
    assert_snapshot!("large_synonyms", spoil(SYNONYMS, "sed 's/ [a-z]*/ wrong/7'"));
    assert_snapshot!("large_finalists", spoil(FINALISTS, "sed '5d'"));
    assert_snapshot!("large_wrong_lines", spoil(POLITICS, "sed '9G'"));
    assert_snapshot!("large_too_long", spoil(POLITICS, "sed '$p'"));
}

#[test]
fn the_short_reasons_of_finalists_tell_why_an_id_has_no_place() {
    let input = b"1\n2\na\nb\n1\n3\na\nb\nc\n0\n";
    for (id, reason) in [
        (b"b", r#""b" is ranked in 1 contest, and gets no seat."#),
        (b"c", r#""c" is not registered."#),
    ] {
        let extra = WrongWord { index: 1, found: Some(id) };
        assert_eq!((FINALISTS.reasons)(input, extra).unwrap(), [reason]);
    }
}

#[test]
fn a_large_crash_is_summed_up() {
    let input = format!("1 30\nA\n{}0 0\n", "X B\n".repeat(30));
    let trace = r"printf 'Exception in thread main\n' >&2; printf '\tat frame %s\n' $(seq 40) >&2";
    let run =
        stress(&Desk::new(), &input, "", &format!("cmp -s - mine.in || exit 0; {trace}; exit 1"));
    assert!(run.fits(30), "{run:?}");
    assert_snapshot!(run.text);
}

#[test]
fn a_time_out_on_a_fixed_test_may_be_too_harsh() {
    let spin = "while :; do :; done";
    let run = on_fixed_test(SYNONYMS, "one-translation-for-all", "--time-limit 0.3", spin);
    assert_snapshot!(run.text);
}

#[test]
fn the_notes_on_a_limit_fit_the_test_and_tell_of_cases_only_if_it_has_many() {
    let limits = "--time-limit 60 --memory-limit 100";
    for name in ["largest-random", "many-tiny-cases", "ten-full-cases"] {
        let run = on_fixed_test(POLITICS, name, limits, "hoard=$(yes)");
        assert!(run.text.starts_with("Too much memory") && run.says(name), "{run:?}");
        let has_one_case = run.says("has 1 case");
        assert_eq!(run.says("does not bound the number of cases"), !has_one_case, "{run:?}");
        assert_eq!(run.says("too small or too large"), name == "largest-random", "{run:?}");
        assert!(run.says("may be milder"), "{run:?}");
    }
}

#[test]
fn clear_signs_get_a_hint() {
    assert_snapshot!("mute", Desk::new().run("test politics -- true", &[]).text);
    assert_snapshot!(
        "segmentation_fault",
        stress(&Desk::new(), SHRINKABLE, "", "kill -SEGV $$").text
    );
    assert_snapshot!(
        "endless_loop",
        stress(&Desk::new(), SHRINKABLE, "--time-limit 0.05", "while :; do :; done").text
    );
    assert_snapshot!(
        "different_results",
        stress(&Desk::new(), TINY, "", "mkdir once 2>&- && echo Y; echo X").text
    );
}

#[test]
fn a_report_cuts_and_escapes() {
    let script = r"printf 'X\033[2J\377\n%0200d1\n' 0; seq 100; (seq 9; printf 'a\tb\a') >&2";
    let run = stress(&Desk::new(), SHRINKABLE, "", script);
    assert!(run.fits(40), "{run:?}");
    assert_snapshot!(run.text);
}

#[test]
fn a_line_of_stderr_is_cut_and_saved_only_beyond_240_characters() {
    let [start, end] = ["a ", "é "].map(|word| word.repeat(59) + "x");
    for (middle, shown) in [("12", "12"), ("123", "1…")] {
        let desk = Desk::new();
        let script = format!("echo '{start}{middle}{end}' >&2; exit 1");
        let run = stress(&desk, TINY, "--save found.in", &script);
        assert!(run.text.contains(&format!("\n  {start}{shown}{end}\n")), "{run:?}");
        assert_eq!(desk.files().contains(&"found.in.stderr".into()), shown != middle);
    }
}

#[test]
fn a_cut_hides_no_blank_between_words_and_no_length() {
    let [ada, bob, eve] = ["A", "B", "E"].map(|letter| letter.repeat(30));
    let input = format!("1 2\n{bob}\n{ada} {bob}\n{eve} {bob}\n0 0\n");
    let lines = [
        format!("{ada}{eve}"),
        format!("{ada}E"),
        format!("{ada} "),
        format!("{ada}\t{eve}"),
        format!("{ada} {bob} {eve}"),
        format!(" {ada}"),
        "one two three four five six seven".into(),
    ];
    let desk = Desk::new();
    desk.write("output", lines.join("\n"));
    let run = stress(&desk, &input, "", "cmp -s - mine.in && cat output");
    assert!(run.fits(40), "{run:?}");
    let table = run.text.lines().filter(|line| line.contains(" |")).join("\n");
    assert_snapshot!(table);
}

#[test]
fn a_command_that_cannot_start_gets_advice() {
    let desk = Desk::new();
    for name in ["mine", "mine.py", "mine.cpp", "Main.java"] {
        desk.write(name, "");
    }
    let commands =
        ["mine.py", "mine", "python3 mine.py", "./mine.cpp", "Main.java", "./mine", "nil"];
    let runs = commands.map(|command| desk.run("test politics --", &[command]));
    assert!(runs.iter().all(|run| run.code == 3));
    assert_snapshot!(runs.map(|run| run.text).join("\n"));
}
