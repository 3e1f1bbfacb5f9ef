//! Orders sentences and facts so that the topic comes first and each subject is introduced.
//!
//! Of one subject's facts, answers lead, and then what it is and how it began. Its end comes last.
//! Within those stages, dated events are in time order, predicates that the model knows are in
//! the order that it learnt, and the rest stay where they were given. An outline overrides all that
//! but the answers.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use itertools::Itertools;
use sentplan_cluster::Partition;
use sentplan_features::FactGraph;
use sentplan_similarity::TripleModel;
use sentplan_triples::{Context, FactRole, Stage, Triple, words};

/// What is known of each fact of a set.
#[derive(Clone, Copy)]
pub(super) struct Facts<'a> {
    pub(super) triples: &'a [Triple],
    pub(super) graph: &'a FactGraph,
    /// It may be shorter than the others.
    pub(super) roles: &'a [FactRole],
    pub(super) is_asked: &'a [bool],
    /// The first of the facts that it goes with.
    pub(super) leaders: &'a [usize],
    /// Whether the realizer's outline is followed.
    pub(super) is_outlined: bool,
}

/// The entities of a set, numbered from the likeliest topic down, and its facts in their order.
pub(super) struct DiscourseOrder {
    /// For each fact, its subject and object.
    ends: Vec<[usize; 2]>,
    /// For each fact, what it is sorted by among those of its subject.
    ranks: Vec<Rank>,
    entity_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_aside: bool,
    stage: Stage,
    /// The place of the first fact that it goes with.
    cluster: usize,
    /// Its own stage, where the one above is that of the first fact that it goes with.
    own_stage: Stage,
    place: usize,
}

impl DiscourseOrder {
    pub(super) fn new(facts: Facts<'_>, context: &Context, model: Option<&TripleModel>) -> Self {
        let Facts { triples, graph, roles, is_asked, leaders, is_outlined } = facts;
        let edges = graph.edges().collect_vec();
        let role = |fact: usize| roles.get(fact).cloned().unwrap_or_default();
        let ends = edges.iter().map(|edge| [edge.subject, edge.object]).collect_vec();
        let mut places = vec![0; triples.len()];
        for slots in (0..triples.len()).into_group_map_by(|&fact| ends[fact][0]).into_values() {
            let mut facts = slots.clone();
            sort_known(&mut facts, |fact| model?.place(edges[fact].predicate), f32::total_cmp);
            sort_known(&mut facts, |fact| role(fact).time, u64::cmp);
            sort_known(&mut facts, |fact| role(fact).outline.filter(|_| is_outlined), Ord::cmp);
            facts.into_iter().zip(slots).for_each(|(fact, slot)| places[fact] = slot);
        }
        let stage = |fact: usize| match role(fact) {
            FactRole { outline: Some(_), .. } if is_outlined => Stage::Middle,
            // What is only implied must not move the fact that says it.
            _ if is_outlined => Stage::Detail,
            role => role.stage,
        };
        let rank = |fact: usize| Rank {
            is_aside: !is_asked[fact],
            stage: stage(fact),
            cluster: places[fact],
            own_stage: stage(fact),
            place: places[fact],
        };
        // Facts of one subject that go together move up to the earliest of them.
        let cluster = |fact: usize| (leaders[fact], ends[fact][0]);
        let earliest = (0..triples.len())
            .into_grouping_map_by(|&fact| cluster(fact))
            .min_by_key(|_, &fact| rank(fact));
        let ranks = (0..triples.len()).map(|fact| Rank {
            own_stage: stage(fact),
            place: places[fact],
            ..rank(earliest[&cluster(fact)])
        });

        let numbers = number_entities(triples, context, &ends, is_outlined, |fact| {
            role(fact).time.filter(|_| role(fact).stage == Stage::Middle)
        });
        Self {
            ends: ends.iter().map(|ends| ends.map(|entity| numbers[&entity])).collect(),
            ranks: ranks.collect(),
            entity_count: numbers.len(),
        }
    }

