//! Where the taste for clauses made from facts differs from that for prose.

use sentplan_syntax::Relation;

use crate::aggregate::candidate::Site;
use crate::aggregate::modifier::Modifier;
use crate::clause::Clause;
use crate::discourse::Role;

/// The most words of two clauses that "and" joins.
const MAX_JOINED_WORDS: usize = 24;

/// A fact about the subject, or about an attribute, reads better in a list or a clause of its own
/// than between commas or after "who" or "whose".
pub(super) fn is_about_topic(modifier: &Modifier<'_, '_>) -> bool {
    let Modifier { host, antecedent, gap, .. } = modifier;
    modifier.is_on_predicate() && modifier.after_be().is_none()
        || gap.role == Role::Owner
        || host.subject(host.root()) == Some(antecedent.noun)
}

/// Whether the second gives an attribute of what the first opens with: "…, and its owner is Ann".
pub(super) fn adds_attribute(site: &Site<'_, '_>, words: usize) -> bool {
    let Site { first, second, .. } = *site;
    let owner = |clause: &Clause<'_>| {
        clause[clause.find(clause.subject(clause.root())?, Relation::Possessor)?].entity
    };
    let is_plain = !first.members.is_empty()
        || !first.has_node(|word| {
            matches!(word.relation(), Relation::RelativeClause | Relation::Coordinator)
        });
    let has_pronoun =
        site.context.entity(owner(second)).is_some_and(|owner| owner.pronoun.is_some());
    words <= MAX_JOINED_WORDS
        && is_plain
        && has_pronoun
        && owner(second) == first.topic().or(owner(first))
}
