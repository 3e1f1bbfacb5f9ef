//! The `# global.…` comments, which say how all the rows after them are to be read.

use crate::ReadErrorKind;

/// In the order of CoNLL-U.
const COLUMNS: [&str; 10] =
    ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"];

/// The columns of CoNLL-U Plus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct DeclaredColumns {
    pub(super) count: usize,
    /// Where each column of CoNLL-U is, if the file has it.
    pub(super) places: [Option<usize>; 10],
}

impl DeclaredColumns {
    /// Reads the value of `global.columns`.
    pub(super) fn parse(names: &str) -> Result<Self, ReadErrorKind> {
        let names = names.split_whitespace();
        let places =
            COLUMNS.map(|column| names.clone().position(|name| name.eq_ignore_ascii_case(column)));
        match places[..2].iter().position(Option::is_none) {
            Some(missing) => Err(ReadErrorKind::UndeclaredColumn { name: COLUMNS[missing] }),
            None => Ok(Self { count: names.count(), places }),
        }
    }
}

/// Which field of a mention is its entity's id, by the value of `global.Entity`. Older releases of
/// GUM have it second.
pub(super) fn entity_field(fields: &str) -> usize {
    let is_id = |field: &str| ["eid", "grp"].iter().any(|name| field.eq_ignore_ascii_case(name));
    fields.split('-').position(is_id).unwrap_or(0)
}
