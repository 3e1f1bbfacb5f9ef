//! Finds what a sentence's place in its text makes of it: an opening, a scene, or more of a claim.

use sentplan_english::Class;
use sentplan_syntax::{Relation, Upos};

use crate::clause::{Clause, Timing};

pub(super) fn mark(clauses: &mut [Clause<'_>]) {
    let mut has_begun = false;
    for place in 0..clauses.len() {
        let [before @ .., clause] = &mut clauses[..=place] else { continue };
        clause.opens_text = before.is_empty();
        // Once a story has begun, "was driving" may be about the event before.
        clause.sets_scene = !has_begun && clause.is_past_activity();
        clause.may_be_claimed = before.last().is_some_and(|claim| continues_claim(claim, clause));
        let is_state = clause.is_sure() && clause.timing() < Timing::Event;
        has_begun |= !is_state;
        let has_pronoun =
            clause.subject(clause.root()).is_some_and(|word| clause[word].upos == Upos::Pron);
        if let Some(previous) = before.last_mut() {
            previous.next_topic = clause.topic().filter(|_| has_pronoun);
        }
    }
}

/// "A neighbour says he sold bicycles. He kept them in a garage."
fn continues_claim(claim: &Clause<'_>, clause: &Clause<'_>) -> bool {
    let root = claim.root();
    let Some(claimed) = claim.find(root, Relation::ClausalComplement) else { return false };
    let is_speaker = clause.topic().is_some() && clause.topic() == claim.topic();
    claim[root].is_form_of(Class::ReportingVerb)
        && claim.speech_around(claimed).is_none()
        && !is_speaker
        && claim.is_past(claimed) == clause.is_in_past()
}
