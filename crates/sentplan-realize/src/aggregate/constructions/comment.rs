//! Adds what the next sentence says of this one: "rebuilds its index on launch, which takes a minute".

use sentplan_english::Class;
use sentplan_syntax::{Edit, Inflection, Relation, Upos};

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::clause::Clause;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> Option<Candidate<'s, 'a>> {
    let Site { first, second, .. } = *site;
    let root = second.root();
    let is_comment = second.subject(root) == Some(0)
        && (second[0].is("this") || second[0].is("that"))
        && second.extent(0) == (0..1)
        // "This is the first beta" points at the thing in hand.
        && !(second[0].is("this") && second.is_classification())
        && (!second[root].is_form_of(Class::EventPredicate) || second.has(root, Relation::Object) && !first.is_command());
    let mut edit = (is_comment && site.can_take_closing_clause()).then(|| Edit::of(first))?;

    let graft = edit.graft(second);
    let top = graft.node(root);
    edit.punctuate(",", top);
    let is_relief = second[root].is_form_of(Class::Remedy)
        && (second[root].inflection == Inflection::Participle
            || !second.has(root, Relation::Object));
    if is_relief {
        edit[top].attach(first.root(), Relation::Conjunct);
        edit.supply("but", Upos::Cconj, top, Relation::Coordinator);
    } else if has_rival(first, second) {
        return None;
    } else {
        edit[top].attach(first.root(), Relation::RelativeClause);
        edit[graft.node(0)].set_form("which");
    }
    edit.append(graft.nodes(0..second.len()));
    Some(Candidate { clause: first.edited(edit), overlap: Overlap::Nothing })
}

/// In "changed the valve, which caused a leak", the valve may have.
fn has_rival(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let last = first.len() - 1;
    let is_singular =
        second[second.first_verb(second.root())].inflection == Inflection::ThirdPerson;
    let is_out_of_reach = first.is_time(last)
        || first.has_word(last, "no")
        || first[last].is_plural() && is_singular
        || !second.is_in_past()
            && first[last].relation() == Relation::Oblique
            && !first.is_name(last);
    first[last].is_noun() && !is_out_of_reach
}
