//! Words whose scope would spread over whatever is coordinated after them.

use super::is_among;

const NEGATORS: &str = "not no never cannot";
const IMPLIED_NEGATORS: &str = "barely denied denies except failed fails few hardly lack lacked \
    lacks neither nobody non none nor nothing nowhere only rarely refused refuses seldom unable \
    without";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Polarity {
    Positive,
    /// One plain negator, which "or" distributes: "not A or B" denies both.
    Negative,
    /// Negative in a way that no list is sure to preserve.
    Unclear,
}

pub(crate) fn polarity(phrase: &str) -> Polarity {
    let phrase = phrase.to_lowercase().replace('’', "'");
    let mut polarity = Polarity::Positive;
    for word in phrase.split(|c: char| !c.is_alphanumeric() && c != '\'') {
        let negates = is_among(word, NEGATORS) || word.ends_with("n't");
        if is_among(word, IMPLIED_NEGATORS) || negates && polarity == Polarity::Negative {
            return Polarity::Unclear;
        }
        if negates {
            polarity = Polarity::Negative;
        }
    }
    polarity
}

pub(crate) fn is_positive(phrase: &str) -> bool {
    polarity(phrase) == Polarity::Positive
}
