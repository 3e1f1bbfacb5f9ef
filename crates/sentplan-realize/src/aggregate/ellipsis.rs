//! Finds the words of a conjunct that a reader takes over from the one before it.

use std::ops::Range;

use sentplan_english::Class;
use sentplan_syntax::{Edit, Graft, Node, Relation, Upos};

use super::conjunct::{Conjunct, Shape};
use crate::clause::Clause;

/// A conjunct without the words that it repeats.
pub(super) struct Ellipsis {
    /// The "not" of "but not Pump A".
    negator: Option<usize>,
    kept: Range<usize>,
    /// The word that stands for them all in the tree.
    head: usize,
}

impl Ellipsis {
    /// For two predicates that end their clauses.
    pub(super) fn of_predicate(
        first: &Conjunct<'_, '_>,
        second: &Conjunct<'_, '_>,
    ) -> Option<Self> {
        let is_single = |conjunct: &Conjunct<'_, '_>| {
            conjunct.range.end == conjunct.clause.len()
                && conjunct.listed().all(|listed| listed.shape() == Shape::Phrase)
                && !conjunct.ends_in_clause()
        };
        if !is_single(first)
            || !is_single(second)
            || second.listed().next().is_some()
            || first.is_negative()
        {
            None
        } else if second.is_negative() {
            let is_pair = first.listed().next().is_none();
            is_pair.then(|| absence(first, second).or_else(|| exception(first, second)))?
        } else {
            other_circumstances(first, second)
        }
    }

    pub(super) fn head(&self) -> usize {
        self.head
    }

    /// Appends what is left of `guest`.
    pub(super) fn append(&self, edit: &mut Edit<'_>, graft: Graft, guest: &Clause<'_>) {
        let head = graft.node(self.head);
        let is_orphan = |&word: &usize| {
            word != self.head && guest[word].head.is_none_or(|head| !self.kept.contains(&head))
        };
        for word in self.kept.clone().chain(self.negator).filter(is_orphan) {
            edit[graft.node(word)].head = Some(head);
        }
        // "has a fever but no cough"
        let is_any = self.negator.is_some()
            && guest[guest.root()].base_form() == "have"
            && guest[self.kept.start].is("a");
        if let Some(negator) = self.negator {
            edit[graft.node(negator)].set_form(if is_any { "no" } else { "not" });
        }
        edit.append(self.negator.map(|word| graft.node(word)));
        edit.append(graft.nodes(self.kept.clone()).skip(usize::from(is_any)));
    }
}

/// How many words of `second` are left in "Breakfast is included, but dinner is not".
pub(super) fn without_denied_predicate(first: &Clause<'_>, second: &Clause<'_>) -> Option<usize> {
    let verb = second.first_verb(second.root());
    let end = (second[verb].upos == Upos::Aux && second.nodes().get(verb + 1)?.is_negator())
        .then_some(verb + 2)?;
    let ours = first.first_verb(first.root());
    let skipped = usize::from(first[ours].upos == Upos::Aux);
    let [said, denied] = [&first.nodes()[ours + skipped..], &second.nodes()[end..]];
    let is_same = said.iter().map(Node::base_form).eq(denied.iter().map(Node::base_form));
    (is_same && first.is_in_past() == second.is_in_past()).then_some(end)
}

/// "found smoke in the kitchen but no fire"
fn absence(first: &Conjunct<'_, '_>, second: &Conjunct<'_, '_>) -> Option<Ellipsis> {
    let head = second.clause.find(second.head, Relation::Object)?;
    let kept = second.head + 1..second.range.end;
    let is_same_verb = first
        .words()
        .iter()
        .map(Node::key)
        .take(kept.start - second.range.start)
        .eq(second.clause.nodes()[second.range.start..kept.start].iter().map(Node::key));
    let fits = is_same_verb
        && first.find(Relation::Object).is_some()
        && second.clause.nodes().get(kept.start)?.is("no")
        && second.clause.extent(head) == kept;
    fits.then_some(Ellipsis { negator: None, kept, head })
}

/// "shut down Pump B but not Pump A"
fn exception(first: &Conjunct<'_, '_>, second: &Conjunct<'_, '_>) -> Option<Ellipsis> {
    let [ours, theirs] = [first, second].map(|conjunct| {
        let last = conjunct.own().next_back().filter(|&last| last > conjunct.head)?;
        Some((last, conjunct.clause.extent(last)))
    });
    let ((our_head, ours), (head, kept)) = ours.zip(theirs)?;
    let clause = second.clause;
    let negator = second.own().find(|&word| clause[word].is("not") || clause[word].is("n't"))?;
    let frame = |conjunct: &Conjunct<'_, '_>, end: usize| {
        let is_support = |word: &Node<'_>| word.upos == Upos::Aux && word.base_form() == "do";
        let words = conjunct.clause.nodes()[conjunct.range.start..end].iter();
        let words = words.filter(|word| !word.is_negator() && !is_support(word));
        words.map(|word| word.base_form().into_owned()).collect::<Vec<_>>()
    };
    let role = clause[head].relation();
    let fits = matches!(role, Relation::Object | Relation::Oblique)
        && role == first.clause[our_head].relation()
        && frame(first, ours.start) == frame(second, kept.start)
        && first.clause.is_past(first.head) == clause.is_past(second.head)
        && !clause.nodes()[kept.clone()].iter().any(|word| word.is_negator() || word.is("any"));
    fits.then_some(Ellipsis { negator: Some(negator), kept, head })
}

/// "scored early and again after the break", "earns 10% on books and 25% on e-books"
fn other_circumstances(first: &Conjunct<'_, '_>, second: &Conjunct<'_, '_>) -> Option<Ellipsis> {
    let end = first.listed().next().map_or(first.range.end, |listed| listed.range.start);
    let (ours, theirs) = (&first.clause.nodes()[first.range.start..end], second.words());
    let ours = if ours.last()?.is(",") { &ours[..ours.len() - 1] } else { ours };
    let common = ours.iter().zip(theirs).take_while(|(a, b)| a.key() == b.key()).count();
    let verbs = theirs.iter().enumerate().take_while(|&(place, word)| {
        word.is_verb() || place > 0 && word.relation() == Relation::Particle
    });
    let verbs = verbs.count();
    let ends_in_circumstance = |words: &[Node<'_>]| {
        let is_open = |word: &Node<'_>| word.is_verb() || word.is("and") || word.is(",");
        words.iter().skip(1).any(|word| word.upos == Upos::Adp && !word.is("of"))
            && !words.iter().any(is_open)
    };
    let opens_phrase = |word: &Node<'_>| {
        matches!(word.upos, Upos::Num | Upos::Sym)
            || word.is_a(Class::Article) && !second.word().is_form_of(Class::LightVerb)
    };
    let start = if theirs.get(common)?.is("again") || theirs[common].is("twice") {
        (common < ours.len() && ends_in_circumstance(&theirs[common..])).then_some(common)?
    } else {
        let is_parallel = |words: &[Node<'_>]| {
            words.get(verbs).is_some_and(opens_phrase)
                && !words.iter().any(|word| word.is("again"))
                && ends_in_circumstance(&words[verbs..])
        };
        (verbs <= common && is_parallel(ours) && is_parallel(theirs)).then_some(verbs)?
    };
    let kept = second.range.start + start..second.range.end;
    let is_top = |&word: &usize| second.clause[word].head.is_none_or(|head| !kept.contains(&head));
    let head = kept.clone().find(is_top).filter(|_| verbs > 0 && start >= verbs)?;
    Some(Ellipsis { negator: None, kept, head })
}
