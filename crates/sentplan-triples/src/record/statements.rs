//! Lays a tree of records out as a graph, with a node for each record.

use std::collections::HashSet;

use itertools::Itertools;

use super::json_ld::{self, Term};
use super::{Data, Record, RecordError, RecordMapping};
use crate::key::{Cue, Key, telling_noun};
use crate::resource::{Capacity, Graph, NodeId, Object};
use crate::spelling::{capitalized, is_digits, is_number};

pub(super) fn to_graph(
    data: Data,
    mapping: &RecordMapping,
    capacity: Capacity,
) -> Result<Graph, RecordError> {
    let mut builder = Builder { graph: Graph::new(capacity), mapping, has_chosen_name: false };
    builder.declare(&data);
    builder.add_top(data, "", None)?;
    match mapping.naming.first() {
        Some(field) if !builder.has_chosen_name && !builder.graph.statements.is_empty() => {
            Err(RecordError::MissingName { field: field.0.clone() })
        }
        _ => Ok(builder.graph),
    }
}

struct Builder<'a> {
    graph: Graph,
    mapping: &'a RecordMapping,
    has_chosen_name: bool,
}

/// A field of a record, by the name that the input has for it and by the one that is said.
#[derive(Clone, Copy)]
struct Field<'a> {
    subject: NodeId,
    name: &'a str,
    key: &'a Key,
    /// The node of JSON-LD that describes the field itself.
    predicate: Option<NodeId>,
}

