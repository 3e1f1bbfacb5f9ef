//! Writes the list that takes the place of the first conjunct.

use sentplan_fragments::Upos;

use super::agreement;
use super::alignment::{Alignment, Pair};
use super::conjunct::{Conjunct, Shape};
use super::parallel;
use super::scope::{self, Conjunction};
use crate::fusion::syntax::{Clause, Relation, Splice, Word};

pub(crate) struct Coordination<'a> {
    pub(crate) clause: Clause<'a>,
    pub(crate) shared_words: usize,
    /// Whether the clauses have no verb or complement in common.
    pub(crate) is_loose: bool,
}

/// The two clauses with as much shared as is safe, if anything is.
pub(crate) fn coordinate<'a>(first: &Clause<'a>, second: &Clause<'a>) -> Option<Coordination<'a>> {
    if first.stop != second.stop {
        return None;
    }
    let alignment = Alignment::new(first, second);
    alignment.pairs().filter(parallel::holds).find_map(|pair| {
        let is_loose = pair.first.head == first.root()
            && pair.first.shared().all(|word| word < pair.first.head)
            && pair.first.shape() >= Shape::Tensed;
        let clause = write(&pair, &alignment)?;
        Some(Coordination { clause, shared_words: pair.shared_words, is_loose })
    })
}

fn write<'a>(pair: &Pair<'_, 'a>, alignment: &Alignment<'_, 'a>) -> Option<Clause<'a>> {
    let Pair { first, second, .. } = pair;
    let conjunction = scope::conjunction(pair)?;
    let mut splice = Splice::new(first.clause, second.clause);
    let second_head = splice.second(second.head);

    splice.take_first(0..first.range.end);
    if conjunction == Conjunction::And && parallel::describe_one_event(first, second) {
        if first.words().iter().any(|word| word.is(",")) {
            splice.supply(",", second_head, Relation::Other);
        }
        splice[second_head].attach(first.word().head?, Relation::Oblique);
    } else {
        link(&mut splice, pair, conjunction);
    }
    splice.move_second(second.range.clone())?;

    let is_subject = first.word().relation == Relation::Subject;
    if is_subject && first.word().head > Some(first.head) {
        if conjunction != Conjunction::And {
            return None;
        }
        agreement::pluralize(&mut splice, first)?;
        if agreement::needs_each(first) {
            first.clause.words().get(first.range.end).filter(|next| !next.is_punctuation())?;
            splice.supply("each", first.word().head?, Relation::Adverb);
        }
    }
    splice.take_first(first.range.end..first.clause.len());
    splice.take_second(alignment.closing_aside());
    splice.finish()
}

/// Puts the conjunction between the two, and commas where either continues a list.
fn link(splice: &mut Splice<'_, '_>, pair: &Pair<'_, '_>, conjunction: Conjunction) {
    let Pair { first, second, .. } = pair;
    let second_head = splice.second(second.head);
    splice[second_head].attach(first.head, Relation::Conjunct);

    let earlier_link = open_link(first, conjunction);
    if let Some(link) = earlier_link {
        let comma = Word::new(",", None, Upos::Punct);
        splice[link] =
            Word { head: splice[link].head, space_before: false, is_supplied: true, ..comma };
    }
    if open_link(second, conjunction).is_some() {
        for listed in second.listed() {
            let head = splice.second(listed.head);
            splice[head].attach(first.head, Relation::Conjunct);
        }
        return splice.supply(",", second_head, Relation::Other);
    }
    let has_own_list = |(place, word): (usize, &Word<'_>)| {
        word.relation == Relation::Coordinator
            && Some(place) != earlier_link
            && conjunction != Conjunction::But
    };
    let is_complex =
        first.range.clone().zip(first.words()).any(has_own_list) || first.ends_in_clause();
    let is_hedged = scope::is_restricted(first) || first.words()[0].relation == Relation::Adverb;
    let needs_break =
        conjunction == Conjunction::And && is_hedged && first.shape() == Shape::Tensed;
    let ends_in_aside = first.words().iter().any(|word| word.is(",") && !word.is_supplied);
    if is_complex || ends_in_aside || needs_break || first.shape() == Shape::Clause {
        splice.supply(",", second_head, Relation::Other);
    }
    splice.supply(conjunction.word(), second_head, Relation::Coordinator);
}

/// The conjunction of a list that fusion made, if one more conjunct can join that list.
fn open_link(conjunct: &Conjunct<'_, '_>, conjunction: Conjunction) -> Option<usize> {
    let clause = conjunct.clause;
    let last = conjunct.listed().next_back()?;
    let link = clause.find(last.head, Relation::Coordinator)?;
    let is_open = clause[link].is_supplied
        && clause[link].is(conjunction.word())
        && conjunction != Conjunction::But
        && !clause.follows(link, ",")
        && last.shape() == conjunct.shape()
        && clause.spoken(last.range.end..conjunct.range.end).next().is_none();
    is_open.then_some(link)
}
