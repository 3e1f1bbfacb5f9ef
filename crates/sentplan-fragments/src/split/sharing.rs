//! Decides which dependents of a first conjunct belong to the other conjuncts too.
//!
//! A basic tree hangs shared words from the first conjunct, like its own. Order and verb forms
//! tell them apart.

use sentplan_english::Class;
use sentplan_syntax::{Inflection, Node, Relation, Tree, Upos};

use super::coordination::{Coordination, Coordinator};
use super::scope;

/// The dependents of the first conjunct that go with `conjunct`, or `None` if that is unclear.
pub(super) fn dependents_for(
    tree: &Tree<'_>,
    coordination: &Coordination,
    conjunct: usize,
) -> Option<Vec<usize>> {
    let head = coordination.head;
    let is_last = coordination.others.last() == Some(&conjunct);
    let own =
        |&d: &usize| !matches!(tree[d].relation(), Relation::Conjunct | Relation::Preconjunct);
    let (before, after): (Vec<usize>, Vec<usize>) =
        tree.dependents(head).filter(own).partition(|&d| d < head);
    let (trailing, between): (Vec<usize>, Vec<usize>) =
        after.into_iter().partition(|&d| coordination.precedes(d));

    let mut shared = if conjunct == head {
        [before, between].concat()
    } else if tree.is_predicate(head) {
        for_predicate(tree, coordination, conjunct, &before)?
    } else {
        for_phrase(tree, head, conjunct, &before)?
    };
    // What is merely tacked on after the last conjunct is said once.
    let is_tacked_on = |d: usize| tree[d].relation() == Relation::Parataxis && head == tree.root();
    shared.extend(trailing.into_iter().filter(|&d| is_last || !is_tacked_on(d)));
    Some(shared)
}

/// Nouns share a preposition and a determiner.
fn for_phrase(
    tree: &Tree<'_>,
    head: usize,
    conjunct: usize,
    before: &[usize],
) -> Option<Vec<usize>> {
    let all = |relations: &'static [Relation]| {
        before.iter().copied().filter(move |&d| relations.contains(&tree[d].relation()))
    };
    let mut shared = Vec::new();
    if !tree.dependents(conjunct).any(|d| d < conjunct && tree[d].relation() == Relation::Case) {
        // An adverb before the preposition, as in "mainly in", reaches as far as it does.
        let last_case = all(&[Relation::Case, Relation::Marker]).next_back();
        shared.extend(before.iter().copied().filter(|&d| Some(d) <= last_case));
    } else if !tree.has(head, Relation::Case) && tree[head].is_noun() {
        return None;
    }

    let determiners = &[Relation::Determiner, Relation::Possessor];
    let is_determined = tree.has_dependent(conjunct, |d| {
        determiners.contains(&d.relation())
            || matches!(d.relation(), Relation::Case | Relation::Number)
            || d.is_a(Class::PluralDeterminer)
    });
    let takes_determiner = tree[conjunct].upos == Upos::Noun && !is_determined;
    for determiner in all(determiners).filter(|_| takes_determiner) {
        let same_number = tree[head].is_plural() == tree[conjunct].is_plural();
        if same_number
            || !tree[determiner].is_any(&[Class::SingularDeterminer, Class::PluralDeterminer])
        {
            shared.push(determiner);
        }
    }
    let loses_negation = before.iter().any(|d| scope::negates(tree, *d) && !shared.contains(d));
    (!loses_negation).then_some(shared)
}

/// Predicates share a subject, auxiliaries, and what stands before those.
fn for_predicate(
    tree: &Tree<'_>,
    coordination: &Coordination,
    conjunct: usize,
    before: &[usize],
) -> Option<Vec<usize>> {
    let head = coordination.head;
    let is_marker =
        |d: usize| tree[d].relation() == Relation::Marker || tree[d].is_a(Class::WhAdverb);
    let has_own_marker = tree.dependents(conjunct).any(is_marker);
    if tree.subject(conjunct).is_some() || is_command_after_statement(tree, head, conjunct) {
        let is_embedded = head != tree.root();
        let governs_both = |&d: &usize| {
            scope::is_condition(tree, d)
                || is_embedded && is_marker(d) && !has_own_marker && tree.subject(head).is_some()
        };
        // "The vote was held and the result announced" leaves out an auxiliary.
        let is_finite = |verb: usize| tree[tree.first_verb(verb)].is_finite();
        let has_own_tense =
            is_finite(conjunct) || is_embedded && !is_finite(head) && tree[conjunct].is_verb();
        let fits = has_own_tense
            && (!is_embedded
                || tree.subject(head).is_some() && tree[head].relation() != Relation::Parataxis);
        return fits.then(|| before.iter().copied().filter(governs_both).collect());
    }
    let earlier = coordination.others.iter().take_while(|&&other| other != conjunct);
    let subject = tree.subject(head);
    if earlier.clone().any(|&other| tree.subject(other).is_some()) || subject > Some(head) {
        return None;
    }

    let auxiliary = last_shared_auxiliary(tree, head, conjunct)?;
    let opening = before.iter().copied().rfind(|&d| is_marker(d) || scope::is_condition(tree, d));
    let boundary = subject.max(auxiliary).max(opening);
    let mut shared = Vec::new();
    for &dependent in before {
        let is_shared = if scope::negates(tree, dependent) && Some(dependent) != subject {
            shares_negation(tree, coordination, conjunct, dependent, auxiliary)?
        } else {
            let relation = tree[dependent].relation();
            let is_aside = relation.is_aside() || relation == Relation::Coordinator;
            Some(dependent) <= boundary && !is_aside && !(is_marker(dependent) && has_own_marker)
        };
        shared.extend(is_shared.then_some(dependent));
    }
    let needs_auxiliary = tree.auxiliaries(head).chain([head]).any(|verb| Some(verb) < subject);
    if needs_auxiliary && auxiliary.is_none() {
        return None;
    }
    if !tree[head].is_verb() && !tree.is_predicate(conjunct) && tree[conjunct].is_noun() {
        let rest: Vec<usize> = before
            .iter()
            .copied()
            .filter(|&d| Some(d) > boundary && !scope::negates(tree, d))
            .collect();
        shared.extend(for_phrase(tree, head, conjunct, &rest)?);
    }
    Some(shared)
}

