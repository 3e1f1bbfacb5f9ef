//! Takes a sentence through the steps that make it a tree.

use super::{Scheme, capital, morphology, normalize, spacing, tagging};
use crate::sentence::penn;
use crate::tree::mark::Mark;
use crate::tree::{Place, mark};
use crate::{Edit, Head, Node, Relation, Sentence, Tree, Upos};

impl<'a> Tree<'a> {
    /// The tree of a sentence whose labels follow `scheme`, as input item 0. Words that were not
    /// parsed all hang from the first. Penn's escapes, such as `-LRB-`, become what they stand for,
    /// and a token that is only white space gets no node.
    ///
    /// For other schemes than UD v2, the time can grow with the square of the length.
    pub fn from_sentence(sentence: &'a Sentence, scheme: Scheme) -> Self {
        let mut nodes = nodes_of(sentence);
        if sentence.is_parsed() {
            normalize::rename_labels(&mut nodes);
            tagging::fill_upos(&mut nodes, sentence);
            normalize::restructure(&mut nodes, scheme);
            morphology::fill_inflections(&mut nodes);
            capital::flag_opening(&mut nodes);
        }
        spacing::complete(&mut nodes, sentence);
        let counterparts = mark::pair(nodes.iter().map(Node::punctuation));
        for (node, counterpart) in nodes.iter_mut().zip(counterparts) {
            node.original.counterpart = counterpart;
        }
        let root = nodes.iter().position(|node| node.head.is_none()).unwrap_or(0);
        Self::new(nodes, root).without_spaces()
    }

    /// spaCy makes a token of a second space, which would hide a comma from its neighbours.
    fn without_spaces(self) -> Self {
        let is_word = |&node: &usize| !self[node].form().trim().is_empty();
        if (0..self.len()).all(|node| is_word(&node)) || !is_word(&self.root()) {
            return self;
        }
        Edit::keeping(&self, (0..self.len()).filter(is_word), self.root()).finish()
    }

    /// Says that its words come from the input item with this index. Trees that are to be grafted
    /// together need different ones.
    #[must_use]
    pub fn for_item(self, item: usize) -> Self {
        let root = self.root();
        let mut nodes = self.into_nodes();
        for place in nodes.iter_mut().filter_map(|node| node.original.place.as_mut()) {
            place.item = item;
        }
        Self::new(nodes, root)
    }
}

fn nodes_of(sentence: &Sentence) -> Vec<Node<'_>> {
    let last = sentence.tokens().len() - 1;
    let nodes =
        sentence.tokens().zip(sentence.spans()).enumerate().map(|(index, (token, bytes))| {
            let columns = token.columns();
            let mut node = Node::with_lemma(columns.form, token.lemma(), Upos::X);
            // Plain text has no escapes.
            let plain = penn::unescaped(columns.form);
            if plain != columns.form && !sentence.has_own_spacing {
                node.mark = Mark::of(&plain);
                node.set_form(plain);
            }
            // CoNLL-X has a coarse tag of the treebank's own where CoNLL-U has UPOS.
            let is_coarse = columns.xpos.is_empty() && token.upos().is_none();
            node.xpos = if is_coarse { columns.upos } else { columns.xpos };
            node.features = columns.features;
            node.confidence = sentence.confidence(index);
            node.original.place = Some(Place { item: 0, token: index });
            node.original.bytes = bytes;
            node.original.is_last = index == last;
            match token.head() {
                Head::Token(head) => {
                    node.head = Some(head);
                    node.relabel(token.relation().unwrap_or(Relation::Other.label()));
                }
                Head::Root => node.make_root(),
                Head::Unknown if node.mark.is_some() => node.upos = Upos::Punct,
                Head::Unknown => {}
            }
            node
        });
    nodes.collect()
}
