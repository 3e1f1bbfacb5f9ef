//! Makes a verb agree with coordinated subjects.

use sentplan_fragments::Upos;

use super::conjunct::Conjunct;
use crate::english::verb;
use crate::fusion::plain;
use crate::fusion::syntax::{Clause, Inflection, Relation, Splice, Word, WordList};

/// Predicates that would say something of the subjects as a group.
static COLLECTIVE_PREDICATES: WordList = WordList::new(
    "meet met marry married agree disagree differ collide collaborate cooperate compete share \
     overlap coincide interact form constitute divorce divorced engaged fight fought kiss argue \
     merge separate match similar different same equal identical related equivalent connected",
);

/// Words that would point at the wrong subject, or at all of them.
static POINTING_WORDS: WordList = WordList::new(
    "he him his she her its they them their himself herself itself themselves myself yourself \
     ourselves own together alone only too also both all each",
);

/// The form of a finite verb after a plural subject, if that is certain.
pub(super) fn plural(word: &Word<'_>) -> Option<String> {
    match word.inflection {
        _ if word.key.starts_with('\'') => None,
        _ if word.is("am") => Some("are".into()),
        _ if verb::is_auxiliary(&word.key) => Some(verb::plural(&word.key)),
        Inflection::ThirdPerson => match word.lemma {
            Some(lemma) if !lemma.eq_ignore_ascii_case(&word.key) => Some(lemma.into()),
            _ => plain::base_of(&word.key),
        },
        _ => word.is_finite().then(|| word.key.clone()),
    }
}

pub(super) fn is_supplied_each(word: &Word<'_>) -> bool {
    word.is_supplied && word.is("each")
}

/// Whether what is said of this subject alone can be said of it in a list.
pub(super) fn can_be_listed(subject: &Conjunct<'_, '_>) -> bool {
    let clause = subject.clause;
    let Some(head) = subject.word().head else { return false };
    let said = &clause.words()[subject.range.end..];
    let is_one_thing = predicates(clause, head).any(|predicate| {
        let word = &clause[predicate];
        let is_nominal = word.is_noun() || matches!(word.upos, Upos::Pron | Upos::Num);
        let is_counted = word.is_plural() && !clause.has_word(predicate, "the");
        is_nominal && !is_counted && !clause.has(predicate, Relation::Case)
            || word.is_in(&COLLECTIVE_PREDICATES) && !clause.has(predicate, Relation::Object)
            || clause.has_word(predicate, "the") && !clause.has(predicate, Relation::Case)
    });
    !is_one_thing
        && !said.iter().any(|word| !word.is_supplied && POINTING_WORDS.contains(&word.key))
}

/// Makes the verbs of `subject` plural. `None` if one of them has no certain plural.
pub(super) fn pluralize(splice: &mut Splice<'_, '_>, subject: &Conjunct<'_, '_>) -> Option<()> {
    let clause = subject.clause;
    let verbs = predicates(clause, subject.word().head?).map(|head| clause.first_verb(head));
    for (nth, verb) in verbs.enumerate() {
        if nth == 0 || clause[verb].is_finite() {
            let form = plural(&clause[verb])?;
            let word = &mut splice[verb];
            word.space_before |= word.form.starts_with(['\'', '’']);
            (word.form, word.key) = (form.clone().into(), form);
            if word.inflection == Inflection::ThirdPerson {
                word.inflection = Inflection::Present;
            }
        }
    }
    Some(())
}

/// Whether "each" must follow, so that "Ann and Bob own a car" does not give them one in all.
pub(super) fn needs_each(subject: &Conjunct<'_, '_>) -> bool {
    let (clause, Some(head)) = (subject.clause, subject.word().head) else { return false };
    let is_generic = subject.word().is_plural() && subject.word().upos == Upos::Noun;
    let is_amount = |word: usize| {
        let is_bare = matches!(clause[word].relation, Relation::Object | Relation::Oblique)
            && !clause.has(word, Relation::Case)
            && !clause[word].is_date();
        let is_counted = clause.has(word, Relation::Number) || clause[word].upos == Upos::Num;
        is_bare && (is_counted || !is_generic && clause.has_word(word, "a"))
    };
    predicates(clause, head).any(|verb| clause.dependents(verb).any(is_amount))
        && !clause.words().iter().any(is_supplied_each)
}

/// `head` and the conjuncts that share its subject.
fn predicates(clause: &Clause<'_>, head: usize) -> impl Iterator<Item = usize> {
    let others = clause.all(head, Relation::Conjunct);
    [head].into_iter().chain(others.take_while(|&other| clause.subject(other).is_none()))
}
