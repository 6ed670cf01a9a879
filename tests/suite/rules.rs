//! The rules of Politics and Synonyms, through the real binaries. The answers are model-labelled, and each
//! must also be the reference solution's.

use end_to_end::Problem;
use insta::assert_snapshot;

use crate::support::binary::Transcript;
use crate::support::{lines, reference};

fn transcript(problem: Problem, rules: &[(&str, &str)]) -> String {
    let mut transcript = Transcript::default();
    for (rule, input) in rules {
        let input = lines(input);
        let run = transcript.run(rule, problem, &[], &[input.as_bytes()]);
        assert_eq!((run.code, run.stdout), (0, reference::solve(problem, &input)), "{rule}");
    }
    transcript.0
}

#[test]
fn politics() {
    let rules = [
        ("groups follow the list", "2 2|B|A|X A|Y B|0 0"),
        ("write-ins come last, as first named", "1 4|A|W Z|X M|Y A|V Z|0 0"),
        ("a group keeps the order of the input", "1 3|A|Z A|X A|Y A|0 0"),
        ("a candidate with no supporter prints nothing", "2 1|A|B|X B|0 0"),
        ("supporters may share names", "1 3|A|X A|X A|A A|0 0"),
        ("nothing carries over between cases", "2 1|A|B|X A|1 3|C|X B|Y A|Z C|0 0"),
        ("only 0 0 ends the input", "0 2|X B|Y A|1 0|A|1 1|A|Z A|0 0"),
        ("there may be no case", "0 0"),
        ("a candidate listed twice keeps the first place", "3 2|A|B|A|X B|Y A|0 0"),
        ("letter case matters", "2 4|Bob|C|W BOB|X C|Y Bob|Z BOB|0 0"),
        ("listed names that differ in case alone are fine", "2 1|a|A|X A|0 0"),
    ];
    assert_snapshot!(transcript(Problem::Politics, &rules));
}

#[test]
fn synonyms() {
    let rules = [
        ("a shared translation makes synonyms", "2|a x|b x|2|a b"),
        ("a word with no synonym stays", "3|a x|a y|b z|2|a b"),
        ("one hop only", "4|a x|b x|b y|c y|2|a c"),
        ("the first shared translation decides", "5|a w|a x|a y|c y|b x|1|a"),
        ("the first other word is used", "3|a x|b x|c x|3|a b c"),
        ("a repeated pair changes nothing", "5|a x|a x|b y|b y|c y|3|a b c"),
        ("the languages are separate", "3|bank bank|strand bank|x strand|3|bank strand x"),
        ("a word that the dictionary lacks stays", "2|a x|b x|3|q a x"),
        ("the text may run over several lines", "2|a x|b x|3|a|b a"),
        ("an empty text is an empty line", "0|0"),
    ];
    assert_snapshot!(transcript(Problem::Synonyms, &rules));
}
