//! Gathers what a set of facts shows of each referent: its sort, kind, gender, label and death.

use itertools::Itertools;
use sentplan_english::{Animacy, noun};
use sentplan_triples::Pronoun;

use super::message::{Message, Reading};
use super::naming;
use super::referent::{Form, Referent};
use crate::lexicalize::cues::Cue;
use crate::lexicalize::sort::{Sort, Sorts};
use crate::lexicalize::vocabulary::{self, Bearer, Description};
use crate::lexicalize::{noun_phrase, term, word};

/// The sorts that the words of a predicate suggest for its subject, if nothing shows another.
const SUGGESTIONS: [(Cue, Sort); 6] = [
    (Cue::OfOrganisms, Sort::Organism),
    (Cue::OfSystems, Sort::System),
    (Cue::OfFood, Sort::Food),
    (Cue::OfPlaces, Sort::Place),
    (Cue::OfGoods, Sort::Goods),
    (Cue::OfEvents, Sort::Event),
];

/// What a predicate shows its subject to be, even one that is named as a person is.
const SURE_SORTS: [Sort; 4] = [Sort::Organisation, Sort::Work, Sort::Place, Sort::Vacancy];

/// The sorts that [`elected`] chooses among.
const ELECTABLE: [Sort; 8] = {
    use Sort::*;
    [Record, Event, System, Food, Goods, Place, Organisation, Organism]
};

/// A predicate that serves more sorts, as `country` does, is a sign of none.
const MAX_SERVED: u32 = 3;

/// A name like a person's is taken for a thing's only with so many signs.
const AMPLE_SIGNS: usize = 3;

/// Gathers what the caller, the names and the predicates show each referent to be.
pub(super) fn infer_sorts(referents: &mut [Referent], facts: &[Reading]) {
    for referent in referents.iter_mut() {
        let noun = referent.given.kind().or(referent.note.as_deref());
        referent.sorts |= noun.and_then(|noun| Sort::of_noun(noun::head(noun)));
        referent.sorts |= (referent.form == Form::Time).then_some(Sort::Time);
        referent.sorts |= matches!(referent.given.pronoun(), Some(Pronoun::He | Pronoun::She))
            .then_some(Sort::Person)
            .filter(|_| noun.is_none());
    }
    let mut hints = vec![Sorts::default(); referents.len()];
    let mut signs_of_thing = vec![0; referents.len()];
    for fact in facts {
        signs_of_thing[fact.subject] += usize::from(suggests_thing(fact));
        // A borrower may be a firm, but none is called "Hana Prewitt".
        if let Some(object) =
            fact.object.filter(|&object| naming::looks_personal(&referents[object].name))
        {
            let head = fact.predicate.head();
            let is_role = noun::is_known(head) && noun::animacy(head) != Some(Animacy::Thing);
            hints[object] |= is_role.then_some(Sort::Person);
        }
        let subject = &mut referents[fact.subject];
        subject.is_shown_plural |=
            fact.predicate.has_cue(Cue::OfTeams) && naming::is_team(&subject.name);
        let Some(entry) = vocabulary::find(&fact.predicate.keys, fact.usage(&Bearer::default()))
        else {
            hints[fact.subject] |= suggests_thing(fact).then_some(Sort::Thing);
            hints[fact.subject] |= fact.predicate.has_cue(Cue::OfPeople).then_some(Sort::Person);
            continue;
        };
        let [subject, object] = entry.marks.sorts;
        hints[fact.subject] |=
            (subject.is_none() && fact.predicate.has_cue(Cue::OfPeople)).then_some(Sort::Person);
        let is_kind =
            entry.marks.description == Some(Description::Kind) && subject != Some(Sort::Person);
        let kind = is_kind
            .then(|| Sort::of_noun(noun::head(&noun_phrase::as_common(&fact.value.text))))
            .flatten();
        // What is mostly said of things may be said of someone too: a licence, a risk profile.
        let name = &referents[fact.subject].name;
        if subject.is_some_and(|sort| {
            !SURE_SORTS.contains(&sort) && !matches!(sort, Sort::Person | Sort::Located)
        }) && (naming::looks_personal(name) || naming::sort_shown(name) == Some(Sort::Person))
        {
            hints[fact.subject] |= subject;
            signs_of_thing[fact.subject] += usize::from(!suggests_thing(fact));
        } else {
            referents[fact.subject].sorts |= subject;
        }
        referents[fact.subject].sorts |= kind;
        hints[fact.subject] |=
            (entry.marks.description == Some(Description::Gender)).then_some(Sort::Person);
        hints[fact.subject] |= entry.marks.within.map(|_| Sort::Located);
        fact.object.into_iter().for_each(|index| referents[index].sorts |= object);
    }
    let about = facts.iter().into_group_map_by(|fact| fact.subject);
    // Names and single words are weaker evidence than a known predicate, and never overrule one.
    for (index, (referent, hints)) in referents.iter_mut().zip(hints).enumerate() {
        if referent.form == Form::Pronoun {
            continue;
        }
        let mut shown = Sorts::default();
        shown |= naming::sort_shown(&referent.name);
        referent.sorts.add_if_consistent(shown);
        if referent.sorts.narrowness() < 2
            && (referent.sorts.has(Sort::Thing) || !hints.may_be_person())
        {
            referent.sorts |= about.get(&index).and_then(|facts| suggested(referent, facts));
        }
        // Someone may have a balance or a score too.
        let is_ample = signs_of_thing[index] >= AMPLE_SIGNS;
        if hints.may_be_person() || is_ample || !naming::looks_personal(&referent.name) {
            referent.sorts.add_if_consistent(hints);
        }
        // Where someone could be so called, any sign of a person is enough to withhold "it".
        let is_in_doubt = (hints.may_be_person() || shown.may_be_person())
            && !shown.has(Sort::Thing)
            && naming::could_be_personal(&referent.name);
        let is_sure = referent.sorts.has_any_of(&SURE_SORTS);
        referent.sorts |= (is_in_doubt && !is_sure).then_some(Sort::Person);
        referent.sorts |= about
            .get(&index)
            .filter(|facts| facts.len() > 1)
            .and_then(|facts| elected(referent, facts));
        let head = noun::head(&referent.name);
        let is_goods = (referent.sorts.has(Sort::Food) || Cue::Product.has_noun(head))
            && !referent.sorts.has(Sort::Organisation);
        referent.is_shown_plural |=
            is_goods && word::is_plural(head) && noun::is_known(&head.to_lowercase());
        if !referent.sorts.may_be_person() && naming::is_impersonal(&referent.name) {
            referent.sorts |= Some(Sort::Thing);
        }
    }
}

