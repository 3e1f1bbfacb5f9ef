//! Judges an unlisted lower-case noun by a listed one inside it, or else by its ending.

use std::sync::LazyLock;

use super::lexicon::{self, Noun};
use crate::entry::{Entry, entries};
use crate::{Animacy, Class, Number, adjective, spelling};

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
    let starts = word.len().saturating_sub(LONGEST_PART).max(2)..word.len();
    let cuts = starts.filter_map(|start| word.split_at_checked(start));
    let mut parts = cuts.filter_map(|(first, last)| Some((first, find(last)?)));
    let whole = find(word).map(|noun| ("", noun));
    whole.or_else(|| {
        parts.find(|(_, noun)| noun.lemma().len() >= SHORTEST_PART && noun.has_singular())
    })
}

pub(super) fn plural(singular: &str) -> String {
    let compound = Compound::of(singular);
    let irregular = |part: &str| lexicon::by_singular(part).filter(|noun| noun.has_listed_plural());
    compound.with_head(&match last_part(compound.head, irregular) {
        Some((first, noun)) => [first, &noun.plural()].concat(),
        None if has_ending_marked(compound.head, "mass") => compound.head.into(),
        None => lexicon::regular_plural(compound.head),
    })
}

pub(super) fn singular(plural: &str) -> String {
    let compound = Compound::of(plural);
    let head = compound.head;
    let by_part = last_part(head, lexicon::by_plural).map(|(first, noun)| (first, noun.lemma()));
    compound.with_head(&match by_part.or_else(|| singular_ending(head)) {
        Some((stem, ending)) => [stem, ending].concat(),
        None => spelling::remove_s(head),
    })
}

pub(super) fn number(word: &str) -> Option<Number> {
    let head = Compound::of(word).head;
    let is_plural = match (lexicon::by_singular(head), lexicon::by_plural(head)) {
        (Some(_), Some(_)) => return None,
        (Some(_), None) => false,
        (None, Some(_)) => true,
        (None, None) => looks_plural(head),
    };
    Some(if is_plural { Number::Plural } else { Number::Singular })
}

fn looks_plural(word: &str) -> bool {
    // An adjective takes "s" when it serves as a noun: "synthetics", "Iraqis".
    let is_adjective = word.strip_suffix('s').is_some_and(adjective::is_known);
    let is_singular = !is_adjective && has_ending_marked(word, "singular");
    singular_ending(word).is_some() || spelling::has_added_s(word) && !is_singular
}

pub(super) fn animacy(word: &str) -> Option<Animacy> {
    let head = Compound::of(word).head;
    if let Some(noun) = lexicon::find(head) {
        return noun.animacy();
    }
    let is_marked = |mark| {
        has_ending_marked(head, mark)
            || head.strip_suffix('s').is_some_and(|one| has_ending_marked(one, mark))
    };
    if is_marked("person") {
        Some(Animacy::Person)
    } else {
        is_marked("thing").then_some(Animacy::Thing)
    }
}

fn has_ending_marked(word: &str, mark: &str) -> bool {
    by_ending(word).is_some_and(|(_, ending)| ending.has(mark))
}

/// The stem of a plural with a listed ending, and the ending of its singular.
fn singular_ending(plural: &str) -> Option<(&str, &'static str)> {
    let (stem, ending) = by_ending(plural)?;
    Some((stem, ending.forms("singular")?.next()?))
}

/// The longest listed ending that leaves a stem, and that stem.
fn by_ending(word: &str) -> Option<(&str, Entry)> {
    let stems =
        ENDINGS.iter().filter_map(|&ending| Some((word.strip_suffix(ending.word)?, ending)));
    stems.filter(|(stem, _)| stem.len() > 2).min_by_key(|(stem, _)| stem.len())
}
