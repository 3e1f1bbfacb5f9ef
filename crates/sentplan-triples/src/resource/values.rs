//! Replaces the nodes that only stand for a value: addresses, quantities and OWL's restrictions.

use itertools::Itertools;

use super::graph::{Excess, Graph, NodeId, Object, Statement};
use super::iri;
use crate::key::{Cue, Key};
use crate::spelling::is_number;
use crate::{Datatype, Value};

/// OWL's bounds on the values of a property, and how each is said.
const BOUNDS: [(&str, &str); 7] = [
    ("all values from", "only"),
    ("cardinality", "exactly"),
    ("qualified cardinality", "exactly"),
    ("min cardinality", "at least"),
    ("min qualified cardinality", "at least"),
    ("max cardinality", "at most"),
    ("max qualified cardinality", "at most"),
];

/// The predicates whose subject has all the properties of their object.
const INHERITING: [&str; 4] = ["sub class of", "equivalent class", "type", "intersection of"];

/// A homepage is said as its address, and not as the last part of its path.
pub(super) fn keep_addresses(graph: &mut Graph) {
    for statement in graph.statements.iter().filter(|link| iri::takes_address(&link.key)) {
        if let Some(node) = statement.node().map(|node| &mut graph.nodes[node])
            && node.name != node.iri
            && node.iri.as_deref().is_some_and(iri::is_web)
        {
            node.name.clone_from(&node.iri);
        }
    }
}

pub(super) fn fold(graph: &mut Graph) -> Result<(), Excess> {
    let mut bytes = 0;
    // Records come before their parts, and the amount of a price may be a quantity itself.
    for node in (0..graph.nodes.len()).rev() {
        share_unit(graph, node, &mut bytes)?;
        let links = graph.links_to(node).collect_vec();
        let all_are =
            |test: fn(&Key) -> bool| links.iter().all(|&at| test(&graph.statements[at].key));
        let name = graph.nodes[node].name.as_deref();
        let folded = match quantity(graph, node) {
            _ if links.is_empty() => continue,
            // schema.org's `PropertyValue`, which is a field written as a record.
            Some(value) if name.is_some() && all_are(|key| key.is(Cue::WRAPPER)) => {
                Some((name.map(Key::new), Object::Value(value)))
            }
            Some(value) if name.is_none() => Some((None, Object::Value(value))),
            _ if all_are(|key| INHERITING.contains(&&*key.words)) => restriction(graph, node),
            _ => None,
        };
        let Some((key, object)) = folded else { continue };
        let size = key.as_ref().map_or(0, |key| key.name.len())
            + graph.text_of(&object).map_or(0, str::len);
        for link in links {
            graph.capacity.spend(&mut bytes, size)?;
            graph.set_object(link, object.clone());
            if let Some(key) = &key {
                let statement = &mut graph.statements[link];
                (statement.key, statement.predicate) = (key.clone(), None);
            }
        }
        graph.silence(graph.nodes[node].outgoing.clone());
    }
    Ok(())
}

/// Gives the one unit of `{min, max, currency}` to each amount.
fn share_unit(graph: &mut Graph, node: NodeId, bytes: &mut usize) -> Result<(), Excess> {
    let fields = graph.about(node).filter(|(_, field)| field.class().is_none());
    let (units, others): (Vec<_>, Vec<_>) = fields.partition(|(_, field)| field.key.is(Cue::UNIT));
    let amounts = others.iter().map(|&(at, field)| {
        let amount =
            field.value().filter(|value| value.datatype().is_none() && is_number(value.text()));
        Some((at, amount.filter(|_| field.key.is(Cue::QUALIFIER))?.clone()))
    });
    let amounts = amounts.collect::<Option<Vec<_>>>().filter(|amounts| !amounts.is_empty());
    let (&[(stated, unit)], Some(amounts)) = (&units[..], amounts) else { return Ok(()) };
    let Some(unit) = unit_of(graph, unit).map(String::from) else {
        return Ok(());
    };
    for (at, amount) in amounts {
        graph.capacity.spend(bytes, unit.len())?;
        graph.set_object(at, Object::Value(Value::quantity(amount, &unit)));
    }
    graph.silence([stated]);
    Ok(())
}

/// The value of a node that holds an amount, perhaps its unit, and nothing else but its class.
fn quantity(graph: &Graph, node: NodeId) -> Option<Value> {
    let fields = graph.about(node).map(|(_, field)| field).filter(|field| field.class().is_none());
    let (units, others): (Vec<_>, Vec<_>) = fields.partition(|field| field.key.is(Cue::UNIT));
    let amount =
        others.into_iter().exactly_one().ok().filter(|field| field.key.is(Cue::AMOUNT))?.value()?;
    if units.is_empty() {
        return Some(amount.clone());
    }
    // A unit may be given as text and as a code. Two of one sort leave it in doubt.
    units.iter().map(|unit| &unit.key.words).all_unique().then_some(())?;
    let unit = Cue::UNIT
        .names()
        .iter()
        .find_map(|name| units.iter().find(|unit| unit.key.words == *name))?;
    let unit = unit_of(graph, unit)?;
    match amount.datatype() {
        Some(Datatype::Quantity(_)) => None,
        _ if is_number(amount.text()) => Some(Value::quantity(amount.text(), unit)),
        _ => Some(format!("{} {unit}", amount.text()).into()),
    }
}

/// A `unit` that is a number, or a quantity itself, is a flat or a department.
fn unit_of<'a>(graph: &'a Graph, statement: &'a Statement) -> Option<&'a str> {
    graph.text_of(&statement.object).filter(|text| !is_number(text)).map(iri::unit)
}

/// The predicate and the object that a restriction gives to all that it describes.
fn restriction(graph: &Graph, node: NodeId) -> Option<(Option<Key>, Object)> {
    let fields = graph
        .about(node)
        .map(|(_, statement)| statement)
        .filter(|statement| statement.class().is_none());
    let field = |name: &str| {
        fields
            .clone()
            .find(|statement| statement.key.words == name)
            .map(|statement| &statement.object)
    };
    let property = Key::new(graph.text_of(field("on property")?)?);
    let class = field("on class");
    if fields.clone().count() != 2 + usize::from(class.is_some()) {
        return None;
    }
    let object = field("some values from").or(field("has value")).cloned().or_else(|| {
        let (bound, limit) = BOUNDS.iter().find_map(|(name, bound)| Some((bound, field(name)?)))?;
        let parts = [limit].into_iter().chain(class).map(|part| graph.text_of(part));
        let parts = parts.collect::<Option<Vec<_>>>()?;
        Some(Object::Value(format!("{bound} {}", parts.join(" ")).into()))
    })?;
    Some((Some(property), object))
}
