//! Splits main clauses that are coordinated by punctuation alone: "It rained; we stayed".

use super::punctuation;
use crate::Upos;
use crate::syntax::{Draft, Edit, Relation, VerbForm, WordList};

/// With these and no complement, a clause only comments on its neighbour: "she said", "you know".
const COMMENTING_VERBS: WordList = WordList(
    "say said tell told ask add explain note write wrote reply answer think thought know mean \
     guess suppose believe hope see seem admit argue claim promise remember report",
);

/// The draft without its last juxtaposed clause, and that clause.
pub(super) fn split<'a>(draft: &Draft<'a>, room: usize) -> Option<Vec<Draft<'a>>> {
    let root = draft.root();
    let clause = draft.all(root, Relation::Parataxis).next_back()?;
    let seam = (root + 1..draft.start(clause)).rev().take_while(|&i| draft[i].is_punctuation());
    let separator = seam.filter(|&i| punctuation::is_separator(&draft[i])).last()?;
    let is_last =
        draft.dependents(root).all(|other| other == clause || draft.end(other) < separator);
    let stand_alone = [root, clause].into_iter().all(|verb| is_main_clause(draft, verb));
    if room < 2 || !is_last || !stand_alone || !draft.is_contiguous(clause) {
        return None;
    }
    let first = Edit::keeping(draft, (0..separator).collect(), root);
    let second = Edit::keeping(draft, (separator + 1..draft.len()).collect(), clause);
    Some(vec![first.finish(), second.finish()])
}

fn is_main_clause(draft: &Draft<'_>, node: usize) -> bool {
    let verb = &draft[draft.first_verb(node)];
    let is_complete =
        !draft[node].is_in(COMMENTING_VERBS) || draft.has(node, Relation::ClausalComplement);
    // A tag question, "isn't it", has no predicate of its own.
    let is_tag = draft[node].upos == Upos::Aux;
    verb.verb_form() == Some(VerbForm::Finite)
        && (draft.subject(node).is_some() || verb.has_feature("Mood", "Imp"))
        && !draft.has(node, Relation::Marker)
        && is_complete
        && !is_tag
}
