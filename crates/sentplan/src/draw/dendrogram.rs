//! Draws fragments in a band for each sentence, with their merge tree to the right.

use sentplan_cluster::{Dendrogram, Merge};

use super::axis::Axis;
use super::style::{FAINT, GREY, INK, SentenceTag, tags_of_items};
use super::svg::{MARGIN, Point, Size, Stroke, Svg, at, tag_width};
use super::text::{LINE_HEIGHT, Label, Room, width_of};
use crate::Explanation;

const FRAGMENT: Room = Room { columns: 56, lines: 3 };
const SENTENCE: Room = Room { columns: 60, lines: 6 };
const PADDING: f64 = 4.0;
const TOP: f64 = MARGIN + 3.0 * LINE_HEIGHT;
const TREE_WIDTH: f64 = 360.0;
/// From the bands to the axis, so that the closest merges stand clear of them.
const STEM: f64 = 16.0;
/// A taller picture has its scale at the foot too.
const SCREEN_HEIGHT: f64 = 600.0;
/// The similarity of a merge that `together` forced.
const FORCED: f32 = f32::MAX;

/// The end of the line that stands for a fragment, or for a cluster of them.
#[derive(Clone, Copy, Default)]
struct Cluster {
    tip: Point,
    /// The sentence that holds it all, if one does.
    tag: Option<SentenceTag>,
}

impl Cluster {
    fn stroke(self) -> Stroke {
        self.tag.map_or(Stroke::new(GREY, 1.0), |tag| Stroke::new(tag.colour(), 2.0))
    }
}

pub(super) fn draw(explanation: &Explanation) -> String {
    let mut svg = Svg::default();
    let merges = explanation.dendrogram().map_or(&[][..], Dendrogram::merges);
    let bands = bands(explanation, merges);
    let (leaves, corner) = draw_bands(&mut svg, &bands, explanation.items().len());

    if let Some(threshold) = explanation.threshold().filter(|_| !bands.is_empty()) {
        let levels = merges.iter().map(Merge::similarity).filter(|level| level.abs() < FORCED);
        let left = corner.x + STEM;
        let axis =
            Axis::spanning(levels.chain([threshold]).map(f64::from), [left + TREE_WIDTH, left]);
        draw_scale(&mut svg, &axis, threshold, corner.y);
        draw_merges(&mut svg, &axis, merges, leaves);
    }
    svg.finish("The fragments of each sentence, and the tree of their merges")
}

/// The rows of one sentence.
struct Band {
    tag: SentenceTag,
    /// The sentence, unless it is its one fragment over again.
    heading: Option<Label>,
    fragments: Vec<(usize, Label)>,
}

fn bands(explanation: &Explanation, merges: &[Merge]) -> Vec<Band> {
    let (items, tags) = (explanation.items(), tags_of_items(explanation.plan()));
    let band = |members: &[usize]| {
        let tag = tags[members[0]];
        let text = explanation.plan().sentences()[tag.0].text();
        Band {
            tag,
            heading: (members.len() > 1 || text != items[members[0]])
                .then(|| Label::new(text, SENTENCE)),
            fragments: members
                .iter()
                .map(|&item| (item, Label::new(&items[item], FRAGMENT)))
                .collect(),
        }
    };
    leaf_order(items.len(), merges).chunk_by(|&a, &b| tags[a] == tags[b]).map(band).collect()
}

/// The order in which no lines cross, with the earlier fragment first at each fork.
fn leaf_order(item_count: usize, merges: &[Merge]) -> Vec<usize> {
    let mut clusters: Vec<Vec<usize>> = (0..item_count).map(|item| vec![item]).collect();
    for merge in merges {
        let mut parts = merge.clusters().map(|id| std::mem::take(&mut clusters[id]));
        parts.sort();
        clusters.push(parts.concat());
    }
    clusters.sort();
    clusters.concat()
}

