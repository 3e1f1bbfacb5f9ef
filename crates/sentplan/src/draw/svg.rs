//! The few shapes that the pictures are made of.

use itertools::Itertools;

use super::style::{INK, PAPER, SentenceTag};
use super::text::{LINE_HEIGHT, Label, escape_markup, width_of};

pub(super) const MARGIN: f64 = 12.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

pub(super) fn at(x: f64, y: f64) -> Point {
    Point { x, y }
}

#[derive(Clone, Copy)]
pub(super) struct Size {
    pub(super) width: f64,
    pub(super) height: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Stroke {
    colour: &'static str,
    width: f64,
    dashes: &'static str,
}

impl Stroke {
    pub(super) const fn new(colour: &'static str, width: f64) -> Self {
        Self { colour, width, dashes: "none" }
    }

    pub(super) const fn dashed(self) -> Self {
        Self { dashes: "6 4", ..self }
    }

    pub(super) const fn dotted(self) -> Self {
        Self { dashes: "2 3", ..self }
    }

    fn attributes(self) -> String {
        let Self { colour, width, dashes } = self;
        format!(r#"stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}""#)
    }
}

/// A picture that grows to hold what is drawn. It uses no ids or style sheet, so any number can
/// share a page. A point of text is the middle of its left edge.
#[derive(Default)]
pub(super) struct Svg {
    elements: Vec<String>,
    far_corner: Point,
}

impl Svg {
    pub(super) fn line(&mut self, points: &[Point], stroke: Stroke) {
        let (points, stroke) = (self.list(points), stroke.attributes());
        self.elements.push(format!(r#"<polyline points="{points}" fill="none" {stroke}/>"#));
    }

    /// An arrowhead that points right.
    pub(super) fn arrowhead(&mut self, tip: Point, colour: &'static str) {
        let points = self.list(&[tip, at(tip.x - 8.0, tip.y - 4.0), at(tip.x - 8.0, tip.y + 4.0)]);
        self.elements.push(format!(r#"<polygon points="{points}" fill="{colour}"/>"#));
    }

    pub(super) fn dot(&mut self, Point { x, y }: Point, colour: &'static str, tooltip: &str) {
        let tooltip = escape_markup(tooltip);
        self.elements.push(format!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.5" fill="{colour}"><title>{tooltip}</title></circle>"#
        ));
    }

    pub(super) fn frame(&mut self, corner: Point, size: Size, stroke: Stroke) {
        self.rectangle(corner, size, &format!(r#"fill="{PAPER}" {}"#, stroke.attributes()));
    }

    pub(super) fn tint(&mut self, corner: Point, size: Size, colour: &'static str) {
        self.rectangle(corner, size, &format!(r#"fill="{colour}" fill-opacity="0.09""#));
    }

    pub(super) fn tag(&mut self, start: Point, tag: SentenceTag) {
        let size = Size { width: tag_width(tag), height: LINE_HEIGHT };
        let corner = at(start.x, start.y - size.height / 2.0);
        self.rectangle(corner, size, &format!(r#"fill="{}""#, tag.colour()));
        self.text(at(start.x + 4.0, start.y), &tag.to_string(), PAPER);
    }

    pub(super) fn text(&mut self, Point { x, y }: Point, text: &str, colour: &'static str) {
        self.reach(at(x + width_of(text), y + LINE_HEIGHT / 2.0));
        let (baseline, text) = (y + 4.0, escape_markup(text));
        self.elements
            .push(format!(r#"<text x="{x:.1}" y="{baseline:.1}" fill="{colour}">{text}</text>"#));
    }

    pub(super) fn centred_text(&mut self, centre: Point, text: &str, colour: &'static str) {
        self.text(at(centre.x - width_of(text) / 2.0, centre.y), text, colour);
    }

    pub(super) fn label(&mut self, start: Point, label: &Label, colour: &'static str) {
        let tooltip =
            label.uncut.as_ref().map(|text| format!("<title>{}</title>", escape_markup(text)));
        self.elements.push(format!("<g>{}", tooltip.unwrap_or_default()));
        let first = start.y - (label.height() - LINE_HEIGHT) / 2.0;
        for (row, line) in label.lines.iter().enumerate() {
            self.text(at(start.x, first + row as f64 * LINE_HEIGHT), line, colour);
        }
        self.elements.push("</g>".into());
    }

    /// The markup, with a description for those who cannot see it.
    pub(super) fn finish(self, description: &str) -> String {
        let [width, height] =
            [self.far_corner.x, self.far_corner.y].map(|far| (far + MARGIN).ceil());
        let (description, elements) = (escape_markup(description), self.elements.join("\n"));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" aria-label="{description}" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="12" fill="{INK}">
<rect width="{width}" height="{height}" fill="{PAPER}"/>
{elements}
</svg>
"#
        )
    }

    fn rectangle(&mut self, Point { x, y }: Point, Size { width, height }: Size, paint: &str) {
        self.reach(at(x + width, y + height));
        self.elements.push(format!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="4" {paint}/>"#
        ));
    }

    fn list(&mut self, points: &[Point]) -> String {
        points.iter().for_each(|&point| self.reach(point));
        points.iter().map(|Point { x, y }| format!("{x:.1},{y:.1}")).join(" ")
    }

    fn reach(&mut self, point: Point) {
        self.far_corner = at(self.far_corner.x.max(point.x), self.far_corner.y.max(point.y));
    }
}

pub(super) fn tag_width(tag: SentenceTag) -> f64 {
    width_of(&tag.to_string()) + 8.0
}
