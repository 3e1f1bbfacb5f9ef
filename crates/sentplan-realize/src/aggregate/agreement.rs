//! Makes a verb agree with coordinated subjects.

use sentplan_english::{Agreement, Class, Countability, Number, Person, noun, verb};
use sentplan_syntax::{Edit, Inflection, Node, Relation, Upos};

use super::conjunct::Conjunct;
use crate::clause::Clause;

/// The form of a finite verb after a plural subject, if that is certain.
pub(super) fn plural(word: &Node<'_>) -> Option<String> {
    let agreed =
        || verb::agree(word.key(), Agreement { person: Person::Third, number: Number::Plural });
    match word.inflection {
        _ if word.key().starts_with('\'') || !word.is_finite() => None,
        _ if word.is_a(Class::FiniteAuxiliary) => Some(agreed()),
        Inflection::ThirdPerson if verb::is_known(word.key()) => Some(agreed()),
        // A parser only guesses the lemma of a verb that it has never seen.
        Inflection::ThirdPerson => word
            .lemma
            .filter(|&lemma| lemma != word.key() && word.confidence.is_none())
            .map(String::from),
        _ => Some(word.key().into()),
    }
}

/// Whether a finite verb shows its subject to be plural, or singular. "Have" may follow "I".
pub(super) fn shows_plural(word: &Node<'_>) -> Option<bool> {
    match word.inflection {
        _ if word.is_a(Class::FiniteBe) => Some(matches!(word.key(), "are" | "were")),
        Inflection::ThirdPerson => Some(false),
        _ => None,
    }
}

pub(super) fn is_supplied_each(word: &Node<'_>) -> bool {
    word.is_supplied() && word.is("each")
}

/// Makes the verbs of `subject` plural. `None` if one of them has no certain plural.
pub(super) fn pluralize(edit: &mut Edit<'_>, subject: &Conjunct<'_, '_>) -> Option<()> {
    let clause = subject.clause;
    let verbs = predicates(clause, subject.word().head?).map(|head| clause.first_verb(head));
    for (nth, verb) in verbs.enumerate() {
        if nth == 0 || clause[verb].is_finite() {
            let form = plural(&clause[verb])?;
            let word = &mut edit[verb];
            word.set_form(form);
            if word.inflection == Inflection::ThirdPerson {
                word.inflection = Inflection::Present;
            }
        }
    }
    if let Some(article) =
        countable_class(clause).filter(|_| subject.word().head == Some(clause.root()))
    {
        edit.remove([article]);
        let class = &mut edit[clause.root()];
        class.set_form(noun::plural(clause[clause.root()].form()));
        class.inflection = Inflection::Plural;
    }
    Some(())
}

/// The article of "is a city", if the predicate has a plural that says the same of several.
pub(super) fn countable_class(clause: &Clause<'_>) -> Option<usize> {
    let (root, class) = (clause.root(), &clause[clause.root()]);
    let is_countable = clause.is_classification()
        && class.upos == Upos::Noun
        && noun::is_known(class.key())
        && noun::countability(class.key()) != Some(Countability::Mass)
        && !clause.has_node(|word| word.relation() == Relation::RelativeClause)
        && !clause.has(root, Relation::Conjunct);
    clause.dependents(root).find(|&word| is_countable && clause[word].is("a"))
}

/// Whether "each" must follow, so that "Ann and Bob own a car" does not give them one in all.
pub(super) fn needs_each(subject: &Conjunct<'_, '_>) -> bool {
    let (clause, Some(head)) = (subject.clause, subject.word().head) else { return false };
    let is_generic = subject.word().is_plural() && subject.word().upos == Upos::Noun;
    let is_amount = |word: usize| {
        let is_bare = matches!(clause[word].relation(), Relation::Object | Relation::Oblique)
            && !clause.has(word, Relation::Case)
            && !clause[word].is_date();
        let is_counted = clause.has(word, Relation::Number) || clause[word].upos == Upos::Num;
        is_bare && (is_counted || !is_generic && clause.has_word(word, "a"))
    };
    predicates(clause, head).any(|verb| clause.dependents(verb).any(is_amount))
        && !clause.nodes().iter().any(is_supplied_each)
}

/// `head` and the conjuncts that share its subject.
pub(super) fn predicates(clause: &Clause<'_>, head: usize) -> impl Iterator<Item = usize> {
    let others = clause.all(head, Relation::Conjunct);
    [head].into_iter().chain(others.take_while(|&other| clause.subject(other).is_none()))
}
