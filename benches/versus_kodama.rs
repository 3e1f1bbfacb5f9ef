//! Full dendrograms against kodama's `f32`, on one thread.
//!
//! Each side gets its own ready matrix, and the time to free it counts for both. Runs alternate
//! and the best of each side is kept. Arguments select cases by word:
//! `cargo bench --bench versus_kodama -- average n=5000`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use kodama::Method;
use sentplan_benches::{Distances, Shape};
use sentplan_cluster::{Agglomerative, Dendrogram, Linkage};

const SIZES: [usize; 4] = [50, 1_000, 5_000, 10_000];
const LINKAGES: [(&str, Linkage, Method); 3] = [
    ("single", Linkage::Single, Method::Single),
    ("complete", Linkage::Complete, Method::Complete),
    ("average", Linkage::Average, Method::Average),
];

/// Small cases are repeated until they have covered about this many matrix entries.
const WORK_PER_CASE: usize = 100_000_000;

/// The relative error allowed in a mean, which the two sides round differently.
const MEAN_TOLERANCE: f32 = 1e-5;

/// The ids of two merged clusters, and their distance.
type Step = ([usize; 2], f32);

fn main() -> Result<()> {
    let (flags, words): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with('-'));
    // Under `cargo test` there is no `--bench`, and one small run is enough.
    let measuring = flags.iter().any(|flag| flag == "--bench");
    let sizes = if measuring { &SIZES[..] } else { &SIZES[..1] };

    for &size in sizes {
        for shape in Shape::ALL {
            let distances = std::cell::LazyCell::new(|| Distances::generate(shape, size));
            for (name, linkage, method) in LINKAGES {
                let case = format!("{name} {shape} n={size}");
                if !words.iter().all(|word| case.split(' ').any(|w| w == word)) {
                    continue;
                }
                let rounds =
                    if measuring { (WORK_PER_CASE / size.pow(2)).clamp(3, 1_000) } else { 1 };
                let report = race(&distances, linkage, method, rounds).context(case.clone())?;
                if measuring {
                    println!("{case} {report}");
                }
            }
        }
    }
    Ok(())
}

fn race(distances: &Distances, linkage: Linkage, method: Method, rounds: usize) -> Result<String> {
    let similarities = distances.to_similarities()?;
    let (mut our_best, mut their_best) = (Duration::MAX, Duration::MAX);
    let mut check = "";
    for round in 0..rounds {
        let ours = timed(&mut our_best, similarities.clone(), |matrix| {
            Agglomerative::new(linkage).cluster(matrix)
        })?;
        let theirs = timed(&mut their_best, distances.condensed.clone(), |mut matrix| {
            kodama::linkage(&mut matrix, distances.item_count, method)
        });
        if round == 0 {
            check = compare(distances, linkage, &ours, &theirs)?;
        }
    }
    let speedup = their_best.div_duration_f64(our_best);
    Ok(format!("speedup={speedup:.1} ours={our_best:.1?} kodama={their_best:.1?} check={check}"))
}

fn timed<I, O>(best: &mut Duration, input: I, run: impl FnOnce(I) -> O) -> O {
    let start = Instant::now();
    let output = black_box(run(black_box(input)));
    *best = start.elapsed().min(*best);
    output
}

/// Names the strongest sense in which the two dendrograms agree, or fails.
///
/// kodama leaves ties unspecified, and among millions of `f32` values some always tie.
/// - `equal`: the same clusters, at the same heights.
/// - `heights`: the same heights, but tied merges formed other clusters; ours are verified.
/// - `verified`: a tie or a rounding led to another tree; ours is verified.
fn compare(
    distances: &Distances,
    linkage: Linkage,
    ours: &Dendrogram,
    theirs: &kodama::Dendrogram<f32>,
) -> Result<&'static str> {
    ensure!(ours.merges().len() == theirs.len(), "merges are missing");
    let our_steps = ours.merges().iter();
    let our_steps: Vec<Step> = our_steps.map(|m| (m.clusters(), -m.similarity())).collect();
    let their_steps: Vec<Step> = (theirs.steps().iter())
        .map(|step| ([step.cluster1, step.cluster2], step.dissimilarity))
        .collect();

    let mut pairs = our_steps.iter().zip(&their_steps);
    let same_heights = pairs.all(|(a, b)| agree(linkage, a.1, b.1));
    if same_heights && clusters(&our_steps) == clusters(&their_steps) {
        return Ok("equal");
    }
    ensure!(
        same_heights || linkage != Linkage::Single,
        "heights differ, which no tie explains in single linkage"
    );
    verify(distances, linkage, &our_steps)?;
    Ok(if same_heights { "heights" } else { "verified" })
}

fn agree(linkage: Linkage, a: f32, b: f32) -> bool {
    a == b || linkage == Linkage::Average && (a - b).abs() <= MEAN_TOLERANCE * a.max(b)
}

/// The lowest member and the size of each cluster, which together determine the tree.
fn clusters(steps: &[Step]) -> Vec<(usize, usize)> {
    let mut clusters: Vec<_> = (0..=steps.len()).map(|item| (item, 1)).collect();
    for &([a, b], _) in steps {
        let (a, b) = (clusters[a], clusters[b]);
        clusters.push((a.0.min(b.0), a.1 + b.1));
    }
    clusters.sort_unstable();
    clusters
}

/// Replays the steps on a plain matrix. If heights ascend and each step merges two mutual nearest
/// neighbours at their distance, then each step merges a closest pair.
fn verify(distances: &Distances, linkage: Linkage, steps: &[Step]) -> Result<()> {
    ensure!(steps.is_sorted_by_key(|step| step.1), "heights descend");
    let mut distances = distances.clone();
    let mut live: Vec<usize> = (0..distances.item_count).collect();
    let mut rows_and_sizes: Vec<_> = live.iter().map(|&item| (item, 1.0)).collect();
    for &(ids, height) in steps {
        let [(a, a_size), (b, b_size)] = ids.map(|id| rows_and_sizes[id]);
        ensure!(agree(linkage, distances[(a, b)], height), "wrong height");
        live.retain(|&other| other != b);
        for &other in live.iter().filter(|&&other| other != a) {
            let (x, y) = (distances[(a, other)], distances[(b, other)]);
            let nearest = x.min(y);
            ensure!(
                nearest > height || agree(linkage, nearest, height),
                "a closer pair was passed over"
            );
            distances[(a, other)] = match linkage {
                Linkage::Single => nearest,
                Linkage::Complete => x.max(y),
                _ => ((a_size * f64::from(x) + b_size * f64::from(y)) / (a_size + b_size)) as f32,
            };
        }
        rows_and_sizes.push((a, a_size + b_size));
    }
    Ok(())
}
