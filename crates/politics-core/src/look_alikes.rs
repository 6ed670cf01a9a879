use judge_io::{NameTable, Word};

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

    /// The one whom `write_in` looks like, among the first `listed` of `candidates`.
    #[inline]
    pub(crate) fn find<'a>(
        &mut self,
        write_in: Word<'_>,
        candidates: &'a NameTable,
        listed: u32,
    ) -> Option<Word<'a>> {
        self.see(write_in);
        if !self.has_lower_case {
            return None;
        }
        self.look_up(write_in, candidates, listed)
    }

    #[cold]
    fn look_up<'a>(
        &mut self,
        write_in: Word<'_>,
        candidates: &'a NameTable,
        listed: u32,
    ) -> Option<Word<'a>> {
        let upper = |name: Word<'_>| name.as_bstr().to_ascii_uppercase();
        let (capitals, firsts) = self.capitals.get_or_insert_with(|| {
            let (mut capitals, mut firsts) = (NameTable::new(), Vec::new());
            for candidate in 0..listed {
                capitals.insert(Word::new(&upper(candidates.name(candidate))));
                firsts.resize(capitals.len(), candidate);
            }
            (capitals, firsts)
        });
        let number = capitals.number(Word::new(&upper(write_in)))?;
        Some(candidates.name(firsts[number as usize]))
    }
}
