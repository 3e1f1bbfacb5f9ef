//! Orders the safe merges, from the one to take first.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use sentplan_english::Class;
use sentplan_syntax::{Relation, Upos};

use super::alignment::Pair;
use super::candidate::{Candidate, Overlap, Site};
use super::coherence::{self, Tie};
use super::conjunct::Shape;
use super::ellipsis::Ellipsis;
use super::modifier::Modifier;
use super::step::Construction;
use crate::clause::{Clause, Timing};
use crate::discourse::{Reference, Role};

/// The most tokens of a guest that may stand between a subject and a long predicate.
const MAX_SHORT_GUEST: usize = 12;

/// The places of two clauses. Those that end sooner come first, and of those the nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Places {
    pub(super) later: usize,
    pub(super) distance: usize,
}

impl Places {
    pub(super) fn earlier(self) -> usize {
        self.later - self.distance
    }
}

/// From the best kind of merge to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Repetition,
    /// One clause, or one noun phrase, says both. These come before lists, which would hide them.
    Condensation {
        is_in_later: bool,
        is_on_repeat: bool,
    },
    /// The clauses share a verb or a complement. These come before modifiers, so that a noun that
    /// several conjuncts repeat is described once.
    TightList {
        turns: bool,
        skips: bool,
        shared_words: Reverse<usize>,
    },
    /// A modifier that reads better than the loose list which it competes with.
    Description {
        of: Places,
        is_own: bool,
    },
    /// The clauses share no more than their opening.
    LooseList {
        turns: bool,
        mixes_tenses: bool,
        skips: bool,
        shared_words: Reverse<usize>,
    },
    Modifier {
        is_in_later: bool,
    },
    /// What a thing is, beside what it does: "is a nurse and lives in Oslo".
    UnevenList,
    Juxtaposition(Option<Tie>),
}

/// A candidate that the guards have passed.
pub(super) struct Merge<'a> {
    pub(super) clause: Clause<'a>,
    pub(super) construction: Construction,
    rank: Rank,
    preference: Option<Preference>,
    is_description: bool,
}

/// Among modifiers of one rank, the least is best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Preference {
    is_reworded: bool,
    role: Role,
    noun: Reverse<usize>,
}

impl<'a> Merge<'a> {
    pub(super) fn new(
        site: &Site<'_, 'a>,
        construction: Construction,
        candidate: Candidate<'_, 'a>,
    ) -> Self {
        use Construction::{Attribute, Place, PrepositionalPhrase, Repetition, Title};
        let Candidate { clause, overlap } = candidate;
        let mut merge = Self {
            clause,
            construction,
            rank: Rank::Juxtaposition(None),
            preference: None,
            is_description: false,
        };
        match overlap {
            _ if construction == Repetition => merge.rank = Rank::Repetition,
            Overlap::Predication(_) => {
                merge.rank = Rank::Condensation { is_in_later: false, is_on_repeat: false }
            }
            _ if matches!(
                construction,
                Construction::OneEvent
                    | Construction::Example
                    | Construction::Circumstance
                    | Construction::Measure
                    | Construction::Change
                    | Construction::Partitive
                    | Construction::Comment
            ) =>
            {
                merge.rank = Rank::Condensation { is_in_later: false, is_on_repeat: false }
            }
            Overlap::Context(pair) => merge.rank = of_list(site, pair),
            Overlap::Mention(modifier @ &Modifier { is_in_later, .. }) => {
                let Modifier { antecedent, gap, .. } = modifier;
                // "is a poet and a critic" is made first, for a later "Polish" to cover both.
                let waits = construction == Attribute
                    && modifier.is_on_predicate()
                    && !is_in_later
                    && !site.context.is_facts();
                let is_age_of_name = construction == Construction::Age
                    && antecedent.reference != Reference::Indefinite;
                let is_fold = !waits
                    && !modifier.is_possession()
                    && !is_age_of_name
                    && matches!(
                        construction,
                        Construction::Age | Attribute | Place | PrepositionalPhrase | Title
                    );
                merge.rank = if is_fold {
                    Rank::Condensation {
                        is_in_later,
                        is_on_repeat: modifier.host[antecedent.noun].copied.is_some(),
                    }
                } else {
                    Rank::Modifier { is_in_later: is_in_later && !modifier.is_on_predicate() }
                };
                let is_reworded = !antecedent.is_verbatim && !site.context.is_prose();
                merge.preference = Some(Preference {
                    is_reworded,
                    role: gap.role,
                    noun: Reverse(antecedent.noun),
                });
                merge.is_description = waits
                    || is_age_of_name
                    || modifier.is_standing_fact()
                    || !is_in_later
                        && if site.context.is_prose() {
                            is_background(modifier)
                        } else {
                            is_description(modifier)
                        };
                if merge.is_description && !is_fold && site.context.is_prose() {
                    let of = Places { later: 0, distance: 0 };
                    merge.rank = Rank::Description { of, is_own: true };
                }
            }
            Overlap::Nothing if site.context.is_text() => {
                merge.rank = Rank::Juxtaposition(Tie::between(site.first, site.second));
            }
            Overlap::Everything | Overlap::Nothing => {}
        }
        merge
    }

