//! Gathers what a set of facts shows of each referent: its sort, kind, gender, label and death.

use sentplan_english::noun;
use sentplan_triples::Pronoun;

use super::message::{Message, Reading};
use super::naming;
use super::referent::{Form, Referent};
use crate::lexicalize::cues::Cue;
use crate::lexicalize::sort::{Sort, Sorts};
use crate::lexicalize::vocabulary::{self, Description};
use crate::lexicalize::{noun_phrase, term, word};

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
    for fact in facts {
        let subject = &mut referents[fact.subject];
        subject.is_shown_plural |=
            fact.predicate.has_cue(Cue::OfTeams) && naming::is_team(&subject.name);
        let Some(entry) = vocabulary::find(&fact.predicate.key, Sorts::default(), &fact.value)
        else {
            hints[fact.subject] |= [Cue::OfThings, Cue::Feature, Cue::Component, Cue::Substance]
                .into_iter()
                .any(|cue| fact.predicate.has_cue(cue))
                .then_some(Sort::Thing);
            hints[fact.subject] |= fact.predicate.has_cue(Cue::OfPeople).then_some(Sort::Person);
            continue;
        };
        let [subject, object] = entry.marks.sorts;
        let is_kind =
            entry.marks.description == Some(Description::Kind) && subject != Some(Sort::Person);
        let kind = is_kind
            .then(|| Sort::of_noun(noun::head(&noun_phrase::as_common(&fact.value.text))))
            .flatten();
        referents[fact.subject].sorts |= subject;
        referents[fact.subject].sorts |= kind;
        hints[fact.subject] |=
            (entry.marks.description == Some(Description::Gender)).then_some(Sort::Person);
        hints[fact.subject] |= entry.marks.within.map(|_| Sort::Located);
        fact.object.into_iter().for_each(|index| referents[index].sorts |= object);
    }
    // Names and single words are weaker evidence than a known predicate, and never overrule one.
    for (referent, hints) in
        referents.iter_mut().zip(hints).filter(|(referent, _)| referent.form != Form::Pronoun)
    {
        let mut shown = Sorts::default();
        shown |= naming::sort_shown(&referent.name);
        referent.sorts.add_if_consistent(shown);
        referent.sorts.add_if_consistent(hints);
        // Where someone could be so called, any sign of a person is enough to withhold "it".
        let is_in_doubt = (hints.may_be_person() || shown.may_be_person())
            && !shown.has(Sort::Thing)
            && naming::could_be_personal(&referent.name);
        referent.sorts |= (is_in_doubt
            && !referent.sorts.has(Sort::Organisation)
            && !referent.sorts.has(Sort::Work)
            && !referent.sorts.has(Sort::Place))
        .then_some(Sort::Person);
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

/// Takes each referent's name, kind, gender and death from the messages about it.
pub(super) fn describe(referents: &mut [Referent], messages: &[Message]) {
    let mut uses = vec![0; referents.len()];
    for Message { fact, marks, .. } in messages {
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
            || fact.predicate.key == "status" && text.eq_ignore_ascii_case("deceased");
        referent.is_over |= referent.sorts.has(Sort::Event)
            && template.says_when()
            && fact.value.is_past()
            && !fact.predicate.key.starts_with("first ");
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
    for referent in
        referents.iter_mut().filter(|referent| referent.form == Form::Common && referent.is_subject)
    {
        referent.name =
            naming::as_common_noun(&referent.name, false).unwrap_or_else(|| referent.name.clone());
    }
}

/// A label replaces a key, but not a name.
fn take_label(referent: &mut Referent, fact: usize, label: &str) {
    let stem = referent.key.split(|c: char| !c.is_alphabetic()).next().unwrap_or("");
    let is_key = (referent.form == Form::Code || word::is_lower_case(&referent.name))
        && !Cue::Record.has(stem);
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
