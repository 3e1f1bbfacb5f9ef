//! Decides which dependents of a first conjunct belong to the other conjuncts too.
//!
//! A basic tree hangs shared words from the first conjunct, like its own. Order and verb forms
//! tell them apart.

use super::coordination::{Coordination, Coordinator};
use super::scope;
use crate::Upos;
use crate::syntax::{Draft, Relation, VerbForm};

/// The dependents of the first conjunct that go with `conjunct`, or `None` if that is unclear.
pub(super) fn dependents_for(
    draft: &Draft<'_>,
    coordination: &Coordination,
    conjunct: usize,
) -> Option<Vec<usize>> {
    let head = coordination.head;
    let is_last = coordination.others.last() == Some(&conjunct);
    let own =
        |&d: &usize| !matches!(draft[d].relation(), Relation::Conjunct | Relation::Preconjunct);
    let (before, after): (Vec<usize>, Vec<usize>) =
        draft.dependents(head).filter(own).partition(|&d| d < head);
    let (trailing, between): (Vec<usize>, Vec<usize>) =
        after.into_iter().partition(|&d| coordination.precedes(d));

    let mut shared = if conjunct == head {
        [before, between].concat()
    } else if draft.is_predicate(head) {
        for_predicate(draft, coordination, conjunct, &before)?
    } else {
        for_phrase(draft, head, conjunct, &before)?
    };
    // What is merely tacked on after the last conjunct is said once.
    let is_tacked_on =
        |d: usize| draft[d].relation() == Relation::Parataxis && head == draft.root();
    shared.extend(trailing.into_iter().filter(|&d| is_last || !is_tacked_on(d)));
    Some(shared)
}

/// Nouns share a preposition and a determiner.
fn for_phrase(
    draft: &Draft<'_>,
    head: usize,
    conjunct: usize,
    before: &[usize],
) -> Option<Vec<usize>> {
    let all = |relations: &'static [Relation]| {
        before.iter().copied().filter(move |&d| relations.contains(&draft[d].relation()))
    };
    let mut shared = Vec::new();
    if !draft.dependents(conjunct).any(|d| d < conjunct && draft[d].relation() == Relation::Case) {
        // An adverb before the preposition, as in "mainly in", reaches as far as it does.
        let last_case = all(&[Relation::Case, Relation::Marker]).next_back();
        shared.extend(before.iter().copied().filter(|&d| Some(d) <= last_case));
    } else if !draft.has(head, Relation::Case) && draft[head].is_noun() {
        return None;
    }

    let determiners = &[Relation::Determiner, Relation::Possessor];
    let is_determined = draft.has_dependent(conjunct, |d| {
        determiners.contains(&d.relation())
            || matches!(d.relation(), Relation::Case | Relation::Number)
            || d.is("several many")
    });
    let takes_determiner = draft[conjunct].upos == Upos::Noun && !is_determined;
    for determiner in all(determiners).filter(|_| takes_determiner) {
        let same_number = draft[head].is_plural() == draft[conjunct].is_plural();
        if same_number
            || !draft[determiner].is("a an another each every this that these those both")
        {
            shared.push(determiner);
        }
    }
    let loses_negation = before.iter().any(|d| scope::negates(draft, *d) && !shared.contains(d));
    (!loses_negation).then_some(shared)
}

