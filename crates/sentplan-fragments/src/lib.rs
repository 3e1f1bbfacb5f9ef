#![doc = include_str!("../README.md")]

mod comment;
mod coreference;
mod document;
mod fragment;
mod read;
mod sentence;
mod split;
mod syntax;
mod table;
mod token;
mod tree;
mod unicode;
mod upos;
mod word;
mod writer;

pub use coreference::Mention;
pub use document::Document;
pub use fragment::Fragment;
pub use read::{ConllReader, Documents, ReadError, ReadErrorKind, TextReader};
pub use sentence::Sentence;
pub use split::{Conjuncts, Provenance, Split, SplitError, SplitErrorKind, Splitter, Style};
pub use syntax::Scheme;
pub use token::{Head, Token, Tokens};
pub use tree::TreeError;
pub use upos::Upos;
pub use word::{Word, WordError};
pub use writer::ConllWriter;
