//! A setting of the user's has no effect, or stops the job. It is never a verdict.

use std::process::Command;

use crate::languages::java;
use crate::scripts::{LEAST, TINY, burn, finish, install, on_small_disk, start, start_stress};
use crate::source::{TEST, desk_with};
use crate::{Desk, Run};

/// Judges the file `name` on the `desk`, after the shell commands of `setup`.
fn judge_after(desk: &Desk, setup: &str, name: &str) -> Run {
    finish(start(desk, setup, TEST, &["--time-limit", "60", name]))
}

/// Runs `script` on a tiny input, after the shell commands of `setup`.
pub(crate) fn after(setup: &str, script: &str) -> Run {
    let desk = Desk::new();
    desk.write("mine.in", TINY);
    finish(start_stress(&desk, setup, "", script))
}

#[test]
fn a_soft_limit_is_lifted() {
    let script = format!("{}; head -c 99999 /dev/zero > file && echo X", burn(2));
    let desk = Desk::new();
    desk.write("mine.in", TINY);
    let run = finish(start_stress(&desk, "ulimit -St 1; ulimit -Sf 1", "--time-limit 9", &script));
    assert_eq!(run.code, 0, "{run:?}");
    for setup in ["ulimit -Ss 1000", "ulimit -Ss 999999", "ulimit -Sv 999999"] {
        let run = after(setup, "[ $(ulimit -s)$(ulimit -v) = 524288$(ulimit -Hv) ] && echo X");
        assert_eq!(run.code, 0, "{setup}: {run:?}");
    }
}

#[test]
fn a_hard_limit_that_would_stop_the_search_is_named_at_once() {
    for (flag, value) in [("-t", 1), ("-f", 100), ("-v", 262_144), ("-d", 262_144)] {
        let run = after(&format!("ulimit {flag} {value}"), "echo X");
        assert!(run.code == 3 && run.says(&format!("error: `ulimit {flag}`")), "{run:?}");
    }
    assert_eq!(after("ulimit -t 600", "echo X").code, 0);
}

#[test]
fn any_other_is_named_in_place_of_a_crash_that_it_may_have_caused() {
    for (flag, value, crash) in [
        ("-s", 8_192, "kill -SEGV $$"),
        ("-v", 2_000_000, "kill -SEGV $$"),
        ("-v", 8_000_000, "echo MemoryError >&2; exit 1"),
        ("-v", 4_000_000, "kill -ABRT $$"),
        ("-d", 2_000_000, "echo std::bad_alloc >&2; kill -ABRT $$"),
    ] {
        let setup = format!("ulimit {flag} {value}");
        assert_eq!([after(&setup, "echo X").code, after(&setup, "echo Y").code], [0, 1]);
        let run = after(&setup, crash);
        assert!(run.code == 3 && run.says(&format!("error: `ulimit {flag}`")), "{run:?}");
        assert!(run.says("no verdict") && run.says("The input is saved"), "{run:?}");
    }
}

#[test]
fn a_limit_does_not_excuse_a_crash_that_shows_no_lack_of_it() {
    for (setup, crash) in [
        ("ulimit -v 8000000", "echo ZeroDivisionError >&2; exit 1"),
        ("ulimit -v 8000000", "kill -SEGV $$"),
        ("ulimit -v 8000000", "kill -ABRT $$"),
        ("ulimit -v 4000000", "echo Assertion failed >&2; kill -ABRT $$"),
        ("ulimit -d 2000000", "exit 1"),
        // It is the most that macOS gives.
        ("ulimit -s 65532", "kill -SEGV $$"),
        ("ulimit -s 8192", "kill -FPE $$"),
        ("ulimit -s 8192", "echo MemoryError >&2; kill -ABRT $$"),
    ] {
        let run = after(setup, crash);
        assert!(run.code == 1 && run.text.starts_with("Crash"), "{setup}: {run:?}");
    }
}

#[test]
fn the_room_for_threads_goes_by_the_stack_that_a_run_gets() {
    let abort = "kill -ABRT $$";
    for (setup, script, code) in [
        ("ulimit -s 65536; ulimit -v 4000000", abort, 1),
        ("ulimit -s 262144; ulimit -v 2700000", abort, 1),
        ("ulimit -s 262144; ulimit -v 2600000", abort, 3),
        // A right ES module aborts there, in Node 20.
        ("ulimit -s 65536; ulimit -v 1020000", abort, 3),
        // Its ending gets it Ruby's unlimited stack, which counts as 512 MB.
        ("ulimit -v 8000000", "kill -ABRT $$ # mine.rb", 1),
    ] {
        let run = after(setup, script);
        assert!(run.code == code && run.says("is too low") == (code == 3), "{setup}: {run:?}");
    }
}

#[test]
fn a_wait_without_end_is_no_verdict_if_threads_have_no_room() {
    for (setup, script, code) in [
        ("ulimit -v 2000000", "sleep 600", 3),
        ("ulimit -d 2000000", "sleep 600", 3),
        ("ulimit -v 8000000", "sleep 600", 1),
        ("ulimit -v 2000000", "while :; do :; done", 1),
    ] {
        let desk = Desk::new();
        desk.write("mine.in", LEAST);
        let run = finish(start_stress(&desk, setup, "--time-limit 0.2", script));
        assert!(run.code == code && run.says("is too low") == (code == 3), "{setup}: {run:?}");
    }
}

