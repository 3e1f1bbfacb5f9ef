//! Reads a whole text from a file or from standard input.

use std::io::Read;
use std::path::Path;
use std::{fs, io};

use anyhow::{Context, bail};

/// Reads UTF-8, or UTF-16 after a byte order mark, and ends every line with LF. The path `-` is
/// standard input.
///
/// # Errors
/// If the input cannot be read, or is in another encoding.
pub fn read_text(path: &Path) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    let outcome = match path.to_str() {
        Some("-") => io::stdin().read_to_end(&mut bytes),
        _ => fs::File::open(path).and_then(|mut file| file.read_to_end(&mut bytes)),
    };
    outcome.with_context(|| path.display().to_string())?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    let is_bad = |c| c == '\0' || is_malformed && c == char::REPLACEMENT_CHARACTER;
    if let Some(index) = text.lines().position(|line| line.contains(is_bad)) {
        bail!(
            "{}: line {}: this is not UTF-8 text; save the file as UTF-8",
            path.display(),
            index + 1
        );
    }
    Ok(text)
}

/// Whether a text has a row of CoNLL near its start. Treebanks are often saved as `.txt`.
pub fn is_conll(text: &str) -> bool {
    let is_row = |line: &str| line.trim_start().starts_with("1\t") && line.split('\t').count() >= 7;
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).take(100).any(is_row)
}

/// [`is_conll`] for the start of a file. An unreadable file is left for its reader to report.
pub fn holds_conll(path: &Path) -> bool {
    let mut start = Vec::new();
    let outcome = fs::File::open(path).and_then(|file| file.take(1 << 20).read_to_end(&mut start));
    outcome.is_ok() && is_conll(&encoding_rs::UTF_8.decode(&start).0.replace('\r', "\n"))
}
