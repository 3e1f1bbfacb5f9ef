//! Picks one of the safe wordings of a group, by weights that were learnt from what people wrote.

use std::collections::BTreeMap;

use sentplan_realize::{Discourse, Step, Text, Wording};

/// A comma after more words than this does not part a subject from its verb.
const LONGEST_SUBJECT: usize = 5;

/// Values or weights, by the name of their feature.
pub(super) type Features = BTreeMap<String, f32>;

/// The wording whose features weigh most. Of equals, the fuser's own choice wins.
pub(super) fn best_wording<'p>(
    discourse: &Discourse<'p>,
    group: &[usize],
    weights: &Features,
) -> Wording<'p> {
    if weights.is_empty() {
        return discourse.wording(group);
    }
    let mut wordings = discourse.wordings(group);
    let mut best = (0, f32::NEG_INFINITY);
    for (index, wording) in wordings.iter().enumerate().filter(|_| wordings.len() > 1) {
        let features = features(wording, &text(discourse, wording));
        let score =
            features.iter().filter_map(|(name, value)| Some(weights.get(name)? * value)).sum();
        if score > best.1 {
            best = (index, score);
        }
    }
    wordings.swap_remove(best.0)
}

/// The wording's text, if nothing came before it.
pub(super) fn text<'p>(discourse: &Discourse<'p>, wording: &Wording<'p>) -> Text {
    discourse.write([wording]).into_iter().collect()
}

/// Its length, its constructions, the words that it supplies, and where its subject is cut off.
pub(super) fn features(wording: &Wording<'_>, text: &Text) -> Features {
    let mut features = Features::new();
    let mut add = |name: String, value| *features.entry(name).or_default() += value;
    add("sentences".into(), wording.sentence_count() as f32);
    add("tokens".into(), text.words().len() as f32);
    for step in wording.steps() {
        if let Step::Merged { construction } = step {
            add(format!("construction:{construction}"), 1.0);
        }
    }
    for (index, word) in text.words().iter().enumerate().filter(|(_, word)| word.source.is_none()) {
        let form = text.as_str()[word.bytes.clone()].to_lowercase();
        if form == "," && index <= LONGEST_SUBJECT {
            add("early_comma".into(), 1.0);
        }
        add(format!("supplied:{form}"), 1.0);
    }
    features
}
