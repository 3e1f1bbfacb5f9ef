//! Dates or places an event that the next sentence names by a noun: "was released in 1981", from "His
//! release was in 1981".

use sentplan_english::{Class, verb_of_event};
use sentplan_syntax::{Edit, Relation};

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::clause::Clause;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> Option<Candidate<'s, 'a>> {
    let Site { first, second, .. } = *site;
    let root = first.root();
    let (phrase, start) = site.can_take_closing_clause().then(|| circumstance(second))??;
    let is_own =
        second[0].is("the") || second[0].entity.is_some() && second[0].entity == first.topic();
    let is_time = second.is_time(phrase);
    // A second time or place would be of another event.
    let is_told = |word: usize| {
        if is_time {
            first.is_time(word)
        } else {
            first.preposition(word) == second.preposition(phrase)
        }
    };
    let fits = is_own
        && verb_of_event(second[1].key()) == Some(&*first[root].base_form())
        && first.is_in_past()
        && second.is_in_past()
        && first.main_predicates().count() == 1
        && !first.has_node(|word| word.is_negator())
        && first
            .nodes()
            .iter()
            .filter(|word| word.is_verb() && !word.relation().is_auxiliary())
            .count()
            == 1
        && !(0..first.len()).any(is_told);

    let mut edit = fits.then(|| Edit::of(first))?;
    let graft = edit.graft(second);
    edit[graft.node(phrase)].attach(root, Relation::Oblique);
    edit.append(graft.nodes(start..second.len()));
    Some(Candidate { clause: first.edited(edit), overlap: Overlap::Nothing })
}

/// The head and the start of the phrase in "The wedding took place in May" or "… was in May".
fn circumstance(clause: &Clause<'_>) -> Option<(usize, usize)> {
    let start = match clause.nodes().get(2..)? {
        [verb, place, ..] if verb.base_form() == "take" => place.is("place").then_some(4)?,
        [verb, ..] if verb.is_be() || verb.is_form_of(Class::Occurrence) => 3,
        _ => return None,
    };
    let preposition =
        clause.nodes().get(start).filter(|word| word.is_a(Class::PlacePreposition))?;
    let phrase = preposition.head.filter(|_| clause.subject(clause.root()) == Some(1))?;
    let is_whole =
        (start..clause.len()).all(|word| clause.lineage(word).any(|above| above == phrase));
    is_whole.then_some((phrase, start))
}
