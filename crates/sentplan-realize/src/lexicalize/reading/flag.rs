//! Reads a predicate whose value is true or false: `waterproof`, `hasGarden`, `pets_allowed`.

use sentplan_english::{Animacy, Class, VerbForm, adjective, noun, verb};

use super::{Clues, indefinite, third_person, with_article};
use crate::lexicalize::cues::Cue;
use crate::lexicalize::sort::Sort;
use crate::lexicalize::{noun_phrase, word};

/// The template for true.
pub(super) fn read(clues: Clues<'_>) -> Option<String> {
    let Some(words) = clues.words.strip_suffix(&["flag"]) else {
        return read_words(clues.words, clues);
    };
    let is_noun = words.last().is_some_and(|last| noun::is_known(last))
        && !words.iter().any(|word| word::is_function_word(word));
    read_words(words, clues)
        .or_else(|| is_noun.then(|| format!("{{subject}} is flagged for {}", words.join(" "))))
}

fn read_words(words: &[&str], clues: Clues<'_>) -> Option<String> {
    let (&first, rest) = words.split_first()?;
    if let Some(adjective) = compound_adjective(words) {
        return Some(format!("{{subject}} is {adjective}"));
    } else if let [nouns @ .., last] = words
        && !nouns.is_empty()
        && Cue::Finding.has(last)
        && !nouns.iter().any(|word| word::is_function_word(word))
    {
        return Some(format!("{{subject}} shows signs of {}", possession(nouns)));
    } else if let [_, .., last] = words
        && Cue::Credential.has(last)
        && !word::is_function_word(first)
    {
        return Some(format!("{{subject}} is {}", words.join(" ")));
    } else if words.iter().skip(1).any(|word| word::is_negator(word) && *word != "without")
        || word::is_negator(first)
        || rest.is_empty() && word::is_auxiliary(first)
    {
        return None;
    } else if let Some(template) = of_another_noun(
        if matches!(first, "is" | "are") { rest } else { words },
        clues.subject.has(Sort::Person),
    ) {
        return Some(template);
    }
    let is_perfect = matches!(rest, [verb] if word::is_participle(verb) && !noun::is_known(verb))
        || rest.first() == Some(&"been");
    let predicate = match first {
        "is" | "are" if matches!(rest, [verb] if Cue::Done.has(verb)) => {
            format!("has been {}", rest[0])
        }
        "is" | "are" => format!("is {}", complement(rest)),
        _ if rest.is_empty() && Cue::Instruction.has(first) && !noun::is_known(first) => {
            format!("needs to be {}", verb::inflect(first, VerbForm::PastParticiple))
        }
        "used" if !rest.is_empty() && !word::is_link(rest[0]) => {
            format!("used {}", with_article(rest))
        }
        _ if is_done(first) && rest.iter().all(|word| Cue::Particle.has(word)) => {
            format!("has been {}", words.join(" "))
        }
        _ if is_done(first) && matches!(rest, ["by", agent] if word::is_count_noun(agent)) => {
            format!("has been {first} by the {}", rest[1])
        }
        "was" | "were" => format!("was {}", complement(rest)),
        "has" | "have" if is_perfect => format!("has {}", rest.join(" ")),
        "has" | "have" => format!("has {}", possession(rest)),
        _ if Class::Modal.contains(first) => words.join(" "),
        _ if word::is_auxiliary(first) => return None,
        _ => as_verb(words, clues).or_else(|| as_state(words)).or_else(|| as_noun(words, clues))?,
    };
    Some(format!("{{subject}} {predicate}"))
}

/// Whether the participle is of something that has been done, as what is done again always is.
fn is_done(participle: &str) -> bool {
    let is_again = participle
        .strip_prefix("re")
        .is_some_and(|once| once.len() > 5 && word::is_participle(once));
    Cue::Done.has(participle) || is_again && !adjective::is_known(participle)
}

/// "Full-time", "pre-seasoned", "oven-safe".
fn compound_adjective(words: &[&str]) -> Option<String> {
    let [first, last] = *words else { return None };
    let joined = format!("{first}-{last}");
    let is_modifier = !word::is_preposition(first)
        && !word::is_adverb(first)
        && !word::is_auxiliary(first)
        && !word::is_negator(first)
        && !word::is_verb_form(first, VerbForm::ThirdPerson)
        || word::is_plural(first) && !word::is_auxiliary(first) && noun::is_known(first);
    let is_prefixed = first == "non"
        || Cue::Prefix.has(first) && (word::is_participle(last) || word::can_be_adjective(last));
    let is_qualified = is_modifier
        && !word::is_adjective(first)
        && (Cue::Quality.has(last) && !Cue::State.has(last)
            || last.ends_with("able") && word::is_adjective(last) && last != "available");
    (Cue::Quality.has(&joined) || is_prefixed || is_qualified).then_some(joined)
}

