//! The built-in wordings of `data/predicates`, whose README has the format.
//!
//! A predicate may have several, for subjects and values of different sorts. So `range` is where a
//! species "is found", and the mountains that a peak "is in". Each also has `marks`, which say what
//! the fact shows: that its subject is a person, or has died.

mod bearer;
mod marks;
mod object;

use std::cmp::Reverse;
use std::sync::LazyLock;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use sentplan_english::{VerbForm, noun, verb};
use sentplan_triples::Stage;

use super::cues::Cue;
use super::sort::{Sort, Sorts};
use super::value::{Timing, Value};
use super::word;
pub(super) use bearer::Bearer;
pub(super) use marks::{Description, Extent, Marks};
use object::Object;

macro_rules! files {
    ($($name:literal),*) => {
        [$(include_str!(concat!("../../../data/predicates/", $name, ".txt"))),*]
    };
}

const FILES: &[&str] = &files![
    "general",
    "people",
    "places",
    "buildings",
    "organisations",
    "works",
    "goods",
    "food",
    "nature",
    "sport",
    "money",
    "systems",
    "forecasts",
    "records",
    "travel",
    "health",
    "science",
    "education"
];

/// How a predicate is used in one fact.
#[derive(Clone, Copy, Debug)]
pub(super) struct Usage<'a> {
    pub(super) subject: &'a Bearer,
    pub(super) value: &'a Value,
    /// Whether the subject has other values for the same predicate.
    pub(super) is_one_of_several: bool,
}

/// A wording that suits a fact.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub(super) marks: Marks,
    /// `{predicate}` in it stands for the predicate's own words.
    pub(super) template: String,
    /// Whether the template is for true, and the value is false.
    pub(super) is_denied: bool,
}

#[derive(Clone, Copy, Debug)]
struct Line {
    /// The subject must be known to be of one of these sorts, if there are any.
    subject: Sorts,
    object: Object,
    needs_several: bool,
    /// The subject must have a fact with one of these keys, if there are any.
    siblings: Option<&'static str>,
    marks: Marks,
    template: &'static str,
}

/// Stands in a template for what the subject's name says that it is.
const NOUN: &str = "{noun}";

/// Opens the template of an adjunct.
const ELLIPSIS: &str = "… ";

static LINES: LazyLock<FxHashMap<&str, Vec<Line>>> = LazyLock::new(|| {
    let mut by_key: FxHashMap<_, Vec<Line>> = FxHashMap::default();
    for (keys, line) in lines().flatten() {
        keys.split(", ").for_each(|key| by_key.entry(key).or_default().push(line));
    }
    for lines in by_key.values_mut() {
        lines.sort_by_key(|line| {
            let (subject, object) = (line.subject.narrowness(), line.object.narrowness());
            Reverse((line.siblings.is_some(), subject, line.needs_several, object))
        });
    }
    by_key
});

/// Each line with its keys, or else the text of one that is malformed or under such a heading.
fn lines() -> impl Iterator<Item = Result<(&'static str, Line), &'static str>> {
    FILES.iter().flat_map(|file| file.split("\n[").skip(1)).flat_map(|section| {
        let (heading, lines) = section.split_once(']').unwrap_or_default();
        let heading = parse_heading(heading);
        lines.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(move |line| {
            let ((keys, template), heading) = line.split_once(" = ").zip(heading).ok_or(line)?;
            let (keys, siblings) =
                keys.split_once(" + ").map_or((keys, None), |(keys, rest)| (keys, Some(rest)));
            Ok((keys, Line { template, siblings, ..heading }))
        })
    })
}

fn parse_heading(heading: &str) -> Option<Line> {
    let (roles, names) = heading.split_once(';').unwrap_or((heading, ""));
    let (subject, object) = roles.split_once(", ")?;
    let sort = |name| if name == "any" { Some(None) } else { Sort::named(name).map(Some) };
    let mut line = Line {
        subject: Sorts::default(),
        object: Object::Nominal,
        needs_several: false,
        siblings: None,
        marks: Marks::default(),
        template: "",
    };
    match subject.strip_suffix('?') {
        Some(sorts) => {
            for name in sorts.split('|') {
                line.subject |= sort(name)?;
            }
        }
        None => line.marks.sorts[0] = sort(subject)?,
    }
    match Object::named(object) {
        Some(object) => line.object = object,
        None => line.marks.sorts[1] = sort(object)?,
    }
    for name in names.split_whitespace() {
        match name {
            "several" => line.needs_several = true,
            _ => line.marks = line.marks.with(name)?,
        }
    }
    Some(line)
}

/// A predicate's two keys are mostly the same.
fn lines_for(keys: &[String]) -> impl Iterator<Item = &'static Line> {
    keys.iter().dedup().filter_map(|key| LINES.get(&**key)).flatten()
}

