//! The noun phrase that an extracted modifier describes, and that its fragment repeats.

use sentplan_syntax::{Copied, Edit, Relation, Tree, Upos};

/// The longest "of" phrase that is copied with its noun.
const MAX_COMPLEMENT_WORDS: usize = 6;

pub(super) struct Antecedent {
    pub(super) noun: usize,
    /// The words to copy, in order.
    pub(super) words: Vec<usize>,
    /// Those of them that the bare style keeps.
    name: Vec<usize>,
    pub(super) is_plural: bool,
}

impl Antecedent {
    /// The phrase around `noun`, as far as it precedes the word at `limit`.
    pub(super) fn new(tree: &Tree<'_>, noun: usize, limit: usize) -> Self {
        let mut words = with_modifiers(tree, noun, limit);
        let mut last_noun = noun;
        while let Some(complement) = of_phrase(tree, last_noun, &words, limit) {
            words.extend(tree.all(complement, Relation::Case).filter(|&word| word < complement));
            words.extend(with_modifiers(tree, complement, limit));
            last_noun = complement;
        }
        let mut name = vec![noun];
        let mut is_plural = tree[noun].is_plural();
        // A modifier of a first conjunct that follows the others describes them all.
        if let Some(last) = tree.all(noun, Relation::Conjunct).rfind(|&other| other < limit) {
            let end = (last..limit.min(tree.last_word(last) + 1))
                .rfind(|&word| !tree[word].is_punctuation());
            let coordination = noun..=end.unwrap_or(last);
            is_plural |=
                coordination.clone().any(|word| tree[word].is("and") || tree[word].is("&"));
            words.extend(coordination.clone());
            name.extend(coordination);
        }
        for part in tree.dependents(noun).filter(|&part| is_name_part(tree, noun, part)) {
            name.extend(tree.subtree(part));
        }

        // Take the marks between the words, and those that pair with them.
        let first = words.iter().copied().min().unwrap_or(noun);
        let last = words.iter().copied().max().unwrap_or(noun);
        let is_inner = |index: usize| (first..=last).contains(&index);
        let is_wanted = |&index: &usize| {
            if !tree[index].is_punctuation() {
                return words.contains(&index);
            }
            index == noun || is_inner(index) || tree.counterpart(index).is_some_and(is_inner)
        };
        let words = (0..limit).filter(is_wanted).collect();
        Self { noun, words, name, is_plural }
    }

    /// Marks the phrase as a copy, and makes it depend on `head`. The caller gives it a place.
    pub(super) fn attach<'a>(&self, edit: &mut Edit<'a>, head: usize, label: &'a str) {
        for &word in &self.words {
            let is_name = self.name.contains(&word);
            edit[word].copied = Some(if is_name { Copied::Head } else { Copied::Modifier });
        }
        edit[self.noun].head = Some(head);
        edit[self.noun].relabel(label);
    }

    pub(super) fn last_word(&self) -> usize {
        self.words.last().copied().unwrap_or(self.noun)
    }
}

/// `noun` with its determiners, the modifiers before it and the rest of its name.
fn with_modifiers(tree: &Tree<'_>, noun: usize, limit: usize) -> Vec<usize> {
    let is_modifier = |&dependent: &usize| match tree[dependent].relation() {
        Relation::Determiner
        | Relation::Possessor
        | Relation::Adjective
        | Relation::Number
        | Relation::Compound => dependent < noun,
        _ => false,
    };
    let parts = tree.dependents(noun).filter(|d| is_modifier(d) || is_name_part(tree, noun, *d));
    let below = parts.flat_map(|part| tree.subtree(part));
    below.filter(|&word| word < limit && !tree[word].is_punctuation()).chain([noun]).collect()
}

fn is_name_part(tree: &Tree<'_>, noun: usize, dependent: usize) -> bool {
    match tree[dependent].relation() {
        Relation::Compound | Relation::Flat => true,
        Relation::Adjective => tree[noun].upos == Upos::Propn && tree[dependent].is_capitalized(),
        Relation::Number | Relation::Other => {
            dependent == noun + 1 && tree[dependent].upos == Upos::Num
        }
        _ => false,
    }
}

/// A short "of" phrase that follows `words` directly. "A kind" means little without "of rye".
fn of_phrase(tree: &Tree<'_>, noun: usize, words: &[usize], limit: usize) -> Option<usize> {
    let next = words.iter().max()? + 1;
    let complement = tree.nodes().get(next).filter(|node| node.is("of"))?.head?;
    let fits = next < complement
        && complement < limit
        && tree[complement].head == Some(noun)
        && tree[complement].relation() == Relation::NounModifier
        && !tree.has(complement, Relation::Conjunct)
        && complement - next <= MAX_COMPLEMENT_WORDS;
    fits.then_some(complement)
}
