//! A report on C or C++ has the line of a memory bug.

use crate::scripts::{LEAST, finish, install, start};
use crate::source::{TEST, desk_with};
use crate::{Desk, Run};

/// A file whose line 7 is `code`. It prints a wrong answer if it lives, and `n` is 4.
pub(crate) fn source(code: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\
         int table[4]; char name[1]; inline int same(int n) {{ return n; }}\n\
         int dive(int n) {{ volatile int own = n; return own ? dive(n + 1) + own : 0; }}\n\
         int main(int count, char **words) {{ volatile int n = same(count + 3);\n\
         \t{code}\n\
         puts(\"Y\"); }}\n"
    )
}

fn with_vector(code: &str) -> String {
    source(code).replace("stdlib.h", "vector")
}

/// Judges the file `name`, after the shell commands of `setup`, and requires that it leaves nothing.
fn fails(desk: &Desk, setup: &str, name: &str) -> Run {
    desk.write("mine.in", LEAST);
    let files = desk.files();
    let run =
        finish(start(desk, setup, TEST, &["--time-limit", "60", "--save", "/dev/null", name]));
    assert!(run.code == 1 && desk.files() == files, "{run:?}");
    run
}

/// Each tool, and the compiler that takes its place.
pub(crate) type Compilers<'a> = &'a [(&'a str, &'a str)];

pub(crate) const CLANG: Compilers<'_> = &[("gcc", "clang"), ("g++", "clang++")];
/// It looks like a finding.
pub(crate) const OWN_WORDS: &str =
    r#"fprintf(stderr, "%s:%d: runtime error: mine\n", __FILE__, __LINE__);"#;
pub(crate) const UNUSED_WIDTH: &str = r#"char own[31]; scanf("%31s", own);"#;
/// It takes about 70 MB of stack in the judge's build, and more than there is with the sanitizers.
pub(crate) const DEEP_DIVE: &str = "n = dive(-7000000);";
const HASH: &str = "n += 2147483647; n = 4;";

pub(crate) fn desk_for(compilers: Compilers<'_>, name: &str, source: &str) -> Desk {
    let desk = desk_with(name, source);
    for (tool, real) in compilers {
        install(&desk, tool, &format!(r#"exec {real} "$@""#));
    }
    desk
}

pub(crate) fn fails_with(compilers: Compilers<'_>, name: &str, source: &str) -> Run {
    fails(&desk_for(compilers, name, source), "", name)
}

fn assert_faults_are_named(compilers: Compilers<'_>) {
    let heap = "int *all = (int *) malloc(16); all[n] = 1;";
    let overlap = |declaration| {
        format!(r#"{declaration}; sprintf(own, "%d", 111 * n); strcpy(own, own + 1);"#)
    };
    for (code, kind, array) in [
        ("table[n] = 1;", "index 4 out of bounds", None),
        ("int own[4]; own[n - 5] = 1;", "index -1 out of bounds", None),
        ("*(table + n) = 1;", "global-buffer-overflow", Some("table")),
        ("int *at = table; at[n + 2] = 1;", "global-buffer-overflow", None),
        ("int own[4], *at = own; at[n + 1] = 1;", "stack-buffer-overflow", None),
        (heap, "heap-buffer-overflow", None),
        (r#"scanf("%s", name);"#, "global-buffer-overflow", Some("name")),
        (r#"static char kept[1]; scanf("%s", kept);"#, "global-buffer-overflow", Some("kept")),
        (r#"char own[1]; scanf("%s", own);"#, "stack-buffer-overflow", Some("own")),
        (r#"char own[1]; scanf("%1s", own);"#, "stack-buffer-overflow", Some("own")),
        (r#"int own; scanf("%lld", &own);"#, "stack-buffer-overflow", Some("own")),
        ("static int rows[9][4]; rows[0][n] = 1;", "index 4 out of bounds", None),
        (r#"scanf("%s", (char *) malloc(1));"#, "heap-buffer-overflow", None),
        (&overlap("char own[9]"), "strcpy-param-overlap", None),
        (&overlap("static char own[9]"), "strcpy-param-overlap", None),
        (r#"const char *str = "abc", *LC0 = str; n = LC0[n];"#, "global-buffer-overflow", None),
        ("n = 9 / (n - 4);", "division by zero", None),
        ("n = *(int *) (long) (n - 4);", "SEGV", None),
        ("abort();", "a failed check, an uncaught exception or another abort", None),
    ] {
        for name in ["my try.c", "my try.cpp"] {
            let run = fails_with(compilers, name, &source(code));
            assert!(run.says(&format!("a fault at {name}:7: {kind}")), "{code}: {run:?}");
            assert!(run.text.contains(&format!("\n  {code}\n")), "{run:?}");
            let named = run.text.lines().find_map(|line| line.strip_prefix("It goes outside "));
            assert_eq!(named, array.map(|name| format!("{name:?}.")).as_deref(), "{run:?}");
        }
    }
}

fn assert_only_the_true_line_is_named(compilers: Compilers<'_>) {
    let cycle = "int up[2] = {1, 0};
        int step(int at) { volatile char room[9000]; room[at] = up[at]; return room[at]; }
        int root(int at) {
            return step(at) == at ? at : up[at] = root(up[at]); }
        int main() { return root(0); }";
    for (source, line) in [
        (with_vector("std::vector<int> all; n = all.front();"), Some(7)),
        (with_vector(&format!("{HASH}\nstd::vector<int> all(4); n = all[all.size()];")), Some(8)),
        (with_vector("std::vector<int> all(4); n = all.at(n);"), Some(7)),
        (source("if (n) throw 1;"), Some(7)),
        (source(&format!("{OWN_WORDS}\ntable[n] = 1;")), Some(8)),
        (source(&format!("{OWN_WORDS} return 1;")), None),
        (source(UNUSED_WIDTH), None),
        (source(&format!("{UNUSED_WIDTH}\ntable[n] = 1;")), Some(8)),
        (source(&format!("{UNUSED_WIDTH}\n*(int *) (long) n = 1;")), Some(8)),
        (source("puts(new char[1L << 11 * n]);"), Some(7)),
        (with_vector("std::vector<char> all(1L << 11 * n); puts(all.data());"), Some(7)),
        (source("void *all = malloc(4); free(all); free(all);\n*(int *) (long) n = 1;"), Some(7)),
        (source(&format!("{HASH} n = dive(n);")), Some(5)),
        (cycle.into(), Some(4)),
        (source(HASH), None),
        (source("int none[n - 4];"), None),
        (source("int *none = 0; int &first = none[n - 4]; n = !&first;"), None),
    ] {
        let run = fails_with(compilers, "mine.cpp", &source);
        let named = run.text.split_once("a fault at mine.cpp:").map(|(_, rest)| rest);
        let named = named.map(|rest| rest.split(':').next().unwrap().parse().unwrap());
        assert!(named == line && !run.says("too deep?"), "{source}: {run:?}");
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn with_gcc() {
    assert_faults_are_named(&[]);
    assert_only_the_true_line_is_named(&[]);
}

/// Clang 14 misses this in C++23, if it has GCC's library.
#[test]
#[ignore = "needs g++"]
fn a_vector_that_has_been_cleared_is_empty_too() {
    let source = with_vector("std::vector<int> all(4); all.clear(); n = all.front();");
    let run = fails(&desk_with("mine.cpp", source), "", "mine.cpp");
    assert!(run.says("a fault at mine.cpp:7:"), "{run:?}");
}

/// GCC 15's library aborts on it before a sanitizer can tell.
#[test]
#[ignore = "needs g++"]
fn a_pop_from_an_empty_queue_is_told_in_plain_words() {
    let code = "std::priority_queue<int> all; all.push(1); all.pop(); all.pop();";
    let source = source(code).replace("stdlib.h", "queue");
    let run = fails(&desk_with("mine.cpp", source), "", "mine.cpp");
    let kinds = ["it removes an element that is not there", "a failed check"];
    assert!(kinds.iter().any(|kind| run.says(&format!("mine.cpp:7: {kind}"))), "{run:?}");
}

#[test]
#[ignore = "needs g++"]
fn a_fault_may_not_be_the_cause_unless_the_judges_build_has_died_of_it() {
    let null = "*(int *) (long) n = 1;";
    let fill = format!("int rows[9][4]; std::fill(&rows[0][0], &rows[9][0], 1);\n{null}");
    let reserved = "std::vector<int> all; all.reserve(9); all[n] = 1;";
    for (code, effect) in [
        (reserved, Some("wrong answer")),
        (&format!("{reserved}\n{null}"), Some("crash")),
        (&fill, Some("crash")),
        (null, None),
        ("n = 9 / (n - 4);", None),
        ("if (n) throw 1;", None),
    ] {
        let run = fails(&desk_with("mine.cpp", with_vector(code)), "", "mine.cpp");
        assert!(run.says("a fault at mine.cpp:7:"), "{run:?}");
        let doubt = run.text.split_once("That fault may not be the cause of the ");
        assert_eq!(doubt.and_then(|(_, rest)| rest.split('.').next()), effect, "{run:?}");
    }
}

#[test]
#[ignore = "needs clang and its sanitizers"]
fn with_clang() {
    assert_faults_are_named(CLANG);
    assert_only_the_true_line_is_named(CLANG);
}

#[test]
#[ignore = "needs g++"]
fn what_does_no_harm_in_the_judges_build_is_no_finding() {
    for code in ["malloc(99);", "delete new int[4];", DEEP_DIVE] {
        let run = fails(&desk_with("mine.cpp", source(code)), "", "mine.cpp");
        assert!(!run.says("sanitizer"), "{run:?}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn the_users_settings_have_no_effect() {
    let setup = "export ASAN_OPTIONS=log_path=$PWD/log:symbolize=0 LSAN_OPTIONS=symbolize=0 \
                 UBSAN_OPTIONS=halt_on_error=1 ASAN_SYMBOLIZER_PATH=/bin/false";
    let run = fails(&desk_with("mine.c", source("*(table + n) = 1;")), setup, "mine.c");
    assert!(run.says("mine.c:7: global-buffer") && run.says("outside \"table\""), "{run:?}");
}

#[test]
#[ignore = "needs gcc"]
fn without_them_the_report_has_its_guess() {
    // The build for after a pass is made before any test, so it is left alone.
    let on_sanitizers =
        |deed| format!(r#"case "$*" in *NO_ASSERTIONS*) ;; *-fsanitize*) {deed}; esac"#);
    let program = |script| {
        on_sanitizers(format!("echo '#!/bin/sh\n{script}' > solution; chmod +x solution; exit"))
    };
    for (setup, script) in [
        ("", on_sanitizers("echo 'cannot find libasan' >&2; exit 1".into())),
        ("", on_sanitizers("mktemp; kill -INT $TOOL; sleep 600".into())),
        ("", program("touch left; kill -INT $TOOL; sleep 600")),
        ("", program("while :; do :; done")),
        ("ulimit -v 8000000", String::new()),
    ] {
        let desk = desk_with("mine.c", source("*(int *) (long) n = 1;"));
        install(&desk, "gcc", &format!("{script}\nPATH=${{PATH#*:}} exec gcc \"$@\""));
        let run = fails(&desk, setup, "mine.c");
        assert!(run.says("or a recursion too deep?") && !run.says("sanitizer"), "{run:?}");
    }
}
