//! Writes a modifier into its host.

use std::ops::Range;

use sentplan_fragments::Upos;

use super::construction::{Construction, Delimiters};
use super::modifier::Modifier;
use super::pivot::Role;
use crate::fusion::syntax::{Clause, Relation, Splice, balanced};

impl<'a> Modifier<'_, 'a> {
    pub(super) fn write(&self) -> Option<Clause<'a>> {
        let Self { host, guest, anchor, pivot } = self;
        balanced(guest, 0..guest.len())?;
        // A noun cannot leave brackets or a quotation that hold other words too.
        let before = 0..pivot.extent.start;
        balanced(guest, before.clone()).filter(|closed| *closed == before)?;
        let construction = self.construction();
        let delimiters = self.delimiters(construction);
        let mut splice = Splice::new(host, guest);
        let top = splice.second(self.top());
        let relation = construction.relation();
        splice[top].attach(anchor.noun, relation);

        let place = self.place(construction);
        let is_second =
            self.follows(construction) == Some(relation) && relation != Relation::Apposition;
        splice.take_first(0..place);
        match delimiters {
            _ if is_second => splice.supply("and", top, Relation::Coordinator),
            Delimiters::None => {}
            Delimiters::Commas => splice.supply(",", top, Relation::Other),
            Delimiters::Brackets => splice.supply("(", top, Relation::Other),
        }
        match construction {
            Construction::Relative => self.write_relative(&mut splice, delimiters)?,
            _ if pivot.role == Role::Head => {
                splice.move_second(self.without_separators(pivot.extent.end..guest.len()))?;
            }
            _ => splice.move_second(guest.first_verb(guest.root()) + 1..guest.len())?,
        }
        let next = host.words().get(place);
        let goes_on =
            host.words()[place..].iter().any(|word| word.form.contains(char::is_alphabetic));
        match delimiters {
            Delimiters::Commas
                if goes_on && next.is_some_and(|next| !next.is(", . ; : ? ! ) ] — – -- \" ”")) =>
            {
                splice.supply(",", top, Relation::Other);
            }
            Delimiters::Brackets => splice.supply(")", top, Relation::Other),
            _ => {}
        }
        if next.is_some_and(|next| !next.is_punctuation()) {
            splice[place].detach()?;
        }
        splice.take_first(place..host.len());
        splice.finish()
    }

    /// The word of the guest that heads the modifier.
    fn top(&self) -> usize {
        let root = self.guest.root();
        let modifier = self.guest.dependents(root).next_back();
        modifier.filter(|_| self.pivot.role == Role::Head).unwrap_or(root)
    }

    fn write_relative(&self, splice: &mut Splice<'_, 'a>, delimiters: Delimiters) -> Option<()> {
        let Self { guest, pivot, .. } = self;
        let governor = splice.second(guest[pivot.noun].head?);
        let relation = guest[pivot.noun].relation;
        let mut before = self.without_separators(0..pivot.extent.start);
        let mut after = pivot.extent.end..guest.len();
        let preposition = pivot.extent.start..pivot.phrase.start;
        match pivot.role {
            Role::Prepositional if self.is_place() => {
                splice.supply("where", governor, Relation::Adverb)
            }
            Role::Prepositional | Role::Whole => {
                if pivot.role == Role::Whole {
                    splice.move_second(std::mem::take(&mut before))?;
                }
                splice.move_second(preposition)?;
                splice.supply(self.relative_word(delimiters)?, governor, relation);
            }
            _ if pivot.role == Role::Owner && !before.is_empty() => return None,
            _ if pivot.role == Role::Subject
                && before.clone().any(|word| guest[word].is("not only")) =>
            {
                return None;
            }
            _ if pivot.role == Role::Subject && before.len() > 4 => return None,
            _ => splice.supply(self.relative_word(delimiters)?, governor, relation),
        }
        if before.is_empty() && pivot.role == Role::Prepositional {
            after = self.without_separators(after);
        }
        splice.move_second(before)?;
        splice.move_second(after)
    }

    fn is_place(&self) -> bool {
        let Self { guest, pivot, .. } = self;
        let noun = &guest[pivot.noun];
        noun.relation == Relation::Oblique
            && pivot.phrase.start == pivot.extent.start + 1
            && guest[pivot.extent.start].is("in at")
            && !noun.is_date()
            && (noun.upos == Upos::Propn || pivot.extent.start == 0)
    }

    fn without_separators(&self, Range { mut start, mut end }: Range<usize>) -> Range<usize> {
        start += usize::from(start < end && self.guest[start].is(", :"));
        end -= usize::from(start < end && self.guest[end - 1].is(","));
        start..end
    }
}
