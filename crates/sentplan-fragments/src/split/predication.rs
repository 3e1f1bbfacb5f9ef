//! Makes a sentence of an apposition, adjective phrase or participle, with a copula.

use sentplan_english::Class;
use sentplan_syntax::{Inflection, Node, Relation, Tree, Upos};

use super::modifier::Modifier;
use super::{agreement, punctuation};

/// The paper's least size for adjectival and verbal modifiers. Commas around one count.
const MIN_MODIFIER_TOKENS: usize = 4;

pub(super) fn as_sentence<'a>(tree: &Tree<'a>, modifier: &Modifier) -> Option<Tree<'a>> {
    let head = modifier.head;
    let is_clause_already = tree.dependents(head).any(|dependent| {
        let relation = tree[dependent].relation();
        relation.is_subject()
            || relation.is_auxiliary()
            || matches!(relation, Relation::Marker | Relation::Case | Relation::Coordinator)
            || relation == Relation::Conjunct && tree.subject(dependent).is_some()
    });
    let label = match tree[head].relation() {
        _ if is_clause_already => return None,
        Relation::Apposition => renames(tree, modifier).then_some("cop")?,
        _ if size(tree, modifier) < MIN_MODIFIER_TOKENS => return None,
        _ if tree[head].upos == Upos::Adj => {
            (!tree[head].is_a(Class::ComplementedAdjective)).then_some("cop")?
        }
        _ if tree[head].is_a(Class::StativeParticiple) || !tree[head].is_verb() => return None,
        _ => match tree[head].inflection {
            Inflection::Participle => "aux:pass",
            Inflection::Gerund => "aux",
            _ => return None,
        },
    };

    let antecedent = &modifier.antecedent;
    let copula = agreement::copula(antecedent.is_plural, is_past(tree, modifier));
    let mut edit = modifier.alone(tree);
    let copula = edit.add(copula, head, Relation::Copula);
    edit[copula].relabel(label);
    antecedent.attach(&mut edit, head, if label == "aux:pass" { "nsubj:pass" } else { "nsubj" });
    edit.put_first(&[antecedent.words.as_slice(), &[copula]].concat());
    Some(edit.finish())
}

fn size(tree: &Tree<'_>, modifier: &Modifier) -> usize {
    let closed = tree.nodes().get(modifier.extent.end() + 1).is_some_and(|n| n.is_punctuation());
    let marks = if modifier.is_set_off { 1 + usize::from(closed) } else { 0 };
    modifier.extent.clone().count() + marks
}

/// Whether "noun is apposition" holds. Dates, figures, addresses and examples fail.
fn renames(tree: &Tree<'_>, modifier: &Modifier) -> bool {
    let (noun, head) = (modifier.antecedent.noun, modifier.head);
    let is_date = |word: usize| {
        tree[word].is_capitalized()
            && tree[word].is_any(&[Class::Month, Class::Weekday, Class::RelativeDay])
    };
    let is_example = tree.has_dependent(head, |word| word.is_form_of(Class::Exemplifier));
    // "baker Ann" and "Price: ten euros" have a title or a label, not a noun phrase.
    let is_title = |word: usize| {
        let is_close = |other: usize| !tree[tree.extent(other).start - 1].is_punctuation();
        tree[word].upos == Upos::Noun
            && !is_determined(tree, word)
            && tree
                .all(word, Relation::Apposition)
                .any(|other| tree.extent(other).start > word && is_close(other))
    };
    let is_heading = !(0..tree.len()).any(|word| tree.is_predicate(word));
    let before = &tree[modifier.extent.start() - 1];
    let is_label = is_heading && (before.is(":") || before.is(",") && !is_determined(tree, head));
    let is_mention = !modifier.is_set_off && tree[noun].is_form_of(Class::MentioningNoun);
    let is_vague = tree[noun].is_form_of(Class::VagueNoun);
    let is_unit = !tree[noun].form().starts_with(char::is_alphabetic);
    tree[head].is_noun()
        && ![noun, head].into_iter().any(|word| is_date(word) || is_title(word))
        && !(is_example || is_label || is_mention || is_vague || is_unit)
        && !extends_name(tree, noun, head, before)
}

fn is_determined(tree: &Tree<'_>, noun: usize) -> bool {
    [Relation::Determiner, Relation::Possessor, Relation::Number].iter().any(|&r| tree.has(noun, r))
}

/// "Oslo, Norway", "Ann Berg FRS" and "Otters: The Film" are one name each.
fn extends_name(tree: &Tree<'_>, noun: usize, head: usize, before: &Node<'_>) -> bool {
    let is_plain_name = |word: usize| tree[word].upos == Upos::Propn && !is_determined(tree, word);
    let is_acronym = |word: usize| !tree[word].form().contains(char::is_lowercase);
    let is_spelled_out =
        punctuation::is_opening_bracket(before) && (is_acronym(noun) || is_acronym(head));
    let is_office = before.is(",") && tree.has(head, Relation::NounModifier);
    is_plain_name(noun) && (before.is(":") || is_plain_name(head) && !is_spelled_out && !is_office)
}

/// A participle takes the tense of its clause, or the past if it names a year.
fn is_past(tree: &Tree<'_>, modifier: &Modifier) -> bool {
    if !tree[modifier.head].is_verb() {
        return false;
    }

    let is_dated = modifier.extent.clone().any(|i| tree[i].is_year() || tree[i].is("ago"));
    let mut verbs = tree.lineage(modifier.antecedent.noun).map(|node| &tree[tree.first_verb(node)]);
    is_dated && tree[modifier.head].inflection == Inflection::Participle
        || verbs.find(|v| v.is_finite()).is_some_and(|v| v.inflection == Inflection::Past)
}
