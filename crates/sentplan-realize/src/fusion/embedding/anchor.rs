//! Finds the noun phrase of a host that names the same thing as a pivot.

use std::ops::Range;

use sentplan_fragments::Upos;

use super::pivot::{Pivot, Role};
use crate::fusion::coordination::is_hypothetical;
use crate::fusion::syntax::{Clause, Relation, Word, WordList, balanced};

/// A phrase with one of these names nothing that a second clause could be about.
static QUANTIFIERS: WordList =
    WordList::new("no every any each few neither either what which whatever");

/// How a noun phrase picks out what it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reference {
    /// "Oslo", "this mill", "her mill"
    Named,
    /// "the mill"
    Definite,
    /// "a mill", "two mills"
    Indefinite,
    /// "mills", "flour"
    Bare,
}

#[derive(Clone, Debug)]
pub(super) struct Anchor {
    pub(super) noun: usize,
    /// Where an apposition goes: right after a name, or else at `phrase_end`.
    pub(super) name_end: usize,
    /// Where a clause goes: after all that modifies the noun.
    pub(super) phrase_end: usize,
    pub(super) reference: Reference,
    /// Whether the pivot repeats it word for word.
    pub(super) is_verbatim: bool,
}

pub(super) fn anchors<'c>(
    host: &'c Clause<'_>,
    guest: &'c Clause<'_>,
    pivot: Pivot,
) -> impl Iterator<Item = Anchor> + 'c {
    let key = &guest[pivot.noun].key;
    let same_nouns = (0..host.len()).filter(move |&noun| host[noun].key == *key);
    same_nouns.filter_map(move |noun| Anchor::new(host, noun, guest, &pivot))
}

impl Anchor {
    fn new(host: &Clause<'_>, noun: usize, guest: &Clause<'_>, pivot: &Pivot) -> Option<Self> {
        let is_word_part = matches!(
            host[noun].relation,
            Relation::Compound | Relation::Flat | Relation::Fixed | Relation::Possessor
        );
        let is_nominal = host[noun].is_noun() || host[noun].upos == Upos::Pron;
        let is_quantified = host.dependents(noun).any(|word| {
            let is_modifier =
                matches!(host[word].relation, Relation::Determiner | Relation::Adjective);
            is_modifier && QUANTIFIERS.contains(&host[word].key)
        });
        if is_word_part || !is_nominal || is_quantified {
            return None;
        }

        let start = phrase_start(host, noun);
        let ours: Vec<_> = naming_words(host, start..host.extent(noun).end).collect();
        let theirs: Vec<_> = naming_words(guest, pivot.phrase.clone()).collect();
        let is_same = |run: &[usize]| {
            run.iter().zip(&theirs).all(|(&ours, &theirs)| host[ours].key == guest[theirs].key)
        };
        let run =
            ours.windows(theirs.len().max(1)).find(|run| run.contains(&noun) && is_same(run))?;

        let reference = reference(host, noun);
        let theirs = self::reference(guest, pivot.noun);
        let article =
            |clause: &Clause<'_>, noun| ["a", "the"].map(|word| clause.has_word(noun, word));
        let is_verbatim = run[0] == ours[0] && article(host, noun) == article(guest, pivot.noun);
        let refers_back = guest.has_word(pivot.noun, "the") && reference != Reference::Named
            || theirs == Reference::Bare && pivot.role == Role::Head;
        let may_not_exist = match reference {
            Reference::Indefinite => is_hypothetical(host, noun),
            Reference::Bare => pivot.role > Role::Subject && is_hypothetical(host, noun),
            _ => false,
        };
        if !(is_verbatim || refers_back) || may_not_exist {
            return None;
        }
        let repeated_end = run[run.len() - 1] + 1;
        let end = |is_near| end_of_phrase(host, noun, start..repeated_end, is_near);
        Some(Self { noun, name_end: end(true)?, phrase_end: end(false)?, reference, is_verbatim })
    }
}

/// The words that two mentions must have in common.
fn naming_words<'c>(
    clause: &'c Clause<'_>,
    range: Range<usize>,
) -> impl Iterator<Item = usize> + 'c {
    let is_idle = |word: &Word<'_>| word.is_article() || word.is("and");
    clause.spoken(range).filter(move |&word| !is_idle(&clause[word]))
}

/// The start of the noun phrase, after any preposition, subject or copula.
fn phrase_start(host: &Clause<'_>, noun: usize) -> usize {
    let mut modifiers = host.dependents(noun).filter(|&word| {
        use Relation::{Adjective, Compound, Determiner, Number, Possessor};
        word < noun
            && matches!(host[word].relation, Adjective | Compound | Determiner | Number | Possessor)
    });
    modifiers.next().map_or(noun, |first| host.extent(first).start)
}

/// Extends the `repeated` words over later modifiers of the noun: not past a name if `is_near`.
fn end_of_phrase(
    host: &Clause<'_>,
    noun: usize,
    repeated: Range<usize>,
    is_near: bool,
) -> Option<usize> {
    let Range { start, mut end } = repeated;
    for dependent in host.dependents(noun).filter(|&word| word > noun) {
        let extent = host.extent(dependent);
        let gap = end..extent.start.max(end);
        let is_set_off = host.words()[gap.clone()].iter().any(|mark| mark.is(", : ; — – - --"));
        let is_name = host[noun].upos == Upos::Propn;
        let belongs = match host[dependent].relation {
            Relation::Flat | Relation::Number | Relation::Compound | Relation::Adjective => true,
            // "Rochester, New York"
            Relation::NounModifier if !host.has(dependent, Relation::Case) => {
                is_name || !is_set_off
            }
            // "1 litre (2 pints) of milk"
            Relation::NounModifier if is_near && is_measure(host, noun) => false,
            Relation::NounModifier if is_near && is_name => {
                !is_set_off && host.has_word(dependent, "of") && host[dependent].is_capitalized()
            }
            Relation::NounModifier => {
                !is_set_off && !host.has_word(dependent, "such like including")
            }
            Relation::NounClause => !is_set_off,
            Relation::RelativeClause | Relation::Apposition => true,
            Relation::Adverb => !is_set_off && !host.is_predicate(noun),
            Relation::Other | Relation::Aside => host.follows(extent.start, "("),
            _ => false,
        };
        if extent.start >= end && !(belongs && host.spoken(gap).next().is_none()) {
            break;
        }
        if belongs || extent.start < end && host[dependent].relation != Relation::Conjunct {
            end = end.max(extent.end);
        }
    }
    let end = balanced(host, start..end).map_or(end, |range| range.end);
    let is_inside_word = host.words().get(end).is_some_and(|next| {
        !next.space_before && (!next.is_punctuation() && !next.is_verb() || next.is("- /"))
    });
    (!is_inside_word).then_some(end)
}

fn is_measure(host: &Clause<'_>, noun: usize) -> bool {
    host.all(noun, Relation::Number)
        .any(|number| host[number].key.starts_with(|c: char| c.is_ascii_digit()))
}

fn reference(clause: &Clause<'_>, noun: usize) -> Reference {
    if clause.has(noun, Relation::Possessor) || clause.has_word(noun, "this that these those") {
        Reference::Named
    } else if clause.has_word(noun, "a another some several many") {
        Reference::Indefinite
    } else if clause[noun].upos == Upos::Propn {
        Reference::Named
    } else if clause.has_word(noun, "the") {
        Reference::Definite
    } else if clause.has(noun, Relation::Number) || clause[noun].upos == Upos::Pron {
        Reference::Indefinite
    } else {
        Reference::Bare
    }
}
