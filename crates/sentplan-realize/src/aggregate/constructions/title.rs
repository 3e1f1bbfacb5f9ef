//! Sets a title after the noun for its kind: "the 1997 film Otters".

use sentplan_english::Class;
use sentplan_syntax::{Edit, Relation, Upos};

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::modifier::{Delimiters, Modifier};
use crate::clause::Clause;
use crate::discourse::Reference;

/// The most words of a kind, such as "British television series".
const MAX_KIND_WORDS: usize = 5;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> impl Iterator<Item = Candidate<'s, 'a>> {
    site.modifiers.iter().filter_map(|modifier| {
        let clause = kind_before_title(modifier)
            .or_else(|| title_after_kind(modifier))
            .or_else(|| name_after_kind(modifier))?;
        Some(Candidate { clause, overlap: Overlap::Mention(modifier) })
    })
}

/// From "… Otters" and "Otters is a film".
fn kind_before_title<'a>(modifier: &Modifier<'_, 'a>) -> Option<Clause<'a>> {
    let Modifier { host, guest, antecedent, .. } = modifier;
    let (name, kind, words) = (antecedent.noun, guest.root(), modifier.after_be()?);
    let title = host.balanced(host.core(name))?;
    let fits = guest[kind].is_a(Class::Classifier)
        && guest[words.start].is("a")
        && kind + 1 == words.end
        && words.len() <= MAX_KIND_WORDS + 1
        && host.is_name(name)
        && host[name].relation() != Relation::Apposition
        && !host.is_classification()
        && host.topic() != guest.topic()
        && host
            .words(title.clone())
            .next()
            .is_some_and(|first| host[first].is_capitalized() || host[first].upos == Upos::Num);
    let mut edit = fits.then(|| Edit::keeping(host, 0..title.start, host.root()))?;
    let graft = edit.graft(guest);
    edit[graft.node(kind)].attach(name, Relation::Compound);
    edit[graft.node(kind)].entity = None;
    edit.supply("the", Upos::Det, name, Relation::Determiner);
    edit.append(graft.nodes(words.start + 1..words.end));
    edit.append(title.start..host.len());
    Some(host.edited(edit))
}

/// From "… a film" and "The film is called Otters".
fn title_after_kind<'a>(modifier: &Modifier<'_, 'a>) -> Option<Clause<'a>> {
    let Modifier { host, guest, antecedent, .. } = modifier;
    let (kind, called, words) = (antecedent.noun, guest.root(), modifier.after_be()?);
    let name = guest.dependents(called).next_back().filter(|&name| name > called)?;
    let article = host.dependents(kind).find(|&word| host[word].is("a"))?;
    let fits = guest[called].is_a(Class::NamingParticiple)
        && called == words.start
        && guest.balanced(guest.extent(name)) == Some(called + 1..words.end)
        && guest[guest.extent(name).start].is_capitalized()
        && host[kind].is_a(Class::Classifier)
        && !modifier.is_on_predicate()
        && host.extent(kind).end == kind + 1;
    let mut edit = fits.then(|| Edit::keeping(host, 0..kind + 1, host.root()))?;
    let graft = edit.graft(guest);
    edit[article].set_form("the");
    edit[article].has_opening_capital = false;
    edit[graft.node(name)].attach(kind, Relation::Apposition);
    edit.append(graft.nodes(called + 1..words.end));
    edit.append(kind + 1..host.len());
    Some(host.edited(edit))
}

/// From "… a keeper" and "Her name is Agnes".
fn name_after_kind<'a>(modifier: &Modifier<'_, 'a>) -> Option<Clause<'a>> {
    let Modifier { guest, antecedent, gap, .. } = modifier;
    let [_, noun, be, name @ ..] = guest.nodes() else { return None };
    let fits = gap.noun == 0
        && noun.is("name")
        && be.is_be()
        && name.iter().all(|word| word.is_capitalized())
        && !modifier.is_in_later
        && antecedent.reference == Reference::Indefinite
        && antecedent.phrase_end == antecedent.noun + 1;
    fits.then_some(())?;
    modifier.insert(Relation::Apposition, antecedent.phrase_end, Delimiters::None, |edit, graft| {
        edit[graft.node(1)].set_form("named");
        edit[graft.node(1)].attach(graft.node(guest.root()), Relation::Case);
        edit[graft.node(1)].entity = None;
        edit.append([graft.node(1)]);
        edit.append(graft.nodes(3..guest.len()));
        Some(())
    })
}
