//! The samples, the arguments and the exit codes.

use std::fs::File;

use end_to_end::Problem::{self, Finalists, Politics, Synonyms};
use insta::assert_snapshot;
use insta_cmd::assert_cmd_snapshot;

use crate::support::binary::{Run, Transcript, command};
use crate::support::sample;

#[test]
fn samples() {
    for (problem, name) in [
        (Politics, "politics"),
        (Synonyms, "synonyms"),
        (Synonyms, "synonyms-2"),
        (Finalists, "finalists"),
    ] {
        let file = format!("samples/{name}.in");
        assert_cmd_snapshot!(format!("sample_{name}"), command(problem).arg(&file));
        assert_cmd_snapshot!(
            format!("explain_{name}"),
            command(problem).args(["--explain", &file])
        );
        for args in [&[][..], &["-"]] {
            let output = command(problem).args(args).stdin(File::open(&file).unwrap()).output();
            assert_eq!(Run::from(output.unwrap()), Run::new(0, &sample(name, "ans"), ""));
        }
    }
}

#[test]
fn help_and_version() {
    for problem in Problem::ALL {
        assert_cmd_snapshot!(format!("help_{}", problem.name), command(problem).arg("--help"));
        assert_cmd_snapshot!(
            format!("version_{}", problem.name),
            command(problem).arg("--version")
        );
    }
}

#[test]
fn wrong_usage() {
    let mut transcript = Transcript::default();
    for args in
        ["--explian", "a b", "--explain --validate", "--check a", "--check a b c d", "--check - -"]
    {
        assert_eq!(
            transcript.run(args, Politics, &args.split(' ').collect::<Vec<_>>(), &[]).code,
            2
        );
    }
    assert_snapshot!(transcript.0);
}

#[test]
fn validate_gives_a_verdict_on_each_file_and_exits_with_the_worst_code() {
    let [legal, illegal] = ["samples/synonyms.in", "samples/politics.in"];
    for (files, code) in
        [([legal, legal, legal], 0), ([legal, illegal, legal], 1), (["none", illegal, legal], 3)]
    {
        let run = Run::from(command(Synonyms).arg("--validate").args(files).output().unwrap());
        assert_eq!(run.code, code);
        assert!(
            run.stderr.lines().map(|line| line.split(':').next().unwrap()).eq(files),
            "{run:?}"
        );
    }
}

#[test]
fn check_takes_output_from_stdin_and_does_not_read_the_answer() {
    for problem in Problem::ALL {
        let [input, output] = ["in", "ans"].map(|it| format!("samples/{}.{it}", problem.name));
        let mut check = command(problem);
        check.args(["--check", &input, "-", "no-such-file"]).stdin(File::open(output).unwrap());
        assert_eq!(Run::from(check.output().unwrap()), Run::new(0, "", "ok <stdin>: accepted\n"));
    }
}
