//! Draws the phrases of a plain sentence.

use std::ops::Range;

use sentplan_fragments::Upos;

use super::lexicon::{self, DETERMINERS, POSSESSIVES, PRONOUNS, SUBORDINATORS};
use crate::english::{is_preposition, verb};
use crate::fusion::syntax::{Inflection, Relation, Word};

/// Cuts `range` before each preposition, adverb and new noun phrase. The second range is what is
/// left from the first word on that could open a clause or a list.
pub(super) fn cut(words: &[Word<'_>], range: Range<usize>) -> (Vec<Range<usize>>, Range<usize>) {
    let mut phrases: Vec<Range<usize>> = Vec::new();
    for place in range.clone() {
        let word = &words[place];
        let next = words[..range.end].get(place + 1);
        let is_infinitive = opens_infinitive(&words[place..range.end]);
        let is_verb = could_be_verb(&words[range.start..=place]);
        if word.is_punctuation()
            || word.is("and or")
            || SUBORDINATORS.contains(&word.key)
            || is_infinitive
            || is_verb
        {
            // The phrase before may go on in ways that cannot be seen.
            let is_open =
                !is_infinitive && !word.is("because although while if unless when whereas");
            let start = phrases.pop_if(|_| is_open).map_or(place, |last| last.start);
            return (phrases, start..range.end);
        }
        let ends_phrase = next.is_none_or(|next| lexicon::is_function_word(&next.key));
        let opens_phrase = is_preposition(&word.key)
            || lexicon::is_adverb(&word.key) && ends_phrase && !word.is_capitalized()
            || word.is("a the every each last next")
            || POSSESSIVES.contains(&word.key);
        let awaits_noun = place > range.start && !word.is("of") && {
            let before = &words[place - 1].key;
            is_preposition(before) || DETERMINERS.contains(before) || POSSESSIVES.contains(before)
        };
        match phrases.last_mut() {
            Some(last) if !opens_phrase || awaits_noun => last.end += 1,
            _ => phrases.push(place..place + 1),
        }
    }
    (phrases, range.end..range.end)
}

/// Whether the last word could be the verb of another clause: "profits fell", "Bob leave".
fn could_be_verb(words: &[Word<'_>]) -> bool {
    let (word, before) = match words {
        [word] => {
            return verb::is_auxiliary(&word.key)
                || word.key.len() > 5
                    && word.key.ends_with("ing")
                    && lexicon::is_base_form(word.key.trim_end_matches("ing"));
        }
        [.., before, word] => (word, before),
        [] => return false,
    };
    let follows_name = before.is_capitalized() || PRONOUNS.contains(&before.key);
    let follows_noun =
        follows_name || !lexicon::is_function_word(&before.key) && !lexicon::is_adverb(&before.key);
    !word.is_capitalized()
        && (verb::is_auxiliary(&word.key)
            || follows_noun && lexicon::is_past(&word.key)
            || follows_name && verb::is_base_form(&word.key))
}

pub(super) fn opens_infinitive(words: &[Word<'_>]) -> bool {
    let [to, verb, ..] = words else { return false };
    to.is("to") && (verb.is("be") || !verb.is_capitalized() && lexicon::is_base_form(&verb.key))
}

/// Hangs the words of one phrase from its last word, and returns that.
pub(super) fn draw(words: &mut [Word<'_>], range: Range<usize>) -> usize {
    let head = range.end - 1;
    let mut is_determined = false;
    for word in &mut words[range.start..head] {
        let (upos, relation) = match &*word.key {
            key if is_preposition(key) => (Upos::Adp, Relation::Case),
            key if DETERMINERS.contains(key) => (Upos::Det, Relation::Determiner),
            key if POSSESSIVES.contains(key) || key.ends_with("'s") => {
                (Upos::X, Relation::Possessor)
            }
            _ if is_number(word) => (Upos::Num, Relation::Number),
            _ => (Upos::X, Relation::Compound),
        };
        is_determined |= relation != Relation::Compound;
        word.upos = upos;
        word.attach(head, relation);
    }
    let word = &mut words[head];
    word.inflection = Inflection::of_noun(&word.form);
    word.upos = match &*word.key {
        key if !word.is_acronym()
            && (PRONOUNS.contains(key) || DETERMINERS.contains(key) || key == "her") =>
        {
            Upos::Pron
        }
        _ if word.is_capitalized() => Upos::Propn,
        key if is_preposition(key) => Upos::Adp,
        key if lexicon::is_adverb(key) && !is_determined => Upos::Adv,
        _ if is_number(word) => Upos::Num,
        _ => Upos::Noun,
    };
    head
}

/// Hangs all of `range` from its first word, where no rule looks.
pub(super) fn seal(words: &mut [Word<'_>], range: Range<usize>) -> Option<usize> {
    let head = range.clone().find(|&place| !words[place].is_punctuation())?;
    for place in range.filter(|&place| place != head) {
        let word = &mut words[place];
        word.attach(head, if word.is("and or") { Relation::Coordinator } else { Relation::Fixed });
    }
    Some(head)
}

fn is_number(word: &Word<'_>) -> bool {
    word.key.trim_start_matches(['$', '£', '€']).starts_with(|c: char| c.is_ascii_digit())
        || word.is("one two three four five six seven eight nine ten twelve twenty hundred")
}
