//! Pairs a noun phrase of the guest with the one that it repeats in the host.

use std::cmp::Reverse;

use sentplan_fragments::Upos;

use super::anchor::{Anchor, Reference, anchors};
use super::construction::Construction;
use super::pivot::{Pivot, Role, pivots};
use crate::fusion::coordination::{is_hypothetical, is_narrowed, is_partial};
use crate::fusion::syntax::{Clause, Relation, WordList};

static WANTING_VERBS: WordList = WordList::new("need want seek require");

/// The most tokens of a guest that may stand between a subject and a long predicate.
const MAX_SHORT_GUEST: usize = 12;

/// One way for a guest to describe a noun of its host.
pub(super) struct Modifier<'c, 'a> {
    pub(super) host: &'c Clause<'a>,
    pub(super) guest: &'c Clause<'a>,
    pub(super) anchor: Anchor,
    pub(super) pivot: Pivot,
}

/// The host with the guest inside it, if they name something in common.
pub(crate) fn embed<'a>(host: &Clause<'a>, guest: &Clause<'a>) -> Option<Clause<'a>> {
    let mut modifiers: Vec<_> = modifiers(host, guest).collect();
    modifiers.sort_by_key(|Modifier { anchor, pivot, .. }| {
        (!anchor.is_verbatim, pivot.role, Reverse(anchor.noun))
    });
    modifiers.iter().find_map(Modifier::write)
}

/// Whether the guest reads better inside a host with the same subject than after "and".
pub(crate) fn is_description(host: &Clause<'_>, guest: &Clause<'_>) -> bool {
    let Some(subject) = host.subject(host.root()) else { return false };
    let is_pluperfect = |clause: &Clause<'_>| clause.has_word(clause.root(), "had");
    let is_other_time = host.is_past() != guest.is_past() && host[subject].upos == Upos::Noun
        || is_pluperfect(guest) && !is_pluperfect(host);
    // "The inn, which has a pool, is cheap": a state and an action make an uneven list.
    let is_uneven = host[subject].upos == Upos::Noun
        && host.extent(subject).start < subject
        && !host[host.root()].is_verb()
        && !host.has(host.root(), Relation::Conjunct)
        && guest[guest.root()].is_verb();
    let is_long = host.words().iter().filter(|word| word.is_finite() || word.is(",")).count() > 2
        && !host.words().iter().any(|word| word.is_supplied && word.is("and"));
    modifiers(host, guest).any(|modifier| match modifier.construction() {
        // "I sold the mill that I bought" repeats less than "I sold the mill and bought the mill".
        _ if modifier.anchor.noun != subject => host[subject].upos == Upos::Pron,
        Construction::Relative => {
            is_other_time
                || is_uneven
                || is_long && !guest.is_past() && guest.len() <= MAX_SHORT_GUEST
        }
        _ => true,
    })
}

fn modifiers<'c, 'a>(
    host: &'c Clause<'a>,
    guest: &'c Clause<'a>,
) -> impl Iterator<Item = Modifier<'c, 'a>> {
    let all = pivots(guest).flat_map(move |pivot| {
        anchors(host, guest, pivot.clone()).map(move |anchor| Modifier {
            host,
            guest,
            anchor,
            pivot: pivot.clone(),
        })
    });
    all.filter(|modifier| !modifier.may_be_two_things())
}

impl Modifier<'_, '_> {
    /// "Ann bought a car" and "Bob sold a car" need not be about one car.
    fn may_be_two_things(&self) -> bool {
        let Self { host, guest, anchor, pivot } = self;
        let noun = &host[anchor.noun];
        if guest[pivot.noun].relation == Relation::Subject && is_narrowed(guest, pivot.noun) {
            return true;
        } else if !anchor.is_verbatim {
            return false;
        } else if is_wanted(host, anchor.noun) || is_wanted(guest, pivot.noun) {
            return true;
        } else if pivot.role < Role::Object {
            let is_subject = noun.relation == Relation::Subject && noun.head > Some(anchor.noun);
            // "A mouse died. A mouse survived."
            let is_one_of_many = is_partial(host, anchor.noun)
                || host.has_word(anchor.noun, "a")
                    && host.is_past()
                    && guest.is_past()
                    && self.construction() == Construction::Relative;
            let subject = guest.subject(guest.root()).unwrap_or(pivot.noun);
            let are_parts = host.subject(host.root()).is_some_and(|ours| {
                host.extent(ours).contains(&anchor.noun)
                    && is_partial(host, ours)
                    && is_partial(guest, subject)
            });
            return are_parts || is_subject && is_one_of_many;
        }

        let subjects = host.subject(host.root()).zip(guest.subject(guest.root()));
        let have_other_subjects = subjects.is_some_and(|(ours, theirs)| {
            host[ours].key != guest[theirs].key && host[ours].is_noun() && guest[theirs].is_noun()
        });
        let are_parallel = have_other_subjects
            && noun.relation == guest[pivot.noun].relation
            && noun.head == Some(host.root());
        let is_introduced = matches!(anchor.reference, Reference::Indefinite | Reference::Bare);
        is_introduced
            && (are_parallel
                || is_hypothetical(guest, pivot.noun) && !host.is_predicate(anchor.noun))
            || are_parallel && guest.has_word(pivot.noun, "his her its their")
            || host[host.root()].key == guest[guest.root()].key
    }
}

/// In "Ann needs a car", there is no car to describe.
fn is_wanted(clause: &Clause<'_>, noun: usize) -> bool {
    clause[noun].relation == Relation::Object
        && clause.has_word(noun, "a")
        && clause[noun].head.is_some_and(|verb| clause[verb].is_in(&WANTING_VERBS))
}
