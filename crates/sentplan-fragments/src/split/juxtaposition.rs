//! Splits main clauses that are coordinated by punctuation alone: "It rained; we stayed".

use sentplan_english::Class;
use sentplan_syntax::{Edit, Relation, Tree, Upos};

/// The tree without its last juxtaposed clause, and that clause.
pub(super) fn split<'a>(tree: &Tree<'a>, room: usize) -> Option<Vec<Tree<'a>>> {
    let root = tree.root();
    let clause = tree.all(root, Relation::Parataxis).next_back()?;
    let seam =
        (root + 1..tree.extent(clause).start).rev().take_while(|&i| tree[i].is_punctuation());
    let separator = seam.filter(|&i| tree[i].is_separator()).last()?;
    let is_last =
        tree.dependents(root).all(|other| other == clause || tree.last_word(other) < separator);
    let stand_alone = [root, clause].into_iter().all(|verb| is_main_clause(tree, verb));
    if room < 2 || !is_last || !stand_alone || !tree.is_contiguous(clause) {
        return None;
    }
    let first = Edit::keeping(tree, 0..separator, root);
    let second = Edit::keeping(tree, separator + 1..tree.len(), clause);
    Some(vec![first.finish(), second.finish()])
}

fn is_main_clause(tree: &Tree<'_>, node: usize) -> bool {
    let verb = &tree[tree.first_verb(node)];
    let is_complete = !tree[node].is_form_of(Class::CommentingVerb)
        || tree.has(node, Relation::ClausalComplement);
    // A tag question, "isn't it", has no predicate of its own.
    let is_tag = tree[node].upos == Upos::Aux;
    verb.is_finite()
        && tree.subject(node).is_some()
        && !tree.has(node, Relation::Marker)
        && is_complete
        && !is_tag
}
