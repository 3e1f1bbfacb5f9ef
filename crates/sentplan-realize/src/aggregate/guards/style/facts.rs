//! Where the taste for clauses made from facts differs from that for prose.

use sentplan_english::{Animacy, Class, noun};
use sentplan_syntax::{Inflection, Relation, Upos};

use crate::aggregate::alignment::Pair;
use crate::aggregate::candidate::{Overlap, Site};
use crate::aggregate::conjunct::{Conjunct, Shape};
use crate::aggregate::modifier::Modifier;
use crate::clause::Clause;
use crate::discourse::{Entity, Role};

/// The most words of two clauses that "and" joins.
const MAX_JOINED_WORDS: usize = 24;

/// The most words of a clause that may follow a subject.
const MAX_ASIDE_WORDS: usize = 10;

fn has_only_name(entity: &Entity) -> bool {
    entity.animacy == Some(Animacy::Person)
        && entity.pronoun.is_none()
        && entity.short_name.is_none()
}

/// Whether the second, if it is a fact and is left by itself, must name its subject again.
pub(super) fn would_repeat_name(site: &Site<'_, '_>) -> bool {
    site.context.is_facts() && site.context.entity(site.second.topic()).is_some_and(has_only_name)
}

/// Whether a short clause on the subject saves naming someone again who has no pronoun.
pub(super) fn spares_name(overlap: Overlap<'_, '_>) -> bool {
    let Overlap::Mention(modifier @ Modifier { host, guest, antecedent, .. }) = overlap else {
        return false;
    };
    let is_background =
        !guest.is_in_past() && guest.tense_count() == 1 && guest.word_count() <= MAX_ASIDE_WORDS;
    modifier.entity().is_some_and(has_only_name)
        && is_background
        && !modifier.is_in_later
        && host.subject(host.root()) == Some(antecedent.noun)
        && host.extent(antecedent.noun).end == antecedent.noun + 1
}

/// A fact about the subject, or a thing's attribute, reads better in a list or a clause of its own
/// than between commas or after "who" or "whose".
pub(super) fn is_about_topic(modifier: &Modifier<'_, '_>) -> bool {
    let Modifier { host, guest, antecedent, gap, .. } = modifier;
    let is_phrase = modifier.after_be().is_some() && !guest.has(guest.root(), Relation::Conjunct);
    // "of Orvane, whose CEO is Ann"
    let names_officer = modifier.is_final()
        && guest
            .subject(guest.root())
            .is_some_and(|noun| noun::animacy(guest[noun].key()) == Some(Animacy::Person));
    modifier.is_on_predicate() && !is_phrase
        || gap.role == Role::Owner && modifier.animacy() != Some(Animacy::Person) && !names_officer
        || host.subject(host.root()) == Some(antecedent.noun)
}

/// "is an architect at Orvane born in 1984", "is a branch of Orvane at 2 Mill Lane"
pub(super) fn trails_other_noun(
    modifier @ Modifier { host, antecedent, .. }: &Modifier<'_, '_>,
) -> bool {
    let Some(last) = modifier.nearer_word() else { return false };
    let is_participial = modifier.reduced() == Some(Relation::NounClause)
        && !host.has(antecedent.noun, Relation::NounClause)
        && (host[last].upos == Upos::Noun || modifier.animacy() == Some(Animacy::Person));
    let places_other =
        modifier.prepositional_predicate().is_some() && host.preposition(last) == Some("of");
    is_participial || places_other
}

/// Whether two conjuncts are alike enough to share a "be", as "due on Monday" and "not paid" are not.
pub(super) fn is_even(site: &Site<'_, '_>, Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    let clause = first.clause;
    let is_bare = |conjunct: &Conjunct<'_, '_>| conjunct.last().ends_at_head();
    let is_participle =
        |conjunct: &Conjunct<'_, '_>| conjunct.word().inflection == Inflection::Participle;
    let is_lasting = |conjunct: &Conjunct<'_, '_>| {
        conjunct.word().is_a(Class::LastingParticiple) || conjunct.word().is("married")
    };
    let shares_be =
        first.shape() < Shape::Tensed && first.shared().any(|word| clause[word].is_be());
    // "has been recalled and sold 7,600 units"
    let has_been =
        |conjunct: &Conjunct<'_, '_>| conjunct.words().iter().any(|word| word.is("been"));
    // "has drawn and lost 5"
    let shares_count = first.word().is_verb()
        && first.shared().any(|word| {
            word > first.head
                && clause[word].upos == Upos::Num
                && clause[word].relation() == Relation::Object
        });
    if first.shape() < Shape::Tensed && has_been(first) != has_been(second) || shares_count {
        return false;
    }
    let is_reduced = first.word().relation() == Relation::NounClause;
    match (shares_be || is_reduced, is_participle(first) || is_participle(second)) {
        (false, _) => {
            first.word().relation() != Relation::Object || are_even_objects(first, second)
        }
        _ if first.preposition() != second.preposition() => false,
        // "is made by Orvane and sold in Skarv, and weighs 2 kg" has a list inside a list.
        _ if shares_be
            && first.head == clause.root()
            && site.context.active_topic.is_some_and(|topic| clause.topic() == Some(topic))
            && !(is_bare(first) && is_bare(second)) =>
        {
            false
        }
        _ if second.is_negative() && !first.is_negative() => {
            is_bare(first) && is_bare(second) && !is_participle(first) && !is_participle(second)
        }
        (_, true) => {
            !is_reduced
                && is_bare(first) == is_bare(second)
                && (!clause.is_in_past() || is_lasting(first) == is_lasting(second))
        }
        _ => is_bare(first) || !is_bare(second),
    }
}

/// "A rent and a deposit of £900" may be their sum, and "a rent of £900 and no lift" is a zeugma.
fn are_even_objects(first: &Conjunct<'_, '_>, second: &Conjunct<'_, '_>) -> bool {
    let is_measure =
        first.last().find(Relation::NounModifier).is_some_and(|value| value.upos == Upos::Num);
    let is_zeugma = is_measure && second.is_negative();
    !is_zeugma && first.shared().all(|word| word < first.head)
}

/// Whether the second gives an attribute of what the first opens with: "…, and its owner is Ann".
pub(super) fn adds_attribute(site: &Site<'_, '_>, words: usize) -> bool {
    let Site { first, second, .. } = *site;
    let owner = |clause: &Clause<'_>| {
        clause[clause.find(clause.subject(clause.root())?, Relation::Possessor)?].entity
    };
    let is_plain = !first.members.is_empty()
        || !first.has_node(|word| {
            matches!(word.relation(), Relation::RelativeClause | Relation::Coordinator)
        });
    let has_pronoun =
        site.context.entity(owner(second)).is_some_and(|owner| owner.pronoun.is_some());
    words <= MAX_JOINED_WORDS
        && is_plain
        && has_pronoun
        && owner(second) == first.topic().or(owner(first))
}