    /// How alike two main clauses are, if nothing else ties them.
    pub(super) fn likeness(&self) -> Option<usize> {
        match self.rank {
            Rank::Juxtaposition(Some(Tie::Likeness(Reverse(likeness)))) => Some(likeness),
            _ => None,
        }
    }

    /// Whether it says once more than a subject.
    pub(super) fn is_tight(&self) -> bool {
        matches!(self.rank, Rank::Repetition | Rank::Condensation { .. } | Rank::TightList { .. })
    }
}

fn of_list(site: &Site<'_, '_>, pair: &Pair<'_, '_>) -> Rank {
    let first = &pair.first;
    let is_loose = first.head == first.clause.root()
        && first.shared().all(|word| word < first.head)
        && first.shape() >= Shape::Tensed
        && !(site.context.is_text()
            && site.between.is_empty()
            && Ellipsis::of_predicate(first, &pair.second).is_some());
    let (skips, shared_words) = (!site.between.is_empty(), Reverse(pair.shared_words));
    // "But" closes a list, so each side of it is completed first.
    let turns = site.context.is_text() && coherence::is_contrast(pair);
    if !is_loose {
        Rank::TightList { turns, skips, shared_words }
    } else if site.context.is_prose()
        && !site.context.is_facts()
        && site.first.is_classification() != site.second.is_classification()
    {
        Rank::UnevenList
    } else {
        Rank::LooseList {
            turns,
            mixes_tenses: site.context.is_prose()
                && site.first.is_in_past() != site.second.is_in_past(),
            skips,
            shared_words,
        }
    }
}

pub(super) fn best<'m, 'a>(
    merges: &BTreeMap<Places, &'m [Merge<'a>]>,
) -> Option<(Places, &'m Merge<'a>)> {
    let has_list = |merges: &[Merge<'_>]| {
        merges.iter().any(|merge| matches!(merge.rank, Rank::LooseList { .. }))
    };
    let described: Vec<Places> = merges
        .iter()
        .filter(|(_, merges)| has_list(merges) && merges.iter().any(|merge| merge.is_description))
        .map(|(&places, _)| places)
        .collect();
    // A host that describes an earlier noun goes there first, while its subject is unchanged.
    let as_description = |places: Places| {
        described.iter().find_map(|&of| {
            let is_own = of == places;
            let moves_host = places.later == of.earlier() && !has_list(merges[&places]);
            (is_own || moves_host).then_some(Rank::Description { of, is_own })
        })
    };
    let all =
        merges.iter().flat_map(|(&places, merges)| merges.iter().map(move |merge| (places, merge)));
    all.min_by_key(|&(places, merge)| {
        let is_modifier = merge.rank == Rank::Modifier { is_in_later: false };
        let rank = is_modifier.then(|| as_description(places)).flatten().unwrap_or(merge.rank);
        (rank, places, merge.preference)
    })
}

/// In prose, whether the guest is a lasting fact that a few words add to a noun: "a firm based in
/// Oslo", "a scheme called Pedal".
fn is_background(modifier: &Modifier<'_, '_>) -> bool {
    let Modifier { guest, .. } = modifier;
    (modifier.is_on_predicate() || guest[guest.root()].is_a(Class::NamingParticiple))
        && modifier.reduced() == Some(Relation::NounClause)
        && guest.timing() <= Timing::Present
        || modifier.is_possession()
        || modifier.is_activity()
}

/// Among fragments, whether the guest reads better inside a host with the same subject than after
/// "and".
fn is_description(modifier: &Modifier<'_, '_>) -> bool {
    let Modifier { host, guest, antecedent, .. } = modifier;
    let Some(subject) = host.subject(host.root()) else { return false };
    if antecedent.noun != subject {
        // "I sold the mill, which I bought" repeats less than "I sold the mill and bought the mill".
        return host[subject].upos == Upos::Pron;
    }
    let is_other_time = host.is_in_past() != guest.is_in_past() && host[subject].upos == Upos::Noun
        || guest.is_pluperfect() && !host.is_pluperfect();
    // "The inn, which has a pool, is cheap": a state and an action make an uneven list.
    let is_uneven = host[subject].upos == Upos::Noun
        && host.extent(subject).start < subject
        && !host[host.root()].is_verb()
        && !host.has(host.root(), Relation::Conjunct)
        && guest[guest.root()].is_verb();
    // "The body, which was frail, recovered"
    let is_background = host[subject].upos == Upos::Noun
        && host.is_in_past()
        && host.timing() == Timing::Event
        && guest.timing() < Timing::Event
        && host.extent(subject).start < subject;
    let is_long = host.nodes().iter().filter(|word| word.is_finite() || word.is(",")).count() > 2
        && !host.has_node(|word| word.is_supplied() && word.is("and"));
    modifier.reduced().is_some()
        || is_other_time
        || is_uneven
        || is_background
        || is_long && !guest.is_in_past() && guest.len() <= MAX_SHORT_GUEST
}
