//! Features for boosted trees: how each side's words sit in the other, and how the match
//! compares with the side's other matches. A value of -1 means "does not apply".

use std::cmp::{Ordering, Reverse};

use super::class::Class;
use super::profile::{Phrase, Role, Word, count_common, ratio};
use super::vocabulary::WordId;
use super::{Document, Profile, runs};

/// Defines a list of names, and a function that computes their values in the same order.
macro_rules! features {
    ($names:ident, fn $function:ident($($argument:ident: $kind:ty),*) { $(let $local:pat = $init:expr;)* } $($name:literal => $value:expr,)*) => {
        const $names: &[&str] = &[$($name),*];

        fn $function($($argument: $kind),*) -> [f32; $names.len()] {
            $(let $local = $init;)*
            [$($value),*]
        }
    };
}

pub(crate) fn names() -> Vec<String> {
    let sides = ["first", "second"]
        .into_iter()
        .flat_map(|side| SIDE.iter().map(move |name| format!("{side}.{name}")));
    sides.chain(BOTH.iter().map(|&name| name.into())).collect()
}

/// The side whose opening is better found in the other comes first, so order does not show.
pub(crate) fn values(document: &Document, a: &Profile, b: &Profile) -> Vec<f32> {
    let common: Vec<Word> = a.common_words(b).collect();
    let overlap = document.total_weight(&common);
    let pivot = pivot(document, &common, [a, b]);
    let mut sides = [side(document, a, b, overlap, pivot), side(document, b, a, overlap, pivot)];
    if sides[0] < sides[1] {
        sides.swap(0, 1);
    }
    [&sides[0][..], &sides[1], &both(document, a, b, &common, overlap)].concat()
}

/// The shared noun that a split most likely turned on: a root or subject, or else the rarest.
fn pivot(document: &Document, common: &[Word], sides: [&Profile; 2]) -> Option<WordId> {
    let merit = |word: &Word| {
        let places =
            sides.map(|side| side.sequence.iter().position(|own| own.id == word.id).unwrap_or(0));
        let is_central = sides
            .iter()
            .any(|side| side.find(word.id).is_some_and(|own| own.role <= Role::Subject));
        (
            is_central,
            document.exclusivity(word.id),
            Reverse([places[0].min(places[1]), places[0].max(places[1])]),
        )
    };
    let nouns = common.iter().filter(|word| word.class.is_noun());
    nouns
        .max_by(|a, b| merit(a).partial_cmp(&merit(b)).unwrap_or(Ordering::Equal))
        .map(|word| word.id)
}

/// Whether `word` is the noun or name of `host` with nothing else, as the bare style copies it.
fn is_bare_copy(word: &Word, host: &Word) -> bool {
    let phrase = word.phrase;
    word.class.is_noun()
        && word.class == host.class
        && ![word.role, host.role].contains(&Role::Modifier)
        && phrase.name_parts == host.phrase.name_parts
        && !phrase.has_determiner
        && (phrase.modifiers == 0 || word.role == Role::Root)
}

fn lacks_article(word: &Word) -> bool {
    word.class == Class::Noun && !word.phrase.is_plural && !word.phrase.has_determiner
}

fn class(word: Option<&Word>) -> f32 {
    word.map_or(-1.0, |word| f32::from(word.class as u8))
}

fn role(word: Option<Word>) -> f32 {
    word.map_or(-1.0, |word| f32::from(word.role as u8))
}

/// How far `score` is above the best of the side's other matches.
fn lead(score: f32, [best, second]: [f32; 2]) -> f32 {
    score - if score >= best - 1e-3 { second } else { best }
}

