//! Finds the noun phrases of a guest that a relative word can stand for.

use std::ops::Range;

use sentplan_english::Class;
use sentplan_syntax::{Relation, Upos};

use crate::clause::{Clause, Stop};

/// From the most to the least usual gap in a relative clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// The noun of a guest with no verb: "mill built of brick".
    Head,
    Subject,
    /// "whose roof leaks"
    Owner,
    /// "some of which leak"
    Whole,
    Object,
    /// "in which", "where"
    Prepositional,
}

#[derive(Clone, Debug)]
pub(crate) struct Gap {
    pub(crate) noun: usize,
    /// The noun phrase, without its preposition.
    pub(crate) phrase: Range<usize>,
    /// With its preposition or "'s".
    pub(crate) extent: Range<usize>,
    pub(crate) role: Role,
}

pub(crate) fn gaps<'c>(guest: &'c Clause<'_>) -> impl Iterator<Item = Gap> + 'c {
    let can_be_embedded = guest.stop == Stop::Full && !has_own_connection(guest);
    let nouns = (0..guest.len()).filter(move |&word| {
        let is_third_person =
            !guest[word].is_any(&[Class::Speaker, Class::Speakers, Class::Hearer]);
        can_be_embedded && guest[word].entity.is_some() && is_third_person
    });
    nouns.filter_map(|noun| Gap::new(guest, noun, role(guest, noun)?))
}

impl Gap {
    fn new(guest: &Clause<'_>, noun: usize, role: Role) -> Option<Self> {
        let mut extent = guest.extent(noun);
        let mut phrase = extent.clone();
        if role == Role::Head {
            let modifier = guest.dependents(noun).next_back().filter(|&last| last > noun)?;
            extent.end = guest.words(0..guest.extent(modifier).start).next_back()? + 1;
            phrase.end = extent.end;
        }
        for case in guest.all(noun, Relation::Case) {
            if case < noun {
                phrase.start = guest.words(guest.extent(case).end..noun + 1).next()?;
            } else {
                phrase.end = case;
            }
        }
        if !phrase.contains(&noun) {
            return None;
        }
        let phrase = guest.balanced(phrase)?;
        let extent = extent.start.min(phrase.start)..extent.end.max(phrase.end);
        let is_unbroken =
            guest.words(extent.clone()).all(|word| guest.lineage(word).any(|above| above == noun));
        let (before, after) = (extent.start..phrase.start, phrase.end..extent.end);
        let is_preposition =
            |word: usize| matches!(guest[word].relation(), Relation::Case | Relation::Fixed);
        let fits_role = match role {
            Role::Head | Role::Subject | Role::Object => before.is_empty() && after.is_empty(),
            Role::Owner => {
                before.is_empty()
                    && after.into_iter().all(|word| matches!(guest[word].key(), "'s" | "'"))
            }
            Role::Whole | Role::Prepositional => {
                before.into_iter().all(is_preposition) && after.is_empty()
            }
        };
        (is_unbroken && fits_role).then_some(Self { noun, phrase, extent, role })
    }
}

/// Whether the guest opens like "But …" or "Well, …", which no relative clause does.
fn has_own_connection(guest: &Clause<'_>) -> bool {
    guest.words(0..guest.len()).next().is_none_or(|first| {
        matches!(
            guest.branch(first),
            Relation::Coordinator | Relation::Preconjunct | Relation::Marker
        ) || guest.branch(first).is_aside()
            || guest[first].is_any(&[Class::Conjunction, Class::LinkingAdverb])
            || guest[first].is_a(Class::Sequencer)
    })
}

fn role(guest: &Clause<'_>, noun: usize) -> Option<Role> {
    let root = guest.root();
    if noun == root {
        let last = guest.dependents(root).next_back()?;
        let describes = matches!(
            guest[last].relation(),
            Relation::Apposition | Relation::NounClause | Relation::Adjective
        );
        return (describes && guest.subject(root).is_none()).then_some(Role::Head);
    }
    let subject = guest.subject(root).filter(|_| guest.is_statement())?;
    let mut conjuncts = guest.all(root, Relation::Conjunct);
    if subject > guest.first_verb(root) {
        return None;
    }

    let governor = guest[noun].head?;
    let role = match guest[noun].relation() {
        Relation::Subject if noun == subject => Role::Subject,
        Relation::Possessor if governor == subject => Role::Owner,
        Relation::NounModifier if governor == subject && is_part(guest, subject, noun) => {
            Role::Whole
        }
        Relation::Object => Role::Object,
        Relation::Oblique | Relation::NounModifier if guest.has(noun, Relation::Case) => {
            Role::Prepositional
        }
        _ => return None,
    };
    let is_reachable = if role < Role::Object {
        conjuncts.all(|conjunct| guest.subject(conjunct).is_none())
    } else {
        let is_fronted = noun < subject && governor == root;
        is_fronted || noun > subject && can_leave(guest, governor)
    };
    is_reachable.then_some(role)
}

/// "Some of the mills", "the roof of the mill".
fn is_part(guest: &Clause<'_>, subject: usize, noun: usize) -> bool {
    guest.has_word(noun, "of")
        && guest[subject].upos != Upos::Propn
        && guest.extent(noun).end == guest.extent(subject).end
}

/// Whether a phrase below `governor` can move to the front of the guest.
fn can_leave(guest: &Clause<'_>, governor: usize) -> bool {
    guest.lineage(governor).all(|above| {
        let is_open = match guest[above].relation() {
            Relation::Root | Relation::OpenComplement => true,
            Relation::Object => above == governor && guest[above].upos != Upos::Propn,
            Relation::ClausalComplement => guest.subject(above).is_some(),
            _ => false,
        };
        is_open && !guest.has(above, Relation::Conjunct)
    })
}
