//! Finds the statement that names each node.

use itertools::Itertools;

use super::graph::{Graph, Node, NodeId, Statement};
use crate::key::{Cue, Key, telling_noun};
use crate::spelling::{capitalized, is_digits, is_figure};
use crate::words;

/// A longer value is a description, and names nothing unless its field says so.
const MAX_NAME_BYTES: usize = 60;

/// Names each node that can be named. The statements that do so need not be said.
pub(super) fn name_nodes(graph: &mut Graph) {
    for id in 0..graph.nodes.len() {
        let fields = Fields::of(graph, id);
        let Some(Name { text, noun, sources }) = fields.name() else { continue };
        let repeats = graph.about(id).filter(|(_, statement)| {
            let is_name = statement.key.is(Cue::NAME) || statement.key.is(Cue::TITLE);
            let is_part = statement.key.is(Cue::GIVEN_NAME) || statement.key.is(Cue::FAMILY_NAME);
            statement.text().is_some_and(|value| {
                let is_within = text.starts_with(value) || text.ends_with(value);
                is_name && value == text || is_part && is_within
            })
        });
        let spent = repeats.map(|(at, _)| at).chain(sources).sorted().dedup().collect_vec();
        // With nothing else to say, the name would be lost.
        let is_mentioned = graph.nodes[id].is_predicate || graph.links_to(id).next().is_some();
        if is_mentioned || graph.about(id).count() > spent.len() {
            graph.silence(spent);
            let node = &mut graph.nodes[id];
            (node.name, node.noun) = (Some(text), noun.or(node.noun.take()));
        }
    }
}

/// Whether a name is a key that means nothing to a reader, as `e17` and `Q42` are.
pub(super) fn is_opaque(name: &str) -> bool {
    name.contains(|c: char| c.is_ascii_digit()) || name.chars().count() < 3
}

struct Name {
    text: String,
    /// What the naming field shows the node to be: a town, for `town` or `town_name`.
    noun: Option<String>,
    sources: Vec<usize>,
}

/// A statement, with its index.
type Field<'a> = (usize, &'a Statement);

struct Fields<'a> {
    node: &'a Node,
    /// Missing values included, so that each row of a table is named by the same column.
    all: Vec<Field<'a>>,
}

impl<'a> Fields<'a> {
    fn of(graph: &'a Graph, id: NodeId) -> Self {
        let node = &graph.nodes[id];
        Self { node, all: node.outgoing.iter().map(|&at| (at, &graph.statements[at])).collect() }
    }

    fn name(&self) -> Option<Name> {
        if let Some(&chosen) = self.all.iter().find(|&&(at, _)| Some(at) == self.node.named_by) {
            let is_number = chosen.1.text().is_some_and(is_digits);
            return if is_number { self.numbered(chosen) } else { plain(chosen, None) };
        }
        let own = self.listed(Cue::NAME).and_then(|field| plain(field, None));
        let own = own.or_else(|| self.personal());
        if !self.node.is_record || self.node.name.is_some() {
            return own.or_else(|| self.title());
        }
        own.or_else(|| self.qualified())
            .or_else(|| self.title())
            .or_else(|| plain(self.listed(Cue::LOGIN)?, None))
            .or_else(|| self.leading().filter(|_| self.identifying_noun().is_none()))
            .or_else(|| self.numbered(self.identifier()?))
            .or_else(|| self.dated())
    }

