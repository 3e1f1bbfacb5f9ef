//! The facts for one text.

use std::borrow::Cow;
use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Context, Datatype, Entity, Fact, FactSpan, ToTriple, Triple};

/// The facts for one text, with its context and perhaps the ways that people grouped them.
///
/// With serde it has the keys of a line of [`Format::JsonLines`](crate::Format::JsonLines), and
/// strings for values. [`TripleReader`](crate::TripleReader) is more lenient. Datatypes,
/// entities and [restatements](Self::restated) ride beside the triples, and are no part of that form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[must_use]
pub struct TripleSet {
    triples: Vec<Triple>,
    #[serde(default)]
    context: Context,
    id: Option<String>,
    category: Option<String>,
    #[serde(default, deserialize_with = "deserialize_references")]
    references: Vec<Vec<Vec<usize>>>,
    #[serde(skip)]
    datatypes: BTreeMap<usize, Datatype>,
    #[serde(skip)]
    entities: BTreeMap<String, Entity>,
    #[serde(skip)]
    restatements: BTreeMap<usize, Restatement>,
}

/// How a triple that is spelled for machines is to be said.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Restatement {
    As(Fact),
    /// It is only structure, and goes with the fact at this index.
    By(usize),
}

impl TripleSet {
    /// A set with no context and no references.
    ///
    /// ```
    /// use sentplan_triples::TripleSet;
    ///
    /// let set = TripleSet::new([["Rye", "is_a", "grain"], ["Rye", "colour", "grey"]])
    ///     .with_context("What is rye?")
    ///     .with_reference([[0, 1]])
    ///     .with_reference([[0]]);
    /// assert_eq!((set.references().len(), set.complete_references().count()), (2, 1));
    /// ```
    pub fn new(rows: impl IntoIterator<Item = impl ToTriple>) -> Self {
        let mut set = Self::default();
        for (fact, row) in rows.into_iter().enumerate() {
            set.triples.push(row.to_triple());
            set.datatypes.extend(row.datatype().map(|datatype| (fact, datatype)));
        }
        set
    }

    pub(crate) fn of(triples: Vec<Triple>) -> Self {
        Self { triples, ..Self::default() }
    }

    /// Sets the context.
    pub fn with_context(self, context: impl Into<Context>) -> Self {
        Self { context: context.into(), ..self }
    }

    /// Says how the object of the fact at this index is to be read.
    pub fn with_datatype(mut self, fact: usize, datatype: Datatype) -> Self {
        self.datatypes.insert(fact, datatype);
        self
    }

    /// Says how to speak of the subject or object that the facts spell as `term`.
    pub fn with_entity(mut self, term: impl Into<String>, entity: Entity) -> Self {
        self.entities.insert(term.into(), entity);
        self
    }

    /// Names the set.
    pub fn with_id(self, id: impl Into<String>) -> Self {
        Self { id: Some(id.into()), ..self }
    }

    /// Names the set's domain, such as "Airport".
    pub fn with_category(self, category: impl Into<String>) -> Self {
        Self { category: Some(category.into()), ..self }
    }

    /// Adds one person's sentences, each as indices of triples. Empty sentences are left out.
    pub fn with_reference(
        mut self,
        sentences: impl IntoIterator<Item = impl AsRef<[usize]>>,
    ) -> Self {
        self.references
            .push(without_empty(sentences.into_iter().map(|group| group.as_ref().to_vec())));
        self
    }

    /// The facts.
    pub fn triples(&self) -> &[Triple] {
        &self.triples
    }

