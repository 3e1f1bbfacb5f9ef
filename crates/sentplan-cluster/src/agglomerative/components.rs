//! Splitting the items where no similarity reaches the threshold.
//!
//! A linkage never exceeds its most similar pair, so no merge crosses such a gap. Clustering each
//! side alone does the same arithmetic on far shorter rows.

use super::Join;
use crate::simd::with_simd;

/// The number of columns that are tested before one branch.
const CHUNK: usize = 32;

/// Runs `cluster` on the rows of each component, and lists the merges component by component.
pub(super) fn cluster_each(
    mut rows: Vec<&mut [f32]>,
    threshold: f32,
    cluster: impl Fn(Vec<&mut [f32]>) -> Vec<Join>,
) -> Vec<Join> {
    let mut joins = Vec::new();
    for mut members in with_simd!(_ => connected(&rows, threshold)) {
        if members.len() == rows.len() {
            return cluster(rows);
        }
        if members.len() < 2 {
            continue;
        }
        members.sort_unstable();
        let narrow = |&item: &usize| keep_columns(std::mem::take(&mut rows[item]), &members);
        let found = cluster(members.iter().map(narrow).collect());
        joins.extend(found.into_iter().map(|join| Join {
            low: members[join.low],
            high: members[join.high],
            ..join
        }));
    }
    joins
}

/// Moves the ascending `columns` to the front of `row`, and returns that part.
fn keep_columns<'a>(row: &'a mut [f32], columns: &[usize]) -> &'a mut [f32] {
    for (place, &column) in columns.iter().enumerate() {
        row[place] = row[column];
    }
    &mut row[..columns.len()]
}

/// The members of each component, among empty lists.
#[inline(always)]
fn connected(rows: &[&mut [f32]], threshold: f32) -> Vec<Vec<usize>> {
    let item_count = rows.len();
    let mut components = Components::new(item_count);
    for (i, row) in rows.iter().enumerate() {
        if components.members[components.labels[i] as usize].len() == item_count {
            break;
        }
        for start in (i + 1..item_count).step_by(CHUNK) {
            let columns = start..item_count.min(start + CHUNK);
            let own = components.labels[i];
            let labels = &components.labels[columns.clone()];
            let entries = row[columns.clone()].iter().zip(labels);
            let bridges = entries.map(|(&value, &label)| (value >= threshold) & (label != own));
            if bridges.fold(false, |any, bridge| any | bridge) {
                for j in columns.filter(|&j| row[j] >= threshold) {
                    components.unite(i, j);
                }
            }
        }
    }
    components.members
}

/// Disjoint sets with flat labels, which unlike parent pointers can be compared a vector at a time.
struct Components {
    labels: Vec<u32>,
    members: Vec<Vec<usize>>,
}

impl Components {
    fn new(item_count: usize) -> Self {
        Self {
            labels: (0..item_count as u32).collect(),
            members: (0..item_count).map(|item| vec![item]).collect(),
        }
    }

    fn unite(&mut self, i: usize, j: usize) {
        let mut pair = [self.labels[i], self.labels[j]];
        pair.sort_by_key(|&label| self.members[label as usize].len());
        let [smaller, larger] = pair;
        if smaller != larger {
            let moved = std::mem::take(&mut self.members[smaller as usize]);
            for &item in &moved {
                self.labels[item] = larger;
            }
            self.members[larger as usize].extend(moved);
        }
    }
}
