//! The triple planner: how often its large-set search is optimal, and how its time grows.

use anyhow::Result;
use sentplan::cluster::Strategy;
use sentplan::similarity::TripleRequest;
use sentplan::{TripleCorpus, TriplePlanner, TripleSet, TripleTrainer};
use sentplan_benches::{best_time, corpus, is_measuring, knowledge_graph, one_subject, scaled};

fn main() -> Result<()> {
    let count = if is_measuring() { 280 } else { 2 };
    let generated =
        (0..count).map(|seed| TripleSet::new(knowledge_graph(8 + seed as usize % 7, seed)));
    optimality("generated", generated)?;
    for name in ["weather/train.jsonl", "redocred/train.jsonl"] {
        if let Some(path) = corpus(name) {
            let sets = TripleCorpus::read(path)?;
            optimality(
                name,
                sets.sets().iter().filter(|set| (8..=14).contains(&set.triples().len())).cloned(),
            )?;
        }
    }

    let planner = TriplePlanner::default();
    for (shape, generate) in
        [("graph", knowledge_graph as fn(_, _) -> _), ("one-subject", one_subject)]
    {
        let mut tenth = None;
        for size in [100, 1_000, 10_000, 100_000].map(scaled) {
            let facts = generate(size, 1);
            let (time, plan) =
                best_time(if size > 10_000 { 1 } else { 3 }, || planner.plan(&facts))?;
            let sentences = plan.groups().len();
            let growth = tenth.replace(time).map_or(String::new(), |tenth| {
                format!(" growth={:.1}", time.div_duration_f64(tenth))
            });
            println!("plan {shape} n={size} time={time:.1?} sentences={sentences}{growth}");
        }
    }

    if let Some((train, dev)) = corpus("webnlg/train").zip(corpus("webnlg/dev")) {
        let train =
            || TripleTrainer::new().fit(&TripleCorpus::read(&train)?, &TripleCorpus::read(&dev)?);
        println!("train webnlg time={:.1?}", best_time(1, train)?.0);
    }
    Ok(())
}

fn optimality(name: &str, sets: impl Iterator<Item = TripleSet>) -> Result<()> {
    let planner = TriplePlanner::default();
    let model = planner.model().expect("the default planner has a model");
    let (mut optimal, mut count) = (0, 0);
    for set in sets {
        let total = |strategy| -> Result<f64> {
            let request = TripleRequest::new(set.triples(), set.context()).strategy(strategy);
            Ok(model.scores(&request, &model.group(&request)?).iter().sum())
        };
        optimal += usize::from(total(Strategy::Multilevel)? >= total(Strategy::Exact)? - 1e-9);
        count += 1;
    }
    println!(
        "optimal {name} n=8..14 {optimal} of {count} ({:.1}%)",
        100.0 * optimal as f64 / f64::from(count)
    );
    Ok(())
}
