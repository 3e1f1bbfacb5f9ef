//! DART's markers for the table that facts came from, and for its title.

use crate::set::Restatement;
use crate::{Fact, TripleSet};

const TABLE: &str = "[TABLECONTEXT]";
const TITLE: &str = "[TITLE]";

/// Lets the title stand for the table, so that no marker is said.
pub(super) fn restate(mut set: TripleSet) -> TripleSet {
    let facts = || set.triples().iter().enumerate();
    if !facts().any(|(_, fact)| fact.subject() == TABLE || fact.predicate() == TITLE) {
        return set;
    }
    let title = facts().find(|(_, fact)| (fact.subject(), fact.predicate()) == (TABLE, TITLE));
    let other = facts().find(|(_, fact)| fact.subject() == TABLE && fact.predicate() != TITLE);
    // A title that is used for every row must be of a fair size.
    let named = title.zip(other).filter(|((_, title), _)| title.object().len() <= 1_000);
    let name = named.map_or("the table", |((_, title), _)| title.object());
    let restatements = facts().filter_map(|(index, fact)| {
        let subject = if fact.subject() == TABLE { name } else { fact.subject() };
        let restatement = match named {
            Some(((title, _), (other, _))) if title == index => Restatement::By(other),
            _ if fact.predicate() == TITLE => {
                Restatement::As(Fact::new(subject, "title", fact.object()))
            }
            _ if fact.subject() == TABLE => {
                Restatement::As(Fact::new(name, fact.predicate(), fact.object()))
            }
            _ => return None,
        };
        Some((index, restatement))
    });
    for (index, restatement) in Vec::from_iter(restatements) {
        set.restate(index, restatement);
    }
    set
}
