//! Rewrites UD v1, Stanford and spaCy trees as UD v2.
//!
//! Most steps go by labels that only the older schemes have, so they leave UD v2 as it is.

use sentplan_english::Class;

use super::Scheme;
use crate::{Node, Relation, Upos};

/// Renames the labels whose arcs keep their direction.
pub(super) fn rename_labels(nodes: &mut [Node<'_>]) {
    for node in nodes.iter_mut().filter(|node| node.head.is_some()) {
        node.relabel(match node.label() {
            "dobj" => "obj",
            "nsubjpass" => "nsubj:pass",
            "csubjpass" => "csubj:pass",
            "auxpass" => "aux:pass",
            "rcmod" | "relcl" => "acl:relcl",
            "vmod" | "partmod" | "infmod" => "acl",
            "nn" | "number" => "compound",
            "name" | "foreign" => "flat",
            "mwe" => "fixed",
            "num" => "nummod",
            "poss" => "nmod:poss",
            "possessive" => "case",
            "prt" => "compound:prt",
            "predet" => "det:predet",
            "preconj" => "cc:preconj",
            "neg" if node.is("no") => "det",
            "neg" | "quantmod" => "advmod",
            "aux" if node.is("to") => "mark",
            "complm" => "mark",
            "purpcl" => "advcl",
            "abbrev" => "appos",
            "oprd" => "xcomp",
            "intj" => "discourse",
            "remnant" => "orphan",
            "meta" | "root" | "ROOT" => "dep",
            label => label,
        });
    }
}

/// Turns arcs round so that content words head, and settles labels that depend on the head.
pub(super) fn restructure(nodes: &mut [Node<'_>], scheme: Scheme) {
    if scheme == Scheme::Spacy {
        unchain_conjuncts(nodes);
        share_objects(nodes);
        root_first_clause(nodes);
    }
    for index in 0..nodes.len() {
        while let Some((head, relation)) = function_word_above(nodes, index) {
            promote(nodes, index, head, relation);
        }
    }
    for index in 0..nodes.len() {
        attach_coordinator(nodes, index);
        let label = label_under_head(nodes, index, scheme);
        nodes[index].relabel(label);
    }
}

fn governs(nodes: &[Node<'_>], head: usize, test: impl Fn(Relation) -> bool) -> bool {
    nodes.iter().any(|node| node.head == Some(head) && test(node.relation()))
}

/// spaCy hangs each conjunct from the one before; UD hangs all from the first.
fn unchain_conjuncts(nodes: &mut [Node<'_>]) {
    for index in 0..nodes.len() {
        let Some(previous) = nodes[index].head else { continue };
        let chained = [index, previous].iter().all(|&i| nodes[i].relation() == Relation::Conjunct);
        // In "I came and she sat and ate", "ate" takes its subject from "sat".
        let nested = || {
            governs(nodes, previous, Relation::is_subject)
                && !governs(nodes, index, Relation::is_subject)
        };
        if chained && !nested() {
            let first = nodes[previous].head;
            for node in nodes.iter_mut().take(index).skip(previous + 1) {
                if node.head == Some(previous) && node.relation() == Relation::Coordinator {
                    node.head = first;
                }
            }
            nodes[index].head = first;
        }
    }
}

/// spaCy hangs the object of "makes and sells cars" from the last verb; UD, from the first.
fn share_objects(nodes: &mut [Node<'_>]) {
    for index in 0..nodes.len() {
        let Some(last) = nodes[index].head.filter(|&last| last < index) else { continue };
        let is_object = nodes[index].relation() == Relation::Object;
        let first = nodes[last]
            .head
            .filter(|&first| first + 2 == last && nodes[first].is_form_of(Class::TransitiveVerb));
        if is_object && first.is_some() && nodes[last].relation() == Relation::Conjunct {
            nodes[index].head = first;
        }
    }
}

/// spaCy makes the clause before a semicolon a complement of the one after it.
fn root_first_clause(nodes: &mut [Node<'_>]) {
    let Some(root) = nodes.iter().position(|node| node.head.is_none()) else { return };
    let under_root = |index: &usize| nodes[*index].head == Some(root);
    let first =
        (0..root).filter(under_root).find(|&i| nodes[i].relation() == Relation::ClausalComplement);
    if let Some(first) =
        first.filter(|&first| (first..root).filter(under_root).any(|i| nodes[i].is(";")))
    {
        nodes[first].make_root();
        nodes[root].attach(first, Relation::Parataxis);
    }
}

/// The preposition or copula that heads `index`, with the relation that UD gives it.
fn function_word_above(nodes: &[Node<'_>], index: usize) -> Option<(usize, Relation)> {
    let head = nodes[index].head?;
    let relation = match nodes[index].label() {
        "pcomp" if nodes[index].is_verb() => Relation::Marker,
        "pobj" | "pcomp" => Relation::Case,
        "attr" | "acomp"
            if nodes[head].is_be() && !governs(nodes, head, |r| r == Relation::Expletive) =>
        {
            Relation::Copula
        }
        _ => return None,
    };
    Some((head, relation))
}

/// Puts `index` in the place of its head, which then depends on it as `relation`.
fn promote(nodes: &mut [Node<'_>], index: usize, head: usize, relation: Relation) {
    let function_word = nodes[head].clone();
    for node in nodes.iter_mut().filter(|node| node.head == Some(head)) {
        node.head = Some(index);
        // Only one complement can take the function word's place.
        if matches!(node.label(), "pobj" | "pcomp") {
            node.relabel("dep");
        }
    }
    nodes[index].attach_like(&function_word);
    nodes[head].attach(index, relation);
    if relation == Relation::Copula {
        nodes[head].upos = Upos::Aux;
    }
}

/// Moves a coordinator from an earlier conjunct to the one that it introduces.
fn attach_coordinator(nodes: &mut [Node<'_>], index: usize) {
    let Some(head) = nodes[index].head else { return };
    if nodes[index].relation() == Relation::Coordinator && head < index {
        let is_conjunct =
            |&i: &usize| nodes[i].head == Some(head) && nodes[i].relation() == Relation::Conjunct;
        if let Some(next) = (index + 1..nodes.len()).find(is_conjunct) {
            nodes[index].head = Some(next);
        }
    }
}

fn label_under_head<'a>(nodes: &[Node<'a>], index: usize, scheme: Scheme) -> &'a str {
    let node = &nodes[index];
    let Some(head) = node.head else { return "root" };
    let under_predicate =
        matches!(nodes[head].upos, Upos::Verb | Upos::Aux | Upos::Adj | Upos::Adv);
    let by_head = |predicate, nominal| if under_predicate { predicate } else { nominal };
    match node.label() {
        "prep" if node.is_verb() && governs(nodes, index, |r| r == Relation::Marker) => {
            by_head("advcl", "acl")
        }
        "prep" => by_head("obl", "nmod"),
        "agent" => "obl:agent",
        "dative" if governs(nodes, index, |r| r == Relation::Case) => "obl",
        "dative" => "iobj",
        "npadvmod" | "tmod" => by_head("obl:unmarked", "nmod:unmarked"),
        "attr" if governs(nodes, head, |r| r == Relation::Expletive) => "nsubj",
        "attr" | "acomp" => "xcomp",
        "acl" if scheme != Scheme::UdV2 => by_head("advcl", "acl"),
        "nmod" if scheme == Scheme::UdV1 => by_head("obl", "nmod"),
        "nmod:tmod" | "nmod:npmod" if under_predicate => "obl:unmarked",
        // spaCy's nmod is a noun before its head, as in "computer and building products".
        "nmod" if scheme == Scheme::Spacy && index < head => "compound",
        label => label,
    }
}
