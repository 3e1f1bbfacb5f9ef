//! Makes a relative clause: "the mill, which leaks", "Oslo, where Ann lives".

use std::ops::Range;

use sentplan_english::{Animacy, Class};
use sentplan_syntax::{Edit, Graft, Relation, Upos};

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::modifier::{Delimiters, Modifier};
use crate::discourse::Role;

/// The most words that may stand between "who" and its verb.
const MAX_OPENING_WORDS: usize = 4;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> impl Iterator<Item = Candidate<'s, 'a>> {
    // "is a port that is a city"
    let fits = |modifier: &&Modifier<'_, '_>| {
        modifier.gap.role != Role::Head
            && !(modifier.is_on_predicate() && modifier.guest.is_classification())
    };
    site.modifiers.iter().filter(fits).filter_map(|modifier| {
        let delimiters = modifier.clause_delimiters(Relation::RelativeClause);
        let clause = modifier.insert(
            Relation::RelativeClause,
            modifier.antecedent.phrase_end,
            delimiters,
            |edit, graft| write(modifier, edit, graft, delimiters),
        )?;
        Some(Candidate { clause, overlap: Overlap::Mention(modifier) })
    })
}

fn write(
    modifier: &Modifier<'_, '_>,
    edit: &mut Edit<'_>,
    graft: Graft,
    delimiters: Delimiters,
) -> Option<()> {
    let Modifier { guest, gap, .. } = modifier;
    let governor = graft.node(guest[gap.noun].head?);
    let mut before = modifier.without_separators(0..gap.extent.start);
    let mut after = gap.extent.end..guest.len();
    let is_narrowed = before.clone().any(|word| guest[word].is("not") || guest[word].is("only"));
    if let Some(owned) = owned_phrase(modifier) {
        edit.supply("whose", Upos::Pron, governor, Relation::Possessor);
        edit.append(graft.nodes(owned));
        // "whose capital is Rome", from "Rome is the capital of Italy"
        let subject = guest.extent(guest.subject(guest.root())?);
        let rest = if subject.contains(&gap.noun) {
            [after, 0..0]
        } else {
            [subject.end..subject.end + 1, subject]
        };
        edit.append(rest.into_iter().flat_map(|words| graft.nodes(words)));
        return Some(());
    }
    match gap.role {
        Role::Owner if !before.is_empty() => return None,
        Role::Subject if is_narrowed || before.len() > MAX_OPENING_WORDS => return None,
        Role::Prepositional if is_place(modifier) => {
            edit.supply("where", Upos::Adv, governor, Relation::Adverb)
        }
        role => {
            if role == Role::Whole {
                edit.append(graft.nodes(std::mem::take(&mut before)));
            }
            edit.append(graft.nodes(gap.extent.start..gap.phrase.start));
            edit.supply(
                pronoun(modifier, delimiters)?,
                Upos::Pron,
                governor,
                guest[gap.noun].relation(),
            );
        }
    }
    if before.is_empty() && gap.role == Role::Prepositional {
        after = modifier.without_separators(after);
    }
    edit.append(graft.nodes(before).chain(graft.nodes(after)));
    Some(())
}

/// The words "capital" of "the capital of Italy", if that is the guest's subject or all its predicate.
fn owned_phrase(Modifier { guest, gap, .. }: &Modifier<'_, '_>) -> Option<Range<usize>> {
    let (root, owned) = (guest.root(), guest.owned_by(gap.noun)?);
    let subject = guest.subject(root)?;
    let is_subject = owned.contains(&subject) && owned.start == 1;
    let is_predicate = owned.contains(&root)
        && gap.extent.end == guest.len()
        && guest.is_classification()
        && guest.is_name(subject)
        && guest.extent(subject) == (0..owned.start.saturating_sub(2));
    (is_subject || is_predicate).then_some(owned)
}

fn pronoun(modifier: &Modifier<'_, '_>, delimiters: Delimiters) -> Option<&'static str> {
    Some(match (modifier.gap.role, modifier.animacy()) {
        (Role::Owner, _) => "whose",
        (Role::Subject, Some(Animacy::Person)) => "who",
        (Role::Subject | Role::Object, _) if delimiters == Delimiters::None => "that",
        (_, animacy) if animacy? == Animacy::Person => "whom",
        _ => "which",
    })
}

fn is_place(modifier @ Modifier { guest, gap, .. }: &Modifier<'_, '_>) -> bool {
    let noun = &guest[gap.noun];
    let mut kinds = modifier.entity().into_iter().flat_map(|entity| &entity.kinds);
    let is_work =
        kinds.any(|kind| kind.last().is_some_and(|noun| Class::Classifier.contains(noun)));
    (noun.relation() == Relation::Oblique
        || noun.head == Some(guest.root())
            && !guest[guest.root()].is_form_of(Class::ThingAttribute))
        && gap.phrase.start == gap.extent.start + 1
        && matches!(guest[gap.extent.start].key(), "in" | "at")
        && !noun.is_date()
        && !is_work
        && (noun.upos == Upos::Propn || gap.extent.start == 0)
}
