//! Where British and American writing part ways.

/// Whose customs dates and units follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Convention {
    /// "11 March 1952, at 14:30", "12 metres".
    #[default]
    British,
    /// "March 11, 1952 at 2:30 pm", "12 meters".
    American,
}
