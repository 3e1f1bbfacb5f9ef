//! Puts a comma before the conjunction of each list of three or more that fusion made.

use itertools::Itertools;
use sentplan_syntax::{Edit, Node, Relation, Upos};

use crate::clause::Clause;

/// `None` if there is no such list.
pub(super) fn add<'a>(clause: &Clause<'a>) -> Option<Clause<'a>> {
    let links = (1..clause.len()).filter(|&word| closes_long_list(clause, word)).collect_vec();
    let mut edit = (!links.is_empty()).then(|| Edit::of(clause))?;
    for link in links {
        let comma = edit.add(Node::new(",", Upos::Punct), link, Relation::Punctuation);
        edit.put_after(link - 1, &[comma]);
    }
    Some(clause.edited(edit))
}

fn closes_long_list(clause: &Clause<'_>, word: usize) -> bool {
    let is_link = clause[word].is_supplied() && clause[word].relation() == Relation::Coordinator;
    let Some(last) = clause[word].head.filter(|_| is_link && !clause.follows(word, ",")) else {
        return false;
    };
    let members =
        clause[last].head.into_iter().flat_map(|first| clause.all(first, Relation::Conjunct));
    let previous = members.take_while(|&member| member < last).last();
    previous.is_some_and(|member| !clause.has(member, Relation::Coordinator))
}
