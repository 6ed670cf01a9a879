use judge_io::{BStr, NameTable, Word};

/// Finds the listed candidate whose name differs from another in ASCII letter case alone.
pub(crate) struct LookAlikes {
    capitals: NameTable,
    /// The first candidate behind each of `capitals`.
    candidates: Vec<u32>,
}

impl LookAlikes {
    /// For the first `listed` of `names`.
    #[cold]
    pub(crate) fn new(names: &NameTable, listed: u32) -> Self {
        let (mut capitals, mut candidates) = (NameTable::new(), Vec::new());
        for candidate in 0..listed {
            capitals.insert(Word::new(&names.name(candidate).as_bstr().to_ascii_uppercase()));
            candidates.resize(capitals.len(), candidate);
        }
        Self { capitals, candidates }
    }

    pub(crate) fn find(&self, name: &BStr) -> Option<u32> {
        let number = self.capitals.number(Word::new(&name.to_ascii_uppercase()))?;
        Some(self.candidates[number as usize])
    }
}
