//! Puts the words of a key as English compounds have them: "24-hour volume", "move-out date".

use sentplan_english::value::Dimension;
use sentplan_english::{Class, VerbForm, noun};

use super::Predicate;
use crate::lexicalize::cues::Cue;
use crate::lexicalize::word;

impl Predicate {
    /// Programmers' marks say nothing: the "str" of `strArea`, and the "no" of `till_no` is "number".
    pub(super) fn drop_notation(&mut self) {
        if self.words.len() > 1 && Cue::Notation.has(&self.words[0]) {
            self.words.remove(0);
        }
        match &mut self.words[..] {
            [.., noun, last] if last == "no" && !word::is_auxiliary(noun) => {
                *last = "number".into()
            }
            [.., last] if last == "c" && self.name.ends_with("__c") => _ = self.words.pop(),
            _ => {}
        }
    }

    /// `volume_24h` is a "24-hour volume". An "m" may be minutes, months or metres, and stays.
    pub(super) fn front_period(&mut self) {
        if let Some(last) = self.words.last_mut()
            && let Some(digit) = last.find(|c: char| c.is_ascii_digit())
            && Cue::Amount.has(&last[..digit])
            && last.ends_with(['h', 'd', 'w', 'y'])
        {
            let period = last.split_off(digit);
            self.words.push(period);
        }
        let [.., noun, last] = &self.words[..] else { return };
        let unit = last.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = &last[..last.len() - unit.len()];
        let unit = match &*unit.to_lowercase() {
            _ if number.is_empty()
                || word::is_function_word(noun)
                || Class::Ordinal.contains(noun) =>
            {
                return;
            }
            "h" | "hr" => "-hour",
            "d" => "-day",
            "w" | "wk" => "-week",
            "mo" => "-month",
            "y" | "yr" => "-year",
            "min" => "-minute",
            "m" if self.words[0] == "load" => "-minute",
            "m" => "m",
            _ => return,
        };
        let period = format!("{number}{unit}");
        self.words.pop();
        self.words.insert(0, period);
    }

    /// Makes one modifier of the words before a noun.
    pub(super) fn hyphenate(&mut self, is_of_number: bool) {
        let is_figure = is_of_number && self.unit.is_none();
        self.words = match &self.words[..] {
            [first, and, last] if is_of_number && and == "and" => {
                vec![format!("{first}-and-{last}")]
            }
            [first, to, last, rest @ ..]
                if is_figure && to == "to" && is_ratio(first, last, rest) =>
            {
                vec![format!("{first}-to-{last}"), "ratio".into()]
            }
            [first, second, rest @ ..] if is_modifier([first, second], rest, is_of_number) => {
                [&[format!("{first}-{second}")], rest].concat()
            }
            _ => return,
        };
    }
}

/// "Bid to cover", but not "distance to town" or "spend to date".
fn is_ratio(first: &str, last: &str, rest: &[String]) -> bool {
    let is_sum = Cue::Amount.has(first)
        && Dimension::of(first).is_none_or(|dimension| dimension == Dimension::Money);
    rest == ["ratio"] || rest.is_empty() && is_sum && !Cue::When.has(last)
}

/// "Sell-through rate", "crash-free sessions", "first-time buyer"
fn is_modifier([first, second]: [&str; 2], rest: &[String], is_of_number: bool) -> bool {
    let is_listed = Cue::Quality.has(&format!("{first}-{second}"));
    let [noun, ..] = rest else { return is_listed && is_of_number };
    let is_phrasal = word::is_verb_form(first, VerbForm::Base) && Cue::Joining.has(second);
    let is_measured = (is_of_number || noun == "rate")
        && Cue::Amount.has(noun)
        && !Cue::Amount.has(first)
        && !word::is_participle(first);
    let is_timed = matches!(&**noun, "date" | "time" | "hours") && second != "at";
    let is_lack = second == "free"
        && !word::is_function_word(first)
        && noun::is_known(noun)
        && !Cue::Amount.has_noun(noun)
        && !Cue::Substance.has(noun);
    is_listed && !word::is_function_word(noun)
        || is_lack
        || is_phrasal && rest.len() == 1 && (is_measured || is_timed)
}
