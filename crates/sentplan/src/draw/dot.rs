//! Plans in Graphviz's DOT language.

use std::collections::HashMap;

use itertools::Itertools;
use sentplan_triples::{ConceptGraph, Triple};

use super::style::tagged;
use super::text::{Label, Room};
use crate::Plan;

/// Graphviz refuses a quoted string of more than 16 KiB, so each line is a string of its own.
const TEXT: Room = Room { columns: 60, lines: 100 };
const NAME: Room = Room { columns: 28, lines: 100 };

/// A cluster for each sentence, which holds a node for each of its fragments.
pub(super) fn of_fragments(plan: &Plan, fragments: &[String]) -> String {
    let mut statements = vec!["ranksep=0.15;".into()];
    for (tag, sentence) in tagged(plan) {
        let (label, colour) = (quote(&format!("{tag}: {}", sentence.text()), TEXT), tag.colour());
        statements.push(format!("subgraph cluster_{tag} {{"));
        statements.push(format!(r#"  label={label}; color="{colour}"; fontcolor="{colour}";"#));
        for &index in sentence.indices() {
            let label = quote(&format!("{index}: {}", fragments[index]), TEXT);
            statements.push(format!("  fragment{index} [label={label}];"));
        }
        statements.push("}".into());
    }
    // Without these, Graphviz puts the sentences side by side, in an order of its own.
    for (above, below) in plan.groups().flatten().tuple_windows() {
        statements.push(format!("fragment{above} -> fragment{below} [style=invis];"));
    }
    digraph(&statements)
}

/// A node for each concept, an edge for each fact, and the text as the graph's label.
pub(super) fn of_triples(plan: &Plan, triples: &[Triple]) -> String {
    let mut statements = vec!["rankdir=LR;".into()];
    let mut nodes = HashMap::new();
    for (node, concept) in ConceptGraph::new(triples).concepts().enumerate() {
        nodes.insert(concept, node);
        statements.push(format!("concept{node} [label={}];", quote(concept, NAME)));
    }
    let mut text = Vec::new();
    for (tag, sentence) in tagged(plan) {
        text.push(Label::new(&format!("{tag}: {}", sentence.text()), TEXT));
        for triple in sentence.indices().iter().map(|&index| &triples[index]) {
            let (from, to) = (nodes[triple.subject()], nodes[triple.object()]);
            let (label, colour) =
                (quote(&format!("{tag}: {}", triple.predicate()), NAME), tag.colour());
            statements.push(format!(
                r#"concept{from} -> concept{to} [label={label}, color="{colour}", fontcolor="{colour}"];"#
            ));
        }
    }
    if !text.is_empty() {
        let lines = text.iter().flat_map(|label| &label.lines);
        statements.push(format!("label={};", quote_lines(lines)));
    }
    digraph(&statements)
}

fn digraph(statements: &[String]) -> String {
    let body: String = statements.iter().map(|statement| format!("  {statement}\n")).collect();
    format!(
        r#"digraph plan {{
  graph [labeljust=l, fontname="sans-serif"];
  node [shape=box, style=rounded, fontname="sans-serif"];
  edge [fontname="sans-serif"];
{body}}}
"#
    )
}

fn quote(text: &str, room: Room) -> String {
    quote_lines(&Label::new(text, room).lines)
}

/// Left-aligned lines. In a label, Graphviz expands both backslash escapes and HTML entities.
fn quote_lines<'a>(lines: impl IntoIterator<Item = &'a String>) -> String {
    let escape = |line: &str| line.replace('\\', r"\\").replace('"', r#"\""#).replace('&', "&amp;");
    lines.into_iter().map(|line| format!(r#""{}\l""#, escape(line))).join(" + ")
}
