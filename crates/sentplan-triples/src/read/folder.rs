//! Finds the files of triples under a folder.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{Format, ReadError};

/// The files of the `wanted` format, or else of any, at any depth and in sorted order, hidden ones
/// aside.
pub(super) fn files_under(
    root: &Path,
    wanted: Option<Format>,
) -> Result<Vec<(PathBuf, Format)>, ReadError> {
    let mut files = Vec::new();
    let mut pending = vec![root.to_owned()];
    // Links can lead back to a folder above them.
    let mut visited = HashSet::new();
    while let Some(path) = pending.pop() {
        let unopened = |cause| ReadError::unopened(&path, cause);
        if !path.is_dir() {
            let is_read = |&found: &Format| {
                wanted.map_or(found.is_read_in_folders(), |wanted| found == wanted)
            };
            let format = Format::of_file(&path).filter(is_read);
            files.extend(format.map(|format| (path, format)));
        } else if visited.insert(path.canonicalize().map_err(unopened)?) {
            pending.extend(visible_entries(&path).map_err(unopened)?.into_iter().rev());
        }
    }
    Ok(files)
}

fn visible_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
