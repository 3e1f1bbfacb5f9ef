//! Finds the edges of noun phrases, and tells their kinds apart.

use std::ops::Range;

use itertools::Itertools;
use sentplan_english::{Animacy, Class, adjective, noun};
use sentplan_syntax::{Copied, Node, Relation, Upos};

use super::tree::Clause;

impl Clause<'_> {
    /// The start of the noun phrase, after any preposition, subject or copula.
    pub(crate) fn phrase_start(&self, noun: usize) -> usize {
        use Relation::{Adjective, Compound, Determiner, Number, Possessor};
        let first = self.dependents(noun).take_while(|&word| word < noun).find(|&word| {
            matches!(self[word].relation(), Adjective | Compound | Determiner | Number | Possessor)
        });
        first.map_or(noun, |first| self.extent(first).start)
    }

    /// The noun with what stands before it, and the rest of its name: "the old Bank of Norvik".
    pub(crate) fn core(&self, noun: usize) -> Range<usize> {
        let mut end = noun + 1;
        for word in self.dependents(noun).filter(|&word| word > noun) {
            let continues = match self[word].relation() {
                Relation::Flat | Relation::Number | Relation::Compound => true,
                Relation::NounModifier => {
                    self[noun].is_capitalized()
                        && self[word].is_capitalized()
                        && self.has_word(word, "of")
                }
                _ => false,
            };
            if !continues || self.words(end..self.extent(word).start).next().is_some() {
                break;
            }
            end = end.max(self.core(word).end);
        }
        let core = self.phrase_start(noun)..end;
        self.balanced(core.clone()).unwrap_or(core)
    }

    /// All of the phrase at `noun` but its preposition or "'s".
    pub(crate) fn noun_phrase(&self, noun: usize) -> Range<usize> {
        let Range { mut start, mut end } = self.extent(noun);
        for case in self.all(noun, Relation::Case) {
            if case < noun {
                start = self.extent(case).end.min(noun);
            } else {
                end = end.min(case);
            }
        }
        self.balanced(start..end).unwrap_or(start..end)
    }

    /// For the "Italy" of "the old capital of Italy", the words that "its" could stand before.
    pub(crate) fn owned_by(&self, owner: usize) -> Option<Range<usize>> {
        let owned =
            self[owner].head.filter(|_| self[owner].relation() == Relation::NounModifier)?;
        let (core, phrase) = (self.phrase_start(owned)..owned + 1, self.extent(owner));
        let is_of_name = self.is_name(owner) && self[owned].relation() == Relation::Subject;
        // "the ISBN number of Otters", "the runway length at Norvik"
        let is_labelled = is_of_name && self.has(owned, Relation::Compound);
        let is_attribute = is_labelled
            && matches!(self[phrase.start].key(), "at" | "for")
            && self[owned].is_any(&[Class::ThingAttribute, Class::MeasureNoun, Class::KindNoun]);
        let is_part = self[owned].upos == Upos::Noun
            && !self[owned].is_capitalized()
            && (!self[owned].is_form_of(Class::KindNoun) || is_labelled)
            && self[core.start].is("the")
            && (self[phrase.start].is("of") || is_attribute)
            && phrase.start == core.end
            && phrase.end == self.extent(owned).end;
        is_part.then_some(core.start + 1..core.end)
    }

    /// Whether a cut before `place` would part two words of what looks like one name or code.
    pub(crate) fn cuts_name(&self, place: usize) -> bool {
        let is_part = |word: &Node<'_>| word.is_capitalized() && !word.is("i") && !word.is_date();
        let (Some(before), Some(after)) = (self.nodes()[..place].last(), self.nodes().get(place))
        else {
            return false;
        };
        after.followed(before)
            && is_part(before)
            && (is_part(after) || after.is("(") || after.is(":") || after.is("-"))
    }

    /// Whether the phrase at `noun` is a member of a list.
    pub(crate) fn is_listed(&self, noun: usize) -> bool {
        self[noun].relation() == Relation::Conjunct || self.has(noun, Relation::Conjunct)
    }

    /// Whether the phrase at `noun` is a name: "Oslo", "Plan B", "version 3.2".
    pub(crate) fn is_name(&self, noun: usize) -> bool {
        let word = &self[noun];
        let is_labelled = || {
            self.dependents(noun).any(|label| {
                label == noun + 1
                    && matches!(self[label].relation(), Relation::Flat | Relation::Number)
            })
        };
        word.is_noun()
            && !word.is_date()
            && !self.has_dependent(noun, |word| {
                word.is_a(Class::IndefiniteDeterminer) && word.relation() != Relation::Compound
            })
            && !self.has(noun, Relation::Possessor)
            && (word.upos == Upos::Propn || word.is_capitalized() || is_labelled())
    }

    /// Whether the word at `word` names a people or a country's own: "Indian".
    pub(crate) fn is_nationality(&self, word: usize) -> bool {
        let word = &self[word];
        word.is_a(Class::Nationality)
            || word.is_capitalized() && (word.upos == Upos::Adj || adjective::is_known(word.key()))
    }

    /// Whether the modifier at `word` makes its noun untrue: "a fake ring", "the acting mayor".
    pub(crate) fn is_privative(&self, word: usize) -> bool {
        let is_person = |noun: usize| noun::animacy(self[noun].key()) != Some(Animacy::Thing);
        self[word].is_a(Class::Privative)
            || self[word].is_a(Class::Deputy) && self[word].head.is_some_and(is_person)
    }

    /// The first preposition of the phrase at `noun`.
    pub(crate) fn preposition(&self, noun: usize) -> Option<&str> {
        self.find(noun, Relation::Case).filter(|&case| case < noun).map(|case| self[case].key())
    }

    /// Whether the phrase at `head` says when.
    pub(crate) fn is_time(&self, head: usize) -> bool {
        let is_part = |word: usize| !self.has(word, Relation::Case) && self[word].is_date();
        let is_numeric_date = |form: &str| {
            let mut parts = form.split(['-', '–', '/']).map(|part| part.trim_end_matches('s'));
            parts.any(|part| part.parse().is_ok_and(|year: u16| (1000..2100).contains(&year)))
        };
        self[head].is_time()
            || self[head].is_any(&[Class::RelativeDay, Class::Meridiem])
            || is_numeric_date(self[head].form())
            || self[head].upos == Upos::Num && self.dependents(head).any(is_part)
    }

    /// Whether the phrase at `noun` says nothing that an earlier mention did not.
    pub(crate) fn only_points_back(&self, noun: usize) -> bool {
        let phrase = self.noun_phrase(noun);
        // What a merge has added to it may name something known, and is news all the same.
        let items = self
            .words(phrase.clone())
            .filter_map(|word| self[word].source())
            .map(|source| source.item);
        self[noun].copied == Some(Copied::Head)
            && !self.has(noun, Relation::Conjunct)
            && !self.has(noun, Relation::Apposition)
            && self.words(phrase.clone()).all(|word| self[word].copied.is_some())
            && items.dedup().count() <= 1
            && (!self.is_name(noun) || self.words(self.core(noun).end..phrase.end).next().is_none())
            && !self.cuts_name(phrase.start)
            && !self.cuts_name(phrase.end)
    }

    /// Whether a comma of ours opened a phrase that ends at `place`, so that more words need another.
    pub(crate) fn ends_aside(&self, place: usize) -> bool {
        place.checked_sub(1).is_some_and(|last| {
            self.lineage(last).any(|above| {
                let Range { start, end } = self.extent(above);
                end == place
                    && self[above].relation() != Relation::Conjunct
                    && self.follows(start, ",")
                    && self[start - 1].is_supplied()
            })
        })
    }
}
