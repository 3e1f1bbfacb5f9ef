use super::{Draft, Node, Scheme, normalize, spacing, tagging};
use crate::{Head, Sentence, Upos};

/// A parsed sentence as a UD v2 tree in which every word has a UPOS tag.
pub(crate) fn import(sentence: &Sentence, scheme: Scheme) -> Draft<'_> {
    let nodes = sentence.tokens().enumerate().map(|(index, token)| {
        let columns = token.columns();
        // CoNLL-X has a coarse tag of the treebank's own where CoNLL-U has UPOS.
        let coarse_only = columns.xpos.is_empty() && token.upos().is_none();
        let xpos = if coarse_only { columns.upos } else { columns.xpos };
        let mut node = Node::new(columns.form, columns.lemma, Upos::X, xpos);
        node.features = columns.features;
        node.source = Some(index);
        node.space_after = token.has_space_after();
        match token.head() {
            Head::Token(head) => node.attach(Some(head), token.relation().unwrap_or("dep")),
            _ => node.attach(None, "root"),
        }
        node
    });
    let mut nodes: Vec<Node<'_>> = nodes.collect();
    normalize::rename_labels(&mut nodes);
    tagging::fill_upos(&mut nodes, sentence);
    normalize::restructure(&mut nodes, scheme);
    spacing::complete(&mut nodes, sentence);
    Draft::new(nodes)
}
