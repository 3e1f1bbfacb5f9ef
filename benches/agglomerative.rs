//! Matrix building, stopping at a threshold, and the gain from a second thread.

use std::hint::black_box;
use std::time::Duration;

use criterion::{BatchSize, BenchmarkId, Criterion, criterion_group, criterion_main};

use sentplan_benches::{Distances, Shape, pool, scaled};
use sentplan_cluster::{
    Agglomerative, GroupSimilarity, Iterative, Linkage, Method, SimilarityMatrix, linkage,
};

/// Scores groups of vectors by the dot product of their means.
struct Centroids;

impl Centroids {
    fn singletons(count: usize) -> Vec<(Vec<f32>, f32)> {
        let vector = |item: usize| (1..=64).map(|k| ((item * k) as f32).sin()).collect();
        (0..count).map(|item| (vector(item), 1.0)).collect()
    }
}

impl GroupSimilarity for Centroids {
    /// The sum of the vectors, and their number.
    type Group = (Vec<f32>, f32);

    fn similarity(&self, a: &Self::Group, b: &Self::Group) -> f32 {
        a.0.iter().zip(&b.0).map(|(x, y)| x * y).sum::<f32>() / (a.1 * b.1)
    }

    fn merge(&self, a: Self::Group, b: Self::Group) -> Self::Group {
        let sum = a.0.iter().zip(&b.0).map(|(x, y)| x + y).collect();
        (sum, a.1 + b.1)
    }
}

fn matrix_building(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("matrix");
    let size = scaled(5_000);
    let distances = Distances::generate(Shape::Random, size, 0);
    let square: Vec<f32> =
        (0..size * size).map(|cell| (cell / size + cell % size) as f32).collect();
    for threads in [1, 2] {
        let pool = pool(threads);
        group.bench_function(BenchmarkId::new("from_condensed", threads), |bencher| {
            bencher.iter(|| {
                pool.install(|| SimilarityMatrix::from_condensed(size, &distances.condensed))
            });
        });
        group.bench_function(BenchmarkId::new("from_square", threads), |bencher| {
            let build = |values| pool.install(|| SimilarityMatrix::from_square(size, values));
            bencher.iter_batched(|| square.clone(), build, BatchSize::PerIteration);
        });
    }
}

fn threshold_stop(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("threshold");
    let distances = Distances::generate(Shape::Clustered, scaled(5_000), 0);
    let matrix = distances.to_similarities().expect("the matrix fits");
    for linkage in [Linkage::Single, Linkage::Complete, Linkage::Average] {
        let full = Agglomerative::new(linkage);
        let stopped = full.clone().stop_at(-Distances::CLUSTER_DIAMETER);
        for (name, settings) in [("full", full), ("stopped", stopped)] {
            group.bench_function(BenchmarkId::new(format!("{linkage:?}"), name), |bencher| {
                let cluster = |matrix| settings.cluster(matrix);
                bencher.iter_batched(|| matrix.clone(), cluster, BatchSize::PerIteration);
            });
        }
    }
}

fn scoring_threads(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("threads");
    let items = Centroids::singletons(scaled(2_000));
    let similarity = |i: usize, j: usize| Centroids.similarity(&items[i], &items[j]);
    for threads in [1, 2] {
        let pool = pool(threads);
        group.bench_function(BenchmarkId::new("from_fn", threads), |bencher| {
            bencher.iter(|| pool.install(|| SimilarityMatrix::from_fn(items.len(), similarity)));
        });
        group.bench_function(BenchmarkId::new("iterative", threads), |bencher| {
            let cluster = || Iterative::new().cluster(&Centroids, black_box(items.clone()));
            bencher.iter(|| pool.install(cluster));
        });
    }
}

fn linkage_threads(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("linkage");
    let Distances { item_count, condensed } =
        Distances::generate(Shape::Clustered, scaled(10_000), 0);
    for threads in [1, 2] {
        let pool = pool(threads);
        for method in [Method::Single, Method::Average] {
            let cluster =
                |input: &mut Vec<f32>| pool.install(|| linkage(input, item_count, method));
            group.bench_function(BenchmarkId::new(method.to_string(), threads), |bencher| {
                bencher.iter_batched_ref(|| condensed.clone(), cluster, BatchSize::PerIteration);
            });
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2));
    targets = matrix_building, threshold_stop, scoring_threads, linkage_threads
}
criterion_main!(benches);
