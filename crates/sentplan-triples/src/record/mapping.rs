//! The caller's choices of what each field becomes.

/// Says which field names a record, and which fields to leave out or call something else.
///
/// ```
/// use sentplan_triples::RecordMapping;
///
/// #[derive(serde::Serialize)]
/// struct Part {
///     sku: &'static str,
///     qty: u32,
///     cost_price: f32,
/// }
///
/// let mapping = RecordMapping::new().named_by("sku").rename("qty", "stock").skip("cost_price");
/// let set = mapping.facts(&Part { sku: "K-17", qty: 40, cost_price: 2.5 })?;
/// assert_eq!(Vec::from_iter(set.triples().iter().map(ToString::to_string)), ["K-17 | stock | 40"]);
/// # Ok::<(), sentplan_triples::RecordError>(())
/// ```
///
/// A field is given by its name, which matches at any depth, or as `owner.name` to match only under
/// that field. Letter case, spaces, hyphens and underscores make no difference. Serde's own
/// attributes, such as `#[serde(skip)]`, apply first.
///
/// [`TripleReader::mapping`](crate::TripleReader::mapping) applies one to JSON and tables.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct RecordMapping {
    pub(super) naming: Vec<Selector>,
    skipped: Vec<Selector>,
    renamed: Vec<(Selector, String)>,
    pub(super) kind: Option<String>,
}

impl RecordMapping {
    /// A mapping that says every field, and finds each record's name by itself.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names each record that has this field by its value. Call it again for records of other
    /// types. If a record has several such fields, the first given wins.
    pub fn named_by(mut self, field: &str) -> Self {
        self.naming.push(Selector::new(field));
        self
    }

    /// Leaves out this field, and all that is under it.
    pub fn skip(mut self, field: &str) -> Self {
        self.skipped.push(Selector::new(field));
        self
    }

    /// Says this field as if it were called `predicate`, which may end in a unit: `weight_kg`.
    pub fn rename(mut self, field: &str, predicate: impl Into<String>) -> Self {
        self.renamed.push((Selector::new(field), predicate.into()));
        self
    }

    /// Sets the noun for the outermost records, as in "the order" and "Order 17". The default is
    /// the name of their struct.
    pub fn kind(self, noun: impl Into<String>) -> Self {
        Self { kind: Some(noun.into()), ..self }
    }

    pub(super) fn skips(&self, owner: &str, field: &str) -> bool {
        self.skipped.iter().any(|selector| selector.matches(owner, field))
    }

    pub(super) fn new_name(&self, owner: &str, field: &str) -> Option<&str> {
        let found = self.renamed.iter().rfind(|(selector, _)| selector.matches(owner, field));
        found.map(|(_, predicate)| predicate.as_str())
    }

    /// The field's place among those that name records.
    pub(super) fn naming_rank(&self, owner: &str, field: &str) -> Option<usize> {
        self.naming.iter().position(|selector| selector.matches(owner, field))
    }

    /// The first field that was mentioned, and is none of these.
    pub(crate) fn field_outside(&self, fields: &[String]) -> Option<&str> {
        let renamed = self.renamed.iter().map(|(selector, _)| selector);
        let mut mentioned = self.naming.iter().chain(&self.skipped).chain(renamed);
        mentioned
            .find(|selector| !fields.iter().any(|field| selector.matches("", field)))
            .map(|selector| &*selector.0)
    }
}

/// A field as the caller gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Selector(pub(super) String);

impl Selector {
    fn new(field: &str) -> Self {
        Self(crate::spelling::nfc(field))
    }

    fn matches(&self, owner: &str, field: &str) -> bool {
        let is_path = self.0.contains('.');
        letters(&self.0).eq(letters(field))
            || is_path && letters(&self.0).eq(letters(owner).chain(letters(field)))
    }
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, ' ' | '_' | '-' | '.')).flat_map(char::to_lowercase)
}