/// The sorts of subject that have a wording of their own for this predicate and value.
pub(super) fn sorts_served(keys: &[String], value: &Value) -> Sorts {
    let lines = lines_for(keys).filter(|line| line.object.admits(value) && !line.is_adjunct());
    lines.fold(Sorts::default(), |sorts, line| sorts.union(line.subject))
}

/// Whether the predicate is known to ask a question.
pub(super) fn is_flag(keys: &[String]) -> bool {
    let mut lines = lines_for(keys).peekable();
    lines.peek().is_some() && lines.all(|line| line.object == Object::Flag)
}

/// The fact whose clause this one can join, and a template whose phrases would then say it.
pub(super) fn find_adjunct(keys: &[String], usage: Usage<'_>) -> Option<(usize, String)> {
    keys.iter().filter(|_| !usage.is_one_of_several).find_map(|key| {
        let line =
            LINES.get(&**key)?.iter().find(|line| line.is_adjunct() && line.suits(key, usage))?;
        Some((usage.subject.field(line.siblings?)?, line.clause()))
    })
}

/// The best wording for a predicate, given its words as it has them and as prose does.
pub(super) fn find(keys: &[String], usage: Usage<'_>) -> Option<Entry> {
    let exact = |key: &str, rest: &str| {
        let line =
            LINES.get(key)?.iter().find(|line| !line.is_adjunct() && line.suits(key, usage))?;
        Some(Entry {
            marks: line.marks,
            template: line
                .template
                .replace("{rest}", rest)
                .replace(NOUN, usage.subject.noun.as_deref().unwrap_or("")),
            is_denied: line.object == Object::Flag && usage.value.truth() == Some(false),
        })
    };
    // `hasAuthor` is `author`, but `has_pets` is not `pets`.
    let opening = if usage.value.truth().is_some() { "is " } else { "has " };
    let keys = || {
        keys.iter()
            .map(|key| key.strip_prefix(opening).unwrap_or(key))
            .chain(keys.iter().map(String::as_str))
    };
    let as_singular = |key: &str| {
        // "Sponsors" may be what the subject does.
        let is_noun = usage.value.is_nominal() && word::is_plural(key) && !verb::is_known(key);
        exact(&noun::singular(key), "").filter(|_| is_noun)
    };
    let is_present = |entry: &Entry| {
        !entry.template.split(' ').any(word::is_past_form)
            || entry.template.starts_with("{subject} is ")
    };
    let by_pattern = |key: &str| {
        key.match_indices(' ').find_map(|(space, _)| {
            let (start, end) = (&key[..space], &key[space + 1..]);
            let with = |pattern: String, rest: &str| {
                let is_noun_phrase = rest.split(' ').all(|word| !word::is_function_word(word));
                exact(&pattern, &super::cues::spelled_out_all(rest)).filter(|_| is_noun_phrase)
            };
            with(format!("* {end}"), start).or_else(|| with(format!("{start} *"), end))
        })
    };
    (keys().rev().find_map(|key| exact(key, "")))
        .or_else(|| keys().find_map(as_singular))
        .or_else(|| {
            keys().find_map(|key| exact(key.strip_prefix("current ")?, "")).filter(is_present)
        })
        // The `applicant_name` of a record is its applicant.
        .or_else(|| {
            let role = keys().next()?.strip_suffix(" name")?;
            exact(role, "")
                .filter(|_| usage.subject.sorts.has(Sort::Record) && Cue::Holder.has(role))
        })
        // `ingredient2` is one more ingredient.
        .or_else(|| {
            let (key, index) = keys().next()?.rsplit_once(' ')?;
            exact(key, "").filter(|_| index.parse::<u8>().is_ok() && usage.value.is_nominal())
        })
        // The `ticket_priority` of Ticket 7 is its priority.
        .or_else(|| {
            let noun = usage.subject.noun.as_deref()?;
            let rest = keys().find_map(|key| key.strip_prefix(noun)?.strip_prefix(' '))?;
            exact(rest, "").filter(|_| !matches!(rest, "type" | "name"))
        })
        .or_else(|| keys().nth(1).into_iter().chain(keys().next()).find_map(by_pattern))
}

