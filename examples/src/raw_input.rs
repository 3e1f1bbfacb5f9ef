//! Reads a whole text from a file or from standard input.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, bail};

use crate::source;

/// Enough of a file to tell what it holds.
const SAMPLE_BYTES: u64 = 1 << 20;

/// Reads UTF-8, or UTF-16 after a byte order mark, and ends every line with LF. The path `-` is
/// standard input.
///
/// # Errors
/// If the input cannot be read, or is in another encoding.
pub fn read_text(path: &Path) -> anyhow::Result<String> {
    let (text, is_malformed) = decode(path, u64::MAX)?;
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

/// Whether there is a row of CoNLL near the start. Treebanks are often saved as `.txt`.
///
/// # Errors
/// If the input cannot be read.
pub fn holds_conll(path: &Path) -> anyhow::Result<bool> {
    let is_row = |line: &str| line.trim_start().starts_with("1\t") && line.split('\t').count() >= 7;
    let start = start_of(path)?;
    let lines = start.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    Ok(lines.take(100).any(is_row))
}

/// The start of a text that can still be read afterwards. A named pipe has none.
pub(crate) fn start_of(path: &Path) -> anyhow::Result<String> {
    source::hold(path)?;
    let can_reopen = source::is_stdin(path) || path.is_file();
    Ok(if can_reopen { decode(path, SAMPLE_BYTES)?.0 } else { String::new() })
}

/// The text, and whether any of it was malformed.
fn decode(path: &Path, max_bytes: u64) -> anyhow::Result<(String, bool)> {
    let mut bytes = Vec::new();
    let outcome = source::open(path)?.take(max_bytes).read_to_end(&mut bytes);
    outcome.with_context(|| path.display().to_string())?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    Ok((text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"), is_malformed))
}
