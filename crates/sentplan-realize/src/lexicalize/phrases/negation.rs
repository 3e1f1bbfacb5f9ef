//! Words whose scope would spread over whatever is coordinated after them.

use sentplan_english::{Class, Classes, verb};

const IMPLIED_NEGATORS: [Class; 3] = [Class::Negator, Class::NearNegator, Class::Exclusive];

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
        let classes = Classes::of(word);
        let negates = classes.has(Class::PlainNegator) || word.ends_with("n't");
        let implies = classes.has_any(&IMPLIED_NEGATORS) && !negates
            || verb::lemma(word).is_some_and(|lemma| Class::NegativeVerb.contains(lemma));
        if implies || negates && polarity == Polarity::Negative {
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
