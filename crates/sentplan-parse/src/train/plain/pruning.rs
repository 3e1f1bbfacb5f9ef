//! Cuts a clause of a treebank down to a short plain one.

use rand::{Rng, RngExt};
use sentplan_syntax::Upos;

use super::editing::extract;
use crate::tagset::Tagset;
use crate::train::example::{Example, Gold};

const MAX_WORDS: usize = 10;

/// What pruning does with a dependent.
enum Fate {
    Stays,
    /// It stays with this probability.
    Optional(f64),
    Goes,
    /// The clause is not plain.
    Spoils,
}

fn fate(word: &Gold, is_under_predicate: bool, tagset: &Tagset) -> Fate {
    let (label, tag) = (tagset.label_of(word), &tagset.tags[word.tag]);
    match label.split(':').next().unwrap_or_default() {
        _ if label.ends_with(":outer") => Fate::Spoils,
        _ if ["PronType=Rel", "PronType=Int"].iter().any(|kind| tag.features.contains(kind)) => {
            Fate::Spoils
        }
        _ if ["nmod:poss", "compound:prt"].contains(&label) => Fate::Stays,
        "ccomp" | "csubj" | "goeswith" | "orphan" | "reparandum" => Fate::Spoils,
        "mark" if is_under_predicate => Fate::Goes,
        "nsubj" | "obj" | "iobj" | "xcomp" | "expl" | "aux" | "cop" | "mark" | "case" | "det"
        | "nummod" | "fixed" | "flat" => Fate::Stays,
        "punct" if tag.xpos == "HYPH" => Fate::Stays,
        "compound" | "amod" | "advmod" if word.touches_next => Fate::Stays,
        "compound" if tag.upos() == Upos::Propn => Fate::Stays,
        "obl" | "compound" => Fate::Optional(0.6),
        "amod" | "nmod" | "advmod" => Fate::Optional(0.4),
        _ => Fate::Goes,
    }
}

/// The words that head a finite clause with its subject first, or an imperative.
pub(super) fn predicates(example: &[Gold], tagset: &Tagset) -> Vec<usize> {
    let is_predicate = |&at: &usize| {
        let clause = || {
            example.iter().enumerate().filter(move |&(index, word)| index == at || word.head == at)
        };
        let subject = clause()
            .find(|(index, word)| *index != at && tagset.label_of(word).starts_with("nsubj"));
        match (subject, clause().find(|(_, word)| tagset.has(word, "VerbForm=Fin"))) {
            (Some((subject, _)), Some((verb, word))) => {
                subject < verb
                    && verb <= at
                    && !tagset.has(word, "Mood=Sub")
                    && tagset.label_of(&example[at]) != "acl:relcl"
            }
            _ => tagset.has(&example[at], "Mood=Imp"),
        }
    };
    (0..example.len()).filter(is_predicate).collect()
}

/// The clause under `predicate` without some of its modifiers, if that is short and plain.
pub(super) fn prune(
    example: &[Gold],
    predicate: usize,
    tagset: &Tagset,
    random: &mut impl Rng,
) -> Option<Example> {
    let is_subject =
        |word: &Gold| word.head == predicate && tagset.label_of(word).starts_with("nsubj");
    let subject = example.iter().position(is_subject).unwrap_or(predicate);
    let is_bare = random.random_bool(0.25);
    let (mut kept, mut visited) = (vec![predicate], 0);
    while let Some(&head) = kept.get(visited) {
        visited += 1;
        for (at, word) in
            example.iter().enumerate().filter(|&(at, word)| word.head == head && at != head)
        {
            let is_fronted = head == predicate && at < subject;
            match fate(word, head == predicate, tagset) {
                Fate::Spoils => return None,
                Fate::Stays if is_fronted => return None,
                Fate::Stays => kept.push(at),
                Fate::Optional(chance) if !is_fronted && !is_bare && random.random_bool(chance) => {
                    kept.push(at)
                }
                Fate::Optional(_) | Fate::Goes => {}
            }
        }
    }
    kept.sort_unstable();
    let is_kept = |at: usize| kept.binary_search(&at).is_ok();
    let is_loose_hyphen = |&at: &usize| {
        tagset.xpos_of(&example[at]) == "HYPH" && !(at > 0 && is_kept(at - 1) && is_kept(at + 1))
    };
    let starts_bound = kept
        .iter()
        .any(|&at| example[at].form.starts_with(['\'', '’']) && !(at > 0 && is_kept(at - 1)));
    if !(2..=MAX_WORDS).contains(&kept.len()) || starts_bound || kept.iter().any(is_loose_hyphen) {
        return None;
    }
    Some(extract(example, &kept, predicate))
}
