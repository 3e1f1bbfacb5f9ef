//! A clause, the guest, as the modifier of a noun in another, the host: "Oslo, where Ann lives".
//!
//! What is common to all modifiers is here: finding the noun, and setting the modifier off.

use std::ops::Range;

use sentplan_english::{Animacy, Class};
use sentplan_syntax::{Edit, Graft, Inflection, Relation, Upos};

use super::options::Context;
use crate::clause::{Clause, Timing};
use crate::discourse::{Antecedent, Entity, Gap, Reference, Role, antecedents, gaps};

/// A noun phrase of the guest, and the one in the host that it repeats.
#[derive(Clone, Debug)]
pub(super) struct Modifier<'c, 'a> {
    pub(super) host: &'c Clause<'a>,
    pub(super) guest: &'c Clause<'a>,
    pub(super) antecedent: Antecedent,
    pub(super) gap: Gap,
    /// Whether the host is the later of the two.
    pub(super) is_in_later: bool,
    context: Context<'c>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Delimiters {
    None,
    Commas,
    Brackets,
    /// Before a list that ends the sentence.
    Colon,
}

/// Every way in which `guest` could describe a noun of `host`.
pub(super) fn modifiers<'c, 'a>(
    context: Context<'c>,
    host: &'c Clause<'a>,
    guest: &'c Clause<'a>,
    is_in_later: bool,
) -> impl Iterator<Item = Modifier<'c, 'a>> {
    gaps(guest).flat_map(move |gap| {
        antecedents(host, guest, gap.clone(), context.options.genre).map(move |antecedent| {
            Modifier { host, guest, antecedent, gap: gap.clone(), is_in_later, context }
        })
    })
}

