//! Finds an apposition, relative clause or long modifier that can leave its sentence.

use std::ops::RangeInclusive;

use sentplan_english::Class;
use sentplan_syntax::{Edit, Node, Relation, Tree, Upos};

use super::antecedent::Antecedent;
use super::{agreement, punctuation, scope};

/// A phrase that describes a noun.
pub(super) struct Modifier {
    pub(super) head: usize,
    pub(super) extent: RangeInclusive<usize>,
    pub(super) antecedent: Antecedent,
    /// Whether commas, dashes or brackets mark it as an aside.
    pub(super) is_set_off: bool,
}

impl Modifier {
    pub(super) fn at(tree: &Tree<'_>, head: usize) -> Option<Self> {
        let noun = described_noun(tree, head)?;
        let relation = tree[head].relation();
        let describes = matches!(
            relation,
            Relation::Apposition
                | Relation::RelativeClause
                | Relation::NounClause
                | Relation::Adjective
        );
        if !describes || tree[head].copied.is_some() || tree[head].is_punctuation() {
            return None;
        }
        let extent = punctuation::phrase(tree, head);
        if *extent.start() <= noun || !tree.is_contiguous(head) || is_entangled(tree, noun, head) {
            return None;
        }
        if extent
            .clone()
            .filter_map(|word| tree.counterpart(word))
            .any(|mark| !extent.contains(&mark))
        {
            return None;
        }
        let before = &tree[extent.start() - 1];
        let is_set_off = before.is_separator() || punctuation::is_opening_bracket(before);
        let antecedent = Antecedent::new(tree, noun, *extent.start());
        let is_denied = antecedent.words.iter().any(|&word| scope::is_negation(&tree[word]));
        let restricts = !is_set_off && relation != Relation::Apposition;
        if is_denied || restricts && depends_on_restriction(tree, noun) {
            return None;
        }
        Some(Self { head, extent, antecedent, is_set_off })
    }

    /// An edit that holds only the modifier's words.
    pub(super) fn alone<'a>(&self, tree: &Tree<'a>) -> Edit<'a> {
        Edit::keeping(tree, self.extent.clone(), self.head)
    }

    /// The tree without the modifier.
    pub(super) fn remainder<'a>(&self, tree: &Tree<'a>) -> Tree<'a> {
        let mut edit = Edit::of(tree);
        let delimiters = punctuation::delimiters(tree, self.antecedent.noun, &self.extent);
        edit.remove(self.extent.clone().chain(delimiters).filter(|&word| word != tree.root()));
        edit.finish()
    }
}

fn described_noun(tree: &Tree<'_>, modifier: usize) -> Option<usize> {
    let mut noun =
        tree.lineage(modifier).skip(1).find(|&up| tree[up].relation() != Relation::Flat)?;
    // A plural modifier of a singular last conjunct describes them all: "Ann and Bob, my cousins".
    let is_plural = match tree[modifier].relation() {
        Relation::Apposition => tree[modifier].is_plural(),
        Relation::RelativeClause => {
            let is_relative = |subject: usize| tree[subject].is_a(Class::RelativePronoun);
            tree.subject(modifier).is_some_and(is_relative)
                && !agreement::agrees(&tree[tree.first_verb(modifier)], false)
        }
        _ => false,
    };
    if is_plural && tree[noun].relation() == Relation::Conjunct && !tree[noun].is_plural() {
        noun = tree[noun].head?;
    }
    (noun < modifier && can_be_copied(&tree[noun])).then_some(noun)
}

/// Most pronouns mean nothing away from their modifier: "those who wait".
fn can_be_copied(noun: &Node<'_>) -> bool {
    noun.is_noun() || noun.is_a(Class::IndefinitePronoun)
}

/// Whether it is unclear what the modifier describes, or it cannot leave its place.
fn is_entangled(tree: &Tree<'_>, noun: usize, modifier: usize) -> bool {
    let mut conjuncts = tree.all(noun, Relation::Conjunct);
    let follows_conjunct = conjuncts.clone().any(|other| other < modifier);
    let follows_plain_nouns = !tree.has(noun, Relation::Copula)
        && conjuncts.all(|other| {
            other < modifier && tree[other].is_noun() && !tree.has(other, Relation::Case)
        });
    let precedes_possessive = tree.all(noun, Relation::Case).any(|case| case > noun);
    let is_inside_word = matches!(tree[noun].relation(), Relation::Compound | Relation::Reparandum);
    follows_conjunct && !follows_plain_nouns || precedes_possessive || is_inside_word
}

/// Whether the sentence would say something else without the noun's restrictive modifier.
fn depends_on_restriction(tree: &Tree<'_>, noun: usize) -> bool {
    let is_superlative = |word: usize| {
        tree[word].xpos == "JJS"
            || tree[word].has_feature("Degree", "Sup")
            || tree.has_class(word, Class::SuperlativeAdverb)
    };
    let is_quantified = tree.has_class(noun, Class::Selector)
        || tree.all(noun, Relation::Adjective).any(is_superlative);
    // What a definite phrase refers to exists even under a negation or a condition.
    let is_definite =
        tree.has(noun, Relation::Possessor) || tree.has_class(noun, Class::DefiniteDeterminer);
    let is_hypothetical =
        !is_definite && (scope::is_negated(tree, noun) || scope::is_conditional(tree, noun));
    // "Rye is the grain that we grow" and "The thing that we grow is rye" only identify.
    let is_equated = tree.has(noun, Relation::Copula) && tree.has_word(noun, "the")
        || tree[noun].is_form_of(Class::VagueNoun) && tree[noun].relation().is_subject();
    // In "a form of energy called heat", the modifier is not true of "energy" alone.
    let is_measured = tree
        .dependents(noun)
        .filter(|&word| word < noun)
        .map(|word| tree[word].is("of"))
        .eq([true])
        && tree[noun].upos == Upos::Noun
        && !tree[noun].is_plural();
    // "Dogs that bark do not bite" is not a rule about dogs.
    let is_generic = tree[noun].relation().is_subject()
        && tree[noun].is_plural()
        && tree.extent(noun).start == noun
        && tree[noun].head.is_some_and(|verb| noun < verb && !tree.is_past(verb));
    is_measured
        || is_generic
        || tree[noun].is_form_of(Class::LightNoun)
        || scope::has_negation(tree, noun)
        || is_quantified
        || is_hypothetical
        || is_equated
}
