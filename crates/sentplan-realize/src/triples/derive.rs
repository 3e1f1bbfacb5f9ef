//! A wording for a predicate that has no template.

use super::cast::Entity;
use super::lexicon;
use super::predicate;
use super::template::Style;
use super::wording::{Frame, Wording};
use crate::english::{
    article, is_among, is_preposition, last_word, negation, noun, quantity, split_first_word, time,
    verb,
};

const MEASURES: &str = "acceleration age altitude amount area budget capacity cost density depth \
    diameter displacement distance duration elevation energy factor gravity height humidity \
    income length lifespan mass output period point population power pressure price radius range \
    rate rating revenue salary score size span speed temperature torque velocity volume weight \
    wheelbase width wingspan";

/// Participles that describe a lasting state, and so take "is" rather than "was".
const STATES: &str = "affiliated aligned allowed associated attached banned based bordered called \
    characterised characterized classified composed comprised connected contained contraindicated \
    correlated covered dedicated defined derived employed enabled equipped forbidden found \
    governed grown headquartered included indicated intended interested involved known led \
    licensed limited linked listed located made managed married named operated owned permitted \
    powered prohibited recommended regulated related represented required restricted scheduled \
    served situated sold spoken suited supported surrounded used";

/// Past tenses that are active before a preposition: "played for", not "was played for".
const ACTIVE_PASTS: &str = "appeared arrived belonged competed contributed debuted died graduated \
    lived moved participated performed played resigned retired served starred studied worked";

/// Plurals that a whole number counts: "has 3 items", unlike "the scores are 3".
const COUNTED: &str = "bathrooms bedrooms beds chapters citations comments cores cylinders doors \
    downloads employees engines episodes floors followers goals guests items legs members moons \
    pages participants passengers players reviews rooms seasons seats students tracks units \
    visitors votes wheels";

/// Nouns for what several things are together: "Bees are a species", not "a kind of species".
const COLLECTIVES: &str = "archipelago band category chain clade class club domain family genus \
    group kind kingdom order people phylum range sort species team type";

/// The built-in wording that fits the fact, or else one made from the name.
pub(super) fn wording(name: &str, subject: &Entity, object: &str) -> Wording {
    match singular_wording(name, subject, object) {
        // "Otters are mammals" would lose the object's own word.
        Wording::Verb(frame)
            if frame.style == Style::Indefinite
                && is_among(frame.before.trim_end(), "is are")
                && is_subclass(subject, object) =>
        {
            Wording::Verb(Frame { before: "is a kind of ".into(), style: Style::Bare, ..frame })
        }
        wording => wording,
    }
}

/// Whether the subject is a bare plural, each of which is one `class`.
fn is_subclass(subject: &Entity, class: &str) -> bool {
    subject.is_plural
        && !article::has_determiner(&article::with_definite_if_needed(&subject.name))
        && !article::has_determiner(class)
        && !noun::is_plural(class)
        && !is_among(&noun::head(class).to_lowercase(), COLLECTIVES)
}

/// Whether the object says if the predicate holds, and so cannot stand after it as a verb's does.
fn is_answer(key: &str, object: &str) -> bool {
    let object = object.to_lowercase();
    let answer =
        object.split(['(', ',']).next().unwrap_or("").trim_end_matches([' ', '.', ';', '!']);
    if is_among(answer, "true false yes no") {
        return !matches!(lexicon::wording(key, &object), Some(Wording::Setting(_)));
    }
    let (first, rest) = split_first_word(key);
    let last = last_word(rest);
    let is_complete = (is_among(first, "is are was were can") || verb::is_known_singular(first))
        && !rest.is_empty()
        && !is_preposition(last)
        && !is_among(last, "a an the not");
    is_complete && is_among(answer, "0 1 y n t f none null n/a unknown")
}

fn singular_wording(name: &str, subject: &Entity, object: &str) -> Wording {
    if predicate::is_symbolic(name) {
        return opaque(name);
    }
    let key = predicate::key(name);
    if is_answer(&key, object) {
        return opaque(&predicate::phrase(name));
    }
    let place_wording = lexicon::place_wording(&key, object).filter(|_| subject.is_place);
    if let Some(wording) = place_wording.or_else(|| lexicon::wording(&key, object)) {
        return wording;
    }
    if let Some((measure, unit)) = predicate::split_unit(name) {
        let measure = predicate::phrase(measure);
        return match Wording::parse(&measured(&measure, &format!(" {unit}"))) {
            Ok(wording) if quantity::is_number(object) => wording,
            _ => Wording::attribute(format!("{measure} in {unit}")),
        };
    }
    let phrase = predicate::phrase(name);
    // "inform" is the dialogue act of stating something, which every fact does.
    let phrase = phrase.strip_prefix("inform ").unwrap_or(&phrase);
    let denied = phrase.strip_prefix("not ").or_else(|| {
        phrase.strip_suffix(" not").filter(|rest| !verb::is_auxiliary(last_word(rest)))
    });
    match denied {
        Some(denied) => lexicon::wording(&predicate::key(phrase), object)
            .unwrap_or_else(|| from_phrase(denied, object).negated()),
        None => from_phrase(phrase, object),
    }
}

fn opaque(name: &str) -> Wording {
    Wording::attribute(format!("“{}” value", name.split_whitespace().collect::<Vec<_>>().join(" ")))
}

