//! No process of a solution is left behind.

use std::process::Child;

use crate::scripts::{
    NOTE_CHILD, TINY, assert_child_is_dead, eventually, finish, large, send, start_stress, stress,
};
use crate::{Desk, Run};

/// Starts the tool after `setup`, and signals it once the solution has a child.
fn signal(desk: &Desk, setup: &str, name: &str, script: &str) -> Child {
    let script = format!("sleep 600 & {NOTE_CHILD}; {script}");
    let tool = start_stress(desk, setup, "--time-limit 600", &script);
    eventually(|| desk.files().contains(&"child".into()));
    send(name, tool.id());
    tool
}

#[test]
fn children_die_with_a_solution_that_ends_or_is_too_slow() {
    for starter in ["env", "setsid"] {
        for (input, end, code) in [(TINY, "echo X", 0), (&large(), "wait", 1)] {
            let desk = Desk::new();
            let script = format!(
                "{starter} sh -c ': > started; exec sleep 600' & {NOTE_CHILD}
                until [ -e started ]; do sleep 0.05; done; {end}"
            );
            let run = stress(&desk, input, "--time-limit 0.5", &script);
            assert!(desk.path().join("started").exists(), "this test needs `{starter}`: {run:?}");
            assert_eq!(run.code, code);
            assert_child_is_dead(&desk);
        }
    }
}

#[test]
fn children_die_at_any_signal() {
    for name in ["INT", "TERM", "HUP", "QUIT", "KILL"] {
        let desk = Desk::new();
        desk.write("mine.in", TINY);
        let tool = signal(&desk, "", name, "wait");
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
    let tool = signal(&desk, "trap '' HUP", "HUP", "until [ -e go ]; do sleep 0.05; done; echo X");
    desk.write("go", "");
    assert_eq!(finish(tool).code, 0);
}
