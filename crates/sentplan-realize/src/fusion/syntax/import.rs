//! Reads the tree and the tags of a parsed fragment.

use sentplan_fragments::{Fragment, Head, Token, Upos};

use super::{Clause, Group, Inflection, Origin, Relation, Word, take_stop};
use crate::english::{noun, verb};

pub(crate) fn from_tree<'a>(fragment: &'a Fragment, group: &Group<'_>) -> Option<Clause<'a>> {
    let mut words = Vec::with_capacity(fragment.tokens().len());
    let mut space_before = true;
    for token in fragment.tokens() {
        words.push(Word {
            head: if let Head::Token(head) = token.head() { Some(head) } else { None },
            relation: Relation::from_label(token.relation().unwrap_or_default()),
            space_before,
            ..Word::new(token.form(), token.lemma(), token.upos().unwrap_or(Upos::X))
        });
        space_before = token.has_space_after();
    }
    if let Some(first) = (0..words.len()).find(|&word| !words[word].is_punctuation())
        && !opens_with_name(&words[first..], group)
    {
        words[first].decapitalize();
    }
    for (index, token) in fragment.tokens().enumerate() {
        words[index].inflection = tagged(token).unwrap_or_else(|| spelled(&words, index));
    }
    // Some parsers leave the stop on a last letter: "vitamin D."
    if let Some(last) = words.last_mut()
        && let [letter, b'.'] = *last.form.as_bytes()
        && letter.is_ascii_alphabetic()
    {
        last.form.to_mut().pop();
        last.key.pop();
    }
    let stop = take_stop(&mut words)?;
    Clause::new(words, stop, Origin::Parsed)
}

fn opens_with_name(words: &[Word<'_>], group: &Group<'_>) -> bool {
    let first = &words[0];
    if first.upos != Upos::Propn && first.is("most many few several other such") {
        return false;
    }
    let is_mistagged = first.upos == Upos::Noun && group.has_mid_sentence(&first.form);
    let continues_title = matches!(first.upos, Upos::Adj | Upos::Noun)
        && words.get(1).is_some_and(|next| next.upos != Upos::Pron && next.is_capitalized());
    let is_nationality = first.upos == Upos::Adj && noun::looks_like_nationality(&first.key);
    first.upos == Upos::Propn
        || is_mistagged
        || first.lemma.map_or(is_nationality || continues_title, |lemma| {
            lemma.starts_with(char::is_uppercase)
        })
}

fn tagged(token: Token<'_>) -> Option<Inflection> {
    Some(match (token.xpos().unwrap_or_default(), token.feature("VerbForm")) {
        ("NN" | "NNP", _) => Inflection::Singular,
        ("NNS" | "NNPS", _) => Inflection::Plural,
        ("VBZ", _) => Inflection::ThirdPerson,
        ("VBP", _) => Inflection::Present,
        ("VBD", _) => Inflection::Past,
        ("MD", _) => Inflection::Modal,
        ("VB", _) | (_, Some("Inf")) => Inflection::Base,
        ("VBG", _) | (_, Some("Ger")) => Inflection::Gerund,
        ("VBN", _) => Inflection::Participle,
        (_, Some("Part")) if token.form().ends_with("ing") => Inflection::Gerund,
        (_, Some("Part")) => Inflection::Participle,
        _ if token.feature("Mood") == Some("Imp") => Inflection::Base,
        _ if token.feature("Tense") == Some("Past") => Inflection::Past,
        _ if matches!(token.upos(), Some(Upos::Verb | Upos::Aux)) => return None,
        _ if token.feature("Number")? == "Sing" => Inflection::Singular,
        _ => Inflection::Plural,
    })
}

/// For a word with no tag to go by.
fn spelled(words: &[Word<'_>], index: usize) -> Inflection {
    let word = &words[index];
    if word.is_noun() {
        return Inflection::of_noun(&word.form);
    }
    if !word.is_verb() {
        return Inflection::None;
    }
    let head = if word.relation == Relation::Auxiliary { word.head } else { Some(index) };
    let follows_auxiliary = words[..index].iter().any(|other| {
        other.head == head && (other.relation == Relation::Auxiliary || other.is("to"))
    });
    if follows_auxiliary || word.relation == Relation::NounClause || word.key.ends_with("ing") {
        Inflection::of_dependent_verb(&word.key)
    } else {
        Inflection::of_finite_verb(&word.key)
    }
}

impl Inflection {
    /// By its spelling.
    pub(crate) fn of_noun(form: &str) -> Self {
        if noun::is_plural(form) { Self::Plural } else { Self::Singular }
    }

    /// By its spelling, for a verb that follows an auxiliary.
    pub(crate) fn of_dependent_verb(verb: &str) -> Self {
        if verb::is_participle(verb) {
            Self::Participle
        } else if verb.ends_with("ing") && verb.len() > 5 || verb == "being" {
            Self::Gerund
        } else {
            Self::Base
        }
    }

    /// By its spelling, for a verb that follows its subject.
    pub(crate) fn of_finite_verb(verb: &str) -> Self {
        match verb.strip_suffix("n't").unwrap_or(verb) {
            "was" | "were" | "had" | "did" => Self::Past,
            "am" | "are" | "have" | "do" => Self::Present,
            stem if verb::looks_singular(stem) => Self::ThirdPerson,
            _ if verb::is_auxiliary(verb) => Self::Modal,
            stem if verb::is_past(stem) => Self::Past,
            _ => Self::Present,
        }
    }
}
