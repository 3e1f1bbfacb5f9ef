//! Times the parser on one thread: loading, long texts, text with no breaks, and tiny calls.
//!
//! The peer for the long text is spaCy, which `versus_spacy.py` runs.

use std::convert::Infallible;

use anyhow::Result;
use sentplan_benches::{best_time, corpus, scaled};
use sentplan_parse::Parser;

const SAMPLE: &str = include_str!("../examples/data/lighthouse.txt");

fn main() -> Result<()> {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
    let bytes = Parser::english().to_bytes();
    let (loading, parser) = best_time(10, || Parser::from_bytes(&bytes))?;
    println!("parser load bytes={} time={loading:.1?}", bytes.len());

    let pair = ["Ann likes tea.", "Ann owns a cafe."];
    let (call, _) = best_time(scaled(200), || Ok::<_, Infallible>(parser.parse_sentences(pair)))?;
    println!("parser two-sentences time={call:.1?}");

    let prose = match corpus("ewt/en_ewt-ud-dev.conllu") {
        Some(path) => {
            let treebank = std::fs::read_to_string(path)?;
            let texts = treebank.lines().filter_map(|line| line.strip_prefix("# text = "));
            texts.flat_map(|text| [text, " "]).collect()
        }
        None => SAMPLE.to_owned(),
    };
    for (name, unit) in [("prose", &*prose), ("no-breaks", "and the other ")] {
        for size in [100_000, 1_000_000, 10_000_000].map(scaled) {
            let text: String = unit.chars().cycle().take(size).collect();
            let (time, sentences) = best_time(1, || Ok::<_, Infallible>(parser.parse(&text)))?;
            let words: usize = sentences.iter().map(|sentence| sentence.tokens().len()).sum();
            let rate = words as f64 / time.as_secs_f64();
            println!("parser {name} characters={size} words-a-second={rate:.0}");
        }
    }
    Ok(())
}
