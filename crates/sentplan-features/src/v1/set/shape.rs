//! How a group of facts hangs together, and how it sits among the others.

use super::facts::Facts;

#[derive(Debug, Default)]
pub(super) struct Shape {
    /// The facts and subjects in the components that the group touches.
    pub(super) scope: usize,
    pub(super) scope_subjects: usize,
    pub(super) components: usize,
    pub(super) subjects: usize,
    pub(super) predicates: usize,
    /// Subjects that are no object in the group: each needs a main clause.
    pub(super) main_subjects: usize,
    /// Subjects that are no object in the whole set.
    pub(super) topics: usize,
    /// Facts about the group's subjects that are left to other groups.
    pub(super) siblings_outside: usize,
    /// Objects whose own facts are all left to other groups.
    pub(super) loose_ends: usize,
    /// Objects whose own facts are partly in the group.
    pub(super) split_branches: usize,
    /// The words of its subjects and objects.
    pub(super) words: usize,
}

impl Shape {
    pub(super) fn new(facts: &Facts, group: &[usize]) -> Self {
        let mut shape = Self::default();
        let members = || group.iter().map(|&fact| &facts.facts[fact]);
        for (place, fact) in members().enumerate() {
            let earlier = || members().take(place);
            let (subject, object) = (&facts.entities[fact.subject], &facts.entities[fact.object]);
            if earlier().all(|other| facts.entities[other.subject].component != subject.component) {
                shape.components += 1;
                shape.scope += facts.components[subject.component].facts;
                shape.scope_subjects += facts.components[subject.component].subjects;
            }
            shape.predicates +=
                usize::from(earlier().all(|other| other.predicate != fact.predicate));
            if earlier().all(|other| other.subject != fact.subject) {
                let is_main = members().all(|other| other.object != fact.subject);
                shape.subjects += 1;
                shape.main_subjects += usize::from(is_main);
                shape.topics += usize::from(subject.into.is_empty());
                shape.siblings_outside += subject.out.len();
                shape.words += if is_main { subject.words.len() } else { 0 };
            }
            if earlier().all(|other| other.object != fact.object) {
                let inside = members().filter(|other| other.subject == fact.object).count();
                shape.loose_ends += usize::from(inside == 0 && !object.out.is_empty());
                shape.split_branches += usize::from(inside > 0 && inside < object.out.len());
                shape.words += object.words.len();
            }
        }
        shape.siblings_outside = shape.siblings_outside.saturating_sub(group.len());
        shape
    }
}
