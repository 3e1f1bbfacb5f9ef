//! Takes the unit and the scale off the end of a key: `width_cm`, `revenue_usd_m`.

use sentplan_english::noun;
use sentplan_english::value::{Dimension, Unit};

use super::Predicate;
use crate::lexicalize::cues::{self, Cue};
use crate::lexicalize::scale::Scale;
use crate::lexicalize::word;

/// "Kilometres per hour" is the longest unit that a key ends in.
const MAX_UNIT_WORDS: usize = 3;

impl Predicate {
    pub(super) fn take_scale(&mut self) {
        match self.note.as_deref().and_then(Scale::of_note) {
            Some((scale, unit)) => (self.scale, self.unit, self.note) = (Some(scale), unit, None),
            None => self.scale = Scale::take(&mut self.words),
        }
    }

    pub(super) fn take_unit(&mut self) {
        let noted = self.note.as_deref().map(|note| note.strip_prefix("in ").unwrap_or(note));
        if let Some(unit) = noted.and_then(Unit::parse) {
            (self.unit, self.note) = (Some(unit), None);
            return;
        }
        for length in (1..=MAX_UNIT_WORDS).rev().filter(|&length| length < self.words.len()) {
            let (stem, ending) = self.words.split_at(self.words.len() - length);
            let Some(unit) = unit_after(stem, &ending.join(" ")) else { continue };
            // `keeps_for_days`, `ships_within_hours`, `lasts_hours`, `melts_above_c`
            let is_period = unit.dimension() == Dimension::Time && word::is_plural(&ending[0]);
            let is_complement = match stem {
                [verb] => is_period && Cue::Capacity.has(verb),
                [.., last] if is_period => matches!(&**last, "for" | "within" | "after" | "every"),
                [.., last] => {
                    matches!(&**last, "above" | "below" | "at")
                        && unit.dimension() == Dimension::Temperature
                }
                [] => false,
            };
            if is_complement {
                self.words.truncate(stem.len());
                self.unit = Some(unit);
                return;
            }
            let is_announced = stem.len() > 1 && stem.last().is_some_and(|last| last == "in");
            let stem = &stem[..stem.len() - usize::from(is_announced)];
            let is_food = |word: &String| {
                matches!(unit.dimension(), Dimension::Mass | Dimension::Volume)
                    && (word::is_mass_noun(word) || Cue::Substance.has_noun(word))
            };
            let fits = |word: &String| {
                Dimension::of(word) == Some(unit.dimension())
                    || unit.is_symbol() && ending.len() > 1
                    || matches!(&*ending[0].to_lowercase(), "nm" | "um")
                        && unit.dimension() == Dimension::Other
                    || is_food(word)
                    || word == "size"
                        && matches!(unit.dimension(), Dimension::Mass | Dimension::Volume)
                    || ending[0] == "bp" && Cue::Sequence.has(word)
                    || matches!(&**word, "pressure" | "noise" | "length" | "torque" | "size")
                        && unit.dimension() == Dimension::Other
            };
            // In `cost_per_day` and `number_of_days`, the unit is not the value's.
            let governs = |last: &String| {
                last == "per"
                    || word::is_preposition(last)
                    || Cue::UnitPrefix.has(last)
                    || Cue::Decimal.has(last)
                        && ending[0] != "%"
                        && Unit::parse("%").as_ref() == Some(&unit)
            };
            let is_governed = stem.last().is_some_and(governs)
                || matches!(stem, [.., per, square] if per == "per" && square.starts_with("sq"));
            // `vacation_days` counts days, and `fiscal_year` is no length of time.
            let is_noun = !unit.is_symbol()
                && unit.dimension() == Dimension::Time
                && noun::is_known(&ending[0])
                && (ending[0].len() > 3 || ending[0] == "day");
            let is_sure = if is_noun {
                // `flight_hours` counts hours, and is no flight that lasts them.
                let is_short = matches!(&*ending[0], "minutes" | "seconds");
                let is_timed = stem.last().is_some_and(|last| {
                    word::is_activity(last)
                        || Cue::Span.has(last)
                        || Cue::Process.has(last) && ending[0] == "days"
                        || is_short
                            && (Cue::Process.has(last) || Cue::Acronym.has(last) || last == "total")
                });
                word::is_plural(&ending[0])
                    && (!unit.is_ambiguous() && is_timed || stem.iter().any(fits))
            } else {
                // "A revenue of 5 m" is true, whatever the "m" is.
                let is_kept = matches!(ending, [letter] if letter == "g" || letter == "m" && stem.iter().any(|word| Cue::Amount.has(word)));
                !unit.is_ambiguous() || is_kept || stem.iter().any(fits)
            };
            if !is_governed && (is_announced || is_sure) {
                self.words.truncate(stem.len());
                let implied = self.words.last().and_then(|last| implied_measure(last, &unit));
                let implied = implied.filter(|noun| !self.words.iter().any(|word| word == noun));
                self.words.extend(implied.map(String::from));
                self.unit = Some(unit);
                return;
            }
        }
    }
}

/// What a key leaves unsaid: `prep_minutes` is a time, and `rotor_rpm` a speed.
fn implied_measure(noun: &str, unit: &Unit) -> Option<&'static str> {
    let noun = cues::spelled_out(noun);
    let is_measure =
        Cue::Amount.has_noun(&noun) || Dimension::of(&noun).is_some() || Cue::Adjectival.has(&noun);
    match unit.dimension() {
        Dimension::Time => {
            let is_instant =
                Unit::parse("ms").as_ref() == Some(unit) && !is_measure && !noun.ends_with("ed");
            ((is_instant && !noun.contains(|c: char| c.is_ascii_digit())
                || noun == "total"
                || word::is_activity(&noun)
                || Cue::Process.has(&noun))
                && !Cue::Remainder.has(&noun)
                && !Cue::Quality.has(&noun))
            .then_some("time")
        }
        _ if Unit::parse("sqft").as_ref() == Some(unit)
            && word::is_adjective(&noun)
            && !is_measure =>
        {
            Some("area")
        }
        _ if Cue::Sequence.has(&noun) => Some("length"),
        _ if is_measure || !noun::is_known(&noun) || word::is_plural(&noun) => None,
        Dimension::Temperature => Some("temperature"),
        _ => (Unit::parse("rpm").as_ref() == Some(unit)).then_some("speed"),
    }
}

/// No speed is in milliseconds, and no torque in nanometres.
fn unit_after(stem: &[String], ending: &str) -> Option<Unit> {
    let has = |nouns: &[&str]| stem.iter().any(|word| nouns.contains(&&*word.to_lowercase()));
    Unit::parse(match ending {
        "ms" if has(&["speed", "velocity", "wind"]) => "m/s",
        "m s" => "m/s",
        "sf" if has(&[
            "rentable", "usable", "building", "lot", "area", "size", "gross", "total",
        ]) =>
        {
            "sqft"
        }
        "mb" | "gb" if has(&["genome", "chromosome", "assembly"]) => {
            if ending == "mb" {
                "Mb"
            } else {
                "Gb"
            }
        }
        "kb" if !stem.iter().any(|word| Cue::Sequence.has(word) || word == "length") => "kB",
        "nm" if has(&["torque"]) => "Nm",
        "nm" | "um" if has(&["ic50", "ec50", "ki", "kd", "concentration", "conc"]) => {
            if ending == "nm" { "nM" } else { "µM" }
        }
        _ => ending,
    })
}
