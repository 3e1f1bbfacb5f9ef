//! Makes a sentence of an apposition, adjective phrase or participle, with a copula.

use super::modifier::Modifier;
use super::{agreement, punctuation};
use crate::Upos;
use crate::syntax::{Draft, Node, Relation, VerbForm, WordList};

/// The paper's least size for adjectival and verbal modifiers. Commas around one count.
const MIN_MODIFIER_TOKENS: usize = 4;

/// Participles that do not follow "is".
const STATIVE_PARTICIPLES: WordList = WordList(
    "according being belonging comprising concerning consisting containing dating depending \
     excluding following having including involving lacking meaning owning pertaining ranging \
     regarding relating resembling totaling totalling compared given",
);

/// Words that introduce an example or a comment, not another name for the noun.
const LINKING_WORDS: WordList = WordList(
    "e.g. eg e.g i.e. ie i.e viz. cf. namely especially particularly notably mainly mostly \
     example instance etc. etc such like including see respectively also aka a.k.a.",
);

/// Nouns that only point at the expression that follows: "the word 'rye'".
const MENTIONING_NOUNS: WordList = WordList("word term phrase name letter expression verb noun");

const CALENDAR_WORDS: WordList = WordList(
    "monday tuesday wednesday thursday friday saturday sunday january february march april may \
     june july august september october november december today tomorrow yesterday",
);

pub(super) fn as_sentence<'a>(draft: &Draft<'a>, modifier: &Modifier) -> Option<Draft<'a>> {
    let head = modifier.head;
    let is_clause_already = draft.dependents(head).any(|dependent| {
        let relation = draft[dependent].relation();
        relation.is_subject()
            || relation.is_auxiliary()
            || matches!(relation, Relation::Marker | Relation::Case | Relation::Coordinator)
            || relation == Relation::Conjunct && draft.subject(dependent).is_some()
    });
    let label = match draft[head].relation() {
        _ if is_clause_already => return None,
        Relation::Apposition => renames(draft, modifier).then_some("cop")?,
        _ if size(draft, modifier) < MIN_MODIFIER_TOKENS => return None,
        _ if draft[head].upos == Upos::Adj => {
            (!draft[head].is("such other due")).then_some("cop")?
        }
        _ if STATIVE_PARTICIPLES.contains(&draft[head].form) => return None,
        _ => match draft[head].verb_form()? {
            VerbForm::PastParticiple => "aux:pass",
            VerbForm::PresentParticiple => "aux",
            VerbForm::Finite | VerbForm::Base => return None,
        },
    };

    let antecedent = &modifier.antecedent;
    let copula = agreement::copula(antecedent.is_plural, is_past(draft, modifier));
    let mut edit = modifier.alone(draft);
    let copula = edit.add(copula, head, label);
    antecedent.attach(&mut edit, head, if label == "aux:pass" { "nsubj:pass" } else { "nsubj" });
    edit.put_first(&[antecedent.words.as_slice(), &[copula]].concat());
    Some(edit.finish())
}

fn size(draft: &Draft<'_>, modifier: &Modifier) -> usize {
    let closed = draft.nodes().get(modifier.extent.end() + 1).is_some_and(|n| n.is_punctuation());
    let marks = if modifier.is_set_off { 1 + usize::from(closed) } else { 0 };
    modifier.extent.clone().count() + marks
}

/// Whether "noun is apposition" holds. Dates, figures, addresses and examples fail.
fn renames(draft: &Draft<'_>, modifier: &Modifier) -> bool {
    let (noun, head) = (modifier.antecedent.noun, modifier.head);
    let is_date = |word: usize| draft[word].is_capitalized() && draft[word].is_in(CALENDAR_WORDS);
    let is_example = draft.dependents(head).any(|word| draft[word].is_in(LINKING_WORDS));
    // "baker Ann" and "Price: ten euros" have a title or a label, not a noun phrase.
    let is_title = |word: usize| {
        let is_close = |other: usize| !draft[draft.start(other) - 1].is_punctuation();
        draft[word].upos == Upos::Noun
            && !is_determined(draft, word)
            && draft
                .all(word, Relation::Apposition)
                .any(|other| draft.start(other) > word && is_close(other))
    };
    let is_heading = !(0..draft.len()).any(|word| draft.is_predicate(word));
    let before = &draft[modifier.extent.start() - 1];
    let is_label = is_heading && (before.is(":") || before.is(",") && !is_determined(draft, head));
    let is_mention = !modifier.is_set_off && draft[noun].is_in(MENTIONING_NOUNS);
    let is_vague = draft[noun].is("thing things stuff");
    let is_unit = !draft[noun].form.starts_with(char::is_alphabetic);
    draft[head].is_noun()
        && ![noun, head].into_iter().any(|word| is_date(word) || is_title(word))
        && !(is_example || is_label || is_mention || is_vague || is_unit)
        && !extends_name(draft, noun, head, before)
}

fn is_determined(draft: &Draft<'_>, noun: usize) -> bool {
    [Relation::Determiner, Relation::Possessor, Relation::Number]
        .iter()
        .any(|&r| draft.has(noun, r))
}

/// "Oslo, Norway", "Ann Berg FRS" and "Otters: The Film" are one name each.
fn extends_name(draft: &Draft<'_>, noun: usize, head: usize, before: &Node<'_>) -> bool {
    let is_plain_name =
        |word: usize| draft[word].upos == Upos::Propn && !is_determined(draft, word);
    let is_acronym = |word: usize| !draft[word].form.contains(char::is_lowercase);
    let is_spelled_out =
        punctuation::is_opening_bracket(before) && (is_acronym(noun) || is_acronym(head));
    let is_office = before.is(",") && draft.has(head, Relation::NounModifier);
    is_plain_name(noun) && (before.is(":") || is_plain_name(head) && !is_spelled_out && !is_office)
}

/// A participle takes the tense of its clause, or the past if it names a year.
fn is_past(draft: &Draft<'_>, modifier: &Modifier) -> bool {
    if !draft[modifier.head].is_verb() {
        return false;
    }

    let is_dated = modifier.extent.clone().any(|i| draft[i].is_year() || draft[i].is("ago"));
    let mut verbs =
        draft.lineage(modifier.antecedent.noun).map(|node| &draft[draft.first_verb(node)]);
    is_dated && draft[modifier.head].verb_form() == Some(VerbForm::PastParticiple)
        || verbs.find(|v| v.verb_form() == Some(VerbForm::Finite)).is_some_and(|v| v.is_past())
}
