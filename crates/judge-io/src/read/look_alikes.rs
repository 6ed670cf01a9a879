//! Finds names that are not on a list, but look like one that is.

use std::fmt::{self, Display};
use std::hash::BuildHasher;

use bstr::ByteVec;
use foldhash::fast::RandomState;
use unicode_normalization::UnicodeNormalization;

use crate::names::{Id, Roll, Word};
use crate::report::{WarningKind, quote};

/// Watches one [`Roll`] for names that would be on its list if letter case, Unicode composition,
/// ASCII punctuation and invisible characters were set aside. An accent makes another name, and
/// bytes that are not UTF-8 count as letters.
///
/// ```
/// use judge_io::{LookAlikes, Roll, Word};
///
/// let mut guests = Roll::<'G'>::new(["José"]);
/// let mut look_alikes = LookAlikes::default();
/// guests.insert(Word::new("Jose"));
/// guests.insert(Word::new("JOSE\u{301};"));
/// let found = look_alikes.among_new(&guests);
/// assert!(found.iter().map(|it| it.name().as_bstr()).eq(["JOSE\u{301};"]));
/// ```
#[derive(Debug, Default)]
pub struct LookAlikes {
    skips_ascii_pairs: bool,
    /// How many of the roll's names have been dealt with.
    done: usize,
    is_list_ascii: Option<bool>,
    /// Sorted, and made when it is first needed.
    listed: Vec<Listed>,
    seed: RandomState,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Listed {
    skeleton_hash: u64,
    is_ascii: bool,
    index: usize,
}

impl LookAlikes {
    /// Passes over a name and its look-alike if both are ASCII.
    pub fn beyond_ascii() -> Self {
        Self { skips_ascii_pairs: true, ..Self::default() }
    }

    /// The look-alikes among the names that `roll` has gained since the last call. The roll's
    /// list must be complete.
    #[inline]
    pub fn among_new<'a, const KIND: char>(&mut self, roll: &'a Roll<KIND>) -> Vec<LookAlike<'a>> {
        let first = std::mem::replace(&mut self.done, roll.ids().len()).max(roll.listed().len());
        (first..self.done).filter_map(|index| self.find(roll, roll.name(Id::new(index)))).collect()
    }

    #[inline(never)]
    fn find<'a, const KIND: char>(
        &mut self,
        roll: &'a Roll<KIND>,
        name: Word<'a>,
    ) -> Option<LookAlike<'a>> {
        let is_ascii = |name: Word<'_>| name.as_bstr().is_ascii();
        let skips_ascii = self.skips_ascii_pairs && is_ascii(name);
        if skips_ascii && *self.is_list_ascii.get_or_insert_with(|| roll.list().all(is_ascii)) {
            return None;
        }
        let hash = |name| self.seed.hash_one(skeleton(name));
        if self.listed.is_empty() {
            self.listed.extend(roll.listed().map(|id| Listed {
                skeleton_hash: hash(roll.name(id)),
                is_ascii: is_ascii(roll.name(id)),
                index: id.index(),
            }));
            self.listed.sort_unstable();
        }
        let hash = hash(name);
        // A few are enough to pick the closest from, and keep a list of twins from being slow.
        let nearby =
            self.listed[self.listed.partition_point(|it| it.skeleton_hash < hash)..].iter().take(8);
        nearby
            .take_while(|it| it.skeleton_hash == hash && !(skips_ascii && it.is_ascii))
            .map(|it| LookAlike { name, listed: roll.name(Id::new(it.index)) })
            .filter(|it| skeleton(it.listed) == skeleton(name))
            .min_by_key(|it| it.kind() != WarningKind::LetterCase)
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
    let counts = |it: &char| !it.is_ascii_punctuation() && !is_invisible(*it);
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
