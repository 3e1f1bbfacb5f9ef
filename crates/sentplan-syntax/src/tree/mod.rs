//! The one editable tree, which splitting cuts and fusion joins.
//!
//! A [`Tree`] holds [`Node`]s in their order, with UD v2 [`Relation`]s. An [`Edit`] makes a changed
//! copy. It only moves words: spaces, capitals and stray commas are settled when the tree is
//! [written](Tree::to_text), and each word keeps its [`Source`] throughout.
//!
//! ```
//! use sentplan_syntax::{Edit, Relation, Scheme, Sentence, Tree, Word};
//!
//! let sentence = Sentence::from_words([
//!     Word::new("Today").depends_on(3, "advmod"),
//!     Word::new(",").depends_on(0, "punct"),
//!     Word::new("otters").depends_on(3, "nsubj"),
//!     Word::new("swim").root(),
//! ])?;
//! let tree = Tree::from_sentence(&sentence, Scheme::UdV2);
//! let adverbs: Vec<_> = tree.all(tree.root(), Relation::Adverb).collect();
//! let mut edit = Edit::of(&tree);
//! edit.put_after(tree.root(), &adverbs);
//! assert_eq!(edit.finish().to_text().as_str(), "Otters swim today.");
//! # Ok::<(), sentplan_syntax::WordError>(())
//! ```

mod edit;
mod grammar;
mod inflection;
pub(crate) mod mark;
mod node;
mod relation;
mod source;
mod structure;
mod word_kinds;

pub use edit::{Edit, Graft};
pub use inflection::Inflection;
pub use node::{Copied, Node};
pub use relation::Relation;
pub(crate) use source::Place;
pub use source::Source;
pub use structure::Tree;
