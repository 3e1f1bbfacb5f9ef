//! Turns a graph of records or RDF resources into facts that can be said.
//!
//! Structs, JSON, rows of a table and RDF all become one [`Graph`] of nodes and statements. Much of
//! such a graph is only structure, and each stage here takes some of that away:
//!
//! | Stage | Takes away |
//! |---|---|
//! | [`languages`] | Translations into languages that were not asked for |
//! | [`naming`] | The statement that gives a node its name |
//! | [`values`] | Nodes that are only a quantity or an OWL restriction |
//! | [`parts`] | The link to a node that has no name, whose facts then go to its owner |
//!
//! ```text
//! :e17 rdfs:label "Marlow Sofa", "Marlow-Sofa"@de ;      Marlow Sofa | width | 212 (cm)
//!      :width [ :value 212 ; :unit "cm" ] ;              Marlow Sofa's frame | wood | oak
//!      :frame [ :wood "oak" ] .
//! ```

mod description;
mod graph;
pub(crate) mod iri;
mod languages;
mod namesakes;
mod naming;
mod parts;
mod values;

pub(crate) use description::Description;
pub(crate) use graph::{Capacity, Excess, Graph, NodeId, Object};
#[cfg(feature = "rdf")]
pub(crate) use namesakes::numbered;