    /// Says all that it can of the topic, answers first. Then it follows each entity that has
    /// been named to its end, before the next.
    pub(super) fn arrange(&self, partition: &Partition) -> Vec<Vec<usize>> {
        let mut groups: Vec<Vec<usize>> =
            partition.groups().map(|group| self.arrange_facts(group)).collect();
        groups.sort_by_cached_key(|group| {
            let own = group.iter().filter(|&&fact| self.ends[fact][0] == self.ends[group[0]][0]);
            let (first, last) = own.map(|&fact| self.ranks[fact]).minmax().into_option().unzip();
            let only_ends = first.zip(last).is_some_and(|(first, last)| {
                first.stage >= Stage::Middle && last.stage == Stage::End
            });
            (group.iter().all(|&fact| self.ranks[fact].is_aside), only_ends, first)
        });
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
        let [subjects, objects]: [HashSet<usize>; 2] =
            [0, 1].map(|end| group.iter().map(|&fact| self.ends[fact][end]).collect());
        let mut by_subject = group.iter().copied().into_group_map_by(|&fact| self.ends[fact][0]);
        let mut waiting: Vec<usize> = subjects.iter().copied().collect();
        waiting.sort_by_key(|&subject| Reverse((objects.contains(&subject), subject)));

        let mut ordered = Vec::with_capacity(group.len());
        while let Some(subject) = waiting.pop() {
            let mut facts = by_subject.remove(&subject).unwrap_or_default();
            // What more is said of goes last, where a relative clause can follow it.
            let leads_on = |&&fact: &&usize| {
                self.ends[fact][1] != subject && subjects.contains(&self.ends[fact][1])
            };
            let leading: BTreeSet<usize> =
                facts.iter().filter(leads_on).map(|&fact| self.ranks[fact].cluster).collect();
            facts.sort_by_key(|&fact| {
                let rank = self.ranks[fact];
                (
                    rank.is_aside,
                    rank.stage,
                    leading.contains(&rank.cluster),
                    rank.cluster,
                    leads_on(&&fact),
                    rank,
                )
            });
            waiting.extend(facts.iter().rev().map(|&fact| self.ends[fact][1]));
            ordered.extend(facts);
        }
        ordered
    }
}

/// Sorts the items that have a key among their own places. The others stay where they are.
fn sort_known<K>(
    items: &mut [usize],
    key: impl Fn(usize) -> Option<K>,
    compare: impl Fn(&K, &K) -> std::cmp::Ordering,
) {
    let known =
        items.iter().enumerate().filter_map(|(slot, &item)| Some((slot, (key(item)?, item))));
    let (slots, mut keyed): (Vec<usize>, Vec<(K, usize)>) = known.unzip();
    keyed.sort_by(|(a, _), (b, _)| compare(a, b));
    slots.into_iter().zip(keyed).for_each(|(slot, (_, item))| items[slot] = item);
}

/// Subjects that the context names come first, then those that no fact points to. Of those, records
/// keep their order, and in a graph the subject of the most facts leads.
fn number_entities(
    triples: &[Triple],
    context: &Context,
    ends: &[[usize; 2]],
    are_records: bool,
    time: impl Fn(usize) -> Option<u64>,
) -> HashMap<usize, usize> {
    let context_words: HashSet<String> = context.entries().flat_map(words).collect();
    // For each entity: its facts as subject, its facts as object, and its first place.
    let mut uses = HashMap::new();
    for (place, &entity) in ends.iter().flatten().enumerate() {
        uses.entry(entity).or_insert(([0, 0], place)).0[place % 2] += 1;
    }
    let dated = (0..ends.len()).filter_map(|fact| Some((ends[fact][0], time(fact)?)));
    let times = dated.into_grouping_map().min();
    let is_chronicle = ends.iter().all(|[subject, _]| times.contains_key(subject));
    let entities =
        uses.into_iter().sorted_by_cached_key(|&(entity, ([as_subject, as_object], place))| {
            let triple = &triples[place / 2];
            let name = words([triple.subject(), triple.object()][place % 2]);
            let is_named = !name.is_empty() && name.iter().all(|word| context_words.contains(word));
            let time = times.get(&entity).filter(|_| is_chronicle);
            let weight = if are_records { 0 } else { as_subject };
            (as_subject == 0, !is_named, as_object > 0, time, Reverse(weight), place)
        });
    entities.map(|(entity, _)| entity).zip(0..).collect()
}
