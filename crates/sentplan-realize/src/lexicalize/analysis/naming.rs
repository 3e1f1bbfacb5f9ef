//! What the spelling of a name shows: whether it is one, and what sort of thing it names.

use itertools::Itertools;
use sentplan_english::{Animacy, Class, Classes, noun};

use crate::lexicalize::cues::{self, Cue};
use crate::lexicalize::sort::Sort;
use crate::lexicalize::{noun_phrase, term, word};

/// The most words in a person's name, titles aside.
const MAX_PERSONAL_NAME: usize = 4;

/// The sort that a name is sure to be of: "Norvik Airport", "Dr Holt", "cache-1".
pub(super) fn sort_shown(name: &str) -> Option<Sort> {
    let words = name.split(' ').collect_vec();
    let (first, head) = (words[0], noun::head(name));
    let stem = first.split(|c: char| !c.is_alphabetic()).next().unwrap_or(first);
    let is_given = Class::GivenName.contains(first) || Class::Title.contains(first);
    let stem = if Sort::listed(first).is_some() { first } else { stem };
    let has_digit = name.contains(|c: char| c.is_ascii_digit());
    let is_of_two = words.len() == 2 && (is_given || !word::is_known(first));
    if words.len() > 1
        && !(Cue::Surname.has(head) && is_of_two)
        && let Some(sort) = Sort::listed(head)
    {
        Some(sort)
    } else if words.len() > 2
        && matches!(
            words[1..words.len() - 1].iter().find(|word| word::is_lower_case(word)),
            Some(&("vs" | "vs." | "v"))
        )
    {
        Some(Sort::Event)
    } else if is_street_address(name) {
        Some(Sort::Place)
    } else if word::is_lower_case(head) && (noun::is_known(head) || cues::is_organism(head)) {
        Sort::of_noun(head).or(Some(Sort::Thing))
    } else if has_digit {
        Cue::Holder
            .has(stem)
            .then_some(Sort::Person)
            .or_else(|| numbered_noun(&words).and_then(Sort::listed))
            .or_else(|| Sort::listed(stem))
            .or_else(|| {
                words
                    .iter()
                    .rev()
                    .skip(1)
                    .find_map(|word| Sort::listed(word).filter(|&sort| sort == Sort::Goods))
            })
            .or(Some(Sort::Thing))
    } else if is_given && words.len() > 1 && words.len() <= MAX_PERSONAL_NAME && !name.contains(',')
    {
        (!Class::ThingHead.contains(head) || Cue::Surname.has(head)).then_some(Sort::Person)
    } else if words.len() > 1 && Cue::Designator.has(first) {
        Sort::listed(first)
    } else if words.len() > 1 && (Cue::Place.has(first) || first == "Mount") {
        Some(Sort::Place)
    } else {
        None
    }
}

/// The noun before a closing number: "ticket", in "Pawn ticket 40718".
fn numbered_noun<'a>(words: &[&'a str]) -> Option<&'a str> {
    let [_, .., noun, number] = *words else { return None };
    let is_common = words[1..words.len() - 1].iter().all(|word| word::is_lower_case(word));
    (is_common && number.contains(|c: char| c.is_ascii_digit())).then_some(noun)
}

