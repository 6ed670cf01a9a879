//! No process of a solution is left behind.

use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use crate::scripts::{TINY, large, stress};
use crate::{Desk, Run};

const NOTE_CHILD: &str = "echo $! > child.tmp; mv child.tmp child";

fn eventually(holds: impl Fn() -> bool) {
    let tries = (0..6000).map(|_| thread::sleep(Duration::from_millis(10)));
    assert!(holds() || tries.into_iter().any(|()| holds()));
}

fn assert_child_is_dead(desk: &Desk) {
    let status = format!("/proc/{}/stat", desk.read("child").trim());
    eventually(|| fs::read_to_string(&status).map_or(true, |it| it.contains(") Z")));
}

/// Starts the tool through `launcher`, and signals it once the solution has a child.
fn signal(desk: &Desk, launcher: &[&str], name: &str, script: &str) -> Child {
    let tool = Command::new(launcher[0])
        .args(&launcher[1..])
        .arg(env!("CARGO_BIN_EXE_judge-stress"))
        .args("test politics --input mine.in --time-limit 600 -- sh -c".split(' '))
        .arg(format!("sleep 600 & {NOTE_CHILD}; {script}"))
        .current_dir(desk.path())
        .env("TMPDIR", desk.path())
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    eventually(|| desk.files().contains(&"child".into()));
    Command::new("sh").args(["-c", &format!("kill -{name} {}", tool.id())]).status().unwrap();
    tool
}

#[test]
fn children_die_with_a_solution_that_ends_or_is_too_slow() {
    for sleeper in ["sleep 600", "setsid sleep 600"] {
        for (input, end, code) in [(TINY, "sleep 0.1; echo X", 0), (&large(), "wait", 1)] {
            let desk = Desk::new();
            let script = format!("{sleeper} & {NOTE_CHILD}; {end}");
            assert_eq!(stress(&desk, input, "--time-limit 0.5", &script).code, code);
            assert_child_is_dead(&desk);
        }
    }
}

#[test]
fn children_die_at_any_signal() {
    for name in ["INT", "TERM", "HUP", "QUIT", "KILL"] {
        let desk = Desk::new();
        desk.write("mine.in", TINY);
        // The tests themselves may run under `nohup`.
        let tool = signal(&desk, &["env", "--default-signal"], name, "wait");
        let output = tool.wait_with_output().unwrap();
        if name != "KILL" {
            let run = Run::from(output);
            assert_eq!((run.code, &*run.text), (3, "error: interrupted\n"), "{name}");
        }
        assert_child_is_dead(&desk);
        assert_eq!(desk.files(), ["child", "mine.in"]);
    }
}

#[test]
fn a_search_under_nohup_outlives_a_hang_up() {
    let desk = Desk::new();
    desk.write("mine.in", TINY);
    let tool = signal(&desk, &["nohup"], "HUP", "until [ -e go ]; do sleep 0.05; done; echo X");
    desk.write("go", "");
    assert_eq!(Run::from(tool.wait_with_output().unwrap()).code, 0);
}
