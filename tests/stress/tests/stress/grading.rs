//! The manual's recipe for grading a folder, as it is printed.

use std::fs;
use std::process::Child;

use crate::languages::solution;
use crate::scripts::{finish, install, start_job};
use crate::{Desk, FINALISTS, SYNONYMS, reference};

fn grade(desk: &Desk, problem: &str, submissions: &[(&str, &str)]) -> Child {
    fs::create_dir(desk.path().join("submissions")).unwrap();
    for (name, source) in submissions {
        desk.write(&format!("submissions/{name}"), source);
    }
    install(desk, "judge-stress", r#"exec "$STRESS" "$@" --tests 30 --time-limit 10"#);
    let manual = fs::read_to_string("README.md").unwrap();
    let block = manual.split("```").find(|block| block.contains("in submissions/*")).unwrap();
    let recipe = block.trim_start_matches("sh").replace("synonyms", problem);
    start_job(desk, &format!("export JOB=$$ LC_ALL=C{recipe}"), &[])
}

#[test]
#[ignore = "needs gcc, g++, a JDK, python3 and node"]
fn a_folder_of_mixed_submissions_is_graded() {
    let c = |edits| solution("synonyms.c", edits);
    let cpp = |edits| solution("synonyms.cpp", edits);
    let java = |edits| solution("synonyms.java", edits);
    let js = |edits| solution("synonyms.js", edits);
    let python = |edits| solution("synonyms.py", edits);
    let rust = |edits| reference(SYNONYMS, edits);
    let with_crlf = format!("#!/usr/bin/env python3\n{}", python(&[])).replace('\n', "\r\n");
    let (right, wrong, broken) = ("Nothing found", "Wrong answer", "Compile error");
    let submissions = [
        ("01 Åsa.C", c(&[]), right),
        ("02.c", c(&[("return one->swedish;", "abort();")]), "Crash"),
        ("03.final.cpp", format!("\u{feff}{}", cpp(&[])), right),
        ("04.cc", cpp(&[("synonyms[entry->second] = swedish;", "")]), wrong),
        ("05.cpp", cpp(&[("using namespace std;", "")]), broken),
        ("06.java", java(&[("import", "package lab.two; import")]), right),
        ("07.java", java(&[("synonyms.put(other, swedish);", "")]), wrong),
        ("08.java", java(&[("import java.util.*;", "")]), broken),
        ("09.js", js(&[]), right),
        ("10.js", js(&[("Object.create(null)", "{}")]), wrong),
        ("11.js", js(&[("} else {", "else {")]), broken),
        ("12.rs", rust(&[]), right),
        ("13.rs", rust(&[(".flatten()", ".flatten().take(1)")]), wrong),
        ("14.py", python(&[("if len(group) > 1:", "if len(group) > 1")]), broken),
        ("15.py", python(&[("int(input())", "input()")]), "Crash"),
        ("16.pdf", "%PDF".into(), "error: cannot build"),
        ("random.py", with_crlf, right),
    ];

    let desk = Desk::new();
    fs::create_dir(desk.path().join("reports")).unwrap();
    desk.write("reports/random.py.in", "left by an earlier grading");
    let run = finish(grade(&desk, "synonyms", &submissions.each_ref().map(|it| (it.0, &*it.1))));
    assert_eq!(run.text.lines().count(), submissions.len(), "{run:?}");
    for ((name, _, start), line) in submissions.iter().zip(run.text.lines()) {
        let report = desk.read(&format!("reports/{name}.txt"));
        let (grade, has_input) = match *start {
            "Nothing found" => ("accepted", false),
            "Compile error" => (broken, false),
            "error: cannot build" => ("not judged", false),
            verdict => (verdict, true),
        };
        assert!(report.starts_with(start), "{name}: {report}");
        assert_eq!(line, format!("submissions/{name}: {grade}"));
        assert_eq!(desk.path().join(format!("reports/{name}.in")).exists(), has_input, "{name}");
    }
    assert_eq!(desk.files(), ["bin", "reports", "submissions"]);
    assert_eq!(fs::read_dir(desk.path().join("submissions")).unwrap().count(), submissions.len());
}

#[test]
#[ignore = "needs gcc"]
fn a_grade_says_if_it_may_be_luck() {
    let lucky = solution("politics.c", &[("a[31], b[31]", "a[30], b[30]")]);
    let right = solution("politics.c", &[]);
    let desk = Desk::new();
    let run = finish(grade(&desk, "politics", &[("ann.c", &lucky), ("bob.c", &right)]));
    let grades = "submissions/ann.c: accepted, perhaps by luck\n\
                  submissions/bob.c: accepted\n";
    assert_eq!(run.text, grades);
}

#[test]
fn ctrl_c_stops_the_grading() {
    let desk = Desk::new();
    install(&desk, "rustc", "kill -INT -$JOB; sleep 600");
    let output =
        grade(&desk, "synonyms", &[("ann.rs", ""), ("bob.rs", "")]).wait_with_output().unwrap();
    assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
    assert_eq!(fs::read_dir(desk.path().join("reports")).unwrap().count(), 1);
}

#[test]
fn a_grade_says_if_it_rests_on_an_unconfirmed_reading() {
    let capped = reference(FINALISTS, &[(".keys()", ".keys().take(20)")]);
    let backwards = reference(FINALISTS, &[(".keys()", ".keys().rev()")]);
    let desk = Desk::new();
    let run = finish(grade(&desk, "finalists", &[("ann.rs", &capped), ("bob.rs", &backwards)]));
    let grades = "submissions/ann.rs: Wrong answer, by an unconfirmed reading\n\
                  submissions/bob.rs: Wrong answer\n";
    assert_eq!(run.text, grades);
}
