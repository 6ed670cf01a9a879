use super::{Batch, Id, NameTable, Word};

/// A [`NameTable`] that gives out [`Id`]s, and may start with a list: the candidates of a party,
/// say. The listed names then have the lowest numbers, and any others follow as they turn up.
///
/// ```
/// use judge_io::{Roll, Word};
///
/// let mut guests = Roll::<'G'>::new(["Ada", "Bob", "Ada"]);
/// let stranger = guests.insert(Word::new("Zoe"));
/// assert_eq!((guests.list().len(), guests.listed().len(), stranger.index()), (3, 2, 2));
/// assert!(!guests.is_listed(stranger));
/// ```
///
/// Adding to it panics if the different names would reach 4 GiB.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roll<const KIND: char> {
    names: NameTable,
    list: Vec<Id<KIND>>,
    /// How many different names the list has.
    listed: usize,
}

impl<const KIND: char> Roll<KIND> {
    /// A roll with this list.
    pub fn new(list: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let mut roll = Self::default();
        for name in list {
            roll.add_to_list(Word::new(&name));
        }
        roll
    }

    /// Adds `name` to the list, and says whether it is new there.
    ///
    /// # Panics
    ///
    /// If the roll already has a name that is not listed.
    #[inline]
    pub fn add_to_list(&mut self, name: Word<'_>) -> bool {
        assert!(self.listed == self.names.len(), "the list must come first");
        let id = self.insert(name);
        self.list.push(id);
        let is_new = id.index() == self.listed;
        self.listed = self.names.len();
        is_new
    }

    /// The number of `name`, which gets the next one if it is new.
    #[inline]
    pub fn insert(&mut self, name: Word<'_>) -> Id<KIND> {
        Id::from_table(self.names.insert(name))
    }

    /// Inserts a batch at once, and returns the number of each name.
    #[inline]
    pub fn insert_all(
        &mut self,
        names: Batch<'_>,
    ) -> impl ExactSizeIterator<Item = Id<KIND>> + use<'_, KIND> {
        self.names.insert_batch(names).iter().map(|lookup| Id::from_table(lookup.number))
    }

    /// The number of `name`, if it has one.
    pub fn id(&self, name: Word<'_>) -> Option<Id<KIND>> {
        self.names.number(name).map(Id::from_table)
    }

    /// The number of each name of a batch, if it has one.
    #[inline]
    pub fn id_all(&self, names: Batch<'_>) -> impl ExactSizeIterator<Item = Option<Id<KIND>>> {
        self.names.number_all(names).map(|number| number.map(Id::from_table))
    }

    /// The name with this number.
    ///
    /// # Panics
    ///
    /// If there is none.
    #[inline]
    pub fn name(&self, id: Id<KIND>) -> Word<'_> {
        self.names.name(id.index() as u32)
    }

    /// Every number, in order.
    #[inline]
    pub fn ids(&self) -> impl ExactSizeIterator<Item = Id<KIND>> + Clone + use<KIND> {
        (0..self.names.len()).map(Id::new)
    }

    /// The numbers of the listed names, in order.
    pub fn listed(&self) -> impl ExactSizeIterator<Item = Id<KIND>> + Clone + use<KIND> {
        (0..self.listed).map(Id::new)
    }

    /// Whether the list has this name.
    #[inline]
    pub fn is_listed(&self, id: Id<KIND>) -> bool {
        id.index() < self.listed
    }

    /// The list as it was given, with any repeats.
    pub fn list(&self) -> impl ExactSizeIterator<Item = Word<'_>> + Clone {
        self.list.iter().map(|&id| self.name(id))
    }

    /// Removes the names and the list, and keeps the memory.
    #[inline]
    pub fn clear(&mut self) {
        self.names.clear();
        self.list.clear();
        self.listed = 0;
    }
}
