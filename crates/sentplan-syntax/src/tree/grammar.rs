//! Finds the parts of clauses and phrases in a tree.

use std::ops::Range;

use sentplan_english::Class;

use super::{Inflection, Relation, Tree};

impl Tree<'_> {
    /// Whether a word with this [key](crate::Node::key) depends on `head`.
    pub fn has_word(&self, head: usize, key: &str) -> bool {
        self.has_dependent(head, |word| word.is(key))
    }

    /// Whether a word of this class depends on `head`.
    pub fn has_class(&self, head: usize, class: Class) -> bool {
        self.has_dependent(head, |word| word.is_a(class))
    }

    /// The subject of the clause at `head`.
    pub fn subject(&self, head: usize) -> Option<usize> {
        self.dependents(head).find(|&word| self[word].relation().is_subject())
    }

    /// The auxiliaries and the copula of `head`.
    pub fn auxiliaries(&self, head: usize) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.dependents(head).filter(|&word| self[word].relation().is_auxiliary())
    }

    /// The word that carries the tense and agreement of the clause at `head`.
    pub fn first_verb(&self, head: usize) -> usize {
        self.auxiliaries(head).next().unwrap_or(head)
    }

    /// Whether the clause at `head` is in the past tense.
    pub fn is_past(&self, head: usize) -> bool {
        self[self.first_verb(head)].inflection == Inflection::Past
    }

    /// Whether `node` heads a clause: it is a verb, or has a subject or a copula.
    pub fn is_predicate(&self, node: usize) -> bool {
        self[node].is_verb() && !self[node].relation().is_attribute()
            || self.subject(node).is_some()
            || self.first_verb(node) != node
    }

    /// The relation to the root of the phrase that holds `node`.
    pub fn branch(&self, node: usize) -> Relation {
        let top = self.lineage(node).find(|&above| self[above].head == Some(self.root()));
        top.map_or(Relation::Root, |top| self[top].relation())
    }

    /// `range` with the brackets and quotation marks around it that pair with marks inside it, or
    /// that enclose just it. `None` if such a mark is missing, or lies beyond other words.
    pub fn balanced(&self, range: Range<usize>) -> Option<Range<usize>> {
        let (mut unclosed, mut unopened) = (0, 0);
        for node in &self.nodes()[range.clone()] {
            if node.opens() {
                unclosed += 1;
            } else if node.closes() && unclosed > 0 {
                unclosed -= 1;
            } else if node.closes() {
                unopened += 1;
            }
        }
        let opening = |start: usize| start.checked_sub(1).filter(|&at| self[at].opens());
        let closing = |end: usize| {
            let marks = (end..self.len()).take_while(|&at| self[at].is_punctuation());
            marks.take_while(|&at| !self[at].opens()).find(|&at| self[at].closes())
        };
        let Range { mut start, mut end } = range;
        for _ in 0..unopened {
            start = opening(start)?;
        }
        for _ in 0..unclosed {
            end = closing(end)? + 1;
        }
        while let (Some(open), Some(close)) = (opening(start), closing(end)) {
            (start, end) = (open, close + 1);
        }
        Some(start..end)
    }
}
