//! Lists the phrases that two clauses differ in: "Otters eat crabs and eels".

use itertools::Itertools;
use sentplan_syntax::{Edit, Graft, Node, Relation, Upos};

use crate::aggregate::alignment::{Alignment, Pair};
use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::conjunct::{Conjunct, Shape};
use crate::aggregate::polarity::{self, Conjunction};
use crate::aggregate::{agreement, parallel};
use crate::clause::Clause;

/// Longer phrases keep the order that the writer gave them.
const MAX_SWAPPED_WORDS: usize = 4;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> impl Iterator<Item = Candidate<'s, 'a>> {
    let even = site.pairs.iter().filter(|pair| parallel::are_of_a_kind(&pair.first, &pair.second));
    let lists = even.map(|pair| (pair, write(pair, &site.alignment)));
    // The other order is tried before a list that would repeat the verb.
    let swapped = site.swapped.iter().map(|pair| (pair, write_swapped(pair, &site.alignment)));
    let in_turn =
        lists.merge_by(swapped, |(list, _), _| list.first.shape() <= Shape::Prepositional);
    in_turn.filter_map(|(pair, clause)| {
        Some(Candidate { clause: clause?, overlap: Overlap::Context(pair) })
    })
}

/// "handbags and fake watches", in the words of the earlier clause, which is the pair's second.
fn write_swapped<'a>(pair: &Pair<'_, 'a>, alignment: &Alignment<'_, 'a>) -> Option<Clause<'a>> {
    let Pair { first: later, second: earlier, .. } = pair;
    let (clause, word) = (earlier.clause, earlier.word());
    let fits = earlier.shape() == Shape::Phrase
        && parallel::are_of_a_kind(later, earlier)
        && earlier.range.len().max(later.range.len()) <= MAX_SWAPPED_WORDS
        && !word.relation().is_subject()
        && earlier.listed().chain(later.listed()).next().is_none()
        && alignment.closing_aside().is_empty()
        && polarity::conjunction(pair) == Some(Conjunction::And);
    let mut edit = fits.then(|| Edit::keeping(clause, 0..earlier.range.start, clause.root()))?;
    let graft = edit.graft(later.clause);
    let head = graft.node(later.head);
    edit[head].attach_like(word);
    if word.head.is_none() {
        edit.set_root(head);
    }
    earlier.shared().for_each(|shared| edit[shared].head = Some(head));
    edit[earlier.head].attach(head, Relation::Conjunct);
    edit.append(graft.nodes(later.range.clone()));
    edit.supply("and", Upos::Cconj, earlier.head, Relation::Coordinator);
    edit.append(earlier.range.start..clause.len());
    Some(clause.edited(edit))
}

fn write<'a>(pair: &Pair<'_, 'a>, alignment: &Alignment<'_, 'a>) -> Option<Clause<'a>> {
    let Pair { first, second, .. } = pair;
    let conjunction = polarity::conjunction(pair)?;
    let mut edit = Edit::keeping(first.clause, 0..first.range.end, first.clause.root());
    let graft = edit.graft(second.clause);
    link(&mut edit, graft, pair, conjunction);
    if let Some(sequencer) = alignment.opening_sequencer() {
        (first.shape() == Shape::Tensed && first.head == first.clause.root()).then_some(())?;
        edit.append([graft.node(sequencer)]);
    }
    edit.append(graft.nodes(second.range.clone()));

    let is_subject =
        first.word().relation() == Relation::Subject && first.word().head > Some(first.head);
    let mut rest = first.range.end..first.clause.len();
    if is_subject && agreement::needs_each(first) {
        let next = first.clause.nodes().get(rest.start).filter(|next| !next.is_punctuation())?;
        // "shall each pay"
        if next.relation() == Relation::Auxiliary && first.clause.has_space_before(rest.start + 1) {
            edit.append(rest.next());
        }
        edit.supply("each", Upos::Det, first.word().head?, Relation::Adverb);
    }
    edit.append(rest);
    if is_subject {
        (conjunction == Conjunction::And).then_some(())?;
        agreement::pluralize(&mut edit, first)?;
    }
    edit.append(graft.nodes(alignment.closing_aside()));
    Some(first.clause.edited(edit))
}

/// Puts the conjunction between the two, and commas where either continues a list.
fn link(edit: &mut Edit<'_>, graft: Graft, pair: &Pair<'_, '_>, conjunction: Conjunction) {
    let Pair { first, second, .. } = pair;
    let second_head = graft.node(second.head);
    edit[second_head].attach(first.head, Relation::Conjunct);

    let earlier_link = open_link(first, conjunction);
    if let Some(link) = earlier_link {
        edit[link] = Node::new(",", Upos::Punct);
        edit[link].attach(first.clause[link].head.unwrap_or(first.head), Relation::Punctuation);
    }
    if open_link(second, conjunction).is_some() {
        for listed in second.listed() {
            let head = graft.node(listed.head);
            edit[head].attach(first.head, Relation::Conjunct);
        }
        return edit.punctuate(",", second_head);
    }
    let has_own_list = |(place, word): (usize, &Node<'_>)| {
        word.relation() == Relation::Coordinator
            && Some(place) != earlier_link
            && conjunction != Conjunction::But
    };
    let is_complex =
        first.range.clone().zip(first.words()).any(has_own_list) || first.ends_in_clause();
    let is_hedged =
        polarity::is_restricted(first) || first.words()[0].relation() == Relation::Adverb;
    let needs_break = first.shape() == Shape::Tensed
        && (conjunction == Conjunction::And && is_hedged || first.invites_ending_of(second));
    let last = first.last();
    let ends_in_aside = first.words().iter().any(|word| word.is(",") && !word.is_supplied())
        || last.words().iter().skip(1).any(|word| word.is(","))
        || earlier_link.is_some_and(|link| first.clause.follows(link, ","));
    if is_complex || ends_in_aside || needs_break || first.shape() == Shape::Clause {
        edit.punctuate(",", second_head);
    }
    edit.supply(conjunction.word(), Upos::Cconj, second_head, Relation::Coordinator);
}

/// The conjunction of a list that fusion made, if one more conjunct can join that list.
fn open_link(conjunct: &Conjunct<'_, '_>, conjunction: Conjunction) -> Option<usize> {
    let clause = conjunct.clause;
    let last = conjunct.listed().next_back()?;
    let link = clause.find(last.head, Relation::Coordinator)?;
    let is_open = clause[link].is_supplied()
        && clause[link].is(conjunction.word())
        && conjunction != Conjunction::But
        && (!clause.follows(link, ",") || conjunct.shape() >= Shape::Tensed)
        && last.shape() == conjunct.shape()
        && clause.words(last.range.end..conjunct.range.end).next().is_none();
    is_open.then_some(link)
}
