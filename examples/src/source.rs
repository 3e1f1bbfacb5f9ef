//! Opens a file, or standard input for the path `-`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Context, ensure};

/// The most of standard input that is held in memory.
const MAX_HELD_BYTES: u64 = 1 << 30;

/// All of standard input, once a program has needed to read it twice.
static HELD: OnceLock<Vec<u8>> = OnceLock::new();

/// The bytes of a file or of standard input.
pub type Source = Box<dyn Read + Send>;

/// Whether the path stands for standard input.
pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Opens a file or standard input.
///
/// # Errors
/// If the file cannot be opened.
pub fn open(path: &Path) -> anyhow::Result<Source> {
    if is_stdin(path) {
        return Ok(stdin());
    }
    Ok(Box::new(File::open(path).with_context(|| path.display().to_string())?))
}

pub(crate) fn stdin() -> Source {
    match HELD.get() {
        Some(bytes) => Box::new(&bytes[..]),
        None => Box::new(io::stdin()),
    }
}

/// Lets standard input be opened more than once, as a file can be.
pub(crate) fn hold(path: &Path) -> anyhow::Result<()> {
    if is_stdin(path) && HELD.get().is_none() {
        let mut bytes = Vec::new();
        let size = io::stdin().take(MAX_HELD_BYTES + 1).read_to_end(&mut bytes).context("-")?;
        ensure!(size as u64 <= MAX_HELD_BYTES, "-: the input is over 1 GiB; save it to a file");
        HELD.get_or_init(|| bytes);
    }
    Ok(())
}

/// Whether the path ends in this extension, in any letter case.
pub(crate) fn has_extension(path: &Path, name: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(name))
}
