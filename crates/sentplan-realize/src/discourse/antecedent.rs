//! Finds the noun phrase of a host that names the same thing as a gap.

use std::ops::Range;

use sentplan_english::Class;
use sentplan_syntax::{Node, Relation, Upos};

use super::gap::{Gap, Role};
use super::linking::Genre;
use crate::clause::Clause;

/// How a noun phrase picks out what it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reference {
    /// "Oslo", "this mill", "her mill"
    Named,
    /// "the mill"
    Definite,
    /// "a mill", "two mills"
    Indefinite,
    /// "mills", "flour"
    Bare,
}

#[derive(Clone, Debug)]
pub(crate) struct Antecedent {
    pub(crate) noun: usize,
    /// Where an apposition goes: right after a name, or else at `phrase_end`.
    pub(crate) name_end: usize,
    /// Where a clause goes: after all that modifies the noun.
    pub(crate) phrase_end: usize,
    pub(crate) reference: Reference,
    /// Whether the gap repeats it word for word.
    pub(crate) is_verbatim: bool,
    /// Whether it is the host's predicate, and no mention: "is a nurse who lives in Oslo".
    pub(crate) is_predicate: bool,
}

pub(crate) fn antecedents<'c>(
    host: &'c Clause<'_>,
    guest: &'c Clause<'_>,
    gap: Gap,
    genre: Genre,
) -> impl Iterator<Item = Antecedent> + 'c {
    let entity = guest[gap.noun].entity;
    let is_about_topic = entity.is_some() && host.topic() == entity && gap.role == Role::Subject;
    let is_about_topic =
        is_about_topic && guest.topic() == entity && (guest.is_in_past() || !host.is_in_past());
    let predicate = is_about_topic.then(|| Antecedent::of_predicate(host)).flatten();
    let key = guest[gap.noun].key();
    let mentions = (0..host.len()).filter_map(move |noun| {
        let is_same = host[noun].entity == entity;
        // A merge may have put together again the phrase that a piece has a copy of.
        let may_be_copy =
            genre == Genre::Fragments && host[noun].entity.is_some() && host[noun].is(key);
        let antecedent =
            (is_same || may_be_copy).then(|| Antecedent::new(host, noun, guest, &gap))??;
        (is_same || antecedent.is_verbatim).then_some(antecedent)
    });
    mentions.chain(predicate)
}

impl Antecedent {
    fn new(host: &Clause<'_>, noun: usize, guest: &Clause<'_>, gap: &Gap) -> Option<Self> {
        let is_nominal = host[noun].is_noun() || host[noun].is_a(Class::IndefinitePronoun);
        if !is_nominal || host[noun].relation() == Relation::Possessor {
            return None;
        }
        let start = host.phrase_start(noun);
        let ours: Vec<_> = naming_words(host, start..host.extent(noun).end).collect();
        let theirs: Vec<_> = naming_words(guest, gap.phrase.clone()).collect();
        let is_same = |run: &[usize]| {
            run.iter().zip(&theirs).all(|(&ours, &theirs)| host[ours].key() == guest[theirs].key())
        };
        let run = ours.windows(theirs.len().max(1)).find(|run| run.contains(&noun) && is_same(run));

        if run.is_none() && !guest.only_points_back(gap.noun) && !host.only_points_back(noun) {
            return None;
        }
        let article =
            |clause: &Clause<'_>, noun| ["a", "the"].map(|word| clause.has_word(noun, word));
        let is_verbatim = run.is_some_and(|run| run[0] == ours[0])
            && article(host, noun) == article(guest, gap.noun);
        let repeated_end = run.and_then(<[usize]>::last).map_or(noun, |&last| last) + 1;
        let end = |is_near| end_of_phrase(host, noun, start..repeated_end, is_near);
        let reference = reference(host, noun);
        Some(Self {
            noun,
            name_end: end(true)?,
            phrase_end: end(false)?,
            reference,
            is_verbatim,
            is_predicate: false,
        })
    }

