//! Pictures of plans and models, as HTML, SVG and Graphviz DOT. Needs the feature `draw`.
//!
//! A [`Drawing`] is one plan, and a [`Page`] shows any number of them. Your text stays text in
//! every format, and control characters show as `�`. The look and the markup may change.
//!
//! ```
//! # #[cfg(feature = "open-models")] {
//! use sentplan::draw::{Drawing, Page};
//! use sentplan::{TriplePlanner, TripleSet};
//!
//! let set = TripleSet::new([["Ann", "likes", "tea"], ["Ann", "likes", "coffee"]]);
//! let drawing = Drawing::of_triples(&TriplePlanner::default(), &set)?;
//! let mut page = Page::new("Drinks");
//! page.add_drawing("Ann", &drawing);
//! assert!(page.to_html().contains("<mark>coffee</mark>"));
//! # }
//! # Ok::<(), sentplan::Error>(())
//! ```

mod axis;
#[cfg(feature = "train")]
mod curve;
mod dendrogram;
mod dot;
mod drawing;
mod fact_forest;
mod fact_graph;
mod page;
mod reasons;
mod style;
mod svg;
mod text;
mod tracing;

pub use drawing::Drawing;
pub use page::Page;
