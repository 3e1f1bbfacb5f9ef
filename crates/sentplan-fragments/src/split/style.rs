use serde::{Deserialize, Serialize};

use super::punctuation;
use crate::Upos;
use crate::syntax::{self, Draft, Edit, Node, Relation, Role};

/// How fragments are worded. Both styles split at the same places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Style {
    /// English sentences: "The old mill is built of red brick." The noun is copied with its
    /// determiner and modifiers, a copula is supplied, and verbs are made to agree.
    #[default]
    Sentence,
    /// The paper's style: "mill built of red brick". Only the noun or name is copied, and it
    /// heads the extracted modifier.
    Bare,
}

impl Style {
    /// Finishes a `part` of the sentence `whole`.
    pub(super) fn apply<'a>(self, part: &Draft<'a>, whole: &Draft<'a>) -> Draft<'a> {
        let mut nodes = match self {
            Self::Sentence => as_sentence(part, whole),
            Self::Bare => as_bare(part, whole),
        };
        syntax::respace(&mut nodes);
        Draft::new(nodes)
    }
}

fn as_sentence<'a>(part: &Draft<'a>, whole: &Draft<'a>) -> Vec<Node<'a>> {
    let mut nodes = punctuation::close(&punctuation::tidy(part, whole)).into_nodes();
    let first_word = nodes.iter().position(|node| !node.is_punctuation());
    let opened_source = whole.nodes().iter().position(|node| !node.is_punctuation());
    for index in 0..nodes.len() {
        let follows_same_word =
            index > 0 && nodes[index - 1].source.map(|source| source + 1) == nodes[index].source;
        if !follows_same_word && let Some(word) = spelled_out(&nodes[index]) {
            nodes[index].form = word.into();
            nodes[index.saturating_sub(1)].space_after = true;
        }
        let node = &mut nodes[index];
        let is_plain_word = node.form.chars().skip(1).all(|c| !c.is_uppercase());
        if Some(index) == first_word && is_plain_word {
            recase(node, str::to_uppercase);
        } else if node.source == opened_source && is_plain_word && !keeps_capital(node) {
            recase(node, str::to_lowercase);
        }
    }
    nodes
}

/// A contracted verb in full. "that's" is fine, but "the mills'd" is not.
fn spelled_out(node: &Node<'_>) -> Option<&'static str> {
    let full_forms = [("'re", "are"), ("'m", "am"), ("'ve", "have"), ("'ll", "will")];
    match node.lemma {
        "be" if node.is("'s") => Some("is"),
        "have" if node.is("'s") => Some("has"),
        "have" if node.is("'d") => Some("had"),
        "would" if node.is("'d") => Some("would"),
        _ => full_forms.iter().find(|(short, _)| node.is(short)).map(|&(_, full)| full),
    }
}

fn keeps_capital(node: &Node<'_>) -> bool {
    node.upos == Upos::Propn || node.is("i") || node.lemma.starts_with(char::is_uppercase)
}

fn recase(node: &mut Node<'_>, convert: fn(&str) -> String) {
    let (initial, rest) = node.form.split_at(node.form.chars().next().map_or(0, char::len_utf8));
    node.form = (convert(initial) + rest).into();
}

fn as_bare<'a>(part: &Draft<'a>, whole: &Draft<'a>) -> Vec<Node<'a>> {
    let mut edit = Edit::of(part);
    let root = part.root();
    for (index, node) in part.nodes().iter().enumerate() {
        if let Some(original) = node.source.map(|source| &whole[source]) {
            edit[index].form.clone_from(&original.form);
            (edit[index].xpos, edit[index].features) = (original.xpos, original.features);
        }
    }
    edit.remove((0..part.len()).filter(|&i| part[i].role == Role::CopiedModifier && i != root));

    let supplied = part.verb_chain(root).find(|&verb| part[verb].source.is_none());
    if let Some((copula, noun)) = supplied.zip(part.find(root, Relation::Subject)) {
        let label = match part[root].upos {
            Upos::Verb => "acl",
            Upos::Adj => "amod",
            _ => "appos",
        };
        if label == "appos" {
            let comma = edit.add(Node::new(",", ",", Upos::Punct, ","), root, "punct");
            edit.put_after(copula, &[comma]);
        }
        edit.remove([copula]);
        edit[root].attach(Some(noun), label);
        edit.set_root(noun);
    }
    punctuation::tidy(&edit.finish(), whole).into_nodes()
}
