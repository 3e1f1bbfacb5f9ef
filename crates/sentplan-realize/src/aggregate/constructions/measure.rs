//! Gives the amount that the next sentence states: "bears interest at a rate of 2%".

use sentplan_english::measure_preposition;
use sentplan_syntax::{Edit, Relation, Upos};

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::clause::Clause;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> Option<Candidate<'s, 'a>> {
    let Site { context, first, second, .. } = *site;
    let noun = stated_measure(second).filter(|_| context.is_text() && site.between.is_empty())?;
    let root = first.root();
    let object = first.find(root, Relation::Object);
    let is_one_thing = object.is_none_or(|object| !first.is_listed(object));
    let fits = is_one_thing
        && first.is_statement()
        && first.members.is_empty()
        && first.main_predicates().count() == 1
        && first.tense_count() == 1
        && first.is_in_past() == second.is_in_past()
        && !first.has_node(|word| word.is_negator() || word.is(second[noun].key()));
    let mut measured = [Some(root), object].into_iter().flatten().filter(|_| fits);
    let preposition = measured
        .find_map(|word| measure_preposition(second[noun].key(), &first[word].base_form()))?;

    let mut edit = Edit::of(first);
    let graft = edit.graft(second);
    let (noun, amount) = (graft.node(noun), graft.node(second.root()));
    edit[noun].attach(root, Relation::Oblique);
    edit[amount].attach(noun, Relation::NounModifier);
    edit.supply(preposition, Upos::Adp, noun, Relation::Case);
    edit.supply("a", Upos::Det, noun, Relation::Determiner);
    edit.append([noun]);
    edit.supply("of", Upos::Adp, amount, Relation::Case);
    edit.append(graft.nodes(3..second.len()));
    Some(Candidate { clause: first.edited(edit), overlap: Overlap::Nothing })
}

/// The noun of "The rate is 2%", if the text has had no rate before.
fn stated_measure(clause: &Clause<'_>) -> Option<usize> {
    let [article, noun, be, amount, ..] = clause.nodes() else { return None };
    let fits = article.is("the")
        && noun.copied.is_none()
        && be.is_be()
        && matches!(amount.upos, Upos::Num | Upos::Sym)
        && clause.subject(clause.root()) == Some(1)
        && clause.tense_count() == 1
        && !clause.has_connective();
    fits.then_some(1)
}
