//! Writes a file so that it is never seen half written.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use atomic_write_file::AtomicWriteFile;

/// A place that a result can be written to. Make it before the work, so that a bad path fails early.
#[derive(Debug)]
pub struct OutputFile(PathBuf);

impl OutputFile {
    /// Checks the path, and leaves any file there as it is.
    ///
    /// # Errors
    /// If it is a folder, or no file can be made there.
    pub fn new(path: &Path) -> anyhow::Result<Self> {
        let file = Self(path.into());
        ensure!(!path.is_dir(), "{}: it is a folder", file.unwritable());
        if !file.is_stream() {
            file.begin().and_then(AtomicWriteFile::discard).with_context(|| file.unwritable())?;
        }
        Ok(file)
    }

    /// Replaces the file with what `fill` writes. If that fails, the old file stays.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn write(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
        let buffered = |file: &mut dyn Write| {
            let mut writer = BufWriter::new(file);
            fill(&mut writer).and_then(|()| writer.flush())
        };
        let written = if self.is_stream() {
            File::options().append(true).open(&self.0).and_then(|mut stream| buffered(&mut stream))
        } else {
            self.begin().and_then(|mut file| buffered(&mut file).and_then(|()| file.commit()))
        };
        written.with_context(|| self.unwritable())
    }

    /// A pipe or a device cannot be replaced, and nor may the file behind `/dev/stdout`.
    fn is_stream(&self) -> bool {
        self.0 == Path::new("/dev/stdout")
            || fs::metadata(&self.0).is_ok_and(|found| !found.is_file())
    }

    /// Follows symbolic links, which would else be replaced by a file with their mode of 0777.
    fn begin(&self) -> io::Result<AtomicWriteFile> {
        let mut path = self.0.clone();
        while let Ok(target) = fs::read_link(&path) {
            // This also reports a loop of links.
            fs::exists(&path)?;
            path.set_file_name(target);
        }
        AtomicWriteFile::open(path)
    }

    fn unwritable(&self) -> String {
        format!("cannot write {}", self.0.display())
    }
}