impl Line {
    fn is_adjunct(&self) -> bool {
        self.template.starts_with(ELLIPSIS)
    }

    /// Its template, with a subject and a verb if it has none.
    fn clause(&self) -> String {
        self.template.replace(ELLIPSIS, "{subject} stands ")
    }

    fn suits(&self, key: &str, Usage { subject, value, is_one_of_several }: Usage<'_>) -> bool {
        // The "novel" of a type is a noun.
        let is_noun = key == "type" && Sort::listed(&value.text).is_some();
        // Nothing is "an order.created".
        let is_token = self.marks.description == Some(Description::Kind)
            && value.text.contains(['.', ':'])
            && !value.text.contains(' ');
        let is_misread = self.object == Object::Adjective && is_noun || is_token;
        (self.subject.is_empty() || subject.sorts.has_any(self.subject))
            && (subject.noun.is_some() || !self.template.contains(NOUN))
            && self.siblings.is_none_or(|keys| subject.field(keys).is_some())
            && (is_one_of_several || !self.needs_several)
            && self.object.admits(value)
            && !is_misread
            && !self.presumes(key, value)
            && !self.misclassifies(subject.sorts)
    }

    /// Whether it would speak of someone as a thing.
    fn misclassifies(&self, subject: Sorts) -> bool {
        let is_of_things = self.marks.sorts[0].is_some_and(|sort| sort != Sort::Person);
        let is_kind = self.marks.description == Some(Description::Kind);
        is_of_things
            && (subject.has(Sort::Person) && self.marks.stage != Stage::End
                || is_kind && subject.may_be_person())
    }

    /// Whether it would say that something has happened whose date may be still to come.
    fn presumes(&self, key: &str, value: &Value) -> bool {
        let is_plan = self.object == Object::Date
            && key.ends_with(" date")
            && !key.starts_with("last ")
            && !matches!(self.marks.sorts[0], Some(Sort::Person | Sort::Record));
        let verb = self.template.split(' ').nth(1).unwrap_or("");
        is_plan && value.timing == Timing::Unknown && word::is_verb_form(verb, VerbForm::Past)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexicalize::template::Template;
    use crate::lexicalize::{predicate, reading};

    #[test]
    fn every_line_has_keys_and_a_shape_that_merges() {
        let is_sound = |keys: &str, line: Line| {
            let text = line
                .clause()
                .replace("{predicate}", "noun")
                .replace("{rest}", "noun")
                .replace(NOUN, "noun");
            let is_flag = matches!(line.object, Object::Flag | Object::Truth(_));
            let template = if is_flag {
                Template::parse_without_object(&text)
            } else {
                Template::parse(&text)
            };
            let is_key = |key: &str| predicate::key(key) == key.trim_matches(['*', ' ']);
            template.is_ok_and(|template| template.frame().is_some())
                && keys
                    .split(", ")
                    .chain(line.siblings.iter().flat_map(|keys| keys.split(", ")))
                    .all(is_key)
                && (line.siblings.is_some() || !line.is_adjunct())
                && (line.object != Object::Flag || reading::negated(&text).is_some())
        };
        let faulty = lines().filter_map(|line| match line {
            Ok((keys, line)) => (!is_sound(keys, line)).then_some(keys),
            Err(text) => Some(text),
        });
        assert_eq!(faulty.collect_vec(), [""; 0]);
    }

    #[test]
    fn no_line_is_hidden_by_another() {
        let conditions = lines().flatten().flat_map(|(keys, line)| {
            keys.split(", ")
                .map(move |key| (key, line.subject, line.object, line.needs_several, line.siblings))
        });
        assert_eq!(conditions.duplicates().map(|(key, ..)| key).collect_vec(), [""; 0]);
    }
}
