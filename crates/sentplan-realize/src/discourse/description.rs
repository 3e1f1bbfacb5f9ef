//! The words by which a mention is known again.

use std::ops::Range;

use sentplan_english::Class;
use sentplan_syntax::Relation;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::clause::Clause;

/// The words that two mentions of one thing have in common.
pub(super) fn words<'c>(clause: &'c Clause<'_>, range: Range<usize>) -> Vec<&'c str> {
    let is_naming = |&word: &usize| {
        let word = &clause[word];
        !word.is("the")
            && (word.relation() != Relation::Determiner || !word.is_a(Class::Determiner))
    };
    // "Alan B. Miller" is "Alan B Miller".
    clause
        .words(range)
        .filter(is_naming)
        .map(|word| clause[word].key().trim_end_matches('.'))
        .collect()
}

/// The words of a noun phrase, without its owner and the phrases that are only listed with it.
pub(super) fn description<'c>(clause: &'c Clause<'_>, noun: usize) -> Vec<&'c str> {
    let owner = clause.find(noun, Relation::Possessor).filter(|&owner| owner < noun);
    let start = owner.map_or(clause.phrase_start(noun), |owner| clause.extent(owner).end);
    let is_part = |word: &usize| {
        matches!(
            clause[*word].relation(),
            Relation::NounModifier | Relation::NounClause | Relation::RelativeClause
        )
    };
    let last = clause.dependents(noun).rfind(is_part).map_or(0, |last| clause.extent(last).end);
    words(clause, start..last.max(clause.core(noun).end))
}

/// What two spellings of a name have in common: "A.F.C. São-Luís" and "AFC Sao Luis".
pub(super) fn name_key(words: &[&str]) -> String {
    let is_idle = |c: char| matches!(c, '.' | '-' | '–' | ' ') || is_combining_mark(c);
    let parts = words.iter().map(|word| {
        if word.contains(char::is_numeric) {
            format!(" {word} ")
        } else {
            word.nfd().filter(|&c| !is_idle(c)).collect()
        }
    });
    parts.collect()
}
