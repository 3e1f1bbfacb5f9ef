//! Makes a clause of each sentence of a passage, in the light of the others.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use sentplan_english::{Class, Classes, Countability, adjective, adverb, noun, verb};
use sentplan_syntax::{Edit, Inflection, Node, Relation, Scheme, Tree, Upos};

use super::passage::Passage;
use super::repair;
use crate::clause::Clause;

/// A sentence with more tokens is said as it stands.
const MAX_TOKENS: usize = 250;

/// How many sentences a quotation may run on for. A mark with no partner so near is a stray.
const MAX_QUOTED: usize = 20;

/// One for each unit, whose index is the item of its words' sources.
pub(super) fn clauses<'p>(passage: &'p Passage<'_>) -> Vec<Clause<'p>> {
    let trees = passage.units.iter().enumerate().map(|(index, unit)| {
        let tree = Tree::from_sentence(&unit.sentence, Scheme::UdV2).for_item(index);
        unit.reading.as_ref().map(|reading| reading.applied_to(&tree)).unwrap_or(tree)
    });
    let trees = trees.map(|tree| repair::with_verb_after_let(&tree).unwrap_or(tree));
    let trees = trees.collect_vec();
    let inner_words = trees
        .iter()
        .flat_map(|tree| tree.words(0..tree.len()).skip(1).map(|word| tree[word].form()));
    let inner_words: FxHashSet<&str> = inner_words.collect();
    let are_common =
        trees.iter().map(|tree| opens_with_common_noun(tree, &inner_words)).collect_vec();
    let are_names = trees.iter().map(|tree| opening_name(tree, &inner_words)).collect_vec();
    let mut are_fixed = in_long_quotations(&trees);
    // A scrap such as "Pol." shows that an abbreviation was taken for the end of a sentence.
    for (index, (unit, next)) in passage.units.iter().tuple_windows().enumerate() {
        let is_scrap =
            |tree: &Tree<'_>| tree.word_count() <= 2 && !tree.nodes().iter().any(Node::is_verb);
        if unit.item == next.item && trees[index..=index + 1].iter().any(is_scrap) {
            are_fixed[index..=index + 1].fill(true);
        }
    }

    itertools::izip!(trees, &passage.units, are_names, are_common, are_fixed)
        .map(|(tree, unit, name, is_common, is_fixed)| {
            let has_english_tree = unit.sentence.is_parsed() && passage.is_english();
            if is_fixed || !has_english_tree || tree.len() > MAX_TOKENS {
                return Clause::verbatim(tree);
            }
            if is_common {
                let mut edit = Edit::of(&tree);
                (edit[0].upos, edit[0].has_opening_capital) = (Upos::Noun, true);
                return Clause::new(edit.finish());
            }
            let Some(name) = name else { return Clause::new(tree) };
            let mut edit = Edit::of(&tree);
            edit[name].has_opening_capital = false;
            if is_lone_name(&tree, name) {
                edit[name].upos = Upos::Propn;
            }
            Clause::new(edit.finish())
        })
        .collect()
}

/// The first word, if it was tagged as a common word and yet its capital may be its own.
fn opening_name(tree: &Tree<'_>, inner_words: &FxHashSet<&str>) -> Option<usize> {
    let first = tree.words(0..tree.len()).next()?;
    let word = &tree[first];
    let is_unknown = || {
        let lists = [noun::is_known, adjective::is_known, verb::is_known, adverb::is_known];
        !inner_words.contains(word.key())
            && !lists.iter().any(|has| has(word.key()))
            && Classes::of(word.key()) == Classes::default()
    };
    // "A Fortress of Ice is a novel"
    let opens_title = word.is("a")
        && word.head.is_some_and(|noun| {
            tree[noun].upos == Upos::Propn && tree.has(noun, Relation::NounModifier)
        });
    let is_quoted_title =
        first > 0 && tree.counterpart(first - 1).is_some_and(|closing| closing < tree.root());
    let is_guessed = word.confidence.is_some()
        && (opens_title || !word.is_verb() && word.upos != Upos::Num && is_unknown());
    let is_seen = matches!(word.upos, Upos::Noun | Upos::Adj) && inner_words.contains(word.form());
    (word.has_opening_capital
        && (is_guessed || is_seen || is_quoted_title || is_lone_name(tree, first)))
    .then_some(first)
}

/// Whether the first word was taken for a name, though the text has it only in lower case elsewhere.
fn opens_with_common_noun(tree: &Tree<'_>, inner_words: &FxHashSet<&str>) -> bool {
    let word = &tree[0];
    word.confidence.is_some() && word.is_a(Class::Share) && tree.extent(0).len() == 1
        || word.confidence.is_some()
            && word.upos == Upos::Propn
            && tree.extent(0).len() == 1
            && word.relation() == Relation::Subject
            && !word.is_acronym()
            && !word.is_a(Class::GivenName)
            && inner_words.contains(word.key())
            && !inner_words.contains(word.form())
}

/// "Rose arrived" is not about a flower, which would need an article.
fn is_lone_name(tree: &Tree<'_>, first: usize) -> bool {
    let word = &tree[first];
    word.confidence.is_some()
        && word.upos == Upos::Noun
        && word.relation() == Relation::Subject
        && word.inflection == Inflection::Singular
        && tree.extent(first).len() == 1
        && (word.is_a(Class::GivenName)
            || tree.is_past(tree.root())
                && noun::is_known(word.key())
                && noun::countability(word.key()) == Some(Countability::Count))
}

/// Whether each sentence is part of a quotation of several.
fn in_long_quotations(trees: &[Tree<'_>]) -> Vec<bool> {
    let has_lone = |tree: &Tree<'_>, is_side: fn(&Node<'_>) -> bool| {
        (0..tree.len()).any(|mark| {
            is_side(&tree[mark]) && !tree[mark].is_bracket() && tree.counterpart(mark).is_none()
        })
    };
    let (mut are_quoted, mut opening) = (vec![false; trees.len()], None);
    for (index, tree) in trees.iter().enumerate() {
        if has_lone(tree, |mark| mark.closes())
            && let Some(start) = opening.take().filter(|start| index - start <= MAX_QUOTED)
        {
            are_quoted[start..=index].fill(true);
        }
        if has_lone(tree, |mark| mark.opens()) {
            opening = Some(index);
        }
    }
    are_quoted
}
