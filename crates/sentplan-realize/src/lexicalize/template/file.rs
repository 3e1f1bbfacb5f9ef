//! Files of templates: a line is `predicate = template`, or `predicate [true] = template`.

use super::{TemplateError, TemplateErrorKind};
use crate::lexicalize::predicate;

#[derive(Debug)]
pub(crate) struct Line<'a> {
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) predicate: &'a str,
    pub(crate) truth: Option<bool>,
    pub(crate) template: &'a str,
}

pub(crate) fn read_lines(file: &str) -> impl Iterator<Item = Result<Line<'_>, TemplateError>> {
    let file = file.trim_start_matches('\u{feff}');
    let line_end = if file.contains('\n') { '\n' } else { '\r' };
    let lines = file.split(line_end).map(str::trim).zip(1..);
    lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#')).map(|(line, number)| {
        let parts = line.split_once(" = ").or_else(|| line.split_once('='));
        let (name, template) = parts.filter(|(name, _)| !name.is_empty()).ok_or_else(|| {
            TemplateError::new(line, TemplateErrorKind::MissingPredicate).at_line(number)
        })?;
        let (name, truth) = split_truth(name.trim());
        let predicate =
            name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(name);
        Ok(Line { number, predicate, truth, template: template.trim() })
    })
}

/// Parts `vegan [true]`.
pub(super) fn split_truth(name: &str) -> (&str, Option<bool>) {
    let marked = name.strip_suffix(']').and_then(|name| name.rsplit_once('['));
    let marked = marked
        .and_then(|(name, truth)| Some((name.trim(), truth.trim().to_lowercase().parse().ok()?)));
    marked.map_or((name, None), |(name, truth)| (name, Some(truth)))
}

pub(crate) fn write_line(name: &str, truth: Option<bool>, template: &str) -> String {
    let name = name.replace(char::is_control, " ").replace(" = ", "=");
    let name = predicate::local_name(&name);
    let quote = if name.is_empty() || name.starts_with(['#', '"']) { "\"" } else { "" };
    let truth = truth.map_or(String::new(), |truth| format!(" [{truth}]"));
    format!("{quote}{name}{quote}{truth} = {template}\n")
}
