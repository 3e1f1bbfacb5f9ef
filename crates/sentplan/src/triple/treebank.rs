//! Draws sets of triples from parsed text, so that a triple model can learn from any treebank.
//!
//! "Ann, a pilot, lives in Oslo" has the facts `ann | be | pilot` and `ann | live in | oslo`. A
//! run of sentences whose facts hang together is a set, and those sentences are its reference.

use std::collections::HashSet;

use itertools::Itertools;
use sentplan_english::Class;
use sentplan_fragments::Document;
use sentplan_syntax::{Relation, Scheme, Tree, Upos};
use sentplan_triples::{Triple, TripleSet};

/// The sizes of the sentences to learn from. Prose has longer ones than a plain account of data
/// wants, and a sentence of one fact is mostly one whose other facts were not found.
const SENTENCE_FACTS: std::ops::RangeInclusive<usize> = 2..=4;

const MAX_SET_FACTS: usize = 7;

pub(super) fn sets(document: &Document) -> Vec<TripleSet> {
    let (mut sentences, mut topic) = (Vec::new(), None);
    for sentence in document.sentences() {
        let facts = facts(&Tree::from_sentence(sentence, Scheme::UdV2), topic.as_deref());
        let Some(first) = facts.first() else { continue };
        topic = Some(first.subject().to_owned());
        sentences.push(about_first_subject(facts));
    }
    sentences.retain(|facts| SENTENCE_FACTS.contains(&facts.len()));
    let runs = (0..sentences.len()).flat_map(|start| {
        let sentences = &sentences;
        (start..sentences.len()).map_while(move |end| set(&sentences[start..=end]))
    });
    runs.collect()
}

/// `None` if the last sentence is about something new, or the facts are too many or repeat.
fn set(sentences: &[Vec<Triple>]) -> Option<TripleSet> {
    let (last, earlier) = sentences.split_last()?;
    let named: HashSet<&str> = earlier.iter().flatten().flat_map(ends).collect();
    let is_linked = earlier.is_empty() || last.iter().flat_map(ends).any(|end| named.contains(end));
    let (facts, mut indices) = (sentences.concat(), 0..);
    let reference = sentences.iter().map(|facts| indices.by_ref().take(facts.len()).collect_vec());
    let is_sound = is_linked && facts.len() <= MAX_SET_FACTS && facts.iter().all_unique();
    is_sound.then(|| TripleSet::new(facts).with_reference(reference))
}

fn ends(fact: &Triple) -> [&str; 2] {
    [fact.subject(), fact.object()]
}

/// The facts of the first subject, and of what those name.
fn about_first_subject(mut facts: Vec<Triple>) -> Vec<Triple> {
    let mut named: HashSet<String> =
        facts.iter().take(1).map(|fact| fact.subject().into()).collect();
    facts.retain(|fact| {
        let is_named = named.contains(fact.subject());
        named.extend(is_named.then(|| fact.object().into()));
        is_named
    });
    facts
}

/// A pronoun of the third person is taken to stand for `topic`.
fn facts(tree: &Tree<'_>, topic: Option<&str>) -> Vec<Triple> {
    let name = |noun: usize| {
        let is_pronoun = tree[noun].is_any(&[
            Class::Masculine,
            Class::Feminine,
            Class::Neuter,
            Class::ThirdPlural,
        ]);
        let is_part = |&word: &usize| {
            use Relation::{Adjective, Compound, Flat, Number};
            matches!(tree[word].relation(), Adjective | Compound | Flat | Number)
        };
        let words = tree.dependents(noun).filter(is_part).chain([noun]).sorted();
        topic
            .filter(|_| is_pronoun)
            .map_or_else(|| words.map(|word| tree[word].key()).join(" "), String::from)
    };
    let mut facts = Vec::new();
    for head in 0..tree.len() {
        let Some(subject) = subject(tree, head) else { continue };
        let mut add = |predicate: &str, object: usize| {
            let is_listed =
                |&other: &usize| !is_predicate(tree, other) && !tree.has(other, Relation::Subject);
            let objects =
                [object].into_iter().chain(tree.all(object, Relation::Conjunct).filter(is_listed));
            facts.extend(objects.map(|object| Triple::new(name(subject), predicate, name(object))));
        };
        if tree.has(head, Relation::Copula) || tree[head].relation() == Relation::Apposition {
            add("be", head);
        } else if !is_predicate(tree, head) {
            continue;
        }
        let is_argument =
            |&word: &usize| matches!(tree[word].relation(), Relation::Object | Relation::Oblique);
        for object in tree.dependents(head).filter(is_argument) {
            let preposition = tree.find(object, Relation::Case).map(|case| tree[case].key());
            add(&[&*tree[head].base_form()].into_iter().chain(preposition).join(" "), object);
        }
    }
    facts.into_iter().filter(|fact| fact.subject() != fact.object()).unique().collect()
}

fn is_predicate(tree: &Tree<'_>, word: usize) -> bool {
    tree[word].upos == Upos::Verb || tree.has(word, Relation::Copula)
}

/// The noun that a predicate is said of, which it may share with the one that it hangs from.
fn subject(tree: &Tree<'_>, predicate: usize) -> Option<usize> {
    use Relation::{
        AdverbialClause, Apposition, Conjunct, NounClause, OpenComplement, RelativeClause,
    };
    for word in tree.lineage(predicate) {
        let relation = tree[word].relation();
        let is_relative =
            |&own: &usize| relation == RelativeClause && tree[own].is_a(Class::RelativePronoun);
        match (tree.find(word, Relation::Subject).filter(|own| !is_relative(own)), relation) {
            (Some(own), _) => return Some(own),
            (None, RelativeClause | NounClause | Apposition) => return tree[word].head,
            (None, Conjunct | OpenComplement | AdverbialClause) => {}
            (None, _) => break,
        }
    }
    None
}
