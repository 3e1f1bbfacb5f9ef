//! Reads a predicate that has a preposition and no verb: `near`, `member_of`, `compatibleWith`.

use sentplan_english::{Animacy, Class, VerbForm, noun, verb};

use super::{Clues, complement, present, with_article};
use crate::lexicalize::cues::Cue;
use crate::lexicalize::sort::Sort;
use crate::lexicalize::value::Kind;
use crate::lexicalize::word;

/// `near`, `in_office_since`, `from narrative universe`.
pub(super) fn after_preposition(clues: Clues<'_>) -> Option<String> {
    let is_complete = match clues.rest() {
        [] => !Cue::Unplacing.has(clues.first()),
        _ if clues.ends_open() => true,
        rest @ [.., last] => {
            // `on_call` is a state, and names no call.
            let names_sort = clues.value.is_nominal()
                && !Cue::Quality.has(&clues.words.join("-"))
                && noun::is_known(last)
                && !rest.iter().any(|word| word::is_preposition(word));
            return names_sort.then(|| complement::after("is", clues.words, clues));
        }
    };
    is_complete.then(|| format!("is {}", complement::slot_after(&clues.words.join(" "), clues)))
}

pub(super) fn read(clues: Clues<'_>) -> Option<String> {
    let (first, rest, value) = (clues.first(), clues.rest(), clues.value);
    let (&last, nouns) = clues.words.split_last()?;
    let is_person = nouns.last().is_some_and(|noun| noun::animacy(noun) == Some(Animacy::Person));
    let is_dated = Cue::When.has(last)
        && (value.as_date().is_some() || value.is_time())
        && (!word::is_adjective(first) || matches!(first, "next" | "last" | "first"));
    let is_role = Class::RoleNoun.contains(first) || first == "part";
    // These have subjects of their own: `evidence_due_by`, `leftovers_used_in`.
    let is_clause = matches!(rest, [verb, _] if noun::is_known(first) && (*verb == "due" && value.is_time() || word::is_plural(first) && word::is_participle(verb)));
    if is_clause {
        return None;
    } else if let Some(instruction) = as_instruction(clues) {
        return Some(instruction);
    }
    if matches!(last, "until" | "since")
        && noun::is_known(first)
        && !word::can_be_adjective(first)
        && value.as_date().is_some()
    {
        Some(format!(
            "{} {} {{object}}",
            if is_person { "is" } else { "has" },
            with_article(clues.words)
        ))
    } else if !rest.is_empty() && word::is_preposition(last) && !value.is_amount() && !is_dated {
        before_preposition(clues, is_person)
    } else if let ["of", sort @ ..] = rest
        && !sort.is_empty()
        && is_role
        && value.kind == Kind::Name
    {
        Some(complement::after(&format!("is {}", complement::role(&clues.words[..2])), sort, clues))
    } else {
        let fits = word::is_adjective(first)
            && first != "proof"
            && clues.is_linked()
            && (clues.ends_open() || value.is_nominal());
        fits.then(|| complement::after(&format!("is {first}"), rest, clues))
    }
}

/// "Cover art by" and "partnership with" are had. "Author of" and "territory claimed by" are not.
fn before_preposition(clues: Clues<'_>, is_person: bool) -> Option<String> {
    let [.., noun, preposition] = *clues.words else { return None };
    let is_thing = !is_person
        && noun::is_known(noun)
        && !word::can_be_adjective(noun)
        && !word::is_participle(noun);
    let is_verb = |word: &str| word::is_verb_form(word, VerbForm::ThirdPerson);
    if is_thing && matches!(preposition, "by" | "with") {
        Some(format!("has {} {{object}}", with_article(clues.words)))
    } else if is_verb(clues.first()) && present::is_likelier_verb(clues) {
        Some(format!("{} {} {{object}}", clues.first(), with_article(clues.rest())))
    } else {
        // "Mutation increases risk of" has a subject of its own.
        let is_clause = clues.rest().iter().any(|word| is_verb(word));
        (!is_clause).then(|| {
            format!("is {}", complement::slot_after(&complement::role(clues.words), clues))
        })
    }
}

/// `store_in`, and `roast_at` for a dish.
fn as_instruction(clues: Clues<'_>) -> Option<String> {
    let [verb, preposition] = *clues.words else { return None };
    let fits = word::is_verb_form(verb, VerbForm::Base)
        && !Cue::Quality.has(verb)
        && word::is_preposition(preposition)
        && !matches!(preposition, "of" | "for" | "to" | "from")
        && (clues.subject.has(Sort::Food) || Cue::Instruction.has(verb));
    let participle = verb::inflect(verb, VerbForm::PastParticiple);
    fits.then(|| format!("should be {participle} {preposition} {{object}}"))
}
