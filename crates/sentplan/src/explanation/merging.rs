//! Explains a plan that was made by merging groups down to a threshold.

use itertools::Itertools;
use sentplan_cluster::{ClusterError, Dendrogram, GroupSimilarity, SparseClustering};

use super::deciding::with_constraints;
use super::regrouping::{Planning, Regrouping};
use super::sentences::{Sentences, union};
use super::{Alternative, Change, Evidence, Explanation, Score};
use crate::Plan;

/// Up to this many items, every pair is scored.
const ALL_PAIRS_UP_TO: usize = 300;

/// Compares two groups, each in the order in which its items merged.
pub(crate) trait Comparison {
    fn similarity(&self, a: &[usize], b: &[usize]) -> f32;

    fn evidence(&self, a: &[usize], b: &[usize]) -> Evidence;

    /// The pairs of items that the planner looks at, unless it looks at all.
    fn related_pairs(&self) -> Option<&[[usize; 2]]>;

    /// The most items that it joins of its own accord.
    fn largest_group(&self) -> Option<usize>;
}

/// How a plan's groups came about.
pub(crate) struct Merging<'a, C> {
    pub(crate) comparison: &'a C,
    /// The merges down to the threshold.
    pub(crate) merges: Dendrogram,
    pub(crate) threshold: f32,
    /// Whether groups are compared by their pairs, which makes large ones cheap to compare.
    pub(crate) is_linkage: bool,
}

/// A sentence's items in the order in which they merged.
#[derive(Clone, Default)]
struct Cluster {
    items: Vec<usize>,
    /// Where the part starts that came last; 0 for a lone item.
    split_point: usize,
}

impl<C: Comparison> Merging<'_, C> {
    pub(crate) fn explain(
        self,
        planning: &impl Planning,
        plan: Plan,
        items: Vec<String>,
    ) -> Result<Explanation, ClusterError> {
        let sentences = Sentences::of(&plan);
        let clusters = self.clusters(&sentences);
        let pairs = || self.pairs_to_compare(&sentences, planning.keeps_order());
        let partners = self.partners(&clusters, pairs());
        let scored = clusters.iter().zip(partners).map(|(cluster, partner)| {
            let (first, last) = cluster.items.split_at(cluster.split_point);
            let score = (cluster.split_point > 0).then(|| self.score(first, last));
            let alternative = match partner {
                Some(with) => {
                    Some(self.merge(planning, &cluster.items, with, &clusters[with].items))
                }
                None => score.clone().map(|score| self.split(planning, [first, last], score)),
            };
            (score, alternative)
        });
        let explained = with_constraints(planning, &sentences, scored);
        let dendrogram = if self.is_linkage && items.len() <= ALL_PAIRS_UP_TO {
            self.complete_tree(clusters, pairs())?
        } else {
            self.merges
        };
        Ok(Explanation {
            plan,
            items,
            sentences: explained,
            dendrogram: Some(dendrogram),
            threshold: Some(self.threshold),
        })
    }

    /// One for each sentence.
    fn clusters(&self, sentences: &Sentences) -> Vec<Cluster> {
        let alone = |item| Cluster { items: vec![item], split_point: 0 };
        let mut nodes: Vec<_> = (0..self.merges.item_count()).map(alone).collect();
        for merge in self.merges.merges() {
            let mut parts = merge.clusters().map(|id| std::mem::take(&mut nodes[id]).items);
            parts.sort_unstable();
            nodes.push(Cluster { split_point: parts[0].len(), items: parts.concat() });
        }
        nodes.retain(|node| !node.items.is_empty());
        nodes.sort_by_key(|node| sentences.labels[node.items[0]]);
        nodes
    }

    /// Pairs of sentences, ascending.
    fn pairs_to_compare(
        &self,
        sentences: &Sentences,
        keeps_order: bool,
    ) -> Box<dyn Iterator<Item = [usize; 2]>> {
        let count = sentences.groups.len();
        let related = match self.comparison.related_pairs() {
            _ if keeps_order => &[],
            Some(related) if sentences.labels.len() > ALL_PAIRS_UP_TO => related,
            _ => {
                return Box::new((0..count).array_combinations());
            }
        };
        let lists = sentences.neighbours(related).into_iter().enumerate();
        Box::new(lists.flat_map(|(a, others)| {
            others.into_iter().filter(move |&b| a < b).map(move |b| [a, b])
        }))
    }

    /// For each sentence, the most similar other one. Of equals, the first.
    fn partners(
        &self,
        clusters: &[Cluster],
        pairs: impl Iterator<Item = [usize; 2]>,
    ) -> Vec<Option<usize>> {
        let mut best = vec![(f32::NEG_INFINITY, None); clusters.len()];
        for [a, b] in pairs {
            let similarity = self.comparison.similarity(&clusters[a].items, &clusters[b].items);
            for (own, other) in [(a, b), (b, a)] {
                if similarity > best[own].0 {
                    best[own] = (similarity, Some(other));
                }
            }
        }
        best.into_iter().map(|(_, partner)| partner).collect()
    }

    fn score(&self, a: &[usize], b: &[usize]) -> Score {
        Score {
            value: self.comparison.similarity(a, b).into(),
            evidence: self.comparison.evidence(a, b),
        }
    }

    fn merge(
        &self,
        planning: &impl Planning,
        own: &[usize],
        with: usize,
        other: &[usize],
    ) -> Alternative {
        let score = self.score(own, other);
        let would_win = score.value >= self.threshold.into();
        let obstacle = || {
            Regrouping::new(&[], &[&union(own, other)])
                .obstacle(planning, self.comparison.largest_group())
        };
        Alternative {
            change: Change::Merge { with },
            score,
            blocked_by: would_win.then(obstacle).flatten(),
        }
    }

    fn split(&self, planning: &impl Planning, parts: [&[usize]; 2], score: Score) -> Alternative {
        let [rest, items] = parts.map(|part| union(part, &[]));
        let would_win = score.value < self.threshold.into();
        let obstacle =
            || Regrouping::new(&[&union(&rest, &items)], &[&rest, &items]).obstacle(planning, None);
        let blocked_by = would_win.then(obstacle).flatten();
        Alternative { change: Change::Split { items }, score, blocked_by }
    }

    /// Goes on merging from the plan's sentences. Clustering afresh with no threshold would
    /// follow more pairs, and could disagree with the plan.
    fn complete_tree(
        &self,
        clusters: Vec<Cluster>,
        pairs: impl Iterator<Item = [usize; 2]>,
    ) -> Result<Dendrogram, ClusterError> {
        debug_assert!(clusters.is_sorted_by_key(|cluster| cluster.items[0]));
        let groups = clusters.into_iter().map(|cluster| cluster.items).collect();
        self.merges.followed_by(&SparseClustering::new(pairs).cluster(self, groups)?)
    }
}

/// The similarity of groups that the plan leaves apart, held below the threshold.
impl<C: Comparison> GroupSimilarity for Merging<'_, C> {
    type Group = Vec<usize>;

    fn similarity(&self, a: &Vec<usize>, b: &Vec<usize>) -> f32 {
        self.comparison.similarity(a, b).min(self.threshold.next_down()).max(f32::MIN)
    }

    fn merge(&self, a: Vec<usize>, b: Vec<usize>) -> Vec<usize> {
        [a, b].concat()
    }
}
