//! Reads a predicate as a noun: an attribute of the subject, or something that it has.

use sentplan_english::value::{Dimension, Unit};
use sentplan_english::{Animacy, Class, VerbForm, adjective, noun};

use super::{Clues, clausal, count, dated, indefinite};
use crate::lexicalize::cues::Cue;
use crate::lexicalize::sort::Sort;
use crate::lexicalize::value::{Kind, Value};
use crate::lexicalize::word;

pub(super) fn read(clues: Clues<'_>) -> Option<String> {
    let words = match clues.words {
        ["has" | "have", "a" | "an", rest @ ..] | ["has" | "have" | "the", rest @ ..] => rest,
        words => words,
    };
    let clues = Clues { words, ..clues };
    let is_verbal =
        |word: &&str| word::is_negator(word) && !Cue::Counter.has(word) || word::is_auxiliary(word);
    // "No" is a number in `no_of_doors` and `room_no`, and a denial in `no_entry`.
    let is_denied = clues.first() == "no" && clues.second() != "of";
    // `ports | 80` may be the number of one, and not how many there are.
    let is_doubtful = words == ["ports"] && clues.value.is_count();
    if let Some(template) = dated::of_attribute(clues).or_else(|| clausal::read(clues)) {
        Some(template)
    } else if let Some(predicate) = count::read(clues).filter(|_| word::is_link(clues.first())) {
        Some(format!("{{subject}} {predicate}"))
    } else if is_denied
        || words.iter().any(is_verbal)
        || word::is_preposition(words.first()?)
        || is_doubtful
    {
        None
    } else if let Some(predicate) = count::read(clues) {
        Some(format!("{{subject}} {predicate}"))
    } else {
        let attribute = Attribute::new(clues)?;
        Some(match clues.value.kind {
            Kind::Number(_) | Kind::Measure => attribute.with_amount(),
            // The values of one list need one template.
            Kind::Adjective | Kind::Common | Kind::Name
                if clues.is_one_of_several
                    && !attribute.is_plural()
                    && attribute.head != "species" =>
            {
                attribute.equation("{object}")
            }
            _ => attribute.with_words(),
        })
    }
}

/// A noun phrase, and the value that it has.
struct Attribute<'a> {
    words: Vec<&'a str>,
    phrase: String,
    head: &'a str,
    value: &'a Value,
    is_of_food: bool,
}

impl<'a> Attribute<'a> {
    fn new(Clues { words, value, subject, .. }: Clues<'a>) -> Option<Self> {
        let (mut words, last) = (words.to_vec(), *words.last()?);
        // `disk_free` is free disk, but `load_average` is no average load.
        let is_inverted = Cue::Adjectival.has(last)
            && !matches!(last, "total" | "average" | "current")
            && !(value.text.ends_with('%') && words.len() > 1 && word::is_plural(words[0]));
        // `rule_triggered` is the triggered rule.
        let is_described = words.len() == 2
            && last.ends_with("ed")
            && word::is_participle(last)
            && value.is_nominal();
        if (is_inverted && value.is_amount() || is_described)
            && !words.iter().any(|word| word::is_preposition(word))
        {
            words.rotate_right(1);
        }
        let head = *words
            .iter()
            .take_while(|word| !word::is_preposition(word) && **word != "per")
            .last()?;
        let is_sentence = words.iter().any(|word| {
            Class::SubjectPronoun.contains(word) && word::is_lower_case(word) && word.len() > 2
        });
        let can_be_noun = noun::is_known(head)
            || (value.kind == Kind::Measure || value.is_nominal())
                && word::is_verb_form(head, VerbForm::Base)
            || !word::is_known(head)
            || head.ends_with("ing")
            || Cue::Amount.has_noun(head)
            || Cue::Naming.has(head);
        let is_compound = words.len() > 1 && !word::is_adverb(words[0]);
        (!word::is_preposition(last) && !is_sentence && (can_be_noun || is_compound)).then(|| {
            Self {
                phrase: words.join(" "),
                words,
                head,
                value,
                is_of_food: subject.has(Sort::Food),
            }
        })
    }

