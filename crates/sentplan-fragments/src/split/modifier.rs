//! Finds an apposition, relative clause or long modifier, and cuts it from its sentence.

use std::ops::RangeInclusive;

use super::antecedent::Antecedent;
use super::{agreement, predication, punctuation, relative, scope};
use crate::Upos;
use crate::syntax::{Draft, Edit, Node, Relation, Role, WordList};

/// Words that make a noun phrase false or empty without its restrictive modifier.
const QUANTIFIERS: WordList = WordList(
    "no every any each all few only first last next same best worst most least what which whatever",
);

/// Nouns that say nothing without their restrictive modifier.
const LIGHT_NOUNS: WordList = WordList(
    "one ones way time reason fact kind sort type extent moment lot context term factor area \
     situation decade anything everything nothing anyone everyone anybody everybody",
);

/// A phrase that describes a noun.
pub(super) struct Modifier {
    pub(super) head: usize,
    pub(super) extent: RangeInclusive<usize>,
    pub(super) antecedent: Antecedent,
    /// Whether commas, dashes or brackets mark it as an aside.
    pub(super) is_set_off: bool,
}

/// The draft without its outermost modifier, and that modifier as a sentence.
pub(super) fn extract<'a>(draft: &Draft<'a>, room: usize) -> Option<Vec<Draft<'a>>> {
    if room < 2 {
        return None;
    }
    draft.top_down().into_iter().find_map(|head| {
        let modifier = Modifier::at(draft, head)?;
        let fact = match draft[head].relation() {
            Relation::RelativeClause => relative::as_sentence(draft, &modifier),
            _ => predication::as_sentence(draft, &modifier),
        }?;
        Some(vec![modifier.remainder(draft), fact])
    })
}

impl Modifier {
    fn at(draft: &Draft<'_>, head: usize) -> Option<Self> {
        let noun = described_noun(draft, head)?;
        let relation = draft[head].relation();
        let describes = matches!(
            relation,
            Relation::Apposition
                | Relation::RelativeClause
                | Relation::NounClause
                | Relation::Adjective
        );
        if !describes || draft[head].role != Role::Own || draft[head].is_punctuation() {
            return None;
        }
        let extent = punctuation::extent(draft, head);
        if *extent.start() <= noun || !draft.is_contiguous(head) || is_entangled(draft, noun, head)
        {
            return None;
        }
        let counterparts = punctuation::counterparts(draft);
        if extent.clone().filter_map(|word| counterparts[word]).any(|mark| !extent.contains(&mark))
        {
            return None;
        }
        let before = &draft[extent.start() - 1];
        let is_set_off =
            punctuation::is_separator(before) || punctuation::is_opening_bracket(before);
        let antecedent = Antecedent::new(draft, noun, *extent.start());
        let is_denied = antecedent.words.iter().any(|&word| draft[word].is_negation());
        let restricts = !is_set_off && relation != Relation::Apposition;
        if is_denied || restricts && depends_on_restriction(draft, noun) {
            return None;
        }
        Some(Self { head, extent, antecedent, is_set_off })
    }

    /// An edit that holds only the modifier's words.
    pub(super) fn alone<'a>(&self, draft: &Draft<'a>) -> Edit<'a> {
        Edit::keeping(draft, self.extent.clone().collect(), self.head)
    }

    fn remainder<'a>(&self, draft: &Draft<'a>) -> Draft<'a> {
        let mut edit = Edit::of(draft);
        let delimiters = punctuation::delimiters(draft, self.antecedent.noun, &self.extent);
        edit.remove(self.extent.clone().chain(delimiters).filter(|&word| word != draft.root()));
        edit.finish()
    }
}

fn described_noun(draft: &Draft<'_>, modifier: usize) -> Option<usize> {
    let mut noun =
        draft.lineage(modifier).skip(1).find(|&up| draft[up].relation() != Relation::Flat)?;
    // A plural modifier of a singular last conjunct describes them all: "Ann and Bob, my cousins".
    let is_plural = match draft[modifier].relation() {
        Relation::Apposition => draft[modifier].is_plural(),
        Relation::RelativeClause => {
            let is_relative = |subject: usize| draft[subject].is("who which that");
            draft.subject(modifier).is_some_and(is_relative)
                && !agreement::agrees(&draft[draft.first_verb(modifier)], false)
        }
        _ => false,
    };
    if is_plural && draft[noun].relation() == Relation::Conjunct && !draft[noun].is_plural() {
        noun = draft[noun].head?;
    }
    (noun < modifier && can_be_copied(&draft[noun])).then_some(noun)
}

/// Most pronouns mean nothing away from their modifier: "those who wait".
fn can_be_copied(noun: &Node<'_>) -> bool {
    noun.is_noun() || noun.is("someone somebody something")
}

/// Whether it is unclear what the modifier describes, or it cannot leave its place.
fn is_entangled(draft: &Draft<'_>, noun: usize, modifier: usize) -> bool {
    let mut conjuncts = draft.all(noun, Relation::Conjunct);
    let follows_conjunct = conjuncts.clone().any(|other| other < modifier);
    let follows_plain_nouns = !draft.has(noun, Relation::Copula)
        && conjuncts.all(|other| {
            other < modifier && draft[other].is_noun() && !draft.has(other, Relation::Case)
        });
    let precedes_possessive = draft.all(noun, Relation::Case).any(|case| case > noun);
    let is_inside_word =
        matches!(draft[noun].relation(), Relation::Compound | Relation::Reparandum);
    follows_conjunct && !follows_plain_nouns || precedes_possessive || is_inside_word
}

/// Whether the sentence would say something else without the noun's restrictive modifier.
fn depends_on_restriction(draft: &Draft<'_>, noun: usize) -> bool {
    let is_superlative = |word: usize| {
        draft[word].xpos == "JJS"
            || draft[word].has_feature("Degree", "Sup")
            || draft.has_dependent(word, |adverb| adverb.is("most least"))
    };
    let is_quantified = draft.has_dependent(noun, |word| QUANTIFIERS.contains(&word.form))
        || draft.all(noun, Relation::Adjective).any(is_superlative);
    // What a definite phrase refers to exists even under a negation or a condition.
    let is_definite = draft.has(noun, Relation::Possessor)
        || draft.has_dependent(noun, |word| word.is("the this these those"));
    let is_hypothetical =
        !is_definite && (scope::is_negated(draft, noun) || scope::is_conditional(draft, noun));
    // "Rye is the grain that we grow" and "The thing that we grow is rye" only identify.
    let is_equated = draft.has(noun, Relation::Copula)
        && draft.has_dependent(noun, |word| word.is("the"))
        || draft[noun].is("thing things") && draft[noun].relation().is_subject();
    // In "a form of energy called heat", the modifier is not true of "energy" alone.
    let is_measured = draft
        .dependents(noun)
        .filter(|&word| word < noun)
        .map(|word| draft[word].is("of"))
        .eq([true])
        && draft[noun].upos == Upos::Noun
        && !draft[noun].is_plural();
    // "Dogs that bark do not bite" is not a rule about dogs.
    let is_generic = draft[noun].relation().is_subject()
        && draft[noun].is_plural()
        && draft.start(noun) == noun
        && draft[noun]
            .head
            .is_some_and(|verb| noun < verb && !draft[draft.first_verb(verb)].is_past());
    is_measured
        || is_generic
        || draft[noun].is_in(LIGHT_NOUNS)
        || scope::has_negation(draft, noun)
        || is_quantified
        || is_hypothetical
        || is_equated
}
