//! A memory bug is told of even if every answer is right.

use crate::languages::solution;
use crate::sanitizers::{DEEP_DIVE, OWN_WORDS, UNUSED_WIDTH, source};
use crate::scripts::{TINY, finish, install, install_gcc, paste, start};
use crate::source::{TEST, desk_with};
use crate::{Desk, FINALISTS, POLITICS, Run, all_passed};

const BY_LUCK: &str = "All answers were right, but a judge may still refuse the solution.";

/// A file whose line 7 is `code`, and that answers the tiny input.
fn right(code: &str) -> String {
    source(code).replace('Y', "X")
}

fn passes(desk: &Desk, words: &str) -> Run {
    let run = finish(start(desk, "", words, &["--time-limit", "60"]));
    assert!(run.code == 0 && run.text.lines().count() <= 40, "{run:?}");
    run
}

/// Requires that the file `name` passes in silence, though its sanitized program has run.
fn assert_silence(name: &str, source: &str, words: &str) -> Run {
    let desk = Desk::new();
    let mark = format!(
        r#"#include <stdio.h>
        #include <stdlib.h>
        __attribute__((constructor)) static void leave_mark(void) {{
            if (getenv("ASAN_OPTIONS")) fclose(fopen("{}/ran", "w"));
        }}"#,
        desk.path().display()
    );
    desk.write("mine.in", TINY);
    desk.write(name, format!("{source}\n{mark}\n"));
    let run = passes(&desk, &format!("{words} {name}"));
    assert!(run.text.starts_with("Nothing found") && !run.says("sanitizer"), "{source}: {run:?}");
    assert_eq!(desk.files(), itertools::sorted(["mine.in", name, "ran"]).as_slice(), "{source}");
    run
}

/// A script's way to say what the sanitizers would.
const FINDING: &str = r"printf '%s\n' 'ERROR: AddressSanitizer: SEGV' '#0 main solution.c:1' \
    'SUMMARY: AddressSanitizer: SEGV' >&2; exit 86";

#[test]
#[ignore = "needs gcc and g++"]
fn a_buffer_with_no_room_for_the_end_of_the_longest_name() {
    for (name, conversion) in [("politics.c", "%s"), ("politics.c", "%30s"), ("politics.cpp", "%s")]
    {
        let edits = [("a[31], b[31]", "a[30], b[30]"), ("%s", conversion)];
        let desk = desk_with(name, solution(name, &edits));
        let run = passes(&desk, &format!("test politics --tests 0 {name}"));
        assert!(run.text.starts_with(BY_LUCK) && !run.says("Nothing found"), "{run:?}");
        assert!(run.says("stack-buffer-overflow scanf(") && run.says("goes outside"), "{run:?}");
        let input = desk.read("politics-failing-1.in");
        POLITICS.validate(input.as_bytes()).unwrap();
        assert!(input.split_whitespace().any(|name| name.len() == 30));
    }
}

#[test]
#[ignore = "needs g++"]
fn an_index_just_past_a_vector() {
    let source = right("std::vector<int> all(4); n = all[n];").replace("stdlib.h", "vector");
    let run = passes(&desk_with("mine.cpp", source), &format!("{TEST} mine.cpp"));
    assert!(run.text.starts_with(BY_LUCK) && run.says("a fault at mine.cpp:7:"), "{run:?}");
}