fn is_command_after_statement(tree: &Tree<'_>, head: usize, conjunct: usize) -> bool {
    let verb = &tree[tree.first_verb(conjunct)];
    verb.has_feature("Mood", "Imp") && tree.subject(head).is_some()
}

/// What conjoined verbs must have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum VerbForm {
    Finite,
    Untensed(Inflection),
}

fn verb_form(word: &Node<'_>) -> Option<VerbForm> {
    word.is_verb().then(|| {
        if word.is_finite() { VerbForm::Finite } else { VerbForm::Untensed(word.inflection) }
    })
}

/// Whether the inflection of a verb is only a guess.
fn lacks_verb_tags(word: &Node<'_>) -> bool {
    let is_penn_verb = word.xpos.starts_with("VB") || word.xpos == "MD";
    word.is_verb() && !is_penn_verb && !word.features.contains("VerbForm=")
}

/// The last auxiliary of `head` that `conjunct` needs: `Some(None)` if it needs none, and
/// `None` if no choice gives a well-formed verb.
fn last_shared_auxiliary(tree: &Tree<'_>, head: usize, conjunct: usize) -> Option<Option<usize>> {
    let chain: Vec<usize> = tree.auxiliaries(head).chain([head]).collect();
    if let [.., auxiliary, _] = chain[..]
        && tree.first_verb(conjunct) == conjunct
        && lacks_verb_tags(&tree[conjunct])
    {
        // With only spelling to go by, verbs that end alike are taken to have one form.
        let ending =
            |verb: usize| ["ed", "ing", "s"].into_iter().find(|e| tree[verb].form().ends_with(e));
        return (ending(head) == ending(conjunct)).then_some(Some(auxiliary));
    }
    let form = verb_form(&tree[tree.first_verb(conjunct)]);
    let first_form = verb_form(&tree[chain[0]]);
    let is_passive = |verb: usize| tree.has_dependent(verb, |d| d.label() == "aux:pass");
    // "has been built and tested" needs both auxiliaries, "has been built and been tested" one.
    let mut parallel = chain.windows(2).filter(|pair| verb_form(&tree[pair[1]]) == form);
    let has_auxiliary = tree.first_verb(conjunct) != conjunct;
    let is_active = is_passive(head) && tree.has(conjunct, Relation::Object);
    let parallel = if has_auxiliary || is_active { parallel.next() } else { parallel.next_back() };
    let be = chain.iter().copied().rfind(|&verb| verb != head && tree[verb].is_be());
    match (form, parallel) {
        (Some(VerbForm::Finite), _) => (first_form == form).then_some(None),
        (_, Some(pair)) => Some(Some(pair[0])),
        (Some(_), None) if first_form == form => Some(None),
        (Some(VerbForm::Untensed(Inflection::Base)), None) => None,
        (_, None) => be.map(Some),
    }
}

/// Whether the negation of the first conjunct covers `conjunct`, or `None` if it may or may not.
fn shares_negation(
    tree: &Tree<'_>,
    coordination: &Coordination,
    conjunct: usize,
    negation: usize,
    auxiliary: Option<usize>,
) -> Option<bool> {
    let is_finite = auxiliary.is_none() && tree[tree.first_verb(conjunct)].is_finite();
    let follows_auxiliary = tree.first_verb(coordination.head) < negation;
    match coordination.coordinator {
        // In "do not smoke or drink", a tagger may well take "drink" for a finite verb.
        Coordinator::Or if is_finite && follows_auxiliary => {
            (tree.first_verb(conjunct) != conjunct).then_some(false)
        }
        _ if is_finite && follows_auxiliary => Some(false),
        Coordinator::Or if !scope::has_negation(tree, conjunct) => Some(true),
        // "is not big but small" leaves "is small"; "won't" would leave "wo".
        Coordinator::But if auxiliary.is_none_or(|verb| tree[verb].is_a(Class::FiniteBe)) => {
            Some(false)
        }
        _ => None,
    }
}
