//! Leaves out a noun that was just said: "the other", "a grey one", "both".

use sentplan_english::{Animacy, Class, Countability, noun};
use sentplan_syntax::{Edit, Node, Relation, Upos};

use crate::clause::Clause;

/// `None` if the clause repeats no noun of its own or of the `previous` one in such a way.
pub(super) fn substitute<'a>(
    previous: Option<&Clause<'_>>,
    clause: &Clause<'a>,
) -> Option<Clause<'a>> {
    let is_known = |noun: usize| {
        repeats_nearest(previous, clause, noun)
            || previous.is_some_and(|previous| repeats_pair(previous, clause, noun))
    };
    let noun = (0..clause.len()).find(|&noun| is_known(noun))?;
    let mut edit = Edit::of(clause);
    let selector = noun - 1;
    if clause[selector].is("other") || selector == 0 {
        for word in clause.dependents(noun) {
            edit[word].head = Some(selector);
        }
        edit[selector].attach_like(&clause[noun]);
        edit.remove([noun]);
    } else {
        edit[noun].set_form("one");
    }
    Some(clause.edited(edit))
}

/// Whether the phrase is "the other mill" or "a grey mill", and the last phrase in that role was a
/// mill too, with no other thing to count between them.
fn repeats_nearest(previous: Option<&Clause<'_>>, clause: &Clause<'_>, noun: usize) -> bool {
    let word = &clause[noun];
    let Some([article, selector]) = bare_modifiers(clause, noun) else { return false };
    let is_other = clause[article].is("the") && clause[selector].is("other");
    let is_contrasted =
        clause[article].is("a") && clause[selector].is_any(&[Class::Colour, Class::Position]);
    let is_thing = noun::is_known(word.key())
        && noun::countability(word.key()) == Some(Countability::Count)
        && noun::animacy(word.key()) == Some(Animacy::Thing);
    if !(is_other || is_contrasted && is_thing) || word.head.is_none() || clause.is_quoted(noun) {
        return false;
    }
    let own = (0..article).rev().map(|other| (clause, other));
    let before =
        previous.into_iter().flat_map(|last| (0..last.len()).rev().map(move |other| (last, other)));
    let mut nouns = own.chain(before).filter(|&(clause, other)| {
        clause[other].upos == Upos::Noun && clause[other].relation() != Relation::Compound
    });
    nouns.next().is_some_and(|(clause, other)| {
        let is_selected = clause.has_word(other, "one") || bare_modifiers(clause, other).is_some();
        clause[other].key() == word.key() && is_selected
    })
}

/// Whether the subject is "both polyps" or "neither polyp", and the sentence before was about polyps
/// and no other plural.
fn repeats_pair(previous: &Clause<'_>, clause: &Clause<'_>, noun: usize) -> bool {
    let is_same = |word: &Node<'_>| word.base_form() == clause[noun].base_form();
    noun == 1
        && (clause[0].is("both") || clause[0].is("neither"))
        && clause.subject(clause.root()) == Some(noun)
        && clause.extent(noun) == (0..2)
        && previous.subject(previous.root()).is_some_and(|subject| is_same(&previous[subject]))
        && !previous
            .has_node(|word| word.is_noun() && word.is_plural() && !is_same(word) || word.is("and"))
}

/// The article and the adjective of a singular common noun that has no other words of its own.
fn bare_modifiers(clause: &Clause<'_>, noun: usize) -> Option<[usize; 2]> {
    let word = &clause[noun];
    let is_common = word.upos == Upos::Noun && !word.is_plural() && !word.is_capitalized();
    let start = noun.checked_sub(2).filter(|_| is_common)?;
    let is_whole = clause.noun_phrase(noun) == (start..noun + 1);
    (is_whole
        && clause[start].is_a(Class::Article)
        && (clause[start + 1].upos == Upos::Adj || clause[start + 1].is_a(Class::Colour)))
    .then_some([start, start + 1])
}