/// `ssl_enabled`, `door_open` and `pets_allowed` describe a noun of their own, and not the subject.
fn of_another_noun(words: &[&str], is_person: bool) -> Option<String> {
    let (&last, nouns) = words.split_last()?;
    let (&first, &before) = (nouns.first()?, nouns.last()?);
    let is_noun = (noun::is_known(before) || word::is_activity(before) || !word::is_known(before))
        && !word::is_adverb(before)
        && !word::is_preposition(before)
        && !Class::Subordinator.contains(before)
        && (!word::is_adjective(before) || before.ends_with("ing"));
    if !is_noun
        || word::is_auxiliary(first)
        || word::is_preposition(first)
        || word::is_verb_form(first, VerbForm::ThirdPerson) && !noun::is_known(first)
    {
        None
    } else if Cue::Permission.has(last) {
        let verb =
            verb::inflect(&verb::lemma_of(last, VerbForm::PastParticiple), VerbForm::ThirdPerson);
        Some(format!("{{subject}} {verb} {}", possession(nouns)))
    } else if matches!(last, "complete" | "completed") && is_person {
        Some(format!("{{subject}} has completed {}", possession(nouns)))
    } else if Cue::Consent.has(last) && noun::animacy(before) == Some(Animacy::Person) {
        let verbs = if Cue::Habitual.has(last) { "is" } else { "has been" };
        Some(format!("{{subject}} {verbs} {last} by the {}", nouns.join(" ")))
    } else if Cue::Attained.has(last) {
        Some(format!("{{subject}} has {last} the {}", nouns.join(" ")))
    } else if Cue::Setting.has(last) {
        Some(format!(
            "{{subject}} has {} {last}",
            if last.ends_with("abled") { nouns.join(" ") } else { possession(nouns) }
        ))
    } else if Cue::State.has(last) && (noun::is_known(before) || Cue::Acronym.has(before))
        || word::is_participle(last) && (!noun::is_known(last) || last.ends_with("ed"))
    {
        let verb = match (
            is_done(last)
                || word::is_participle(last)
                    && !Cue::State.has(last)
                    && !Cue::Condition.has(last)
                    && !Cue::Habitual.has(last),
            word::is_plural(before),
        ) {
            (true, true) => "have been",
            (true, false) => "has been",
            (false, true) => "are",
            (false, false) => "is",
        };
        Some(format!("the {} of {{subject}} {verb} {last}", nouns.join(" ")))
    } else {
        None
    }
}

/// `accepts_cards`, `delivers`, `retired`.
fn as_verb(words: &[&str], clues: Clues<'_>) -> Option<String> {
    let (&first, rest) = words.split_first()?;
    let (last, is_noun) = (words[words.len() - 1], noun::is_known(first));
    let is = |form| word::is_verb_form(first, form);
    let is_likely = Cue::Relation.has_verb(first)
        || rest.is_empty()
            && clues.subject.has(Sort::Person)
            && !Cue::Belonging.has(first)
            && Cue::Pastime.has_verb(first);
    let takes_object =
        !rest.is_empty() && !word::can_be_adjective(last) && !Cue::AmountPlural.has(first);
    let is_command = is(VerbForm::Base)
        && !rest.is_empty()
        && !word::is_participle(last)
        && !Cue::Particle.has(first)
        && (!is_noun && !word::can_be_adjective(first)
            || Cue::Relation.has(first) && word::is_plural(last));
    // `passed_audit`, but not `failed_over`.
    if Cue::Instruction.has(first) && rest.first().is_some_and(|next| word::is_preposition(next)) {
        let participle = verb::inflect(first, VerbForm::PastParticiple);
        return Some(format!("should be {participle} {}", rest.join(" ")));
    }
    let is_done = Cue::Happened.has(first)
        && (rest.is_empty()
            || first == "passed"
            || first == "failed" && !word::is_plural(last) && !word::is_link(last));
    if is(VerbForm::ThirdPerson)
        && (!is_noun
            || takes_object
            || is_likely && (!rest.is_empty() || !Cue::Relation.has_verb(first)))
        || is_command
    {
        Some(
            format!(
                "{} {}",
                third_person(first),
                if Cue::Consuming.has_verb(first) { rest.join(" ") } else { with_article(rest) }
            )
            .trim_end()
            .into(),
        )
    } else {
        is_done.then(|| format!("has {}", words.join(" ")))
    }
}

