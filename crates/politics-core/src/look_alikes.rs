use judge_io::{NameTable, Word};

use crate::Canvass;

/// Finds write-ins that differ from a listed candidate in ASCII letter case alone.
///
/// One of two such names has a lower-case letter. Until one turns up nothing is built, so
/// legal input does not pay.
#[derive(Default)]
pub(crate) struct LookAlikes {
    has_lower_case: bool,
    /// The listed candidates in capitals, and the first candidate behind each of those.
    capitals: Option<(NameTable, Vec<u32>)>,
}

impl LookAlikes {
    /// Takes note of a candidate, listed or not.
    #[inline]
    pub(crate) fn see(&mut self, name: Word<'_>) {
        self.has_lower_case |= name.has_lower_case();
    }

    /// The listed candidate whom `write_in` looks like.
    #[inline]
    pub(crate) fn find(&mut self, canvass: &Canvass, write_in: Word<'_>) -> Option<u32> {
        self.see(write_in);
        if !self.has_lower_case {
            return None;
        }
        let (capitals, candidates) = self.capitals.get_or_insert_with(|| capitals(canvass));
        let number = capitals.number(Word::new(&write_in.as_bstr().to_ascii_uppercase()))?;
        Some(candidates[number as usize])
    }
}

#[cold]
fn capitals(canvass: &Canvass) -> (NameTable, Vec<u32>) {
    let mut capitals = NameTable::new();
    let firsts = (0..canvass.listed).filter(|&candidate| {
        let name = canvass.candidates.name(candidate).as_bstr().to_ascii_uppercase();
        let (_, is_new) = capitals.insert(Word::new(&name));
        is_new
    });
    let firsts = firsts.collect();
    (capitals, firsts)
}
