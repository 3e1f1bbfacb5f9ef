//! Makes the verb of a fragment agree with its new subject.

use sentplan_english::{Agreement, Number, Person, VerbForm, verb};
use sentplan_syntax::{Inflection, Node, Upos};

/// "Is", "are", "was" or "were".
pub(super) fn copula(is_plural: bool, is_past: bool) -> Node<'static> {
    let mut copula = Node::with_lemma("be", Some("be"), Upos::Aux);
    let tense = if is_past { VerbForm::Past } else { VerbForm::ThirdPerson };
    copula.set_form(verb::inflect("be", tense));
    conjugate(&mut copula, third_person(is_plural), is_past);
    copula
}

/// Whether `verb` can follow a noun of this number.
pub(super) fn agrees(verb: &Node<'_>, is_plural: bool) -> bool {
    match verb.inflection {
        Inflection::ThirdPerson => !is_plural,
        Inflection::Present => is_plural,
        Inflection::Past => verb::agree(verb.key(), third_person(is_plural)) == verb.key(),
        _ => true,
    }
}

/// `verb` in the form that `subject` asks for, or `None` if that is not certain.
pub(super) fn inflect<'a>(verb: &Node<'a>, subject: &Node<'_>) -> Option<Node<'a>> {
    let agreement = match subject.upos {
        Upos::Pron => Agreement::of(subject.key()),
        _ => third_person(subject.is_plural()),
    };
    let mut inflected = verb.clone();
    let is_untagged = verb.xpos.is_empty() && verb.features.is_empty();
    match verb.inflection {
        _ if is_untagged && !verb::is_known(verb.key()) => return None,
        Inflection::Past if !verb.is_be() => {}
        Inflection::ThirdPerson | Inflection::Present | Inflection::Past => {
            if !verb.key().chars().all(|c| c.is_ascii_lowercase()) {
                return None;
            }
            conjugate(&mut inflected, agreement, verb.inflection == Inflection::Past);
        }
        _ => {}
    }
    Some(inflected)
}

fn third_person(is_plural: bool) -> Agreement {
    Agreement {
        person: Person::Third,
        number: if is_plural { Number::Plural } else { Number::Singular },
    }
}

/// Sets the form, and the tags that go with it.
fn conjugate(node: &mut Node<'_>, agreement: Agreement, is_past: bool) {
    let form = verb::agree(node.key(), agreement);
    if form != node.key() {
        node.set_form(form);
    } else if !node.is_supplied() {
        return;
    }
    let is_singular = agreement == third_person(false);
    (node.inflection, node.xpos) = match (is_past, is_singular) {
        (true, _) => (Inflection::Past, "VBD"),
        (false, true) => (Inflection::ThirdPerson, "VBZ"),
        (false, false) => (Inflection::Present, "VBP"),
    };
    node.features = match (agreement.person, is_singular, is_past) {
        (Person::Third, true, false) => "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin",
        (Person::Third, false, false) => "Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin",
        (Person::Third, true, true) => "Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin",
        (Person::Third, false, true) => "Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin",
        (_, _, false) => "Mood=Ind|Tense=Pres|VerbForm=Fin",
        (_, _, true) => "Mood=Ind|Tense=Past|VerbForm=Fin",
    };
}
