//! The escapes of the Penn Treebank, which CoreNLP and other parsers still write.

use std::borrow::Cow;

const BRACKETS: [(&str, &str); 6] = [
    ("-LRB-", "("),
    ("-RRB-", ")"),
    ("-LSB-", "["),
    ("-RSB-", "]"),
    ("-LCB-", "{"),
    ("-RCB-", "}"),
];

/// The form as the text had it: "(" for `-LRB-`, and "1/2" for `1\/2`.
pub(crate) fn unescaped(form: &str) -> Cow<'_, str> {
    if !form.contains(['-', '\\']) {
        return form.into();
    }
    if let Some(&(_, bracket)) =
        BRACKETS.iter().find(|(escape, _)| form.eq_ignore_ascii_case(escape))
    {
        return bracket.into();
    }
    // `:\/` is a face.
    let slash = form.starts_with(char::is_alphanumeric).then_some(("\\/", "/"));
    let escapes = BRACKETS.into_iter().chain(slash).filter(|(escape, _)| form.contains(escape));
    escapes.fold(form.into(), |form, (escape, plain)| form.replace(escape, plain).into())
}
