//! The built-in wordings of `data/predicates.txt`, and what each shows about who takes part.

use std::cmp::Reverse;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use sentplan_english::{Class, VerbForm, noun};
use sentplan_triples::Stage;

use super::cues::Cue;
use super::sort::{Sort, Sorts};
use super::value::{Kind, Value};
use super::word;

/// What a heading asks of the object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Object {
    /// Any name or noun.
    Nominal,
    Number,
    Measure,
    Amount,
    Date,
    Adjective,
    Nationality,
    Common,
    Code,
    /// A noun for a person: "Governor of Norland".
    Title,
    Weekday,
    /// A part of a meal.
    Course,
    Truth(bool),
}

/// What the object tells of the subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Description {
    Kind,
    Label,
    Gender,
}

/// What a fact means for the text, beyond its own clause.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Marks {
    /// What it shows the subject and the object to be.
    pub(super) sorts: [Option<Sort>; 2],
    pub(super) stage: Stage,
    /// Whether it puts its subject in the past.
    pub(super) is_over: bool,
    /// Whether its tense goes by its date.
    pub(super) is_dated: bool,
    /// Whether it is about the future, if its subject is a day to come.
    pub(super) is_forecast: bool,
    /// Whether its value describes the subject at length.
    pub(super) is_gloss: bool,
    pub(super) description: Option<Description>,
    /// For a place that the subject is in, how large it is: a city, a region or a country.
    pub(super) within: Option<Extent>,
}

/// The parts of an address, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Extent {
    Site,
    District,
    City,
    Region,
    Country,
}

