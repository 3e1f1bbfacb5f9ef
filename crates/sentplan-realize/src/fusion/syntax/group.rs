/// The texts that are being fused. They may show whether a sentence opens with a name.
pub(crate) struct Group<'a>(pub(crate) Vec<&'a str>);

impl Group<'_> {
    /// Whether this spelling occurs after the first word of a text.
    pub(crate) fn has_mid_sentence(&self, form: &str) -> bool {
        let mut later_words = self.0.iter().flat_map(|text| text.split_whitespace().skip(1));
        later_words.any(|word| word.trim_matches(|c: char| !c.is_alphanumeric()) == form)
    }
}
