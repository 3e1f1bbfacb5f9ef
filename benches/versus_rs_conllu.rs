//! Races the CoNLL-U reader against `rs-conllu` on GUM, with the text already in memory.
//!
//! Our reader leaves fields unparsed until they are asked for, so both sides go on to read every
//! field and feature of every word. Only `rs-conllu` parses DEPS, so that column is blanked.

use std::hint::black_box;
use std::time::Duration;

use anyhow::{Result, ensure};
use rs_conllu::TokenID;
use rs_conllu::parsers::Parser;
use sentplan_benches::{best_time, corpus, scaled};
use sentplan_fragments::{ConllReader, Head};

const SAMPLE: &str = include_str!("../examples/data/harbour.conllu");
const DEPS_COLUMN: usize = 8;

fn main() -> Result<()> {
    let (name, text) = if let Some(gum) = corpus("gum/en_gum-ud-train.conllu") {
        ("gum", std::fs::read_to_string(gum)?)
    } else {
        eprintln!(
            "Reading the bundled sample. For GUM, set SENTPLAN_CORPORA and use `cargo bench`."
        );
        ("sample", SAMPLE.repeat(scaled(2_000)))
    };
    let text: String = text.lines().map(without_deps).collect();
    let features = feature_names(&text)?;

    let (mut ours, mut theirs) = (Duration::MAX, Duration::MAX);
    for _ in 0..7 {
        let (our_time, our_sum) = best_time(2, || read_ours(black_box(&text), &features))?;
        let (their_time, their_sum) = best_time(2, || read_theirs(black_box(&text), &features))?;
        ensure!(our_sum == their_sum, "the readers disagree: {our_sum} against {their_sum}");
        (ours, theirs) = (ours.min(our_time), theirs.min(their_time));
    }
    let speedup = theirs.as_secs_f64() / ours.as_secs_f64();
    println!("reader {name} speedup={speedup:.1} ours={ours:.1?} rs-conllu={theirs:.1?}");
    Ok(())
}

fn without_deps(line: &str) -> String {
    let mut cells: Vec<_> = line.split('\t').collect();
    if let Some(deps) = cells.get_mut(DEPS_COLUMN) {
        *deps = "_";
    }
    cells.join("\t") + "\n"
}

/// The names of each word's features.
fn feature_names(text: &str) -> Result<Vec<Vec<String>>> {
    let sentences = Parser::new(text.as_bytes()).parse()?;
    let words = sentences.iter().flat_map(|sentence| sentence.iter()).filter(is_word);
    Ok(words
        .map(|word| word.features.iter().flatten().map(|(name, _)| name.clone()).collect())
        .collect())
}

fn read_ours(text: &str, features: &[Vec<String>]) -> Result<usize> {
    let sentences: Vec<_> = ConllReader::new(text.as_bytes()).collect::<Result<_, _>>()?;
    let words = sentences.iter().flat_map(|sentence| sentence.tokens());
    let sums = words.zip(features).map(|(word, names)| {
        let head = if let Head::Token(index) = word.head() { index + 1 } else { 0 };
        head + usize::from(word.upos().is_some())
            + usize::from(word.has_space_after())
            + length([Some(word.form()), word.lemma(), word.xpos(), word.relation()])
            + length(names.iter().map(|name| word.feature(name)))
    });
    Ok(sums.sum())
}

fn read_theirs(text: &str, features: &[Vec<String>]) -> Result<usize> {
    let sentences = Parser::new(text.as_bytes()).parse()?;
    let words = sentences.iter().flat_map(|sentence| sentence.iter()).filter(is_word);
    let sums = words.zip(features).map(|(word, names)| {
        let head = if let Some(TokenID::Single(id)) = word.head { id } else { 0 };
        let mut misc = word.misc.iter().flat_map(|misc| misc.split('|'));
        let fields = [&word.lemma, &word.xpos, &word.deprel].map(Option::as_deref);
        head + usize::from(word.upos.is_some())
            + usize::from(misc.all(|entry| entry != "SpaceAfter=No"))
            + word.form.len()
            + length(fields)
            + length(names.iter().map(|name| Some(word.features.as_ref()?.get(name)?.as_str())))
    });
    Ok(sums.sum())
}

fn is_word(token: &&rs_conllu::Token) -> bool {
    matches!(token.id, TokenID::Single(_))
}

fn length<'a>(fields: impl IntoIterator<Item = Option<&'a str>>) -> usize {
    fields.into_iter().flatten().map(str::len).sum()
}
