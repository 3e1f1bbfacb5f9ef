//! Gives someone's age in passing: "a 42-year-old man", "Ann Holt, 42,", "died aged 91".

use sentplan_english::{Animacy, Class};
use sentplan_syntax::{Edit, Node, Relation, Upos};

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::modifier::{Delimiters, Modifier};
use crate::clause::{Clause, Timing};
use crate::discourse::Reference;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> impl Iterator<Item = Candidate<'s, 'a>> {
    site.modifiers.iter().filter(|_| site.context.is_text()).filter_map(|modifier| {
        let years = years(modifier)?;
        let clause = if modifier.guest.is_in_past() {
            at_event(modifier, years)
        } else if modifier.antecedent.reference == Reference::Indefinite {
            before_noun(modifier, years)
        } else {
            after_name(modifier, years)
        }?;
        Some(Candidate { clause, overlap: Overlap::Mention(modifier) })
    })
}

/// The number, if the guest says no more than "is 42" or "is 42 years old" of a person.
fn years(modifier: &Modifier<'_, '_>) -> Option<usize> {
    let words = modifier.after_be()?;
    let [number, unit @ ..] = &modifier.guest.nodes()[words.clone()] else { return None };
    let is_count = number.is_a(Class::NumberWord) || number.form().parse::<u8>().is_ok();
    let is_age = match unit {
        [] => modifier.guest.is_sure_of(words.start),
        unit => unit.iter().map(Node::key).eq(["years", "old"]),
    };
    let is_person =
        modifier.entity()?.animacy == Some(Animacy::Person) && !modifier.entity()?.is_plural;
    (is_count && is_age && is_person).then_some(words.start)
}

fn before_noun<'a>(modifier: &Modifier<'_, 'a>, years: usize) -> Option<Clause<'a>> {
    let Modifier { host, guest, antecedent, .. } = modifier;
    let article =
        host.dependents(antecedent.noun).find(|&word| host[word].is("a") || host[word].is("an"))?;
    // Someone who is 42 now was not in 1999.
    let is_dated = host.has_node(|word| word.is_year() || word.is("ago"));
    let mut edit = (!is_dated).then(|| Edit::of(host))?;
    let age = edit.graft(guest).node(years);
    edit[age].set_form(format!("{}-year-old", guest[years].form()));
    edit[age].attach(antecedent.noun, Relation::Adjective);
    edit[age].upos = Upos::Adj;
    edit.put_after(article, &[age]);
    Some(host.edited(edit))
}

fn after_name<'a>(modifier: &Modifier<'_, 'a>, years: usize) -> Option<Clause<'a>> {
    let Modifier { host, guest, antecedent, .. } = modifier;
    let noun = antecedent.noun;
    let is_subject = host.subject(host.root()) == Some(noun);
    ((host.is_name(noun) || is_subject) && !host.is_listed(noun)).then_some(())?;
    modifier.insert(Relation::Apposition, antecedent.name_end, Delimiters::Commas, |edit, graft| {
        let age = graft.node(years);
        edit[age].attach(noun, Relation::Apposition);
        if guest[years].is_a(Class::NumberWord) || !host.is_name(noun) {
            edit.supply("aged", Upos::Adp, age, Relation::Case);
        }
        edit.append([age]);
        Some(())
    })
}

fn at_event<'a>(modifier: &Modifier<'_, 'a>, years: usize) -> Option<Clause<'a>> {
    let Modifier { host, guest, antecedent, is_in_later, .. } = modifier;
    let root = host.root();
    // Only "years old" tells an age from a score.
    let is_dated = host.is_in_past()
        && host.timing() == Timing::Event
        && guest.len() > years + 1
        && !host.is_negated(root);
    let fits = (host[root].base_form() == "die" || is_dated)
        && !is_in_later
        && host.subject(root) == Some(antecedent.noun)
        && host.main_predicates().count() == 1
        && host.tense_count() == 1;
    let mut edit = fits.then(|| Edit::of(host))?;
    let age = edit.graft(guest).node(years);
    edit[age].attach(root, Relation::Oblique);
    if root + 1 < host.len() {
        edit.punctuate(",", age);
    }
    edit.supply("aged", Upos::Adp, age, Relation::Case);
    edit.append([age]);
    Some(host.edited(edit))
}
