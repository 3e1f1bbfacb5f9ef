//! The fragment planner: how its time and memory grow, and how often it undoes people's splits.

use anyhow::Result;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sentplan::{Conjuncts, ConllReader, Fragment, FragmentPlanner, Splitter};
use sentplan_benches::{best_time, corpus, pool, scaled};

/// Each document of the WikiSplit check holds this many split sentences.
const PAIRS_PER_DOCUMENT: usize = 20;

fn main() -> Result<()> {
    let planner = FragmentPlanner::split_conj();
    let (name, source) = fragments()?;
    let mut times = Vec::new();
    for size in [100, 1_500, 15_000, 100_000].map(scaled) {
        let document: Vec<Fragment> = source.iter().cycle().take(size).cloned().collect();
        let runs = if size > 15_000 { 1 } else { 5 };
        let (time, plan) = pool(1).install(|| best_time(runs, || planner.plan(&document)))?;
        let (grouping, _) = pool(1).install(|| best_time(runs, || planner.group(&document)))?;
        let sentences = plan.sentences().len();
        println!(
            "plan {name} n={size} time={time:.1?} grouping={grouping:.1?} sentences={sentences}"
        );
        times.push(time.as_secs_f64());
    }
    println!("growth from 1,500 to 15,000: {:.1} times", times[2] / times[1]);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}", peak.trim());
    }

    if let Some(path) = corpus("wikisplit/validation.tsv") {
        let text = std::fs::read_to_string(path)?;
        let pairs = text.lines().filter_map(|line| line.split_once('\t')?.1.split_once("<::::>"));
        // The file is sorted, so its neighbours open alike.
        let mut pairs: Vec<_> = pairs.collect();
        pairs.shuffle(&mut ChaCha8Rng::seed_from_u64(1));
        let sentences: Vec<&str> = pairs.into_iter().flat_map(<[&str; 2]>::from).collect();
        for length in [0.0, 2.0] {
            rejoining(&planner.clone().length(length), &sentences, length)?;
        }
    }
    Ok(())
}

/// GUM's training fragments, or else made-up words whose frequencies follow Zipf's law.
fn fragments() -> Result<(&'static str, Vec<Fragment>)> {
    let mut fragments = Vec::new();
    if let Some(path) = corpus("gum/en_gum-ud-train.conllu") {
        for document in ConllReader::open(path)?.documents() {
            fragments.extend(
                Splitter::new().conjuncts(Conjuncts::Split).split(&document?)?.into_fragments(),
            );
        }
        return Ok(("gum", fragments));
    }
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..scaled(100_000) {
        let words: Vec<_> =
            (0..14).map(|_| format!("w{:.0}", 50_000_f64.powf(random.random()))).collect();
        fragments.push(Fragment::from_text(&words.join(" "))?);
    }
    Ok(("generated", fragments))
}

/// `sentences` holds the two halves of each split, one after the other.
fn rejoining(planner: &FragmentPlanner<'_>, sentences: &[&str], length: f32) -> Result<()> {
    let (mut rejoined, mut joined) = (0, 0);
    for document in sentences.chunks(2 * PAIRS_PER_DOCUMENT) {
        let plan = planner.plan_text(document)?;
        rejoined +=
            plan.partition().labels().chunks(2).filter(|halves| halves[0] == halves[1]).count();
        joined += plan.groups().map(|group| group.len() * (group.len() - 1) / 2).sum::<usize>();
    }
    println!(
        "wikisplit length={length} rejoined={rejoined} of {} wrongly_joined={}",
        sentences.len() / 2,
        joined - rejoined
    );
    Ok(())
}
