use sentplan_fragments::Fragment;

/// Says a group of fragments as text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fuser {}

impl Fuser {
    /// A fuser for English.
    pub fn new() -> Self {
        Self::default()
    }

    /// The fragments, one after another.
    pub fn fuse<'a>(&self, fragments: impl IntoIterator<Item = &'a Fragment>) -> String {
        fragments.into_iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }
}
