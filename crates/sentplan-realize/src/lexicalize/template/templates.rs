//! The caller's templates, by predicate.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{Template, TemplateError, TemplateErrorKind, file};
use crate::lexicalize::{predicate, term};

/// A predicate in any spelling, and the value that a template is for if it is only for one.
type Key = (String, Option<bool>);

#[derive(Clone, Debug, Default)]
pub(crate) struct Templates {
    /// Each with its predicate as the caller spelled it.
    by_key: FxHashMap<Key, (String, Template)>,
}

impl Templates {
    pub(crate) fn insert(
        &mut self,
        predicate: &str,
        truth: Option<bool>,
        text: &str,
    ) -> Result<(), TemplateError> {
        let parsed = if truth.is_some() {
            Template::parse_without_object(text)
        } else {
            Template::parse(text)
        };
        let template = parsed.map_err(|kind| TemplateError::new(predicate, kind))?;
        self.by_key.insert(key(predicate, truth), (predicate.into(), template));
        Ok(())
    }

    pub(crate) fn insert_file(&mut self, text: &str) -> Result<(), TemplateError> {
        let mut seen = FxHashMap::default();
        for line in file::read_lines(text) {
            let file::Line { number, predicate, truth, template } = line?;
            let inserted = match seen.insert(key(predicate, truth), number) {
                Some(earlier) => {
                    Err(TemplateError::new(predicate, TemplateErrorKind::Repeated(earlier)))
                }
                None => self.insert(predicate, truth, template),
            };
            inserted.map_err(|error| error.at_line(number))?;
        }
        Ok(())
    }

    pub(crate) fn find(&self, predicate: &str, truth: Option<bool>) -> Option<&Template> {
        if self.by_key.is_empty() {
            return None;
        }
        let names = [predicate, predicate::local_name(predicate)];
        let mut keys = names.into_iter().flat_map(|name| [key(name, truth), key(name, None)]);
        keys.find_map(|key| self.by_key.get(&key)).map(|(_, template)| template)
    }

    /// Each template's text, by what stands before its "=" in a file.
    pub(crate) fn to_map(&self) -> BTreeMap<String, String> {
        let entries = self.by_key.iter().map(|((_, truth), (name, template))| {
            (
                truth.map_or_else(|| name.clone(), |truth| format!("{name} [{truth}]")),
                template.text.clone(),
            )
        });
        entries.collect()
    }

    pub(crate) fn from_map(map: &BTreeMap<String, String>) -> Result<Self, TemplateError> {
        let mut templates = Self::default();
        for (name, text) in map {
            let (predicate, truth) = file::split_truth(name);
            templates.insert(predicate, truth, text)?;
        }
        Ok(templates)
    }
}

fn key(predicate: &str, truth: Option<bool>) -> Key {
    (predicate::key(term::unbracketed(predicate)), truth)
}