    fn is_plural(&self) -> bool {
        word::is_plural(self.head) && word::is_lower_case(self.head)
    }

    fn ends_in_head(&self) -> bool {
        self.words.last() == Some(&self.head)
    }

    /// "The colour of A is …"
    fn equation(&self, complement: &str) -> String {
        // "The deposits refunded are"
        let is_plural = self.is_plural()
            || matches!(self.words[..], [noun, verb] if word::is_plural(noun) && verb.ends_with("ed"));
        let be = if is_plural { "are" } else { "is" };
        format!("the {} of {{subject}} {be} {complement}", self.phrase)
    }

    fn with_words(&self) -> String {
        let Self { ref phrase, head, value, .. } = *self;
        let is_long = value.text.contains(' ');
        let is_state = Cue::State.has(&value.text)
            || value.kind == Kind::Adjective
                && value.text.rsplit(' ').next().is_some_and(word::is_participle);
        let is_absent = value.text.eq_ignore_ascii_case("none")
            && (noun::is_known(head) || !word::is_known(head) || head.ends_with("ing"))
            && !Cue::Amount.has(head);
        let is_echoed = value.text.ends_with(&format!(" {phrase}")) && word::is_lower_case(head);
        let is_counted = word::is_count_noun(head);
        match value.kind {
            Kind::Missing => self.equation("not given"),
            _ if is_absent => format!("{{subject}} has no {phrase}"),
            _ if self.is_graded() => {
                format!("{{subject}} has {} of {{bare object}}", indefinite(phrase))
            }
            Kind::Common | Kind::Name if is_echoed => {
                format!("{{subject}} has {{{} object}}", if is_counted { "a" } else { "bare" })
            }
            Kind::Code
                if head == "version"
                    && self.words.len() > 1
                    && !word::can_be_adjective(self.words[0])
                    && !self.words[0].ends_with("est") =>
            {
                format!("{{subject}} has {phrase} {{bare object}}")
            }
            Kind::Adjective if phrase.strip_suffix("ness") == Some(&value.text) => {
                "{subject} is {common object}".into()
            }
            Kind::Adjective if self.is_described() => {
                let is_measure = self.is_measure() && self.takes_article();
                let is_counted = !word::is_mass_noun(head)
                    && !Cue::Uncounted.has(head)
                    && (is_counted
                        || !["ing", "ity", "ion", "ance", "ence"]
                            .iter()
                            .any(|end| head.ends_with(end)));
                let article =
                    if is_counted || is_measure || Cue::Grade.has(head) { "a " } else { "" };
                format!("{{subject}} has {{{article}common object}} {phrase}")
            }
            Kind::Sentence => self.equation("“{bare object}”"),
            _ if Cue::Quoted.has(head) && is_long && !value.is_time() => {
                self.equation("“{bare object}”")
            }
            Kind::Time if Cue::Moment.has(head) => self.equation("{when object}"),
            Kind::Time
                if head == "time" && self.words.len() > 1
                    || value.text.matches(':').count() == 2
                        && !Cue::When.has(head)
                        && !value.text.contains(' ') =>
            {
                format!("{{subject}} has {} of {{bare object}}", indefinite(phrase))
            }
            Kind::Common if Cue::Lifestyle.has(&value.text) && Cue::Naming.has(head) => {
                "{subject} is {a common object}".into()
            }
            Kind::Adjective
                if self.is_plural()
                    && self.ends_in_head()
                    && !is_state
                    && adjective::is_known(&value.text)
                    && !Class::PredicativeAdjective.contains(&value.text)
                    && !Cue::Naming.has_noun(head) =>
            {
                format!("{{subject}} has {{common object}} {phrase}")
            }
            Kind::Common | Kind::Name | Kind::Adjective
                if self.is_plural() && !is_state && !value.denies() =>
            {
                let style = if value.kind == Kind::Common { "bare " } else { "" };
                format!("the {phrase} of {{subject}} include {{{style}object}}")
            }
            Kind::Common
                if word::is_plural(noun::head(&value.text))
                    && word::is_count_noun(head)
                    && self.ends_in_head()
                    && !Cue::Naming.has(head)
                    && self.words.len() == 1 =>
            {
                format!("the {} of {{subject}} are {{bare object}}", noun::plural(head))
            }
            Kind::Common if !Cue::Naming.has(head) || Cue::Origin.has(head) => {
                self.equation("{object}")
            }
            // "Its reason is resigned" would say what the reason is like.
            Kind::Adjective
                if word::is_past_form(&value.text)
                    && (Cue::Origin.has(head) || head.ends_with("tion")) =>
            {
                self.equation("“{bare object}”")
            }
            Kind::Name if Cue::Naming.has(head) => self.equation("{bare object}"),
            Kind::Name => self.equation("{object}"),
            _ => self.equation("{bare object}"),
        }
    }

