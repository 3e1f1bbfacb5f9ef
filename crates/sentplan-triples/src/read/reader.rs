//! The one reader of all formats, files and folders.

use std::collections::VecDeque;
use std::fmt;
use std::fs::{self, File};
use std::io::Read;
use std::iter::{self, FusedIterator};
use std::path::{Path, PathBuf};

use super::lines::{Input, Lines};
use super::parser::Parser;
use super::settings::{DecimalMark, Layout, Sets, Settings};
use super::{Format, ReadError, ReadErrorKind, folder, table_markers};
use crate::{RecordMapping, TripleSet};

/// Reads sets of triples from a file, a folder or any source of bytes.
///
/// Text is UTF-8, or UTF-16 with a byte order mark, and comes out in Unicode's normal form C.
///
/// A faulty set is an error in that set's place, and reading goes on with the next set, or with
/// the next file if the fault [ends this one](ReadError::ends_file). A file with no set at all is
/// an error too. So collect into a `Result` to stop at the first fault, or report each one and
/// carry on:
///
/// ```
/// use sentplan_triples::{Format, TripleReader};
///
/// let text = "Rye | colour\n\nOats | colour | gold\n";
/// let mut sets = Vec::new();
/// for set in TripleReader::new(text.as_bytes(), Format::Text) {
///     match set {
///         Ok(set) => sets.push(set),
///         Err(error) => eprintln!("skipped: {error}"),
///     }
/// }
/// assert_eq!(sets[0].triples()[0].subject(), "Oats");
/// ```
#[must_use]
pub struct TripleReader<'a> {
    pending: VecDeque<(Source<'a>, Format)>,
    sets: Sets<'a>,
    path: Option<PathBuf>,
    settings: Settings,
}

enum Source<'a> {
    Stream(Input<'a>),
    Open(File, PathBuf),
    /// A folder's files are opened one at a time, as a process may hold only so many.
    Unopened(PathBuf),
}

impl TripleReader<'static> {
    /// Reads a file in the [`Format`] that its extension names. Errors will name the file.
    ///
    /// Given a folder, reads every such file under it in sorted order. Hidden files and folders
    /// are passed over, and so are JSON, Markdown and files with other extensions.
    ///
    /// ```
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("grains.txt");
    /// std::fs::write(&path, "Rye | colour | grey")?;
    /// let sets = sentplan_triples::TripleReader::open(&path)?.collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!(sets.len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the path cannot be opened, or leads to no file of a known format.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        Self::open_path(path.as_ref(), None)
    }

    /// Reads a file in this format, whatever its extension. Given a folder, reads the files under
    /// it that have an extension of this format.
    ///
    /// ```
    /// use sentplan_triples::{Format, TripleReader};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("grains.dat");
    /// std::fs::write(&path, "Rye | colour | grey")?;
    /// assert!(TripleReader::open_as(&path, Format::Text)?.all(|set| set.is_ok()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the path cannot be opened, or is a folder with no such file.
    pub fn open_as(path: impl AsRef<Path>, format: Format) -> Result<Self, ReadError> {
        Self::open_path(path.as_ref(), Some(format))
    }

    fn open_path(path: &Path, format: Option<Format>) -> Result<Self, ReadError> {
        let refuse = |kind| ReadError::of_whole_input(kind).in_file(Some(path));
        if fs::metadata(path).map_err(|cause| ReadError::unopened(path, cause))?.is_dir() {
            let files = folder::files_under(path, format)?;
            if files.is_empty() {
                return Err(refuse(ReadErrorKind::EmptyFolder));
            }
            let sources = files.into_iter().map(|(path, format)| (Source::Unopened(path), format));
            return Ok(Self::of_sources(sources.collect()));
        }
        let format = format.or_else(|| Format::of_file(path));
        let format = format.ok_or_else(|| refuse(ReadErrorKind::UnknownFormat))?;
        Ok(Self::of_sources([(Source::Open(open_file(path)?, path.into()), format)].into()))
    }
}

impl<'a> TripleReader<'a> {
    /// Reads any source of bytes, such as `text.as_bytes()` or standard input, and buffers it.
    pub fn new(input: impl Read + Send + 'a, format: Format) -> Self {
        Self::of_sources([(Source::Stream(Box::new(input)), format)].into())
    }

    /// Says what the rows of a table are, in files not yet begun. By default, its header and its
    /// cells show that.
    ///
    /// ```
    /// # #[cfg(feature = "csv")] {
    /// use sentplan_triples::{Format, Layout, TripleReader};
    ///
    /// let table = "fruit,colour,taste\nlime,green,sour\n";
    /// let mut sets = TripleReader::new(table.as_bytes(), Format::Csv).layout(Layout::Records);
    /// assert_eq!(sets.next().unwrap()?.triples()[1].to_string(), "lime | taste | sour");
    /// # }
    /// # Ok::<(), sentplan_triples::ReadError>(())
    /// ```
    pub fn layout(mut self, layout: Layout) -> Self {
        self.settings.layout = Some(layout);
        self
    }