impl Builder<'_> {
    /// Makes a node for each `@id`, as plain strings may refer to them.
    fn declare(&mut self, data: &Data) {
        match data {
            Data::List(members) => members.iter().for_each(|member| self.declare(member)),
            Data::Record(record) => {
                json_ld::id(record).map(|id| self.graph.resource(id));
                let fields = record.fields.iter().filter(|(key, _)| key.name != "@context");
                fields.for_each(|(_, data)| self.declare(data));
            }
            Data::Missing | Data::Value(_) => {}
        }
    }

    /// Adds records that nothing owns.
    fn add_top(&mut self, data: Data, field: &str, noun: Option<&str>) -> Result<(), RecordError> {
        match data {
            Data::Missing => Ok(()),
            Data::Value(_) => Err(RecordError::NotARecord),
            Data::List(members) => {
                members.into_iter().try_for_each(|member| self.add_top(member, field, noun))
            }
            Data::Record(record) if record.is_keyed_by_name() => {
                self.add_top(self.members(record, field), field, noun)
            }
            Data::Record(record) if is_envelope(&record) => {
                let fields = record
                    .fields
                    .into_iter()
                    .filter(|(key, _)| !self.mapping.skips(field, &key.name));
                fields.collect_vec().into_iter().try_for_each(|(key, data)| {
                    self.add_top(data, &key.name, telling_noun(&key.noun()).as_deref())
                })
            }
            Data::Record(record) => {
                let noun = self.mapping.kind.clone().or_else(|| noun_of(&record, noun));
                let node = self.node_for(&record, noun);
                self.add_fields(node, record, field)
            }
        }
    }

    fn node_for(&mut self, record: &Record, noun: Option<String>) -> NodeId {
        if let Some(id) = json_ld::id(record) {
            return self.graph.resource(id);
        }
        let name = record.key.as_deref().map(|key| match noun.as_deref() {
            noun if is_digits(key) => format!("{} {key}", capitalized(noun.unwrap_or("record"))),
            _ => key.into(),
        });
        self.graph.add_record(name, noun)
    }

    fn add_fields(
        &mut self,
        subject: NodeId,
        record: Record,
        owner: &str,
    ) -> Result<(), RecordError> {
        let mut chosen = None;
        for (key, data) in self.unwrapped(record, owner) {
            let (name, first) = (key.name.clone(), self.graph.statements.len());
            let key = match Term::of(self.mapping.new_name(owner, &name).map_or(key, Key::new))? {
                Term::Predicate(key) => key,
                Term::Ignored => continue,
                Term::Type => {
                    self.add_classes(subject, &data)?;
                    continue;
                }
                Term::Graph => {
                    self.add_top(data, "", None)?;
                    continue;
                }
            };
            let rank = self.mapping.naming_rank(owner, &name).filter(|_| data.as_text().is_some());
            chosen = chosen.into_iter().chain(rank.map(|rank| (rank, first))).min();
            let predicate = self.graph.find(&name);
            self.add_values(Field { subject, name: &name, key: &key, predicate }, data)?;
        }
        if let Some((_, statement)) = chosen {
            self.graph.nodes[subject].named_by = Some(statement);
            self.has_chosen_name = true;
        }
        Ok(())
    }

    /// The fields that are not skipped, with those under `properties` or the like in its place.
    fn unwrapped(&self, record: Record, owner: &str) -> Vec<(Key, Data)> {
        let mut taken: HashSet<_> =
            record.fields.iter().map(|(key, _)| key.words.clone()).collect();
        let mut fields = Vec::new();
        for (key, data) in record.fields {
            let is_free =
                |inner: &Record| inner.fields.iter().all(|(key, _)| !taken.contains(&key.words));
            match data {
                _ if self.mapping.skips(owner, &key.name) => {}
                // In GeoJSON, everything is one.
                _ if key.name == "type"
                    && data.as_text() == Some("Feature")
                    && taken.contains("geometry") => {}
                Data::Record(inner)
                    if key.is(Cue::WRAPPER) && is_bare(&inner) && is_free(&inner) =>
                {
                    let inner = self.unwrapped(inner, &key.name);
                    taken.extend(inner.iter().map(|(key, _)| key.words.clone()));
                    fields.extend(inner);
                }
                data => fields.push((key, data)),
            }
        }
        fields
    }

    fn add_classes(&mut self, subject: NodeId, classes: &Data) -> Result<(), RecordError> {
        let classes = classes.as_list().unwrap_or(std::slice::from_ref(classes));
        for class in classes.iter().filter_map(Data::as_text) {
            let class = self.graph.resource(class);
            self.graph.add(subject, Key::new("type"), Object::Node(class))?;
        }
        Ok(())
    }

    fn add_values(&mut self, field: Field<'_>, data: Data) -> Result<(), RecordError> {
        match data {
            data if data.is_empty() => self.add(field, Object::Missing).map(drop),
            Data::Missing => Ok(()),
            Data::Value(value) => {
                let is_name = field.key.is(Cue::NAME) || !value.text().contains([':', '#', '/']);
                let node =
                    self.graph.find(value.text()).filter(|&node| !is_name && node != field.subject);
                self.add(field, node.map_or(Object::Value(value), Object::Node)).map(drop)
            }
            Data::List(members) => match as_series(&members) {
                Some(series) => self.add(field, Object::Value(series.into())).map(drop),
                None => members.into_iter().try_for_each(|member| self.add_values(field, member)),
            },
            Data::Record(record) => self.add_part(field, record),
        }
    }

    fn add_part(&mut self, field: Field<'_>, mut record: Record) -> Result<(), RecordError> {
        if let Some((value, language)) = json_ld::literal(&record) {
            let statement = self.add(field, Object::Value(value))?;
            self.graph.statements[statement].languages.extend(language.map(String::from));
            return Ok(());
        }
        if let Some(members) = json_ld::take_list(&mut record) {
            return self.add_values(field, members);
        }
        if field.key.is_plural() && record.is_keyed_by_name() {
            return self.add_values(field, self.members(record, field.name));
        }
        let noun = Some(field.key.noun()).filter(|_| !field.key.is_verbal());
        let node = self.node_for(&record, noun_of(&record, noun.as_deref()));
        self.add(field, Object::Node(node))?;
        self.add_fields(node, record, field.name)
    }

    fn add(&mut self, field: Field<'_>, object: Object) -> Result<usize, RecordError> {
        let statement = self.graph.add(field.subject, field.key.clone(), object)?;
        field.predicate.into_iter().for_each(|node| self.graph.set_predicate(statement, node));
        Ok(statement)
    }

    /// The records of a map, each of which knows its key.
    fn members(&self, map: Record, owner: &str) -> Data {
        let entries =
            map.fields.into_iter().filter(|(key, _)| !self.mapping.skips(owner, &key.name));
        let members = entries.map(|(key, data)| match data {
            Data::Record(record) => Data::Record(Record { key: Some(key.name), ..record }),
            other => other,
        });
        Data::List(members.collect())
    }
}

fn noun_of(record: &Record, field_noun: Option<&str>) -> Option<String> {
    let own = record.type_name.and_then(|name| telling_noun(&Key::new(name).words));
    own.or_else(|| telling_noun(field_noun?))
}

/// Whether nothing but its fields tells what a record is.
fn is_bare(record: &Record) -> bool {
    record.key.is_none() && record.fields.iter().all(|(key, _)| !key.name.starts_with('@'))
}

/// Whether it only holds other records, as `{"hotels": […]}` does.
fn is_envelope(record: &Record) -> bool {
    let is_record = |data: &Data| data.as_record().is_some();
    let holds_records = |(_, data): &(Key, Data)| match data {
        Data::List(members) => members.iter().all(is_record),
        data => is_record(data) && record.fields.len() == 1,
    };
    is_bare(record) && record.fields.iter().all(holds_records)
}

/// Numbers that repeat are a series. As a fact each, the repeats would be said only once.
fn as_series(members: &[Data]) -> Option<String> {
    let numbers = members.iter().map(|member| member.as_text().filter(|text| is_number(text)));
    let numbers: Vec<_> = numbers.collect::<Option<_>>()?;
    (!numbers.iter().all_unique()).then(|| numbers.join(", "))
}