/// Returns where each fragment's line starts, and the far corner of the bands.
fn draw_bands(svg: &mut Svg, bands: &[Band], item_count: usize) -> (Vec<Cluster>, Point) {
    let index_left = MARGIN + tag_width(SentenceTag(bands.len())) + 3.0 * PADDING;
    let text_left = index_left + width_of(&format!("{item_count} "));
    let ends = bands.iter().flat_map(|band| {
        let headings = band.heading.iter().map(|label| index_left + label.width());
        headings.chain(band.fragments.iter().map(|(_, label)| text_left + label.width()))
    });
    let right = ends.fold(text_left, f64::max) + 2.0 * PADDING;

    let mut leaves = vec![Cluster::default(); item_count];
    let mut y = TOP;
    for Band { tag, heading, fragments } in bands {
        let labels = heading.iter().chain(fragments.iter().map(|(_, label)| label));
        let height = labels.map(|label| label.height() + PADDING).sum::<f64>() + PADDING;
        svg.tint(at(MARGIN, y), Size { width: right - MARGIN, height }, tag.colour());
        y += PADDING;
        svg.tag(at(MARGIN + PADDING, y + LINE_HEIGHT / 2.0), *tag);
        if let Some(label) = heading {
            svg.label(at(index_left, y + label.height() / 2.0), label, tag.colour());
            y += label.height() + PADDING;
        }
        for (item, label) in fragments {
            let middle = y + label.height() / 2.0;
            svg.text(at(index_left, y + LINE_HEIGHT / 2.0), &item.to_string(), GREY);
            svg.label(at(text_left, middle), label, INK);
            leaves[*item] = Cluster { tip: at(right, middle), tag: Some(*tag) };
            let leader = [at(text_left + label.width() + PADDING, middle), at(right, middle)];
            svg.line(&leader, Stroke::new(tag.colour(), 0.5).dotted());
            y += label.height() + PADDING;
        }
        y += PADDING;
    }
    (leaves, at(right, y))
}

fn draw_scale(svg: &mut Svg, axis: &Axis, threshold: f32, bottom: f64) {
    let rule = |x| [at(x, TOP - PADDING), at(x, bottom)];
    for tick in axis.ticks() {
        svg.line(&rule(tick.position), Stroke::new(FAINT, 1.0));
        svg.centred_text(at(tick.position, TOP - LINE_HEIGHT), &tick.label, GREY);
        if bottom > SCREEN_HEIGHT {
            svg.centred_text(at(tick.position, bottom + LINE_HEIGHT), &tick.label, GREY);
        }
    }
    let (x, stroke) = (axis.position(threshold.into()), Stroke::new(INK, 1.5).dashed());
    svg.line(&rule(x), stroke);
    let (left, y) = (axis.position(f64::INFINITY) - STEM, MARGIN + LINE_HEIGHT / 2.0);
    svg.text(at(left, y), "similarity", GREY);
    svg.line(&[at(left + 150.0, y), at(left + 176.0, y)], stroke);
    svg.text(at(left + 184.0, y), &format!("threshold {threshold:.3}"), INK);
}

fn draw_merges(svg: &mut Svg, axis: &Axis, merges: &[Merge], mut clusters: Vec<Cluster>) {
    for merge in merges {
        let ([a, b], similarity) = (merge.clusters().map(|id| clusters[id]), merge.similarity());
        // The iterative method may rate a merge above those within it.
        let x = axis.position(similarity.into()).max(a.tip.x).max(b.tip.x);
        let tag = a.tag.filter(|_| a.tag == b.tag);
        let merged = Cluster { tip: at(x, a.tip.y.midpoint(b.tip.y)), tag };
        svg.line(&[a.tip, at(x, a.tip.y), at(x, b.tip.y), b.tip], merged.stroke());
        if let Some(tag) = tag {
            let tooltip =
                if similarity == FORCED { "forced".into() } else { format!("{similarity:.3}") };
            svg.dot(merged.tip, tag.colour(), &tooltip);
        }
        clusters.push(merged);
    }
}