/// Whether no person would be called so: "The Copper Wren", "NASA", "Marlow Sofa".
pub(super) fn is_impersonal(name: &str) -> bool {
    let words = name.split(' ').collect_vec();
    let (first, last) = (words[0], words[words.len() - 1]);
    if words.iter().any(|word| Class::Title.contains(word) || Class::GivenName.contains(word)) {
        return false;
    }
    let is_thing = |word: &str| noun::animacy(&word.to_lowercase()) == Some(Animacy::Thing);
    let is_acronym = words.len() == 1 && first.len() > 2 && !first.contains(char::is_lowercase);
    let is_phrase = words.len() > 1 && Class::Article.contains(first) && first.len() > 1;
    let head = noun::head(name);
    // "Mus musculus" and "Smith v. Holt", but not "Ann de Wit".
    let is_technical = words.len() > 1 && word::is_lower_case(last) || words.contains(&"v.");
    is_acronym
        || is_technical
        || words.len() > 1 && Cue::Designator.has(first)
        || name.contains(&format!("{head} of ")) && is_thing(head) && !Cue::Surname.has(head)
        || is_phrase && noun::animacy(&last.to_lowercase()) != Some(Animacy::Person)
        || words.len() > 1
            && !Cue::Surname.has(last)
            && (Class::ThingHead.contains(last)
                || Cue::Product.has_noun(last)
                || is_thing(last) && (word::is_known(first) || words.len() > 2))
        || words.len() > 1
            && !last.contains(char::is_lowercase)
            && !last.contains('.')
            && first.contains(char::is_lowercase)
            && !last.chars().all(|letter| "IVX".contains(letter))
        || words.len() > MAX_PERSONAL_NAME && !name.contains(',')
        || words.len() == 1 && term::is_code(name) && !name.contains('@')
        || words.len() == 1 && is_thing(first) && (first.len() > 7 || word::is_plural(first))
        || noun_phrase::takes_definite(name) && !words.contains(&"of")
}

/// Two or three words with capitals, and no digit.
pub(super) fn could_be_personal(name: &str) -> bool {
    let is_word = |word: &str| {
        word.starts_with(char::is_uppercase) && !word.contains(|c: char| c.is_ascii_digit())
    };
    (2..MAX_PERSONAL_NAME).contains(&name.split(' ').count())
        && name.split(' ').all(is_word)
        && !is_impersonal(name)
}

/// As [`could_be_personal`], and none of its words is a common one.
pub(super) fn looks_personal(name: &str) -> bool {
    could_be_personal(name)
        && name.split(' ').all(|word| !word::is_known(word) && !word::is_plural(word))
}

/// "Arctic tern", whose noun no lexicon has, but not "Mus musculus".
pub(super) fn is_species(name: &str) -> bool {
    name.split_once(' ').is_some_and(|(first, last)| {
        word::can_be_adjective(&first.to_lowercase())
            && word::is_lower_case(last)
            && last.chars().all(char::is_alphabetic)
            && !word::is_known(last)
            && !word::is_plural(last)
    })
}

/// "Amanita phalloides", which is one species however it ends.
pub(super) fn is_binomial(name: &str) -> bool {
    name.split_once(' ').is_some_and(|(genus, species)| {
        genus.starts_with(char::is_uppercase)
            && word::is_lower_case(species)
            && !species.contains(' ')
            && [genus, species].iter().all(|word| !word::is_known(word) && !cues::is_organism(word))
    })
}

/// "Osprey" and "Snow Leopard", which take "the", but not "Wheat" or "Otters".
pub(super) fn is_countable_organism(name: &str) -> bool {
    let head = noun::head(name).to_lowercase();
    cues::is_organism(&head)
        && !word::is_plural(&head)
        && !["weed", "wort", "clover", "heather"].iter().any(|growth| head.ends_with(growth))
        && !noun_phrase::has_determiner(name)
        && !name.contains('\'')
        && !word::is_mass_noun(&head)
}

/// The name of a species in lower case, if none of its words is a name: "Dusky reed warbler".
pub(super) fn as_vernacular(name: &str) -> Option<String> {
    let (first, plain) = (name.split(' ').next()?, name.to_lowercase());
    let opening = plain.split([' ', '-']).next()?;
    let is_word =
        word::is_known(opening) || word::can_be_adjective(opening) || Cue::Organism.has(opening);
    let is_proper = word::is_nationality(first)
        || Class::NameWithThe.contains(first)
        || name.split(' ').any(|word| word.len() == 1);
    let has_one_capital = !name.chars().skip(1).any(char::is_uppercase);
    let is_common = is_countable_organism(name)
        && plain.split([' ', '-']).all(|word| word::is_known(word) || Cue::Organism.has(word))
        || has_one_capital
            && name.contains(' ')
            && (is_species(name) || is_countable_organism(name));
    (is_word && !is_proper && is_common).then_some(plain)
}

