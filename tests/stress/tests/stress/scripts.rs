//! Shell scripts as solutions, as compilers, and around the tool.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Once};
use std::time::Duration;
use std::{env, fs, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTSTP};
use signal_hook::flag::register_conditional_default;

use crate::{Desk, Run};

/// Its answer is `X`.
pub(crate) const TINY: &str = "1 1\nA\nX A\n0 0\n";
/// It cannot be shrunk, and its answer is `B`.
pub(crate) const LEAST: &str = "1 1\nA\nB A\n0 0\n";
/// It shrinks to [`LEAST`].
pub(crate) const SHRINKABLE: &str = "1 1\nA\nXX A\n0 0\n";

/// Larger than a pipe holds, and so is its answer.
pub(crate) fn large() -> String {
    format!("1 100000\nA\n{}0 0\n", "X A\n".repeat(100_000))
}

/// Tests a script on one input of Politics.
pub(crate) fn stress(desk: &Desk, input: &str, options: &str, script: &str) -> Run {
    desk.write("mine.in", input);
    desk.run(&format!("test politics --input mine.in {options} -- sh -c"), &[script])
}

/// A child that uses about so many seconds of CPU time: the kernel enforces this limit by ticks.
pub(crate) fn burn(seconds: u32) -> String {
    format!("(ulimit -t {seconds}; while :; do :; done) 2>&-")
}

/// Starts a `script` as a terminal's shell would start a job. It finds the tool as `$STRESS`, and
/// what [`install`] has made in its `PATH`.
pub(crate) fn start_job(desk: &Desk, script: &str, args: &[&str]) -> Child {
    // A child would inherit a signal that is ignored here, but one that is handled gets its default.
    static HANDLED: Once = Once::new();
    HANDLED.call_once(|| {
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTSTP] {
            register_conditional_default(signal, Arc::new(true.into())).unwrap();
        }
    });
    Command::new("sh")
        .args(["-c", script, "sh"])
        .args(args)
        .current_dir(desk.path())
        .env("TMPDIR", desk.path())
        .env("STRESS", env!("CARGO_BIN_EXE_judge-stress"))
        .env("PATH", format!("{}/bin:{}", desk.path().display(), env::var("PATH").unwrap()))
        .process_group(0)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Starts the tool after the shell commands of `setup`. Its children have its number in `$TOOL`.
pub(crate) fn start(desk: &Desk, setup: &str, words: &str, more: &[&str]) -> Child {
    start_job(desk, &format!("{setup}\nTOOL=$$ exec \"$STRESS\" {words} \"$@\""), more)
}

/// Like [`stress`], through [`start`].
pub(crate) fn start_stress(desk: &Desk, setup: &str, options: &str, script: &str) -> Child {
    start(desk, setup, &format!("test politics --input mine.in {options} -- sh -c"), &[script])
}

/// What a solution of such a tool does to interrupt it.
pub(crate) const CTRL_C: &str = "kill -INT $TOOL; sleep 600";

pub(crate) fn finish(tool: Child) -> Run {
    tool.wait_with_output().unwrap().into()
}

/// Runs the `Build:` and `Run:` commands of a `report`, with a shell's usual stack and no input.
pub(crate) fn paste(desk: &Desk, report: &Run) -> Run {
    let command = |label| report.text.lines().find_map(|line| line.strip_prefix(label)).unwrap();
    let job = format!("ulimit -Ss 8192; {} && {}", command("Build: "), command("Run: "));
    finish(start_job(desk, &job, &[]))
}

/// Runs `script` with a folder `disk` of only `size`, and leaves a copy of that in `after`.
pub(crate) fn with_small_disk(desk: &Desk, size: &str, script: &str) -> Run {
    let job = r#"mkdir disk; unshare -rm sh -c '
        mount -t tmpfs -o size=$0 tmpfs disk || exit
        eval "$1"; code=$?; cp -r disk after; exit $code' "$@""#;
    let run = finish(start_job(desk, job, &[size, script]));
    assert!(desk.path().join("after").exists(), "this test needs `unshare -rm`: {run:?}");
    run
}

/// Runs the tool with such a disk as its temporary folder.
pub(crate) fn on_small_disk(desk: &Desk, size: &str, words: &str) -> Run {
    with_small_disk(desk, size, &format!(r#"TMPDIR=disk "$STRESS" {words}"#))
}

/// Makes `script` a program in the folder `bin`.
pub(crate) fn install(desk: &Desk, name: &str, script: &str) {
    let bin = desk.path().join("bin");
    fs::create_dir_all(&bin).unwrap();
    // A file that this process has written may still be open in another test's fork, and Linux
    // would then refuse to run it.
    let write = r#"printf '#!/bin/sh\n%s\n' "$1" > "$0" && chmod +x "$0""#;
    let written = Command::new("sh").args(["-c", write, name, script]).current_dir(bin).status();
    assert!(written.unwrap().success());
}

/// Puts a script in the place of `gcc`. The judge's build is `plain`, and the sanitizers' is `sanitized`.
pub(crate) fn install_gcc(desk: &Desk, plain: &str, sanitized: &str) {
    desk.write("plain", format!("#!/bin/sh\n{plain}"));
    desk.write("sanitized", format!("#!/bin/sh\n{sanitized}"));
    let here = desk.path().display();
    let choice = r#"case "$*" in *-fsanitize*) kind=sanitized ;; *) kind=plain; esac"#;
    install(desk, "gcc", &format!("{choice}; cp {here}/$kind solution; chmod +x solution"));
}

/// `target` is a process's number, or minus a group's.
pub(crate) fn send(signal: &str, target: impl std::fmt::Display) {
    let sent = Command::new("sh").args(["-c", &format!("kill -{signal} {target}")]).status();
    assert!(sent.unwrap().success());
}

pub(crate) fn eventually(holds: impl Fn() -> bool) {
    let tries = (0..30_000).map(|_| thread::sleep(Duration::from_millis(10)));
    assert!(holds() || tries.into_iter().any(|()| holds()));
}

/// Whether one of many searches `shows` what a busy machine may hide from any one of them, by leaving
/// it no time for a rerun, or by measuring a run before it has ended.
pub(crate) fn in_some_search(shows: impl Fn() -> bool) -> bool {
    (0..100).any(|_| shows())
}

/// Notes the number of the last background process in the file `child`.
pub(crate) const NOTE_CHILD: &str = "echo $! > child.tmp; mv child.tmp child";

pub(crate) fn assert_child_is_dead(desk: &Desk) {
    eventually(|| desk.files().contains(&"child".into()));
    let status = format!("/proc/{}/stat", desk.read("child").trim());
    eventually(|| fs::read_to_string(&status).map_or(true, |it| it.contains(") Z")));
}