features! {
    SIDE, fn side(document: &Document, own: &Profile, other: &Profile, overlap: f32, pivot: Option<WordId>) {
        let (words, others) = (&own.sequence[..], &other.sequence[..]);
        let (run, at) = runs::opening_in(words, others);
        let (longest, longest_at) = runs::longest_in(words, others);
        let opening_weight = document.total_weight(&words[..run]);
        let if_run = |value: f32| if run > 0 { value } else { -1.0 };
        let verb_at = words.iter().position(|word| word.class.is_verbal());
        let before_verb = &words[..verb_at.unwrap_or(0)];
        let first_noun = words.iter().find(|word| word.class.is_noun());
        let root = own.roots.first().map(|root| root.word);
        let in_other = |word: Option<Word>| word.and_then(|word| other.find(word.id));
        let exclusivity = |word: Option<Word>| in_other(word).map_or(0.0, |word| document.exclusivity(word.id));
        let pivot = pivot.and_then(|pivot| words.iter().position(|word| word.id == pivot));
        let before_pivot = pivot.and_then(|at| words[..at].iter().rfind(|word| !word.class.is_content() || word.class == Class::Verb));
        let of_pivot = |value: fn(Phrase) -> f32| pivot.map_or(-1.0, |at| value(words[at].phrase));
        let bare_copies = || words.iter().filter(|word| other.find(word.id).is_some_and(|host| is_bare_copy(word, &host)));
        let missing = || own.words.iter().filter(|word| !other.has_word(word.id));
    }
    "opening_weight" => opening_weight,
    "length" => words.len() as f32,
    "opening_length" => run as f32,
    "opening_share" => ratio(run as f32, words.len() as f32),
    "opening_exclusivity" => document.phrase_exclusivity(&words[..run]),
    "opening_nouns" => words[..run].iter().filter(|word| word.class.is_noun()).count() as f32,
    "opening_lead" => lead(opening_weight, own.rivals.opening),
    "opening_place_in_other" => if_run(at as f32),
    "words_after_opening_in_other" => if_run((others.len() - at - run) as f32),
    "opening_past_verb" => verb_at.map_or(-99.0, |verb| run as f32 - verb as f32),
    "class_ending_opening" => class(words[..run].last()),
    "class_after_opening" => class(words.get(run)),
    "second_class_after_opening" => class(words.get(run + 1)),
    "class_before_opening_in_other" => if_run(class(others[..at].last())),
    "class_after_opening_in_other" => if_run(class(others.get(at + run))),
    "role_of_opening_in_other" => if_run(role(others[..at + run].last().copied())),
    "first_class" => class(words.first()),
    "first_word_weight" => words.first().map_or(0.0, |word| document.weight(word.id)),
    "verb_place" => verb_at.map_or(-1.0, |verb| verb as f32),
    "verb_class" => class(verb_at.map(|verb| &words[verb])),
    "verbs" => words.iter().filter(|word| word.class.is_verbal()).count() as f32,
    "share_before_verb_in_other" => ratio(before_verb.iter().filter(|word| other.has_word(word.id)).count() as f32, before_verb.len() as f32),
    "first_noun_exclusivity" => exclusivity(first_noun.copied()),
    "last_word_exclusivity" => exclusivity(words.last().copied()),
    "longest_run_place" => longest_at as f32,
    "words_after_longest_run" => (words.len() - longest_at - longest) as f32,
    "longest_run_exclusivity" => document.phrase_exclusivity(&words[longest_at..][..longest]),
    "pivot_place" => pivot.map_or(-1.0, |at| at as f32),
    "words_after_pivot" => pivot.map_or(-1.0, |at| (words.len() - at - 1) as f32),
    "pivot_role" => role(pivot.map(|at| words[at])),
    "class_before_pivot" => class(pivot.and_then(|at| words[..at].last())),
    "class_after_pivot" => class(pivot.and_then(|at| words.get(at + 1))),
    "class_before_pivot_phrase" => class(before_pivot),
    "rate_before_pivot_phrase" => before_pivot.map_or(-1.0, |word| document.rate(word.id)),
    "rate_after_pivot" => pivot.and_then(|at| words.get(at + 1)).map_or(-1.0, |word| document.rate(word.id)),
    "pivot_is_plural" => of_pivot(|phrase| phrase.is_plural.into()),
    "pivot_has_determiner" => of_pivot(|phrase| phrase.has_determiner.into()),
    "pivot_has_extracted_modifier" => of_pivot(|phrase| phrase.has_extracted_modifier.into()),
    "pivot_modifiers" => of_pivot(|phrase| phrase.modifiers.into()),
    "pivot_lacks_article" => pivot.map_or(-1.0, |at| lacks_article(&words[at]).into()),
    "pivot_is_bare_copy" => pivot.map_or(-1.0, |at| in_other(Some(words[at])).is_some_and(|host| is_bare_copy(&words[at], &host)).into()),
    "bare_copy_exclusivity" => bare_copies().map(|word| document.exclusivity(word.id)).fold(0.0, f32::max),
    "bare_copies" => bare_copies().count() as f32,
    "root_tense" => root.map_or(-1.0, |root| root.phrase.tense.into()),
    "root_modifiers" => root.map_or(-1.0, |root| root.phrase.modifiers.into()),
    "pivot_exclusivity" => exclusivity(pivot.map(|at| words[at])),
    "pivot_class" => class(pivot.map(|at| &words[at])),
    "subject_lacks_article" => own.subject.as_ref().is_some_and(lacks_article).into(),
    "first_word_rate" => words.first().map_or(-1.0, |word| document.rate(word.id)),
    "overlap_share" => ratio(overlap, document.total_weight(&own.words)),
    "overlap_lead" => lead(overlap, own.rivals.overlap),
    "best_overlap" => own.rivals.overlap[0],
    "missing_words" => missing().count() as f32,
    "missing_verbs" => missing().filter(|word| word.class.is_verbal()).count() as f32,
    "root_class" => class(root.as_ref()),
    "root_exclusivity" => exclusivity(root),
    "role_of_root_in_other" => role(in_other(root)),
    "subject_class" => class(own.subject.as_ref()),
    "subject_exclusivity" => exclusivity(own.subject),
    "role_of_subject_in_other" => role(in_other(own.subject)),
    "has_extracted_modifier" => words.iter().any(|word| word.role == Role::Extracted).into(),
    "has_conjunct" => words.iter().any(|word| word.role == Role::Conjunct).into(),
}

