//! Gives each word its inflection: from a Penn tag, from features, or else from its spelling.

use sentplan_english::Class;

use crate::sentence::attribute;
use crate::{Inflection, Node, Relation, Upos};

pub(super) fn fill_inflections(nodes: &mut [Node<'_>]) {
    // For each head, whether an auxiliary or "to" has come before the word at hand.
    let mut has_auxiliary = vec![false; nodes.len()];
    for (index, node) in nodes.iter_mut().enumerate() {
        let is_auxiliary = node.relation().is_auxiliary();
        let clause = node.head.filter(|_| is_auxiliary).unwrap_or(index);
        node.inflection = tagged(node).unwrap_or_else(|| spelled(node, has_auxiliary[clause]));
        if let Some(head) = node.head {
            has_auxiliary[head] |=
                is_auxiliary || node.is("to") && node.relation() == Relation::Marker;
        }
    }
}

fn tagged(node: &Node<'_>) -> Option<Inflection> {
    let feature = |name| attribute(node.features, name);
    Some(match (node.xpos, feature("VerbForm")) {
        ("NN" | "NNP", _) => Inflection::Singular,
        ("NNS" | "NNPS", _) => Inflection::Plural,
        ("VBZ", _) => Inflection::ThirdPerson,
        ("VBP", _) => Inflection::Present,
        ("VBD", _) => Inflection::Past,
        ("MD", _) => Inflection::Modal,
        ("VB", _) | (_, Some("Inf")) => Inflection::Base,
        ("VBG", _) | (_, Some("Ger")) => Inflection::Gerund,
        ("VBN", _) => Inflection::Participle,
        (_, Some("Part")) if node.key().ends_with("ing") => Inflection::Gerund,
        (_, Some("Part")) => Inflection::Participle,
        _ if feature("Mood") == Some("Imp") => Inflection::Base,
        _ if feature("Tense") == Some("Past") => Inflection::Past,
        (_, Some("Fin")) if node.is_verb() => Inflection::of_finite_verb(node.key()),
        _ if node.is_verb() => return None,
        _ if feature("Number")? == "Sing" => Inflection::Singular,
        _ => Inflection::Plural,
    })
}

fn spelled(node: &Node<'_>, follows_auxiliary: bool) -> Inflection {
    let dependent = || Inflection::of_dependent_verb(node.key());
    if node.is_a(Class::PluralPronoun) && !node.is_acronym() {
        Inflection::Plural
    } else if node.upos == Upos::Noun {
        Inflection::of_noun(node.key())
    } else if node.is_noun() {
        Inflection::Singular
    } else if !node.is_verb() {
        Inflection::None
    } else if follows_auxiliary
        || node.relation() == Relation::NounClause
        || dependent() == Inflection::Gerund
    {
        dependent()
    } else {
        Inflection::of_finite_verb(node.key())
    }
}
