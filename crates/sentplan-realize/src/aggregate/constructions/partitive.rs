//! Goes on about some or all of a group that was just named: "two cars, both of which were empty".

use sentplan_english::{Animacy, Class};
use sentplan_syntax::{Edit, Relation, Upos};

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::clause::Clause;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> Option<Candidate<'s, 'a>> {
    let Site { first, second, .. } = *site;
    let group = site.can_take_closing_clause().then(|| closing_group(first))??;
    let (quantifier, predicate) = share(second, &first[group].base_form())?;

    let mut edit = Edit::of(first);
    let graft = edit.graft(second);
    let top = graft.node(second.root());
    if is_amount_each(second, predicate) {
        edit[top].attach(group, Relation::NounModifier);
        edit.supply("of", Upos::Adp, top, Relation::Case);
        edit.append(graft.nodes(predicate + 1..second.len()));
        edit.supply("each", Upos::Det, top, Relation::Adverb);
    } else {
        let animacy = site.context.entity(first[group].entity)?.animacy?;
        edit[top].attach(group, Relation::RelativeClause);
        edit.punctuate(",", top);
        for word in 0..quantifier {
            edit[graft.node(word)].attach(top, Relation::Subject);
        }
        edit.append(graft.nodes(0..quantifier));
        edit.supply("of", Upos::Adp, graft.node(0), Relation::Case);
        let pronoun = if animacy == Animacy::Person { "whom" } else { "which" };
        edit.supply(pronoun, Upos::Pron, graft.node(0), Relation::NounModifier);
        edit.append(graft.nodes(predicate..second.len()));
    }
    Some(Candidate { clause: first.edited(edit), overlap: Overlap::Nothing })
}

/// The counted plural that ends the clause, if it is the only plural that a share could be of.
fn closing_group(clause: &Clause<'_>) -> Option<usize> {
    let last = clause.len() - 1;
    let is_rival = |word: usize| clause[word].is_noun() && clause[word].is_plural();
    let is_bare_subject = |word: usize| {
        Some(word) == clause.subject(clause.root()) && !clause.has(word, Relation::Number)
    };
    let fits = is_rival(last)
        && last != clause.root()
        && clause.has(last, Relation::Number)
        && !clause.is_time(last)
        && !clause.is_listed(last)
        && !clause.is_negated(clause.root())
        && !(0..last).any(|word| is_rival(word) && !is_bare_subject(word));
    fits.then_some(last)
}

/// Where "Both" or "All five" ends in a subject that has at most `noun` besides, and where that ends.
fn share(clause: &Clause<'_>, noun: &str) -> Option<(usize, usize)> {
    let subject = clause.extent(clause.subject(clause.root())?);
    let is_quantifier = |word: &usize| {
        clause[*word].is_any(&[Class::FloatingQuantifier, Class::Share, Class::NumberWord])
    };
    let quantifier = subject.clone().take_while(is_quantifier).count();
    let names_group = match &clause.nodes()[quantifier..subject.end.max(quantifier)] {
        [] => true,
        [word] => word.base_form() == noun && clause[0].is_a(Class::FloatingQuantifier),
        _ => false,
    };
    (subject.start == 0 && quantifier > 0 && names_group).then_some((quantifier, subject.end))
}

/// "Each instalment is $310."
fn is_amount_each(clause: &Clause<'_>, verb: usize) -> bool {
    let [be, amount @ ..] = &clause.nodes()[verb..] else { return false };
    clause[0].is("each")
        && be.is_be()
        && !amount.is_empty()
        && amount.iter().all(|word| matches!(word.upos, Upos::Num | Upos::Sym))
}
