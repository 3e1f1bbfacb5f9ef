//! Finds the subject, the verbs and the phrases of a template that is one plain clause.

use itertools::Itertools;
use sentplan_english::{Class, Classes, VerbForm, verb};

use super::{Role, Slot, Style, Token};
use crate::lexicalize::cues::Cue;
use crate::lexicalize::word;

#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub(crate) subject: Subject,
    /// The finite verb and what goes with it: "was", "first", "published".
    pub(crate) verbs: Vec<String>,
    pub(crate) phrases: Vec<Phrase>,
}

#[derive(Clone, Debug)]
pub(crate) enum Subject {
    /// `{subject}`
    Itself(Slot),
    /// `the NOUN of {subject}`, or `{subject}'s NOUN`
    Attribute { noun: String, owner: Slot, is_possessive: bool },
    /// `{when subject}, WORDS`
    InSetting { setting: Slot, words: Vec<Token> },
}

/// A noun or adjective phrase, perhaps after prepositions. A last one may be only those.
#[derive(Clone, Debug, Default)]
pub(crate) struct Phrase {
    pub(crate) prepositions: Vec<String>,
    pub(crate) tokens: Vec<Token>,
}

impl Phrase {
    pub(crate) fn has_slot(&self) -> bool {
        self.tokens.iter().any(|token| token.word().is_none())
    }

    /// Its first preposition, or "when" for a slot that brings its own.
    pub(crate) fn link(&self) -> &str {
        self.prepositions.first().map_or("when", String::as_str)
    }
}

impl Frame {
    /// The words before the last phrase, and that phrase, if it gives a circumstance of the subject's
    /// own verb: "takes place" and "at {object}".
    pub(crate) fn circumstance(&self) -> Option<(String, &Phrase)> {
        let (last, before) = self.phrases.split_last()?;
        let is_time =
            last.tokens.iter().flat_map(Token::slots).any(|slot| slot.style == Style::When);
        let fits = matches!(self.subject, Subject::Itself(_))
            && last.has_slot()
            && (is_time || !last.prepositions.is_empty())
            && !self.is_negative();
        let words = before.iter().flat_map(|phrase| {
            phrase.prepositions.iter().chain(phrase.tokens.iter().map(|token| &token.start))
        });
        fits.then(|| (self.verbs.iter().chain(words).join(" "), last))
    }

    pub(super) fn new(tokens: &[Token]) -> Option<Self> {
        let (subject, rest) = split_subject(tokens)?;
        let (verbs, rest) = rest.split_at(count_verbs(rest)?);
        let mut slots = rest.iter().flat_map(Token::slots);
        let is_plain = slots.next().is_none_or(|slot| slot.role == Role::Object)
            && slots.next().is_none()
            && !rest.iter().any(opens_clause);
        let verbs = verbs.iter().map(|verb| verb.start.clone()).collect();
        is_plain.then(|| Self { subject, verbs, phrases: phrases(rest) })
    }

    /// The place among the verbs of the one that has the tense.
    pub(crate) fn finite(&self) -> usize {
        self.verbs.iter().position(|verb| !word::is_adverb(verb)).unwrap_or(0)
    }

    pub(crate) fn is_negative(&self) -> bool {
        let words = self.phrases.iter().flat_map(|phrase| {
            phrase.prepositions.iter().chain(phrase.tokens.iter().map(|token| &token.start))
        });
        self.verbs.iter().chain(words).any(|word| word::is_negator(word))
    }
}

fn split_subject(tokens: &[Token]) -> Option<(Subject, &[Token])> {
    let (first, rest) = tokens.split_first()?;
    let subject_before =
        |token: &Token, ending| token.slot_before(ending).filter(|slot| slot.role == Role::Subject);
    let words = |tokens: &[Token]| {
        Some(tokens.iter().map(Token::word).collect::<Option<Vec<_>>>()?.join(" "))
    };
    let first_verb = || {
        rest.iter()
            .skip(1)
            .position(|token| {
                token.word().is_some_and(|word| word::is_auxiliary(word) || word == "include")
            })
            .map(|place| place + 1)
    };
    if let Some(slot) = subject_before(first, "") {
        Some((Subject::Itself(slot), rest))
    } else if let Some(owner) = subject_before(first, "'s").or(subject_before(first, "’s")) {
        let (noun, rest) = rest.split_at(first_verb()?);
        Some((Subject::Attribute { noun: words(noun)?, owner, is_possessive: true }, rest))
    } else if let Some(setting) =
        subject_before(first, ",").filter(|slot| slot.style == Style::When)
    {
        let is_verb = |token: &Token| {
            token.word().is_some_and(|word| {
                word::is_auxiliary(word)
                    || word::is_verb_form(word, VerbForm::ThirdPerson)
                    || word::is_verb_form(word, VerbForm::Past)
                        && !word::is_verb_form(word, VerbForm::Base)
            })
        };
        let (subject, rest) =
            rest.split_at(first_verb().or_else(|| rest.iter().rposition(is_verb))?);
        words(subject).filter(|words| !words.is_empty())?;
        Some((Subject::InSetting { setting, words: subject.to_vec() }, rest))
    } else {
        let (place, owner) = rest
            .iter()
            .enumerate()
            .find_map(|(place, token)| Some((place, subject_before(token, "")?)))?;
        let noun = words(&rest[..place]).filter(|_| first.word() == Some("the"))?;
        let noun = noun.strip_suffix(" of")?.into();
        Some((Subject::Attribute { noun, owner, is_possessive: false }, &rest[place + 1..]))
    }
}