    /// "A rating of PG", "a ratio of 4:3".
    fn is_graded(&self) -> bool {
        let value = self.value;
        let is_short = value.text.split(' ').count() <= 2
            && !value.denies()
            && !matches!(value.kind, Kind::Adjective | Kind::Common);
        Cue::Grade.has(self.head) && is_short || self.head == "ratio" && value.kind == Kind::Time
    }

    /// Whether an adjective can stand before it: "a slim fit", "electric heating".
    fn is_described(&self) -> bool {
        let (head, adjective) = (self.head, self.value.text.to_lowercase());
        let is_noun = word::is_lower_case(head)
            && !word::is_plural(head)
            && (noun::is_known(head)
                || ["ing", "tion", "ity", "ness"].iter().any(|end| head.ends_with(end)));
        let has_room = self.ends_in_head()
            && (self.words.len() == 1 || !word::can_be_adjective(self.words[0]));
        let is_attributive = adjective::is_known(&adjective)
            && !Class::PredicativeAdjective.contains(&adjective)
            && !self.value.denies()
            || Cue::Degree.has(&adjective);
        let is_level = head == "level" && self.words.len() > 1 && Cue::Degree.has(&adjective);
        let is_quality = (is_level || !Cue::Naming.has_noun(head))
            && noun::animacy(head) != Some(Animacy::Person);
        is_noun && has_room && is_attributive && is_quality
    }

    /// Whether it is something that has a size: "width", "amount due".
    fn is_measure(&self) -> bool {
        let is_inverted = matches!(self.words[..], [noun, adjective] if Cue::Amount.has(noun) && word::can_be_adjective(adjective));
        let is_derived = !noun::is_known(self.head)
            && ["age", "ness", "ity", "ance", "ency"]
                .iter()
                .any(|ending| self.head.ends_with(ending));
        Cue::Amount.has_noun(self.head)
            || Class::MeasureNoun.contains(self.head)
            || is_inverted
            || is_derived
    }

    /// Whether its number says which, and not how much: a year, "chromosome 17", "7-inch e-ink".
    fn is_named_by_number(&self) -> bool {
        let Self { head, value, .. } = *self;
        let is_unknown =
            !noun::is_known(head) && (!Cue::Acronym.has(head) || Cue::Identifier.has(head));
        let is_numbered = Cue::Numbered.has(head)
            || is_unknown
            || noun::animacy(head) == Some(Animacy::Person)
            || !self.ends_in_head();
        let has_words = value
            .text
            .split_once(' ')
            .is_some_and(|(_, rest)| Unit::parse(rest).is_none() && !rest.ends_with("illion"));
        match value.as_date() {
            Some(_) => !self.is_measure() || self.words.iter().any(|word| Cue::When.has(word)),
            None => !self.is_measure() && (value.is_count() && is_numbered || has_words),
        }
    }

