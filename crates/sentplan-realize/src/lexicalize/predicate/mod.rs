//! Reads a predicate's name, however it is spelled, as words and perhaps a unit.

mod compound;
mod unit;

use std::sync::LazyLock;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use sentplan_english::value::Unit;
use sentplan_english::{Animacy, noun};
use sentplan_triples::words;

use super::cues::{self, Cue};
use super::scale::Scale;
use super::term::unbracketed;
use super::word;

static WIKIDATA_LABELS: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("../../../data/wikidata.txt").lines();
    lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' ')).collect()
});

#[derive(Clone, Debug)]
pub(super) struct Predicate {
    /// As it was written, without its namespace.
    pub(super) name: String,
    /// In lower case, but for names and acronyms. The unit and the note are not among them.
    pub(super) words: Vec<String>,
    /// What the built-in wordings know it by: as it stands, and with its abbreviations spelled out.
    pub(super) keys: [String; 2],
    pub(super) unit: Option<Unit>,
    pub(super) scale: Option<Scale>,
    /// What it has in brackets, if that is no unit: "excl. VAT".
    pub(super) note: Option<String>,
}

impl Predicate {
    /// Only a predicate of a number can hold a unit.
    pub(super) fn new(predicate: &str, is_of_number: bool) -> Self {
        let name = local_name(predicate);
        let label =
            WIKIDATA_LABELS.get(&*name.to_uppercase()).map(|label| label.replace(['(', ')'], ""));
        let (stem, note) = split_note(label.as_deref().unwrap_or(name));
        let mut read = Self {
            name: name.into(),
            words: split(stem),
            keys: Default::default(),
            unit: None,
            scale: None,
            note,
        };
        read.drop_notation();
        if is_of_number {
            read.take_scale();
            read.take_unit();
        }
        if let ([first, _, ..], true) = (&mut read.words[..], is_of_number && read.unit.is_none())
            && first == "bytes"
        {
            (*first, read.unit) = ("data".into(), Unit::parse("byte"));
        }
        if is_of_number && read.unit.is_none() && read.scale.is_none() && read.note.is_none() {
            read.unit = Cue::ImpliedUnit.paired_with(&read.words.join("_")).and_then(Unit::parse);
        }
        read.front_period();
        if read.has_cue(Cue::Money)
            && let [_, .., last] = &mut read.words[..]
            && let Some(rate) = Cue::Rate.paired_with(&last.to_lowercase())
        {
            *last = "per".into();
            read.words.push(rate.into());
        }
        // An `owner_name` is the owner.
        if let [.., role, last] = &read.words[..]
            && last == "name"
            && (noun::animacy(role) == Some(Animacy::Person) || Cue::Named.has(role))
            && !Cue::Holder.has(role)
            && !matches!(&**role, "leader" | "maiden")
        {
            read.words.pop();
        }
        read.keys = [read.words.clone(), read.prose()]
            .map(|words| if is_symbolic(name) { name.into() } else { key(&words.join(" ")) });
        read.hyphenate(is_of_number);
        read
    }

    pub(super) fn key(&self) -> &str {
        &self.keys[0]
    }

    /// Its words as prose has them.
    pub(super) fn prose(&self) -> Vec<String> {
        let text = cues::spelled_out_all(&self.words.join(" "));
        let mut words = text.split_whitespace().map(String::from).collect_vec();
        // The letter of `team_b` and `vitamin_c`.
        if let [.., before, letter] = &mut words[..]
            && letter.len() == 1
            && noun::is_known(before)
            && !word::is_auxiliary(before)
        {
            letter.make_ascii_uppercase();
        }
        words
    }

    /// The word that the others modify.
    pub(super) fn head(&self) -> &str {
        let core = self.words.iter().enumerate().take_while(|(place, word)| {
            *place == 0 || !(word::is_preposition(word) || *word == "per")
        });
        core.last().map_or("", |(_, word)| word)
    }

    /// Whether its values are codes. A "number of" anything is not one.
    pub(super) fn names_code(&self) -> bool {
        let is_count =
            self.words.windows(2).any(|pair| Cue::Counter.has(&pair[0]) && pair[1] == "of");
        Cue::Identifier.has(self.head()) && !is_count && self.unit.is_none()
    }

    /// Whether it is written as the edges of a graph are, which are mostly verbs: `LEASES`.
    pub(super) fn is_shouted(&self) -> bool {
        !self.name.contains(char::is_lowercase)
    }

    pub(super) fn has_cue(&self, cue: Cue) -> bool {
        let spelled = |word: &String| Cue::Abbreviation.paired_with(word);
        self.words
            .iter()
            .any(|word| cue.has_noun(word) || spelled(word).is_some_and(|full| cue.has(full)))
    }
}

