//! Sets the name of a region after that of a place in it: "Auckland, New Zealand".

use sentplan_english::Class;
use sentplan_syntax::Relation;

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::modifier::{Delimiters, Modifier};
use crate::clause::Clause;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> impl Iterator<Item = Candidate<'s, 'a>> {
    site.modifiers.iter().filter_map(|modifier| {
        let Modifier { host, guest, antecedent, .. } = modifier;
        let (region, phrase) = modifier.prepositional_predicate()?;
        let fits = guest.preposition(region) == Some("in")
            && !guest.is_in_past()
            && !modifier.is_in_later
            && is_place_name(guest, region)
            && !guest.is_nationality(region)
            && is_place_name(host, antecedent.noun)
            && is_location(host, antecedent.noun)
            && antecedent.phrase_end == host.core(antecedent.noun).end;
        fits.then_some(())?;
        let clause = modifier.insert(
            Relation::NounModifier,
            antecedent.phrase_end,
            Delimiters::Commas,
            |edit, graft| {
                edit[graft.node(region)].attach(antecedent.noun, Relation::NounModifier);
                edit.append(graft.nodes(phrase.start + 1..phrase.end));
                Some(())
            },
        )?;
        Some(Candidate { clause, overlap: Overlap::Mention(modifier) })
    })
}

/// In a list, the commas of "Oslo, Norway" would be taken for the list's.
fn is_place_name(clause: &Clause<'_>, noun: usize) -> bool {
    clause.is_name(noun)
        && !clause.is_listed(noun)
        && !clause.nodes()[clause.core(noun)]
            .iter()
            .any(|word| word.is_a(Class::ThingHead) || word.opens())
}

/// Whether the name says where, or is the region of one that does.
fn is_location(clause: &Clause<'_>, noun: usize) -> bool {
    match clause.preposition(noun) {
        Some(preposition) => {
            Class::LocativePreposition.contains(preposition)
                && preposition != "at"
                && !clause.has(noun, Relation::Determiner)
        }
        None => {
            clause[noun].relation() == Relation::NounModifier
                && clause[noun].head.is_some_and(|place| is_location(clause, place))
        }
    }
}
