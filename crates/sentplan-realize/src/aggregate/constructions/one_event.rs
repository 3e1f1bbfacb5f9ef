//! Gathers the phrases of one event or one description: "was born in Oslo in 1991", "is a British
//! television series".

use itertools::Itertools;
use sentplan_english::{Animacy, Class};
use sentplan_syntax::{Inflection, Relation};

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::comparison::Comparison;
use crate::clause::{Clause, Timing};

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> Option<Candidate<'s, 'a>> {
    let comparison =
        site.comparison.as_ref().filter(|c| c.additions.iter().all(|added| !added.is_empty()))?;
    let is_one = site.first.is_classification() && is_one_description(site, comparison)
        || is_one_event(comparison);
    let clause = is_one.then(|| comparison.union())??;
    Some(Candidate { clause, overlap: Overlap::Predication(comparison) })
}

/// What a phrase tells of an event. Two phrases that tell the same are of two events.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Circumstance<'c> {
    Start,
    End,
    Time,
    Object,
    /// By its preposition.
    Other(&'c str),
}

fn circumstance<'c>(clause: &'c Clause<'_>, phrase: usize) -> Option<Circumstance<'c>> {
    let preposition = clause.preposition(phrase);
    let has = |class: Class| preposition.is_some_and(|word| class.contains(word));
    let is_final = clause[phrase].head.is_some_and(|head| clause.extent(head).end == clause.len());
    Some(match clause[phrase].relation() {
        Relation::Oblique
            if phrase < clause.first_verb(clause.root())
                && (clause.is_time(phrase)
                    || matches!(preposition, Some("after" | "before" | "during"))) =>
        {
            Circumstance::Time
        }
        // "was heavily damaged"
        Relation::Adverb
            if clause[phrase].is_a(Class::TransparentAdverb)
                && !clause[phrase].is_a(Class::Additive)
                && !clause[phrase].is_a(Class::Sequencer) =>
        {
            Circumstance::Other(clause[phrase].key())
        }
        _ if phrase < clause.root()
            || clause.has(phrase, Relation::Conjunct) && clause.is_time(phrase) =>
        {
            return None;
        }
        Relation::Object => Circumstance::Object,
        // A parser may hang a closing phrase from the noun before it.
        Relation::Oblique | Relation::NounModifier if is_final && preposition != Some("of") => {
            match (clause.is_time(phrase), preposition) {
                (true, _)
                    if has(Class::OpeningPreposition)
                        && !clause.has(phrase, Relation::NounModifier) =>
                {
                    Circumstance::Start
                }
                (true, _) if has(Class::ClosingPreposition) => Circumstance::End,
                (true, _) => Circumstance::Time,
                (false, _)
                    if has(Class::PlacePreposition)
                        && clause[clause.root()].is_a(Class::OriginVerb) =>
                {
                    Circumstance::Other("in")
                }
                (false, word) => Circumstance::Other(word?),
            }
        }
        _ => return None,
    })
}

fn is_one_event(comparison: &Comparison<'_, '_>) -> bool {
    use Circumstance::{End, Object, Start, Time};
    let [first, second] = comparison.clauses;
    let [ours, theirs] = [0, 1].map(|side| {
        let added = comparison.additions[side]
            .iter()
            .filter(|&&word| side == 1 || !is_description(first, word));
        added.map(|&word| circumstance(comparison.clauses[side], word)).collect::<Option<Vec<_>>>()
    });
    let (Some(ours), Some(theirs)) = (ours, theirs) else { return false };
    let is_time = |told: &Circumstance<'_>| matches!(told, Start | End | Time);
    let clash = |(a, b): (&Circumstance<'_>, &Circumstance<'_>)| {
        a == b || is_time(a) && is_time(b) && [*a, *b] != [Start, End]
    };
    let (root, verb) = (first.root(), &first[first.root()]);
    let is_period = ours.contains(&Start) && theirs == [End];
    if !verb.is_verb() && !is_period
        || first.main_predicates().count() > 1
        || ours.iter().cartesian_product(&theirs).any(clash)
    {
        return false;
    }
    // "ran for mayor" and "ran for an hour"
    let prepositions =
        comparison.all_additions().filter_map(|(clause, word)| clause.preposition(word));
    if prepositions.duplicates().any(|word| !Class::PlacePreposition.contains(word)) {
        return false;
    }
    let is_single = verb.is_a(Class::SingleEvent)
        && (first.is_in_past() || verb.inflection == Inflection::Participle);
    // On its own, "He retired in 2004" is there to date the sentence beside it.
    let only_dates = theirs.iter().all(is_time) || ours.iter().all(is_time) && !ours.is_empty();
    let has_one_object = second.find(second.root(), Relation::Object).is_some_and(|object| {
        second[object].copied.is_some() && !ours.contains(&Object) && !theirs.contains(&Object)
    });
    let is_passive =
        verb.inflection == Inflection::Participle && first[first.first_verb(root)].is_be();
    let is_finished = first.is_in_past() && first.timing() != Timing::Passing;
    first.is_command()
        || is_finished && says_where_pursued(comparison)
        || is_single
        || is_period
        || first.is_in_past() && only_dates
        || is_finished && (has_one_object || is_passive)
}

/// "studied law", and then "studied at Norvik University".
fn says_where_pursued(comparison: &Comparison<'_, '_>) -> bool {
    let [first, second] = comparison.clauses;
    let is_institution = |&word: &usize| {
        matches!(second.preposition(word), Some("at" | "for")) && second.is_name(word)
    };
    first[first.root()].is_form_of(Class::Pursuit)
        && first.has(first.root(), Relation::Object)
        && !second.has(second.root(), Relation::Object)
        && comparison.additions[1].iter().all(is_institution)
}

/// Whether the word only describes a noun that both clauses have.
fn is_description(clause: &Clause<'_>, word: usize) -> bool {
    let describes = clause[word].head.is_some_and(|head| clause[head].entity.is_some());
    describes
        && (clause.preposition(word) == Some("of")
            || matches!(
                clause[word].relation(),
                Relation::Apposition | Relation::Compound | Relation::Adjective
            ))
}

/// "A good singer" who is "a jazz singer" need not be a good jazz singer, so one side must hold of
/// the subject whatever the noun is.
fn is_one_description(site: &Site<'_, '_>, comparison: &Comparison<'_, '_>) -> bool {
    let is_thing = site
        .context
        .entity(site.first.topic())
        .is_some_and(|topic| topic.animacy == Some(Animacy::Thing));
    let is_absolute = |clause: &Clause<'_>, word: usize| {
        clause.is_nationality(word)
            || is_thing
                && clause[word].relation() == Relation::Compound
                && (clause[word].is_capitalized() || clause[word].is_year())
    };
    let absolutes = |side: usize| {
        let clause = comparison.clauses[side];
        comparison.additions[side]
            .iter()
            .map(move |&word| word < clause.root() && is_absolute(clause, word))
    };
    let modify_noun = comparison.all_additions().all(|(clause, word)| {
        clause[word].head == Some(clause.root())
            && clause.has_word(clause.root(), "a")
            && matches!(
                clause[word].relation(),
                Relation::Adjective
                    | Relation::Compound
                    | Relation::NounModifier
                    | Relation::NounClause
            )
    });
    let is_one_sided =
        |side: usize| absolutes(side).all(|is| is) && !absolutes(1 - side).any(|is| is);
    modify_noun && (is_one_sided(0) || is_one_sided(1))
}
