//! Names some of a kind after the noun for them all: "several films, including Otters".

use sentplan_english::Class;
use sentplan_syntax::{Edit, Node, Relation, Upos};

use super::shared_noun::continue_list;
use crate::aggregate::alignment::Pair;
use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::conjunct::{Conjunct, Shape};
use crate::aggregate::modifier::Modifier;
use crate::aggregate::polarity::{self, Conjunction};
use crate::clause::Clause;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> impl Iterator<Item = Candidate<'s, 'a>> {
    let named = site.pairs.iter().filter(|pair| is_instance(site, pair)).take(1);
    let implied = site.modifiers.iter().filter(|modifier| is_implied(modifier));
    named.map(|pair| Candidate { clause: write(pair), overlap: Overlap::Context(pair) }).chain(
        implied.map(|modifier| Candidate {
            clause: modifier.host.clone(),
            overlap: Overlap::Mention(modifier),
        }),
    )
}

/// Only the text can say that Otters is a film.
fn is_instance(site: &Site<'_, '_>, pair @ Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    let (all, clause) = (first.word(), first.clause);
    let is_count = |word: usize| {
        clause[word].is_a(Class::Multitude) || clause[word].relation() == Relation::Number
    };
    let is_of_kind = |member: Conjunct<'_, '_>| {
        let mut kinds =
            site.context.entity(member.word().entity).into_iter().flat_map(|entity| &entity.kinds);
        let fits = |kind: &[String], word: usize| {
            is_count(word)
                || clause.preposition(word) == Some("including")
                || kind.iter().any(|part| clause[word].is(part))
        };
        // A name says so too: "numerous prizes, including the Otter Prize".
        let is_named_so = member.clause.is_name(member.head)
            && member.word().key() == all.base_form()
            && first.own().all(|word| fits(&[], word));
        is_named_so
            || kinds.any(|kind| {
                kind.last().is_some_and(|noun| *noun == all.base_form())
                    && first.own().all(|word| fits(kind, word))
            })
    };
    first.shape() == Shape::Phrase
        && all.is_plural()
        && !all.relation().is_subject()
        && first.range.end == clause.len()
        && second.members().all(is_of_kind)
        && polarity::conjunction(pair) == Some(Conjunction::And)
}

/// Whether the guest only says again that an example or a title is of its kind.
fn is_implied(modifier @ Modifier { host, guest, antecedent, .. }: &Modifier<'_, '_>) -> bool {
    let Some(words) = modifier.after_be().filter(|_| guest.is_classification()) else {
        return false;
    };
    let is_said_in = |said: &[Node<'_>]| {
        guest.nodes()[words.clone()].iter().all(|word| {
            word.is("a") || said.iter().any(|other| other.base_form() == word.base_form())
        })
    };
    // "the drama series Otters", "the film Otters"
    let noun = antecedent.noun;
    let kind = match host[noun].head.filter(|_| host[noun].relation() == Relation::Apposition) {
        Some(kind) => Some(kind),
        None => host.all(noun, Relation::Compound).rfind(|&word| !host[word].is_capitalized()),
    };
    let is_titled = kind.is_some_and(|kind| {
        let said = &host.nodes()[host.phrase_start(kind).min(host.phrase_start(noun))..=kind];
        host[kind].key() == guest[guest.root()].key()
            && is_said_in(said)
            && !(0..kind).any(|word| host.is_privative(word))
    });
    let mut above = host.lineage(antecedent.noun).take(2);
    let first = above.find(|&word| host[word].relation() != Relation::Conjunct);
    let all = first
        .filter(|&first| host.preposition(first) == Some("including"))
        .and_then(|first| host[first].head);
    is_titled || all.is_some_and(|all| is_said_in(&host.nodes()[host.phrase_start(all)..=all]))
}

fn write<'a>(Pair { first, second, .. }: &Pair<'_, 'a>) -> Clause<'a> {
    let (clause, guest) = (first.clause, second.clause);
    let mut edit = Edit::of(clause);
    let graft = edit.graft(guest);
    let head = graft.node(second.head);
    if let Some(named) = first.own().find(|&word| word > first.head) {
        continue_list(&mut edit, clause, named, head);
    } else {
        edit[head].attach(first.head, Relation::NounModifier);
        edit.punctuate(",", head);
        edit.supply("including", Upos::Adp, head, Relation::Case);
    }
    // "films, including the film Otters" would say it twice.
    let said = &clause.nodes()[first.range.start..=first.head];
    let is_said = |word: &&Node<'_>| {
        !word.is_capitalized() && said.iter().any(|other| other.base_form() == word.base_form())
    };
    let kind_words = second.words().iter().skip(1).take_while(is_said).count();
    let is_titled = second.words()[0].is_supplied()
        && second
            .words()
            .get(kind_words + 1)
            .is_some_and(|next| next.is_capitalized() || next.opens());
    edit.append(graft.nodes(second.range.clone()).skip(if is_titled { kind_words + 1 } else { 0 }));
    clause.edited(edit)
}
