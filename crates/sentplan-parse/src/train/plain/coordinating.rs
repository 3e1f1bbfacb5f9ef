//! Makes a list of a clause's last phrase.
//!
//! Pruning drops conjuncts and joining adds verbs, so without this the network would learn that
//! what follows "and" in a short sentence is a verb: "denies fever and chills".

use rand::{Rng, RngExt};
use sentplan_syntax::Upos;

use super::editing::{insert, root, subtree};
use super::phrases::Phrases;
use crate::tagset::Tagset;
use crate::train::example::{Example, Gold};

/// "Ann sells tea and cakes", or "Ann is tall, calm and kind".
pub(super) fn coordinate(
    mut clause: Example,
    phrases: &Phrases<'_>,
    tagset: &Tagset,
    random: &mut impl Rng,
) -> Option<Example> {
    let first = last_phrase(&clause, tagset)?;
    let count = if random.random_bool(0.75) { 1 } else { random.random_range(2..4) };
    for later in (0..count).rev() {
        let mut conjunct = phrase_like(&clause, first, phrases, tagset, random)?;
        if later == 0 {
            let conjunction = if random.random_bool(0.9) { "and" } else { "or" };
            tagset.prepend(&mut conjunct, tagset.word(conjunction, Upos::Cconj, "CC")?, "cc")?;
        }
        if later > 0 || count > 1 && random.random_bool(0.5) {
            clause.last_mut()?.touches_next = true;
            tagset.prepend(&mut conjunct, tagset.word(",", Upos::Punct, ",")?, "punct")?;
        }
        let end = clause.len();
        insert(&mut clause, end, conjunct, first, tagset.label("conj")?);
    }
    Some(clause)
}

/// The head of the phrase that ends the clause, if a conjunct could belong to nothing else.
fn last_phrase(clause: &[Gold], tagset: &Tagset) -> Option<usize> {
    let (predicate, last) = (root(clause), clause.len() - 1);
    let ends_clause = |&at: &usize| {
        at != predicate && clause[at].head == predicate && subtree(clause, at).contains(&last)
    };
    let Some(phrase) = (0..clause.len()).find(ends_clause) else { return Some(predicate) };
    let is_flat = subtree(clause, phrase).iter().all(|&at| tagset.label_of(&clause[at]) != "nmod");
    match tagset.label_of(&clause[phrase]) {
        "obj" | "obl" | "obl:agent" if is_flat => Some(phrase),
        // "a member of the party and a writer": the article shows where the conjunct belongs.
        "nmod" if article(clause, predicate, tagset).is_some_and(|form| form != "the") => {
            Some(predicate)
        }
        _ => None,
    }
}

fn article<'a>(clause: &'a [Gold], noun: usize, tagset: &Tagset) -> Option<&'a str> {
    let article = clause.iter().find(|word| word.head == noun && tagset.has(word, "PronType=Art"));
    article.map(|word| word.form.as_str())
}

/// Another phrase of the kind that `head` heads.
fn phrase_like(
    clause: &[Gold],
    head: usize,
    phrases: &Phrases<'_>,
    tagset: &Tagset,
    random: &mut impl Rng,
) -> Option<Example> {
    match tagset.upos_of(&clause[head]) {
        Upos::Adj => phrases.word(Upos::Adj, "JJ", random),
        Upos::Propn if random.random_bool(0.3) => phrases.title(random),
        Upos::Propn => phrases.full_name(random),
        Upos::Noun => {
            let article = article(clause, head, tagset);
            let is_plural = article.is_none_or(|form| form == "the") && random.random_bool(0.5);
            let mut phrase = phrases.noun(if is_plural { "NNS" } else { "NN" }, random)?;
            let is_next = clause.get(head + 1).is_none_or(|next| tagset.label_of(next) != "case");
            if let Some(form) = article.filter(|_| !is_next || random.random_bool(0.7)) {
                tagset.prepend(&mut phrase, tagset.word(form, Upos::Det, "DT")?, "det")?;
            }
            Some(phrase)
        }
        _ => None,
    }
}
