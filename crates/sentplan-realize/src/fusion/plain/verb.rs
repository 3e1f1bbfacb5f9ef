//! Finds the main verb of a plain sentence.

use super::lexicon::{self, DETERMINERS, POSSESSIVES, PRONOUNS, SUBORDINATORS};
use crate::english::{is_preposition, noun, verb};
use crate::fusion::embedding::is_given_name;
use crate::fusion::syntax::{Inflection, Word};

const MAX_SUBJECT_WORDS: usize = 10;

/// After a singular subject these are past, and after a plural one their tense does not matter.
const UNCHANGING_PASTS: &str = "beat cut hit put quit shut";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// It stands where a verb would, and ends like one.
    Place,
    /// It is a known verb and agrees with the word before it, but could be a noun or participle.
    Spelling,
    Auxiliary,
}

/// The place of the verb after the subject that opens `words`, unless that is in doubt.
pub(super) fn find(words: &[Word<'_>]) -> Option<usize> {
    let ends_search = |word: &Word<'_>| {
        word.is_punctuation() && !word.is("\" “ ” ( )") || SUBORDINATORS.contains(&word.key)
    };
    let end = (1..words.len()).find(|&place| ends_search(&words[place])).unwrap_or(words.len());
    let candidates: Vec<_> =
        (1..end).filter_map(|place| Some((place, evidence(words, place)?))).collect();
    let &(first, strength) = candidates.first()?;
    let is_stronger = |&&(place, evidence): &&(usize, Evidence)| {
        let is_conjunct = words[first..place].iter().any(|word| word.is("and or"));
        evidence > strength && !is_conjunct
    };
    let place = match candidates.iter().find(is_stronger) {
        // "The water supplies are low", "Honey bees make wax".
        Some(&(place, _)) if place == first + 1 => place,
        Some(_) if !words[first].is("says said thinks thought believes knows knew") => return None,
        _ => first,
    };
    (place <= MAX_SUBJECT_WORDS).then_some(place)
}

pub(super) fn inflection(verb: &Word<'_>) -> Inflection {
    if lexicon::is_past(&verb.key) || verb.is(UNCHANGING_PASTS) {
        Inflection::Past
    } else {
        Inflection::of_finite_verb(&verb.key)
    }
}

fn evidence(words: &[Word<'_>], place: usize) -> Option<Evidence> {
    let word = &words[place];
    let last =
        (0..place).rfind(|&before| before == 0 || !lexicon::is_adverb(&words[before].key))?;
    let before = &words[last];
    let awaits_noun = DETERMINERS.contains(&before.key)
        && !(last == 0 && before.is("this these those"))
        || POSSESSIVES.contains(&before.key)
        || is_preposition(&before.key)
        || before.is("and or")
        || before.key.ends_with("'s");
    if awaits_noun
        || !word.form.starts_with(char::is_lowercase)
        || lexicon::is_function_word(&word.key)
    {
        return None;
    }

    let is_pronoun = PRONOUNS.contains(&before.key);
    let is_name = last > 0 && before.is_capitalized() || is_given_name(&before.key);
    let follows_plural = before.is("i you we they these those")
        || noun::is_plural(&before.key)
        || words[..last].iter().any(|word| word.is("and"));
    let opens_complement = words.get(place + 1).is_none_or(|next| {
        lexicon::is_function_word(&next.key) || !next.form.starts_with(char::is_lowercase)
    });
    if verb::is_auxiliary(&word.key) || word.is("am") || word.key.ends_with("n't") {
        Some(Evidence::Auxiliary)
    } else if lexicon::is_past(&word.key)
        || word.is(UNCHANGING_PASTS) && opens_complement && !follows_plural
    {
        Some(Evidence::Spelling)
    } else if verb::looks_singular(&word.key) {
        let is_known = lexicon::base_of(&word.key).is_some();
        let is_placed = is_pronoun || is_name || opens_complement;
        is_known.then_some(Evidence::Spelling).or(is_placed.then_some(Evidence::Place))
    } else if follows_plural && lexicon::is_base_form(&word.key) {
        Some(Evidence::Spelling)
    } else {
        let is_other_class = word.key.ends_with("ing") || lexicon::is_adverb(&word.key);
        (follows_plural && last < 2 && !is_other_class).then_some(Evidence::Place)
    }
}
