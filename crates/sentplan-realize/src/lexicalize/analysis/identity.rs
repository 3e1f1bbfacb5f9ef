//! Decides which subjects and objects of a set name the same referent.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use sentplan_english::value::Convention;
use sentplan_triples::{Triple, TripleSet};

use super::referent::{Form, Referent};
use crate::lexicalize::predicate::Predicate;
use crate::lexicalize::term::{self, Literal};
use crate::lexicalize::value::{Kind, Value};
use crate::lexicalize::word;

/// Gives each term of a set its referent.
pub(super) struct Referents<'a> {
    set: &'a TripleSet,
    convention: Convention,
    referents: Vec<Referent>,
    by_key: FxHashMap<String, usize>,
    /// Subjects that differ only in case are one. An object may be the bird, and not the country.
    subjects: FxHashMap<String, usize>,
}

impl<'a> Referents<'a> {
    pub(super) fn new(set: &'a TripleSet, convention: Convention) -> Self {
        Self {
            set,
            convention,
            referents: Vec::new(),
            by_key: FxHashMap::default(),
            subjects: FxHashMap::default(),
        }
    }

    /// All subjects come before any object.
    pub(super) fn subject(&mut self, triple: &Triple) -> usize {
        let literal = Literal::new(triple.subject());
        let text = term::resource_name(&literal.text).unwrap_or(&literal.text);
        let key = term::spaced(&literal.text);
        let is_short = key.len() <= "USA".len() && !key.chars().skip(1).any(char::is_lowercase)
            || key.len() <= 2;
        let folded = if is_short || term::is_code(&key) { key.clone() } else { key.to_lowercase() };
        let index = match self.subjects.get(&folded) {
            Some(&index) => index,
            None => self.add(text, triple.subject(), triple),
        };
        self.subjects.insert(folded, index);
        self.by_key.insert(key, index);
        let referent = &mut self.referents[index];
        referent.is_subject = true;
        let verb = triple.predicate().split([' ', '_']).next();
        referent.is_shown_plural |= matches!(verb, Some("are" | "were" | "have" | "do" | "don't"));
        index
    }

    /// A value that names a referent is worded as a name, whatever it looks like.
    pub(super) fn object(
        &mut self,
        triple: &Triple,
        predicate: &Predicate,
        value: &mut Value,
    ) -> Option<usize> {
        let literal = Literal::new(triple.object());
        let key = term::spaced(&literal.text);
        let is_given = self.set.entity(triple.object()).is_some();
        let is_subject =
            self.by_key.get(&key).is_some_and(|&index| self.referents[index].is_subject);
        // Between two resources stands a third, unless the predicate asks for an address.
        let resource = term::resource_name(&literal.text).filter(|_| {
            is_subject || triple.predicate().contains("://") && !predicate.names_code()
        });
        if let Some(name) = resource {
            *value = Value::by_spelling(name, self.convention);
        }
        if is_given || is_subject && value.kind == Kind::Code {
            value.kind = Kind::Name;
        }
        let names_one = matches!(value.kind, Kind::Name | Kind::Common | Kind::Code)
            || is_subject && value.is_nominal();
        if !names_one || value.denies() {
            return None;
        }
        let known = self.by_key.get(&key).copied();
        let index = known.unwrap_or_else(|| {
            self.add(resource.unwrap_or(&literal.text), triple.object(), triple)
        });
        self.by_key.insert(key, index);
        let referent = &mut self.referents[index];
        match (&value.kind, referent.form) {
            (Kind::Code, _) if known.is_none() => {
                (referent.name, referent.form) = (value.text.clone(), Form::Code)
            }
            (Kind::Common, Form::Code) if known.is_none() => referent.form = Form::Common,
            (Kind::Name, Form::Common) if word::is_lower_case(&referent.name) => {
                value.kind = Kind::Common
            }
            _ => {}
        }
        Some(index)
    }

    fn add(&mut self, text: &str, term: &str, triple: &Triple) -> usize {
        // Where a predicate is `has-part`, hyphens stand for spaces.
        let is_hyphenated_style =
            triple.predicate().contains('-') && !triple.predicate().contains(' ');
        self.referents.push(Referent::new(
            text,
            self.set.entity(term),
            is_hyphenated_style,
            self.convention,
        ));
        self.referents.len() - 1
    }

    /// Namesakes keep the notes that tell them apart.
    pub(super) fn finish(mut self) -> Vec<Referent> {
        let uses = self.referents.iter().map(|referent| referent.name.clone()).counts();
        for referent in &mut self.referents {
            if referent.note.is_some()
                && uses[&referent.name] > 1
                && referent.given.name().is_none()
            {
                referent.name.clone_from(&referent.key);
            }
        }
        self.referents
    }
}
