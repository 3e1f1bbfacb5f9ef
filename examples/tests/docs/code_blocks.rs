//! No Rust block escapes the doctests.

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use crate::page::Page;

const DOCTESTS: &str = include_str!("../../src/doctests.rs");

#[test]
fn every_page_is_a_doctest() {
    for Page { name, .. } in Page::all() {
        let attribute = format!("#[doc = include_str!(\"../../{name}\")]");
        let is_listed = DOCTESTS.lines().any(|line| line == attribute);
        assert!(is_listed, "add {name} to examples/src/doctests.rs");
    }
}

#[test]
fn no_rust_block_is_marked_so_that_rustdoc_skips_it() {
    for page in Page::all() {
        for event in page.events() {
            if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label))) = event {
                let is_skipped = label.contains("ignore") || ["rs", "Rust"].contains(&&*label);
                assert!(!is_skipped, "{}: label the `{label}` block `rust,no_run`", page.name);
            }
        }
    }
}
