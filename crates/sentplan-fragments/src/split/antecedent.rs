//! The noun phrase that an extracted modifier describes, and that its fragment repeats.

use super::punctuation;
use crate::Upos;
use crate::syntax::{Draft, Edit, Relation, Role};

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
    pub(super) fn new(draft: &Draft<'_>, noun: usize, limit: usize) -> Self {
        let mut words = with_modifiers(draft, noun, limit);
        let mut last_noun = noun;
        while let Some(complement) = of_phrase(draft, last_noun, &words, limit) {
            words.extend(draft.all(complement, Relation::Case).filter(|&word| word < complement));
            words.extend(with_modifiers(draft, complement, limit));
            last_noun = complement;
        }
        let mut name = vec![noun];
        let mut is_plural = draft[noun].is_plural();
        // A modifier of a first conjunct that follows the others describes them all.
        if let Some(last) = draft.all(noun, Relation::Conjunct).rfind(|&other| other < limit) {
            let end =
                (last..limit.min(draft.end(last) + 1)).rfind(|&word| !draft[word].is_punctuation());
            let coordination = noun..=end.unwrap_or(last);
            is_plural |= coordination.clone().any(|word| draft[word].is("and &"));
            words.extend(coordination.clone());
            name.extend(coordination);
        }
        for part in draft.dependents(noun).filter(|&part| is_name_part(draft, noun, part)) {
            name.extend(draft.subtree(part));
        }

        // Take the marks between the words, and those that pair with them.
        let first = words.iter().copied().min().unwrap_or(noun);
        let last = words.iter().copied().max().unwrap_or(noun);
        let counterparts = punctuation::counterparts(draft);
        let is_inner = |index: usize| (first..=last).contains(&index);
        let is_wanted = |&index: &usize| {
            if !draft[index].is_punctuation() {
                return words.contains(&index);
            }
            index == noun || is_inner(index) || counterparts[index].is_some_and(is_inner)
        };
        let words = (0..limit).filter(is_wanted).collect();
        Self { noun, words, name, is_plural }
    }

    /// Marks the phrase as a copy, and makes it depend on `head`. The caller gives it a place.
    pub(super) fn attach<'a>(&self, edit: &mut Edit<'a>, head: usize, label: &'a str) {
        for &word in &self.words {
            let is_name = self.name.contains(&word);
            edit[word].role = if is_name { Role::CopiedHead } else { Role::CopiedModifier };
        }
        edit[self.noun].attach(Some(head), label);
    }

    pub(super) fn last_word(&self) -> usize {
        self.words.last().copied().unwrap_or(self.noun)
    }
}

/// `noun` with its determiners, the modifiers before it and the rest of its name.
fn with_modifiers(draft: &Draft<'_>, noun: usize, limit: usize) -> Vec<usize> {
    let is_modifier = |&dependent: &usize| match draft[dependent].relation() {
        Relation::Determiner
        | Relation::Possessor
        | Relation::Adjective
        | Relation::Number
        | Relation::Compound => dependent < noun,
        _ => false,
    };
    let parts = draft.dependents(noun).filter(|d| is_modifier(d) || is_name_part(draft, noun, *d));
    let below = parts.flat_map(|part| draft.subtree(part));
    below.filter(|&word| word < limit && !draft[word].is_punctuation()).chain([noun]).collect()
}

fn is_name_part(draft: &Draft<'_>, noun: usize, dependent: usize) -> bool {
    match draft[dependent].relation() {
        Relation::Compound | Relation::Flat => true,
        Relation::Adjective => draft[noun].upos == Upos::Propn && draft[dependent].is_capitalized(),
        Relation::Number | Relation::Other => {
            dependent == noun + 1 && draft[dependent].upos == Upos::Num
        }
        _ => false,
    }
}

/// A short "of" phrase that follows `words` directly. "A kind" means little without "of rye".
fn of_phrase(draft: &Draft<'_>, noun: usize, words: &[usize], limit: usize) -> Option<usize> {
    let next = words.iter().max()? + 1;
    let complement = draft.nodes().get(next).filter(|node| node.is("of"))?.head?;
    let fits = next < complement
        && complement < limit
        && draft[complement].head == Some(noun)
        && draft[complement].relation() == Relation::NounModifier
        && !draft.has(complement, Relation::Conjunct)
        && complement - next <= MAX_COMPLEMENT_WORDS;
    fits.then_some(complement)
}
