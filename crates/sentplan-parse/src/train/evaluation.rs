//! How right a model is on held-out trees, and how sure it should be.

use itertools::Itertools;

use super::example::{Example, Gold, forms};
use crate::model::{Analysis, Model};
use crate::network::{best, in_batches};

/// Shares of the words that are right, from 0 to 1, given the treebank's own tokens.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Accuracy {
    /// The universal part of speech.
    pub upos: f64,
    /// The head.
    pub uas: f64,
    /// The head and the label, with its subtype.
    pub las: f64,
}

fn analyses<'a>(model: &Model, examples: &'a [Example]) -> Vec<(&'a Gold, Analysis)> {
    let analyses = in_batches(&examples.iter().map(Vec::len).collect_vec(), |indices| {
        model.analyze(&indices.iter().map(|&index| forms(&examples[index])).collect_vec())
    });
    examples.iter().flatten().zip(analyses.into_iter().flatten()).collect()
}

fn is_attached(gold: &Gold, found: &Analysis) -> bool {
    (gold.head, gold.label) == (found.head, found.label)
}

pub(super) fn accuracy(model: &Model, examples: &[Example]) -> Option<Accuracy> {
    let words = analyses(model, examples);
    let share = |is_right: &dyn Fn(&Gold, &Analysis) -> bool| {
        words.iter().filter(|(gold, found)| is_right(gold, found)).count() as f64
            / words.len() as f64
    };
    let upos = |tag: usize| model.tagset.tags[tag].upos();
    (!words.is_empty()).then(|| Accuracy {
        upos: share(&|gold, found| upos(gold.tag) == upos(found.tag)),
        uas: share(&|gold, found| gold.head == found.head),
        las: share(&is_attached),
    })
}

/// Sets the temperature at which the confidences have the least squared error.
pub(super) fn calibrate(model: &mut Model, examples: &[Example]) {
    let fits = [1.0, 1.15, 1.3, 1.45, 1.6, 1.8, 2.0].into_iter().map(|temperature| {
        model.temperature = temperature;
        let error = |(gold, found): &(&Gold, Analysis)| {
            (f32::from(is_attached(gold, found)) - found.confidence).powi(2)
        };
        (temperature, -analyses(model, examples).iter().map(error).sum::<f32>())
    });
    model.temperature = best(fits).map_or(1.0, |(temperature, _)| temperature);
}