fn suggests_thing(fact: &Reading) -> bool {
    [Cue::OfThings, Cue::Feature, Cue::Component, Cue::Substance]
        .into_iter()
        .any(|cue| fact.predicate.has_cue(cue))
}

/// The sort that most of these predicates suggest.
fn suggested(referent: &Referent, facts: &[&Reading]) -> Option<Sort> {
    let has = |key: &str| facts.iter().any(|fact| fact.predicate.key() == key);
    let votes = SUGGESTIONS.into_iter().map(|(cue, sort)| {
        let is_likely = match sort {
            Sort::Event => has("venue") && has("date"),
            Sort::System => {
                referent.form == Form::Code
                    && word::is_lower_case(&referent.name)
                    && referent.name.contains('-')
            }
            _ => false,
        };
        (
            facts.iter().filter(|fact| fact.predicate.has_cue(cue)).count()
                + usize::from(is_likely),
            sort,
        )
    });
    let needed = 1 + usize::from(naming::looks_personal(&referent.name));
    votes
        .rev()
        .filter(|&(count, _)| count >= needed)
        .max_by_key(|&(count, _)| count)
        .map(|(_, sort)| sort)
}

/// The one sort that has wordings for most of the facts that the known sorts have none for, if
/// those are two or more. A `winner` and a `runner_up` make an event of anything.
fn elected(referent: &Referent, facts: &[&Reading]) -> Option<Sort> {
    let served = facts
        .iter()
        .unique_by(|fact| fact.predicate.key())
        .map(|fact| vocabulary::sorts_served(&fact.predicate.keys, &fact.value))
        .filter(|&sorts| sorts.len() <= MAX_SERVED && !referent.sorts.has_any(sorts))
        .collect_vec();
    let can_be_person =
        !referent.sorts.has(Sort::Thing) && naming::could_be_personal(&referent.name);
    let can_be_thing = !referent.sorts.may_be_person() && !naming::looks_personal(&referent.name);
    // An event is soon over, so nothing that is known to be something else becomes one.
    let can_be_event = referent.sorts.narrowness() < 2;
    let things =
        ELECTABLE.into_iter().filter(|&sort| can_be_thing && (sort != Sort::Event || can_be_event));
    let candidates = things.chain(can_be_person.then_some(Sort::Person));
    let votes = |&sort: &Sort| served.iter().filter(|sorts| sorts.includes(sort)).count();
    candidates.max_set_by_key(votes).into_iter().exactly_one().ok().filter(|sort| votes(sort) > 1)
}