#[test]
#[ignore = "needs node"]
fn node_passes_or_has_the_limit_named() {
    let desk = desk_with("mine.js", "console.log('X');");
    assert_eq!(judge_after(&desk, "ulimit -v 8000000", "mine.js").code, 0);
    let run = judge_after(&desk, "ulimit -v 2000000", "mine.js");
    assert!(run.code == 3 && run.says("`ulimit -v` is too low"), "{run:?}");
}

#[test]
fn a_compiler_that_the_machine_stops_gives_no_verdict() {
    for (fate, code) in [
        ("kill -KILL $$", 3),
        ("echo 'g++: fatal error: Killed signal terminated program cc1plus' >&2; exit 1", 3),
        ("echo 'solution.cpp:9:1: fatal error: No space left on device' >&2; exit 1", 3),
        ("echo 'cc1plus: out of memory allocating 65536 bytes' >&2; exit 1", 3),
        ("cat solution.cpp >&2; exit 1", 1),
    ] {
        let desk = desk_with("mine.cpp", "large // quota exceeded");
        let works = r"printf '#!/bin/sh\n' > solution; chmod +x solution";
        install(&desk, "g++", &format!("if grep -q large solution.cpp; then {fate}; fi; {works}"));
        let run = judge_after(&desk, "", "mine.cpp");
        assert!(run.code == code && run.says("Compile error") == (code == 1), "{fate}: {run:?}");
    }
}

#[test]
fn a_relative_entry_of_the_path_counts() {
    let desk = desk_with("mine.c", "");
    install(&desk, "gcc", r"printf '#!/bin/sh\necho X' > solution; /bin/chmod +x solution");
    let run = judge_after(&desk, "PATH=bin", "mine.c");
    assert_eq!(run.code, 0, "{run:?}");
}

#[test]
#[ignore = "needs python3"]
fn a_shim_is_asked_once_and_in_the_users_folder() {
    let found = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let python = String::from_utf8(found.unwrap().stdout).unwrap();
    let desk = desk_with("mine.py", "print('X')");
    desk.write(".python-version", python);
    install(&desk, "python3", r#"echo >> "$HOME/calls"; exec "$(cat .python-version)" "$@""#);
    let run = judge_after(&desk, "HOME=$PWD", "mine.py");
    assert!(run.code == 0 && desk.read("calls") == "\n", "{run:?}");
}

#[test]
#[ignore = "needs python3, outside a virtual environment"]
fn the_users_own_packages_are_found() {
    let desk = desk_with("mine.py", "import letters\nprint(letters.X)");
    let setup = r#"export PYTHONUSERBASE=$PWD/base; site=$(python3 -m site --user-site)
        mkdir -p "$site"; echo "X = 'X'" > "$site/letters.py""#;
    let run = judge_after(&desk, setup, "mine.py");
    assert_eq!(run.code, 0, "{run:?}");
}

#[test]
#[ignore = "needs gcc, a JDK, python3 and node"]
fn variables_that_steer_a_tool_have_no_effect() {
    let setup = "mkdir own; echo broken | tee own/stdio.h > own/random.py
        export CPATH=$PWD/own C_INCLUDE_PATH=$PWD/own PYTHONPATH=$PWD/own PYTHONINSPECT=1 \
            PYTHONIOENCODING=utf-16 _JAVA_OPTIONS=-Xmx32m JAVA_TOOL_OPTIONS=-verbose:gc \
            JDK_JAVA_OPTIONS=-verbose:class JDK_JAVAC_OPTIONS=--broken FORCE_COLOR=1 \
            NODE_OPTIONS=--experimental-default-type=module RUST_MIN_STACK=1";
    let thread = "std::thread::spawn(|| std::hint::black_box([0_u8; 99_999])[0]).join().unwrap();";
    for (name, source) in [
        ("mine.c", "#include <stdio.h>\nint main() { puts(\"X\"); }".into()),
        ("Main.java", java("byte[] all = new byte[99 << 20]; System.out.println('X');")),
        ("mine.py", "import random\nprint('X')".into()),
        ("mine.js", "require('fs'); console.log(process.env.FORCE_COLOR ?? 'X');".into()),
        ("mine.rs", format!("fn main() {{ {thread} println!(\"X\") }}")),
    ] {
        let run = judge_after(&desk_with(name, source), setup, name);
        assert!(run.code == 0 && !run.says("Note"), "{run:?}");
    }
}

#[test]
#[ignore = "needs gcc, and the right to mount in a namespace of its own"]
fn a_compiler_that_fills_the_disk_gives_no_verdict() {
    let desk = desk_with("mine.c", "char all[9000000] = {1}; int main() {}");
    // The sanitizers' build runs beside the judge's, and might be the one that has filled the disk.
    let only_plain = r#"case "$*" in *-fsanitize*) exit 1; esac; PATH=${PATH#*:} exec gcc "$@""#;
    install(&desk, "gcc", only_plain);
    let run = on_small_disk(&desk, "2m", &format!("{TEST} mine.c"));
    assert!(run.code == 3 && run.says("the build broke off") && run.says("TMPDIR"), "{run:?}");
}
