//! The conceptual-graph view.

use sentplan_triples::{ConceptGraph, TripleSet};

#[test]
fn loops_and_parallel_arcs_are_kept() {
    let set = TripleSet::new([["a", "p", "a"], ["a", "p", "b"], ["a", "q", "b"]]);
    let graph = ConceptGraph::new(set.triples());
    assert!(graph.concepts().eq(["a", "b"]));
    assert!(graph.arcs_from("a").map(|(index, _)| index).eq([0, 1, 2]));
    assert!(graph.arcs_to("a").map(|(index, _)| index).eq([0]));
    assert!(graph.arcs_to("b").map(|(_, arc)| arc.predicate()).eq(["p", "q"]));
    assert_eq!(graph.arcs_from("unknown").len(), 0);
}
