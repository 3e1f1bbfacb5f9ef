//! Gives a bare number the unit that another fact states: `age_unit`, `priceCurrency`, `currency`.

use rustc_hash::FxHashMap;
use sentplan_english::value::{Convention, Dimension, Unit};

use super::message::Reading;
use crate::lexicalize::cues::Cue;
use crate::lexicalize::value::{self, Kind};
use crate::lexicalize::word;

/// What a fact gives the unit of.
#[derive(PartialEq, Eq, Hash)]
enum Scope<'a> {
    /// The predicate with these words, and those that start with them.
    Predicate(&'a [String]),
    Money,
    Quantity,
}

/// The fact that states a unit is then implied by the first number that has it.
pub(super) fn share(
    facts: &mut [Reading],
    takes_unit: impl Fn(usize) -> bool,
    convention: Convention,
) {
    for (number, unit) in pairs(facts).into_iter().filter(|&(number, _)| takes_unit(number)) {
        let name = facts[unit].value.text.clone();
        facts[number].value.add_unit(|amount| value::write_amount(amount, &name, convention));
        facts[unit].implied_by.get_or_insert(number);
    }
    // A large sum in no known currency is still written as one.
    for (_, fact) in facts.iter_mut().enumerate().filter(|&(fact, _)| takes_unit(fact)) {
        if let Kind::Number(sum) = &fact.value.kind
            && is_surely_money(noun_of(fact))
            && let Some(millions) = sum.in_millions()
        {
            fact.value.add_unit(|_| millions);
        }
    }
}

fn is_surely_money(noun: &str) -> bool {
    Cue::Money.has_noun(noun) && !Cue::NotOnlyMoney.has(noun)
}

/// The noun of `tax_owed`, `fee_monthly` and `credit_limit` is not their last word.
fn noun_of(fact: &Reading) -> &str {
    let is_noun = |word: &&String| {
        !Cue::Adjectival.has(word) && !word::is_participle(word) && *word != "limit"
            || Cue::Money.has(word)
    };
    let words = fact.predicate.words.iter();
    let core = words.take_while(|word| !word::is_preposition(word) && *word != "per");
    core.filter(is_noun).last().map_or("", String::as_str)
}

/// Each bare number that has a unit elsewhere, with the fact that states it.
fn pairs(facts: &[Reading]) -> Vec<(usize, usize)> {
    // Two units for one scope leave it in doubt.
    let mut units: FxHashMap<_, Option<usize>> = FxHashMap::default();
    for (index, fact) in facts.iter().enumerate() {
        let Some(scope) = scope_given(fact) else { continue };
        let known = units.entry((fact.subject, scope)).or_insert(Some(index));
        *known = known.filter(|&known| facts[known].value.text == fact.value.text);
    }
    let unit_of = |fact: &Reading| {
        let (words, head) = (&fact.predicate.words, noun_of(fact));
        let named = (1..=words.len()).rev().map(|end| Scope::Predicate(&words[..end]));
        let general = [(Cue::Money, Scope::Money), (Cue::Quantity, Scope::Quantity)];
        let general = general.into_iter().filter(|(cue, _)| {
            cue.has_noun(head) && (!word::is_plural(head) || Cue::AmountPlural.has(head))
        });
        let mut scopes = named
            .filter(|scope| *scope == Scope::Predicate(words) || !is_count(fact))
            .chain(general.map(|(_, scope)| scope));
        scopes.find_map(|scope| units.get(&(fact.subject, scope)).copied())?
    };
    let numbers =
        facts.iter().enumerate().filter(|(_, fact)| matches!(fact.value.kind, Kind::Number(_)));
    numbers.filter_map(|(index, fact)| Some((index, unit_of(fact)?))).collect()
}

/// `price_changes` is in no currency, whatever `price` is in.
fn is_count(fact: &Reading) -> bool {
    let last = fact.predicate.words.last();
    !last.is_some_and(|last| {
        Cue::Adjectival.has(last) || Dimension::of(last).is_some() || Cue::Quantity.has(last)
    })
}

fn scope_given(fact: &Reading) -> Option<Scope<'_>> {
    let words = match &fact.predicate.words[..] {
        [words @ .., last] if matches!(&**last, "code" | "text") => words,
        words => words,
    };
    let (last, owner) = words.split_last()?;
    let unit = Unit::parse(&fact.value.text);
    let is_money = unit.as_ref().is_some_and(|unit| unit.dimension() == Dimension::Money);
    match &**last {
        _ if !fact.value.is_nominal() || fact.value.denies() => None,
        "currency" if owner.is_empty() || owner == ["iso"] => is_money.then_some(Scope::Money),
        "unit" | "units" | "uom" if owner.is_empty() => {
            (unit.is_some() || Cue::Portion.has_noun(&fact.value.text)).then_some(Scope::Quantity)
        }
        "currency" | "unit" | "units" | "uom" => Some(Scope::Predicate(owner)),
        _ => None,
    }
}