/// The name without its namespace: `birthPlace` from `dbo:birthPlace`, an IRI or a path.
pub(super) fn local_name(predicate: &str) -> &str {
    let name = unbracketed(predicate);
    let local = if name.contains("://") || name.starts_with('/') {
        name.rsplit(['/', '#']).next()
    } else {
        let is_prefix = |text: &str| text != "not" && text.chars().all(char::is_alphanumeric);
        name.split_once(':')
            .filter(|(prefix, local)| is_prefix(prefix) && !local.starts_with(' '))
            .map(|(_, local)| local)
    };
    local.filter(|local| !local.is_empty()).unwrap_or(name)
}

/// Whether the name's words would lose its meaning, as with `!=` or `¬likes`.
pub(super) fn is_symbolic(name: &str) -> bool {
    name.contains(['!', '¬', '~', '^', '<', '>', '=', '≠']) || !name.contains(char::is_alphanumeric)
}

/// What all spellings of a name have in common. Symbols tell "C++ level" from "C level".
pub(super) fn key(name: &str) -> String {
    if is_symbolic(name) {
        return name.trim().into();
    }
    let symbols = name.chars().filter(|c| "+#$€£¥%".contains(*c));
    words(name).join(" ").chars().chain(symbols).collect()
}

/// Parts `height_(in_metres)` into `height_` and "in metres".
fn split_note(name: &str) -> (&str, Option<String>) {
    let parts = name.strip_suffix([')', ']']).and_then(|name| name.split_once(['(', '[']));
    match parts.filter(|(stem, _)| stem.contains(char::is_alphanumeric)) {
        Some((stem, note)) => {
            let note = note.split(['_', '{', '}']).flat_map(str::split_whitespace).join(" ");
            // "(workedAt, workedAs)" only lists other names for the predicate.
            let is_key = |part: &str| matches!(word::split_camel_case(part)[..], [first, _, ..] if first.len() > 2 && word::is_known(first));
            let is_gloss = note.split(", ").all(is_key) && Unit::parse(&note).is_none();
            (stem, Some(note).filter(|note| !is_gloss && !note.is_empty()))
        }
        None => (name, None),
    }
}

/// "Tier" and "1", but not "p" and "99".
fn split_figure(token: &str) -> Vec<&str> {
    let (letters, figure) =
        token.split_at(token.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let is_word = letters.len() > 2
        && !figure.is_empty()
        && word::is_known(letters)
        && !Cue::Acronym.has(letters);
    if is_word { vec![letters, figure] } else { vec![token] }
}

fn split(name: &str) -> Vec<String> {
    let name = name.trim_matches([' ', '_', '?', ':', '@']);
    let is_spaced = name.contains(' ');
    let is_separator = |c: char| {
        c.is_whitespace() || c.is_control() || "_\"{}".contains(c) || !is_spaced && "-.".contains(c)
    };
    let tokens = name.split(is_separator).filter(|token| !token.is_empty()).collect_vec();
    // In "Quora username", unlike "Unit Price", a capital means something.
    let is_prose =
        is_spaced && tokens.iter().any(|token| word::is_lower_case(token) && token.len() > 3);
    let is_shouted = !name.contains(char::is_lowercase);
    let parts = tokens.into_iter().flat_map(|token| {
        let parts = word::split_camel_case(token);
        let is_one_word = is_spaced && !parts.iter().all(|part| word::is_known(part))
            || matches!(token, "pH" | "kWh" | "mAh");
        if is_one_word { vec![token] } else { parts }
    });
    let parts = parts.flat_map(split_figure);
    let cased = parts.enumerate().map(|(place, part)| {
        let is_acronym = part.chars().skip(1).any(char::is_uppercase)
            || part.chars().filter(|c| c.is_alphabetic()).count() == 1 && part != "A";
        let keeps_case = if is_shouted {
            let is_word =
                word::is_known(part) || Cue::is_listed_word(part) || matches!(part, "NOT" | "PER");
            let vowels = part.matches(['A', 'E', 'I', 'O', 'U']).count();
            !is_word && (part.len() < 5 || part.len() == 5 && vowels < 2) || Cue::Acronym.has(part)
        } else {
            is_acronym
                || is_spaced && part.len() > 3 && !word::is_known(part) && !word::is_derived(part)
                || is_prose && (place > 0 || !word::is_known(part) || word::is_nationality(part))
        };
        if keeps_case { part.into() } else { part.to_lowercase() }
    });
    cased.collect()
}
