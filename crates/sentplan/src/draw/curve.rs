//! Draws purity, collocation and F1 against the threshold.

use sentplan_metrics::ClusterScores;

use super::axis::Axis;
use super::style::{COLOURS, FAINT, GREY, INK};
use super::svg::{MARGIN, Point, Stroke, Svg, at};
use super::text::LINE_HEIGHT;
use crate::ThresholdCurve;

const LEFT: f64 = 56.0;
const RIGHT: f64 = 640.0;
const TOP: f64 = 36.0;
const BOTTOM: f64 = 380.0;

struct Series {
    name: &'static str,
    stroke: Stroke,
    score: fn(&ClusterScores) -> f64,
}

const SERIES: [Series; 3] = [
    Series {
        name: "Purity",
        stroke: Stroke::new(COLOURS[1], 2.0).dashed(),
        score: ClusterScores::purity,
    },
    Series {
        name: "Collocation",
        stroke: Stroke::new(COLOURS[2], 2.0).dotted(),
        score: ClusterScores::collocation,
    },
    Series { name: "F1", stroke: Stroke::new(COLOURS[0], 3.0), score: ClusterScores::f1 },
];
const BASELINE: Stroke = Stroke::new(GREY, 1.0);

pub(super) fn draw(curve: &ThresholdCurve) -> String {
    let baseline = curve.baseline().low().f1();
    let thresholds = curve.points().iter().map(|point| f64::from(point.threshold()));
    let scores = curve.points().iter().map(|point| point.scores());
    let scores = scores.flat_map(|scores| [scores.purity(), scores.collocation()]);
    let x = Axis::spanning(thresholds, [LEFT, RIGHT]);
    let y = Axis::spanning(scores.chain([baseline, 0.9, 1.0]), [BOTTOM, TOP]);

    let mut svg = Svg::default();
    for tick in x.ticks() {
        svg.line(&[at(tick.position, TOP), at(tick.position, BOTTOM)], Stroke::new(FAINT, 1.0));
        svg.centred_text(at(tick.position, BOTTOM + LINE_HEIGHT), &tick.label, GREY);
    }
    for tick in y.ticks() {
        svg.line(&[at(LEFT, tick.position), at(RIGHT, tick.position)], Stroke::new(FAINT, 1.0));
        svg.text(at(MARGIN, tick.position), &tick.label, GREY);
    }
    svg.centred_text(at(LEFT.midpoint(RIGHT), BOTTOM + 2.2 * LINE_HEIGHT), "threshold", INK);

    svg.line(&[at(LEFT, y.position(baseline)), at(RIGHT, y.position(baseline))], BASELINE);
    for (row, Series { name, stroke, score }) in SERIES.into_iter().enumerate() {
        let points = curve.points().iter().map(|point| {
            at(x.position(point.threshold().into()), y.position(score(&point.scores())))
        });
        svg.line(&points.collect::<Vec<_>>(), stroke);
        let value = curve.current().map(|point| format!(" {:.3}", score(&point.scores())));
        key(&mut svg, row, stroke, &format!("{name}{}", value.unwrap_or_default()));
    }
    let name = curve.baseline().name();
    key(&mut svg, SERIES.len(), BASELINE, &format!("F1 of {name} {baseline:.3}"));

    if let Some(current) = curve.current() {
        let (left, f1) = (x.position(current.threshold().into()), current.scores().f1());
        svg.line(&[at(left, TOP - 8.0), at(left, BOTTOM)], Stroke::new(INK, 1.0).dashed());
        let caption = format!("in use: {:.3}", current.threshold());
        svg.centred_text(at(left, TOP - LINE_HEIGHT), &caption, INK);
        svg.dot(at(left, y.position(f1)), INK, &format!("F1 {f1:.3}"));
    }
    svg.finish("Purity, collocation and F1 against the threshold")
}

fn key(svg: &mut Svg, row: usize, stroke: Stroke, name: &str) {
    let start @ Point { x, y } = at(RIGHT + 20.0, TOP + row as f64 * 1.5 * LINE_HEIGHT);
    svg.line(&[start, at(x + 28.0, y)], stroke);
    svg.text(at(x + 36.0, y), name, INK);
}
