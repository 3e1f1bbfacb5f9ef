//! A set of triples, analysed once so that each of its subsets is cheap to describe.

use rustc_hash::FxHashMap;
use sentplan_triples::{Triple, words};

use super::name::Term;
use crate::v1::words::TRUTH_VALUES;

#[derive(Clone, Debug)]
pub(super) struct Fact {
    pub(super) subject: usize,
    pub(super) object: usize,
    pub(super) predicate: Term,
    pub(super) predicate_words: Vec<Term>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Entity {
    pub(super) words: Vec<String>,
    /// The facts that have it as their subject.
    pub(super) out: Vec<usize>,
    /// The facts that have it as their object.
    pub(super) into: Vec<usize>,
    pub(super) component: usize,
}

impl Entity {
    pub(super) fn is_numeric(&self) -> bool {
        self.words.first().is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit()))
    }

    /// Whether two facts that name it have something in common. Two that are both "4" or "true" do not.
    pub(super) fn links(&self) -> bool {
        let is_truth_value =
            matches!(&self.words[..], [word] if TRUTH_VALUES.contains(&word.as_str()));
        !self.out.is_empty() || !(self.is_numeric() || is_truth_value)
    }
}

/// Facts that are linked, directly or not, through the entities that they name.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Component {
    pub(super) facts: usize,
    pub(super) subjects: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Facts {
    pub(super) facts: Vec<Fact>,
    pub(super) entities: Vec<Entity>,
    pub(super) components: Vec<Component>,
}

impl Facts {
    pub(super) fn new(triples: &[Triple]) -> Self {
        let mut entities: Vec<Entity> = Vec::new();
        let mut numbers = FxHashMap::default();
        let mut facts = Vec::with_capacity(triples.len());
        for (index, triple) in triples.iter().enumerate() {
            let [subject, object] = [triple.subject(), triple.object()].map(|name| {
                *numbers.entry((words(name), symbols(name))).or_insert_with_key(|(words, _)| {
                    entities.push(Entity { words: words.clone(), ..Entity::default() });
                    entities.len() - 1
                })
            });
            entities[subject].out.push(index);
            entities[object].into.push(index);
            let predicate_words = words(triple.predicate());
            let predicate = Term::new(predicate_words.join("_"));
            let predicate_words = predicate_words.into_iter().map(Term::new).collect();
            facts.push(Fact { subject, object, predicate, predicate_words });
        }
        let mut analysed = Self { facts, entities, components: Vec::new() };
        analysed.find_components();
        analysed
    }

    pub(super) fn subject(&self, fact: usize) -> &Entity {
        &self.entities[self.facts[fact].subject]
    }

    pub(super) fn object(&self, fact: usize) -> &Entity {
        &self.entities[self.facts[fact].object]
    }

    pub(super) fn are_linked(&self, a: usize, b: usize) -> bool {
        let (first, second) = (&self.facts[a], &self.facts[b]);
        first.subject == second.subject
            || first.subject == second.object
            || first.object == second.subject
            || first.object == second.object && self.object(a).links()
    }

    fn find_components(&mut self) {
        let mut is_reached: Vec<bool> =
            self.entities.iter().map(|entity| !entity.links()).collect();
        for start in 0..self.entities.len() {
            let mut waiting =
                Vec::from_iter((!std::mem::replace(&mut is_reached[start], true)).then_some(start));
            let mut component = Component::default();
            while let Some(next) = waiting.pop() {
                let entity = &mut self.entities[next];
                entity.component = self.components.len();
                component.facts += entity.out.len();
                component.subjects += usize::from(!entity.out.is_empty());
                let facts = entity.out.iter().chain(&entity.into).map(|&fact| &self.facts[fact]);
                let ends = facts.flat_map(|fact| [fact.subject, fact.object]);
                waiting.extend(ends.filter(|&end| !std::mem::replace(&mut is_reached[end], true)));
            }
            self.components.extend((component.facts > 0).then_some(component));
        }
    }
}

/// The characters besides words that tell names apart, as in "C" and "C#".
fn symbols(name: &str) -> String {
    let is_symbol = |c: char| "+#$%&*<=>".contains(c) || c > '\u{20a0}' && !c.is_alphanumeric();
    name.chars().filter(|&c| is_symbol(c)).collect()
}