/// "Fellside Rain Jacket", whose last word says what it is.
pub(super) fn is_model_of_product(name: &str) -> bool {
    let head = noun::head(name);
    name.contains(' ')
        && name.ends_with(head)
        && Cue::Product.has(head)
        && word::is_count_noun(&head.to_lowercase())
        && !noun_phrase::has_determiner(name)
        && !name.contains(['\'', '&'])
        && !matches!(head, "Pro" | "Plan")
}

/// "Red fox" and `Inner-Membrane` as the common nouns that they are.
pub(super) fn as_common_noun(name: &str, is_hyphenated_style: bool) -> Option<String> {
    let (first, rest) = name.split_once(if is_hyphenated_style { '-' } else { ' ' })?;
    let plain = name.replace(if is_hyphenated_style { '-' } else { ' ' }, " ").to_lowercase();
    let is_common = plain.split(' ').all(word::is_known) && noun::is_known(noun::head(&plain));
    let is_proper = word::is_nationality(first)
        || !first.chars().skip(1).all(char::is_lowercase)
        || first.len() == 1
        || Classes::of(first).has_any(&[
            Class::GivenName,
            Class::Month,
            Class::Weekday,
            Class::Determiner,
        ]);
    (is_common && !is_proper && (is_hyphenated_style || !rest.contains(char::is_uppercase)))
        .then_some(plain)
}

/// "Norvik Gulls", but not "Tiger Woods".
pub(super) fn is_team(name: &str) -> bool {
    let Some((first, last)) = name.split_once(' ').map(|(first, _)| (first, noun::head(name)))
    else {
        return false;
    };
    word::is_plural(last)
        && noun::is_known(&last.to_lowercase())
        && !Cue::Surname.has(last)
        && !Class::GivenName.contains(first)
}

/// "12 Mill Court"
pub(super) fn is_street_address(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_digit())
        && name.split(' ').count() > 2
        && name.rsplit(' ').next().is_some_and(|last| Cue::Street.has(last))
}

/// "Platform Team", "Norvik Income Fund"
pub(super) fn is_designation(name: &str) -> bool {
    name.rsplit_once(' ')
        .is_some_and(|(_, last)| Cue::Definite.has(last) && !word::is_lower_case(last))
        && name.starts_with(char::is_uppercase)
        && !noun_phrase::has_determiner(name)
        && !name.contains(['\'', ':', ','])
}

/// "auth-gateway v2.8"
pub(super) fn is_versioned_code(name: &str) -> bool {
    name.split_once(' ').is_some_and(|(first, version)| {
        word::is_lower_case(first)
            && (first.contains(['-', '_']) || !word::is_known(first))
            && version.contains('.')
            && term::is_code(version)
    })
}

/// The noun that a name says its bearer is: "account", for "Account 55019".
pub(super) fn own_noun(name: &str) -> Option<String> {
    // What follows a number says where: "Room 3, Elm House".
    let name = name.split_once(", ").map_or(name, |(own, _)| own);
    let mut words =
        name.split([' ', '-', '_']).filter(|word| word.chars().all(char::is_alphabetic));
    let last = words.rfind(|word| word.len() > 2)?.to_lowercase();
    Some(last).filter(|noun| noun::is_known(noun))
}

/// "Q3 2025", "FY 2024".
pub(super) fn is_period(name: &str) -> bool {
    name.split_once(' ')
        .is_some_and(|(first, _)| matches!(first, "Q1" | "Q2" | "Q3" | "Q4" | "H1" | "H2" | "FY"))
}

/// Whether a kind is one that any other kind implies: "human", "thing".
pub(super) fn says_little(kind: &str) -> bool {
    Cue::Generic.has(kind)
}

/// Whether a key means nothing to a reader: `Q42`, `_:b0`, `e17`.
pub(super) fn is_opaque(key: &str) -> bool {
    let digits = key.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or("");
    key.starts_with("_:") || !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
