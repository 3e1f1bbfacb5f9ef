//! Tells a file of fragments from a file of triples.

use std::path::Path;

use sentplan::triples::Format;

use crate::raw_input::start_of;
use crate::{FRAGMENT_FORMATS, is_stdin};

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum InputKind {
    /// Fragments, as group_fragments reads them
    Fragments,
    /// Running text, with a blank line between paragraphs
    Prose,
    /// Triples or records, as plan_triples reads them
    Triples,
}

impl InputKind {
    /// Goes by the name of the format, or else by the extension. Both kinds use `txt`, where a `|`
    /// in the first line of content means triples.
    ///
    /// # Errors
    /// If such a file cannot be read.
    pub fn of(path: &Path, format: Option<&str>) -> anyhow::Result<Self> {
        let holds_triples = match (format, Format::from_path(path)) {
            (Some("txt"), _) | (None, Some(Format::Text)) => opens_with_bars(path)?,
            (Some(name), _) => !FRAGMENT_FORMATS.contains(&name),
            (None, Some(_)) => true,
            (None, None) if is_stdin(path) => opens_with_bars(path)?,
            (None, None) => path.is_dir(),
        };
        Ok(if holds_triples { Self::Triples } else { Self::Fragments })
    }
}

fn opens_with_bars(path: &Path) -> anyhow::Result<bool> {
    let start = start_of(path)?;
    let mut lines = start.lines().map(str::trim).filter(|line| !line.is_empty());
    let first = lines.find(|line| line.contains('|') || !line.starts_with('#'));
    // The features of CoNLL-U have bars too.
    Ok(first.is_some_and(|line| line.contains('|') && !line.starts_with("1\t")))
}
