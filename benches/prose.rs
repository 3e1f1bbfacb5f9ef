//! The whole job of the prose planner on one thread, beside parsing the same input, and how its
//! time grows with the input.

use std::hint::black_box;
use std::time::Duration;

use anyhow::Result;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sentplan::FragmentPlanner;
use sentplan_benches::{best_time, corpus, pool, scaled};
use sentplan_parse::Parser;

const RUNS: usize = 5;
const NAMES: [&str; 6] =
    ["Ann Holt", "Bob Rask", "Cleo Marsh", "Dan Velin", "Eve Lund", "Finn Aas"];
const PLACES: [&str; 5] = ["Norvik", "Skarv", "Ashby", "Dunmore", "Norbury"];

fn main() -> Result<()> {
    let count = scaled(3_000);
    let generated = |sentence: fn(usize) -> String| (0..count).map(sentence).collect();
    let mut inputs: Vec<(&str, Vec<String>)> = vec![
        ("made-up-lives", lives(count)),
        ("one-subject", generated(|n| format!("The depot stocks part {n}."))),
        ("two-subjects", generated(|n| format!("{} has room {n}.", PLACES[n % 2]))),
        ("one-line", generated(|_| "Rye is hardy.".into())),
        ("two-lines", generated(|n| ["Rye is hardy.", "Otters swim."][n % 2].into())),
    ];
    if let Some(path) = corpus("factscore/dev.jsonl") {
        let mut sentences = Vec::new();
        for line in std::fs::read_to_string(path)?.lines() {
            let mut document: serde_json::Value = serde_json::from_str(line)?;
            sentences.extend(serde_json::from_value::<Vec<String>>(document["sentences"].take())?);
        }
        sentences.truncate(count);
        inputs.insert(0, ("factscore", sentences));
    }
    pool(1).install(|| inputs.iter().try_for_each(|(name, sentences)| measure(name, sentences)))
}

fn measure(name: &str, sentences: &[String]) -> Result<()> {
    let (parser, planner) = (Parser::english(), FragmentPlanner::prose());
    // Each tenth in turn, so that both sizes have the same sentences.
    let tenths = sentences.chunks(sentences.len().div_ceil(10));
    let jobs: [&dyn Fn() -> Result<(), sentplan::Error>; 3] = [
        &|| {
            black_box(parser.parse_sentences(sentences));
            Ok(())
        },
        &|| planner.plan_text(sentences).map(drop),
        &|| tenths.clone().try_for_each(|tenth| planner.plan_text(tenth).map(drop)),
    ];
    // The jobs take turns, so that a busy spell slows them alike.
    let mut times = [Duration::MAX; 3];
    for _ in 0..RUNS {
        for (job, time) in jobs.iter().zip(&mut times) {
            *time = best_time(1, job)?.0.min(*time);
        }
    }
    let [parsing, whole, tenths] = times;
    println!(
        "prose {name} n={} time={whole:.1?} times-parsing={:.2} times-a-tenth={:.1}",
        sentences.len(),
        whole.div_duration_f64(parsing),
        whole.div_duration_f64(tenths / 10),
    );
    Ok(())
}

/// Short biographies, with names, pronouns, lists and places to describe.
fn lives(count: usize) -> Vec<String> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let life = |&name: &&str| {
        let [home, other] =
            [(); 2].map(|()| PLACES.choose(&mut random).copied().unwrap_or_default());
        let year = random.random_range(1900..2000);
        [
            format!("{name} is a chemist."),
            format!("{name} is a novelist."),
            format!("{name} was born in {year}."),
            format!("{name} was born in {home}."),
            format!("{home} is a busy port."),
            format!("She founded a school in {other}."),
            format!("The school closed in {}.", year + 50),
        ]
    };
    NAMES.iter().cycle().flat_map(life).take(count).collect()
}
