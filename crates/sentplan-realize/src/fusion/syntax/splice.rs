use std::iter::successors;
use std::ops::{Index, IndexMut, Range};

use sentplan_fragments::Upos;

use super::{Clause, Relation, Word};

/// Builds one clause, left to right, from the words of two.
///
/// The words of the first keep their indices, and [`second`](Self::second) gives the others'.
pub(crate) struct Splice<'c, 'a> {
    first: &'c Clause<'a>,
    second: &'c Clause<'a>,
    pool: Vec<Word<'a>>,
    order: Vec<usize>,
}

impl<'c, 'a> Splice<'c, 'a> {
    pub(crate) fn new(first: &'c Clause<'a>, second: &'c Clause<'a>) -> Self {
        let shifted = second
            .words()
            .iter()
            .map(|word| Word { head: word.head.map(|head| head + first.len()), ..word.clone() });
        let pool = first.words().iter().cloned().chain(shifted).collect();
        Self { first, second, pool, order: Vec::new() }
    }

    /// The index of a word of the second clause.
    pub(crate) fn second(&self, word: usize) -> usize {
        self.first.len() + word
    }

    pub(crate) fn take_first(&mut self, words: Range<usize>) {
        self.order.extend(words);
    }

    pub(crate) fn take_second(&mut self, words: Range<usize>) {
        self.order.extend(self.second(words.start)..self.second(words.end));
    }

    /// As [`take_second`](Self::take_second), for words that get a new left neighbour.
    pub(crate) fn move_second(&mut self, words: Range<usize>) -> Option<()> {
        if !words.is_empty() && !self.second[words.start].is(", ; :") {
            let first = self.second(words.start);
            self[first].detach()?;
            self[first].space_before = self.order.last().is_none_or(|&last| !self[last].is("("));
        }
        self.take_second(words);
        Some(())
    }

    /// Adds a word that neither clause has.
    pub(crate) fn supply(&mut self, form: &'static str, head: usize, relation: Relation) {
        let upos = match relation {
            _ if !form.contains(char::is_alphabetic) => Upos::Punct,
            Relation::Coordinator => Upos::Cconj,
            _ => Upos::Pron,
        };
        self.order.push(self.pool.len());
        self.pool.push(Word {
            head: Some(head),
            relation,
            space_before: !matches!(form, "," | ")"),
            is_supplied: true,
            ..Word::new(form, None, upos)
        });
    }

    /// A word whose head was left out depends on the nearest word above it that was taken.
    pub(crate) fn finish(self) -> Option<Clause<'a>> {
        let mut places = vec![None; self.pool.len()];
        for (place, &word) in self.order.iter().enumerate() {
            places[word] = Some(place);
        }
        let root = places[self.first.root()];
        let words = self.order.iter().map(|&word| {
            let mut above = successors(self[word].head, |&below| self[below].head);
            let head = above.find_map(|head| places[head]).or(root);
            Word { head: head.filter(|_| word != self.first.root()), ..self[word].clone() }
        });
        Clause::new(words.collect(), self.first.stop, self.first.origin)
    }
}

impl<'a> Index<usize> for Splice<'_, 'a> {
    type Output = Word<'a>;

    fn index(&self, word: usize) -> &Word<'a> {
        &self.pool[word]
    }
}

impl IndexMut<usize> for Splice<'_, '_> {
    fn index_mut(&mut self, word: usize) -> &mut Self::Output {
        &mut self.pool[word]
    }
}
