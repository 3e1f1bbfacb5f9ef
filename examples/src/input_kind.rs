//! Tells a file of fragments from a file of triples.

use std::path::Path;

use sentplan::TextReader;
use sentplan::triples::Format;

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum InputKind {
    /// Fragments, as group_fragments reads them
    Fragments,
    /// Triples, as plan_triples reads them
    Triples,
}

impl InputKind {
    /// Goes by the extension. Both kinds use `.txt`, where a `|` in the first line of content
    /// means triples. An unreadable file is left for its reader to report.
    pub fn of(path: &Path) -> Self {
        let holds_triples = match Format::from_path(path) {
            Some(Format::Text) => first_line(path).is_some_and(|line| line.contains('|')),
            Some(_) => true,
            None => path.is_dir(),
        };
        if holds_triples { Self::Triples } else { Self::Fragments }
    }
}

fn first_line(path: &Path) -> Option<String> {
    let documents = TextReader::open(path).ok()?.map_while(Result::ok);
    let mut lines = documents.flatten().map(|line| line.to_string());
    lines.find(|line| line.contains('|') || !line.starts_with('#'))
}
