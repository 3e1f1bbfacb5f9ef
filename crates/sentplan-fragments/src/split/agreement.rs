//! English agreement in number.

use crate::Upos;
use crate::syntax::{Node, VerbForm};

/// The verbs whose singular is not their plural with an ending.
const IRREGULAR: [(&str, &str); 4] =
    [("is", "are"), ("was", "were"), ("has", "have"), ("does", "do")];

const PRESENT_SINGULAR: &str = "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin";
const PRESENT_PLURAL: &str = "Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin";
const PAST_SINGULAR: &str = "Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin";
const PAST_PLURAL: &str = "Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin";

fn tags(plural: bool, past: bool) -> (&'static str, &'static str) {
    match (plural, past) {
        (false, false) => ("VBZ", PRESENT_SINGULAR),
        (true, false) => ("VBP", PRESENT_PLURAL),
        (false, true) => ("VBD", PAST_SINGULAR),
        (true, true) => ("VBD", PAST_PLURAL),
    }
}

pub(super) fn copula(plural: bool, past: bool) -> Node<'static> {
    let (singular_form, plural_form) = IRREGULAR[usize::from(past)];
    let (xpos, features) = tags(plural, past);
    let mut node =
        Node::new(if plural { plural_form } else { singular_form }, "be", Upos::Aux, xpos);
    node.features = features;
    node
}

/// Whether `verb` asks for a plural subject, if it shows number at all.
fn wants_plural(verb: &Node<'_>) -> Option<bool> {
    if verb.verb_form() != Some(VerbForm::Finite) {
        None
    } else if verb.xpos == "VBZ" || verb.is("is was has does 's") {
        Some(false)
    } else if verb.xpos == "VBP" || verb.is("are were have do 're 've") {
        Some(true)
    } else {
        let is_present = verb.upos == Upos::Verb && verb.has_feature("Tense", "Pres");
        is_present.then(|| !verb.form.ends_with('s') || verb.form.ends_with("ss"))
    }
}

pub(super) fn agrees(verb: &Node<'_>, plural: bool) -> bool {
    wants_plural(verb).is_none_or(|wanted| wanted == plural)
}

/// `verb` in the form that `subject` asks for, or `None` if that is not certain.
pub(super) fn inflect<'a>(verb: &Node<'a>, subject: &Node<'_>) -> Option<Node<'a>> {
    let is_untagged = verb.xpos.is_empty() && verb.features.is_empty();
    if is_untagged && wants_plural(verb).is_none() && !verb.form.ends_with("ed") {
        return None;
    }
    let mut inflected = verb.clone();
    let plural = subject.is_plural();
    if subject.is("i you") {
        return wants_plural(verb).is_none().then_some(inflected);
    }
    if agrees(verb, plural) {
        return Some(inflected);
    }
    let irregular = IRREGULAR.iter().find(|(one, many)| verb.is(one) || verb.is(many));
    inflected.form = match irregular {
        Some(&(one, many)) => if plural { many } else { one }.into(),
        None if !verb.form.chars().all(|c| c.is_ascii_lowercase()) => return None,
        None if plural => Some(verb.lemma).filter(|lemma| !lemma.is_empty())?.into(),
        None => third_person(&verb.form).into(),
    };
    (inflected.xpos, inflected.features) = tags(plural, verb.is_past());
    Some(inflected)
}

fn third_person(base: &str) -> String {
    let ends_in_vowel = |stem: &str| stem.ends_with(['a', 'e', 'i', 'o', 'u']);
    let takes_es = ["s", "x", "z", "ch", "sh"].iter().any(|ending| base.ends_with(ending))
        || base.strip_suffix('o').is_some_and(|stem| !ends_in_vowel(stem));
    match base.strip_suffix('y') {
        Some(stem) if !ends_in_vowel(stem) => format!("{stem}ies"),
        _ if takes_es => format!("{base}es"),
        _ => format!("{base}s"),
    }
}

/// "a" or "an" for the word that follows, or `None` where its spelling does not tell.
pub(super) fn indefinite_article(next: &Node<'_>) -> Option<&'static str> {
    let word = next.form.to_lowercase();
    let is_unclear =
        ["u", "eu", "one", "once", "hour", "hon", "heir"].iter().any(|s| word.starts_with(s))
            || !word.starts_with(|c: char| c.is_ascii_lowercase())
            || next.form.chars().nth(1).is_none_or(|second| !second.is_lowercase());
    (!is_unclear).then(|| if word.starts_with(['a', 'e', 'i', 'o']) { "an" } else { "a" })
}

#[cfg(test)]
mod tests {
    use super::third_person;

    #[test]
    fn third_person_follows_the_spelling_rules() {
        let forms = ["carry", "play", "go", "boo", "watch", "miss", "like"].map(third_person);
        assert_eq!(forms, ["carries", "plays", "goes", "boos", "watches", "misses", "likes"]);
    }
}
