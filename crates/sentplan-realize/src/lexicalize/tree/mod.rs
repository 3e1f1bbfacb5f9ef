//! Makes a clause of the shared tree from a message, with no parser.
//!
//! The template's frame gives the arcs. `filler` words its slots, and `verbs` sets their tense and
//! agreement. A name or a value is one node however many words it has, so no merge can cut it.

mod filler;
mod verbs;
mod writer;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use sentplan_english::{Agreement, Class, Number, Person, noun};
use sentplan_syntax::{Relation, Source, Tree, Upos};
use sentplan_triples::Article;

use super::analysis::{Analysis, Form};
use super::template::{Frame, Phrase, Role, Slot, Style, Subject, Token};
use super::value::Kind;
use super::word;
use filler::Filler;
use writer::{Link, Writer};

/// The facts that one clause says.
#[derive(Clone, Debug)]
pub(super) struct Statement {
    /// One or more. They have one subject and one template, so their objects make a list.
    pub(super) facts: Vec<Placed>,
    /// Facts that each add a phrase: "to Skarv", after "goes from Norvik".
    pub(super) circumstances: Vec<Placed>,
    /// Facts whose [`Adjunct`](super::analysis::Adjunct) follows its own words.
    pub(super) adjuncts: Vec<usize>,
    /// More that its subject has: the rest of its list, or else a list after "with".
    pub(super) belongings: Vec<Statement>,
    /// Whether its subject is a place that the sentence has just reached: "…in Norland, where".
    pub(super) is_in_setting: bool,
    /// Whether the next statement has the same subject.
    pub(super) is_continued: bool,
}

impl Statement {
    pub(super) fn new(first: Placed) -> Self {
        Self {
            facts: vec![first],
            circumstances: Vec::new(),
            adjuncts: Vec::new(),
            belongings: Vec::new(),
            is_in_setting: false,
            is_continued: false,
        }
    }

    /// The fact whose template it has.
    pub(super) fn fact(&self) -> usize {
        self.facts[0].fact
    }

    /// A statement for each of its values.
    pub(super) fn into_singles(mut self) -> Vec<Self> {
        let others = self.facts.split_off(1).into_iter().map(Self::new);
        [self].into_iter().chain(others).collect()
    }

    /// All that it says, apart from its belongings.
    pub(super) fn all_facts(&self) -> impl Iterator<Item = usize> {
        let placed = self.facts.iter().chain(&self.circumstances);
        let own = placed.flat_map(|placed| [&[placed.fact][..], &placed.within].concat());
        own.chain(self.adjuncts.iter().copied())
    }
}

/// A fact, with those that say where its object is: "Norvik" and then "Norland".
#[derive(Clone, Debug)]
pub(super) struct Placed {
    pub(super) fact: usize,
    pub(super) within: Vec<usize>,
}

/// What the clauses so far have named.
#[derive(Debug, Default)]
pub(super) struct Mentions {
    /// The referents that later stages are to track. Any other is no rival for a pronoun.
    pub(super) tracked: FxHashSet<usize>,
    named: FxHashSet<usize>,
    /// The subject of the last clause.
    topic: Option<usize>,
}

/// The next clause of a text.
pub(super) fn clause(
    analysis: &Analysis<'_>,
    statement: &Statement,
    mentions: &mut Mentions,
) -> Option<Tree<'static>> {
    let fact = statement.fact();
    let [_, predicate, _] = analysis.triples[fact].parts();
    let message = &analysis.messages[fact];
    let topic = Some(message.fact.subject).filter(|_| !statement.is_in_setting);
    let keeps_topic = std::mem::replace(&mut mentions.topic, topic) == Some(message.fact.subject);
    let writer = Writer::new(Source::new(fact, predicate), &mentions.tracked, &mut mentions.named);
    let mut builder = Builder { analysis, statement, fact, keeps_topic, writer };
    let subject = &analysis.referents[message.fact.subject];
    let sentence = &message.fact.value;
    match message.template.frame() {
        // A description that is a sentence about its subject says it all.
        _ if sentence.kind == Kind::Sentence
            && message.marks.is_gloss
            && sentence.text.contains(&subject.name) =>
        {
            builder.writer.filler(Filler::object(analysis, fact, Style::Bare));
        }
        Some(frame) => builder.frame(frame),
        None => builder.unparsed(&message.template.tokens),
    }
    builder.writer.finish()
}

struct Builder<'a> {
    analysis: &'a Analysis<'a>,
    statement: &'a Statement,
    /// The first of the statement's facts.
    fact: usize,
    /// Whether the clause before had the same subject.
    keeps_topic: bool,
    writer: Writer<'a>,
}

