//! Finds the names of a passage, and parses a sentence again where one of them was misread.
//!
//! "Leaving Town Alive is an album" defeats a parser that sees one sentence. The passage shows that
//! those words are one name, and with a plain name in their place the rest is easy.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use sentplan_english::{Class, Classes, VerbForm, adverb, noun, verb};
use sentplan_parse::Parser;
use sentplan_syntax::{Edit, Head, Inflection, Relation, Scheme, Sentence, Token, Tree, Upos};

const MAX_NAME_WORDS: usize = 10;

/// A parse with this confidence is not worth a second try.
const SURE: f32 = 0.9;

/// It may be a person, a firm or a place, and can only be a name.
const STAND_IN: &str = "Jordan";

/// A sentence's tree with [`STAND_IN`] for each of its names.
#[derive(Clone, Debug)]
pub(super) struct Reading {
    names: Vec<Range<usize>>,
    sentence: Sentence,
}

/// Beside each sentence, a better reading if it needs one.
pub(super) fn reread(sentences: &[&Sentence]) -> Vec<Option<Reading>> {
    let words = sentences
        .iter()
        .map(|sentence| sentence.tokens().map(Token::form).collect_vec())
        .collect_vec();
    let known = known_names(&words);
    let misread = (0..sentences.len()).filter_map(|index| {
        // A tree that came with the input has no confidences, and is not ours to doubt.
        sentences[index].confidence(0)?;
        let names = occurrences(&words[index], |name| known.contains(name));
        let is_doubtful = root_confidence(sentences[index]) < SURE;
        let is_misread = !names.iter().all(|name| is_one_phrase(sentences[index], name));
        // Where the parser is unsure anyway, any run of capitals is worth a try as a name.
        let is_name = |run: &[&str]| {
            known.contains(run)
                || is_doubtful && run.len() > 1 && run.iter().all(|word| is_plain_capital(word))
        };
        let mut tried = occurrences(&words[index], is_name);
        tried.retain(|name| name.start > 0 || names.contains(name));
        (is_misread || tried.len() > names.len()).then_some((index, tried, is_misread))
    });
    let misread = misread.collect_vec();
    let mut readings = vec![None; sentences.len()];
    if !misread.is_empty() {
        let parsed = Parser::english().parse_tokens(misread.iter().map(|(index, names, _)| {
            let words = &words[*index];
            let is_name = |word: &usize| names.iter().any(|name| name.contains(word));
            places(words.len(), names)
                .map(|word| if is_name(&word) { STAND_IN } else { words[word] })
                .collect_vec()
        }));
        for ((index, names, is_misread), sentence) in misread.into_iter().zip(parsed) {
            let is_better = |new: &Sentence| {
                is_misread || root_confidence(new) > root_confidence(sentences[index])
            };
            readings[index] =
                sentence.ok().filter(is_better).map(|sentence| Reading { names, sentence });
        }
    }
    readings
}

impl Reading {
    /// The words of `original` with the tags and arcs of this reading.
    pub(super) fn applied_to<'a>(&'a self, original: &Tree<'a>) -> Tree<'a> {
        let masked = Tree::from_sentence(&self.sentence, Scheme::UdV2);
        let places = places(original.len(), &self.names).collect_vec();
        let mut edit = Edit::keeping(original, 0..original.len(), places[masked.root()]);
        for (node, &place) in masked.nodes().iter().zip(&places) {
            let word = &mut edit[place];
            word.attach_like(node);
            word.head = node.head.map(|head| places[head]);
            (word.lemma, word.upos, word.xpos, word.features) =
                (node.lemma, node.upos, node.xpos, node.features);
            (word.inflection, word.confidence) = (node.inflection, node.confidence);
            word.has_opening_capital = node.has_opening_capital;
        }
        for (name, place) in
            self.names.iter().flat_map(|name| name.clone().map(move |place| (name, place)))
        {
            let word = &mut edit[place];
            if place + 1 < name.end {
                word.attach(name.end - 1, Relation::Compound);
                word.confidence = None;
            }
            (word.lemma, word.upos, word.inflection) = (None, Upos::Propn, Inflection::Singular);
            (word.features, word.has_opening_capital) = ("", false);
        }
        edit.finish()
    }
}

/// The words that are left when each name is only its last word.
fn places(len: usize, names: &[Range<usize>]) -> impl Iterator<Item = usize> {
    (0..len).filter(|word| !names.iter().any(|name| (name.start..name.end - 1).contains(word)))
}

