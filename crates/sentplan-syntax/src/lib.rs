#![doc = include_str!("../README.md")]

mod import;
mod read;
mod sentence;
mod surface;
mod tree;
mod unicode;

pub use import::Scheme;
pub use read::{ConllReader, Documents, LineReader};
pub use sentence::{
    Document, Head, Mention, ReadError, ReadErrorKind, Sentence, Token, Tokens, TreeError, Upos,
    Word, WordError,
};
pub use surface::{Text, WordSpan};
pub use tree::{Copied, Edit, Graft, Inflection, Node, Relation, Source, Tree};
