//! Makes an adjective of a predicate: "a Polish chemist", "has a large garden".

use sentplan_english::{Animacy, Class};
use sentplan_syntax::{Edit, Relation, Upos};

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::modifier::Modifier;
use crate::clause::Clause;
use crate::discourse::Reference;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> impl Iterator<Item = Candidate<'s, 'a>> {
    site.modifiers.iter().filter(|modifier| fits(modifier)).filter_map(|modifier| {
        Some(Candidate { clause: write(modifier)?, overlap: Overlap::Mention(modifier) })
    })
}

fn fits(modifier: &Modifier<'_, '_>) -> bool {
    let Modifier { host, guest, antecedent, .. } = modifier;
    let (noun, root) = (antecedent.noun, guest.root());
    let Some(words) = modifier.after_be() else { return false };
    let (adjective, is_nationality) = (&guest[root], guest.is_nationality(root));
    let is_plain = |place: usize| {
        let word = &guest[place];
        !guest.has_space_before(place + 1)
            || is_nationality && (word.is("a") || word.is_capitalized())
            || word.is("-")
            || word.is_a(Class::TransparentAdverb) && word.key().ends_with("ly")
            || word.is("very")
    };
    let is_adjective = (adjective.upos == Upos::Adj || is_nationality)
        && root + 1 == words.end
        && (words.start..root).all(is_plain)
        && !adjective.is_any(&[Class::PredicativeAdjective, Class::Privative])
        && !adjective.has_feature("Degree", "Cmp")
        // A fact's value is one word, even "under review".
        && !adjective.key().split_once(' ').is_some_and(|(first, _)| Class::Preposition.contains(first));
    let attributes = || host.dependents(noun).filter(|&word| host[word].relation().is_attribute());
    let has_room = host.all(noun, Relation::Adjective).count() < 2
        && !attributes()
            .any(|word| host.is_privative(word) || is_nationality && host.is_nationality(word));
    // "A good singer" is not good and a singer, and "ordered a broken sofa" is another order.
    let is_stated =
        modifier.animacy() == Some(Animacy::Thing) || matches!(adjective.key(), "male" | "female");
    let is_lasting = is_nationality
        || modifier.is_of_data() && is_stated
        || modifier.animacy() != Some(Animacy::Person)
            && adjective.is_any(&[Class::LastingQuality, Class::Colour]);
    let is_tense_kept = host.is_in_past() == guest.is_in_past();
    let keeps_sense = if modifier.is_on_predicate() {
        is_lasting && is_tense_kept
    } else {
        // "will pay a refundable deposit"
        let is_term = modifier.is_of_text()
            && !host.is_in_past()
            && host.is_statement()
            && host[noun].relation() == Relation::Object
            && antecedent.reference == Reference::Indefinite
            && modifier.animacy() == Some(Animacy::Thing);
        is_lasting || (modifier.is_had() || is_term) && is_tense_kept
    };
    is_adjective
        && has_room
        && keeps_sense
        && matches!(antecedent.reference, Reference::Indefinite | Reference::Bare)
        && host[noun].upos == Upos::Noun
        && (host[noun].relation() != Relation::Subject || host[noun].head < Some(noun))
}

fn write<'a>(modifier: &Modifier<'_, 'a>) -> Option<Clause<'a>> {
    let Modifier { host, guest, antecedent, .. } = modifier;
    let noun = antecedent.noun;
    // A nationality stands nearer to the noun than other adjectives do.
    // Adjectives that were predicates keep their order.
    let is_added = |word: usize| {
        modifier.is_of_text()
            && !host.is_nationality(word)
            && host[word].source().map(|source| source.item)
                != host[noun].source().map(|source| source.item)
    };
    let is_after = |word: &usize| match host[*word].relation() {
        Relation::Adjective => !guest.is_nationality(guest.root()) && !is_added(*word),
        relation => relation == Relation::Compound,
    };
    let next = host.dependents(noun).take_while(|&word| word < noun).find(is_after);
    let place = next.map_or(noun, |word| host.extent(word).start);
    let mut edit = Edit::keeping(host, 0..place, host.root());
    if place > 0
        && host[place - 1].relation() == Relation::Adjective
        && is_added(place - 1)
        && !guest.is_nationality(guest.root())
    {
        edit.punctuate(",", noun);
    }
    let graft = edit.graft(guest);
    let adjective = &mut edit[graft.node(guest.root())];
    adjective.attach(noun, Relation::Adjective);
    (adjective.upos, adjective.entity) = (Upos::Adj, None);
    edit.append(
        modifier.after_be()?.filter(|&word| !guest[word].is("a")).map(|word| graft.node(word)),
    );
    edit.append(place..host.len());
    Some(host.edited(edit))
}
