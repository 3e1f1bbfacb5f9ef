//! Moves the text of a model to and from a file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::envelope::refuse_newer;
use super::members::members;
use super::{ModelError, ModelErrorKind};

const MAX_FILE_BYTES: u64 = 128 << 20;
/// Enough to find the version of a file that is too large to read.
const HEADER_BYTES: u64 = 4_096;

pub(crate) fn load<M>(
    path: &Path,
    parse: fn(&str) -> Result<M, ModelError>,
) -> Result<M, ModelError> {
    let json = read(path).map_err(ModelError::from);
    json.and_then(|json| parse(&json)).map_err(|error| error.in_file(path))
}

fn read(path: &Path) -> Result<String, ModelErrorKind> {
    let file = File::open(path).map_err(ModelErrorKind::Io)?;
    let stated_size = file.metadata().map_err(ModelErrorKind::Io)?.len();
    // A pipe states no size, so the read has a limit of its own.
    let wanted = if stated_size > MAX_FILE_BYTES { HEADER_BYTES } else { MAX_FILE_BYTES + 1 };
    let mut bytes = Vec::new();
    let size = file.take(wanted).read_to_end(&mut bytes).map_err(ModelErrorKind::Io)?;

    // This follows a byte order mark. The checksum catches any bytes that it replaces, and those
    // at the end are a character cut in two.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let text = text.trim_end_matches(char::REPLACEMENT_CHARACTER);
    if stated_size.max(size as u64) > MAX_FILE_BYTES {
        refuse_newer(&members(text).0)?;
        return Err(ModelErrorKind::TooLarge { limit: MAX_FILE_BYTES });
    }
    Ok(text.into())
}

pub(crate) fn save(path: &Path, json: &str) -> Result<(), ModelError> {
    let write = || -> io::Result<()> {
        // A pipe or a device, such as `/dev/null`, must not be replaced.
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return fs::write(path, json);
        }
        let mut file = AtomicWriteFile::open(behind_links(path)?)?;
        file.write_all(json.as_bytes())?;
        file.commit()
    };
    write().map_err(|cause| ModelError::from(ModelErrorKind::Io(cause)).in_file(path))
}

/// A symbolic link would be replaced by a file with the link's mode, which is 0777.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    // This reports a loop of links. The file that they lead to need not exist yet.
    fs::exists(path)?;
    fs::read_link(path).map_or(Ok(path.into()), |target| behind_links(&path.with_file_name(target)))
}
