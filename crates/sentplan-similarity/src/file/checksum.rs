//! The checksum of a file's canonical form, which `docs/models.md` specifies. It never changes.
//!
//! It starts from the text of each value and not from `serde_json::Value`, whose numbers and key
//! order depend on the cargo features that other crates turn on.

use serde_json::value::RawValue;

use super::members::{Member, members};

/// A model nests 8 deep. The limit bounds the recursion.
const MAX_DEPTH: usize = 16;

/// The checksum of an object, or `None` if it holds what no model does.
pub(super) fn checksum(object: Vec<Member<'_>>) -> Option<String> {
    let mut form = CanonicalForm(Vec::new());
    form.push_object(object, MAX_DEPTH)?;
    Some(format!("crc32:{:08x}", crc32fast::hash(&form.0)))
}

struct CanonicalForm(Vec<u8>);

impl CanonicalForm {
    fn push_value(&mut self, value: &RawValue, depth_left: usize) -> Option<()> {
        let (text, depth_left) = (value.get(), depth_left.checked_sub(1)?);
        match *text.as_bytes().first()? {
            b'{' => {
                let (object, outcome) = members(text);
                outcome.ok()?;
                self.push_object(object, depth_left)?;
            }
            b'[' => {
                self.0.push(b'[');
                for element in serde_json::from_str::<Vec<&RawValue>>(text).ok()? {
                    self.push_value(element, depth_left)?;
                }
                self.0.push(b']');
            }
            b'"' => self.push_string(&serde_json::from_str::<String>(text).ok()?),
            initial @ (b't' | b'f' | b'n') => self.0.push(initial),
            _ => self.push_number(text.parse().ok()?),
        }
        Some(())
    }

    fn push_object(&mut self, mut object: Vec<Member<'_>>, depth_left: usize) -> Option<()> {
        object.sort_by(|(a, _), (b, _)| a.cmp(b));
        self.0.push(b'{');
        for (key, value) in object {
            self.push_string(&key);
            self.push_value(value, depth_left)?;
        }
        self.0.push(b'}');
        Some(())
    }

    fn push_string(&mut self, string: &str) {
        self.0.push(b's');
        self.0.extend_from_slice(&(string.len() as u64).to_be_bytes());
        self.0.extend_from_slice(string.as_bytes());
    }

    fn push_number(&mut self, number: f64) {
        // JavaScript writes -0 as 0.
        let number = if number == 0.0 { 0.0 } else { number };
        self.0.push(b'd');
        self.0.extend_from_slice(&number.to_be_bytes());
    }
}
