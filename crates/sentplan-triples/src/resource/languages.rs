//! Keeps one language of each value that a graph gives in several.

use itertools::Itertools;

use super::graph::Graph;
use super::naming;
use crate::key::Cue;

/// Values with no tag always stay. Of the tagged ones, those nearest to `wanted` do. Another
/// language serves only if nothing else would say the predicate, or name the node.
pub(super) fn select(graph: &mut Graph, wanted: &str) {
    let primary = |tag: &str| tag.split('-').next().unwrap_or(tag).to_ascii_lowercase();
    let distance = |tag: &str| match primary(tag) {
        _ if tag.eq_ignore_ascii_case(wanted) => 0,
        language if language == primary(wanted) => 1,
        // Wikidata's tag for a name that is the same in every language.
        language if language == "mul" => 2,
        language if language == "en" => FOREIGN,
        _ => FOREIGN + 1,
    };
    for node in 0..graph.nodes.len() {
        let values = graph.about(node).filter(|(_, statement)| statement.value().is_some());
        // A label in one language and a name in another are translations too.
        let groups = values.into_group_map_by(|(_, statement)| {
            Some(&statement.key.words).filter(|_| !statement.key.is(Cue::NAME))
        });
        let is_named =
            graph.nodes[node].name.as_deref().is_some_and(|name| !naming::is_opaque(name));
        let mut translations = Vec::new();
        for (key, group) in groups {
            let (plain, tagged): (Vec<_>, Vec<_>) =
                group.into_iter().partition(|(_, value)| value.languages.is_empty());
            let has_other = !plain.is_empty() || key.is_none() && is_named;
            let nearest = tagged
                .iter()
                .flat_map(|(_, value)| &value.languages)
                .min_by_key(|tag| distance(tag));
            let kept = nearest.filter(|tag| distance(tag) < FOREIGN || !has_other);
            let others = tagged
                .iter()
                .filter(|(_, value)| !kept.is_some_and(|tag| value.languages.contains(tag)));
            translations.extend(others.map(|&(at, _)| at));
        }
        graph.silence(translations);
    }
}

/// The least distance of a language that the reader did not ask for.
const FOREIGN: u8 = 3;
