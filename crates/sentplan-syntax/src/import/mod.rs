//! Makes a tree of a sentence, in one dialect whichever the parser spoke.
//!
//! Labels and arcs become those of UD v2. What the sentence does not say is then filled in: parts
//! of speech, inflections, spacing, and whether its first capital belongs to a name.
//!
//! ```
//! use sentplan_syntax::{Relation, Scheme, Sentence, Tree, Word};
//!
//! let sentence = Sentence::from_words([
//!     Word::new("It").depends_on(1, "nsubj"),
//!     Word::new("is").root(),
//!     Word::new("rye").depends_on(1, "attr"),
//! ])?;
//! let tree = Tree::from_sentence(&sentence, Scheme::Spacy);
//! assert_eq!((tree[tree.root()].form(), tree[1].relation()), ("rye", Relation::Copula));
//! # Ok::<(), sentplan_syntax::WordError>(())
//! ```

mod capital;
mod conversion;
mod morphology;
mod normalize;
mod scheme;
mod spacing;
mod tagging;

pub use scheme::Scheme;
