//! One plan, ready to be drawn in any format.

use sentplan_fragments::Fragment;
use sentplan_triples::{Triple, TripleSet};

use super::{dendrogram, dot, fact_graph, tracing};
use crate::{Error, Explanation, FragmentPlanner, Span, TriplePlanner};

/// A plan with all that it takes to draw it. The same input always gives the same picture.
#[derive(Clone, Debug)]
pub struct Drawing {
    explanation: Explanation,
    pub(super) content: Content,
    /// They point into the explanation's items.
    pub(super) spans: Vec<Span>,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Fragments,
    Triples(Vec<Triple>),
}

impl Drawing {
    /// Plans a document, to draw as a dendrogram with its threshold, groups and text.
    ///
    /// ```
    /// use sentplan::{Fragment, FragmentPlanner, draw::Drawing};
    ///
    /// let fragments = [Fragment::from_text("Rye is hardy.")?, Fragment::from_text("Otters swim.")?];
    /// let planner = FragmentPlanner::from_similarity(0.5, |_| 0.2);
    /// let svg = Drawing::of_fragments(&planner, &fragments)?.to_svg();
    /// assert!(svg.contains("Otters swim."));
    /// # Ok::<(), sentplan::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`FragmentPlanner::explain`].
    pub fn of_fragments(
        planner: &FragmentPlanner<'_>,
        fragments: &[Fragment],
    ) -> Result<Self, Error> {
        let explanation = planner.explain(fragments)?;
        let spans = tracing::spans_as_shown(explanation.plan(), fragments);
        Ok(Self { explanation, content: Content::Fragments, spans })
    }

    /// Plans a set of facts, to draw as a graph with its groups and text.
    ///
    /// ```
    /// use sentplan::{TriplePlanner, TripleSet, draw::Drawing};
    ///
    /// let set = TripleSet::new([["Mill", "grinds", "Rye"]]);
    /// let dot = Drawing::of_triples(&TriplePlanner::rules_only(), &set)?.to_dot();
    /// assert!(dot.contains("S0: grinds"));
    /// # Ok::<(), sentplan::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`TriplePlanner::explain_set`].
    pub fn of_triples(planner: &TriplePlanner<'_>, set: &TripleSet) -> Result<Self, Error> {
        let explanation = planner.explain_set(set)?;
        let spans = explanation.plan().spans().collect();
        Ok(Self { explanation, content: Content::Triples(set.triples().into()), spans })
    }

    /// The plan that is drawn, with its reasons.
    pub fn explanation(&self) -> &Explanation {
        &self.explanation
    }

    /// The picture as SVG, for a file of its own or for a place in HTML.
    ///
    /// A long label wraps, and a very long one is cut short and has its whole text as a tooltip.
    pub fn to_svg(&self) -> String {
        match &self.content {
            Content::Fragments => dendrogram::draw(&self.explanation),
            Content::Triples(triples) => fact_graph::draw(self.explanation.plan(), triples),
        }
    }

    /// The plan as a Graphviz graph: fragments in a cluster for each sentence, or facts as edges
    /// that are marked with their sentence.
    pub fn to_dot(&self) -> String {
        let plan = self.explanation.plan();
        match &self.content {
            Content::Fragments => dot::of_fragments(plan, self.explanation.items()),
            Content::Triples(triples) => dot::of_triples(plan, triples),
        }
    }
}
