//! Supplies missing UPOS tags, from Penn tags or else from the tree.

use sentplan_english::Class;

use crate::{Node, Relation, Sentence, Upos};

/// What a word's dependents say about it.
#[derive(Clone, Copy, Default)]
struct Clues {
    has_copula: bool,
    has_determiner: bool,
    has_arguments: bool,
}

pub(super) fn fill_upos(nodes: &mut [Node<'_>], sentence: &Sentence) {
    let mut clues = None;
    for (index, token) in sentence.tokens().enumerate() {
        let given = token.upos().or_else(|| from_penn(&nodes[index]));
        nodes[index].upos = given.unwrap_or_else(|| {
            from_tree(nodes, index, clues.get_or_insert_with(|| clues_of(nodes))[index])
        });
    }
}

fn clues_of(nodes: &[Node<'_>]) -> Vec<Clues> {
    let mut all = vec![Clues::default(); nodes.len()];
    for node in nodes {
        let Some(head) = node.head else { continue };
        let (clues, relation) = (&mut all[head], node.relation());
        clues.has_copula |= relation == Relation::Copula;
        clues.has_determiner |= matches!(relation, Relation::Determiner | Relation::Possessor);
        clues.has_arguments |=
            relation.is_subject() || relation.is_auxiliary() || relation == Relation::Object;
    }
    all
}

fn from_penn(node: &Node<'_>) -> Option<Upos> {
    Some(match node.xpos {
        "NN" | "NNS" => Upos::Noun,
        "NNP" | "NNPS" => Upos::Propn,
        "PRP" | "PRP$" | "WP" | "WP$" | "EX" => Upos::Pron,
        "DT" | "PDT" | "WDT" if node.relation() == Relation::Determiner => Upos::Det,
        "DT" | "PDT" | "WDT" => Upos::Pron,
        "MD" => Upos::Aux,
        tag if tag.starts_with("VB") && node.relation().is_auxiliary() => Upos::Aux,
        tag if tag.starts_with("VB") => Upos::Verb,
        "JJ" | "JJR" | "JJS" => Upos::Adj,
        "RB" if node.is("not") => Upos::Part,
        "RB" | "RBR" | "RBS" | "WRB" => Upos::Adv,
        "IN" if node.relation() == Relation::Marker => Upos::Sconj,
        "TO" if matches!(node.relation(), Relation::Marker | Relation::Auxiliary) => Upos::Part,
        "IN" | "TO" | "RP" => Upos::Adp,
        "POS" => Upos::Part,
        "CC" => Upos::Cconj,
        "CD" => Upos::Num,
        "UH" => Upos::Intj,
        "$" | "#" | "SYM" => Upos::Sym,
        "," | "." | ":" | "``" | "''" | "-LRB-" | "-RRB-" | "HYPH" | "NFP" => Upos::Punct,
        _ => return None,
    })
}

fn from_tree(nodes: &[Node<'_>], index: usize, clues: Clues) -> Upos {
    let node = &nodes[index];
    let Clues { has_copula, has_determiner, has_arguments } = clues;
    match node.relation() {
        Relation::Punctuation => Upos::Punct,
        Relation::Determiner => Upos::Det,
        Relation::Auxiliary | Relation::Copula => Upos::Aux,
        Relation::Case | Relation::Particle => Upos::Adp,
        Relation::Marker => Upos::Sconj,
        Relation::Coordinator | Relation::Preconjunct => Upos::Cconj,
        Relation::Adjective => Upos::Adj,
        Relation::Adverb => Upos::Adv,
        Relation::Discourse => Upos::Intj,
        _ if matches!(node.label(), "prep" | "agent") => Upos::Adp,
        _ if node.form().starts_with(|c: char| c.is_ascii_digit()) => Upos::Num,
        Relation::Number => Upos::Num,
        _ if node.is_any(&PRONOUNS) => Upos::Pron,
        _ if has_determiner && !node.is_capitalized() => Upos::Noun,
        _ if node.label() == "acomp" || has_copula && !node.is_capitalized() => Upos::Adj,
        relation if !has_copula && (has_arguments || relation.is_clausal()) => Upos::Verb,
        Relation::Conjunct if node.head.is_some_and(|head| head < index) => {
            node.head.map_or(Upos::X, |first| nodes[first].upos)
        }
        _ if node.is_capitalized() && (index > 0 || !node.form().ends_with('s')) => Upos::Propn,
        _ => Upos::Noun,
    }
}

const PRONOUNS: [Class; 4] =
    [Class::Pronoun, Class::Possessive, Class::Demonstrative, Class::WhWord];
