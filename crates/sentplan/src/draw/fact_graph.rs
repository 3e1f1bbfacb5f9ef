//! Draws facts as arrows from subject to object, above the text that says them.

use sentplan_triples::Triple;

use super::fact_forest::{MAX_DEPTH, Node, unfold};
use super::style::{GREY, INK, SentenceTag, tagged, tags_of_items};
use super::svg::{MARGIN, Size, Stroke, Svg, at, tag_width};
use super::text::{LINE_HEIGHT, Label, Room};
use crate::Plan;

const CONCEPT: Room = Room { columns: 20, lines: 3 };
const PREDICATE: Room = Room { columns: 18, lines: 3 };
const SENTENCE: Room = Room { columns: 90, lines: 6 };
const PADDING: f64 = 5.0;
const GAP: f64 = 8.0;
/// From a column of concepts to the tags on the arrows that leave it.
const FORK: f64 = 28.0;
const SHORTEST_ARROW: f64 = 20.0;

pub(super) fn draw(plan: &Plan, triples: &[Triple]) -> String {
    let trees = unfold(triples, &tags_of_items(plan));
    let mut picture = FactGraph {
        svg: Svg::default(),
        columns: [Column::default(); MAX_DEPTH + 1],
        tag_width: tag_width(SentenceTag(plan.sentences().len().saturating_sub(1))) + PADDING,
    };
    trees.iter().for_each(|tree| picture.measure(tree, 0));
    let mut top = MARGIN;
    for tree in &trees {
        top = picture.node(tree, 0, top, 0.0).bottom + GAP;
    }
    for (tag, sentence) in tagged(plan) {
        let label = Label::new(sentence.text(), SENTENCE);
        picture.svg.tag(at(MARGIN, top + LINE_HEIGHT / 2.0), tag);
        picture.svg.label(at(MARGIN + picture.tag_width, top + label.height() / 2.0), &label, INK);
        top += label.height() + PADDING;
    }
    picture.svg.finish("The graph of facts, each marked with its sentence")
}

/// The widths of the concepts at one depth, and of the predicates that leave them.
#[derive(Clone, Copy, Default)]
struct Column {
    concepts: f64,
    predicates: f64,
}

/// Where a node and its descendants were drawn.
struct Placed {
    /// The height at which arrows meet the node.
    middle: f64,
    bottom: f64,
}

struct FactGraph {
    svg: Svg,
    columns: [Column; MAX_DEPTH + 1],
    tag_width: f64,
}

impl FactGraph {
    fn measure(&mut self, node: &Node<'_>, depth: usize) {
        let width = box_around(&Label::new(node.concept, CONCEPT)).width;
        self.columns[depth].concepts = self.columns[depth].concepts.max(width);
        for branch in &node.branches {
            let width = Label::new(branch.predicate, PREDICATE).width();
            self.columns[depth].predicates = self.columns[depth].predicates.max(width);
            self.measure(&branch.object, depth + 1);
        }
    }

    fn left_of(&self, depth: usize) -> f64 {
        let arrow = FORK + self.tag_width + PADDING + SHORTEST_ARROW;
        let widths = self.columns[..depth].iter().map(|column| column.concepts + column.predicates);
        MARGIN + widths.map(|width| width + arrow).sum::<f64>()
    }

    /// A node is level with its first branch, so that it is in view where its facts begin.
    /// `row_height` is that of the tallest label to its left on that row.
    fn node(&mut self, node: &Node<'_>, depth: usize, top: f64, row_height: f64) -> Placed {
        let label = Label::new(node.concept, CONCEPT);
        let (size, left) = (box_around(&label), self.left_of(depth));
        let mut row_height = row_height.max(size.height);
        let mut placed = Placed { middle: top + row_height / 2.0, bottom: top + row_height + GAP };

        let tags_left = left + self.columns[depth].concepts + FORK;
        let mut trunk = Vec::new();
        let mut next_top = top;
        for branch in &node.branches {
            let predicate = Label::new(branch.predicate, PREDICATE);
            let height = predicate.height().max(std::mem::take(&mut row_height));
            let object = self.node(&branch.object, depth + 1, next_top, height);
            self.arrow(branch.tag, &predicate, [tags_left, self.left_of(depth + 1)], object.middle);
            trunk.push(at(tags_left - FORK / 2.0, object.middle));
            next_top = object.bottom;
        }
        if let (Some(&first), Some(&last)) = (trunk.first(), trunk.last()) {
            placed = Placed { middle: first.y, bottom: next_top };
            self.svg.line(&[at(left + size.width, first.y), first, last], Stroke::new(GREY, 1.5));
        }

        let (order, colour) = if node.is_repeat {
            (Stroke::new(GREY, 1.0).dashed(), GREY)
        } else {
            (Stroke::new(INK, 1.0), INK)
        };
        self.svg.frame(at(left, placed.middle - size.height / 2.0), size, order);
        self.svg.label(at(left + PADDING, placed.middle), &label, colour);
        placed
    }

    fn arrow(&mut self, tag: SentenceTag, predicate: &Label, [left, tip]: [f64; 2], y: f64) {
        let stroke = Stroke::new(tag.colour(), 1.5);
        self.svg.line(&[at(left - FORK / 2.0, y), at(left, y)], stroke);
        self.svg.tag(at(left, y), tag);
        self.svg.label(at(left + self.tag_width, y), predicate, tag.colour());
        let shaft = left + self.tag_width + predicate.width() + PADDING;
        self.svg.line(&[at(shaft, y), at(tip - PADDING, y)], stroke);
        self.svg.arrowhead(at(tip, y), tag.colour());
    }
}

fn box_around(label: &Label) -> Size {
    Size { width: label.width() + 2.0 * PADDING, height: label.height() + PADDING }
}
