//! Makes a participle of a clause with "be": "the mill, built in 1850,".

use sentplan_syntax::Relation;

use crate::aggregate::candidate::{Candidate, Overlap, Site};

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> impl Iterator<Item = Candidate<'s, 'a>> {
    let verbal =
        site.modifiers.iter().filter(|modifier| modifier.reduced() == Some(Relation::NounClause));
    verbal.filter_map(|modifier| {
        let delimiters = modifier.clause_delimiters(Relation::NounClause);
        let clause = modifier.insert(
            Relation::NounClause,
            modifier.antecedent.phrase_end,
            delimiters,
            |edit, graft| {
                edit.append(graft.nodes(modifier.predicate()));
                Some(())
            },
        )?;
        Some(Candidate { clause, overlap: Overlap::Mention(modifier) })
    })
}
