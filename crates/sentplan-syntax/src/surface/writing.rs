//! Writes a tree out, as text or as a sentence of tokens.

use super::{Text, marks, spelling};
use crate::sentence::table::{Columns, Note, Table};
use crate::{Head, Sentence, Tree};

impl Tree<'_> {
    /// The tree as an English sentence, with the source of each word.
    pub fn to_text(&self) -> Text {
        let tree = self.clone().finished();
        let mut text = Text::default();
        for (index, node) in tree.nodes().iter().enumerate() {
            text.push(node.form(), tree.has_space_before(index), node.source());
        }
        text
    }

    /// The tree with its marks, spellings and final stop as [`to_text`](Self::to_text) writes them.
    #[must_use]
    pub fn finished(self) -> Self {
        let tree = self.without_stray_marks();
        let root = tree.root();
        let mut nodes = tree.into_nodes();
        spelling::fit_to_neighbours(&mut nodes);
        spelling::recase(&mut nodes);
        marks::close(&mut nodes, root);
        Self::new(nodes, root)
    }

    /// The nodes as they stand, as a sentence whose [spans](Sentence::spans) are their sources.
    pub fn to_sentence(&self) -> Sentence {
        let mut table = Table::default();
        for (index, node) in self.nodes().iter().enumerate() {
            let is_spaced = index + 1 == self.len() || self.has_space_before(index + 1);
            let columns = Columns {
                form: node.form(),
                lemma: node.lemma.unwrap_or_default(),
                upos: node.upos.as_str(),
                xpos: node.xpos,
                features: node.features,
                relation: node.label(),
                enhanced: "",
                misc: if is_spaced { "" } else { "SpaceAfter=No" },
            };
            let note = Note { span: node.original.bytes.clone(), confidence: node.confidence };
            table.push(columns, node.head.map_or(Head::Root, Head::Token), note);
        }
        Sentence { table, has_own_spacing: true, ..Sentence::empty() }
    }
}
