//! Keeps apart different things that have one name.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::graph::{Graph, NodeId};

/// The first of each name keeps it. The others become `Name_(2)`, `Name_(3)` and so on, passing
/// over any such name that is in use.
pub(crate) fn numbered(names: &[&str]) -> Vec<String> {
    let taken: HashSet<&str> = names.iter().copied().collect();
    let mut last_numbers = HashMap::new();
    let distinct = names.iter().map(|&name| {
        let number = last_numbers.entry(name).or_insert(0_usize);
        loop {
            *number += 1;
            if *number == 1 {
                return name.to_owned();
            }
            let numbered = format!("{name}_({number})");
            if !taken.contains(&*numbered) {
                return numbered;
            }
        }
    });
    distinct.collect()
}

/// Numbers the nodes that share a name. Two IRIs are always two things. Records are one thing if
/// they say the same, as the author of two books does, or if one of them is only a name.
pub(super) fn separate(graph: &mut Graph) {
    let contents = contents(graph);
    let (mut firsts, mut distinct, mut copies) = (HashMap::new(), Vec::new(), Vec::new());
    for (id, node) in graph.nodes.iter().enumerate() {
        let Some(name) = node.name.as_deref() else { continue };
        let is_subject = graph.about(id).next().is_some();
        let is_resource = node.iri.is_some() && graph.links_to(id).next().is_some();
        if !is_subject && !is_resource {
            continue;
        }
        let content = node.iri.is_none().then_some(contents[id]);
        match *firsts.entry((name, &node.iri, content)).or_insert(id) {
            first if first == id => distinct.push((id, name)),
            first => copies.push((id, first)),
        }
    }
    let (ids, names): (Vec<NodeId>, Vec<&str>) = distinct.into_iter().unzip();
    for (id, name) in ids.into_iter().zip(numbered(&names)) {
        graph.nodes[id].name = Some(name);
    }
    for (copy, first) in copies {
        graph.nodes[copy].name = graph.nodes[first].name.clone();
        // The first says it all, down to the parts that have no name.
        let mut pending = vec![copy];
        while let Some(node) = pending.pop() {
            let (said, parts): (Vec<_>, Vec<_>) =
                graph.about(node).map(|(at, statement)| (at, statement.node())).unzip();
            let is_own = |&part: &NodeId| {
                graph.nodes[part].name.is_none() && graph.nodes[part].incoming.len() == 1
            };
            pending.extend(parts.into_iter().flatten().filter(is_own));
            graph.silence(said);
        }
    }
}

/// A hash of all that is said of each node, and of its parts that have no name.
fn contents(graph: &Graph) -> Vec<u64> {
    // A part comes after its owner. One that does not is like no other.
    let mut contents = Vec::from_iter(0..graph.nodes.len() as u64);
    for node in (0..graph.nodes.len()).rev() {
        let mut hasher = DefaultHasher::new();
        for (_, statement) in graph.about(node) {
            let text = graph.text_of(&statement.object);
            let part = statement.node().filter(|_| text.is_none()).map(|part| contents[part]);
            (&statement.key.name, statement.value(), text, part).hash(&mut hasher);
        }
        contents[node] = hasher.finish();
    }
    contents
}