/// `in_stock`, `rolled_back`, `running`, `suitable_for_vegans`.
fn as_state(words: &[&str]) -> Option<String> {
    let (&first, rest) = words.split_first()?;
    let last = words[words.len() - 1];
    let is_linked =
        rest.first().is_some_and(|next| word::is_preposition(next) || Cue::Particle.has(next));
    let is_ongoing = word::is_verb_form(first, VerbForm::PresentParticiple)
        && (rest.is_empty() || Cue::Relation.has_verb(first) && word::is_plural(last));
    let is_state = match rest {
        _ if Cue::Feature.has(last) => word::is_link(first) && !rest.is_empty(),
        _ if is_ongoing
            || is_linked
                && (word::can_be_adjective(first)
                    || word::is_participle(first)
                    || Cue::Particle.has(first)) =>
        {
            !word::is_preposition(last)
                || Cue::Particle.has(last)
                || word::is_participle(first) && last != "by"
        }
        ["now" | "today" | "online" | "locally"] => word::can_be_adjective(first),
        [] => {
            !Cue::Status.has(last)
                && (word::can_be_adjective(last)
                    || last.ends_with("ed") && word::is_participle(last))
        }
        _ => {
            !word::is_preposition(last) && (word::is_preposition(first) || word::is_adjective(last))
        }
    };
    is_state.then(|| format!("is {}", words.join(" ")))
}

/// What the subject is, or else has.
fn as_noun(words: &[&str], clues: Clues<'_>) -> Option<String> {
    let phrase = words.join(" ");
    let head = noun::head(&phrase);
    let is_role = noun::animacy(head) == Some(Animacy::Person)
        && !word::is_plural(head)
        && !clues.subject.has(Sort::Thing);
    // "A tumour suppressor", "a nitrogen fixer"
    let is_equipped = clues.subject.has_any_of(&[
        Sort::Goods,
        Sort::Place,
        Sort::System,
        Sort::Journey,
        Sort::Food,
        Sort::Record,
        Sort::Event,
    ]);
    let is_agent = words.len() > 1
        && !is_equipped
        && !Cue::Part.has(head)
        && !Cue::Component.has(head)
        && ["er", "or"].iter().filter_map(|ending| head.strip_suffix(ending)).any(|stem| {
            stem.len() > 3 && (verb::is_known(stem) || verb::is_known(&format!("{stem}e")))
        });
    if word::is_preposition(words[words.len() - 1]) {
        None
    } else if Cue::Feature.has(&head.replace('-', "")) {
        Some(format!("has {}", possession(words)))
    } else if Cue::Status.has(head)
        || is_role
        || is_agent
        || words.len() > 1
            && Sort::listed(head).is_some_and(|sort| {
                clues.subject.has(sort)
                    && !word::is_plural(head)
                    && (sort == Sort::Event || clues.own_noun == Some(head))
            })
        || Cue::Organism.has(head) && clues.subject.has(Sort::Organism)
    {
        Some(format!(
            "is {}",
            if phrase.contains(" of the ") { format!("the {phrase}") } else { indefinite(&phrase) }
        ))
    } else {
        // The subject may well be what any other noun says, and not have it.
        let is_had = word::is_plural(head) && noun::is_known(head)
            || Cue::Belonging.has(head)
            || !clues.subject.has(Sort::Person) && (Cue::Component.has(head) || Cue::Part.has(head))
            || (is_equipped || clues.subject.has(Sort::Thing) && !clues.subject.has(Sort::Organism) || word::is_mass_noun(head)) && words.len() > 1 && noun::is_known(head) && Sort::listed(head).is_none() && !Class::TimeNoun.contains(head)
            || words.len() > 1 && word::is_participle(words[0]) && !noun::is_known(head) && !word::is_known(head)
            || clues.subject.has(Sort::Thing) && ["tion", "sion", "age"].iter().any(|end| head.ends_with(end)) && !word::is_count_noun(head)
            // A place is no "EV charger", and no "night skiing".
            || clues.subject.has(Sort::Place) && words.len() > 1 && (Cue::Product.has(head) || head.ends_with("ing"));
        is_had.then(|| format!("has {}", possession(words)))
    }
}

/// What follows "is".
fn complement(words: &[&str]) -> String {
    let phrase = words.join(" ");
    let head = noun::head(&phrase);
    let is_noun = noun::is_known(head)
        && !word::is_participle(head)
        && !head.ends_with("ing")
        && noun_phrase::takes_indefinite(&phrase);
    match compound_adjective(words) {
        Some(adjective) => adjective,
        None if word::is_preposition(words[0])
            || words[0] == "out"
            || adjective::is_known(head)
            || Cue::Quality.has(head) =>
        {
            phrase
        }
        None if is_noun || Cue::Status.has(head) => indefinite(&phrase),
        None => phrase,
    }
}

/// What follows "has".
fn possession(words: &[&str]) -> String {
    let phrase = words.join(" ");
    let head = noun::head(&phrase);
    let is_counted =
        (word::is_count_noun(head) || Cue::Counted.has(head)) && !Cue::Uncounted.has(head);
    if is_counted && !noun_phrase::has_determiner(&phrase) { indefinite(&phrase) } else { phrase }
}
