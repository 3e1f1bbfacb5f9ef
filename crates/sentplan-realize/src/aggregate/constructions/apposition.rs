//! Sets a noun phrase beside the one that it describes: "Oslo, a port,".

use sentplan_syntax::{Relation, Upos};

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::modifier::{Delimiters, Modifier};
use crate::discourse::Reference;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> impl Iterator<Item = Candidate<'s, 'a>> {
    let nominal =
        site.modifiers.iter().filter(|modifier| modifier.reduced() == Some(Relation::Apposition));
    nominal.filter_map(|modifier| {
        let place = modifier.antecedent.name_end;
        let clause =
            modifier.insert(Relation::Apposition, place, delimiters(modifier), |edit, graft| {
                edit.append(graft.nodes(modifier.predicate()));
                Some(())
            })?;
        Some(Candidate { clause, overlap: Overlap::Mention(modifier) })
    })
}

fn delimiters(modifier: &Modifier<'_, '_>) -> Delimiters {
    let Modifier { host, guest, antecedent, .. } = modifier;
    let root = guest.root();
    let is_listed = host[antecedent.noun].relation() == Relation::Conjunct
        || host.all(antecedent.noun, Relation::Conjunct).any(|other| other >= antecedent.name_end);
    let is_equivalent = guest[root].is_acronym() && guest.len() == root + 1
        || guest.has(root, Relation::Number) && host.has(antecedent.noun, Relation::Number);
    let is_name = guest[root].upos == Upos::Propn && !guest.has(root, Relation::Determiner);
    // After a comma, the members of a group would seem to go on from it.
    let names_members = modifier.is_of_text()
        && host[antecedent.noun].is_plural()
        && guest.has(root, Relation::Conjunct);
    if names_members && !is_listed && modifier.is_final() {
        Delimiters::Colon
    } else if is_listed || is_equivalent || names_members {
        Delimiters::Brackets
    } else if is_name
        && antecedent.reference == Reference::Definite
        && antecedent.name_end == antecedent.noun + 1
    {
        // "the film Otters"
        Delimiters::None
    } else {
        Delimiters::Commas
    }
}
