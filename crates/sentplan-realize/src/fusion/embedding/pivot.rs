//! Finds the noun phrases of a guest that a relative word can stand for.

use std::ops::Range;

use sentplan_fragments::Upos;

use crate::fusion::syntax::{Clause, Relation, Stop, balanced};

/// From the most to the least usual gap in a relative clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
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
pub(super) struct Pivot {
    pub(super) noun: usize,
    /// The noun phrase, without its preposition.
    pub(super) phrase: Range<usize>,
    /// With its preposition or "'s".
    pub(super) extent: Range<usize>,
    pub(super) role: Role,
}

pub(super) fn pivots<'c>(guest: &'c Clause<'_>) -> impl Iterator<Item = Pivot> + 'c {
    let can_be_embedded = guest.stop == Stop::Full && !has_own_connection(guest);
    let nouns = (0..guest.len()).filter(move |&word| {
        can_be_embedded && (guest[word].is_noun() || guest[word].is("someone somebody something"))
    });
    nouns.filter_map(|noun| Pivot::new(guest, noun, role(guest, noun)?))
}

impl Pivot {
    fn new(guest: &Clause<'_>, noun: usize, role: Role) -> Option<Self> {
        let mut extent = guest.extent(noun);
        let mut phrase = extent.clone();
        if role == Role::Head {
            let modifier = guest.dependents(noun).next_back().filter(|&last| last > noun)?;
            extent.end = guest.spoken(0..guest.extent(modifier).start).next_back()? + 1;
            phrase.end = extent.end;
        }
        for case in guest.all(noun, Relation::Case) {
            if case < noun {
                phrase.start = guest.spoken(guest.extent(case).end..noun + 1).next()?;
            } else {
                phrase.end = case;
            }
        }
        if !phrase.contains(&noun) {
            return None;
        }
        let phrase = balanced(guest, phrase)?;
        let extent = extent.start.min(phrase.start)..extent.end.max(phrase.end);
        let is_unbroken =
            guest.spoken(extent.clone()).all(|word| guest.lineage(word).any(|above| above == noun));
        let (before, after) = (extent.start..phrase.start, phrase.end..extent.end);
        let is_preposition =
            |word: usize| matches!(guest[word].relation, Relation::Case | Relation::Fixed);
        let fits_role = match role {
            Role::Head | Role::Subject | Role::Object => before.is_empty() && after.is_empty(),
            Role::Owner => {
                before.is_empty() && after.into_iter().all(|word| guest[word].is("'s '"))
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
    guest.spoken(0..guest.len()).next().is_none_or(|first| {
        matches!(guest.branch(first), Relation::Coordinator | Relation::Aside | Relation::Marker)
            || guest[first].is("so then yet however therefore thus instead")
    })
}

fn role(guest: &Clause<'_>, noun: usize) -> Option<Role> {
    let root = guest.root();
    if noun == root {
        let last = guest.dependents(root).next_back()?;
        let describes = matches!(
            guest[last].relation,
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
    let role = match guest[noun].relation {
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
        let is_open = match guest[above].relation {
            Relation::Root | Relation::OpenComplement => true,
            Relation::Object => above == governor && guest[above].upos != Upos::Propn,
            Relation::ClausalComplement => guest.subject(above).is_some(),
            _ => false,
        };
        is_open && !guest.has(above, Relation::Conjunct)
    })
}
