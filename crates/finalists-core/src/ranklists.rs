use judge_io::{Id, IdVec};

pub(crate) type Person = Id<'P'>;

/// The ranklists of all contests.
#[derive(Clone, Default)]
pub(crate) struct Ranklists {
    /// The lists, end to end.
    people: Vec<Person>,
    /// Where each list starts in `people`.
    starts: Vec<usize>,
    /// The places in `people` whose person also stands higher up in the same list.
    repeats: Vec<usize>,
    /// Each person's latest list, counted from 1. It ends with the last person who has one.
    latest_list: IdVec<'P', Option<Id<'L'>>>,
}

/// One line of a ranklist.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub(crate) person: Person,
    pub(crate) is_repeat: bool,
}

impl Ranklists {
    pub(crate) fn len(&self) -> usize {
        self.starts.len()
    }

    #[inline]
    pub(crate) fn lines(&self, contest: usize) -> impl ExactSizeIterator<Item = Line> + Clone {
        let end = self.starts.get(contest + 1).copied().unwrap_or(self.people.len());
        (self.starts[contest]..end).map(|place| Line {
            person: self.people[place],
            is_repeat: self.repeats.binary_search(&place).is_ok(),
        })
    }

    pub(crate) fn has_person(&self, person: Person) -> bool {
        self.latest_list.get(person.index()).is_some_and(Option::is_some)
    }

    pub(crate) fn start_list(&mut self) {
        self.starts.push(self.people.len());
    }

    /// Adds `people` to the last list, and returns which of them, from 0, it had already.
    #[inline]
    pub(crate) fn extend_list(&mut self, people: impl Iterator<Item = Person>) -> Vec<usize> {
        let first = self.people.len();
        let list = Id::new(self.len());
        self.people.extend(people);
        let mut repeats = Vec::new();
        for (nth, &person) in self.people[first..].iter().enumerate() {
            if person.index() >= self.latest_list.len() {
                self.latest_list.resize(person.index() + 1, None);
            }
            if self.latest_list[person].replace(list) == Some(list) {
                self.repeats.push(first + nth);
                repeats.push(nth);
            }
        }
        repeats
    }
}
