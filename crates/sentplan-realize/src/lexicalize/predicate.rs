//! Reads a predicate's name, however it is spelled, as words and perhaps a unit.

use std::sync::LazyLock;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use sentplan_english::value::{Dimension, Unit};
use sentplan_english::{Animacy, Class, noun};
use sentplan_triples::words;

use super::cues::{self, Cue};
use super::scale::Scale;
use super::term::unbracketed;
use super::word;

/// "Kilometres per hour" is the longest unit that a key ends in.
const MAX_UNIT_WORDS: usize = 3;

static WIKIDATA_LABELS: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("../../data/wikidata.txt").lines();
    lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' ')).collect()
});

#[derive(Clone, Debug)]
pub(super) struct Predicate {
    /// As it was written, without its namespace.
    pub(super) name: String,
    /// In lower case, but for names and acronyms. The unit and the note are not among them.
    pub(super) words: Vec<String>,
    /// What the built-in wordings know it by: as it stands, and with its abbreviations spelled out.
    pub(super) keys: [String; 2],
    pub(super) unit: Option<Unit>,
    pub(super) scale: Option<Scale>,
    /// What it has in brackets, if that is no unit: "excl. VAT".
    pub(super) note: Option<String>,
}

impl Predicate {
    /// Only a predicate of a number can hold a unit.
    pub(super) fn new(predicate: &str, is_of_number: bool) -> Self {
        let name = local_name(predicate);
        let label =
            WIKIDATA_LABELS.get(&*name.to_uppercase()).map(|label| label.replace(['(', ')'], ""));
        let (stem, note) = split_note(label.as_deref().unwrap_or(name));
        let mut read = Self {
            name: name.into(),
            words: split(stem),
            keys: Default::default(),
            unit: None,
            scale: None,
            note,
        };
        if is_of_number {
            read.take_scale();
            read.take_unit();
        }
        read.front_period();
        if read.has_cue(Cue::Money)
            && let [_, .., last] = &mut read.words[..]
            && let Some(rate) = Cue::Rate.paired_with(&last.to_lowercase())
        {
            *last = "per".into();
            read.words.push(rate.into());
        }
        // An `owner_name` is the owner.
        if let [.., role, last] = &read.words[..]
            && last == "name"
            && noun::animacy(role) == Some(Animacy::Person)
            && !Cue::Holder.has(role)
            && !matches!(&**role, "leader" | "maiden")
        {
            read.words.pop();
        }
        read.keys = [read.words.clone(), read.prose()]
            .map(|words| if is_symbolic(name) { name.into() } else { key(&words.join(" ")) });
        read
    }

    pub(super) fn key(&self) -> &str {
        &self.keys[0]
    }

    fn take_scale(&mut self) {
        match self.note.as_deref().and_then(Scale::of_note) {
            Some((scale, unit)) => (self.scale, self.unit, self.note) = (Some(scale), unit, None),
            None => self.scale = Scale::take(&mut self.words),
        }
    }

    fn take_unit(&mut self) {
        let noted = self.note.as_deref().map(|note| note.strip_prefix("in ").unwrap_or(note));
        if let Some(unit) = noted.and_then(Unit::parse) {
            (self.unit, self.note) = (Some(unit), None);
            return;
        }
        for length in (1..=MAX_UNIT_WORDS).rev().filter(|&length| length < self.words.len()) {
            let (stem, ending) = self.words.split_at(self.words.len() - length);
            let Some(unit) = unit_after(stem, &ending.join(" ")) else { continue };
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
                    || matches!(&**word, "pressure" | "noise" | "length" | "torque" | "size")
                        && unit.dimension() == Dimension::Other
            };
            // In `cost_per_day` and `number_of_days`, the unit is not the value's.
            let is_governed =
                stem.last().is_some_and(|last| last == "per" || word::is_preposition(last));
            // `vacation_days` counts days, and `fiscal_year` is no length of time.
            let is_noun = !unit.is_symbol()
                && unit.dimension() == Dimension::Time
                && noun::is_known(&ending[0])
                && ending[0].len() > 3;
            let is_sure = if is_noun {
                // `flight_hours` counts hours, and is no flight that lasts them.
                let is_timed =
                    stem.last().is_some_and(|last| word::is_activity(last) || Cue::Span.has(last));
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
                self.words.extend(implied.map(String::from));
                self.unit = Some(unit);
                return;
            }
        }
    }

    /// `volume_24h` is a "24-hour volume". An "m" may be minutes, months or metres, and stays.
    fn front_period(&mut self) {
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

    /// Its words as prose has them.
    pub(super) fn prose(&self) -> Vec<String> {
        let text = cues::spelled_out_all(&self.words.join(" "));
        let mut words = text.split_whitespace().map(String::from).collect_vec();
        // The letter of `team_b` and `vitamin_c`.
        if let [.., before, letter] = &mut words[..]
            && letter.len() == 1
            && noun::is_known(before)
            && !word::is_auxiliary(before)
        {
            letter.make_ascii_uppercase();
        }
        words
    }

    /// The word that the others modify.
    pub(super) fn head(&self) -> &str {
        let core = self.words.iter().enumerate().take_while(|(place, word)| {
            *place == 0 || !(word::is_preposition(word) || *word == "per")
        });
        core.last().map_or("", |(_, word)| word)
    }

    /// Whether its values are codes. A "number of" anything is not one.
    pub(super) fn names_code(&self) -> bool {
        let is_count =
            self.words.windows(2).any(|pair| Cue::Counter.has(&pair[0]) && pair[1] == "of");
        Cue::Identifier.has(self.head()) && !is_count && self.unit.is_none()
    }

    pub(super) fn has_cue(&self, cue: Cue) -> bool {
        self.words.iter().any(|word| cue.has_noun(word))
    }
}

