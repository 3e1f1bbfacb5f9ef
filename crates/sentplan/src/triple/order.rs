//! Orders sentences and facts so that the topic comes first and each subject is introduced.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use sentplan_cluster::Partition;
use sentplan_features::FactGraph;
use sentplan_triples::{Context, Triple, words};

/// The entities of a set, numbered from the likeliest topic down.
pub(super) struct DiscourseOrder {
    /// For each fact, its subject and object.
    ends: Vec<[usize; 2]>,
    is_asked: Vec<bool>,
    entity_count: usize,
}

impl DiscourseOrder {
    pub(super) fn new(triples: &[Triple], context: &Context) -> Self {
        let graph = FactGraph::new(triples, context);
        let ends: Vec<[usize; 2]> = graph.edges().map(|edge| [edge.subject, edge.object]).collect();
        let context_words: HashSet<String> = context.entries().flat_map(words).collect();
        // For each entity: its facts as subject, its facts as object, and its first place.
        let mut uses = HashMap::new();
        for (place, &entity) in ends.iter().flatten().enumerate() {
            uses.entry(entity).or_insert(([0, 0], place)).0[place % 2] += 1;
        }
        let mut entities: Vec<_> = uses.into_iter().collect();
        entities.sort_by_cached_key(|&(_, ([as_subject, as_object], place))| {
            let triple = &triples[place / 2];
            let name = words([triple.subject(), triple.object()][place % 2]);
            let is_named = !name.is_empty() && name.iter().all(|word| context_words.contains(word));
            (as_subject == 0, !is_named, as_object > 0, Reverse(as_subject), place)
        });
        let numbers: HashMap<_, usize> =
            entities.iter().map(|&(entity, _)| entity).zip(0..).collect();
        Self {
            ends: ends.iter().map(|ends| ends.map(|entity| numbers[&entity])).collect(),
            is_asked: graph.edges().map(|edge| edge.is_asked).collect(),
            entity_count: entities.len(),
        }
    }

    /// Says all that it can of the topic, answers first. Then it follows each entity that has
    /// been named to its end, before the next.
    pub(super) fn arrange(&self, partition: &Partition) -> Vec<Vec<usize>> {
        let mut groups: Vec<Vec<usize>> =
            partition.groups().map(|group| self.arrange_facts(group)).collect();
        groups.sort_by_key(|group| !group.iter().any(|&fact| self.is_asked[fact]));
        let mut opened_by = vec![Vec::new(); self.entity_count];
        for group in groups {
            opened_by[self.ends[group[0]][0]].push(group);
        }

        let mut ordered = Vec::new();
        let mut waiting: Vec<usize> = (0..self.entity_count).rev().collect();
        while let Some(entity) = waiting.pop() {
            let groups = std::mem::take(&mut opened_by[entity]);
            waiting.extend(groups.iter().flatten().flat_map(|&fact| self.ends[fact]).rev());
            ordered.extend(groups);
        }
        ordered
    }

    /// The facts of one sentence, each after one that names its subject if there is one.
    pub(super) fn arrange_facts(&self, group: &[usize]) -> Vec<usize> {
        let objects: HashSet<usize> = group.iter().map(|&fact| self.ends[fact][1]).collect();
        let mut left: BTreeSet<_> =
            group.iter().map(|&fact| (self.ends[fact][0], !self.is_asked[fact], fact)).collect();
        let mut waiting: Vec<usize> = group.iter().map(|&fact| self.ends[fact][0]).collect();
        waiting.sort_by_key(|&subject| Reverse((objects.contains(&subject), subject)));

        let mut ordered = Vec::with_capacity(group.len());
        while let Some(subject) = waiting.pop() {
            let facts: Vec<_> =
                left.range((subject, false, 0)..(subject + 1, false, 0)).copied().collect();
            facts.iter().for_each(|entry| _ = left.remove(entry));
            ordered.extend(facts.iter().map(|&(_, _, fact)| fact));
            waiting.extend(facts.iter().rev().map(|&(_, _, fact)| self.ends[fact][1]));
        }
        ordered
    }
}
