//! The features of a junction, by name. One of a sentence that is not there is −1.

use itertools::Itertools;

use super::Junction;
use super::sentence::{ShallowSentence, Stems, common_length, unlike_predicates};

type Feature = (&'static str, fn(&Junction<'_>) -> f32);

/// How far a run of one subject is followed, how far back a subject is looked for, and how many
/// sentences on each side of the junction are compared.
const LONGEST_RUN: usize = 8;
const MEMORY: usize = 12;
const WINDOW: usize = 3;

#[rustfmt::skip]
pub(crate) const FEATURES: &[Feature] = &[
    // The size of the groups.
    ("sentences_in_earlier_group", |j| j.earlier.sentences.len() as f32),
    ("sentences_in_later_group", |j| j.later.sentences.len() as f32),
    ("sentences_in_all", |j| j.joined.len() as f32),
    ("words_to_say_earlier_group", |j| words_to_say(&j.earlier.sentences)),
    ("words_to_say_later_group", |j| words_to_say(&j.later.sentences)),
    ("words_to_say_in_all", |j| words_to_say(&j.joined)),
    ("content_words_in_all", |j| (j.earlier.content.len() + (&j.later.content - &j.earlier.content).len()) as f32),
    ("subjects_in_all", |j| j.joined.iter().map(|s| s.subject()).sorted().dedup().count() as f32),
    ("verbs_in_all", |j| j.joined.iter().map(|s| s.predicate().first()).sorted().dedup().count() as f32),
    ("unlike_predicates_in_all", |j| unlike_predicates(&j.joined) as f32),
    ("years_in_all", |j| Stems::from_iter(j.joined.iter().flat_map(|s| s.years.iter())).len() as f32),

    // What lies between them.
    ("sentences_between", |j| j.between.len() as f32),
    ("sentences_skipped", |j| j.skipped as f32),
    ("words_shared_with_those_between", |j| or_absent(j.between.iter().map(|s| s.content.shared(&j.earlier.content).max(s.content.shared(&j.later.content))).max())),
    ("opening_of_those_between", |j| or_absent(j.between.iter().map(|s| s.opening as usize).min())),

    // What the groups share.
    ("shared_words", |j| j.earlier.content.shared(&j.later.content) as f32),
    ("shared_rare_words", |j| j.rarity(&j.earlier.content, &j.later.content)),
    ("shared_rare_predicate_words", |j| j.rarity(&j.earlier.predicates, &j.later.predicates)),
    ("smaller_group_contained", |j| share(j.earlier.content.shared(&j.later.content), j.earlier.content.len().min(j.later.content.len()))),
    ("later_subjects_in_earlier_predicates", |j| j.rarity(&j.earlier.predicates, &j.later.subjects)),
    ("earlier_subjects_in_later_predicates", |j| j.rarity(&j.earlier.subjects, &j.later.predicates)),
    ("longest_shared_start_past_subject", |j| or_absent(j.pairs().map(|(a, b)| a.prefix_past_subject(b)).max())),
    ("pairs_with_one_subject", |j| share(j.pairs().filter(|(a, b)| a.subject() == b.subject()).count(), j.pairs().count())),
    ("groups_open_with_one_subject", |j| f32::from(j.earlier.first().subject() == j.right.subject())),
    ("words_shared_by_opening_subjects", |j| j.earlier.first().subject_content.shared(&j.right.subject_content) as f32),
    ("opening_of_earlier_group", |j| j.earlier.first().opening as u8 as f32),
    ("last_opening_of_later_group", |j| j.later.last().opening as u8 as f32),

    // What the two sentences at the junction share.
    ("same_subject", |j| f32::from(j.left.subject() == j.right.subject())),
    ("shared_start", |j| j.left.prefix(j.right) as f32),
    ("shared_start_past_subject", |j| j.left.prefix_past_subject(j.right) as f32),
    ("shared_start_of_predicates", |j| common_length(j.left.predicate().iter(), j.right.predicate().iter()) as f32),
    ("shared_start_and_end", |j| share(j.left.frame(j.right), j.left.words.len().min(j.right.words.len()))),
    ("words_shared_at_junction", |j| j.left.content.shared(&j.right.content) as f32),
    ("words_shared_by_subjects", |j| j.left.subject_content.shared(&j.right.subject_content) as f32),
    ("words_shared_by_predicates", |j| j.left.predicate_content.shared(&j.right.predicate_content) as f32),
    ("left_contained_in_right", |j| share(j.left.content.shared(&j.right.content), j.left.content.len())),
    ("right_contained_in_left", |j| share(j.left.content.shared(&j.right.content), j.right.content.len())),
    ("topic_taken_from_left", |j| j.left.predicate_content.shared(&j.right.subject_content) as f32),
    ("topic_taken_from_earlier_group", |j| share(j.earlier.predicates.shared(&j.right.subject_content), j.right.subject_content.len())),

    // Each of those two alone.
    ("left_opening", |j| j.left.opening as u8 as f32),
    ("left_words", |j| j.left.words.len() as f32),
    ("left_subject_words", |j| j.left.verb as f32),
    ("left_verb_is_be", |j| j.left.copula as f32),
    ("left_is_past", |j| f32::from(j.left.is_past)),
    ("left_years", |j| j.left.years.len() as f32),
    ("left_commas", |j| j.left.commas as f32),
    ("right_opening", |j| j.right.opening as u8 as f32),
    ("right_words", |j| j.right.words.len() as f32),
    ("right_subject_words", |j| j.right.verb as f32),
    ("right_verb_is_be", |j| j.right.copula as f32),
    ("right_is_past", |j| f32::from(j.right.is_past)),
    ("right_years", |j| j.right.years.len() as f32),
    ("right_commas", |j| j.right.commas as f32),
    ("right_points_back", |j| f32::from(j.right.has_anaphor)),
    ("right_subject_is_new", |j| f32::from(has_new_subject(j))),

    // The sentences around.
    ("left_subject_lasted", |j| run_length(j.left, j.before_left.iter().rev())),
    ("right_subject_lasts", |j| run_length(j.right, j.after_right.iter())),
    ("words_carried_over_junction", words_carried_over),
    ("previous_opening", |j| or_absent(j.previous.map(|s| s.opening as usize))),
    ("previous_has_same_subject", |j| or_absent(j.previous.map(|s| usize::from(s.subject() == j.earlier.first().subject())))),
    ("previous_shares_start", |j| or_absent(j.previous.map(|s| s.prefix_past_subject(j.earlier.first())))),
    ("previous_gives_topic", |j| or_absent(j.previous.map(|s| s.predicate_content.shared(&j.earlier.first().subject_content)))),
    ("previous_shares_with_earlier_group", |j| or_absent(j.previous.map(|s| s.content.shared(&j.earlier.predicates)))),
    ("previous_shares_with_later_group_only", |j| or_absent(j.previous.map(|s| s.predicate_content.shared(&(&j.later.content - &j.earlier.content))))),
    ("next_opening", |j| or_absent(j.next.map(|s| s.opening as usize))),
    ("next_has_same_subject", |j| or_absent(j.next.map(|s| usize::from(s.subject() == j.later.last().subject())))),
    ("next_shares_start", |j| or_absent(j.next.map(|s| j.later.last().prefix_past_subject(s)))),
    ("next_takes_topic", |j| or_absent(j.next.map(|s| s.subject_content.shared(&j.later.last().predicate_content)))),
    ("next_shares_with_later_group", |j| or_absent(j.next.map(|s| s.content.shared(&j.later.predicates)))),
    ("next_shares_with_earlier_group_only", |j| or_absent(j.next.map(|s| s.content.shared(&(&j.earlier.predicates - &j.later.content))))),
];

