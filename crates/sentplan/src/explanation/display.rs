//! An explanation as text. A deserialized one may name items that are not there.

use std::fmt::{self, Formatter};

use itertools::Itertools;

use super::{
    Alternative, Change, Evidence, Explanation, PlanConstraint, Score, SentenceExplanation,
};

/// How many features are shown for a sentence's own score, and for an alternative's.
const SHOWN: usize = 4;
const SHOWN_FOR_ALTERNATIVE: usize = 3;

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(threshold) = self.threshold {
            writeln!(f, "Fragments merge at a similarity of {threshold:.3} or more.\n")?;
        }
        for (index, (sentence, reasons)) in
            self.plan.sentences().iter().zip(&self.sentences).enumerate()
        {
            let gap = if index > 0 { "\n" } else { "" };
            writeln!(f, "{gap}Sentence {index}: {}", sentence.text())?;
            for &item in sentence.indices() {
                writeln!(f, "  {}", self.quote(item))?;
            }
            self.write_reasons(f, reasons)?;
        }
        Ok(())
    }
}

impl Explanation {
    fn write_reasons(&self, f: &mut Formatter<'_>, reasons: &SentenceExplanation) -> fmt::Result {
        if !reasons.steps.is_empty() {
            writeln!(f, "  Wording: {}", reasons.steps.iter().format("; "))?;
        }
        match (&reasons.score, self.threshold) {
            (Some(score), threshold) => {
                let label = if threshold.is_some() { "Similarity" } else { "Score" };
                writeln!(f, "  {label}: {:.3}", score.value)?;
                write_evidence(f, score, SHOWN)?;
            }
            (None, Some(_)) => writeln!(f, "  Alone, so it has no similarity of its own.")?,
            (None, None) => writeln!(f, "  No score: there is no model.")?,
        }
        if let Some(alternative) = &reasons.alternative {
            self.write_alternative(f, alternative)?;
        }
        reasons.constraints.iter().try_for_each(|&constraint| match constraint {
            PlanConstraint::Together(a, b) | PlanConstraint::Apart(a, b) => {
                writeln!(f, "  Decided by {constraint}: {} and {}", self.quote(a), self.quote(b))
            }
            _ => writeln!(f, "  Decided by {constraint}"),
        })
    }

    fn write_alternative(&self, f: &mut Formatter<'_>, alternative: &Alternative) -> fmt::Result {
        let change = match &alternative.change {
            Change::Merge { with } => format!("merging with {}", self.quote_sentence(*with)),
            Change::Move { item, to } => {
                format!("moving {} to {}", self.quote(*item), self.quote_sentence(*to))
            }
            Change::Split { items } => {
                let quotes = items.iter().map(|&item| self.quote(item));
                format!("splitting off {}", quotes.format(" and "))
            }
        };
        writeln!(f, "  Rejected: {change}")?;
        let value = alternative.score.value;
        let would_win = match self.threshold {
            Some(threshold) => {
                write!(f, "    similarity {value:.3}")?;
                (value >= threshold.into()) == matches!(alternative.change, Change::Merge { .. })
            }
            None => {
                write!(f, "    changes the total by {value:+.3}")?;
                value > 0.0
            }
        };
        match alternative.blocked_by {
            Some(constraint) => writeln!(f, ", but ruled out by {constraint}")?,
            None if would_win => writeln!(f, ", but the search did not reach it")?,
            None => writeln!(f)?,
        }
        if matches!(alternative.change, Change::Split { .. }) && self.threshold.is_some() {
            // It undoes the last merge, whose evidence is shown already.
            return Ok(());
        }
        write_evidence(f, &alternative.score, SHOWN_FOR_ALTERNATIVE)
    }

    fn quote(&self, item: usize) -> String {
        format!("[{item}] \"{}\"", self.items.get(item).map_or("", String::as_str))
    }

    fn quote_sentence(&self, index: usize) -> String {
        let text = self.plan.sentences().get(index).map_or("", |sentence| sentence.text());
        format!("sentence {index}, \"{text}\"")
    }
}

fn write_evidence(f: &mut Formatter<'_>, score: &Score, shown: usize) -> fmt::Result {
    let attribution = match &score.evidence {
        Evidence::Features(attribution) => attribution,
        Evidence::NothingShared => {
            return writeln!(f, "    no features: the parts have nothing in common");
        }
        Evidence::OwnSimilarity => {
            return writeln!(f, "    no features: the similarity is your own");
        }
    };
    if let Some([a, b]) = attribution.pair {
        writeln!(f, "    [{a}] with [{b}] has log odds of {:+.2}", attribution.log_odds())?;
    }
    let mut rest = attribution.log_odds();
    for feature in attribution.features.iter().take(shown) {
        rest -= feature.weight;
        let value = (feature.value * 100.0).round() / 100.0;
        writeln!(f, "    {:+6.2}  {} ({value})", feature.weight, feature.meaning)?;
    }
    writeln!(f, "    {rest:+6.2}  the baseline and all other features")
}
