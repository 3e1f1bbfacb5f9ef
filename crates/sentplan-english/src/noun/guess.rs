//! Judges an unlisted lower-case noun by a listed one inside it, or else by its ending.

use std::sync::LazyLock;

use super::lexicon::{self, Noun};
use crate::entry::{Entry, entries};
use crate::{Animacy, Class, Number, spelling};

/// A shorter word is too often the end of another by chance: "ox" in "equinox".
const SHORTEST_PART: usize = 4;
const LONGEST_PART: usize = 16;

static ENDINGS: LazyLock<Vec<Entry>> =
    LazyLock::new(|| entries(include_str!("../../data/noun-endings.txt")).collect());

/// A word, cut around the part that inflects: "mother" in "ex-mother-in-law".
struct Compound<'a> {
    before: &'a str,
    head: &'a str,
    after: &'a str,
}

impl<'a> Compound<'a> {
    fn of(word: &'a str) -> Self {
        let opens_modifier = |&hyphen: &usize| {
            let next = word[hyphen + 1..].split_once('-');
            next.is_some_and(|(part, _)| Class::Preposition.contains(part))
        };
        let modifier = word.match_indices('-').map(|(hyphen, _)| hyphen).find(opens_modifier);
        let (core, after) = word.split_at(modifier.unwrap_or(word.len()));
        let (before, head) = core.split_at(core.rfind('-').map_or(0, |hyphen| hyphen + 1));
        Self { before, head, after }
    }

    fn with_head(&self, head: &str) -> String {
        [self.before, head, self.after].concat()
    }
}

/// The longest listed noun that the word is or ends in, and what stands before it.
fn last_part(word: &str, find: impl Fn(&str) -> Option<Noun>) -> Option<(&str, Noun)> {
    // One letter before a part makes another word, not a compound: "b-louse".
    let starts =
        word.len().saturating_sub(LONGEST_PART).max(2)..=word.len().saturating_sub(SHORTEST_PART);
    let mut cuts = [0].into_iter().chain(starts).filter_map(|start| word.split_at_checked(start));
    cuts.find_map(|(first, last)| Some((first, find(last)?)))
}

pub(super) fn plural(singular: &str) -> String {
    let compound = Compound::of(singular);
    let irregular = |part: &str| lexicon::by_singular(part).filter(|noun| noun.has_listed_plural());
    compound.with_head(&match last_part(compound.head, irregular) {
        Some((first, noun)) => [first, &noun.plural()].concat(),
        None => lexicon::regular_plural(compound.head),
    })
}

pub(super) fn singular(plural: &str) -> String {
    let compound = Compound::of(plural);
    let head = compound.head;
    compound.with_head(&if let Some((first, noun)) = last_part(head, lexicon::by_plural) {
        [first, noun.lemma()].concat()
    } else if let Some((stem, singular)) =
        by_ending(head).and_then(|(stem, ending)| Some((stem, ending.forms("singular")?.next()?)))
    {
        [stem, singular].concat()
    } else {
        spelling::remove_s(head)
    })
}

pub(super) fn number(word: &str) -> Option<Number> {
    let head = Compound::of(word).head;
    let is_plural = match (lexicon::by_singular(head), lexicon::by_plural(head)) {
        (Some(_), Some(_)) => return None,
        (Some(_), None) => false,
        (None, Some(_)) => true,
        (None, None) => match by_ending(head) {
            Some((_, ending)) if ending.has("singular") => false,
            Some((_, ending)) if ending.forms("singular").is_some() => true,
            _ => spelling::has_added_s(head),
        },
    };
    Some(if is_plural { Number::Plural } else { Number::Singular })
}

pub(super) fn animacy(word: &str) -> Option<Animacy> {
    let head = Compound::of(word).head;
    if let Some(noun) = lexicon::find(head) {
        return noun.animacy();
    }
    let by_marks = |word| match by_ending(word)? {
        (_, ending) if ending.has("person") => Some(Animacy::Person),
        (_, ending) => ending.has("thing").then_some(Animacy::Thing),
    };
    by_marks(head).or_else(|| by_marks(head.strip_suffix('s')?))
}

/// The longest listed ending that leaves a stem, and that stem.
fn by_ending(word: &str) -> Option<(&str, Entry)> {
    let stems =
        ENDINGS.iter().filter_map(|&ending| Some((word.strip_suffix(ending.word)?, ending)));
    stems.filter(|(stem, _)| stem.len() > 2).min_by_key(|(stem, _)| stem.len())
}
