//! Readable names for RDF terms, which keep different resources apart.

use std::collections::{HashMap, HashSet};

use oxrdf::Term;
use percent_encoding::percent_decode_str;

use crate::read::fields::nfc;

/// What a blank node is called. Its label means nothing, and may be random.
const BLANK_NODE: &str = "something";

/// The name of each resource in one graph.
pub(super) struct Names(HashMap<String, String>);

impl Names {
    /// The first resource with a name keeps it; the others become `Name_(2)`, `Name_(3)`, …
    pub(super) fn new<'a>(terms: impl Iterator<Item = &'a Term>) -> Self {
        let resources: Vec<_> =
            terms.filter(|term| !term.is_literal()).map(|t| (identity(t), plain_name(t))).collect();
        let plain_names: HashSet<_> = resources.iter().map(|(_, name)| name).collect();
        let mut last_numbers = HashMap::new();
        let mut names = HashMap::new();
        for (identity, plain) in &resources {
            names.entry(identity.clone()).or_insert_with(|| {
                let number = last_numbers.entry(plain).or_insert(0_usize);
                loop {
                    *number += 1;
                    if *number == 1 {
                        return plain.clone();
                    }
                    let numbered = format!("{plain}_({number})");
                    if !plain_names.contains(&numbered) {
                        return numbered;
                    }
                }
            });
        }
        Self(names)
    }

    /// A resource's name, or a literal's value.
    pub(super) fn of(&self, term: &Term) -> String {
        self.0.get(&identity(term)).cloned().unwrap_or_else(|| plain_name(term))
    }
}

fn identity(term: &Term) -> String {
    nfc(&term.to_string())
}

fn plain_name(term: &Term) -> String {
    match term {
        Term::NamedNode(node) => local_name(node.as_str()),
        Term::Literal(literal) if literal.value().trim().is_empty() => "\"\"".into(),
        Term::Literal(literal) => nfc(literal.value().trim()),
        _ => BLANK_NODE.into(),
    }
}

/// The last part of an IRI, with its percent escapes decoded.
pub(super) fn local_name(iri: &str) -> String {
    let trimmed = iri.trim_end_matches(['/', '#']);
    // DBpedia's names may hold a slash, as `AC/DC` does.
    let separators = ["#", "dbpedia.org/resource/", "/", ":"];
    let split = separators.iter().find_map(|&separator| trimmed.rsplit_once(separator));
    let local = split.map_or(trimmed, |(_, local)| local);
    let decoded = percent_decode_str(local).decode_utf8().unwrap_or(local.into());
    nfc(Some(decoded.trim()).filter(|name| !name.is_empty()).unwrap_or(iri))
}
