//! The kinds of punctuation marks.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// A comma, a dash or the like.
    Separator,
    /// It ends a sentence.
    Terminator,
    Opening(Enclosure),
    Closing(Enclosure),
    /// A straight quotation mark, whose shape does not show its side.
    Straight(Enclosure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Enclosure {
    Round,
    Square,
    Curly,
    DoubleQuotes,
    SingleQuotes,
}

impl Enclosure {
    pub(crate) fn is_bracket(self) -> bool {
        matches!(self, Self::Round | Self::Square)
    }
}

impl Mark {
    /// Penn Treebank files spell brackets with letters, and quotation marks with two strokes.
    pub(crate) fn of(form: &str) -> Option<Self> {
        use Enclosure::{Curly, DoubleQuotes, Round, SingleQuotes, Square};
        Some(match form {
            "," | ";" | ":" | "-" | "--" | "–" | "—" | "/" => Self::Separator,
            "(" | "-LRB-" | "-lrb-" => Self::Opening(Round),
            ")" | "-RRB-" | "-rrb-" => Self::Closing(Round),
            "[" | "-LSB-" | "-lsb-" => Self::Opening(Square),
            "]" | "-RSB-" | "-rsb-" => Self::Closing(Square),
            "{" => Self::Opening(Curly),
            "}" => Self::Closing(Curly),
            "“" | "``" | "«" => Self::Opening(DoubleQuotes),
            "”" | "''" | "»" => Self::Closing(DoubleQuotes),
            "\"" => Self::Straight(DoubleQuotes),
            "‘" => Self::Opening(SingleQuotes),
            "’" => Self::Closing(SingleQuotes),
            "'" => Self::Straight(SingleQuotes),
            _ if form.chars().all(|c| ".!?…。！？".contains(c)) => Self::Terminator,
            _ => return None,
        })
    }
}

/// How many unclosed marks a closing one may skip. The bound keeps pairing linear.
const MAX_SKIPPED: usize = 8;

/// For each bracket or quotation mark, the index of its counterpart.
pub(crate) fn pair(marks: impl ExactSizeIterator<Item = Option<Mark>>) -> Vec<Option<usize>> {
    let mut counterparts = vec![None; marks.len()];
    let mut open: Vec<(usize, Enclosure)> = Vec::new();
    for (index, mark) in marks.enumerate() {
        match mark {
            Some(Mark::Opening(kind)) => open.push((index, kind)),
            Some(Mark::Closing(kind)) => {
                let mut depths = (0..open.len()).rev().take(MAX_SKIPPED + 1);
                if let Some(depth) = depths.find(|&depth| open[depth].1 == kind) {
                    let opening = open[depth].0;
                    (counterparts[index], counterparts[opening]) = (Some(opening), Some(index));
                    open.truncate(depth);
                }
            }
            _ => {}
        }
    }
    counterparts
}
