//! The input beside the text, where pointing at a word shows what it came from.

use std::ops::Range;

use itertools::Itertools;
use sentplan_fragments::{Fragment, Sentence};

use super::Drawing;
use super::text::escape_markup;
use crate::{Plan, Span};

/// How much of an item is quoted on each side of the words that were used. Quoting all of a long
/// one for each span would make the page quadratic.
const CONTEXT_BYTES: usize = 80;

pub(super) fn input_and_text(drawing: &Drawing) -> String {
    let items = drawing.explanation().items().iter();
    let items = items.map(|item| format!("<li dir=\"auto\">{}</li>\n", escape_markup(item)));
    format!(
        r#"<div class="sides">
<div><h3>Input</h3><ol start="0">
{}</ol></div>
<div><h3>Text</h3><p class="text" dir="auto">{}</p>
<small>Point at a word to see the input that it came from. Grey words were supplied.</small></div>
</div>
"#,
        items.format(""),
        traced_text(drawing)
    )
}

fn traced_text(drawing: &Drawing) -> String {
    let (text, items) = (drawing.explanation().plan().text(), drawing.explanation().items());
    let (mut markup, mut end) = (String::new(), 0);
    for Span { output, item, input } in &drawing.spans {
        // A caller's realizer may give any ranges.
        let source = items.get(*item).and_then(|item| excerpt(item, input.clone()));
        let (Some(supplied), Some(words), Some(source)) =
            (text.get(end..output.start), text.get(output.clone()), source)
        else {
            continue;
        };
        let (supplied, words) = (escape_markup(supplied), escape_markup(words));
        markup += &format!(
            r#"{supplied}<span class="traced" tabindex="0">{words}<span class="source">{item}. {source}</span></span>"#
        );
        end = output.end;
    }
    markup + &escape_markup(&text[end..])
}

/// The item with these bytes marked.
fn excerpt(item: &str, used: Range<usize>) -> Option<String> {
    let (before, words, after) =
        (item.get(..used.start)?, item.get(used.clone())?, item.get(used.end..)?);
    let start = before.len().saturating_sub(CONTEXT_BYTES);
    let before = match (start..).find_map(|start| before.get(start..))? {
        kept if kept.len() < before.len() => format!("…{kept}"),
        whole => whole.into(),
    };
    let [before, words, after] = [before, cut(words, 4 * CONTEXT_BYTES), cut(after, CONTEXT_BYTES)]
        .map(|part| escape_markup(&part));
    Some(format!("<bdi>{before}<mark>{words}</mark>{after}</bdi>"))
}

fn cut(text: &str, bytes: usize) -> String {
    let kept = (bytes..text.len()).find_map(|end| text.get(..end));
    kept.map_or_else(|| text.into(), |kept| format!("{kept}…"))
}

/// The plan's spans, which point into the texts that the fragments were made from, turned to point
/// into the fragments as they display.
pub(super) fn spans_as_shown(plan: &Plan, fragments: &[Fragment]) -> Vec<Span> {
    let places = fragments.iter().map(token_places).collect_vec();
    let as_shown = |span: Span| {
        let tokens = places.get(span.item)?;
        let first = tokens.partition_point(|token| token.source.end <= span.input.start);
        let used = tokens[first..].iter().take_while(|token| token.source.start < span.input.end);
        let shown = used.map(|token| token.shown.clone());
        let input = shown.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))?;
        Some(Span { input, ..span })
    };
    plan.spans().filter_map(as_shown).collect()
}

struct TokenPlace {
    source: Range<usize>,
    shown: Range<usize>,
}

/// In the order of the source.
fn token_places(fragment: &Fragment) -> Vec<TokenPlace> {
    let sources = fragment.as_sentence().map(Sentence::spans).unwrap_or_default();
    let mut next = 0;
    let places = fragment.tokens().zip(sources).filter_map(|(token, source)| {
        let shown = next..next + token.form().len();
        next = shown.end + usize::from(token.has_space_after());
        Some(TokenPlace { source: source?, shown })
    });
    places.sorted_by_key(|place| place.source.start).collect()
}