/// Predicates share a subject, auxiliaries, and what stands before those.
fn for_predicate(
    draft: &Draft<'_>,
    coordination: &Coordination,
    conjunct: usize,
    before: &[usize],
) -> Option<Vec<usize>> {
    let head = coordination.head;
    let is_marker =
        |d: usize| draft[d].relation() == Relation::Marker || draft[d].is("when where why how");
    let has_own_marker = draft.dependents(conjunct).any(is_marker);
    if draft.subject(conjunct).is_some() || is_command_after_statement(draft, head, conjunct) {
        let is_embedded = head != draft.root();
        let governs_both = |&d: &usize| {
            scope::is_condition(draft, d)
                || is_embedded && is_marker(d) && !has_own_marker && draft.subject(head).is_some()
        };
        // "The vote was held and the result announced" leaves out an auxiliary.
        let is_finite =
            |verb: usize| draft[draft.first_verb(verb)].verb_form() == Some(VerbForm::Finite);
        let has_own_tense =
            is_finite(conjunct) || is_embedded && !is_finite(head) && draft[conjunct].is_verb();
        let fits = has_own_tense
            && (!is_embedded
                || draft.subject(head).is_some() && draft[head].relation() != Relation::Parataxis);
        return fits.then(|| before.iter().copied().filter(governs_both).collect());
    }
    let earlier = coordination.others.iter().take_while(|&&other| other != conjunct);
    let subject = draft.subject(head);
    if earlier.clone().any(|&other| draft.subject(other).is_some()) || subject > Some(head) {
        return None;
    }

    let auxiliary = last_shared_auxiliary(draft, head, conjunct)?;
    let opening = before.iter().copied().rfind(|&d| is_marker(d) || scope::is_condition(draft, d));
    let boundary = subject.max(auxiliary).max(opening);
    let mut shared = Vec::new();
    for &dependent in before {
        let is_shared = if scope::negates(draft, dependent) && Some(dependent) != subject {
            shares_negation(draft, coordination, conjunct, dependent, auxiliary)?
        } else {
            let is_aside = matches!(
                draft[dependent].relation(),
                Relation::Coordinator
                    | Relation::Discourse
                    | Relation::Parataxis
                    | Relation::Reparandum
            );
            Some(dependent) <= boundary && !is_aside && !(is_marker(dependent) && has_own_marker)
        };
        shared.extend(is_shared.then_some(dependent));
    }
    let needs_auxiliary = draft.verb_chain(head).any(|verb| Some(verb) < subject);
    if needs_auxiliary && auxiliary.is_none() {
        return None;
    }
    if !draft[head].is_verb() && !draft.is_predicate(conjunct) && draft[conjunct].is_noun() {
        let rest: Vec<usize> = before
            .iter()
            .copied()
            .filter(|&d| Some(d) > boundary && !scope::negates(draft, d))
            .collect();
        shared.extend(for_phrase(draft, head, conjunct, &rest)?);
    }
    Some(shared)
}

fn is_command_after_statement(draft: &Draft<'_>, head: usize, conjunct: usize) -> bool {
    let verb = &draft[draft.first_verb(conjunct)];
    verb.has_feature("Mood", "Imp") && draft.subject(head).is_some()
}

/// The last auxiliary of `head` that `conjunct` needs: `Some(None)` if it needs none, and
/// `None` if no choice gives a well-formed verb.
fn last_shared_auxiliary(draft: &Draft<'_>, head: usize, conjunct: usize) -> Option<Option<usize>> {
    let chain: Vec<usize> = draft.verb_chain(head).collect();
    if let [.., auxiliary, _] = chain[..]
        && draft.first_verb(conjunct) == conjunct
        && draft[conjunct].lacks_verb_tags()
    {
        // With only spelling to go by, verbs that end alike are taken to have one form.
        let ending =
            |verb: usize| ["ed", "ing", "s"].into_iter().find(|e| draft[verb].form.ends_with(e));
        return (ending(head) == ending(conjunct)).then_some(Some(auxiliary));
    }
    let form = draft[draft.first_verb(conjunct)].verb_form();
    let first_form = draft[chain[0]].verb_form();
    let is_passive = |verb: usize| draft.has_dependent(verb, |d| d.label() == "aux:pass");
    // "has been built and tested" needs both auxiliaries, "has been built and been tested" one.
    let mut parallel = chain.windows(2).filter(|pair| draft[pair[1]].verb_form() == form);
    let has_auxiliary = draft.first_verb(conjunct) != conjunct;
    let is_active = is_passive(head) && draft.has(conjunct, Relation::Object);
    let parallel = if has_auxiliary || is_active { parallel.next() } else { parallel.next_back() };
    let be = chain.iter().copied().rfind(|&verb| verb != head && draft[verb].is_be());
    match (form, parallel) {
        (Some(VerbForm::Finite), _) => (first_form == form).then_some(None),
        (_, Some(pair)) => Some(Some(pair[0])),
        (Some(_), None) if first_form == form => Some(None),
        (Some(VerbForm::Base), None) => None,
        (_, None) => be.map(Some),
    }
}

/// Whether the negation of the first conjunct covers `conjunct`, or `None` if it may or may not.
fn shares_negation(
    draft: &Draft<'_>,
    coordination: &Coordination,
    conjunct: usize,
    negation: usize,
    auxiliary: Option<usize>,
) -> Option<bool> {
    let is_finite = auxiliary.is_none()
        && draft[draft.first_verb(conjunct)].verb_form() == Some(VerbForm::Finite);
    let follows_auxiliary = draft.first_verb(coordination.head) < negation;
    match coordination.coordinator {
        // In "do not smoke or drink", a tagger may well take "drink" for a finite verb.
        Coordinator::Or if is_finite && follows_auxiliary => {
            (draft.first_verb(conjunct) != conjunct).then_some(false)
        }
        _ if is_finite && follows_auxiliary => Some(false),
        Coordinator::Or if !scope::has_negation(draft, conjunct) => Some(true),
        // "is not big but small" leaves "is small"; "won't" would leave "wo".
        Coordinator::But if auxiliary.is_none_or(|verb| draft[verb].is("am is are was were")) => {
            Some(false)
        }
        _ => None,
    }
}
