//! Lays down the nodes of a clause from left to right, a phrase at a time.

use std::ops::Index;

use rustc_hash::FxHashSet;
use sentplan_english::{Class, Classes, Number, adverb, noun};
use sentplan_syntax::{Copied, Inflection, Node, Relation, Source, Tree, Upos};
use sentplan_triples::Article;

use super::filler::Filler;
use super::verbs::Verb;
use crate::lexicalize::word;

/// What stands before the last item of a list.
#[derive(Clone, Copy, Debug)]
pub(super) enum Link {
    And,
    Or,
}

pub(super) struct Writer<'a> {
    nodes: Vec<Node<'static>>,
    /// The source of the template's own words.
    pub(super) predicate: Source,
    /// The entities that nodes are to carry, and those that the text has named.
    tracked: &'a FxHashSet<usize>,
    named: &'a mut FxHashSet<usize>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(
        predicate: Source,
        tracked: &'a FxHashSet<usize>,
        named: &'a mut FxHashSet<usize>,
    ) -> Self {
        Self { nodes: Vec::new(), predicate, tracked, named }
    }

    pub(super) fn finish(self) -> Option<Tree<'static>> {
        Tree::from_nodes(self.nodes)
    }

    pub(super) fn attach(&mut self, node: usize, head: usize, relation: Relation) {
        self.nodes[node].attach(head, relation);
    }

    fn push(&mut self, node: Node<'static>) -> usize {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    pub(super) fn word(&mut self, form: &str, upos: Upos) -> usize {
        self.push(Node::from_data(form.into(), upos, self.predicate.clone()))
    }

    pub(super) fn mark(&mut self, mark: &'static str) -> usize {
        self.push(Node::new(mark, Upos::Punct))
    }

    pub(super) fn link(&mut self, link: Link) -> usize {
        self.push(Node::new(if matches!(link, Link::And) { "and" } else { "or" }, Upos::Cconj))
    }

    /// `relation` is none for the main verb.
    pub(super) fn verb(&mut self, verb: &Verb, relation: Option<Relation>) -> usize {
        let upos = match relation {
            None => Upos::Verb,
            Some(Relation::Adverb) if verb.form == "not" => Upos::Part,
            Some(Relation::Adverb) => Upos::Adv,
            Some(_) => Upos::Aux,
        };
        let node = self.word(&verb.form, upos);
        self.nodes[node].inflection = verb.inflection;
        node
    }

    /// A compound is one node, so that "a land area" and "a water area" share no word.
    fn noun(&mut self, text: &str) -> usize {
        let node = self.word(text, Upos::Noun);
        self.nodes[node].inflection = Inflection::of_noun(noun::head(text));
        node
    }

    /// A template's own phrase: "a member", "part", "waterproof".
    pub(super) fn noun_phrase(&mut self, words: &[&str], is_predicate: bool) -> usize {
        let (determiner, rest) = match words {
            [first, rest @ ..] if is_determiner(first) && !rest.is_empty() => {
                (Some(self.word(first, Upos::Det)), rest)
            }
            _ => (None, words),
        };
        let (text, last) = (rest.join(" "), rest.last().copied().unwrap_or(""));
        let head = match determiner {
            None if is_predicate && (word::can_be_adjective(last) || word::is_participle(last)) => {
                self.word(&text, Upos::Adj)
            }
            _ => self.noun(&text),
        };
        determiner.into_iter().for_each(|node| self.attach(node, head, Relation::Determiner));
        head
    }

    /// "The capital of Norland", or "Norland's capital".
    pub(super) fn owned(
        &mut self,
        noun: &str,
        number: Number,
        owner: Filler,
        is_possessive: bool,
    ) -> usize {
        let (head, owner, relation) = if is_possessive {
            let clitic = if owner.text.ends_with('s')
                && (owner.is_plural
                    || noun::is_known(&noun::head(&owner.text).to_lowercase())
                        && word::is_plural(noun::head(&owner.text)))
            {
                "'"
            } else {
                "'s"
            };
            let (owner, case) = (self.filler(owner), self.word(clitic, Upos::Part));
            self.attach(case, owner, Relation::Case);
            self.nodes[case].copied = self.nodes[owner].copied.map(|_| Copied::Modifier);
            (self.noun(noun), owner, Relation::Possessor)
        } else {
            let head = self.noun_phrase(&["the", noun], false);
            let (case, owner) = (self.word("of", Upos::Adp), self.filler(owner));
            self.attach(case, owner, Relation::Case);
            (head, owner, Relation::NounModifier)
        };
        self.attach(owner, head, relation);
        self.nodes[head].inflection =
            if number == Number::Plural { Inflection::Plural } else { Inflection::Singular };
        head
    }

    pub(super) fn filler(&mut self, filler: Filler) -> usize {
        let entity = filler.entity.filter(|entity| self.tracked.contains(entity));
        let is_known = entity.is_some_and(|entity| !self.named.insert(entity));
        let own = |form: &str, upos| {
            let mut node = Node::from_data(form.into(), upos, filler.source.clone());
            node.copied = is_known.then_some(Copied::Modifier);
            node
        };
        let (determiner, text) = match filler.text.split_once(' ') {
            // Guards must see the word that denies or counts.
            Some((first, rest))
                if filler.determiner().is_none()
                    && (is_determiner(first) || first == "not" || filler.is_quantified) =>
            {
                (Some(first), rest)
            }
            _ => (filler.determiner(), &*filler.text),
        };
        let case = filler.preposition.map(|word| (self.word(word, Upos::Adp), Relation::Case));
        let determiner = determiner.map(|word| match word {
            "not" => (self.push(own(word, Upos::Part)), Relation::Adverb),
            _ => (self.push(own(word, Upos::Det)), Relation::Determiner),
        });
        let mut node = own(text, filler.upos);
        (node.entity, node.is_verbatim) = (entity, filler.is_verbatim);
        (node.is_whole_date, node.copied) = (filler.is_time, is_known.then_some(Copied::Head));
        if node.is_noun() || node.upos == Upos::Pron {
            node.inflection =
                if filler.is_plural { Inflection::Plural } else { Inflection::Singular };
        }
        let head = self.push(node);
        case.into_iter()
            .chain(determiner)
            .for_each(|(node, relation)| self.attach(node, head, relation));
        for place in filler.within {
            let (comma, place) = (self.mark(","), self.filler(place));
            self.attach(comma, place, Relation::Punctuation);
            self.attach(place, head, Relation::Apposition);
        }
        head
    }

    fn list(&mut self, items: Vec<Filler>, link: Link) -> usize {
        let count = items.len();
        // "Norvik, Maine and Skarv" would be three places.
        let has_commas =
            items.iter().any(|item| item.text.contains(", ") || !item.within.is_empty());
        let mut first = None;
        for (place, item) in items.into_iter().enumerate() {
            let is_last = place + 1 == count;
            let mark = if has_commas && count > 2 { ";" } else { "," };
            let comma = (place > 0 && (!is_last || has_commas))
                .then(|| (self.mark(mark), Relation::Punctuation));
            let link = (place > 0 && is_last).then(|| (self.link(link), Relation::Coordinator));
            let head = self.filler(item);
            comma
                .into_iter()
                .chain(link)
                .for_each(|(node, relation)| self.attach(node, head, relation));
            match first {
                Some(first) => self.attach(head, first, Relation::Conjunct),
                None => first = Some(head),
            }
        }
        first.unwrap_or(0)
    }

    /// A slot's values among the template's words: "the genus Sorex", "4 floors", "12 cm wide".
    pub(super) fn around(
        &mut self,
        before: &[String],
        mut items: Vec<Filler>,
        link: Link,
        after: &[String],
    ) -> usize {
        let is_aside = |word: &String| word.starts_with('(');
        let (after, aside) = after.split_at(after.iter().position(is_aside).unwrap_or(after.len()));
        let head = if before.is_empty() && after.is_empty() {
            self.list(items, link)
        } else {
            let is_one = matches!(&items[..], [item] if item.text == "1");
            let is_amount = items.iter().all(|item| item.upos == Upos::Num);
            // In "a {object} chance", the article is the noun's.
            let article = items
                .first_mut()
                .filter(|item| {
                    !after.is_empty() && before.is_empty() && item.article == Article::Indefinite
                })
                .map(|_| "a");
            for item in &mut items {
                item.entity = item.entity.filter(|_| after.is_empty());
                item.article = if article.is_some() { Article::None } else { item.article };
            }
            let (determiner, before) = match before {
                [first, rest @ ..] if is_determiner(first) => (Some(&**first), rest),
                _ => (article, before),
            };
            let determiner =
                determiner.map(|word| (self.word(word, Upos::Det), Relation::Determiner));
            let opening =
                (!before.is_empty()).then(|| (self.noun(&before.join(" ")), Relation::Compound));
            let values = self.list(items, link);
            let head = if after.is_empty() {
                values
            } else {
                self.modified(values, after, is_amount, is_one)
            };
            determiner
                .into_iter()
                .chain(opening)
                .for_each(|(node, relation)| self.attach(node, head, relation));
            head
        };
        if !aside.is_empty() {
            let note = self.word(&aside.join(" "), Upos::X);
            self.attach(note, head, Relation::Flat);
        }
        head
    }

    /// The words that follow values and have them as a modifier.
    fn modified(
        &mut self,
        values: usize,
        words: &[String],
        is_amount: bool,
        is_one: bool,
    ) -> usize {
        let mut words = words.to_vec();
        let counted =
            words.iter().position(|word| word::is_plural(word) && word::is_lower_case(word));
        if let Some(place) = counted.filter(|_| is_one) {
            words[place] = noun::singular(&words[place]);
        }
        let last = &words[words.len() - 1];
        let is_degree = is_amount
            && (counted.is_none()
                && words.len() == 1
                && (word::can_be_adjective(last) || adverb::is_known(last))
                || last == "old");
        let head = if is_degree {
            self.word(&words.join(" "), Upos::Adj)
        } else {
            self.noun(&words.join(" "))
        };
        let relation = match (is_degree, is_amount) {
            (true, _) => Relation::Compound,
            (false, true) => Relation::Number,
            (false, false) => Relation::Compound,
        };
        self.attach(values, head, relation);
        head
    }
}

fn is_determiner(word: &str) -> bool {
    word::is_lower_case(word) && Classes::of(word).has_any(&[Class::Determiner, Class::Possessive])
}

impl Index<usize> for Writer<'_> {
    type Output = Node<'static>;

    fn index(&self, node: usize) -> &Node<'static> {
        &self.nodes[node]
    }
}
