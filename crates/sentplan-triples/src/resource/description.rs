//! Takes a graph through its stages, and gives its facts.

use itertools::Itertools;

use super::graph::{Excess, Graph, Object, Statement};
use super::{iri, languages, namesakes, naming, parts, values};
use crate::key::{Cue, Key};
use crate::set::Restatement;
use crate::{Datatype, Entity, Fact, TripleSet, Value};

/// What there is to say of a graph.
pub(crate) struct Description {
    /// One for each statement. `None` if it is only structure.
    facts: Vec<Option<Fact>>,
    /// For each statement, the nearest that has a fact.
    nearest: Vec<Option<usize>>,
    entities: Vec<(String, Entity)>,
}

impl Description {
    pub(crate) fn of(mut graph: Graph, language: &str) -> Result<Self, Excess> {
        let ends = graph
            .statements
            .iter()
            .map(|statement| (statement.subject, statement.node()))
            .collect_vec();
        languages::select(&mut graph, language);
        silence_obvious_classes(&mut graph);
        values::keep_addresses(&mut graph);
        naming::name_nodes(&mut graph);
        let mut bytes = 0;
        label_predicates(&mut graph, &mut bytes)?;
        values::fold(&mut graph)?;
        namesakes::separate(&mut graph);
        parts::place(&mut graph)?;

        let mut facts = Vec::with_capacity(graph.statements.len());
        for statement in &graph.statements {
            let subject =
                graph.nodes[statement.subject].name.as_deref().filter(|_| statement.is_said);
            let Some((subject, object)) =
                subject.and_then(|name| Some((name, value(&graph, statement)?)))
            else {
                facts.push(None);
                continue;
            };
            graph.capacity.spend(&mut bytes, subject.len() + object.text().len())?;
            facts.push(Some(Fact::new(subject, &statement.key.name, object)));
        }
        let nearest = nearest(&facts, &ends, graph.nodes.len());
        Ok(Self { facts, nearest, entities: entities(&graph) })
    }

    /// A set of the facts alone.
    pub(crate) fn into_set(self) -> TripleSet {
        let set = TripleSet::new(self.facts.into_iter().flatten().unique());
        self.entities.into_iter().fold(set, |set, (term, entity)| set.with_entity(term, entity))
    }

    /// Restates a set that has a triple for each statement, and leaves its triples as they are.
    pub(crate) fn restate(self, mut set: TripleSet) -> TripleSet {
        for (index, (fact, nearest)) in self.facts.into_iter().zip(self.nearest).enumerate() {
            if let Some(restatement) = fact.map(Restatement::As).or(nearest.map(Restatement::By)) {
                set.restate(index, restatement);
            }
        }
        self.entities.into_iter().fold(set, |set, (term, entity)| set.with_entity(term, entity))
    }
}

/// That something is an `owl:Thing`, or that a `brand` is a brand, is worth saying only if nothing
/// else is.
fn silence_obvious_classes(graph: &mut Graph) {
    const MAX_CLASS_BYTES: usize = 40;
    let spent = (0..graph.nodes.len()).flat_map(|node| {
        let role = graph.links_to(node).next().map(|link| &graph.statements[link].key);
        let is_obvious = |statement: &Statement| {
            let class = statement.class().and_then(|class| graph.nodes[class].name.as_deref());
            let class = class.filter(|name| name.len() < MAX_CLASS_BYTES).map(Key::new);
            class.is_some_and(|class| {
                class.is(Cue::TOP_CLASS) || role.is_some_and(|role| role.words == class.words)
            })
        };
        let (tops, others): (Vec<_>, Vec<_>) =
            graph.about(node).partition(|(_, statement)| is_obvious(statement));
        let has_more = role.is_some() || others.iter().any(|(_, other)| !other.key.is(Cue::NAME));
        tops.into_iter().filter(move |_| has_more).map(|(at, _)| at)
    });
    graph.silence(spent.collect_vec());
}

/// A label words a predicate whose own name is a key, such as `P17`.
fn label_predicates(graph: &mut Graph, bytes: &mut usize) -> Result<(), Excess> {
    for statement in
        graph.statements.iter_mut().filter(|statement| naming::is_opaque(&statement.key.name))
    {
        if let Some(label) = statement.predicate.and_then(|node| graph.nodes[node].name.as_deref())
        {
            graph.capacity.spend(bytes, label.len())?;
            statement.key = Key::new(label);
        }
    }
    Ok(())
}

fn value(graph: &Graph, statement: &Statement) -> Option<Value> {
    let Object::Node(node) = statement.object else { return statement.value().cloned() };
    let name = graph.nodes[node].name.as_deref()?;
    Some(if iri::is_web(name) { Value::new(name, Datatype::Identifier) } else { name.into() })
}

fn entities(graph: &Graph) -> Vec<(String, Entity)> {
    let subjects = graph
        .statements
        .iter()
        .filter(|statement| statement.is_said)
        .map(|statement| statement.subject)
        .unique();
    let entities = subjects.filter_map(|subject| {
        let node = &graph.nodes[subject];
        let name = node.name.clone()?;
        let entity = match &node.noun {
            _ if iri::is_web(&name) => Entity::new().with_name(&name),
            noun => Entity::new().with_kind(noun.as_ref()?),
        };
        Some((name, entity))
    });
    entities.collect()
}

/// The first fact about a statement's object or its subject, or else the first that leads to its
/// subject, or else the one before.
fn nearest(
    facts: &[Option<Fact>],
    ends: &[(usize, Option<usize>)],
    nodes: usize,
) -> Vec<Option<usize>> {
    let said = || (0..facts.len()).filter(|&at| facts[at].is_some());
    let (mut about, mut leading_to) = (vec![None; nodes], vec![None; nodes]);
    for at in said() {
        let (subject, object) = ends[at];
        about[subject].get_or_insert(at);
        object.map(|object| leading_to[object].get_or_insert(at));
    }
    let mut last = said().next();
    let nearest = ends.iter().enumerate().map(|(at, &(subject, object))| {
        last = facts[at].as_ref().map(|_| at).or(last);
        object.and_then(|object| about[object]).or(about[subject]).or(leading_to[subject]).or(last)
    });
    nearest.collect()
}
