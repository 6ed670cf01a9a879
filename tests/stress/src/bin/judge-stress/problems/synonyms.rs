//! Synonyms, as its judge has it and as a report tells of it.

use itertools::Itertools;
use judge_io::{Error, quote};
use synonyms_core::{parse, solve};

use super::profile::{Lines, Profile, WrongWord, count};

const SAMPLES: &[&str] = &[
    "4\nskum foam\nskum shady\nfradga foam\ntyp type\n2\nskum typ\n",
    "3\nskum foam\nskum shady\nfradga foam\n2\nskum fradga\n",
];

pub(super) const PROFILE: Profile = Profile {
    samples: SAMPLES,
    limits: |_| None,
    defines_online_judge: false,
    // The official checker reads words.
    lines: Lines::Free,
    milder_data: "An accepted jury solution takes 2.8 s on one-translation-for-all, and under 0.1 s \
                  on the official tests.",
    join_wrapped_lines,
    summary,
    reasons,
};

/// The text may be wrapped. It comes after the pairs and the two counts.
fn join_wrapped_lines(lines: &mut Vec<Vec<u8>>) {
    let pairs = lines.first().and_then(|count| str::from_utf8(count).ok()?.parse::<usize>().ok());
    let text_start = pairs.map(|pairs| pairs.saturating_add(2));
    if let Some(start) = text_start.filter(|&start| start < lines.len()) {
        let text = lines.split_off(start).join(&b' ');
        lines.push(text);
    }
}

fn summary(input: &[u8]) -> Result<String, Error> {
    let essay = parse(input)?;
    let pairs = essay.dictionary().pairs();
    let swedish = pairs.clone().unique_by(|&(swedish, _)| swedish).count();
    let foreign = pairs.clone().unique_by(|&(_, foreign)| foreign).count();
    Ok(format!(
        "{} of {} and {}; a text of {}",
        count(pairs.len(), "pair"),
        count(swedish, "Swedish word"),
        count(foreign, "foreign word"),
        count(essay.words().len(), "word")
    ))
}

fn reasons(input: &[u8], wrong: WrongWord<'_>) -> Result<Vec<String>, Error> {
    let essay = parse(input)?;
    let Some(edit) = solve(&essay).edits().nth(wrong.index) else {
        return Ok(vec![format!("The text has only {}.", count(essay.words().len(), "word"))]);
    };
    let reason = match edit.link().zip(edit.replacement()) {
        Some((link, synonym)) => {
            format!("It shares the translation {} with {}", quote(link), quote(synonym))
        }
        None => "No other word shares a translation with it, so it stays".into(),
    };
    Ok(vec![format!("Text word {} is {}. {reason}.", wrong.index + 1, quote(edit.original()))])
}
