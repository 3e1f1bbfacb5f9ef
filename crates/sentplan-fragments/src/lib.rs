#![doc = include_str!("../README.md")]

mod conll;
mod coreference;
mod document;
mod fragment;
mod sentence;
mod split;
mod syntax;
mod table;
mod token;
mod tree;
mod upos;
mod word;

pub use conll::{ConllReader, ConllWriter, Documents, ReadError, ReadErrorKind, TextReader};
pub use coreference::Mention;
pub use document::Document;
pub use fragment::Fragment;
pub use sentence::Sentence;
pub use split::{Conjuncts, Provenance, Split, SplitError, SplitErrorKind, Splitter, Style};
pub use syntax::Scheme;
pub use token::{Head, Token, Tokens};
pub use tree::TreeError;
pub use upos::Upos;
pub use word::{Word, WordError};
