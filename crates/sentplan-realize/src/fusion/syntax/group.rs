/// The texts that are being fused. They may show whether a sentence opens with a name.
pub(crate) struct Group<'a>(pub(crate) Vec<&'a str>);

impl Group<'_> {
    /// Whether this spelling occurs after the first word of a text.
    pub(crate) fn has_mid_sentence(&self, form: &str) -> bool {
        self.0.iter().any(|text| {
            let tokens = text.split_whitespace();
            let words = tokens.map(|token| token.trim_matches(|c: char| !c.is_alphanumeric()));
            words.filter(|word| !word.is_empty()).skip(1).any(|word| word == form)
        })
    }
}
