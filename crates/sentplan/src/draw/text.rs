//! Users' text, made safe for markup and cut to fit.

use textwrap::core::display_width;

/// Labels are monospaced, so their width is known without a font.
const COLUMN_WIDTH: f64 = 7.3;
pub(super) const LINE_HEIGHT: f64 = 16.0;
/// Bounds the work on a huge label. Combining marks make a column more than one character.
const MAX_CHARACTERS_PER_COLUMN: usize = 4;

/// Text for an element or a quoted attribute of HTML or SVG.
pub(super) fn escape_markup(text: &str) -> String {
    quick_xml::escape::escape(text.chars().map(printable).collect::<String>()).into_owned()
}

/// XML has no way to write most control characters, even escaped.
fn printable(character: char) -> char {
    match character {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{FFFE}' | '\u{FFFF}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

/// The space that a label may take.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) columns: usize,
    pub(super) lines: usize,
}

/// Printable text in lines. It ends in an ellipsis if it is cut short.
pub(super) struct Label {
    pub(super) lines: Vec<String>,
    /// The whole text, if the lines hold only a part.
    pub(super) uncut: Option<String>,
}

impl Label {
    pub(super) fn new(text: &str, room: Room) -> Self {
        let mut characters = text.chars().map(printable);
        let limit = room.columns * room.lines * MAX_CHARACTERS_PER_COLUMN;
        let start: String = characters.by_ref().take(limit).collect();
        let mut lines: Vec<String> =
            textwrap::wrap(&start, room.columns).into_iter().map(String::from).collect();
        let is_cut = lines.len() > room.lines || characters.next().is_some();
        lines.truncate(room.lines);
        if let Some(last) = lines.last_mut().filter(|_| is_cut) {
            while display_width(last) >= room.columns && last.pop().is_some() {}
            last.push('…');
        }
        Self { lines, uncut: is_cut.then(|| text.into()) }
    }

    pub(super) fn width(&self) -> f64 {
        self.lines.iter().map(|line| width_of(line)).fold(0.0, f64::max)
    }

    pub(super) fn height(&self) -> f64 {
        self.lines.len() as f64 * LINE_HEIGHT
    }
}

pub(super) fn width_of(line: &str) -> f64 {
    display_width(line) as f64 * COLUMN_WIDTH
}