/// The runs of capitals that open sentences, and that something shows to be one name.
fn known_names<'w>(sentences: &'w [Vec<&'w str>]) -> FxHashSet<&'w [&'w str]> {
    let mut openings: FxHashMap<&[&str], Vec<&str>> = FxHashMap::default();
    for (run, next) in sentences.iter().filter_map(|words| opening(words)) {
        openings.entry(run).or_default().push(next);
    }
    let inner = sentences.iter().flat_map(|words| {
        let runs = occurrences(words, |run| openings.contains_key(run));
        runs.into_iter()
            .filter(|run| words[..run.start].iter().any(|word| is_word(word)))
            .map(|run| &words[run])
    });
    let mut names: FxHashSet<&[&str]> = inner.filter(|run| **run != ["I"]).collect();
    for (&run, nexts) in &openings {
        let (has_article, name) =
            run.strip_prefix(&["The"]).map_or((false, run), |rest| (true, rest));
        let [first, _, ..] = name else { continue };
        let first = first.to_lowercase();
        let function_words = [
            Class::Determiner,
            Class::NumberWord,
            Class::Preposition,
            Class::Pronoun,
            Class::Subordinator,
            Class::Conjunction,
        ];
        let is_function_word =
            Classes::of(&first).has_any(&function_words) || adverb::is_known(&first);
        // "Support for Perl"
        let is_phrase = noun::is_known(&first)
            && Class::Preposition.contains(name[1])
            && name[1] != "of"
            && name.len() == 3;
        let is_subject = nexts.iter().any(|next| {
            Inflection::of_finite_verb(next) == Inflection::ThirdPerson
                && Class::FiniteAuxiliary.contains(next)
                || *next == "was"
        });
        // "Press OK" opens many a sentence too.
        let recurs = !nexts.iter().all_equal()
            && (has_article || !verb::is_known(&first) && !first.starts_with(char::is_numeric));
        // "Plan A costs"
        let is_lettered = matches!(name, [_, letter] if letter.len() == 1 && *letter != "I" && letter.starts_with(char::is_uppercase));
        let is_label =
            is_lettered && nexts.iter().any(|next| verb::can_be(next, VerbForm::ThirdPerson));
        if !is_function_word && !is_phrase && (is_subject || recurs || is_label) {
            names.insert(name);
        }
    }
    names
}

/// The run of capitals that opens a sentence, and the word after it.
fn opening<'w>(words: &'w [&'w str]) -> Option<(&'w [&'w str], &'w str)> {
    let words = &words[words.iter().position(|word| is_word(word))?..];
    let is_part = |word: &&&str| {
        has_capital(word)
            || Classes::of(word).has_any(&[Class::Article, Class::Preposition])
            || matches!(**word, ":" | "-" | "'s" | "’s" | "&")
    };
    let longest = words.iter().take(MAX_NAME_WORDS + 1).take_while(is_part).count();
    let run = &words[..words[..longest].iter().rposition(|word| has_capital(word))? + 1];
    let next = words[run.len()..].iter().find(|word| is_word(word))?;
    let is_name =
        run.len() <= MAX_NAME_WORDS && run.iter().any(|word| word.contains(char::is_uppercase));
    // In "Ann's Porsche is red", Ann is someone to talk about.
    (is_name && !run.iter().any(|word| word.ends_with('s') && word.starts_with(['\'', '’'])))
        .then_some((run, next))
}

/// The longest runs that `is_name` accepts, and that are no part of a longer run of capitals.
fn occurrences(words: &[&str], is_name: impl Fn(&[&str]) -> bool) -> Vec<Range<usize>> {
    let (mut found, mut start) = (Vec::new(), 0);
    while start < words.len() {
        let is_start = has_capital(words[start])
            && (start == 0 || words[start - 1] == "The" || !has_capital(words[start - 1]));
        let mut ends = (start + 1..=words.len().min(start + MAX_NAME_WORDS)).rev();
        let is_whole =
            |end: usize| words.get(end).is_none_or(|next| !has_capital(next) && *next != "-");
        match is_start
            .then(|| ends.find(|&end| is_whole(end) && is_name(&words[start..end])))
            .flatten()
        {
            Some(end) => found.push(std::mem::replace(&mut start, end)..end),
            None => start += 1,
        }
    }
    found
}

/// Whether the parser took these words for one name, as they are.
fn is_one_phrase(sentence: &Sentence, name: &Range<usize>) -> bool {
    let tokens = sentence.tokens().collect_vec();
    let head_in_name = |word: usize| match tokens[word].head() {
        Head::Token(head) => Some(head).filter(|head| name.contains(head)),
        _ => None,
    };
    let Ok(top) = name.clone().filter(|&word| head_in_name(word).is_none()).exactly_one() else {
        return false;
    };
    let is_part = |word: usize| {
        let label = tokens[word].relation().unwrap_or_default();
        let parts = [
            Relation::Flat,
            Relation::Compound,
            Relation::Number,
            Relation::Adjective,
            Relation::Determiner,
        ];
        let is_after_of = || tokens[name.start..=word].iter().any(|token| token.form() == "of");
        parts.iter().any(|part| label.starts_with(part.label())) || is_after_of()
    };
    let is_doubtful = root_confidence(sentence) < SURE || sentence.confidence(top) < Some(SURE);
    tokens[top].upos() == Some(Upos::Propn)
        && !is_doubtful
        && name
            .clone()
            .all(|word| word == top || is_part(word) && tokens[word].upos() != Some(Upos::Verb))
        && (0..tokens.len())
            .all(|word| name.contains(&word) || head_in_name(word).is_none_or(|head| head == top))
}

fn root_confidence(sentence: &Sentence) -> f32 {
    let root = sentence.tokens().position(|token| token.head() == Head::Root);
    root.and_then(|root| sentence.confidence(root)).unwrap_or(1.0)
}

/// A date may stand right before a name: "On Monday Ann left".
fn is_plain_capital(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
        && !Classes::of(word).has_any(&[Class::Month, Class::Weekday, Class::Pronoun])
}

fn is_word(token: &str) -> bool {
    token.contains(char::is_alphanumeric)
}

fn has_capital(word: &str) -> bool {
    word.starts_with(|first: char| first.is_uppercase() || first.is_numeric())
}
