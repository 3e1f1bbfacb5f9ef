//! Plain names for RDF's resources, which keep different ones apart.

use std::collections::HashMap;

use itertools::Itertools;
use oxrdf::Term;

use crate::resource::{iri, numbered};
use crate::spelling::nfc;

/// What a blank node is called. Its label means nothing, and may be random.
const BLANK_NODE: &str = "something";

/// The name of each resource in one graph.
pub(super) struct Names(HashMap<String, String>);

impl Names {
    pub(super) fn new<'a>(terms: impl Iterator<Item = &'a Term>) -> Self {
        let resources = terms.filter(|term| !term.is_literal()).unique_by(|term| identity(term));
        let (identities, names): (Vec<_>, Vec<_>) =
            resources.map(|term| (identity(term), plain_name(term))).unzip();
        let names = numbered(&names.iter().map(String::as_str).collect_vec());
        Self(identities.into_iter().zip(names).collect())
    }

    pub(super) fn of(&self, resource: &Term) -> String {
        self.0.get(&identity(resource)).cloned().unwrap_or_else(|| plain_name(resource))
    }
}

fn identity(resource: &Term) -> String {
    nfc(&resource.to_string())
}

fn plain_name(resource: &Term) -> String {
    match resource {
        Term::NamedNode(node) => iri::local_name(node.as_str()),
        _ => BLANK_NODE.into(),
    }
}
