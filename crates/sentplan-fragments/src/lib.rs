#![doc = include_str!("../README.md")]

mod fragment;
mod split;
mod text_reader;
mod writer;

pub use fragment::Fragment;
pub use sentplan_syntax::{
    ConllReader, Document, Documents, Head, Mention, ReadError, ReadErrorKind, Scheme, Sentence,
    Token, Tokens, TreeError, Upos, Word, WordError,
};
pub use split::{Conjuncts, Provenance, Split, SplitError, SplitErrorKind, Splitter, Style};
pub use text_reader::TextReader;
pub use writer::ConllWriter;
