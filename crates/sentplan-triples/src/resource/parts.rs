//! Says the nodes that have no name through their owners.
//!
//! | Node | Becomes |
//! |---|---|
//! | `address: {city}`, `scores: {maths}` | Facts of its owner: `city`, `maths score` |
//! | `engine: {power}`, `items: [{…}, {…}]` | "Tarn Van's engine", "Order 7's second item" |
//! | `knows: {age}`, or one with no single owner | "unnamed person" |

use std::collections::{HashMap, HashSet, VecDeque};

use itertools::Itertools;

use super::graph::{Excess, Graph, NodeId, Statement};
use crate::key::{Cue, Key, telling_noun};
use crate::spelling::{capitalized, is_digits, is_year};

/// "Ann's car's engine" is as much as a reader can follow.
const MAX_POSSESSIVES: usize = 2;

/// The keys of a node that is merged into its owner grow with each merge.
const MAX_MERGES: usize = 4;

/// Gives every node a name, or else hands its statements to its owner.
pub(super) fn place(graph: &mut Graph) -> Result<(), Excess> {
    let mut placer = Placer::new(graph);
    let is_owned = |graph: &Graph, node| graph.links_to(node).take(2).count() == 1;
    let (owned, free): (Vec<_>, Vec<_>) = (0..placer.graph.nodes.len())
        .partition(|&node| placer.graph.nodes[node].name.is_none() && is_owned(placer.graph, node));
    placer.name_free(&free);
    let mut is_waiting = vec![false; placer.graph.nodes.len()];
    owned.iter().for_each(|&node| is_waiting[node] = true);

    let (mut queue, mut owned) = (VecDeque::from(free), owned.into_iter());
    loop {
        while let Some(owner) = queue.pop_front() {
            let links = placer.graph.about(owner).filter_map(|(at, link)| Some((at, link.node()?)));
            for (link, part) in links.collect_vec() {
                if std::mem::take(&mut is_waiting[part]) {
                    placer.place_part(link, part, placer.depths[owner])?;
                    queue.push_back(part);
                }
            }
        }
        // What is left hangs from a cycle.
        let Some(node) = owned.find(|&node| is_waiting[node]) else { return Ok(()) };
        is_waiting[node] = false;
        placer.call_unnamed(node);
        queue.push_back(node);
    }
}

/// How many possessives are in a node's name, and how many merges in its keys.
#[derive(Clone, Copy, Default)]
struct Depth {
    possessives: usize,
    merges: usize,
}

struct Placer<'a> {
    graph: &'a mut Graph,
    /// For each link to a node, its place among those of its key, and how many those are.
    places: HashMap<usize, (usize, usize)>,
    /// The keys that each node has, which those of a merged part must not be mistaken for.
    keys: HashSet<(NodeId, String)>,
    depths: Vec<Depth>,
    /// How often each name has been given here.
    uses: HashMap<String, usize>,
    bytes: usize,
}

impl<'a> Placer<'a> {
    fn new(graph: &'a mut Graph) -> Self {
        let said = graph.statements.iter().enumerate().filter(|(_, statement)| statement.is_said);
        let lists = said
            .map(|(at, statement)| ((statement.subject, &statement.key.words), at))
            .into_group_map();
        let keys = lists.keys().map(|&(node, words)| (node, words.clone())).collect();
        let places = lists.values().flat_map(|list| {
            list.iter().enumerate().map(|(place, &link)| (link, (place, list.len())))
        });
        let (places, depths) = (places.collect(), vec![Depth::default(); graph.nodes.len()]);
        Self { graph, places, keys, depths, uses: HashMap::new(), bytes: 0 }
    }

    /// "The order", or "Order 1" and "Order 2", for records that nothing names or owns.
    fn name_free(&mut self, nodes: &[NodeId]) {
        let mut tops = Vec::new();
        for &node in nodes {
            let is_linked = self.graph.links_to(node).next().is_some();
            match self.graph.nodes[node].name {
                None if is_linked => self.call_unnamed(node),
                None if self.graph.about(node).next().is_some() => {
                    tops.push((self.take_noun(node).unwrap_or_else(|| "record".into()), node));
                }
                _ => {}
            }
        }
        for (noun, nodes) in tops.into_iter().into_group_map() {
            for (place, &node) in nodes.iter().enumerate() {
                let name = if nodes.len() == 1 { format!("the {noun}") } else { nth(place, &noun) };
                self.graph.nodes[node].name = Some(name);
            }
        }
    }

    fn place_part(&mut self, link: usize, part: NodeId, depth: Depth) -> Result<(), Excess> {
        let Statement { subject: owner, key, .. } = self.graph.statements[link].clone();
        let (place, count) = self.places[&link];
        let Depth { possessives, merges } = depth;
        let has_facts = self.graph.about(part).any(|(_, field)| field.class().is_none());
        if count == 1 && has_facts && merges < MAX_MERGES && self.merge(link, part)? {
            self.depths[part] = Depth { possessives, merges: merges + 1 };
        } else if key.is_verbal() || !has_facts || possessives == MAX_POSSESSIVES {
            self.call_unnamed(part);
        } else {
            let noun =
                if count == 1 { key.words.trim_start_matches("has ").into() } else { key.noun() };
            let owner = self.graph.nodes[owner].name.as_deref().unwrap_or_default();
            let name = match Cue::ORDINAL.names().get(place) {
                _ if count == 1 => format!("{owner}'s {noun}"),
                Some(ordinal) => format!("{owner}'s {ordinal} {noun}"),
                None => format!("{owner}'s {noun} {}", place + 1),
            };
            self.graph.capacity.spend(&mut self.bytes, name.len())?;
            // A review need not be said to be a review.
            let classes = self.classes(part).filter(|(_, class)| class.contains(&key.noun()));
            let spent = classes.map(|(at, _)| at).chain([link]).collect_vec();
            self.graph.silence(spent);
            let name = self.distinct(name);
            let node = &mut self.graph.nodes[part];
            (node.name, node.noun) = (Some(name), telling_noun(&key.noun()));
            self.depths[part] = Depth { possessives: possessives + 1, merges: 0 };
        }
        Ok(())
    }

