//! Makes a phrase of a clause that only has "be" and a preposition: "a pub by the river".

use sentplan_english::{Animacy, Class};
use sentplan_syntax::{Inflection, Relation};

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::modifier::{Delimiters, Modifier};
use crate::discourse::Reference;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> impl Iterator<Item = Candidate<'s, 'a>> {
    site.modifiers.iter().filter_map(|modifier| {
        let (object, phrase) = modifier.prepositional_predicate()?;
        let Modifier { antecedent, .. } = modifier;
        keeps_sense(modifier, object).then_some(())?;
        let clause = modifier.insert(
            Relation::NounModifier,
            antecedent.phrase_end,
            Delimiters::None,
            |edit, graft| {
                edit[graft.node(object)].attach(antecedent.noun, Relation::NounModifier);
                edit.append(graft.nodes(phrase));
                Some(())
            },
        )?;
        Some(Candidate { clause, overlap: Overlap::Mention(modifier) })
    })
}

/// After a noun, the phrase can be read with the host's verb too, and must then be true as well:
/// "bought a car in Leeds" does not say that the car is there.
fn keeps_sense(modifier: &Modifier<'_, '_>, object: usize) -> bool {
    let Modifier { host, guest, antecedent, .. } = modifier;
    let (noun, Some(preposition)) = (antecedent.noun, guest.preposition(object)) else {
        return false;
    };
    let is_last = !host.dependents(noun).any(|word| {
        word > noun && host[word].relation().is_clausal()
            || host[word].relation() == Relation::Apposition
    });
    let is_new = matches!(antecedent.reference, Reference::Indefinite | Reference::Bare);
    let is_located =
        host.preposition(noun).is_some_and(|word| Class::LocativePreposition.contains(word));
    let is_tense_kept = !guest.is_in_past()
        || host.is_in_past()
        || host[host.root()].inflection == Inflection::Participle;
    let is_received = preposition == "from"
        && host[noun].head.is_some_and(|verb| host[verb].is_form_of(Class::HavingVerb));
    let is_repeated = host.dependents(noun).any(|word| host.preposition(word) == Some(preposition));
    let is_generic =
        antecedent.reference == Reference::Bare && host[noun].relation() == Relation::Subject;
    if !is_last
        || !Class::Preposition.contains(preposition)
        || is_generic
        || !is_tense_kept
        || is_repeated
        || guest.is_time(object)
    {
        false
    } else if modifier.is_on_predicate() {
        host.is_in_past() == guest.is_in_past()
            && (modifier.animacy() != Some(Animacy::Person) || preposition == "from")
    } else if is_new {
        modifier.is_had()
            || is_received
            || Class::TopicPreposition.contains(preposition)
            || is_located && preposition == "in"
    } else {
        is_located
            && preposition == "in"
            && guest.is_name(object)
            && !guest.is_nationality(object)
            && host.is_name(noun)
    }
}
