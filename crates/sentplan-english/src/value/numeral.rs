//! Decimal numbers, kept as digits so that none is lost to rounding.

use std::fmt;

/// Beyond this power of ten, the scientific form is the readable one.
const MAX_EXPONENT: u32 = 15;

/// A number in digits. It displays with its thousands parted by commas.
///
/// ```
/// use sentplan_english::value::Numeral;
///
/// let written = ["12500.0", "1.2E7", "-0.50"].map(|text| Numeral::parse(text).unwrap().to_string());
/// assert_eq!(written, ["12,500", "12,000,000", "-0.50"]);
/// assert_eq!(Numeral::parse("007"), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Numeral {
    pub(super) is_negative: bool,
    pub(super) whole: String,
    pub(super) fraction: String,
}

impl Numeral {
    /// Reads plain, grouped or scientific digits. Those with a leading zero or a plus sign are
    /// likelier a code, and are not read.
    pub fn parse(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix(['-', '−']);
        let digits = unsigned.unwrap_or(text);
        let (digits, exponent) = match digits.split_once(['e', 'E']) {
            // "5E3" may be a code.
            Some((digits, exponent)) if digits.contains('.') || exponent.contains(['+', '-']) => {
                (digits, exponent.parse::<i32>().ok()?)
            }
            _ => (digits, 0),
        };
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, "0"));
        let is_grouped = whole.split(',').skip(1).all(|group| group.len() == 3)
            && whole.find(',').is_none_or(|first| (1..=3).contains(&first));
        let whole = whole.replace(',', "");
        let is_padded = whole.len() > 1 && whole.starts_with('0');
        let is_number = is_grouped && !is_padded && is_digits(&whole) && is_digits(fraction);
        (is_number && exponent.unsigned_abs() <= MAX_EXPONENT).then(|| {
            Self { is_negative: unsigned.is_some(), whole, fraction: fraction.into() }
                .shifted(exponent)
        })
    }

    /// Whether it could count things: it has no sign and no fraction.
    pub fn is_count(&self) -> bool {
        !self.is_negative && self.fraction.is_empty()
    }

    /// Whether it takes a singular noun.
    pub fn is_one(&self) -> bool {
        self.whole == "1" && self.fraction.is_empty()
    }

    /// The number as "4.82 billion", if it is round enough to lose no digit that way.
    pub fn in_millions(&self) -> Option<String> {
        [(12, "trillion"), (9, "billion"), (6, "million")].into_iter().find_map(|(power, word)| {
            let scaled = self.shifted(-power);
            (scaled.whole != "0" && scaled.fraction.len() <= 2).then(|| format!("{scaled} {word}"))
        })
    }

    /// The number times ten to this power.
    pub(super) fn shifted(&self, exponent: i32) -> Self {
        let zeros = "0".repeat(exponent.unsigned_abs() as usize);
        let digits = [&zeros, &self.whole, &self.fraction, &zeros].map(String::as_str).concat();
        let point = (zeros.len() + self.whole.len()).saturating_add_signed(exponent as isize);
        let (whole, fraction) = digits.split_at(point);
        let (whole, significant) = (whole.trim_start_matches('0'), fraction.trim_end_matches('0'));
        Self {
            is_negative: self.is_negative,
            whole: if whole.is_empty() { "0" } else { whole }.into(),
            // The last zero of "4.50" tells its precision.
            fraction: if exponent != 0 || significant.is_empty() { significant } else { fraction }
                .into(),
        }
    }
}

impl fmt::Display for Numeral {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::from(if self.is_negative { "-" } else { "" });
        for (place, digit) in self.whole.char_indices() {
            if place > 0 && (self.whole.len() - place).is_multiple_of(3) {
                text.push(',');
            }
            text.push(digit);
        }
        if !self.fraction.is_empty() {
            text = format!("{text}.{}", self.fraction);
        }
        f.pad(&text)
    }
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
