//! Says what someone was doing at the time: "cut his hand while opening a carton".

use sentplan_english::Animacy;
use sentplan_syntax::{Edit, Relation, Upos};

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::conjunct::Shape;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> Option<Candidate<'s, 'a>> {
    let Site { context, first, second, .. } = *site;
    let fits = context.is_text()
        && site.between.is_empty()
        && context.entity(second.topic())?.animacy == Some(Animacy::Person)
        && first.is_mishap()
        && second.is_past_activity()
        && !second.is_bearing()
        && [first, second]
            .iter()
            .all(|clause| clause.tense_count() == 1 && !clause.has_connective())
        && second.main_predicates().count() == 1;
    let mut pairs = site.pairs.iter().filter(|_| fits);
    let pair = pairs.find(|pair| pair.first.shape() == Shape::Tensed)?;

    let mut edit = Edit::of(first);
    let graft = edit.graft(second);
    let verb = graft.node(second.root());
    edit[verb].attach(first.root(), Relation::AdverbialClause);
    edit.supply("while", Upos::Sconj, verb, Relation::Marker);
    edit.append(graft.nodes(second.first_verb(second.root()) + 1..second.len()));
    Some(Candidate { clause: first.edited(edit), overlap: Overlap::Context(pair) })
}
