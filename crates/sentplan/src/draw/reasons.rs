//! The reasons for each sentence, as an HTML table.

use itertools::Itertools;

use super::Drawing;
use super::drawing::Content;
use super::style::{SentenceTag, tagged};
use super::text::escape_markup;
use crate::{
    Alternative, Attribution, Change, Evidence, FeatureWeight, Score, SentenceExplanation,
};

const FEATURES_SHOWN: usize = 4;

pub(super) fn table(drawing: &Drawing) -> String {
    let explanation = drawing.explanation();
    let [score_name, alternative_name] = match drawing.content {
        Content::Fragments => ["Similarity", "Similarity"],
        Content::Triples(_) => ["Score", "Gain"],
    };
    let mut rows = String::new();
    for ((tag, sentence), reasons) in tagged(explanation.plan()).zip(explanation.sentences()) {
        let items = sentence.indices().iter();
        let items = list(items.map(|&item| format!("{item}: {}", explanation.items()[item])));
        let (tag, text) = (badge(tag), escape_markup(sentence.text()));
        let why = grounds(reasons, score_name);
        let rejected = reasons.alternative().map(|found| alternative(found, alternative_name));
        let rejected = rejected.unwrap_or_default();
        rows += &format!(
            "<tr><td>{tag} <bdi>{text}</bdi>{items}</td><td>{why}</td><td>{rejected}</td></tr>\n"
        );
    }
    format!(
        "<table>\n<tr><th>Sentence</th><th>Why</th><th>Nearest alternative</th></tr>\n{rows}</table>\n"
    )
}

fn grounds(reasons: &SentenceExplanation, score_name: &str) -> String {
    let constraints = reasons.constraints().iter().map(|constraint| {
        format!("<div>Decided by {}.</div>", escape_markup(&constraint.to_string()))
    });
    let score = reasons.score().map(|found| score(found, score_name));
    let steps = reasons.steps().iter().map(|step| format!("<div>Wording: {step}.</div>"));
    constraints
        .chain(steps)
        .chain([score.unwrap_or_else(|| "No score of its own.".into())])
        .collect()
}

fn alternative(alternative: &Alternative, score_name: &str) -> String {
    let change = match alternative.change() {
        Change::Merge { with } => format!("Join {}", badge(SentenceTag(*with))),
        Change::Move { item, to } => format!("Move {item} to {}", badge(SentenceTag(*to))),
        Change::Split { items } => {
            format!("Split off {}", items.iter().format(", "))
        }
    };
    let obstacle =
        alternative.blocked_by().map(|constraint| format!(", ruled out by {constraint}"));
    let obstacle = escape_markup(&obstacle.unwrap_or_default());
    format!("{change}{obstacle}. {}", score(alternative.score(), score_name))
}

fn score(score: &Score, name: &str) -> String {
    let evidence = match score.evidence() {
        Evidence::Features(attribution) => features(attribution),
        Evidence::NothingShared => list(["the parts have nothing in common".into()]),
        Evidence::OwnSimilarity => String::new(),
    };
    format!("{name} {:.3}{evidence}", score.value())
}

fn features(attribution: &Attribution) -> String {
    let shown = attribution.features().iter().take(FEATURES_SHOWN);
    let rest = attribution.log_odds() - shown.clone().map(FeatureWeight::weight).sum::<f64>();
    let pair = attribution.pair().map(|[a, b]| format!("log odds of {a} with {b}:"));
    let weights = shown.map(|feature| {
        format!("{:+.2} {} ({})", feature.weight(), feature.meaning(), rounded(feature.value()))
    });
    list(pair.into_iter().chain(weights).chain([format!("{rest:+.2} everything else")]))
}

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0 + 0.0
}

fn list(lines: impl IntoIterator<Item = String>) -> String {
    let items = lines.into_iter().map(|line| format!("<li>{}</li>", escape_markup(&line)));
    format!("<ul>{}</ul>", items.collect::<String>())
}

fn badge(tag: SentenceTag) -> String {
    format!(r#"<span class="tag" style="background: {}">{tag}</span>"#, tag.colour())
}
