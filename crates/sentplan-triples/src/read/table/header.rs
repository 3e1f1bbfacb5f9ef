//! Tells which column of a table holds what.

use crate::read::fields::FIELD_NAMES;
use crate::read::{Format, ReadErrorKind};
use crate::words;

/// The headings of the subject, predicate and object. The first that a header has is taken.
const TRIPLE_HEADINGS: [&str; 3] = [
    "subject, subj, s, head, entity, source, src, from, item, start, node1, node 1, entity1, \
     entity 1",
    "predicate, pred, p, relation, property, attribute, verb, relationship, rel, edge, link, key, \
     field, type, label",
    "object, obj, o, tail, value, target, dst, to, destination, end, node2, node 2, entity2, \
     entity 2",
];

/// What may follow one of those headings, as in `source_id`, from the most readable to the least.
const SUFFIXES: [&str; 6] = ["", " label", " name", " node", " type", " id"];

/// The headings of an edge list's two ends.
const EDGE_ENDS: [[&str; 2]; 4] =
    [["source", "target"], ["from", "to"], ["head", "tail"], ["src", "dst"]];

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
        let found = TRIPLE_HEADINGS.map(|names| {
            let mut spellings =
                names.split(", ").flat_map(|name| SUFFIXES.map(|suffix| (name, suffix)));
            spellings.find_map(|(name, suffix)| {
                headings.iter().position(|heading| heading.strip_prefix(name) == Some(suffix))
            })
        });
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
    let has = |name: &str| headings.iter().any(|heading| heading == name);
    let named = FIELD_NAMES.iter().filter(|name| has(name)).count();
    let is_edge_list = EDGE_ENDS.iter().any(|[from, to]| has(from) && has(to));
    match found.iter().position(Option::is_none) {
        Some(missing) if named == 2 || is_edge_list => {
            let message = format!("the header has no `{}` column", FIELD_NAMES[missing]);
            Err(ReadErrorKind::syntax(Format::Csv, message))
        }
        _ => Ok(()),
    }
}
