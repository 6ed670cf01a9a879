//! Pipes, terminals and failing files, as Linux provides them.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use end_to_end::Problem::{self, Politics};
use insta::assert_snapshot;
use itertools::iproduct;
use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};

use crate::support::binary::{Run, Transcript, command};
use crate::support::sample;

fn spawn(command: &mut Command, stdin: impl Into<Stdio>) -> Child {
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Turns a hang into a failure.
fn without_hanging<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    receiver.recv_timeout(Duration::from_secs(60)).expect("the program hangs")
}

fn wait(child: Child) -> Run {
    without_hanging(|| child.wait_with_output().unwrap().into())
}

fn first_line(stream: impl io::Read + Send + 'static) -> String {
    without_hanging(|| BufReader::new(stream).lines().next()).unwrap().unwrap()
}

/// Starts `command` on a pipe that repeats `text` for ever.
fn spawn_endless(command: &mut Command, text: &str) -> Child {
    let mut child = spawn(command, Stdio::piped());
    let (mut stdin, text) = (child.stdin.take().unwrap(), text.repeat(100));
    thread::spawn(move || while stdin.write_all(text.as_bytes()).is_ok() {});
    child
}

fn sample_file(problem: Problem) -> String {
    format!("samples/{}.in", problem.name)
}

fn full_disk() -> File {
    File::options().write(true).open("/dev/full").unwrap()
}

#[test]
fn an_open_pipe_does_not_hold_the_program() {
    for (problem, rest) in iproduct!(Problem::ALL, ["", "\r", "\0", "more"]) {
        let (pipe, mut open_end) = io::pipe().unwrap();
        open_end.write_all((sample(problem.name, "in") + rest).as_bytes()).unwrap();
        let run = wait(spawn(&mut command(problem), pipe));
        if rest == "more" {
            assert!(run.code == 1 && run.stderr.contains("error: expected the end"), "{run:?}");
        } else {
            assert_eq!(run, Run::new(0, &sample(problem.name, "ans"), ""));
        }
    }
}

