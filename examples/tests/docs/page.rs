//! Finds and parses the Markdown pages.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Options, Parser};

pub(crate) struct Page {
    /// The path from the repository's root.
    pub(crate) name: String,
    text: String,
}

impl Page {
    /// The README, and every page under `docs/`.
    pub(crate) fn all() -> Vec<Self> {
        let mut pages = Self::under("docs");
        pages.push(Self::read("README.md"));
        pages
    }

    fn under(folder: &str) -> Vec<Self> {
        let mut pages = Vec::new();
        for entry in fs::read_dir(in_repository(folder)).unwrap() {
            let name = format!("{folder}/{}", entry.unwrap().file_name().display());
            if in_repository(&name).is_dir() {
                pages.extend(Self::under(&name));
            } else if name.ends_with(".md") {
                pages.push(Self::read(&name));
            }
        }
        pages
    }

    pub(crate) fn read(name: &str) -> Self {
        Self { name: name.to_owned(), text: fs::read_to_string(in_repository(name)).unwrap() }
    }

    pub(crate) fn events(&self) -> Parser<'_> {
        Parser::new_ext(&self.text, Options::ENABLE_TABLES)
    }
}

pub(crate) fn in_repository(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name)
}