/// How many of these tokens are the verbs, with the adverbs among them.
fn count_verbs(tokens: &[Token]) -> Option<usize> {
    let words = tokens.iter().map_while(Token::word).collect_vec();
    let finite = words.iter().position(|word| !word::is_adverb(word))?;
    let first = words[finite];
    let is_word = first.chars().all(|c| c.is_lowercase() || "'’-".contains(c));
    if !is_word
        || !(word::is_auxiliary(first)
            || verb::is_known(first)
            || first.ends_with('s')
            || first.ends_with("ed"))
    {
        return None;
    }
    let mut last = finite;
    let mut count = finite + 1;
    while word::is_auxiliary(words[last]) || matches!(words[last], "be" | "been") {
        let is_filler = |word: &&&str| word::is_adverb(word) || **word == "not";
        let next = count + words[count..].iter().take_while(is_filler).count();
        let governor = words[last].replace('’', "'");
        let governor = governor.trim_end_matches("n't");
        let Some(&word) = words.get(next) else { break };
        // In "has limited range", the participle belongs to the noun.
        let ends_verb = words.get(next + 1).is_none_or(|after| {
            word::is_preposition(after)
                || Cue::Particle.has(after)
                || Class::Determiner.contains(after)
                || after.starts_with(char::is_uppercase)
                || word::is_adverb(after)
        });
        let is_verb = match governor {
            _ if matches!(word, "be" | "been") => true,
            "has" | "have" | "had" => word::is_participle(word) && ends_verb,
            _ if Class::Be.contains(governor) => {
                ends_verb
                    && (word::is_participle(word)
                        || word::is_verb_form(word, VerbForm::PresentParticiple))
            }
            _ => word::is_lower_case(word) && !word::is_preposition(word),
        };
        if !is_verb {
            break;
        }
        (last, count) = (next, next + 1);
    }
    Some(count + usize::from(words.get(count) == Some(&"not")))
}

/// Whether the token shows a second clause, or a list.
fn opens_clause(token: &Token) -> bool {
    let ending = token.rest.last().map_or(&token.start, |(_, after)| after);
    let is_link = |word: &str| {
        word::is_auxiliary(word)
            || word::is_lower_case(word)
                && !word::is_preposition(word)
                && Classes::of(word).has_any(&[Class::Conjunction, Class::Subordinator])
    };
    ending.ends_with([',', ';', ':', '.', '!', '?']) || token.word().is_some_and(is_link)
}

fn phrases(tokens: &[Token]) -> Vec<Phrase> {
    let mut phrases: Vec<Phrase> = Vec::new();
    for (place, token) in tokens.iter().enumerate() {
        let is_particle =
            |word: &str| Cue::Particle.has(word) && (place == 0 || place + 1 == tokens.len());
        // "46 ports up" is one phrase.
        let is_state = place + 1 == tokens.len()
            && place > 1
            && tokens[place - 1].word().is_some_and(word::is_plural)
            && token.word().is_some_and(|word| Cue::State.has(word));
        let preposition = token
            .word()
            .filter(|_| !is_state)
            .filter(|word| word::is_preposition(word) || is_particle(word) || *word == "per");
        let opens_time = token.slots().any(|slot| slot.style == Style::When);
        let opens_noun = token
            .word()
            .is_some_and(|word| word::is_lower_case(word) && Class::Article.contains(word));
        if phrases.last().is_none_or(|last| {
            !last.tokens.is_empty() && (preposition.is_some() || opens_time || opens_noun)
        }) {
            phrases.push(Phrase::default());
        }
        match (phrases.last_mut(), preposition) {
            (Some(phrase), Some(word)) => phrase.prepositions.push(word.into()),
            (Some(phrase), None) => phrase.tokens.push(token.clone()),
            (None, _) => {}
        }
    }
    phrases
}