/// Takes each referent's name, kind, gender and death from the messages about it.
pub(super) fn describe(referents: &mut [Referent], messages: &[Message]) {
    let mut uses = vec![0; referents.len()];
    for Message { fact, marks, .. } in
        messages.iter().filter(|message| message.fact.implied_by.is_none())
    {
        let said = [
            Some(fact.subject).filter(|_| marks.description != Some(Description::Label)),
            fact.object.filter(|&object| object != fact.subject),
        ];
        said.into_iter().flatten().for_each(|index| uses[index] += 1);
    }
    for (index, Message { fact, marks, template, .. }) in messages.iter().enumerate() {
        let referent = &mut referents[fact.subject];
        let text = &fact.value.text;
        referent.is_over |= marks.is_over
            || fact.predicate.key() == "status" && text.eq_ignore_ascii_case("deceased");
        referent.is_over |= referent.sorts.has(Sort::Event)
            && !referent.sorts.has_any_of(&[Sort::Place, Sort::Organisation])
            && template.says_when()
            && fact.value.is_past()
            && !fact.predicate.key().starts_with("first ");
        referent.is_over |= marks.is_term
            && fact.value.is_past()
            && referent.sorts.has(Sort::Thing)
            && !referent.sorts.has_any_of(&[Sort::Place, Sort::Organisation, Sort::Work]);
        referent.has_finished |= marks.is_finish;
        referent.is_forecast |= marks.is_forecast;
        match marks.description {
            Some(Description::Kind) if !naming::says_little(text) => {
                _ = referent.kind.get_or_insert(index)
            }
            Some(Description::Gender) if Cue::Feminine.has(text) => {
                referent.gender = Some(Pronoun::She)
            }
            Some(Description::Gender) if Cue::Masculine.has(text) => {
                referent.gender = Some(Pronoun::He)
            }
            Some(Description::Label) if referent.label.is_none() && uses[fact.subject] > 0 => {
                take_label(referent, index, text)
            }
            _ => {}
        }
    }
    for referent in referents
        .iter_mut()
        .filter(|referent| referent.is_subject && referent.given.name().is_none())
    {
        let is_species = referent.sorts.has(Sort::Organism)
            || !referent.sorts.has(Sort::Food) && naming::is_species(&referent.name);
        if referent.sorts.has(Sort::System)
            && word::is_lower_case(&referent.name)
            && !word::is_known(&referent.name)
            && !referent.name.contains(' ')
        {
            referent.form = Form::Code;
        }
        let is_one_animal = referent.kind.is_some() && !referent.name.contains(' ');
        if let Some(name) =
            naming::as_vernacular(&referent.name).filter(|_| is_species && !is_one_animal)
        {
            referent.name = name;
        } else if let Some(name) =
            naming::as_common_noun(&referent.name, false).filter(|_| referent.form == Form::Common)
        {
            referent.name = name;
        }
    }
}

/// A label replaces a key, but not a name.
fn take_label(referent: &mut Referent, fact: usize, label: &str) {
    let is_numbered = referent
        .name
        .split_once(' ')
        .is_some_and(|(noun, number)| Cue::Holder.has(noun) && term::is_code(number));
    let is_key =
        (referent.form == Form::Code || word::is_lower_case(&referent.name) || is_numbered)
            && !referent.sorts.has(Sort::Record);
    if referent.name.to_lowercase() == label.to_lowercase()
        && referent.given.name().is_none_or(|name| name == label)
    {
        referent.name = label.into();
    } else if is_key && referent.given.name().is_none() && referent.form != Form::Common {
        let is_lost = naming::is_opaque(&referent.key) || referent.form == Form::Pronoun;
        referent.name = if is_lost { label.into() } else { format!("{label} ({})", referent.key) };
        if referent.given.short_name().is_none() && !is_lost {
            referent.given = referent.given.clone().with_short_name(label);
        }
        referent.form = if term::is_code(label) { Form::Code } else { Form::Name };
    } else {
        return;
    }
    referent.label = Some(fact);
}