    fn find(&self, test: impl Fn(&Key) -> bool) -> Option<Field<'a>> {
        self.all
            .iter()
            .copied()
            .find(|(_, field)| field.is_said && field.text().is_some() && test(&field.key))
    }

    fn listed(&self, cue: Cue) -> Option<Field<'a>> {
        cue.names().iter().find_map(|name| self.find(|key| key.words == *name))
    }

    /// `first_name` and `last_name`.
    fn personal(&self) -> Option<Name> {
        let parts = [self.listed(Cue::GIVEN_NAME)?, self.listed(Cue::FAMILY_NAME)?];
        let [given, family] = parts.map(|(_, part)| part.text().filter(|text| is_short_text(text)));
        let (text, noun) = (format!("{} {}", given?, family?), self.node.noun.clone());
        Some(Name { text, noun, sources: parts.map(|(at, _)| at).into() })
    }

    /// `product_name` or `product` names a product, but `customer_name` does not name an order.
    fn qualified(&self) -> Option<Name> {
        let noun = self.node.noun.as_deref().or(self.identifying_noun())?;
        let field = self.find(|key| key.words == noun || key.split_head() == (noun, "name"))?;
        plain(field, Some(noun.into())).filter(|name| !is_figure(&name.text))
    }

    /// A person's title is no name, and nor is that of a resource with a good name of its own.
    fn title(&self) -> Option<Name> {
        let title = plain(self.listed(Cue::TITLE)?, None)?;
        let spelled = words(&title.text);
        let is_held = Cue::HONORIFIC.has(&spelled.join(" "))
            || self.node.noun.as_deref().is_some_and(|noun| Cue::HOLDER.has(noun))
            || self.all.iter().take_while(|(at, _)| !title.sources.contains(at)).any(
                |(_, field)| {
                    let is_part_of_name =
                        field.key.is(Cue::GIVEN_NAME) || field.key.is(Cue::FAMILY_NAME);
                    is_part_of_name || field.key.words.split(' ').any(|word| Cue::HOLDER.has(word))
                },
            );
        let has_better =
            self.node.name.as_deref().is_some_and(|own| !is_opaque(own) && words(own) != spelled);
        (!is_held && !has_better).then_some(title)
    }

    /// The "order" of a first field `order_id`.
    fn identifying_noun(&self) -> Option<&'a str> {
        let (noun, head) = self.all.first()?.1.key.split_head();
        (Cue::IDENTIFIER.has(head) && !noun.is_empty()).then_some(noun)
    }

    fn identifier(&self) -> Option<Field<'a>> {
        // The number of an address is no key, and nor is the code of a status.
        let bare = if self.is_top() {
            self.listed(Cue::IDENTIFIER)
        } else {
            self.find(|key| key.words == "id")
        };
        let noun = self.node.noun.as_deref().or(self.identifying_noun());
        let own = self.find(|key| {
            let (modifier, head) = key.split_head();
            Some(modifier) == noun && Cue::IDENTIFIER.has(head)
        });
        own.or(bare)
    }

    /// "Order 1042".
    fn numbered(&self, field: Field<'_>) -> Option<Name> {
        let noun = self.node.noun.clone().or_else(|| {
            let (modifier, head) = field.1.key.split_head();
            telling_noun(if Cue::IDENTIFIER.has(head) { modifier } else { &field.1.key.words })
        });
        let mut name = plain(field, noun)?;
        if name.noun.is_some() || is_figure(&name.text) {
            let noun = capitalized(name.noun.as_deref().unwrap_or("record"));
            name.text = format!("{noun} {}", name.text);
        }
        Some(name)
    }

    /// A row is about its first column, or its second after a key, a rank or a date.
    fn leading(&self) -> Option<Name> {
        let is_passed = |field: &Statement| {
            field.key.is(Cue::IDENTIFIER) || field.text().is_some_and(is_figure)
        };
        let field = match self.all[..] {
            _ if !self.is_top() || self.node.noun.is_some() => return None,
            [first, second, ..] if is_passed(first.1) => {
                let (key, text) = (&second.1.key, second.1.text()?);
                // In `id, customer, total`, the total is not the customer's.
                let is_own = !first.1.key.is(Cue::IDENTIFIER) || key.split_head().1 == "name";
                Some(second).filter(|_| is_own && text.starts_with(char::is_uppercase))?
            }
            _ => *self.all.first()?,
        };
        let key = &field.1.key;
        let is_attribute = Cue::ATTRIBUTE.has(key.split_head().1) && key.words != "state";
        let is_typed = field.1.value().is_some_and(|value| value.datatype().is_some());
        let is_list = self.all.iter().filter(|(_, other)| other.key == *key).count() > 1;
        plain(field, telling_noun(&key.words))
            .filter(|name| !is_attribute && !is_typed && !is_list && is_short_text(&name.text))
    }

    /// A row of a series that holds only figures is about its day or its year.
    fn dated(&self) -> Option<Name> {
        let first = *self.all.first().filter(|_| self.is_top() && self.node.noun.is_none())?;
        let is_time = matches!(&*first.1.key.words, "date" | "day" | "month" | "year");
        let has_figures = self.all.iter().filter_map(|(_, field)| field.text()).all(is_figure);
        plain(first, None).filter(|_| is_time && has_figures)
    }

    fn is_top(&self) -> bool {
        self.node.incoming.is_empty()
    }
}

fn plain((at, statement): Field<'_>, noun: Option<String>) -> Option<Name> {
    Some(Name { text: statement.text()?.into(), noun, sources: vec![at] })
}

fn is_short_text(text: &str) -> bool {
    text.len() <= MAX_NAME_BYTES && !is_figure(text)
}
