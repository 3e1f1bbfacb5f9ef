//! The partitioner on generated hypergraphs: by phase, by size and by threads.

use std::time::Duration;

use criterion::{BatchSize, BenchmarkId, Criterion, SamplingMode, criterion_group, criterion_main};
use sentplan_benches::{Topology, pool, scaled};
use sentplan_cluster::{Objective, Partitioner, Phases};

fn partitioner(blocks: usize) -> Partitioner {
    Partitioner::new(blocks).objective(Objective::Km1)
}

fn phases(criterion: &mut Criterion) {
    let circuit = Topology::Circuit.generate(scaled(10_000)).unwrap();
    for blocks in [2, 8] {
        let phases = Phases::new(&partitioner(blocks), &circuit).unwrap();
        let mut group = criterion.benchmark_group(format!("phase/k={blocks}"));
        group.sampling_mode(SamplingMode::Flat);
        let size = BatchSize::PerIteration;
        group.bench_function("communities", |b| {
            b.iter_batched(|| phases.communities(), |run| run(), size)
        });
        group.bench_function("coarsening", |b| {
            b.iter_batched(|| phases.coarsening(), |run| run(), size)
        });
        group.bench_function("initial", |b| b.iter_batched(|| phases.initial(), |run| run(), size));
        group.bench_function("refinement", |b| {
            b.iter_batched(|| phases.refinement(), |run| run(), size)
        });
    }
}

fn growth(criterion: &mut Criterion) {
    let one_thread = pool(1);
    for topology in Topology::ALL {
        let mut group = criterion.benchmark_group(format!("growth/{topology:?}"));
        group.sampling_mode(SamplingMode::Flat);
        let is_heavy = matches!(topology, Topology::Dense | Topology::PowerLaw);
        for size in if is_heavy { [3_000, 30_000] } else { [10_000, 100_000] } {
            let hypergraph = topology.generate(scaled(size)).unwrap();
            for blocks in [2, 8] {
                group.bench_function(BenchmarkId::new(format!("k={blocks}"), size), |b| {
                    b.iter(|| {
                        one_thread.install(|| partitioner(blocks).partition(&hypergraph).unwrap())
                    });
                });
            }
        }
    }
}

fn threads(criterion: &mut Criterion) {
    let circuit = Topology::Circuit.generate(scaled(30_000)).unwrap();
    let mut group = criterion.benchmark_group("threads");
    group.sampling_mode(SamplingMode::Flat);
    for threads in [1, 2] {
        let pool = pool(threads);
        for blocks in [2, 64] {
            let partitioner = partitioner(scaled(blocks));
            group.bench_function(BenchmarkId::new(format!("k={blocks}"), threads), |b| {
                b.iter(|| pool.install(|| partitioner.partition(&circuit).unwrap()));
            });
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500));
    targets = phases, growth, threads
}
criterion_main!(benches);
