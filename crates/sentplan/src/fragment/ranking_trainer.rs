//! Learns which wordings come nearest to the text that a person wrote, by ridge regression.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use sentplan_realize::{Fuser, Passage};

use super::FragmentCorpus;
use super::ranking::{Features, features, text};

const LONGEST_NGRAM: usize = 4;
const PENALTY: f32 = 20.0;
const SWEEPS: usize = 200;
/// A feature that fewer pairs differ in gets no weight. Nor, then, does a corpus's own word.
const LEAST_EXAMPLES: usize = 10;

/// How another wording differs from the fuser's own choice.
struct Difference {
    features: Features,
    overlap: f32,
}

/// Empty if no document has its text.
pub(super) fn wording_weights(corpus: &FragmentCorpus) -> Features {
    let mut differences = Vec::new();
    for document in &corpus.documents {
        let Some(written) = document.text.as_deref().map(tokens) else { continue };
        let (written, passage) = (ngrams(&written), Passage::new(&document.fragments));
        let discourse = Fuser::new().read(&passage);
        for group in document.gold.groups() {
            let wordings = discourse.wordings(group);
            let mut described = wordings.iter().map(|wording| {
                let text = text(&discourse, wording);
                (features(wording, &text), overlap(&ngrams(&tokens(text.as_str())), &written))
            });
            let Some((first, first_overlap)) = described.next() else { continue };
            differences.extend(described.map(|(mut features, overlap)| {
                for (name, value) in &first {
                    *features.entry(name.clone()).or_default() -= value;
                }
                Difference { features, overlap: overlap - first_overlap }
            }));
        }
    }
    fit(&differences)
}

/// Runs of letters and digits in lower case, and single marks.
fn tokens(text: &str) -> Vec<String> {
    let characters = text.to_lowercase().chars().collect_vec();
    let tokens = characters.chunk_by(|a, b| a.is_alphanumeric() && b.is_alphanumeric());
    tokens.filter(|token| !token[0].is_whitespace()).map(String::from_iter).collect()
}

fn ngrams(tokens: &[String]) -> HashMap<&[String], usize> {
    (1..=LONGEST_NGRAM).flat_map(|length| tokens.windows(length)).counts()
}

/// The n-grams that the person wrote too, less the others: BLEU's terms, as a sum.
fn overlap(own: &HashMap<&[String], usize>, written: &HashMap<&[String], usize>) -> f32 {
    let shared = own.iter().map(|(ngram, &count)| count.min(*written.get(ngram).unwrap_or(&0)));
    2.0 * shared.sum::<usize>() as f32 - own.values().sum::<usize>() as f32
}

/// Coordinate descent, which suits so few and such sparse features.
fn fit(differences: &[Difference]) -> Features {
    let mut columns = BTreeMap::<&String, Vec<(usize, f32)>>::new();
    for (row, difference) in differences.iter().enumerate() {
        for (name, &value) in difference.features.iter().filter(|(_, value)| **value != 0.0) {
            columns.entry(name).or_default().push((row, value));
        }
    }
    columns.retain(|_, column| column.len() >= LEAST_EXAMPLES);

    let mut residuals = differences.iter().map(|difference| difference.overlap).collect_vec();
    let mut weights = vec![0.0; columns.len()];
    for _ in 0..SWEEPS {
        for (column, weight) in columns.values().zip(&mut weights) {
            let slope: f32 = column.iter().map(|&(row, value)| value * residuals[row]).sum();
            let curvature: f32 = column.iter().map(|(_, value)| value * value).sum();
            let step = (slope - PENALTY * *weight) / (curvature + PENALTY);
            column.iter().for_each(|&(row, value)| residuals[row] -= step * value);
            *weight += step;
        }
    }
    let rounded = weights.iter().map(|weight| (weight * 1e3).round() / 1e3);
    columns.into_keys().cloned().zip(rounded).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_the_weights_behind_the_differences() {
        let difference = |row: u16| {
            let [a, b] = [row % 7, row % 3].map(f32::from);
            let features = [("a".into(), a), ("b".into(), b), (format!("rare{row}"), 1.0)].into();
            Difference { features, overlap: 2.0 * a - 3.0 * b }
        };
        let weights = fit(&(0..5_000).map(difference).collect_vec());
        assert_eq!(weights.len(), 2);
        assert!((weights["a"] - 2.0).abs() < 0.02 && (weights["b"] + 3.0).abs() < 0.02);
    }
}
