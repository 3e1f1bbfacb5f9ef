//! Gives what an amount used to be: "is 8.4%, up from 7.6% in February".

use std::cmp::Ordering;
use std::ops::Range;

use sentplan_english::{Class, cardinal};
use sentplan_syntax::{Edit, Node, Relation, Upos};

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::clause::Clause;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> Option<Candidate<'s, 'a>> {
    let Site { first, second, .. } = *site;
    let fits = site.can_take_closing_clause()
        && first.is_statement()
        && !first.is_in_past()
        && second.is_in_past()
        && have_one_subject(first, second);
    let [new, old] = [first, second].map(|clause| fits.then(|| Amount::of(clause)).flatten());
    let (new, old) = new.zip(old)?;
    let date = old.words.end..second.len();
    let is_marked =
        |word: &Node<'_>| word.is_any(&[Class::FormerTime, Class::Anteriority, Class::Forerunner]);
    let is_dated = date.clone().any(|word| second.is_time(word));
    let is_comparable = new.verb == old.verb
        && new.words.end == first.len()
        && (old.unit.is_empty() || old.unit == new.unit)
        && (is_dated || second.nodes()[date.clone()].iter().all(is_marked))
        && (is_dated || second.has_node(is_marked) || first.has_word(first.root(), "now"));
    let direction = match new.value.partial_cmp(&old.value).filter(|_| is_comparable)? {
        Ordering::Greater => "up",
        Ordering::Less => "down",
        Ordering::Equal => return None,
    };

    let mut edit = Edit::of(first);
    let graft = edit.graft(second);
    let kept = old.words.start..if is_dated { second.len() } else { old.words.end };
    let top = graft.node(old.words.start);
    for word in kept.clone() {
        edit[graft.node(word)].attach(top, Relation::Other);
    }
    edit[top].attach(first.root(), Relation::Oblique);
    edit.punctuate(",", top);
    edit.supply(direction, Upos::Adv, top, Relation::Adverb);
    edit.supply("from", Upos::Adp, top, Relation::Case);
    edit.append(graft.nodes(kept));
    Some(Candidate { clause: first.edited(edit), overlap: Overlap::Nothing })
}

/// A number that follows the main verb at once.
struct Amount {
    verb: String,
    value: f64,
    /// The sign before the number, and the word after it.
    unit: Vec<String>,
    words: Range<usize>,
}

impl Amount {
    fn of(clause: &Clause<'_>) -> Option<Self> {
        let verb = clause.first_verb(clause.root());
        let start = (verb + 1..clause.len()).find(|&word| !clause[word].is("now"))?;
        let number = start + usize::from(clause[start].upos == Upos::Sym);
        let value = clause.nodes().get(number).filter(|word| !word.is_year())?;
        let value = cardinal(value.key())?;
        let is_unit = |word: &Node<'_>| word.is_noun() || word.upos == Upos::Sym;
        let end = number
            + 1
            + clause.nodes()[number + 1..].iter().take_while(|word| is_unit(word)).count();
        let unit = (start..end).filter(|&word| word != number);
        let unit = unit.map(|word| clause[word].base_form().into_owned()).collect();
        let verb = clause[verb].base_form().into_owned();
        (!clause.is_negated(clause.root())).then_some(Self { verb, value, unit, words: start..end })
    }
}

/// "The size limit" and "it", or "the old limit".
fn have_one_subject(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let (Some(ours), Some(theirs)) = (first.subject(first.root()), second.subject(second.root()))
    else {
        return false;
    };
    let is_forerunner = second.extent(theirs) == (0..3)
        && second[1].is_a(Class::Forerunner)
        && first[ours].key() == second[theirs].key();
    let is_pronoun = second[theirs].is("it")
        && first.topic().is_some_and(|topic| first.anchors.contains(&topic));
    is_forerunner || is_pronoun || first.topic().is_some() && first.topic() == second.topic()
}
