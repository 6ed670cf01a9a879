//! A right solution has the stack that it needs, and an endless recursion is told its line.

use crate::sanitizers::{CLANG, Compilers, UNUSED_WIDTH, desk_for, fails_with, source};
use crate::scripts::{LEAST, finish, install, install_gcc, large, start};
use crate::source::{TEST, desk_with, judge};
use crate::{Desk, Run, SYNONYMS};

/// It cannot be shrunk, and its answer is `a`.
const LEAST_SYNONYMS: &str = "1\na b\n1\na\n";

/// It lacks the case of one name, so it never leaves line 7.
const MERGE_SORT: &str = r#"#include <string>
    #include <vector>
    using Names = std::vector<std::string>;
    Names sorted(Names all) {
        if (all.empty()) return all;
        Names left = sorted(Names(all.begin(), all.begin() + all.size() / 2));
        Names right = sorted(Names(all.begin() + all.size() / 2, all.end()));
        left.insert(left.end(), right.begin(), right.end());
        return left;
    }
    int main() { return sorted({"B", "A"}).size(); }"#;

const TRACE: &str = "==9==ERROR: AddressSanitizer: stack-overflow on address 0x7f
    #0 0x55 in dive solution.c:1

SUMMARY: AddressSanitizer: stack-overflow solution.c:1 in dive";
/// What GCC 12 may say in its place.
const EMPTY_TRACE: &str = "==9==ERROR: AddressSanitizer: stack-overflow on address 0x7f
    <empty stack>

SUMMARY: AddressSanitizer: stack-overflow";
/// What GCC 15 may say.
const NO_TRACE: &str = "==9==ERROR: AddressSanitizer: stack-overflow on address 0x7f
==9==ABORTING";

fn on_synonyms(desk: &Desk, input: &str, name: &str) -> Run {
    desk.write("mine.in", input);
    finish(start(desk, "", "test synonyms --input mine.in --time-limit 60", &[name]))
}

#[test]
fn only_ruby_gets_an_unlimited_stack() {
    for (setup, command, stack) in [
        ("", "ruby -w mine.rb", "unlimited"),
        ("", "bin/mine.rb", "unlimited"),
        ("", "ruby mine.rb.txt", "524288"),
        // Ruby would fill any more that it got.
        ("ulimit -s 4000000", "ruby mine.rb", "524288"),
        ("ulimit -s 65536", "ruby mine.rb", "65536"),
    ] {
        let desk = desk_with("stack", "");
        for name in ["ruby", "mine.rb"] {
            install(&desk, name, "ulimit -s > stack; echo X");
        }
        let run = finish(start(&desk, setup, &format!("{TEST} --time-limit 60 -- {command}"), &[]));
        assert_eq!((run.code, desk.read("stack").trim()), (0, stack), "{setup}: {command}");
    }
}

