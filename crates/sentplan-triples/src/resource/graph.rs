//! Nodes, and the statements about them.

use std::collections::HashMap;

use super::iri;
use crate::Value;
use crate::key::Key;

pub(crate) type NodeId = usize;

/// The most that a graph may hold. A long name that is used many times makes a small input vast.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Capacity {
    pub(crate) statements: usize,
    pub(crate) bytes: usize,
}

impl Default for Capacity {
    fn default() -> Self {
        Self { statements: 1_000_000, bytes: 1 << 30 }
    }
}

/// The limit of a [`Capacity`] that was passed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Excess {
    Statements(usize),
    Bytes(usize),
}

impl Capacity {
    /// Counts `bytes` more into `total`.
    pub(crate) fn spend(self, total: &mut usize, bytes: usize) -> Result<(), Excess> {
        *total = total.saturating_add(bytes);
        if *total > self.bytes { Err(Excess::Bytes(self.bytes)) } else { Ok(()) }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    pub(super) iri: Option<String>,
    /// What it is called if no statement names it: the end of its IRI, or its key in a map.
    pub(crate) name: Option<String>,
    /// What it is, by the name of its type or of its field.
    pub(super) noun: Option<String>,
    /// The statement that the caller chose to name it.
    pub(crate) named_by: Option<usize>,
    /// Whether its fields have an order, so that the first may be what it is about.
    pub(super) is_record: bool,
    pub(super) outgoing: Vec<usize>,
    pub(super) incoming: Vec<usize>,
    pub(super) is_predicate: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Object {
    /// It is never said, but shows what fields a record has.
    Missing,
    Value(Value),
    Node(NodeId),
}

#[derive(Clone, Debug)]
pub(crate) struct Statement {
    pub(super) subject: NodeId,
    pub(super) key: Key,
    pub(super) object: Object,
    /// One spelling may serve several languages.
    pub(crate) languages: Vec<String>,
    /// The predicate as a resource, which may have a label.
    pub(super) predicate: Option<NodeId>,
    /// Whether it is a `type` whose object has an IRI.
    pub(super) is_class: bool,
    /// False once another statement, or a name, says all that this one does.
    pub(super) is_said: bool,
}

impl Statement {
    pub(super) fn value(&self) -> Option<&Value> {
        if let Object::Value(value) = &self.object { Some(value) } else { None }
    }

    pub(super) fn text(&self) -> Option<&str> {
        self.value().map(Value::text)
    }

    pub(super) fn node(&self) -> Option<NodeId> {
        if let Object::Node(node) = self.object { Some(node) } else { None }
    }

    /// Its class, if it is an `rdf:type`.
    pub(super) fn class(&self) -> Option<NodeId> {
        self.node().filter(|_| self.is_class)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Graph {
    pub(crate) nodes: Vec<Node>,
    pub(crate) statements: Vec<Statement>,
    pub(super) capacity: Capacity,
    /// The nodes that have an IRI, or a blank node's label with its `_:`.
    by_id: HashMap<String, NodeId>,
    values: usize,
    bytes: usize,
}

impl Graph {
    pub(crate) fn new(capacity: Capacity) -> Self {
        Self { capacity, ..Self::default() }
    }

    pub(crate) fn add_record(&mut self, name: Option<String>, noun: Option<String>) -> NodeId {
        self.add_node(Node { name, noun, is_record: true, ..Node::default() })
    }

    fn add_node(&mut self, node: Node) -> NodeId {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// The one node with this IRI, or this label of a blank node.
    pub(crate) fn resource(&mut self, id: &str) -> NodeId {
        self.find(id).unwrap_or_else(|| {
            let mut node = Node::default();
            if !id.starts_with("_:") {
                let name = iri::as_address(id).map_or_else(|| iri::local_name(id), String::from);
                (node.iri, node.name) = (Some(id.into()), Some(name));
            }
            self.by_id.insert(id.into(), self.nodes.len());
            self.add_node(node)
        })
    }

    pub(crate) fn find(&self, id: &str) -> Option<NodeId> {
        self.by_id.get(id).copied()
    }

    /// Adds a statement, and gives its index.
    pub(crate) fn add(
        &mut self,
        subject: NodeId,
        key: Key,
        object: Object,
    ) -> Result<usize, Excess> {
        let index = self.statements.len();
        let is_said = !matches!(object, Object::Missing);
        let has_iri = matches!(object, Object::Node(node) if self.nodes[node].iri.is_some());
        let is_class = has_iri && key.words == "type";
        let statement = Statement {
            subject,
            key,
            object,
            languages: Vec::new(),
            predicate: None,
            is_class,
            is_said,
        };
        self.values += usize::from(is_said);
        if self.values > self.capacity.statements {
            return Err(Excess::Statements(self.capacity.statements));
        }
        let bytes = statement.key.name.len() + statement.text().map_or(0, str::len);
        self.capacity.spend(&mut self.bytes, bytes)?;
        self.nodes[subject].outgoing.push(index);
        if let Some(node) = statement.node() {
            self.nodes[node].incoming.push(index);
        }
        self.statements.push(statement);
        Ok(index)
    }

    /// Says which resource is the predicate of a statement.
    pub(crate) fn set_predicate(&mut self, statement: usize, node: NodeId) {
        self.nodes[node].is_predicate = true;
        self.statements[statement].predicate = Some(node);
    }

    /// The statements about a node that are still to be said, with their indices.
    pub(super) fn about(&self, node: NodeId) -> impl Iterator<Item = (usize, &Statement)> + Clone {
        let statements = self.nodes[node].outgoing.iter().map(|&at| (at, &self.statements[at]));
        statements.filter(|(_, statement)| statement.is_said)
    }

    /// The statements that still have a node as their object.
    pub(super) fn links_to(&self, node: NodeId) -> impl Iterator<Item = usize> {
        self.nodes[node].incoming.iter().copied().filter(move |&at| {
            self.statements[at].is_said && self.statements[at].node() == Some(node)
        })
    }

    /// A value's text, or a node's name.
    pub(super) fn text_of<'a>(&'a self, object: &'a Object) -> Option<&'a str> {
        match object {
            Object::Missing => None,
            Object::Value(value) => Some(value.text()),
            Object::Node(node) => self.nodes[*node].name.as_deref(),
        }
    }

    pub(super) fn set_object(&mut self, statement: usize, object: Object) {
        if let Object::Node(node) = object {
            self.nodes[node].incoming.push(statement);
        }
        self.statements[statement].object = object;
    }

    pub(super) fn silence(&mut self, statements: impl IntoIterator<Item = usize>) {
        statements.into_iter().for_each(|at| self.statements[at].is_said = false);
    }
}