/// What a key leaves unsaid: `prep_minutes` is a time, and `rotor_rpm` a speed.
fn implied_measure(noun: &str, unit: &Unit) -> Option<&'static str> {
    let noun = cues::spelled_out(noun);
    let is_measure =
        Cue::Amount.has_noun(&noun) || Dimension::of(&noun).is_some() || Cue::Adjectival.has(&noun);
    match unit.dimension() {
        Dimension::Time => word::is_activity(&noun).then_some("time"),
        _ if Unit::parse("sqft").as_ref() == Some(unit)
            && word::is_adjective(&noun)
            && !is_measure =>
        {
            Some("area")
        }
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
        "nm" if has(&["torque"]) => "Nm",
        "nm" | "um" if has(&["ic50", "ec50", "ki", "kd", "concentration", "conc"]) => {
            if ending == "nm" { "nM" } else { "µM" }
        }
        _ => ending,
    })
}

/// The name without its namespace: `birthPlace` from `dbo:birthPlace`, an IRI or a path.
pub(super) fn local_name(predicate: &str) -> &str {
    let name = unbracketed(predicate);
    let local = if name.contains("://") || name.starts_with('/') {
        name.rsplit(['/', '#']).next()
    } else {
        let is_prefix = |text: &str| text != "not" && text.chars().all(char::is_alphanumeric);
        name.split_once(':')
            .filter(|(prefix, local)| is_prefix(prefix) && !local.starts_with(' '))
            .map(|(_, local)| local)
    };
    local.filter(|local| !local.is_empty()).unwrap_or(name)
}

/// Whether the name's words would lose its meaning, as with `!=` or `¬likes`.
pub(super) fn is_symbolic(name: &str) -> bool {
    name.contains(['!', '¬', '~', '^', '<', '>', '=', '≠']) || !name.contains(char::is_alphanumeric)
}

/// What all spellings of a name have in common. Symbols tell "C++ level" from "C level".
pub(super) fn key(name: &str) -> String {
    if is_symbolic(name) {
        return name.trim().into();
    }
    let symbols = name.chars().filter(|c| "+#$€£¥%".contains(*c));
    words(name).join(" ").chars().chain(symbols).collect()
}

/// Parts `height_(in_metres)` into `height_` and "in metres".
fn split_note(name: &str) -> (&str, Option<String>) {
    let parts = name.strip_suffix([')', ']']).and_then(|name| name.split_once(['(', '[']));
    match parts.filter(|(stem, _)| stem.contains(char::is_alphanumeric)) {
        Some((stem, note)) => {
            let note = note.split(['_', '{', '}']).flat_map(str::split_whitespace).join(" ");
            // "(workedAt, workedAs)" only lists other names for the predicate.
            let is_key = |part: &str| matches!(word::split_camel_case(part)[..], [first, _, ..] if first.len() > 2 && word::is_known(first));
            let is_gloss = note.split(", ").all(is_key) && Unit::parse(&note).is_none();
            (stem, Some(note).filter(|note| !is_gloss && !note.is_empty()))
        }
        None => (name, None),
    }
}

fn split(name: &str) -> Vec<String> {
    let name = name.trim_matches([' ', '_', '?', ':', '@']);
    let is_spaced = name.contains(' ');
    let is_separator = |c: char| {
        c.is_whitespace() || c.is_control() || "_\"{}".contains(c) || !is_spaced && "-.".contains(c)
    };
    let tokens = name.split(is_separator).filter(|token| !token.is_empty()).collect_vec();
    // In "Quora username", unlike "Unit Price", a capital means something.
    let is_prose =
        is_spaced && tokens.iter().any(|token| word::is_lower_case(token) && token.len() > 3);
    let is_shouted = !name.contains(char::is_lowercase);
    let parts = tokens.into_iter().flat_map(|token| {
        let parts = word::split_camel_case(token);
        let is_one_word = is_spaced && !parts.iter().all(|part| word::is_known(part))
            || matches!(token, "pH" | "kWh" | "mAh");
        if is_one_word { vec![token] } else { parts }
    });
    let cased = parts.enumerate().map(|(place, part)| {
        let is_acronym = part.chars().skip(1).any(char::is_uppercase)
            || part.chars().filter(|c| c.is_alphabetic()).count() == 1 && part != "A";
        let keeps_case = if is_shouted {
            let is_word =
                word::is_known(part) || Cue::is_listed_word(part) || matches!(part, "NOT" | "PER");
            let vowels = part.matches(['A', 'E', 'I', 'O', 'U']).count();
            !is_word && (part.len() < 5 || part.len() == 5 && vowels < 2) || Cue::Acronym.has(part)
        } else {
            is_acronym
                || is_spaced && part.len() > 3 && !word::is_known(part)
                || is_prose && (place > 0 || !word::is_known(part) || word::is_nationality(part))
        };
        if keeps_case { part.into() } else { part.to_lowercase() }
    });
    cased.collect()
}