#[test]
fn a_recursion_may_take_all_that_the_memory_limit_leaves() {
    let source = r#"
        fn dive(depth: u32) {
            let frame = [0_u8; 1_200];
            if depth > 0 { dive(depth - 1) }
            std::hint::black_box(&frame);
        }
        fn main() { dive(DEPTH); println!("X") }"#;
    let dive = |depth, options| judge("mine.rs", source.replace("DEPTH", depth), options);
    for run in
        [dive("100_000", "--time-limit 60"), dive("400_000", "--time-limit 60 --memory-limit 600")]
    {
        assert_eq!(run.code, 0, "{run:?}");
    }
    let run = dive("400_000", "--time-limit 60");
    assert!(run.text.starts_with("Too much memory"), "{run:?}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_local_array_may_be_as_large_as_the_problem() {
    let test = SYNONYMS.test(String::new(), SYNONYMS.large_input(1).into());
    let input = String::from_utf8(test.input).unwrap();
    let answer = String::from_utf8(test.answer).unwrap();
    for (name, arrays) in [
        ("mine.cpp", "int same[n][n]; use(same);"),
        ("mine.cpp", "bool same[10005][10005]; use(same);"),
        ("mine.c", "char one[5000][10000], other[5000][10000]; use(one); use(other);"),
    ] {
        let source = format!(
            r#"#include <stdio.h>
            void use(void *array) {{ *(volatile char *) array = 0; }}
            int main() {{ int n; scanf("%d", &n); {arrays} fputs({answer:?}, stdout); }}"#
        );
        let run = on_synonyms(&desk_with(name, source), &input, name);
        assert!(run.text.starts_with("Nothing found"), "{arrays}: {run:?}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_jump_under_such_an_array_brings_no_false_finding() {
    let source = r#"#include <setjmp.h>
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        jmp_buf out;
        void leave(int depth) { char own[4]; strcpy(own, "a"); if (depth) leave(depth - 1); longjmp(out, 1); }
        void reuse(void) { char all[9999]; memset(all, 0, sizeof all); }
        int main() { volatile char tall[100 << 20]; tall[0] = 'X';
            if (!setjmp(out)) leave(9);
            reuse(); printf("%c\n", tall[0]); }"#;
    let run = judge("mine.c", source, "--time-limit 60");
    assert!(run.text.starts_with("Nothing found"), "{run:?}");
    // An abort brings the same doubt, but here the judge's build has died of it.
    let run = judge("mine.c", source.replace("leave(9)", "abort()"), "--time-limit 60");
    assert!(run.says("a fault at mine.c:9: a failed check"), "{run:?}");
}

fn assert_an_endless_recursion_has_its_line(compilers: Compilers<'_>) {
    for (name, source, line) in [
        ("mine.c", source("n = dive(n);"), 5),
        ("mine.c", source(&format!("{UNUSED_WIDTH} n = dive(n);")), 5),
        ("mine.cpp", MERGE_SORT.into(), 7),
    ] {
        let fault = format!("a fault at {name}:{line}: stack-overflow");
        let run = fails_with(compilers, name, &source);
        assert!(run.text.starts_with("Too much memory") && run.says(&fault), "{run:?}");
        assert!(!run.says("may not be the cause") && !run.says("crash"), "{run:?}");
        assert!(!run.says("Does it recurse"), "{run:?}");

        let run = on_synonyms(&desk_for(compilers, name, &source), LEAST_SYNONYMS, name);
        assert!(run.text.starts_with("Crash") && run.says(&fault), "{run:?}");
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn with_gcc() {
    assert_an_endless_recursion_has_its_line(&[]);
}

#[test]
#[ignore = "needs clang and its sanitizers"]
fn with_clang() {
    assert_an_endless_recursion_has_its_line(CLANG);
}

#[test]
#[ignore = "needs gcc"]
fn too_much_memory_is_put_down_to_no_other_fault() {
    let hoard = "volatile char *all = malloc(300 << 20);
        for (int at = 0; at < 300 << 20; at += 4096) all[at] = 1;";
    for fault in ["", "table[n] = 1;", "*(int *) (long) n = 1;", "abort();"] {
        let run = fails_with(&[], "mine.c", &source(&format!("{hoard} {fault}")));
        assert!(run.text.starts_with("Too much memory") && !run.says("sanitizer"), "{run:?}");
    }
}

/// A script goes over the memory limit on `input`. The sanitized one makes each of the `findings` in
/// turn. Gives the report, and how often that one has run.
fn with_findings(input: &str, findings: &[&str]) -> (Run, usize) {
    let desk = desk_with("mine.c", "code");
    desk.write("mine.in", input);
    for (nth, finding) in (1..).zip(findings) {
        desk.write(&format!("finding-{nth}"), finding);
    }
    let here = desk.path().display();
    let sanitized = format!("cd {here}; echo >> runs; cat finding-$(wc -l < runs) >&2; exit 86");
    install_gcc(&desk, "", &sanitized);
    let run = finish(start(&desk, "", TEST, &["--time-limit=60", "--memory-limit=1", "mine.c"]));
    assert!(run.text.starts_with("Too much memory"), "{run:?}");
    (run, desk.read("runs").len())
}

#[test]
fn only_an_overflow_with_no_trace_is_run_again() {
    let in_library = TRACE.replace("solution.c", "library.c");
    let other_fault = NO_TRACE.replace("stack-overflow", "SEGV");
    let cases: [(&[&str], _, _); 7] = [
        (&[TRACE], true, 1),
        (&[EMPTY_TRACE, TRACE], true, 2),
        (&[NO_TRACE, EMPTY_TRACE, NO_TRACE, TRACE], true, 4),
        (&[NO_TRACE, NO_TRACE, NO_TRACE, NO_TRACE, TRACE], false, 4),
        (&[&in_library, TRACE], false, 1),
        (&[&other_fault, TRACE], false, 1),
        (&["", TRACE], false, 1),
    ];
    for (findings, has_line, expected_runs) in cases {
        let (run, runs) = with_findings(LEAST, findings);
        assert_eq!(run.says("a fault at mine.c:1: stack-overflow"), has_line, "{run:?}");
        assert_eq!(runs, expected_runs, "{findings:?}");
    }
}

#[test]
fn a_recursion_that_only_a_large_test_makes_endless_has_its_line() {
    let (run, runs) = with_findings(&large(), &[TRACE]);
    assert!(run.says("a fault at mine.c:1: stack-overflow") && runs == 1, "{run:?}");
    assert!(!run.says("shrunk"), "{run:?}");
}

#[test]
#[ignore = "needs gcc"]
fn an_allocation_that_fails_before_a_segmentation_fault_has_its_line() {
    let code = "volatile int *all = calloc(n - 5, 4); all[0] = 1;";
    let run = fails_with(&[], "mine.c", &source(code));
    assert!(run.says("SIGSEGV") && run.says("a fault at mine.c:7: calloc-overflow"), "{run:?}");
}