    /// Hands the statements of `part` to its owner, if each has a plain wording there.
    fn merge(&mut self, link: usize, part: NodeId) -> Result<bool, Excess> {
        let Statement { subject: owner, key: outer, .. } = self.graph.statements[link].clone();
        let (classes, fields): (Vec<_>, Vec<_>) =
            self.graph.about(part).partition(|(_, field)| field.class().is_some());
        let has_amount = fields.iter().any(|(_, field)| field.key.words == "value");
        let mut keys = Vec::new();
        for &(at, field) in &fields {
            let Some(mut key) = merged_key(&outer, field, has_amount) else { return Ok(false) };
            if key == field.key && self.keys.contains(&(owner, key.words.clone())) {
                key = Key::new(format!("{} {}", outer.words, key.words));
            }
            self.graph.capacity.spend(&mut self.bytes, key.name.len())?;
            keys.push((at, key));
        }
        let spent = classes.iter().map(|&(at, _)| at).chain([link]).collect_vec();
        self.graph.silence(spent);
        for (at, key) in keys {
            self.keys.insert((owner, key.words.clone()));
            let statement = &mut self.graph.statements[at];
            (statement.subject, statement.key) = (owner, key);
        }
        Ok(true)
    }

    fn call_unnamed(&mut self, node: NodeId) {
        let noun = self.take_noun(node).unwrap_or_else(|| "entity".into());
        self.graph.nodes[node].name = Some(self.distinct(format!("unnamed {noun}")));
    }

    fn distinct(&mut self, name: String) -> String {
        let count = self.uses.entry(name.clone()).or_default();
        *count += 1;
        if *count == 1 { name } else { format!("{name} {count}") }
    }

    /// What a node is. Its name will say that, so its class need not, if there is more to say.
    fn take_noun(&mut self, node: NodeId) -> Option<String> {
        let Some((at, class)) = self.classes(node).next() else {
            return self.graph.nodes[node].noun.clone();
        };
        let is_mentioned = self.graph.links_to(node).next().is_some();
        if !is_mentioned && self.graph.about(node).count() == 1 {
            return None;
        }
        self.graph.silence([at]);
        Some(class)
    }

    /// The statements of a node's classes, with their words.
    fn classes(&self, node: NodeId) -> impl Iterator<Item = (usize, String)> {
        self.graph.about(node).filter_map(|(at, statement)| {
            let name = self.graph.nodes[statement.class()?].name.as_deref()?;
            Some((at, Key::new(name).words)).filter(|(_, words)| !words.is_empty())
        })
    }
}

fn nth(place: usize, noun: &str) -> String {
    match Cue::ORDINAL.names().get(place) {
        Some(ordinal) => format!("the {ordinal} {noun}"),
        None => format!("{} {}", capitalized(noun), place + 1),
    }
}

/// What a field of the part under `outer` is called as a field of the owner.
fn merged_key(outer: &Key, field: &Statement, has_amount: bool) -> Option<Key> {
    let (inner, (modifier, head)) = (&field.key, outer.split_head());
    let joined = |first: &str, second: &str| Some(Key::new(format!("{first} {second}")));
    let is_of_part = inner.is(Cue::IDENTIFIER) || inner.is(Cue::ATTRIBUTE) && !is_contact(inner);
    match () {
        // A member of an `rdf:Seq`.
        () if inner.name.strip_prefix('_').is_some_and(is_digits) => Some(outer.clone()),
        () if outer.is_verbal() => None,
        () if outer.is(Cue::FACET) || outer.is(Cue::WRAPPER) => {
            if is_of_part {
                joined(&outer.noun(), &inner.words)
            } else {
                Some(inner.clone())
            }
        }
        () if head == "address" => joined(modifier, &inner.words),
        () if outer.is(Cue::OCCASION) => joined(&outer.words, &inner.words),
        () if field.value().is_none() => None,
        () if inner.words == "value" => Some(outer.clone()),
        () if is_year(&inner.name) => joined(&outer.words, &format!("in {}", inner.name)),
        () if inner.is(Cue::QUALIFIER) => {
            joined(inner.words.trim_end_matches(" value"), &outer.noun())
        }
        () if has_amount || inner.is(Cue::UNIT) => joined(&outer.words, &inner.words),
        () if outer.is_plural() => joined(&inner.words, &outer.noun()),
        () => None,
    }
}

/// Whether it is a field of an address, a contact or an offer that holds of the owner too.
fn is_contact(key: &Key) -> bool {
    matches!(&*key.words, "state" | "email" | "phone" | "currency" | "unit")
}
