//! The word lists in `data/`.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

pub(crate) type WordList = LazyLock<FxHashSet<&'static str>>;

/// The words of a file, which white space parts. A line that starts with `# ` is a comment.
pub(crate) fn words(file: &'static str) -> impl Iterator<Item = &'static str> {
    file.lines().filter(|line| !line.starts_with("# ")).flat_map(str::split_whitespace)
}

macro_rules! word_list {
    ($name:literal) => {
        std::sync::LazyLock::new(|| {
            let file = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", $name));
            $crate::word_list::words(file).collect()
        })
    };
}
pub(crate) use word_list;
