//! A wording for a predicate that has no template.

use sentplan_english::Class;

use super::entities::Entity;
use super::phrases::{
    article, is_preposition, last_word, negation, noun, quantity, split_first_word, time, verb,
};
use super::predicate_name;
use super::predicates;
use super::template::Style;
use super::wording::{Frame, Wording};

/// The built-in wording that fits the fact, or else one made from the name.
pub(super) fn wording(name: &str, subject: &Entity, object: &str) -> Wording {
    match singular_wording(name, subject, object) {
        // "Otters are mammals" would lose the object's own word.
        Wording::Verb(frame)
            if frame.style == Style::Indefinite
                && matches!(frame.before.trim_end(), "is" | "are")
                && is_subclass(subject, object) =>
        {
            Wording::Verb(Frame { before: "is a kind of ".into(), style: Style::Bare, ..frame })
        }
        wording => wording,
    }
}

/// Whether the subject is a bare plural, each of which is one `class`.
fn is_subclass(subject: &Entity, class: &str) -> bool {
    subject.is_plural()
        && !subject.name.contains(" and ")
        && !article::has_determiner(&article::with_definite_if_needed(&subject.name))
        && !article::has_determiner(class)
        && !noun::is_plural(class)
        && !Class::CollectiveNoun.contains(noun::head(class))
}

/// Whether the object says if the predicate holds, and so cannot stand after it as a verb's does.
fn is_answer(key: &str, object: &str) -> bool {
    let object = object.to_lowercase();
    let answer =
        object.split(['(', ',']).next().unwrap_or("").trim_end_matches([' ', '.', ';', '!']);
    if Class::Answer.contains(answer) {
        return !matches!(predicates::wording(key, &object), Some(Wording::Setting(_)));
    }
    let (first, rest) = split_first_word(key);
    let last = last_word(rest);
    let is_complete = (Class::FiniteBe.contains(first)
        || Class::Modal.contains(first)
        || verb::is_known_singular(first))
        && !rest.is_empty()
        && !is_preposition(last)
        && !Class::Article.contains(last)
        && last != "not";
    is_complete && Class::CodedAnswer.contains(answer)
}

fn singular_wording(name: &str, subject: &Entity, object: &str) -> Wording {
    if predicate_name::is_symbolic(name) {
        return opaque(name);
    }
    let key = predicate_name::key(name);
    if is_answer(&key, object) {
        return opaque(&predicate_name::phrase(name));
    }
    let place_wording = predicates::place_wording(&key, object).filter(|_| subject.is_place);
    if let Some(wording) = place_wording.or_else(|| predicates::wording(&key, object)) {
        return wording;
    }
    if let Some((measure, unit)) = predicate_name::split_unit(name) {
        let measure = predicate_name::phrase(measure);
        return match Wording::parse(&measured(&measure, &format!(" {unit}"))) {
            Ok(wording) if quantity::is_number(object) => wording,
            _ => Wording::attribute(format!("{measure} in {unit}")),
        };
    }
    let phrase = predicate_name::phrase(name);
    // "inform" is the dialogue act of stating something, which every fact does.
    let phrase = phrase.strip_prefix("inform ").unwrap_or(&phrase);
    let denied = phrase.strip_prefix("not ").or_else(|| {
        phrase.strip_suffix(" not").filter(|rest| !verb::is_auxiliary(last_word(rest)))
    });
    match denied {
        Some(denied) => predicates::wording(&predicate_name::key(phrase), object)
            .unwrap_or_else(|| from_phrase(denied, object).negated()),
        None => from_phrase(phrase, object),
    }
}

fn opaque(name: &str) -> Wording {
    Wording::attribute(format!("“{}” value", name.split_whitespace().collect::<Vec<_>>().join(" ")))
}

fn from_phrase(phrase: &str, object: &str) -> Wording {
    let phrase = possessed_noun(phrase).unwrap_or(phrase);
    predicates::wording(&predicate_name::key(phrase), object).unwrap_or_else(|| {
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
        && last_word(rest) != "of"
        && !Class::Article.contains(last_word(rest))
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
        let is_naming = Class::NamingParticiple.contains(phrase);
        let is_past = verb::is_past(first) && (is_whole || article::has_determiner(rest.trim()));
        return if is_naming {
            Some(format!("is {phrase}"))
        } else {
            is_past.then(|| phrase.into())
        };
    }
    let is_active = Class::ActivePast.contains(first) && last != "by"
        || verb::is_past(first) && !verb::is_participle(first)
        || noun::is_plural(first) && last != "of";
    Some(if last == "by" && noun::is_plural(first) && !verb::is_known_singular(first) {
        format!("has {phrase}")
    } else if is_active {
        phrase.into()
    } else if verb::is_participle(first) && !Class::LastingParticiple.contains(first) {
        format!("was {phrase}")
    } else if last == "of" {
        format!("is {}", with_role_article(phrase))
    } else {
        format!("is {phrase}")
    })
}

/// "a member of", not "the member of": nothing says that there is only one.
fn with_role_article(role: &str) -> String {
    let first = split_first_word(role).0;
    if Class::BareRole.contains(first) || verb::is_participle(first) || is_preposition(first) {
        role.into()
    } else if Class::UniqueRole.contains(first) {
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
            let auxiliary = if Class::ActivePast.contains(verb) { "" } else { "was " };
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
        .or_else(|| Class::CountedPlural.contains(phrase).then_some(phrase));
    let is_amount = quantity::is_amount(object);
    if let Some(counted) = counted.filter(|_| quantity::is_digits(object)) {
        format!("{{subject}} has {{number object}} {}", noun::plural(counted))
    } else if is_amount && Class::MeasureNoun.contains(noun::head(phrase)) {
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
