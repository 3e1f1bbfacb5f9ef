//! Joins whole clauses: "The team won, and the coach smiled".

use sentplan_english::Class;
use sentplan_syntax::{Edit, Node, Relation, Upos};

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::clause::Clause;

/// A longer sentence gains nothing.
const MAX_WORDS: usize = 40;

/// Three clauses make a list, and more would be a run-on.
const MAX_CLAUSES: usize = 3;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> Option<Candidate<'s, 'a>> {
    let clause = site.between.is_empty().then(|| join(site.first, site.second))??;
    Some(Candidate { clause, overlap: Overlap::Nothing })
}

fn join<'a>(first: &Clause<'a>, second: &Clause<'a>) -> Option<Clause<'a>> {
    let earlier =
        if first.members.is_empty() { std::slice::from_ref(first) } else { &first.members };
    let members = || earlier.iter().chain([second]);
    // Commas and conjunctions of their own would blur a list of three.
    let is_simple =
        |clause: &Clause<'_>| !clause.has_node(|word| matches!(word.key(), "," | "and" | "or"));
    let fits = second.members.is_empty()
        && earlier.len() < MAX_CLAUSES
        && (earlier.len() == 1 || members().all(is_simple))
        && first.word_count() + second.word_count() <= MAX_WORDS
        && can_follow(earlier.last()?, second);
    fits.then(|| write(members().cloned().collect()))
}

fn can_follow(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let are_alike = [Clause::is_statement, Clause::is_command, Clause::is_note]
        .iter()
        .any(|is| is(first) && is(second));
    let is_closed = |clause: &Clause<'_>| {
        !clause[0].is_punctuation()
            && clause.balanced(0..clause.len()).is_some()
            && !clause.has_node(|mark| mark.is_terminator() || matches!(mark.form(), ";" | ":"))
    };
    are_alike
        && is_closed(first)
        && is_closed(second)
        && second[0].upos != Upos::Intj
        && !(is_connective(&first[0]) && first[0].key() == second[0].key())
}

/// Whether one denies of its subject what the other says of another.
fn are_opposed(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let is_denial = |clause: &Clause<'_>| clause.has_dependent(clause.root(), Node::is_negator);
    first[first.root()].base_form() == second[second.root()].base_form()
        && is_denial(first) != is_denial(second)
}

fn is_connective(word: &Node<'_>) -> bool {
    word.is_any(&[Class::Conjunction, Class::LinkingAdverb])
}

fn write(members: Vec<Clause<'_>>) -> Clause<'_> {
    let first = &members[0];
    let mut edit = Edit::of(first);
    for (place, member) in members.iter().enumerate().skip(1) {
        let graft = edit.graft(member);
        let head = graft.node(member.root());
        edit[head].attach(first.root(), Relation::Conjunct);
        let goes_on = members.get(place + 1).is_some_and(|next| !is_connective(&next[0]));
        let needs_and = !is_connective(&member[0]) && !goes_on;
        if member[0].is_a(Class::LinkingAdverb) {
            edit.punctuate(";", head);
        } else if !(needs_and
            && !member.is_statement()
            && !members[place - 1].has_node(|word| word.is("and")))
        {
            edit.punctuate(",", head);
        }
        if needs_and {
            let word = if members.len() == 2 && are_opposed(first, member) { "but" } else { "and" };
            edit.supply(word, Upos::Cconj, head, Relation::Coordinator);
        }
        edit.append(graft.nodes(0..member.len()));
    }
    let mut joined = first.edited(edit);
    joined.members = members;
    joined
}
