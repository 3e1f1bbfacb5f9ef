//! A modifier lands on its own noun, and captures no phrase that follows it.

use sentplan_english::Animacy;
use sentplan_syntax::{Inflection, Relation, Upos};

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::comparison::Comparison;
use crate::aggregate::modifier::Modifier;
use crate::clause::Clause;

pub(super) fn holds(site: &Site<'_, '_>, candidate: &Candidate<'_, '_>) -> bool {
    match candidate.overlap {
        Overlap::Mention(modifier) if site.context.is_text() && frees_last_verb(modifier) => false,
        Overlap::Mention(modifier) => {
            Placement::of(modifier, &candidate.clause).is_none_or(|placement| {
                let is_trusted = !site.context.is_prose() && modifier.antecedent.is_verbatim;
                (is_trusted
                    || !has_nearer_noun(site, modifier, &placement)
                        && !parts_clause_from_noun(modifier, &placement))
                    && (is_trusted && modifier.is_copy() && modifier.host[0].confidence.is_none()
                        || !captures(modifier, &placement))
            })
        }
        Overlap::Predication(comparison) => !follows_clause(comparison),
        // In "has a dog that barks and lives in Oslo", the dog may live there.
        Overlap::Context(pair) => {
            !site.context.is_prose()
                || !ends_in_open_clause(pair.first.clause, pair.first.head, pair.first.range.end)
        }
        Overlap::Everything | Overlap::Nothing => true,
    }
}

/// In "cut a cable, which was not marked, and fed the lamps", the last verb leaves the cable.
fn frees_last_verb(modifier @ Modifier { host, guest, antecedent, .. }: &Modifier<'_, '_>) -> bool {
    let last =
        guest.main_predicates().skip(1).last().filter(|_| guest.main_predicates().count() == 2);
    let link = last.and_then(|last| guest.find(last, Relation::Coordinator));
    let is_subject =
        modifier.is_on_predicate() || host.subject(host.root()) == Some(antecedent.noun);
    !is_subject && link.is_some_and(|link| guest.follows(link, ","))
}

/// How a guest stands after its noun.
struct Placement {
    /// The word of the host that it goes before.
    place: usize,
    is_set_off: bool,
    is_bracketed: bool,
    has_preposition: bool,
    has_verb: bool,
    has_tense: bool,
}

impl Placement {
    /// `None` if the guest went before the noun.
    fn of(
        Modifier { host, antecedent, .. }: &Modifier<'_, '_>,
        result: &Clause<'_>,
    ) -> Option<Self> {
        let is_kept = |at: usize| {
            host[at].source() == result[at].source() && host[at].form() == result[at].form()
        };
        let place = (0..host.len().min(result.len())).take_while(|&at| is_kept(at)).count();
        let added = result.nodes().get(place..place + result.len().checked_sub(host.len())?)?;
        (place > antecedent.noun && !added.is_empty()).then(|| Self {
            place,
            is_set_off: added.first().is_some_and(|mark| mark.is(",") || mark.is("("))
                || host.follows(place, ","),
            is_bracketed: added[0].is("("),
            has_preposition: added.iter().any(|word| word.upos == Upos::Adp),
            has_verb: added.iter().any(|word| word.is_verb()),
            has_tense: added.iter().any(|word| word.is_finite()),
        })
    }
}

/// "the teacher of the boy, who was arrested"
fn has_nearer_noun(
    site: &Site<'_, '_>,
    modifier: &Modifier<'_, '_>,
    placement: &Placement,
) -> bool {
    let Modifier { host, antecedent, guest, .. } = modifier;
    let noun = antecedent.noun;
    // After a comma, a reader has chosen the noun before coming to the verb.
    let is_early = modifier.is_of_text()
        && placement.is_set_off
        && modifier.animacy() != Some(Animacy::Person)
        && host[noun].relation() != Relation::Conjunct;
    let shows_number = placement.has_tense && !is_early && {
        let verb = &guest[guest.first_verb(guest.root())];
        verb.is_be() || !guest.is_in_past() && verb.inflection != Inflection::Modal
    };
    let is_rival = |other: usize| {
        let word = &host[other];
        let animacy = site.context.entity(word.entity).and_then(|entity| entity.animacy);
        let is_other_kind = match (modifier.animacy(), animacy) {
            (Some(Animacy::Person), Some(Animacy::Thing)) => {
                placement.has_verb || guest.is_classification() || guest[guest.root()].is("old")
            }
            (Some(Animacy::Thing), Some(Animacy::Person)) => placement.has_tense,
            _ => false,
        };
        word.entity.is_some()
            && !host.is_time(other)
            && word.relation() != Relation::Possessor
            && !(word.relation() == Relation::Apposition && word.head == Some(noun))
            && !(word.relation() == Relation::Conjunct && modifier.is_on_predicate())
            && !is_other_kind
            && !(shows_number && word.is_plural() != host[noun].is_plural())
            // No clause restricts a name or a pronoun.
            && (placement.is_set_off || !placement.has_verb || word.upos == Upos::Noun && !host.is_name(other))
    };
    // After a list, a clause may describe every member.
    let closes_list = host[noun].relation() == Relation::Conjunct
        && placement.has_verb
        && !shows_number
        && !placement.is_bracketed;
    // "40% of the price, which may be cut"
    let is_share =
        |whole: usize| matches!(host[whole].upos, Upos::Num | Upos::Sym) && !host.is_time(whole);
    let closes_share = placement.has_tense
        && host.preposition(noun) == Some("of")
        && host[noun].head.is_some_and(is_share);
    closes_list || closes_share || (host.core(noun).end..placement.place).any(is_rival)
}

/// "Texas in the United States, where Houston is the largest city"
fn parts_clause_from_noun(
    Modifier { host, antecedent, .. }: &Modifier<'_, '_>,
    placement: &Placement,
) -> bool {
    let is_later = |clause: usize| clause > placement.place;
    placement.has_preposition && host.all(antecedent.noun, Relation::RelativeClause).any(is_later)
}

/// "ordered a sofa that was damaged on 2 June"
fn captures(Modifier { host, antecedent, .. }: &Modifier<'_, '_>, placement: &Placement) -> bool {
    let Some(next) = host.words(placement.place..host.len()).next() else { return false };
    let is_subject = host
        .lineage(antecedent.noun)
        .any(|above| host[above].relation().is_subject() && host[above].head > Some(above));
    let is_closed = placement.is_set_off
        || next > placement.place && host[next].relation() != Relation::Coordinator;
    let continues =
        placement.has_tense || placement.has_verb && host[next].relation() != Relation::Coordinator;
    !is_subject && !is_closed && continues
}

/// Whether a phrase from the second clause would come after a clause inside the first.
fn follows_clause(comparison: &Comparison<'_, '_>) -> bool {
    let [first, second] = comparison.clauses;
    let is_clause = |word: usize| {
        first[word].relation().is_clausal() || first[word].relation() == Relation::NounClause
    };
    let ends_in_own_clause = comparison.additions[0]
        .iter()
        .any(|&added| added > first.root() && first.subtree(added).into_iter().any(is_clause));
    ends_in_own_clause && comparison.additions[1].iter().any(|&added| added > second.root())
}

fn ends_in_open_clause(clause: &Clause<'_>, head: usize, end: usize) -> bool {
    let last = clause.words(0..end).next_back().unwrap_or(head);
    clause.lineage(last).take_while(|&word| word != head).any(|word| {
        clause[word].relation().is_clausal()
            && clause[clause.first_verb(word)].is_finite()
            && (clause[word].relation() == Relation::RelativeClause
                || !clause.follows(clause.extent(word).start, ","))
    })
}
