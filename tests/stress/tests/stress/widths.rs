//! A width in `scanf` is at fault only if a string does leave its array.

use crate::Desk;
use crate::sanitizers::{CLANG, Compilers, desk_for};
use crate::scripts::{finish, paste, start, start_job};
use crate::source::TEST;

/// Its line 6 is `read`, and its line 7 is `then`. It has skipped all but the input's last two names.
fn source(read: &str, then: &str, answer: &str) -> String {
    format!(
        r#"#include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        char copy[99], small[30]; volatile int n;
        int main() {{ n = scanf("%*d %*d %*s ");
        {read}
        {then}
        puts("{answer}"); }}
        "#
    )
}

const COPY: &str = "strcpy(copy, a);";
const HARMLESS: &str = r#"char a[31]; scanf("%31s", a);"#;

/// The two lines of code, and the one that is at fault.
const CASES: [(&str, &str, Option<usize>); 16] = [
    (r#"char a[20]; scanf("%99s", a);"#, COPY, Some(6)),
    (r#"char a[30]; scanf("%31s", a);"#, COPY, Some(6)),
    (r#"static char a[30]; fscanf(stdin, "%31s", a);"#, COPY, Some(6)),
    (r#"char a[61]; scanf("%61[^\n]", a);"#, COPY, Some(6)),
    (r#"char *a = (char *) malloc(30); scanf("%31s", a);"#, COPY, Some(7)),
    (HARMLESS, COPY, None),
    (r#"char a[31]; scanf("%" "31" "s", a);"#, COPY, None),
    (r#"char a[31]; const char *format = "%31s"; scanf(format, a);"#, COPY, None),
    (r#"char a[31], line[99]; fgets(line, 99, stdin); sscanf(line, "%31s", a);"#, COPY, None),
    // These read a count, and the input has a name that would fill the width.
    (r#"char a[10]; scanf("%*s %*s %10s", a);"#, COPY, None),
    (r#"char a[8]; scanf("%*s %*s %30s", a);"#, COPY, None),
    (HARMLESS, "strcpy(small, a);", Some(7)),
    (HARMLESS, r#"strcat(a, "A");"#, Some(7)),
    (r#"char a[30]; scanf("%s", a);"#, "", Some(6)),
    (r#"char a[30], b[30]; scanf("%s %s", a, b);"#, "strcpy(copy, b);", Some(6)),
    (r#"int a; char b[31]; sscanf("1 A", "%lld %30s", &a, b);"#, "", Some(6)),
];

fn assert_the_true_line_is_named(compilers: Compilers<'_>) {
    let name = "X".repeat(30);
    for (read, then, line) in CASES {
        let desk = desk_for(compilers, "mine.c", &source(read, then, &name));
        desk.write("mine.in", format!("1 1\nTENLETTERS\n{name} {name}\n0 0\n"));
        let run = finish(start(&desk, "", TEST, &["--time-limit", "60", "mine.c"]));
        let Some(line) = line else {
            assert!(run.text.starts_with("Nothing found"), "{read}: {run:?}");
            continue;
        };
        assert!(run.says(&format!("a fault at mine.c:{line}:")), "{read}: {run:?}");
        // The judge's build may crash, and then the commands are those of that build.
        let pasted = paste(&desk, &run);
        let sign = if run.code == 0 { format!("mine.c:{line}") } else { String::new() };
        assert!(pasted.code != 0 && pasted.says(&sign), "{read}: {pasted:?}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn with_gcc() {
    assert_the_true_line_is_named(&[]);
}

#[test]
#[ignore = "needs gcc"]
fn with_a_stripped_library() {
    let library = Desk::new();
    library.write("trial.c", source(HARMLESS, "", ""));
    let gcc = format!("env PATH=${{PATH#*:}} gcc -Wl,-rpath,{}", library.path().display());
    let job = format!(
        r#"file=$(gcc -print-file-name=libasan.so)
        strip -o "$(objdump -p "$file" | sed -n 's/.*SONAME *//p')" "$file"
        {gcc} -fsanitize=address trial.c && echo 1 1 A A | ./a.out"#
    );
    let trial = finish(start_job(&library, &job, &[]));
    assert!(trial.says("WRITE of size 32") && !trial.says("scanf_common"), "{trial:?}");
    assert_the_true_line_is_named(&[("gcc", &gcc)]);
}

#[test]
#[ignore = "needs clang and its sanitizers"]
fn with_clang() {
    assert_the_true_line_is_named(CLANG);
}
