//! Any string through the tokenizer, the segmenter and the parser, which must lose none of it.

#![no_main]

use sentplan_parse::{Parser, is_english};

libfuzzer_sys::fuzz_target!(|text: &str| {
    is_english(text);
    let is_skipped =
        |gap: &str| gap.chars().all(|c| c.is_whitespace() || !c.is_ascii() && !c.is_alphanumeric());
    let mut end = 0;
    for sentence in Parser::english().parse(text) {
        assert!(sentence.is_parsed());
        for span in sentence.spans().into_iter().map(Option::unwrap) {
            assert!(is_skipped(&text[end..span.start]) && !span.is_empty());
            end = span.end;
        }
    }
    assert!(is_skipped(&text[end..]));
});