features! {
    BOTH, fn both(document: &Document, a: &Profile, b: &Profile, common: &[Word], overlap: f32) {
        let shorter = a.sequence.len().min(b.sequence.len());
        let start = runs::common_start(&a.sequence, &b.sequence);
        let end = runs::common_start(a.sequence.iter().rev(), b.sequence.iter().rev());
        let exclusivities = |test: fn(Class) -> bool| common.iter().filter(move |word| test(word.class)).map(|word| document.exclusivity(word.id));
    }
    "overlap" => overlap,
    "common_words" => common.len() as f32,
    "common_content_words" => exclusivities(Class::is_content).count() as f32,
    "common_verbs" => exclusivities(Class::is_verbal).count() as f32,
    "summed_exclusivity" => exclusivities(|_| true).sum(),
    "noun_exclusivity" => exclusivities(Class::is_noun).fold(0.0, f32::max),
    "heaviest_common_word" => common.iter().map(|word| document.weight(word.id)).fold(0.0, f32::max),
    "common_bigrams" => count_common(&a.bigrams, &b.bigrams),
    "common_arcs" => count_common(&a.arcs, &b.arcs),
    "common_start" => start as f32,
    "common_end" => end as f32,
    "words_between_start_and_end" => shorter as f32 - (start + end) as f32,
    "start_and_end_share" => ratio((start + end) as f32, shorter as f32),
    "same_root" => (a.is_parsed() && a.roots.first().map(|root| root.lemma) == b.roots.first().map(|root| root.lemma)).into(),
    "same_tense" => (a.roots.first().map(|root| root.word.phrase.tense) == b.roots.first().map(|root| root.word.phrase.tense)).into(),
    "document_share_of_bare_modifiers" => document.bare_share,
    "fragments_in_document" => document.profiles().len() as f32,
}
