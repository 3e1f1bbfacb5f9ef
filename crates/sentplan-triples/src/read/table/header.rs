//! Tells which column of a table holds what.

use crate::read::fields::FIELD_NAMES;
use crate::read::{Format, ReadErrorKind};
use crate::words;

/// The headings of the subject, predicate and object. The first that a header has is taken.
const TRIPLE_HEADINGS: [&[&str]; 3] = [
    &["subject", "subj", "s", "head", "entity"],
    &["predicate", "pred", "p", "relation", "property", "attribute", "verb"],
    &["object", "obj", "o", "tail", "value"],
];

/// The positions of the columns that are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Columns {
    pub(super) width: usize,
    pub(super) triple: [usize; 3],
    pub(super) set: Option<usize>,
    pub(super) category: Option<usize>,
    pub(super) context: Option<usize>,
}

impl Columns {
    pub(super) const WITHOUT_HEADER: Self =
        Self { width: 3, triple: [0, 1, 2], set: None, category: None, context: None };

    /// The columns that this row names, or `None` if it is no header.
    pub(super) fn from_header(cells: &[String]) -> Result<Option<Self>, ReadErrorKind> {
        let headings: Vec<_> = cells.iter().map(|cell| words(cell).join(" ")).collect();
        let find = |names: &[&str]| {
            names.iter().find_map(|name| headings.iter().position(|heading| heading == name))
        };
        let found = TRIPLE_HEADINGS.map(find);
        let [Some(subject), Some(predicate), Some(object)] = found else {
            return refuse_partial_header(&headings, found).map(|()| None);
        };
        let triple = [subject, predicate, object];
        let (set, category, context) =
            (find(&["set", "set id"]), find(&["category"]), find(&["context", "question"]));
        for column in triple.into_iter().chain([set, category, context].into_iter().flatten()) {
            if headings[column + 1..].contains(&headings[column]) {
                let message = format!("two columns are headed `{}`", headings[column]);
                return Err(ReadErrorKind::syntax(Format::Csv, message));
            }
        }
        Ok(Some(Self { width: cells.len(), triple, set, category, context }))
    }
}

/// A row with two of the three headings is a misspelt header far more often than a fact.
fn refuse_partial_header(
    headings: &[String],
    found: [Option<usize>; 3],
) -> Result<(), ReadErrorKind> {
    let named = FIELD_NAMES.iter().filter(|&name| headings.iter().any(|h| h == name)).count();
    match found.iter().position(Option::is_none) {
        Some(missing) if named == 2 => {
            let message = format!("the header has no `{}` column", FIELD_NAMES[missing]);
            Err(ReadErrorKind::syntax(Format::Csv, message))
        }
        _ => Ok(()),
    }
}
