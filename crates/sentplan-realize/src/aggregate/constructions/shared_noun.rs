//! Says once the noun of two listed phrases: "the first and third sets", "the films Otters and Eels".

use sentplan_english::{Class, Countability, noun};
use sentplan_syntax::{Edit, Inflection, Node, Relation, Upos};

use super::list::reopen;
use crate::aggregate::alignment::Pair;
use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::conjunct::{Conjunct, Shape};
use crate::aggregate::polarity::{self, Conjunction};
use crate::clause::Clause;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> impl Iterator<Item = Candidate<'s, 'a>> {
    let phrases = site.pairs.iter().filter(|pair| {
        pair.first.shape() == Shape::Phrase
            && !pair.first.word().relation().is_subject()
            && !pair.first.clause.is_predicate(pair.first.head)
            && polarity::conjunction(pair) == Some(Conjunction::And)
    });
    phrases.filter_map(|pair| {
        let clause = after_modifiers(pair).or_else(|| before_titles(pair))?;
        Some(Candidate { clause, overlap: Overlap::Context(pair) })
    })
}

/// "the first set" and "the third set"
fn after_modifiers<'a>(Pair { first, second, .. }: &Pair<'_, 'a>) -> Option<Clause<'a>> {
    let selector = |conjunct: &Conjunct<'_, '_>| {
        let [article, modifier] = conjunct.own().collect::<Vec<_>>()[..] else { return None };
        let clause = conjunct.clause;
        let selects = clause[modifier].is_any(&[Class::Ordinal, Class::Position])
            || clause.is_nationality(modifier);
        (clause[article].is("the") && selects && modifier < conjunct.head).then_some(modifier)
    };
    let (ours, theirs) = (selector(first)?, selector(second)?);
    let is_list = first.clause.has(ours, Relation::Conjunct);
    let fits = first.word().base_form() == second.word().base_form()
        && first.word().is_plural() == is_list
        && !second.word().is_plural()
        && second.range.len() == 3;
    let plural = fits.then(|| plural(second.word())).flatten()?;
    let mut edit = Edit::keeping(first.clause, 0..first.head, first.clause.root());
    let graft = edit.graft(second.clause);
    continue_list(&mut edit, first.clause, ours, graft.node(theirs));
    edit.append([graft.node(theirs)]);
    edit.append(first.head..first.clause.len());
    edit[first.head].set_form(plural);
    (edit[first.head].inflection, edit[first.head].entity) = (Inflection::Plural, None);
    Some(first.clause.edited(edit))
}

/// "the film Otters" and "the film Eels"
fn before_titles<'a>(Pair { first, second, .. }: &Pair<'_, 'a>) -> Option<Clause<'a>> {
    let kind = |conjunct: &Conjunct<'_, '_>| {
        let (clause, article) = (conjunct.clause, &conjunct.words()[0]);
        let kind = conjunct.own().find(|&word| {
            clause[word].is_form_of(Class::Classifier) && !clause[word].is_capitalized()
        });
        kind.filter(|&kind| article.is_supplied() && article.is("the") && kind < conjunct.head)
    };
    let (ours, theirs) = (kind(first)?, kind(second)?);
    let [a, b] = [(first, ours), (second, theirs)].map(|(conjunct, kind)| {
        conjunct.clause.nodes()[conjunct.range.start..=kind].iter().map(Node::base_form)
    });
    let is_plain = second.listed().next().is_none() && !first.ends_in_clause();
    let plural = (a.eq(b) && is_plain).then(|| plural(&second.clause[theirs])).flatten()?;
    let mut edit = Edit::keeping(first.clause, 0..first.range.end, first.clause.root());
    let graft = edit.graft(second.clause);
    edit[ours].set_form(plural);
    edit[ours].inflection = Inflection::Plural;
    continue_list(&mut edit, first.clause, first.head, graft.node(second.head));
    edit.append(graft.nodes(theirs + 1..second.range.end));
    edit.append(first.range.end..first.clause.len());
    Some(first.clause.edited(edit))
}

fn plural(word: &Node<'_>) -> Option<String> {
    (word.upos == Upos::Noun && noun::countability(word.key()) != Some(Countability::Mass))
        .then(|| noun::plural(word.key()))
}

/// Adds "and" before a new last member of the list at `first`.
pub(super) fn continue_list(edit: &mut Edit<'_>, clause: &Clause<'_>, first: usize, member: usize) {
    if let Some(last) = clause.all(first, Relation::Conjunct).next_back() {
        reopen(edit, clause, last);
    }
    edit[member].attach(first, Relation::Conjunct);
    edit.supply("and", Upos::Cconj, member, Relation::Coordinator);
}