impl Marks {
    /// Those that hold however the fact is worded.
    pub(super) fn for_any_wording(self) -> Self {
        let description = self.description.filter(|&found| found == Description::Gender);
        Self { stage: self.stage, is_over: self.is_over, description, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// What the subject must be known to be.
    subject: Option<Sort>,
    object: Object,
    pub(super) marks: Marks,
    /// `{predicate}` in it stands for the predicate's own words.
    pub(super) template: &'static str,
}

static ENTRIES: LazyLock<FxHashMap<&str, Vec<Entry>>> = LazyLock::new(|| {
    let mut entries: FxHashMap<_, Vec<Entry>> = FxHashMap::default();
    for (keys, entry) in lines().flatten() {
        keys.split(", ").for_each(|key| entries.entry(key).or_default().push(entry));
    }
    for entries in entries.values_mut() {
        entries.sort_by_key(|entry| {
            Reverse((
                entry.subject.map(|sort| sort != Sort::Located),
                !matches!(entry.object, Object::Nominal | Object::Amount | Object::Date),
            ))
        });
    }
    entries
});

/// Each line's keys and entry, or `None` if it or its heading is malformed.
fn lines() -> impl Iterator<Item = Option<(&'static str, Entry)>> {
    include_str!("../../data/predicates.txt").split("\n[").skip(1).flat_map(|section| {
        let (heading, lines) = section.split_once(']').unwrap_or_default();
        let heading = parse_heading(heading);
        lines.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(move |line| {
            let (keys, template) = line.split_once(" = ")?;
            Some((keys, Entry { template, ..heading? }))
        })
    })
}

fn parse_heading(heading: &str) -> Option<Entry> {
    let (roles, words) = heading.split_once(';').unwrap_or((heading, ""));
    let (subject, object) = roles.split_once(", ")?;
    let sort = |name| if name == "any" { Some(None) } else { Sort::named(name).map(Some) };
    let mut marks = Marks::default();
    let required = match subject.strip_suffix('?') {
        Some(name) => sort(name)?,
        None => {
            marks.sorts[0] = sort(subject)?;
            None
        }
    };
    let object = match object {
        "number" => Object::Number,
        "measure" => Object::Measure,
        "amount" => Object::Amount,
        "date" => Object::Date,
        "adjective" => Object::Adjective,
        "nationality" => Object::Nationality,
        "common" => Object::Common,
        "title" => Object::Title,
        "course" => Object::Course,
        "weekday" => Object::Weekday,
        "code" => Object::Code,
        "true" | "false" => Object::Truth(object == "true"),
        name => {
            marks.sorts[1] = sort(name)?;
            Object::Nominal
        }
    };
    for word in words.split_whitespace() {
        match word {
            "definition" => marks.stage = Stage::Definition,
            "beginning" => marks.stage = Stage::Beginning,
            "end" => marks.stage = Stage::End,
            "over" => marks.is_over = true,
            "dated" => marks.is_dated = true,
            "forecast" => marks.is_forecast = true,
            "site" => marks.within = Some(Extent::Site),
            "district" => marks.within = Some(Extent::District),
            "city" => marks.within = Some(Extent::City),
            "region" => marks.within = Some(Extent::Region),
            "country" => marks.within = Some(Extent::Country),
            "gloss" => marks.is_gloss = true,
            "kind" => marks.description = Some(Description::Kind),
            "label" => marks.description = Some(Description::Label),
            "gender" => marks.description = Some(Description::Gender),
            _ => return None,
        }
    }
    Some(Entry { subject: required, object, marks, template: "" })
}

/// The entry for a predicate's key that best suits this subject and value.
pub(super) fn find(key: &str, subject: Sorts, value: &Value) -> Option<Entry> {
    let suits = |entry: &&Entry| {
        entry.subject.is_none_or(|sort| subject.has(sort))
            && entry.object.admits(value)
            && !entry.presumes(key, value)
            && !entry.misclassifies(subject)
            // The "novel" of a type is a noun.
            && !(entry.object == Object::Adjective && key == "type" && Sort::listed(&value.text).is_some())
    };
    let find = |key| ENTRIES.get(key)?.iter().find(suits).copied();
    // `hasAuthor` is `author`, but `has_parent` is not `parent of`.
    find(key).or_else(|| {
        find(key.strip_prefix("has ").filter(|_| !matches!(value.kind, Kind::Truth(_)))?)
    })
}

impl Entry {
    /// Whether it would call someone a kind of thing.
    fn misclassifies(&self, subject: Sorts) -> bool {
        let is_of_things = self.marks.sorts[0].is_some_and(|sort| sort != Sort::Person);
        is_of_things && self.marks.description == Some(Description::Kind) && subject.may_be_person()
    }

    /// Whether it would say that something has happened whose date may be still to come.
    fn presumes(&self, key: &str, value: &Value) -> bool {
        let is_plan = self.object == Object::Date
            && key.ends_with(" date")
            && self.marks.sorts[0] != Some(Sort::Person);
        is_plan
            && !value.is_past()
            && self.template.split(' ').any(|word| word::is_verb_form(word, VerbForm::Past))
    }
}

impl Object {
    fn admits(self, value: &Value) -> bool {
        match (self, &value.kind) {
            (Self::Nominal, kind) => {
                (value.is_nominal() || *kind == Kind::Sentence) && !value.denies()
            }
            (Self::Title, _) => {
                value.is_nominal() && Sort::of_noun(noun::head(&value.text)) == Some(Sort::Person)
            }
            (Self::Weekday, _) => value
                .text
                .split([' ', ','])
                .next()
                .is_some_and(|day| Class::Weekday.contains(day.trim_end_matches('s'))),
            (Self::Course, _) => {
                value.is_nominal() && Cue::Course.has_noun(noun::head(&value.text))
            }
            (Self::Amount, _) => value.is_amount(),
            (Self::Date, kind) => *kind == Kind::Time || value.as_date().is_some(),
            (Self::Truth(wanted), Kind::Truth(truth)) => wanted == *truth,
            (Self::Number, Kind::Number(_))
            | (Self::Measure, Kind::Measure)
            | (Self::Nationality, Kind::Nationality)
            | (Self::Code, Kind::Code) => true,
            (Self::Adjective, Kind::Adjective) | (Self::Common, Kind::Common) => {
                !value.denies() && !Cue::Happened.has(&value.text)
            }
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexicalize::predicate;
    use crate::lexicalize::template::Template;

    #[test]
    fn every_line_has_keys_and_a_shape_that_merges() {
        let is_sound = |(keys, entry): (&str, Entry)| {
            let template =
                Template::parse_without_object(&entry.template.replace("{predicate}", "noun"));
            template.is_ok_and(|template| template.frame().is_some())
                && keys.split(", ").all(|key| predicate::key(key) == key)
        };
        let faulty = lines().enumerate().filter(|&(_, line)| !line.is_some_and(is_sound));
        let faulty: Vec<_> =
            faulty.map(|(place, line)| (place, line.map(|(keys, _)| keys))).collect();
        assert_eq!(faulty, []);
    }
}
