//! Gathers pictures in one HTML file.

use super::drawing::Content;
use super::text::escape_markup;
use super::{Drawing, reasons, tracing};

const STYLE: &str = include_str!("page.css");
const DENDROGRAM_KEY: &str = "Each band is a sentence, with its numbered fragments. Merges to the \
    left of the dashed threshold are made, and have a dot.";
const FACT_GRAPH_KEY: &str = "Each arrow is a fact, marked with the sentence that says it. A \
    dashed box stands for a concept that is drawn elsewhere.";

/// One HTML file of pictures. It has no scripts and loads nothing.
///
/// ```
/// use sentplan::draw::{Drawing, Page};
/// use sentplan::{TriplePlanner, TripleSet};
///
/// let set = TripleSet::new([["Mill", "grinds", "Rye"]]);
/// let mut page = Page::new("Flour & bread");
/// page.add_drawing("The mill", &Drawing::of_triples(&TriplePlanner::rules_only(), &set)?);
/// assert!(page.to_html().contains("<title>Flour &amp; bread</title>"));
/// # Ok::<(), sentplan::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Page {
    title: String,
    sections: String,
}

impl Page {
    /// A page with only a title.
    pub fn new(title: &str) -> Self {
        Self { title: title.into(), sections: String::new() }
    }

    /// Adds a section with a plan's input, text and picture, and the reasons for each sentence.
    /// Pointing at a word of the text shows the input that it came from.
    pub fn add_drawing(&mut self, heading: &str, drawing: &Drawing) {
        let explanation = drawing.explanation();
        if explanation.items().is_empty() {
            return self.add_section(heading, "<p>There is nothing to say.</p>\n");
        }
        let key = match drawing.content {
            Content::Fragments => DENDROGRAM_KEY,
            Content::Triples(_) => FACT_GRAPH_KEY,
        };
        let text = tracing::input_and_text(drawing);
        let (figure, reasons) = (figure(&drawing.to_svg(), key), reasons::table(drawing));
        self.add_section(heading, &format!("{text}{figure}{reasons}"));
    }

    /// Adds a section that plots purity, collocation and F1 against the threshold. Needs the
    /// feature `train`.
    ///
    /// ```no_run
    /// use sentplan::{FragmentCorpus, FragmentModel, FragmentPlanner, Splitter, draw::Page};
    ///
    /// let planner = FragmentPlanner::new(FragmentModel::load("house-style.json")?);
    /// let corpus = FragmentCorpus::read("test.conllu", &Splitter::new())?;
    /// let mut page = Page::new("House style");
    /// page.add_curve("On the test set", &planner.threshold_curve(&corpus)?);
    /// # Ok::<(), sentplan::Error>(())
    /// ```
    #[cfg(feature = "train")]
    pub fn add_curve(&mut self, heading: &str, curve: &crate::ThresholdCurve) {
        const KEY: &str = "Scores against the corpus's own sentences, beside the better trivial \
            baseline. A higher threshold makes shorter sentences. The key gives the scores at the \
            threshold in use.";
        self.add_section(heading, &figure(&super::curve::draw(curve), KEY));
    }

    /// The text of the file.
    pub fn to_html(&self) -> String {
        let (title, sections) = (escape_markup(&self.title), &self.sections);
        format!(
            r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"/>
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
<h1>{title}</h1>
{sections}</body>
</html>
"#
        )
    }

    fn add_section(&mut self, heading: &str, body: &str) {
        let heading = escape_markup(heading);
        self.sections += &format!("<section>\n<h2>{heading}</h2>\n{body}</section>\n");
    }
}

fn figure(svg: &str, key: &str) -> String {
    format!("<figure>\n<figcaption>{key}</figcaption>\n{svg}</figure>\n")
}
