//! Model files: a tagged, versioned JSON envelope around a body of some kind.

mod envelope;
mod error;

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

pub(crate) use envelope::{Body, decode, encode};
pub use error::{ModelError, ModelErrorKind};

pub(crate) fn load<M>(
    path: &Path,
    parse: fn(&str) -> Result<M, ModelError>,
) -> Result<M, ModelError> {
    let json = fs::read_to_string(path).map_err(|cause| ModelErrorKind::Io(cause).into());
    json.and_then(|json| parse(&json)).map_err(|error| error.in_file(path))
}

pub(crate) fn save(path: &Path, json: &str) -> Result<(), ModelError> {
    let write = || -> io::Result<()> {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(json.as_bytes())?;
        file.commit()
    };
    write().map_err(|cause| ModelError::from(ModelErrorKind::Io(cause)).in_file(path))
}