    fn with_amount(&self) -> String {
        let Self { ref phrase, head, value, .. } = *self;
        let (is_measure, is_share) = (self.is_measure(), value.text.ends_with('%'));
        // "4,800 mAh" can stand before a noun, and "21 days" cannot.
        let symbol = value
            .text
            .split_once(' ')
            .and_then(|(_, unit)| Unit::parse(unit))
            .filter(Unit::is_symbol);
        let is_format =
            value.kind == Kind::Measure && value.text.chars().all(char::is_alphanumeric);
        let is_weighed = matches!(value.dimension(), Some(Dimension::Mass | Dimension::Volume));
        let is_concentration = value.text.ends_with(" dB")
            || [" pp", "g/", "mol/", "U/"].iter().any(|unit| value.text.contains(unit));
        let is_stuff = Cue::Substance.has_noun(head)
            || !is_measure
                && is_weighed
                && (word::is_mass_noun(head)
                    || self.is_of_food
                        && (self.words.len() == 1 || self.is_plural())
                        && !word::is_activity(head)
                    || !word::is_known(head) && word::is_lower_case(head) && !head.contains('-'));
        let is_rate = is_share && word::is_verb_form(head, VerbForm::Base);
        let is_doubtful = !is_measure
            && !is_rate
            && (word::is_participle(head) || !noun::is_known(head) && word::is_known(head));
        let had = match value.kind {
            _ if self.is_named_by_number() => return self.equation("{bare object}"),
            Kind::Measure if is_stuff && !is_share && self.ends_in_head() => {
                format!("{{number object}} of {phrase}")
            }
            _ if is_concentration && !is_measure && self.ends_in_head() => {
                format!("{} level of {{number object}}", indefinite(phrase))
            }
            _ if (symbol.is_some() || is_format)
                && Cue::Component.has(head)
                && self.ends_in_head() =>
            {
                format!("{{a object}} {phrase}")
            }
            _ if is_share
                && self.words.len() == 2
                && word::is_plural(self.words[0])
                && (word::is_participle(head) || Cue::Adjectival.has(head)) =>
            {
                format!("{{number object}} of {phrase}")
            }
            _ if is_share && self.is_proportion() => format!("{{number object}} {phrase}"),
            _ if is_stuff
                || is_doubtful
                || self.words.iter().any(|word| word::is_preposition(word)) =>
            {
                return self.equation("{number object}");
            }
            _ if is_share && !is_measure && self.is_plural() && self.words.len() == 1 => {
                format!("{{number object}} in {phrase}")
            }
            _ if is_share
                && !is_measure
                && value.without_unit.is_some()
                && !head.ends_with("cy")
                && !head.ends_with("ity") =>
            {
                format!("{} rate of {{number object}}", indefinite(phrase))
            }
            _ if self.takes_article() => format!("{} of {{number object}}", indefinite(phrase)),
            _ => format!("{phrase} of {{number object}}"),
        };
        format!("{{subject}} has {had}")
    }

    /// Whether a percentage can stand before it: "8% toner", "99% crash-free sessions".
    fn is_proportion(&self) -> bool {
        let head = self.head;
        let is_stuff = Cue::Substance.has(head)
            || Cue::Proportion.has(head)
            || !self.is_measure() && word::is_mass_noun(head);
        self.ends_in_head()
            && (is_stuff || self.is_plural() && self.words.len() > 1 && !self.is_measure())
    }

    /// "A width of", but "revenue of" and "tax owed of".
    fn takes_article(&self) -> bool {
        let head = self.head;
        let is_mass =
            word::is_mass_noun(head) || head.ends_with("ing") && !word::is_count_noun(head);
        let noun =
            if word::is_participle(head) && !noun::is_known(head) { self.words[0] } else { head };
        !self.is_plural()
            && !Cue::Uncounted.has(noun)
            && (self.is_measure() || !is_mass || head.ends_with("ness") || head.ends_with("ity"))
    }
}