    /// The set as a text should say it, with as many facts and in the same order.
    ///
    /// The triples of RDF have keys for names, and some only label a resource or lead to a blank
    /// node. Here labels are the names, and each triple that is only structure repeats the fact that
    /// covers it. A [`Realizer`](crate::Realizer) of your own may word this in place of the set.
    ///
    /// ```
    /// # #[cfg(feature = "rdf")] {
    /// use sentplan_triples::{Format, TripleReader};
    ///
    /// let turtle = r#"<e17> <label> "Grey Tower" ; <floors> 4 ."#;
    /// let set = TripleReader::new(turtle.as_bytes(), Format::Turtle).next().unwrap()?;
    /// assert_eq!(set.triples()[1].to_string(), "e17 | floors | 4");
    /// assert_eq!(set.restated().triples()[1].to_string(), "Grey Tower | floors | 4");
    /// # }
    /// # Ok::<(), sentplan_triples::ReadError>(())
    /// ```
    pub fn restated(&self) -> Cow<'_, Self> {
        if self.restatements.is_empty() {
            return Cow::Borrowed(self);
        }
        let mut set = Self { restatements: BTreeMap::new(), ..self.clone() };
        for (index, own) in self.triples.iter().enumerate() {
            let source = self.source_of(index);
            let (triple, datatype) = match self.restatements.get(&source) {
                Some(Restatement::As(fact)) => (fact.to_triple(), fact.datatype()),
                _ => (self.triples[source].clone(), None),
            };
            set.datatypes.remove(&index);
            set.datatypes.extend(
                self.datatype(source).cloned().or(datatype).map(|datatype| (index, datatype)),
            );
            // The caller knows a term by its spelling in the triples.
            for (old, new) in [(own.subject(), triple.subject()), (own.object(), triple.object())] {
                if let Some(entity) = self.entity(old).filter(|_| source == index) {
                    set.entities.insert(new.into(), entity.clone());
                }
            }
            set.triples[index] = triple;
        }
        Cow::Owned(set)
    }

    /// The stretch of this set that a span into its [`restated`](Self::restated) form stands for.
    pub fn original_span(&self, span: FactSpan) -> FactSpan {
        let fact = self.source_of(span.fact);
        let Some(Restatement::As(restated)) = self.restatements.get(&fact) else {
            return FactSpan { fact, ..span };
        };
        let parts = restated.to_triple().parts().into_iter().zip(self.triples[fact].parts());
        let part = parts.take_while(|(part, _)| part.start <= span.input.start).last();
        FactSpan { output: span.output, fact, input: part.map_or(span.input, |(_, own)| own) }
    }

    /// The fact whose words say the one at this index.
    fn source_of(&self, fact: usize) -> usize {
        if let Some(&Restatement::By(other)) = self.restatements.get(&fact) { other } else { fact }
    }

    pub(crate) fn restate(&mut self, fact: usize, restatement: Restatement) {
        let is_same = |new: &Fact| {
            new.to_triple() == self.triples[fact]
                && new.datatype().is_none_or(|datatype| Some(&datatype) == self.datatype(fact))
        };
        if !matches!(&restatement, Restatement::As(new) if is_same(new)) {
            self.restatements.insert(fact, restatement);
        }
    }

    /// The type that the object of the fact at this index was given.
    pub fn datatype(&self, fact: usize) -> Option<&Datatype> {
        self.datatypes.get(&fact)
    }

    /// The description that `term` was given.
    pub fn entity(&self, term: &str) -> Option<&Entity> {
        self.entities.get(term)
    }

    /// The context, which may be empty.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The set's name, which need not be unique.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The set's domain.
    pub fn category(&self) -> Option<&str> {
        self.category.as_deref()
    }

    /// Every reference as it was given. One may omit or repeat a triple, or hold an index past
    /// the last one for a triple that the set lacks.
    pub fn references(&self) -> impl ExactSizeIterator<Item = &[Vec<usize>]> {
        self.references.iter().map(Vec::as_slice)
    }

    /// The references that place each triple exactly once.
    pub fn complete_references(&self) -> impl Iterator<Item = &[Vec<usize>]> {
        self.references().filter(|reference| {
            reference.iter().flatten().copied().sorted_unstable().eq(0..self.triples.len())
        })
    }
}

fn without_empty(sentences: impl IntoIterator<Item = Vec<usize>>) -> Vec<Vec<usize>> {
    sentences.into_iter().filter(|sentence| !sentence.is_empty()).collect()
}

fn deserialize_references<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<Vec<Vec<usize>>>, D::Error> {
    Ok(Vec::<Vec<_>>::deserialize(deserializer)?.into_iter().map(without_empty).collect())
}
