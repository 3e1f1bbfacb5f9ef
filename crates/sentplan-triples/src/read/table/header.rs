//! Tells which column of a table of triples holds what.

use crate::key::{Cue, Key};
use crate::read::fields::FIELD_NAMES;

/// The headings of an edge list's two ends.
const EDGE_ENDS: [[&str; 2]; 4] =
    [["source", "target"], ["from", "to"], ["head", "tail"], ["src", "dst"]];

/// The headings of a predicate that many tables of records have too.
const VAGUE_PREDICATES: [&str; 5] = ["link", "key", "field", "type", "label"];

/// The positions of the columns that are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) struct Columns {
    pub(super) width: usize,
    pub(in crate::read) triple: [usize; 3],
    pub(in crate::read) has_vague_predicate: bool,
    /// For each of the three, a column such as Wikidata's `itemLabel`.
    pub(super) labels: [Option<usize>; 3],
    /// Where Gephi has the predicate, as its `Type` is a direction.
    pub(super) edge_label: Option<usize>,
    pub(in crate::read) unit: Option<usize>,
    pub(super) set: Option<usize>,
    pub(super) category: Option<usize>,
    pub(super) context: Option<usize>,
}

impl Columns {
    pub(super) const WITHOUT_HEADER: Self = Self {
        width: 3,
        triple: [0, 1, 2],
        has_vague_predicate: false,
        labels: [None; 3],
        edge_label: None,
        unit: None,
        set: None,
        category: None,
        context: None,
    };

    /// The columns that this row names, or `None` if it is no header of triples.
    pub(in crate::read) fn from_header(cells: &[String]) -> Result<Option<Self>, String> {
        let headings: Vec<_> = cells.iter().map(|cell| Key::new(neo4j_role(cell)).words).collect();
        let find = |names: &[&str]| {
            names.iter().find_map(|name| headings.iter().position(|heading| heading == name))
        };
        let with_ending = |name: &str, ending: &str| {
            let has_ending = |rest: &str| rest.strip_prefix(' ') == Some(ending);
            headings.iter().position(|heading| heading.strip_prefix(name).is_some_and(has_ending))
        };
        let found = [Cue::SUBJECT, Cue::PREDICATE, Cue::OBJECT].map(|cue| {
            cue.names().iter().find_map(|name| {
                let mut endings = Cue::HEADING_ENDING.names().iter();
                find(&[name]).or_else(|| endings.find_map(|ending| with_ending(name, ending)))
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
                return Err(format!("two columns are headed `{}`", headings[column]));
            }
        }
        Ok(Some(Self {
            width: cells.len(),
            triple,
            has_vague_predicate: VAGUE_PREDICATES.contains(&&*headings[predicate]),
            labels: triple.map(|column| with_ending(&headings[column], "label")),
            edge_label: find(&["label", "kind"]),
            unit: find(&["unit", "units", "uom", "currency"]),
            set,
            category,
            context,
        }))
    }
}

/// `START_ID` for `personId:START_ID(Person)`. Any other heading stays as it is.
fn neo4j_role(heading: &str) -> &str {
    let role = heading.split_once(':').and_then(|(_, role)| role.split('(').next());
    role.filter(|role| matches!(*role, "START_ID" | "END_ID" | "TYPE")).unwrap_or(heading)
}

/// A row with two of the three headings is a misspelt header far more often than a fact. But in
/// `flight, from, to`, the first column shows that the rows are records.
fn refuse_partial_header(headings: &[String], found: [Option<usize>; 3]) -> Result<(), String> {
    let has = |name: &str| headings.iter().any(|heading| heading == name);
    let named = FIELD_NAMES.iter().filter(|name| has(name)).count();
    let first = headings.iter().find(|heading| !matches!(&***heading, "" | "id"));
    let is_edge_list = EDGE_ENDS.iter().any(|ends| {
        ends.iter().all(|end| has(end)) && first.is_some_and(|first| ends.contains(&&**first))
    });
    match found.iter().position(Option::is_none) {
        Some(missing) if named == 2 || is_edge_list => Err(format!(
            "the header has no `{}` column; if the rows are records, pass `--format records`",
            FIELD_NAMES[missing]
        )),
        _ => Ok(()),
    }
}

/// Whether a row has both `from` and `to`, or the like, and so is surely a header.
pub(super) fn has_edge_ends(cells: &[String]) -> bool {
    let has = |name: &&str| cells.iter().any(|cell| Key::new(cell).words == *name);
    EDGE_ENDS.iter().any(|ends| ends.iter().all(has))
}