    /// "A nurse" in "Ann is a nurse", which takes what else is said of Ann: "who lives in Oslo".
    fn of_predicate(host: &Clause<'_>) -> Option<Self> {
        let (noun, end) = (host.root(), host.len());
        let is_plain = host.is_classification()
            && (host.has_word(noun, "a")
                || host[noun].is_plural() && reference(host, noun) == Reference::Bare)
            && host.main_predicates().count() == 1
            && !host.all(noun, Relation::Conjunct).any(|other| host.has_word(other, "the"))
            && !host.has_node(|word| word.is_a(Class::Privative))
            && !host.dependents(noun).any(|word| {
                word > noun
                    && matches!(
                        host[word].relation(),
                        Relation::Oblique | Relation::Adverb | Relation::AdverbialClause
                    )
                    || host[word].relation().is_aside()
            })
            && !host.has(noun, Relation::Adverb)
            && host.tense_count() == 1;
        let reference = Reference::Indefinite;
        is_plain.then_some(Self {
            noun,
            name_end: end,
            phrase_end: end,
            reference,
            is_verbatim: false,
            is_predicate: true,
        })
    }
}

/// The words that two mentions must have in common.
fn naming_words<'c>(
    clause: &'c Clause<'_>,
    range: Range<usize>,
) -> impl Iterator<Item = usize> + 'c {
    let is_idle = |word: &Node<'_>| {
        word.relation() == Relation::Determiner && word.is_a(Class::Article) || word.is("and")
    };
    clause.words(range).filter(move |&word| !is_idle(&clause[word]))
}

/// Extends the `repeated` words over later modifiers of the noun: not past a name if `is_near`.
fn end_of_phrase(
    host: &Clause<'_>,
    noun: usize,
    repeated: Range<usize>,
    is_near: bool,
) -> Option<usize> {
    let Range { start, mut end } = repeated;
    for dependent in host.dependents(noun).filter(|&word| word > noun) {
        let extent = host.extent(dependent);
        let gap = end..extent.start.max(end);
        let is_set_off = host.nodes()[gap.clone()].iter().any(Node::is_separator);
        let is_name = host[noun].upos == Upos::Propn;
        let belongs = match host[dependent].relation() {
            Relation::Flat | Relation::Number | Relation::Compound | Relation::Adjective => true,
            // "Rochester, New York"
            Relation::NounModifier if !host.has(dependent, Relation::Case) => {
                is_name || !is_set_off
            }
            // "1 litre (2 pints) of milk"
            Relation::NounModifier if is_near && is_measure(host, noun) => false,
            Relation::NounModifier if is_near && is_name => {
                !is_set_off && host.has_word(dependent, "of") && host[dependent].is_capitalized()
            }
            Relation::NounModifier => {
                !is_set_off && !host.has_class(dependent, Class::ExamplePreposition)
            }
            Relation::NounClause => !is_set_off,
            Relation::RelativeClause | Relation::Apposition => true,
            Relation::Adverb => !is_set_off && !host.is_predicate(noun),
            relation => {
                (relation == Relation::Other || relation.is_aside())
                    && host.follows(extent.start, "(")
            }
        };
        if extent.start >= end && !(belongs && host.words(gap).next().is_none()) {
            break;
        }
        if belongs || extent.start < end && host[dependent].relation() != Relation::Conjunct {
            end = end.max(extent.end);
        }
    }
    let end = host.balanced(start..end).map_or(end, |range| range.end);
    let is_inside_word = host.nodes().get(end).is_some_and(|next| {
        !host.has_space_before(end)
            && (!next.is_punctuation() && !next.is_verb() || matches!(next.form(), "-" | "/"))
    });
    (!is_inside_word).then_some(end)
}

fn is_measure(host: &Clause<'_>, noun: usize) -> bool {
    host.all(noun, Relation::Number)
        .any(|number| host[number].key().starts_with(|c: char| c.is_ascii_digit()))
}

fn reference(clause: &Clause<'_>, noun: usize) -> Reference {
    if clause.is_name(noun)
        || clause.has(noun, Relation::Possessor)
        || clause.has_class(noun, Class::Demonstrative)
    {
        Reference::Named
    } else if clause.has_class(noun, Class::IndefiniteDeterminer) {
        Reference::Indefinite
    } else if clause.has_word(noun, "the") {
        Reference::Definite
    } else if clause.has(noun, Relation::Number) || clause[noun].upos == Upos::Pron {
        Reference::Indefinite
    } else {
        Reference::Bare
    }
}
