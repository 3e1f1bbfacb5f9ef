//! Races the CoNLL-U reader against `rs-conllu` on GUM, with the text already in memory.

use std::hint::black_box;

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use sentplan_benches::{corpus, scaled};
use sentplan_fragments::ConllReader;

const SAMPLE: &str = include_str!("../examples/data/harbour.conllu");

fn main() -> Result<()> {
    let (name, text) = if let Some(gum) = corpus("gum/en_gum-ud-train.conllu") {
        ("gum", std::fs::read_to_string(gum)?)
    } else {
        eprintln!(
            "Reading the bundled sample. For GUM, set SENTPLAN_CORPORA and use `cargo bench`."
        );
        ("sample", SAMPLE.repeat(scaled(2_000)))
    };

    let (mut ours, mut theirs) = (Duration::MAX, Duration::MAX);
    for _ in 0..7 {
        let our_tokens = timed(&mut ours, || {
            let sentences: Vec<_> = ConllReader::new(text.as_bytes()).collect::<Result<_, _>>()?;
            Ok(black_box(sentences).iter().map(|sentence| sentence.tokens().len()).sum())
        })?;
        let their_tokens = timed(&mut theirs, || {
            let is_word =
                |token: &&rs_conllu::Token| matches!(token.id, rs_conllu::TokenID::Single(_));
            let sentences = rs_conllu::parsers::Parser::new(text.as_bytes()).parse()?;
            Ok(black_box(sentences).iter().flat_map(|s| s.iter()).filter(is_word).count())
        })?;
        ensure!(our_tokens == their_tokens, "{our_tokens} tokens against {their_tokens}");
    }
    let speedup = theirs.as_secs_f64() / ours.as_secs_f64();
    println!("reader {name} speedup={speedup:.1} ours={ours:.1?} rs-conllu={theirs:.1?}");
    Ok(())
}

/// Runs `read` once to warm up, then again, and lowers `best` to that time.
fn timed(best: &mut Duration, read: impl Fn() -> Result<usize>) -> Result<usize> {
    read()?;
    let start = Instant::now();
    let tokens = read()?;
    *best = start.elapsed().min(*best);
    Ok(tokens)
}
