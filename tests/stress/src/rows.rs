/// One part of an input that can be dropped by itself. Any selection of an input's rows makes an
/// input again, with the counts adjusted and without what has lost its meaning.
#[derive(Clone, Debug)]
pub struct Row {
    pub(crate) role: Role,
    /// The case or contest that it belongs to.
    pub group: Option<usize>,
    /// The names in it.
    pub names: Vec<Vec<u8>>,
}

/// What a row is to its problem, such as a candidate.
pub(crate) type Role = &'static str;

impl Row {
    pub(crate) fn new(role: Role, group: Option<usize>, names: &[&[u8]]) -> Self {
        Self { role, group, names: names.iter().map(|name| name.to_vec()).collect() }
    }
}

pub(crate) fn with_role<'a>(rows: &[&'a Row], role: Role) -> impl Iterator<Item = &'a Row> {
    rows.iter().copied().filter(move |row| row.role == role)
}
