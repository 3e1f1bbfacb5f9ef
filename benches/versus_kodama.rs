//! Full dendrograms against kodama's, in `f32` and on one thread.
//!
//! Both sides get the same condensed distances, and everything after that is timed. Runs alternate
//! and the best of each side is kept. Arguments select cases by word:
//! `cargo bench --bench versus_kodama -- average n=2000`.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use sentplan_benches::{Distances, Shape, is_measuring, pool};
use sentplan_cluster::{Method, linkage};

const SIZES: [usize; 4] = [20, 200, 2_000, 10_000];

/// A run covers about this many matrix entries, so small sizes take several inputs. With only one,
/// the processor would learn its branches by heart.
const ENTRIES_PER_RUN: usize = 400_000;

/// A case is repeated until it has covered about this many.
const ENTRIES_PER_CASE: usize = 40_000_000;

fn main() -> Result<()> {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let sizes = if is_measuring() { &SIZES[..] } else { &SIZES[..1] };
    let one_thread = pool(1);
    for &size in sizes {
        let input_count = if is_measuring() { ENTRIES_PER_RUN.div_ceil(size * size) } else { 1 };
        for shape in Shape::ALL {
            let generate = |seed| Distances::generate(shape, size, seed).condensed;
            let inputs = LazyCell::new(|| (0..input_count as u64).map(generate).collect());
            for method in Method::ALL {
                let case = format!("{method} {shape} n={size}");
                if words.iter().all(|word| case.split(' ').any(|part| part == word)) {
                    let inputs: &Vec<_> = &inputs;
                    let report = one_thread.install(|| race(inputs, size, method));
                    println!("{case} from=condensed {}", report.context(case.clone())?);
                }
            }
        }
    }
    Ok(())
}

fn race(inputs: &[Vec<f32>], size: usize, method: Method) -> Result<String> {
    let their_method = method.to_string().parse()?;
    let runs = if is_measuring() { (ENTRIES_PER_CASE / (size * size)).clamp(3, 30) } else { 1 };
    let mut scratch = inputs.to_vec();
    let [mut our_best, mut their_best, mut floor] = [Duration::MAX; 3];
    let mut agreement = 0.0;
    for _ in 0..runs {
        let ours = timed(&mut our_best, inputs, &mut scratch, |input| linkage(input, size, method));
        let theirs = timed(&mut their_best, inputs, &mut scratch, |input| {
            kodama::linkage(input, size, their_method)
        });
        timed(&mut floor, inputs, &mut scratch, |input| {
            input.iter().fold(0, |bits, value| bits ^ value.to_bits())
        });

        let (ours, theirs) = ours.zip(theirs).context("there is no input")?;
        let ours = ours?;
        ensure!(ours.len() == theirs.len(), "merges are missing");
        let ours = clusters(ours.steps().iter().map(|step| [step.cluster1, step.cluster2]));
        let theirs = clusters(theirs.steps().iter().map(|step| [step.cluster1, step.cluster2]));
        agreement = 100.0 * ours.intersection(&theirs).count() as f64 / ours.len() as f64;
    }
    let speedup = their_best.div_duration_f64(our_best);
    Ok(format!(
        "speedup={speedup:.2} ours={our_best:.1?} kodama={their_best:.1?} one_pass={floor:.1?} \
         same_clusters={agreement:.1}%"
    ))
}

/// Runs on a fresh copy of each input, lowers `best` to the mean time, and returns the last result.
fn timed<O>(
    best: &mut Duration,
    inputs: &[Vec<f32>],
    scratch: &mut [Vec<f32>],
    run: impl Fn(&mut [f32]) -> O,
) -> Option<O> {
    scratch.clone_from_slice(inputs);
    let (start, mut last) = (Instant::now(), None);
    for input in scratch {
        last = Some(black_box(run(black_box(input))));
    }
    *best = (start.elapsed() / inputs.len() as u32).min(*best);
    last
}

/// The lowest member and the size of each merged cluster, which together determine the tree.
///
/// The trees need not be the same: kodama leaves ties unspecified, and among millions of `f32`
/// values some always tie.
fn clusters(merges: impl ExactSizeIterator<Item = [usize; 2]>) -> HashSet<(usize, usize)> {
    let item_count = merges.len() + 1;
    let mut clusters: Vec<_> = (0..item_count).map(|item| (item, 1)).collect();
    for [a, b] in merges {
        let (a, b) = (clusters[a], clusters[b]);
        clusters.push((a.0.min(b.0), a.1 + b.1));
    }
    clusters.drain(item_count..).collect()
}