    /// Says how to read a number such as `1,500` in a table of records not yet begun. By default the
    /// table's other numbers show it. If they do not, the mark is a point, but between semicolons
    /// such a number is an error.
    pub fn decimal_mark(mut self, mark: DecimalMark) -> Self {
        self.settings.decimal_mark = Some(mark);
        self
    }

    /// Says what the fields of records become, in JSON and tables not yet begun.
    pub fn mapping(mut self, mapping: RecordMapping) -> Self {
        self.settings.mapping = mapping;
        self
    }

    /// Chooses among the labels and values that RDF and JSON-LD give in several languages, in files
    /// not yet begun. The default is `en`.
    pub fn language(mut self, tag: impl Into<String>) -> Self {
        self.settings.language = tag.into();
        self
    }

    /// Limits the length of a line, in files not yet begun. The default is 64 MiB.
    ///
    /// ```
    /// use sentplan_triples::{Format, TripleReader};
    ///
    /// let reader = TripleReader::new("Rye | colour | grey".as_bytes(), Format::Text);
    /// assert!(reader.max_line_bytes(10).all(|set| set.is_err()));
    /// ```
    pub fn max_line_bytes(mut self, limit: usize) -> Self {
        self.settings.limits.line_bytes = limit;
        self
    }

    /// Limits the size of each file not yet begun that is held in memory whole. RDF and each record
    /// must also fit with their facts written out in full. The default is 1 GiB. JSON Lines and text
    /// are read a set at a time, at any size.
    pub fn max_document_bytes(mut self, limit: usize) -> Self {
        self.settings.limits.document_bytes = limit;
        self
    }

    /// Limits the nesting of JSON, XML and Turtle, in files not yet begun. The default is 256.
    pub fn max_depth(mut self, limit: usize) -> Self {
        self.settings.limits.depth = limit;
        self
    }

    /// Limits the triples of one set, in files not yet begun. The default is 1,000,000.
    pub fn max_triples(mut self, limit: usize) -> Self {
        self.settings.limits.triples = limit;
        self
    }

    fn of_sources(pending: VecDeque<(Source<'a>, Format)>) -> Self {
        Self { pending, sets: Box::new(iter::empty()), path: None, settings: Settings::default() }
    }

    fn begin(&mut self, source: Source<'a>, format: Format) -> Result<Sets<'a>, ReadError> {
        let (input, stated_bytes) = self.open_source(source)?;
        let (settings, limits) = (self.settings.clone(), self.settings.limits);
        let parser = Parser::of(format).map_err(ReadError::of_whole_input)?;
        if !matches!(format, Format::JsonLines | Format::Text) {
            limits.check_document_bytes(stated_bytes).map_err(ReadError::of_whole_input)?;
        }
        match parser {
            Parser::Streaming(read) => Ok(read(Lines::new(input, limits), settings)),
            Parser::Whole(read) => read(&Lines::new(input, limits).into_document()?, settings),
        }
    }

    /// The bytes, and how many there are said to be: 0 if that is not known.
    fn open_source(&mut self, source: Source<'a>) -> Result<(Input<'a>, usize), ReadError> {
        let file = match source {
            Source::Stream(input) => return Ok((input, 0)),
            Source::Open(file, path) => {
                self.path = Some(path);
                file
            }
            Source::Unopened(path) => open_file(self.path.insert(path))?,
        };
        let size = file.metadata().map_or(0, |metadata| metadata.len());
        Ok((Box::new(file), size.try_into().unwrap_or(usize::MAX)))
    }
}

impl Iterator for TripleReader<'_> {
    type Item = Result<TripleSet, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(set) = self.sets.next() {
                return Some(
                    set.map(table_markers::restate)
                        .map_err(|error| error.in_file(self.path.as_deref())),
                );
            }
            let (source, format) = self.pending.pop_front()?;
            let sets = self.begin(source, format).and_then(refuse_empty);
            self.sets = sets.unwrap_or_else(|error| Box::new(iter::once(Err(error.ending_file()))));
        }
    }
}

impl FusedIterator for TripleReader<'_> {}

impl fmt::Debug for TripleReader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TripleReader").field("path", &self.path).finish_non_exhaustive()
    }
}

fn refuse_empty(mut sets: Sets<'_>) -> Result<Sets<'_>, ReadError> {
    let first = sets.next().ok_or_else(|| ReadError::of_whole_input(ReadErrorKind::EmptyFile))?;
    Ok(Box::new(iter::once(first).chain(sets.fuse())))
}

fn open_file(path: &Path) -> Result<File, ReadError> {
    File::open(path).map_err(|cause| ReadError::unopened(path, cause))
}
