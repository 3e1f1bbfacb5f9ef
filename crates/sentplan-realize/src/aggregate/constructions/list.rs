//! Lists the phrases that two clauses differ in: "Otters eat crabs and eels".

use itertools::Itertools;
use sentplan_english::Class;
use sentplan_syntax::{Edit, Graft, Inflection, Node, Relation, Upos};

use crate::aggregate::alignment::{Alignment, Pair};
use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::conjunct::{Conjunct, Shape};
use crate::aggregate::ellipsis::Ellipsis;
use crate::aggregate::polarity::{self, Conjunction};
use crate::aggregate::reach::{AS_WELL_AS, reaches_over};
use crate::aggregate::{agreement, coherence, parallel};
use crate::clause::{Clause, Evaluation};

/// Longer phrases keep the order that the writer gave them.
const MAX_SWAPPED_WORDS: usize = 4;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> impl Iterator<Item = Candidate<'s, 'a>> {
    let even = site.pairs.iter().filter(|pair| parallel::are_of_a_kind(&pair.first, &pair.second));
    let lists = even.map(|pair| (pair, write(pair, site)));
    // The other order is tried before a list that would repeat the verb.
    let swapped = site.swapped.iter().map(|pair| (pair, write_swapped(pair, &site.alignment)));
    let in_turn =
        lists.merge_by(swapped, |(list, _), _| list.first.shape() <= Shape::Prepositional);
    let set_apart = site
        .pairs
        .first()
        .filter(|_| site.context.is_text())
        .map(|pair| (pair, write_set_apart(pair, &site.alignment)));
    in_turn.chain(set_apart).filter_map(|(pair, clause)| {
        Some(Candidate { clause: clause?, overlap: Overlap::Context(pair) })
    })
}

/// "old maps as well as globes", where "and" would make the globes old.
fn write_set_apart<'a>(pair: &Pair<'_, 'a>, alignment: &Alignment<'_, 'a>) -> Option<Clause<'a>> {
    let Pair { first, second, .. } = pair;
    let fits = first.shape() == Shape::Phrase
        && first.word().is_noun()
        && first.head != first.clause.root()
        && first.range.end == first.clause.len()
        && parallel::are_of_a_kind(first, second)
        && reaches_over(first, second, true)
        && !first.clause.has_node(|word| word.is(AS_WELL_AS))
        && alignment.closing_aside().is_empty()
        && alignment.opening_sequencer().is_none()
        && polarity::conjunction(pair) == Some(Conjunction::And)
        && !first.clause.has_node(Node::is_negator);
    let mut edit = fits.then(|| Edit::of(first.clause))?;
    let graft = edit.graft(second.clause);
    let head = graft.node(second.head);
    edit[head].attach(first.head, Relation::Conjunct);
    if first.words().iter().any(|word| word.is("and") || word.is(",")) {
        edit.punctuate(",", head);
    }
    edit.supply(AS_WELL_AS, Upos::Cconj, head, Relation::Coordinator);
    edit.append(graft.nodes(second.range.clone()));
    Some(first.clause.edited(edit))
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

fn write<'a>(pair: &Pair<'_, 'a>, site: &Site<'_, 'a>) -> Option<Clause<'a>> {
    let Pair { first, second, .. } = pair;
    let (alignment, is_text) = (&site.alignment, site.context.is_text());
    let conjunction = match polarity::conjunction(pair)? {
        Conjunction::And if is_text && coherence::is_contrast(pair) => Conjunction::But,
        // "soft and not tender"
        Conjunction::But
            if is_text
                && first.shape() < Shape::Tensed
                && !first.word().is_noun()
                && first.word().key() != second.word().key()
                && first.head == first.clause.root()
                && !coherence::is_contrast(pair)
                && second.clause.evaluation(second.head) != Some(Evaluation::Bad) =>
        {
            Conjunction::And
        }
        Conjunction::But if site.context.is_facts() && !can_contrast(pair) => Conjunction::And,
        other => other,
    };
    let mut edit = Edit::keeping(first.clause, 0..first.range.end, first.clause.root());
    let graft = edit.graft(second.clause);
    let may_elide = is_text && alignment.opening_sequencer().is_none();
    if let Some(ellipsis) = may_elide.then(|| Ellipsis::of_predicate(first, second)).flatten() {
        let head = graft.node(ellipsis.head());
        edit[head].attach(first.head, Relation::Conjunct);
        if let Some(last) = first.listed().next_back() {
            reopen(&mut edit, first.clause, last.head);
        }
        edit.supply(conjunction.word(), Upos::Cconj, head, Relation::Coordinator);
        ellipsis.append(&mut edit, graft, second.clause);
        return Some(first.clause.edited(edit));
    }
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

/// Among facts, "a capacity of 900 but no roof" and "is not cheap but is in Oslo" oppose nothing.
fn can_contrast(Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    let has_number = first.last().words().iter().any(|word| word.upos == Upos::Num);
    // "out of stock but not washable"
    let is_status = first.shape() < Shape::Tensed
        && first.word().upos == Upos::Adj
        && !first.word().key().contains('-')
        && (first.word().key().contains(' ') || first.word().key().ends_with("ed"));
    !has_number
        && !is_status
        && second.listed().next().is_none()
        && (first.shape() < Shape::Tensed || first.word().is_verb() || first.clause.is_in_past())
}

/// Puts the conjunction between the two, and commas where either continues a list.
fn link(edit: &mut Edit<'_>, graft: Graft, pair: &Pair<'_, '_>, conjunction: Conjunction) {
    let Pair { first, second, .. } = pair;
    let second_head = graft.node(second.head);
    edit[second_head].attach(first.head, Relation::Conjunct);

    let earlier_link = open_link(first, conjunction);
    if earlier_link.is_some() {
        reopen(edit, first.clause, first.last().head);
    }
    if open_link(second, conjunction).is_some() {
        for listed in second.listed() {
            let head = graft.node(listed.head);
            edit[head].attach(first.head, Relation::Conjunct);
        }
        return edit.punctuate(",", second_head);
    }
    // "is a contractor, not an employee"
    if conjunction == Conjunction::But
        && first.clause.is_classification()
        && first.head == first.clause.root()
        && second.words()[0].is("not")
    {
        return edit.punctuate(",", second_head);
    }
    let has_own_list = |(place, word): (usize, &Node<'_>)| {
        word.relation() == Relation::Coordinator
            && Some(place) != earlier_link
            && conjunction != Conjunction::But
    };
    let is_complex =
        first.range.clone().zip(first.words()).any(has_own_list) || first.ends_in_clause();
    // A verb with a tense of its own cannot fall under an earlier "not".
    let verb = second.first_verb();
    let could_be_denied = verb.upos != Upos::Aux
        && (verb.inflection == Inflection::Present
            || first.last().word().inflection == Inflection::Participle);
    let is_hedged = polarity::is_restricted(first) && (could_be_denied || !first.is_negative())
        || first.words()[0].relation() == Relation::Adverb
            && !first.words()[0].is_a(Class::TransparentAdverb)
            && !first.is_negative();
    let needs_break = first.shape() == Shape::Tensed
        && conjunction != Conjunction::But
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

/// Makes a comma of the conjunction before `last`, if fusion supplied it.
pub(super) fn reopen(edit: &mut Edit<'_>, clause: &Clause<'_>, last: usize) {
    if let Some(link) =
        clause.find(last, Relation::Coordinator).filter(|&link| clause[link].is_supplied())
    {
        edit[link] = Node::new(",", Upos::Punct);
        edit[link].attach(last, Relation::Punctuation);
    }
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
