use std::path::Path;

use anyhow::Context;
use sentplan::{ConllReader, Fragment, TextReader};

/// The fragments of each document of a file, read as they are needed.
pub type Documents<'a> = Box<dyn Iterator<Item = anyhow::Result<Vec<Fragment>>> + 'a>;

/// Reads `.txt` as a fragment a line, with blank lines between documents, and any other file as
/// CoNLL with a fragment a block.
///
/// # Errors
/// If the file cannot be opened.
pub fn read_fragments(path: &Path) -> anyhow::Result<Documents<'_>> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt")) {
        return Ok(Box::new(TextReader::open(path)?.map(|document| Ok(document?))));
    }
    Ok(Box::new(ConllReader::open(path)?.documents().map(|document| {
        Fragment::from_document(&document?).with_context(|| path.display().to_string())
    })))
}
