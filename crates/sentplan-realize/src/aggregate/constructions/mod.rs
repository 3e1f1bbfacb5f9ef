//! The ways to say two clauses as one. Each is a file with one function, `propose`.
//!
//! A construction answers for the grammar of what it writes. Whether that still means the same is
//! for the guards to say.

mod age;
mod apposition;
mod attribute;
mod change;
mod circumstance;
mod comment;
mod example;
mod list;
mod main_clauses;
mod measure;
mod occasion;
mod one_event;
mod participle;
mod partitive;
mod place;
mod prepositional_phrase;
mod relative;
mod repetition;
mod shared_noun;
mod title;

use super::candidate::{Candidate, Site};
use super::step::Construction;

/// Lazy, since a candidate is a whole new tree.
type Candidates<'s, 'a> = Box<dyn Iterator<Item = Candidate<'s, 'a>> + 's>;

/// The candidates of every construction that is switched on.
pub(super) fn propose<'s, 'a>(
    site: &'s Site<'s, 'a>,
) -> impl Iterator<Item = (Construction, Candidate<'s, 'a>)> {
    let is_understood = !site.first.is_verbatim() && !site.second.is_verbatim();
    let usable = Construction::ALL.iter().copied().filter(move |&construction| {
        site.context.options.allows(construction)
            && (is_understood || construction == Construction::Repetition)
    });
    usable.flat_map(move |construction| {
        let candidates: Candidates<'s, 'a> = match construction {
            Construction::Repetition => Box::new(repetition::propose(site).into_iter()),
            Construction::OneEvent => {
                Box::new(one_event::propose(site).into_iter().chain(occasion::propose(site)))
            }
            Construction::Measure => Box::new(measure::propose(site).into_iter()),
            Construction::Attribute => Box::new(attribute::propose(site)),
            Construction::Age => Box::new(age::propose(site)),
            Construction::Title => Box::new(title::propose(site)),
            Construction::Place => Box::new(place::propose(site)),
            Construction::PrepositionalPhrase => Box::new(prepositional_phrase::propose(site)),
            Construction::Example => Box::new(example::propose(site)),
            Construction::SharedNoun => Box::new(shared_noun::propose(site)),
            Construction::Circumstance => Box::new(circumstance::propose(site).into_iter()),
            Construction::Change => Box::new(change::propose(site).into_iter()),
            Construction::Partitive => Box::new(partitive::propose(site).into_iter()),
            Construction::Comment => Box::new(comment::propose(site).into_iter()),
            Construction::List => Box::new(list::propose(site)),
            Construction::Apposition => Box::new(apposition::propose(site)),
            Construction::Participle => Box::new(participle::propose(site)),
            Construction::Relative => Box::new(relative::propose(site)),
            Construction::MainClauses => Box::new(main_clauses::propose(site).into_iter()),
            Construction::Pronoun | Construction::ShortName => Box::new(std::iter::empty()),
        };
        candidates.map(move |candidate| (construction, candidate))
    })
}