impl Builder<'_> {
    /// A template of no known shape is one row of words, which nothing merges with.
    fn unparsed(&mut self, tokens: &[Token]) {
        for token in tokens {
            match token.slots().next() {
                Some(slot) => {
                    _ = self.writer.filler(self.filler(self.fact, token, slot).into_word())
                }
                None => _ = self.writer.word(&token.start, Upos::X),
            }
        }
    }

    fn frame(&mut self, frame: &Frame) {
        let mut dependents = Vec::new();
        let agreement = self.subject(frame, &mut dependents);
        let verbs = verbs::inflected(frame, verbs::tense(self.analysis, self.statement), agreement);
        let main = verbs.iter().rposition(verbs::Verb::is_verb).unwrap_or(0);
        let has_complement = frame.phrases.first().is_some_and(|phrase| !phrase.tokens.is_empty());
        let is_copular = has_complement && Class::Be.contains(&verbs[main].form);
        let mut root = None;
        for (place, verb) in verbs.iter().enumerate() {
            let relation = match place {
                _ if !verb.is_verb() => Some(Relation::Adverb),
                _ if place < main => Some(Relation::Auxiliary),
                _ => is_copular.then_some(Relation::Copula),
            };
            let node = self.writer.verb(verb, relation);
            match relation {
                Some(relation) => dependents.push((node, relation)),
                None => root = Some(node),
            }
        }

        let (analysis, statement) = (self.analysis, self.statement);
        let mut previous: Option<usize> = None;
        for phrase in &frame.phrases {
            let Some(head) = self.phrase(
                phrase,
                &statement.facts,
                frame,
                is_copular && root.is_none(),
                &mut dependents,
            ) else {
                continue;
            };
            let is_time =
                phrase.tokens.iter().flat_map(Token::slots).any(|slot| slot.style == Style::When);
            let is_linked = !phrase.prepositions.is_empty();
            match previous {
                _ if root.is_none() => root = Some(head),
                Some(noun) if is_linked && !is_time && self.takes_phrase(noun, phrase) => {
                    self.writer.attach(head, noun, Relation::NounModifier)
                }
                None if !is_linked && !is_time && self.writer[head].upos == Upos::Adj => {
                    dependents.push((head, Relation::OpenComplement))
                }
                None if !is_linked && !is_time => dependents.push((head, Relation::Object)),
                _ => dependents.push((head, Relation::Oblique)),
            }
            previous = Some(head);
        }
        for placed in &statement.circumstances {
            let Some((_, phrase)) = analysis.messages[placed.fact].circumstance() else { continue };
            self.turn_to(placed.fact);
            let head =
                self.phrase(phrase, std::slice::from_ref(placed), frame, false, &mut dependents);
            dependents.extend(head.map(|head| (head, Relation::Oblique)));
        }
        let is_nominal = is_copular && root.is_some_and(|root| self.writer[root].is_noun());
        let relation = if is_nominal { Relation::NounModifier } else { Relation::Oblique };
        for head in self.adjuncts(statement, &mut dependents) {
            // What is had keeps its phrases in a list of such things.
            match previous.filter(|_| frame.verbs == ["has"]) {
                Some(noun) => self.writer.attach(head, noun, Relation::NounModifier),
                None => dependents.push((head, relation)),
            }
        }
        let object = dependents.iter().find(|(_, relation)| *relation == Relation::Object);
        let object = object.map(|&(node, _)| node).filter(|_| !is_copular);
        let phrase = self.belongings(object, &mut dependents).filter(|_| object.is_none());
        dependents.extend(phrase.map(|head| (head, relation)));
        for (node, relation) in dependents {
            root.into_iter().for_each(|root| self.writer.attach(node, root, relation));
        }
    }

    /// Makes this fact the source of the template's words that follow.
    fn turn_to(&mut self, fact: usize) {
        let [_, predicate, _] = self.analysis.triples[fact].parts();
        self.writer.predicate = Source::new(fact, predicate);
    }

    /// Writes a frame's phrases as one, each modifying the one before, and returns its head.
    fn chain(
        &mut self,
        frame: &Frame,
        facts: &[Placed],
        dependents: &mut Vec<(usize, Relation)>,
    ) -> Option<usize> {
        self.turn_to(facts[0].fact);
        let heads = frame
            .phrases
            .iter()
            .filter_map(|phrase| self.phrase(phrase, facts, frame, false, dependents));
        let heads = heads.collect_vec();
        for (&noun, &head) in heads.iter().tuple_windows() {
            self.writer.attach(head, noun, Relation::NounModifier);
        }
        heads.first().copied()
    }

    fn adjuncts(
        &mut self,
        statement: &Statement,
        dependents: &mut Vec<(usize, Relation)>,
    ) -> Vec<usize> {
        let messages = &self.analysis.messages;
        let heads = statement.adjuncts.iter().filter_map(|&fact| {
            let frame = messages[fact].adjunct.as_ref()?.template.frame()?;
            self.chain(frame, &[Placed { fact, within: Vec::new() }], dependents)
        });
        heads.collect()
    }

    /// Goes on with the list that `first` opens, or else opens one: "with 3 bedrooms and a garden".
    fn belongings(
        &mut self,
        mut first: Option<usize>,
        dependents: &mut Vec<(usize, Relation)>,
    ) -> Option<usize> {
        let Statement { belongings, adjuncts, .. } = self.statement;
        self.turn_to(belongings.first()?.fact());
        // In "a striker for Rovers with 19 goals", they would be Rovers' goals.
        if first.is_none() && !adjuncts.is_empty() {
            dependents.push((self.writer.mark(","), Relation::Punctuation));
        }
        for (place, had) in belongings.iter().enumerate() {
            let link = match first {
                None => (self.writer.word("with", Upos::Adp), Relation::Case),
                _ if place + 1 < belongings.len() => (self.writer.mark(","), Relation::Punctuation),
                _ => (self.writer.link(Link::And), Relation::Coordinator),
            };
            let frame = self.analysis.messages[had.fact()].template.frame()?;
            let head = self.chain(frame, &had.facts, dependents)?;
            self.writer.attach(link.0, head, link.1);
            for adjunct in self.adjuncts(had, dependents) {
                self.writer.attach(adjunct, head, Relation::NounModifier);
            }
            match first {
                Some(first) => self.writer.attach(head, first, Relation::Conjunct),
                None => first = Some(head),
            }
        }
        first
    }

    /// Whether a phrase with a preposition belongs to the noun before it: "a member of", "a hub at".
    fn takes_phrase(&self, noun: usize, phrase: &Phrase) -> bool {
        let noun = &self.writer[noun];
        matches!(noun.upos, Upos::Noun | Upos::Num)
            && (noun.entity.is_none() || phrase.prepositions[0] == "of")
    }

    fn subject(&mut self, frame: &Frame, dependents: &mut Vec<(usize, Relation)>) -> Agreement {
        let referent = &self.analysis.referents[self.analysis.messages[self.fact].fact.subject];
        let (analysis, fact) = (self.analysis, self.fact);
        let filler = |slot: Slot| Filler::subject(analysis, fact, slot.style);
        let (head, agreement) = match &frame.subject {
            Subject::Itself(slot) => (self.writer.filler(filler(*slot)), referent.agreement()),
            Subject::Attribute { noun, owner, .. }
                if self.statement.is_in_setting
                    || referent.form == Form::Time && self.keeps_topic =>
            {
                let setting = match referent.form {
                    Form::Time => {
                        Filler { entity: None, ..Filler::subject(analysis, fact, Style::When) }
                    }
                    _ => Filler { preposition: Some("in"), ..filler(*owner) },
                };
                let setting = self.writer.filler(setting);
                dependents.extend([
                    (setting, Relation::Oblique),
                    (self.writer.mark(","), Relation::Punctuation),
                ]);
                let (noun, number) = self.attribute(noun, frame);
                (
                    self.writer.noun_phrase(&["the", &noun], false),
                    Agreement { person: Person::Third, number },
                )
            }
            Subject::Attribute { noun, owner, is_possessive } => {
                let (noun, number) = self.attribute(noun, frame);
                // "Its capital" goes on with a topic, "Norland's capital" opens one, and "the
                // capital of Norland" stands alone.
                let opens_topic = self.statement.is_continued
                    && referent.pronoun().is_some()
                    && !referent.is_plural()
                    && !referent.name.contains([',', '(', '\''])
                    && !referent.name.contains(" of ");
                let is_possessive = *is_possessive || self.keeps_topic || opens_topic;
                let owner = Filler {
                    entity: filler(*owner).entity.filter(|_| is_possessive),
                    ..filler(*owner)
                };
                let head = self.writer.owned(&noun, number, owner, is_possessive);
                (head, Agreement { person: Person::Third, number })
            }
            Subject::InSetting { setting, words } => {
                let setting = self.writer.filler(filler(*setting));
                dependents.extend([
                    (setting, Relation::Oblique),
                    (self.writer.mark(","), Relation::Punctuation),
                ]);
                let words = words.iter().map(|token| &*token.start).collect_vec();
                (self.writer.noun_phrase(&words, false), Agreement::of(&words.join(" ")))
            }
        };
        dependents.push((head, Relation::Subject));
        agreement
    }

    /// "The capital is" one city, and "the capitals are" two.
    fn attribute(&self, noun: &str, frame: &Frame) -> (String, Number) {
        let (head, verb) = (noun::head(noun), &*frame.verbs[frame.finite()]);
        let is_equation =
            Class::FiniteBe.contains(verb) && frame.verbs.len() == 1 && frame.phrases.len() == 1;
        if matches!(verb, "are" | "were" | "have" | "include")
            || word::is_plural(head) && !verb.ends_with('s')
        {
            (noun.into(), Number::Plural)
        } else if is_equation
            && self.statement.facts.len() > 1
            && word::is_lower_case(head)
            && noun::is_known(head)
            && !word::is_mass_noun(head)
        {
            (word::with_head(noun, &noun::plural(head)), Number::Plural)
        } else {
            (noun.into(), Number::Singular)
        }
    }

    /// Writes a phrase and returns its head. Prepositions with no phrase go to the verb.
    fn phrase(
        &mut self,
        phrase: &Phrase,
        facts: &[Placed],
        frame: &Frame,
        is_predicate: bool,
        dependents: &mut Vec<(usize, Relation)>,
    ) -> Option<usize> {
        let prepositions =
            phrase.prepositions.iter().map(|word| self.writer.word(word, Upos::Adp)).collect_vec();
        if phrase.tokens.is_empty() {
            dependents.extend(prepositions.into_iter().map(|node| (node, Relation::Particle)));
            return None;
        }
        let words = |tokens: &[Token]| tokens.iter().map(|token| token.start.clone()).collect_vec();
        let slot = phrase
            .tokens
            .iter()
            .enumerate()
            .find_map(|(place, token)| Some((place, token.slots().next()?)));
        let head = match slot {
            None => {
                let words = words(&phrase.tokens);
                self.writer.noun_phrase(
                    &words.iter().map(String::as_str).collect_vec(),
                    is_predicate && prepositions.is_empty(),
                )
            }
            Some((place, slot)) => {
                let mut fillers = self.fillers(
                    facts,
                    &phrase.tokens[place],
                    slot,
                    is_predicate && phrase.tokens.len() == 1 && prepositions.is_empty(),
                );
                // In "{a object} medal", the article is the medal's.
                if matches!(slot.style, Style::Indefinite | Style::IndefiniteCommon)
                    && place + 1 < phrase.tokens.len()
                    && !phrase.tokens[place + 1].start.starts_with('(')
                {
                    fillers.iter_mut().for_each(|filler| filler.article = Article::Indefinite);
                }
                let link = if frame.is_negative() { Link::Or } else { Link::And };
                self.writer.around(
                    &words(&phrase.tokens[..place]),
                    fillers,
                    link,
                    &words(&phrase.tokens[place + 1..]),
                )
            }
        };
        prepositions.into_iter().for_each(|node| self.writer.attach(node, head, Relation::Case));
        Some(head)
    }

    fn fillers(
        &self,
        facts: &[Placed],
        token: &Token,
        slot: Slot,
        is_predicate: bool,
    ) -> Vec<Filler> {
        let subject = &self.analysis.referents[self.analysis.messages[self.fact].fact.subject];
        let fillers = facts.iter().map(|Placed { fact, within }| {
            let mut filler = self.filler(*fact, token, slot);
            filler.within = within
                .iter()
                .map(|&fact| Filler::object(self.analysis, fact, Style::Bare))
                .collect();
            if is_predicate {
                filler.describe(subject);
            }
            filler
        });
        fillers.collect()
    }

    /// A slot with whatever touches it, so that each item of a list has its own "€".
    fn filler(&self, fact: usize, token: &Token, slot: Slot) -> Filler {
        let fill = |slot: Slot| match slot.role {
            Role::Subject => Filler::subject(self.analysis, fact, slot.style),
            Role::Object => Filler::object(self.analysis, fact, slot.style),
        };
        if token.slot_before("").is_some() {
            return fill(slot);
        }
        let parts = token.rest.iter().map(|(slot, after)| {
            let text = fill(*slot).into_word().text;
            // A quoted sentence gives up its full stop.
            let is_quoted = after.starts_with('”') && text.contains(' ');
            format!("{}{after}", text.strip_suffix('.').filter(|_| is_quoted).unwrap_or(&text))
        });
        Filler {
            text: token.start.clone() + &parts.collect::<String>(),
            entity: None,
            ..fill(slot).into_word()
        }
    }
}
