//! Finds names that are not on a list, but look like one that is.

use std::fmt::{self, Display};
use std::hash::BuildHasher;

use bstr::ByteVec;
use foldhash::fast::RandomState;
use unicode_normalization::UnicodeNormalization;

use crate::names::{Id, Roll, Word};
use crate::report::{WarningKind, quote};

/// So many listed names with one skeleton are compared. That is enough to pick the closest from,
/// and keeps a list of twins from being slow.
const MOST_COMPARED: usize = 8;

/// Watches one [`Roll`] for names that would be on its list if letter case, Unicode composition,
/// ASCII punctuation and invisible characters were set aside. An accent makes another name, and
/// bytes that are not UTF-8 count as letters.
///
/// It serves one filling of one roll. After [`Roll::clear`] it would miss names, so make a new one.
///
/// ```
/// use judge_io::{LookAlikes, Roll, Word};
///
/// let mut guests = Roll::<'G'>::new(["José"]);
/// let mut look_alikes = LookAlikes::default();
/// guests.insert(Word::new("Jose"));
/// guests.insert(Word::new("JOSE\u{301};"));
/// let found = look_alikes.among_new(&guests);
/// assert!(found.iter().map(|found| found.name().as_bstr()).eq(["JOSE\u{301};"]));
/// ```
#[derive(Debug, Default)]
pub struct LookAlikes {
    skips_ascii_pairs: bool,
    /// How many of the roll's names have been dealt with.
    done: usize,
    /// Found out when it is first needed.
    is_list_plain: Option<bool>,
    /// Sorted, and made when it is first needed.
    listed: Vec<Listed>,
    seed: RandomState,
}

/// Among names with one skeleton, those that are ASCII sort last.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Listed {
    skeleton_hash: u64,
    is_ascii: bool,
    index: usize,
}

impl LookAlikes {
    /// Like the default, but it passes over a name and its look-alike if both are ASCII. That suits
    /// a format where `ann` and `Ann` may well be two people.
    pub fn beyond_ascii() -> Self {
        Self { skips_ascii_pairs: true, ..Self::default() }
    }

    /// The look-alikes among the names that `roll` has gained since the last call. The roll's
    /// list must be complete.
    #[inline]
    pub fn among_new<'a, const KIND: char>(&mut self, roll: &'a Roll<KIND>) -> Vec<LookAlike<'a>> {
        let new = self.done.max(roll.listed().len())..roll.ids().len();
        self.done = roll.ids().len();
        let mut found = Vec::new();
        for name in new.map(|index| roll.name(Id::new(index))) {
            if !(self.is_plain(name) && self.is_list_plain(roll)) {
                found.extend(self.find(roll, name));
            }
        }
        found
    }

    /// Two plain names are never reported as alike, so most inputs need no search at all.
    #[inline(always)]
    fn is_plain(&self, name: Word<'_>) -> bool {
        if self.skips_ascii_pairs {
            return name.as_bstr().is_ascii();
        }
        // Such a name is its own skeleton. The first test is just a quicker part of the second.
        name.is_within(b'A', b'Z')
            || name.as_bstr().iter().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit())
    }

    #[inline]
    fn is_list_plain<const KIND: char>(&mut self, roll: &Roll<KIND>) -> bool {
        if self.is_list_plain.is_none() {
            self.is_list_plain = Some(roll.list().all(|name| self.is_plain(name)));
        }
        self.is_list_plain == Some(true)
    }

    #[inline(never)]
    fn find<'a, const KIND: char>(
        &mut self,
        roll: &'a Roll<KIND>,
        name: Word<'a>,
    ) -> Option<LookAlike<'a>> {
        if self.listed.is_empty() {
            self.index_list(roll);
        }
        let wanted = skeleton(name);
        let hash = self.seed.hash_one(&wanted);
        let skips_ascii = self.skips_ascii_pairs && name.as_bstr().is_ascii();
        let start = self.listed.partition_point(|listed| listed.skeleton_hash < hash);
        self.listed[start..]
            .iter()
            .take(MOST_COMPARED)
            .take_while(|listed| listed.skeleton_hash == hash && !(skips_ascii && listed.is_ascii))
            .map(|listed| LookAlike { name, listed: roll.name(Id::new(listed.index)) })
            .filter(|pair| skeleton(pair.listed) == wanted)
            .min_by_key(|pair| pair.kind() != WarningKind::LetterCase)
    }

    fn index_list<const KIND: char>(&mut self, roll: &Roll<KIND>) {
        self.listed.extend(roll.listed().map(|id| Listed {
            skeleton_hash: self.seed.hash_one(skeleton(roll.name(id))),
            is_ascii: roll.name(id).as_bstr().is_ascii(),
            index: id.index(),
        }));
        self.listed.sort_unstable();
    }
}

/// A name that is not listed, and the listed one that it looks like. It prints as the oddity of
/// a warning.
#[derive(Clone, Copy, Debug)]
pub struct LookAlike<'a> {
    name: Word<'a>,
    listed: Word<'a>,
}

impl<'a> LookAlike<'a> {
    /// The name that is not listed.
    pub fn name(&self) -> Word<'a> {
        self.name
    }

    /// The kind of warning that it deserves.
    pub fn kind(&self) -> WarningKind {
        let is_case = self.name.as_bstr().eq_ignore_ascii_case(self.listed.as_bstr());
        if is_case { WarningKind::LetterCase } else { WarningKind::LookAlike }
    }
}

impl Display for LookAlike<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let difference = match self.kind() {
            WarningKind::LetterCase => "letter case",
            _ => "punctuation, invisible characters, Unicode composition or letter case",
        };
        write!(
            f,
            "{} differs from the listed {} only in {difference}",
            quote(self.name),
            quote(self.listed)
        )
    }
}

/// What is left of a name when the differences that are easy to overlook are set aside.
fn skeleton(name: Word<'_>) -> Vec<u8> {
    let counts = |letter: &char| !letter.is_ascii_punctuation() && !is_invisible(*letter);
    let mut skeleton = Vec::with_capacity(name.len());
    for chunk in <[u8]>::utf8_chunks(name.as_bstr()) {
        for letter in chunk.valid().chars().filter(counts).nfd().filter(counts) {
            // Capitals unite σ and ς, and ß and ss. Looking one up is slow, so letters that have
            // none are passed by. Four digraphs such as ǅ have one without being lower case.
            match letter {
                'ẞ' => skeleton.push_str("SS"),
                _ if letter.is_lowercase() || matches!(letter, 'ǅ' | 'ǈ' | 'ǋ' | 'ǲ') => {
                    letter.to_uppercase().for_each(|capital| skeleton.push_char(capital));
                }
                _ => skeleton.push_char(letter),
            }
        }
        skeleton.extend(chunk.invalid());
    }
    skeleton
}

/// The control characters, and those with Unicode's property `Default_Ignorable_Code_Point`.
fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(u32::from(character),
            0xAD | 0x34F | 0x61C | 0x115F..=0x1160 | 0x17B4..=0x17B5 | 0x180B..=0x180F
            | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F | 0x3164 | 0xFE00..=0xFE0F
            | 0xFEFF | 0xFFA0 | 0xFFF0..=0xFFF8 | 0x1BCA0..=0x1BCA3 | 0x1D173..=0x1D17A
            | 0xE0000..=0xE0FFF)
}
