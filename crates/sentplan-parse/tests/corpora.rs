//! The built-in model on treebanks' own tokens. Set `SENTPLAN_CORPORA`, and run with `--ignored`.

use std::path::Path;

use itertools::Itertools;
use sentplan_parse::{Parser, is_english};
use sentplan_syntax::{ConllReader, Sentence, Token};

fn treebank(name: &str) -> Vec<Sentence> {
    let folder = std::env::var_os("SENTPLAN_CORPORA").expect("set SENTPLAN_CORPORA");
    ConllReader::open(Path::new(&folder).join(name)).unwrap().try_collect().unwrap()
}

/// Each arc's confidence, and whether its head and its label with the subtype are right.
fn arcs(treebank: &[Sentence]) -> Vec<(f32, bool)> {
    let words = treebank.iter().map(|sentence| sentence.tokens().map(Token::form));
    let mut arcs = Vec::new();
    for (gold, parsed) in treebank.iter().zip(Parser::english().parse_tokens(words)) {
        let parsed = parsed.unwrap();
        for (index, (gold, found)) in gold.tokens().zip(parsed.tokens()).enumerate() {
            let is_right = (gold.head(), gold.relation()) == (found.head(), found.relation());
            arcs.push((parsed.confidence(index).unwrap(), is_right));
        }
    }
    arcs
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    values.sum::<f32>() / count
}

#[test]
#[ignore = "needs GUM"]
fn arcs_are_right_as_often_as_their_confidence_says() {
    // Neither trained on nor calibrated on.
    let arcs = arcs(&treebank("gum/en_gum-ud-dev.conllu"));
    assert!(mean(arcs.iter().map(|&(_, is_right)| is_right.into())) > 0.83);
    for (low, high) in [0.0, 0.5, 0.7, 0.9, 0.99, f32::INFINITY].into_iter().tuple_windows() {
        let band = arcs.iter().filter(|arc| (low..high).contains(&arc.0)).collect_vec();
        let said = mean(band.iter().map(|arc| arc.0));
        let right = mean(band.iter().map(|arc| arc.1.into()));
        let share = band.len() as f32 / arcs.len() as f32;
        println!("from {low}: share {share:.3}, mean confidence {said:.3}, right {right:.3}");
        assert!((said - right).abs() < 0.08);
    }
}

#[test]
#[ignore = "needs GUM"]
fn single_english_sentences_are_recognised() {
    let treebank = treebank("gum/en_gum-ud-dev.conllu");
    let share = mean(treebank.iter().map(|sentence| is_english(&sentence.text()).into()));
    println!("taken for English: {share:.3}");
    assert!(share > 0.97);
}