fn or_absent(count: Option<usize>) -> f32 {
    count.map_or(-1.0, |count| count as f32)
}

fn share(part: usize, whole: usize) -> f32 {
    part as f32 / whole.max(1) as f32
}

/// The length of one sentence for them all, if a start and an end that recur are said once.
fn words_to_say(sentences: &[&ShallowSentence]) -> f32 {
    let new_words = sentences.iter().enumerate().map(|(index, sentence)| {
        let said = sentences[..index].iter().map(|earlier| sentence.frame(earlier)).max();
        sentence.words.len() - said.unwrap_or(0)
    });
    new_words.sum::<usize>() as f32
}

fn run_length<'a>(
    sentence: &ShallowSentence,
    others: impl Iterator<Item = &'a ShallowSentence>,
) -> f32 {
    let run = others.take(LONGEST_RUN).take_while(|other| other.subject() == sentence.subject());
    run.count() as f32
}

fn has_new_subject(junction: &Junction<'_>) -> bool {
    let subject = &junction.right.subject_content;
    let mut recent = junction.halves.0.iter().rev().take(MEMORY);
    subject.len() > 0 && recent.all(|sentence| sentence.subject_content.shared(subject) == 0)
}

fn words_carried_over(junction: &Junction<'_>) -> f32 {
    let (before, after) = junction.halves;
    let before = before.iter().rev().take(WINDOW).flat_map(|s| s.predicate_content.iter());
    let after = after.iter().take(WINDOW).flat_map(|s| s.content.iter());
    Stems::from_iter(before).shared(&after.collect()) as f32
}