#[test]
#[ignore = "needs g++"]
fn a_file_that_needs_an_older_standard() {
    let source = right("std::cin >> (char *) malloc(9); table[n] = 1;");
    let desk = desk_with("mine.cpp", source.replace("string.h", "iostream"));
    let run = passes(&desk, &format!("{TEST} mine.cpp"));
    assert!(
        run.says("builds as C++17") && run.says("a fault at mine.cpp:7: global-buffer"),
        "{run:?}"
    );
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_right_solution_hears_nothing_of_it() {
    for (problem, name, edits) in [
        (POLITICS, "politics.c", &[][..]),
        (POLITICS, "politics.c", &[("%s", "%31s")]),
        (POLITICS, "politics.cpp", &[]),
        (FINALISTS, "finalists.c", &[]),
        (FINALISTS, "finalists.cpp", &[]),
    ] {
        let words = format!("test {} --tests 0", problem.name);
        let run = assert_silence(name, &solution(name, edits), &words);
        assert!(run.text.starts_with(&all_passed(problem, 0)), "{run:?}");
    }
}

#[test]
#[ignore = "needs g++"]
fn what_is_harmless_or_due_to_the_sanitizers_is_no_finding() {
    let pool = "#include <vector>
        char pool[999], *rest = pool + 1;
        void *operator new(size_t size) { return (rest += size) - size; }
        void operator delete(void *) noexcept {}
        void operator delete(void *, size_t) noexcept {}";
    for source in [
        right("n += 2147483647; int none[n & 0]; malloc(99);"),
        right(DEEP_DIVE),
        right(UNUSED_WIDTH),
        right(OWN_WORDS),
        right("int rows[9][4]; std::fill(&rows[0][0], &rows[9][0], 1);")
            .replace("stdlib.h", "algorithm"),
        right("int unused = 9 / (n - 4);"),
        right(r#"char own[9]; sprintf(own, "%d", 111 * n); strcpy(own, own + 1);"#),
        right("std::vector<int> none; n = &none[0] == &none[n - 4];").replace("stdlib.h", "vector"),
        right("if (malloc(1L << 11 * n) == words) abort();"),
        right("void fill(); fill();") + pool + "void fill() { std::vector<char> all(3); }",
    ] {
        assert_silence("mine.cpp", &source, TEST);
    }
}

#[test]
#[ignore = "needs gcc"]
fn the_printed_commands_show_the_fault_on_the_saved_input() {
    let desk = desk_with("my try.c", right(r#"char own[1]; scanf("%s", own);"#));
    let run = passes(&desk, &format!("{TEST} --save found.in 'my try.c'"));
    let pasted = paste(&desk, &run);
    assert!(pasted.says("stack-buffer-overflow") && pasted.says("my try.c:7"), "{pasted:?}");
}

#[test]
#[ignore = "needs gcc"]
fn they_also_show_where_the_memory_came_from() {
    let desk = desk_with("mine.c", right("char *all = malloc(4);\nall[n] = 1; n = all[n];"));
    let run = passes(&desk, &format!("{TEST} --save found.in mine.c"));
    let pasted = paste(&desk, &run);
    assert!(run.says("a fault at mine.c:8:") && pasted.says("mine.c:7"), "{run:?}{pasted:?}");
}

#[test]
fn a_sanitized_build_that_has_failed_is_not_tried_again() {
    let desk = desk_with("mine.c", "code");
    let refuse = format!("echo >> {}/tries; exit 1", desk.path().display());
    let build = r"printf '#!/bin/sh\necho X' > solution; chmod +x solution";
    install(&desk, "gcc", &format!(r#"case "$*" in *-fsanitize*) {refuse}; esac; {build}"#));
    passes(&desk, &format!("{TEST} mine.c"));
    assert_eq!(desk.read("tries"), "\n");
}

#[test]
fn the_longest_names_and_the_largest_counts_come_first() {
    let desk = desk_with("mine.c", "");
    desk.build_at("-O", POLITICS, &[]);
    let here = desk.path().display();
    let keep = format!("cat > {here}/seen.$(ls {here} | grep -c seen)");
    install_gcc(&desk, &format!("exec {here}/solution"), &keep);
    passes(&desk, "test politics --tests 40 --jobs 1 mine.c");
    let first = desk.read("seen.0");
    let mut rows = (POLITICS.rows)(first.as_bytes()).unwrap().into_iter();
    assert!(first.len() < 25_000 && rows.all(|row| row.names.iter().all(|it| it.len() == 30)));
    let counts = "1 case: 1,000 candidates, 100,000 supporters, 100,000 write-ins";
    assert_eq!((POLITICS.summary)(desk.read("seen.1").as_bytes()).unwrap(), counts);
}

#[test]
fn a_finding_on_an_unconfirmed_test_names_the_reading() {
    let desk = desk_with("mine.c", "code");
    let input = "1\n1\na\n1\n1\nb\n1\na 0\n";
    assert!(FINALISTS.test(String::new(), input.into()).is_unconfirmed());
    desk.write("mine.in", input);
    install_gcc(&desk, "", FINDING);
    let run = passes(&desk, "test finalists --input mine.in mine.c");
    assert!(run.text.starts_with(BY_LUCK) && run.says("unconfirmed reading"), "{run:?}");
}

#[test]
fn its_input_is_saved_in_place_of_a_near_miss() {
    let desk = desk_with("mine.c", "code");
    desk.build_at("-O", POLITICS, &[]);
    let plain =
        format!("grep -q \"$(printf '\\r')\" /dev/stdin || {}/solution", desk.path().display());
    install_gcc(&desk, &plain, FINDING);
    let run = passes(&desk, "test politics --tests 0 mine.c");
    assert!(run.text.starts_with("The solution passes, but a judge may still"), "{run:?}");
    assert!(run.says("only by luck") && run.says("with CRLF line ends, test"), "{run:?}");
    assert!(!run.says("your output") && !desk.read("politics-failing-1.in").contains('\r'));
}

#[test]
fn trouble_with_the_sanitizers_leaves_the_pass_as_it_is() {
    for sanitized in ["exit 1", "while :; do :; done", "kill -INT $TOOL; sleep 600"] {
        let desk = desk_with("mine.c", "code");
        install_gcc(&desk, "echo X", &format!("> {}/ran; {sanitized}", desk.path().display()));
        let run = passes(&desk, &format!("{TEST} mine.c"));
        assert!(run.text.starts_with("Nothing found") && !run.says("saved"), "{run:?}");
        assert!(desk.files().contains(&"ran".into()), "{sanitized}");
        assert_eq!(run.says("cut short the search"), sanitized.contains("kill"), "{run:?}");
    }
}

#[test]
fn the_report_has_the_line() {
    let desk = desk_with("mine.c", "votes = first->votes;");
    install_gcc(&desk, "echo X", FINDING);
    let run = passes(&desk, &format!("{TEST} --save found.in mine.c"));
    let steady = run.text.lines().filter(|line| !line.starts_with("Most "));
    insta::assert_snapshot!(steady.collect::<Vec<_>>().join("\n"));
    assert_eq!(desk.read("found.in"), TINY);
}
