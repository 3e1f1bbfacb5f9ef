//! Makes a phrase of a clause that only has "be" or "have": "a pub by the river".

use std::ops::Range;

use sentplan_english::{Animacy, Class};
use sentplan_syntax::{Inflection, Relation, Upos};

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::modifier::{Delimiters, Modifier};
use crate::discourse::Reference;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> impl Iterator<Item = Candidate<'s, 'a>> {
    site.modifiers.iter().filter_map(|modifier| {
        let Modifier { antecedent, .. } = modifier;
        let own = modifier.prepositional_predicate().filter(|&(object, _)| {
            keeps_sense(modifier, object) || site.context.is_text() && says_where(modifier, object)
        });
        let own = own.map(|(head, words)| Phrase { preposition: None, head, words });
        let Phrase { preposition, head: object, words } =
            own.or_else(|| site.context.is_text().then(|| with_supplied_preposition(modifier))?)?;
        let clause = modifier.insert(
            Relation::NounModifier,
            antecedent.phrase_end,
            Delimiters::None,
            |edit, graft| {
                edit[graft.node(object)].attach(antecedent.noun, Relation::NounModifier);
                if let Some(preposition) = preposition {
                    edit.supply(preposition, Upos::Adp, graft.node(object), Relation::Case);
                }
                edit.append(graft.nodes(words));
                Some(())
            },
        )?;
        Some(Candidate { clause, overlap: Overlap::Mention(modifier) })
    })
}

/// Words of the guest.
struct Phrase {
    /// If it has none of its own.
    preposition: Option<&'static str>,
    head: usize,
    words: Range<usize>,
}

/// "a fee of $5", "a library with three floors"
fn with_supplied_preposition(modifier: &Modifier<'_, '_>) -> Option<Phrase> {
    let Modifier { host, guest, antecedent, .. } = modifier;
    let (noun, root) = (antecedent.noun, guest.root());
    if modifier.is_possession() {
        // After another noun, "with" could be said of that.
        let head =
            guest.find(root, Relation::Object).filter(|_| antecedent.phrase_end == noun + 1)?;
        return Some(Phrase { preposition: Some("with"), head, words: root + 1..guest.len() });
    }
    let words = modifier.after_be()?;
    let is_amount = matches!(guest[words.start].upos, Upos::Num | Upos::Sym)
        && !guest[root].is_verb()
        && guest[root].upos != Upos::Adj
        && guest.main_predicates().count() == 1;
    let fits = is_amount
        && host[noun].is_a(Class::AmountNoun)
        && antecedent.reference == Reference::Indefinite
        && antecedent.phrase_end == noun + 1
        && host.is_in_past() == guest.is_in_past();
    fits.then_some(Phrase { preposition: Some("of"), head: root, words })
}

/// "The alarm in the kitchen sounded", "struck a shelf in aisle 9"
fn says_where(modifier: &Modifier<'_, '_>, object: usize) -> bool {
    let Modifier { host, guest, antecedent, .. } = modifier;
    let (noun, root) = (antecedent.noun, host.root());
    let is_place =
        guest.preposition(object).is_some_and(|word| Class::PositionPreposition.contains(word))
            && !guest.is_time(object)
            && (guest.has_word(object, "the") || guest.is_name(object))
            && guest.main_predicates().count() == 1;
    let is_met = host.find(root, Relation::Object) == Some(noun)
        && host[root].is_form_of(Class::EncounterVerb)
        && (host.is_in_past() || !guest.is_in_past());
    // What can be moved need not have been there at the time.
    let is_fixture = host.subject(root) == Some(noun)
        && !guest.is_in_past()
        && host[noun].is_a(Class::Fixture)
        && host[root].is_verb()
        && host[root].inflection != Inflection::Participle;
    // "A pupil in Year 3", "A man from Leeds"
    let is_origin = guest.preposition(object) == Some("from")
        || guest.preposition(object) == Some("in") && guest[object].is_a(Class::SchoolYear);
    if is_origin
        && antecedent.reference == Reference::Indefinite
        && host.subject(root) == Some(noun)
    {
        return antecedent.phrase_end == noun + 1 && guest.main_predicates().count() == 1;
    }
    is_place
        && (is_met || is_fixture)
        && modifier.animacy() == Some(Animacy::Thing)
        && host[noun].copied.is_none()
        && antecedent.phrase_end == noun + 1
        && antecedent.reference != Reference::Bare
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
        // "the largest city in Texas in the United States"
        !host.has_node(|word| word.has_feature("Degree", "Sup"))
            && is_located
            && preposition == "in"
            && guest.is_name(object)
            && !guest.is_nationality(object)
            && host.is_name(noun)
    }
}