impl<'a> Modifier<'_, 'a> {
    pub(super) fn entity(&self) -> Option<&Entity> {
        self.context.entity(self.guest[self.gap.noun].entity)
    }

    pub(super) fn animacy(&self) -> Option<Animacy> {
        self.entity()?.animacy
    }

    /// Whether the clauses were made from facts, where a quality is stated of the thing itself.
    pub(super) fn is_of_data(&self) -> bool {
        self.context.is_facts()
    }

    pub(super) fn is_of_text(&self) -> bool {
        self.context.is_text()
    }

    /// Whether the noun is the host's predicate, and no mention: "is a nurse who lives in Oslo".
    pub(super) fn is_on_predicate(&self) -> bool {
        self.antecedent.is_predicate
    }

    /// Whether no word of the host would follow it.
    pub(super) fn is_final(&self) -> bool {
        self.host.words(self.antecedent.phrase_end..self.host.len()).next().is_none()
    }

    /// Whether the gap can only be a splitter's copy of the noun, since no writer repeats "a mill".
    pub(super) fn is_copy(&self) -> bool {
        let is_new = matches!(self.antecedent.reference, Reference::Indefinite | Reference::Bare);
        self.antecedent.is_verbatim && is_new || self.gap.role == Role::Head
    }

    /// Whether the two clauses are steps of one story. A present tense after a past one is not.
    pub(super) fn is_sequel(&self) -> bool {
        let Self { host, guest, .. } = self;
        let is_aside = host.is_in_past()
            && matches!(
                guest[guest.root()].inflection,
                Inflection::ThirdPerson | Inflection::Present
            );
        host.is_in_sequence() && guest.is_in_sequence() && !is_aside
    }

    fn describes_subject(&self) -> bool {
        self.context.is_text()
            && self.gap.role == Role::Subject
            && self.host.subject(self.host.root()) == Some(self.antecedent.noun)
            && self.guest.main_predicates().count() == 1
            && self.guest.tense_count() == 1
    }

    /// Whether the guest tells what the subject of an event was busy with: "A van carrying tiles
    /// hit a wall". After any event but a mishap, "was running" may be what came next.
    pub(super) fn is_activity(&self) -> bool {
        let Self { host, guest, .. } = self;
        // "was driven by Tom"
        let is_handled = guest[guest.root()].inflection == Inflection::Participle
            && guest[guest.root()].is_form_of(Class::Activity)
            && guest[guest.root()].is_a(Class::LastingParticiple)
            && guest.nodes().get(guest.root() + 1).is_some_and(|next| next.is("by"));
        self.describes_subject()
            && !self.is_in_later
            && (guest.is_past_activity() || is_handled && host.is_mishap())
            && host.is_in_past()
            && host.timing_of(host.root()) == Timing::Event
            && (host.is_mishap() || guest.is_bearing())
    }

    /// Whether the guest is background to a story, which a list would yoke to it: "The firm, which
    /// makes buses, had cut its forecast".
    pub(super) fn is_standing_fact(&self) -> bool {
        let Self { host, guest, .. } = self;
        let is_habit = guest[guest.root()].inflection == Inflection::ThirdPerson
            && guest.timing() <= Timing::Present
            && !guest.has_connective()
            && !guest.has(guest.root(), Relation::Adverb);
        let is_dated_history =
            host.is_recent_event() && guest.is_in_past() && guest.has_node(|word| word.is_year());
        let is_history =
            guest.is_pluperfect() && host.timing() == Timing::Passing && !host.is_pluperfect();
        self.describes_subject()
            && self.animacy() != Some(Animacy::Person)
            && host.main_predicates().count() == 1
            && (host.is_in_past() && (is_habit || is_history) || is_dated_history)
            && !guest.is_negated(guest.root())
    }

    /// Whether the guest only says what a thing has, as "with" can: "a library with three floors".
    pub(super) fn is_possession(&self) -> bool {
        let Self { guest, gap, antecedent, .. } = self;
        let root = guest.root();
        self.context.is_text()
            && gap.role == Role::Subject
            && gap.extent == (0..root)
            && guest[root].base_form() == "have"
            && !self.is_in_later
            && guest.is_in_past() == self.host.is_in_past()
            && guest
                .dependents(root)
                .filter(|&word| word > root)
                .all(|word| matches!(guest[word].relation(), Relation::Object | Relation::Oblique))
            && guest.has(root, Relation::Object)
            && !guest.is_negated(root)
            && self.animacy() != Some(Animacy::Person)
            && (self.is_on_predicate()
                || self.is_had() && antecedent.reference == Reference::Indefinite)
    }

    /// The last word of a predicate noun's phrase, if a reader could take the guest to describe that.
    pub(super) fn nearer_word(&self) -> Option<usize> {
        let last = self.antecedent.phrase_end - 1;
        let is_nearer = self.is_on_predicate()
            && last > self.antecedent.noun
            && self.host[last].relation() != Relation::Conjunct;
        is_nearer.then_some(last)
    }

    /// Whether the host only says that there is such a thing, or that its subject has one.
    pub(super) fn is_had(&self) -> bool {
        let (host, noun) = (self.host, self.antecedent.noun);
        let first =
            host[noun].head.filter(|_| host[noun].relation() == Relation::Conjunct).unwrap_or(noun);
        host[first].head.is_some_and(|verb| match host[first].relation() {
            Relation::Object => {
                host[verb].is_form_of(Class::HavingVerb) && host.timing_of(verb) != Timing::Event
            }
            relation => relation == Relation::Subject && host.has(verb, Relation::Expletive),
        })
    }

    /// The words after the guest's subject and "be", if it has no other verb to carry its tense.
    pub(super) fn after_be(&self) -> Option<Range<usize>> {
        let Self { guest, gap, .. } = self;
        let root = guest.root();
        let mut auxiliaries = guest.auxiliaries(root);
        let (Some(be), None) = (auxiliaries.next(), auxiliaries.next()) else { return None };
        let has_tense = |other: usize| guest[guest.first_verb(other)].is_finite();
        let can_drop_be = gap.role == Role::Subject
            && gap.extent == (0..be)
            && guest[be].is_be()
            && be < root
            && !guest.has_dependent(root, |word| word.is_negator())
            && !guest.all(root, Relation::Conjunct).any(has_tense);
        can_drop_be.then_some(be + 1..guest.len())
    }

    /// The head and the words of "in Oslo", if the guest only says "is in Oslo" or "is located in Oslo".
    pub(super) fn prepositional_predicate(&self) -> Option<(usize, Range<usize>)> {
        let (guest, mut words) = (self.guest, self.after_be()?);
        let mut object = guest.root();
        if guest[object].is_a(Class::LocatingParticiple) && object == words.start {
            words.start += 1;
            object =
                guest.dependents(object).next_back().filter(|&last| guest.extent(last) == words)?;
        }
        let opens_phrase = guest.find(object, Relation::Case) == Some(words.start);
        (opens_phrase && guest[object].is_noun()).then_some((object, words))
    }

    /// The relation that the guest has without its subject and "be", if it can do without them.
    pub(super) fn reduced(&self) -> Option<Relation> {
        let Self { host, guest, gap, .. } = self;
        let root = guest.root();
        if gap.role == Role::Head {
            let is_apposition = guest[self.top()].relation() == Relation::Apposition;
            return Some(if is_apposition { Relation::Apposition } else { Relation::NounClause });
        }
        let words = self.after_be()?;
        let is_past = guest.is_in_past();
        let has_tense_of_host = is_past == host.is_in_past();
        let is_bare = guest.last_word(root) == root;
        match guest[root].inflection {
            Inflection::Participle
                if !is_bare
                    && (is_past || has_tense_of_host || guest.timing() == Timing::Permanent) =>
            {
                Some(Relation::NounClause)
            }
            Inflection::Gerund if !is_bare && !self.is_on_predicate() && has_tense_of_host => {
                Some(Relation::NounClause)
            }
            // "Otters, mammals, swim" reads like a list.
            _ if words.len() == 1 && guest[root].upos != Upos::Propn || self.is_on_predicate() => {
                None
            }
            _ => (guest[root].is_noun()
                && (!is_past || has_tense_of_host && self.context.is_prose())
                && !guest.has(root, Relation::Case))
            .then_some(Relation::Apposition),
        }
    }

    /// The words of the guest that a [reduced](Self::reduced) modifier keeps.
    pub(super) fn predicate(&self) -> Range<usize> {
        let Self { guest, gap, .. } = self;
        let start = if gap.role == Role::Head {
            gap.extent.end
        } else {
            guest.first_verb(guest.root()) + 1
        };
        self.without_separators(start..guest.len())
    }

    /// How a clause with this relation is set off: not at all where it says which thing is meant.
    pub(super) fn clause_delimiters(&self, relation: Relation) -> Delimiters {
        let Self { host, antecedent, gap, .. } = self;
        // Without a comma, it would seem to describe the end of an earlier modifier.
        let follows_aside = self
            .follows(antecedent.phrase_end)
            .is_some_and(|other| other != relation)
            || host.nodes()[antecedent.noun..antecedent.phrase_end].iter().any(|word| word.is(","));
        // What is already picked out, or counted, or told of next, is only described.
        let only_adds = (self.context.is_prose() || !self.is_copy())
            && (self.is_sequel() && !self.is_activity()
                || self.guest.is_classification()
                    && !self.guest.has_word(self.guest.root(), "a")
                    && self.context.is_text()
                || self.guest.has_node(|word| word.inflection == Inflection::Modal)
                || self.context.is_text()
                    && relation == Relation::RelativeClause
                    && host.has(antecedent.noun, Relation::NounModifier)
                || host.has(antecedent.noun, Relation::Number));
        let restricts = self.is_on_predicate()
            || antecedent.reference == Reference::Indefinite
                && gap.role != Role::Whole
                && !follows_aside
                && !only_adds;
        if restricts { Delimiters::None } else { Delimiters::Commas }
    }

    /// The host with a modifier at `place`, whose words `write` appends.
    pub(super) fn insert(
        &self,
        relation: Relation,
        place: usize,
        delimiters: Delimiters,
        write: impl FnOnce(&mut Edit<'a>, Graft) -> Option<()>,
    ) -> Option<Clause<'a>> {
        let host = self.host;
        let mut edit = Edit::keeping(host, 0..place, host.root());
        let graft = edit.graft(self.guest);
        let top = graft.node(self.top());
        edit[top].attach(self.antecedent.noun, relation);
        let is_listed = relation == Relation::NounClause
            && host.is_listed(self.antecedent.noun)
            && !self.is_on_predicate();
        let continues = self.follows(place) == Some(relation) && relation != Relation::Apposition;
        let last = host.dependents(self.antecedent.noun).rfind(|&word| word < place);
        let is_open = continues
            && self.is_of_text()
            && last.is_some_and(|last| !host.follows(host.extent(last).start, ","));
        let marks = match delimiters {
            // No comma opened the modifier that it continues.
            _ if is_open => None,
            Delimiters::None if host.ends_aside(place) => Some([",", ","]),
            // Commas would be taken for those of the list.
            Delimiters::Commas if is_listed && self.context.is_prose() => Some(["(", ")"]),
            Delimiters::None => None,
            Delimiters::Commas => Some([",", ","]),
            Delimiters::Brackets => Some(["(", ")"]),
            Delimiters::Colon => Some([":", ","]),
        };
        if continues {
            edit.supply("and", Upos::Cconj, top, Relation::Coordinator);
        } else if let Some([opening, _]) = marks {
            edit.punctuate(opening, top);
        }
        write(&mut edit, graft)?;
        if let Some([_, closing]) = marks {
            edit.punctuate(closing, top);
        }
        edit.append(place..host.len());
        Some(host.edited(edit))
    }

    pub(super) fn without_separators(&self, mut words: Range<usize>) -> Range<usize> {
        words.start +=
            usize::from(!words.is_empty() && matches!(self.guest[words.start].form(), "," | ":"));
        words.end -= usize::from(!words.is_empty() && self.guest[words.end - 1].is(","));
        words
    }

    /// The word of the guest that heads the modifier.
    fn top(&self) -> usize {
        let root = self.guest.root();
        let modifier = self.guest.dependents(root).next_back();
        modifier.filter(|_| self.gap.role == Role::Head).unwrap_or(root)
    }

    /// The relation of the noun's modifier that ends at `place`, if there is one.
    fn follows(&self, place: usize) -> Option<Relation> {
        let (host, noun) = (self.host, self.antecedent.noun);
        let last = host.dependents(noun).rfind(|&word| (noun..place).contains(&word))?;
        Some(host[last].relation()).filter(|relation| {
            matches!(
                relation,
                Relation::Apposition | Relation::RelativeClause | Relation::NounClause
            )
        })
    }
}
