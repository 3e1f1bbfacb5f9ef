//! Reads the data files: a word a line, then its marks, as in `child person plural=children`.

/// One line of a data file.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) word: &'static str,
    marks: &'static str,
}

/// The lines of a file that are neither blank nor comments.
pub(crate) fn lines(file: &'static str) -> impl Iterator<Item = &'static str> {
    file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

pub(crate) fn entries(file: &'static str) -> impl Iterator<Item = Entry> {
    lines(file).map(|line| {
        let (word, marks) = line.split_once(' ').unwrap_or((line, ""));
        Entry { word, marks }
    })
}

impl Entry {
    pub(crate) fn has(self, mark: &str) -> bool {
        self.marks.split_ascii_whitespace().any(|other| other == mark)
    }

    /// A and B, if there is a mark `key=A,B`.
    pub(crate) fn forms(self, key: &str) -> Option<impl Iterator<Item = &'static str> + use<>> {
        let mut marks = self.marks.split_ascii_whitespace();
        marks.find_map(|mark| mark.strip_prefix(key)?.strip_prefix('=')).map(|list| list.split(','))
    }

    /// Reads a pair of opposite marks: `usual` needs no mark, and both together mean either.
    pub(crate) fn choice<T>(self, usual: (&str, T), marked: (&str, T)) -> Option<T> {
        match (self.has(usual.0), self.has(marked.0)) {
            (_, false) => Some(usual.1),
            (false, true) => Some(marked.1),
            (true, true) => None,
        }
    }
}