#[test]
fn words_that_a_pipe_brings_after_the_answer_are_an_error() {
    for (problem, more) in iproduct!(Problem::ALL, ["\n\nmore\n", "more"]) {
        let mut child = spawn(&mut command(problem), Stdio::piped());
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(sample(problem.name, "in").as_bytes()).unwrap();
        first_line(child.stdout.take().unwrap());
        stdin.write_all(more.as_bytes()).unwrap();
        let run = wait(child);
        assert!(run.code == 1 && run.stderr.contains(r#"found "more""#), "{run:?}");
    }
}

#[test]
fn endless_blanks_after_the_end_do_not_hold_the_program() {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"(echo 0 0; while echo; do :; done) | "$0""#]);
    let run = wait(spawn(shell.arg(command(Politics).get_program()), Stdio::null()));
    assert_eq!(run, Run::new(0, "", ""));
}

#[test]
fn a_case_down_a_pipe_is_answered_before_the_next_is_whole() {
    let mut child = spawn(&mut command(Politics), Stdio::piped());
    child.stdin.as_ref().unwrap().write_all(b"1 1\nA\nX A\n1 1\nB").unwrap();
    assert_eq!(first_line(child.stdout.take().unwrap()), "X");
    assert_eq!(wait(child).code, 1);
}

#[test]
fn running_out_of_memory_loses_no_earlier_answer() {
    let mut shell = Command::new("sh");
    let script = r#"(printf '1 1\nA\nX A\n0 99999999\n'; yes "$1 B") | "$0""#;
    shell
        .args(["-c", &format!("ulimit -c 0; ulimit -v 65536; {script}")])
        .arg(command(Politics).get_program())
        .arg("Y".repeat(1000));
    let run = wait(spawn(&mut shell, Stdio::null()));
    assert!(run.stdout == "X\n" && run.stderr.contains("memory allocation"), "{run:?}");
}

#[test]
fn a_file_is_read_to_its_end() {
    for problem in Problem::ALL {
        let file = tempfile::NamedTempFile::new().unwrap();
        write!(&file, "{}{}more", sample(problem.name, "in"), " ".repeat(200_000)).unwrap();
        let run = wait(spawn(&mut command(problem), file.reopen().unwrap()));
        assert!(run.stderr.contains(":200001: error: expected the end"), "{run:?}");
    }
}

#[test]
fn a_terminal_gets_a_notice_and_each_answer_and_warning_at_once() {
    let keyboard =
        pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    pty::unlockpt(&keyboard).unwrap();
    let name = pty::ptsname(&keyboard, []).unwrap();
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let mut child =
        spawn(&mut command(Politics), rustix::fs::open(name, flags, Mode::empty()).unwrap());

    let (mut keyboard, stdout) = (File::from(keyboard), child.stdout.take().unwrap());
    keyboard.write_all(b"1 1\nA\nX a\n").unwrap();
    assert_eq!(first_line(stdout), "X");
    let messages = BufReader::new(child.stderr.take().unwrap()).lines();
    let messages: Vec<_> = without_hanging(|| messages.take(2).map(Result::unwrap).collect());
    assert!(messages[0].starts_with("Waiting for input"), "{messages:?}");
    assert!(messages[1].starts_with("<stdin>:3:3: warning"), "{messages:?}");
    keyboard.write_all(b"0 0\n").unwrap();
    assert_eq!(wait(child).code, 0);
}

#[test]
fn endless_input_is_refused() {
    for problem in Problem::ALL {
        let zeros = wait(spawn(&mut command(problem), File::open("/dev/zero").unwrap()));
        assert!(zeros.code == 1 && zeros.stderr.contains("NUL byte"), "{zeros:?}");
        let word = wait(spawn_endless(&mut command(problem), "1"));
        assert!(word.code == 1 && word.stderr.contains("limit of 1,024 bytes"), "{word:?}");
    }
}

#[test]
fn a_count_alone_reserves_little_memory() {
    for (problem, inputs) in [
        (Politics, &["# 1", "0 #"][..]),
        (Problem::Synonyms, &["#", "0\n#"]),
        (Problem::Finalists, &["#\n#", "1\n0\n#", "1\n0\n1\n#", "1\n0\n0\n#"]),
    ] {
        for input in inputs {
            let mut shell = Command::new("sh");
            shell.args(["-c", r#"ulimit -v 262144 && echo "$1" | "$0""#]);
            shell.arg(command(problem).get_program()).arg(input.replace('#', "99999999"));
            let run = wait(spawn(&mut shell, Stdio::null()));
            assert!(
                run.code == 1 && run.stderr.contains("1 of 99999999, found the end"),
                "{run:?}"
            );
        }
    }
}

#[test]
fn a_closed_output_pipe_ends_the_program_quietly() {
    for (problem, flags) in iproduct!(Problem::ALL, [&[][..], &["--explain"]]) {
        let mut child = spawn(command(problem).args(flags), Stdio::piped());
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(sample(problem.name, "in").as_bytes()).unwrap();
        assert_eq!(wait(child), Run::new(0, "", ""));
    }
    let mut child = spawn_endless(&mut command(Politics), "1 1\nA\nX A\n");
    drop(child.stdout.take());
    assert_eq!(wait(child), Run::new(0, "", ""));
}

#[test]
fn a_full_disk_is_reported() {
    let message = "<stdout>: error: cannot write: No space left on device (os error 28)\n";
    for problem in Problem::ALL {
        for arg in [&sample_file(problem), "--help"] {
            let output = command(problem).arg(arg).stdout(full_disk()).output().unwrap();
            assert_eq!(Run::from(output), Run::new(3, "", message));
        }
    }
}

#[test]
fn a_failing_stderr_changes_no_exit_code() {
    for (problem, (arg, code)) in
        iproduct!(Problem::ALL, [("/dev/null", 1), ("--what", 2), ("/", 3)])
    {
        let output = command(problem).arg(arg).stderr(full_disk()).output().unwrap();
        assert_eq!(output.status.code(), Some(code));
    }
}

#[test]
fn a_file_that_cannot_be_read_is_reported() {
    let mut transcript = Transcript::default();
    for problem in Problem::ALL {
        for args in ["missing\x1b", ".", "--validate missing", "--check /dev/null missing"] {
            let title = args.escape_debug().to_string();
            assert_eq!(
                transcript.run(&title, problem, &args.split(' ').collect::<Vec<_>>(), &[]).code,
                3
            );
        }
    }
    assert_snapshot!(transcript.0);
}