fn from_phrase(phrase: &str, object: &str) -> Wording {
    let phrase = possessed_noun(phrase).unwrap_or(phrase);
    lexicon::wording(&predicate::key(phrase), object).unwrap_or_else(|| {
        let template = match verb_phrase(phrase) {
            Some(verb_phrase) => verb_template(&verb_phrase, object),
            None => noun_template(phrase, object),
        };
        Wording::parse(&template).unwrap_or_else(|_| opaque(phrase))
    })
}

/// "colour" from "has colour", but nothing from "has won" or "has to its north".
fn possessed_noun(phrase: &str) -> Option<&str> {
    let rest = phrase.strip_prefix("has ")?;
    let is_noun = !verb::is_participle(split_first_word(rest).0)
        && !rest.split(' ').any(|word| is_preposition(word) && word != "of")
        && !is_among(last_word(rest), "of a an the")
        && !article::has_determiner(rest)
        && negation::is_positive(rest);
    is_noun.then_some(rest)
}

/// The phrase as what a singular subject does or is, unless it reads as a noun.
fn verb_phrase(phrase: &str) -> Option<String> {
    let (_, first, rest) = verb::split(phrase);
    let last = last_word(phrase);
    let is_open = is_preposition(last);
    if let Some(role) = phrase.strip_prefix("is ").filter(|_| last == "of") {
        return Some(format!("is {}", with_role_article(role)));
    }
    let is_whole = is_open || rest.is_empty();
    // "costs per year"
    let is_rate = rest.starts_with(" per ");
    if verb::is_auxiliary(first)
        || verb::is_known_singular(first) && !is_rate
        || verb::is_base_form(first) && is_whole && (last != "of" || first == "consist")
    {
        return Some(verb::singular(phrase));
    }
    if !is_open {
        let is_naming = is_among(phrase, "called named titled");
        let is_past = verb::is_past(first) && (is_whole || article::has_determiner(rest.trim()));
        return if is_naming {
            Some(format!("is {phrase}"))
        } else {
            is_past.then(|| phrase.into())
        };
    }
    let is_active = is_among(first, ACTIVE_PASTS) && last != "by"
        || verb::is_past(first) && !verb::is_participle(first)
        || noun::is_plural(first) && last != "of";
    Some(if is_active {
        phrase.into()
    } else if verb::is_participle(first) && !is_among(first, STATES) {
        format!("was {phrase}")
    } else if last == "of" {
        format!("is {}", with_role_article(phrase))
    } else {
        format!("is {phrase}")
    })
}

/// "a member of", not "the member of": nothing says that there is only one.
fn with_role_article(role: &str) -> String {
    const WITHOUT_ARTICLE: &str = "afraid ahead aware capable east free full in independent north \
        northeast northwest not one out part south southeast southwest west";
    let first = split_first_word(role).0;
    if is_among(first, WITHOUT_ARTICLE) || verb::is_participle(first) || is_preposition(first) {
        role.into()
    } else if is_among(first, "birthplace capital centre father mother opposite seat") {
        format!("the {role}")
    } else {
        article::with_indefinite(role)
    }
}

fn verb_template(verb_phrase: &str, object: &str) -> String {
    let is_date = time::is_date(object);
    match verb_phrase.rsplit_once(' ').unwrap_or(("", verb_phrase)) {
        (verb, "a" | "an") => format!("{{subject}} {verb} {{a object}}"),
        (verb, "at" | "in") if !verb.is_empty() && time::is_day(object) => {
            format!("{{subject}} {verb} {{when object}}")
        }
        ("", verb) if is_date && verb::is_participle(verb) => {
            let auxiliary = if is_among(verb, ACTIVE_PASTS) { "" } else { "was " };
            format!("{{subject}} {auxiliary}{verb} {{when object}}")
        }
        // "was chosen by the board" is complete, so a date can only be its time.
        (start, last) if is_date && !is_preposition(last) && start.contains(" by") => {
            format!("{{subject}} {verb_phrase} {{when object}}")
        }
        _ => match verb_phrase.strip_prefix("has ").filter(|rest| rest.starts_with("to its ")) {
            Some(place) => format!("{{subject}} has {{object}} {place}"),
            None => format!("{{subject}} {verb_phrase} {{object}}"),
        },
    }
}

fn noun_template(phrase: &str, object: &str) -> String {
    let counted = phrase
        .strip_prefix("number of ")
        .or_else(|| phrase.strip_suffix(" count"))
        .or_else(|| is_among(phrase, COUNTED).then_some(phrase));
    let is_amount = quantity::is_amount(object);
    if let Some(counted) = counted.filter(|_| quantity::is_digits(object)) {
        format!("{{subject}} has {{number object}} {}", noun::plural(counted))
    } else if is_amount && is_among(noun::head(phrase), MEASURES) {
        measured(phrase, "")
    } else if noun::is_plural(phrase) {
        format!(
            "the {phrase} of {{subject}} {} {{object}}",
            if is_amount { "are" } else { "include" }
        )
    } else {
        format!("the {phrase} of {{subject}} is {{object}}")
    }
}

fn measured(measure: &str, unit: &str) -> String {
    format!("{{subject}} has {} of {{number object}}{unit}", article::with_indefinite(measure))
}
