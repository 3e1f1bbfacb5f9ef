//! Other subjects, tenses and words for a pruned clause, with the tree kept right.

use rand::{Rng, RngExt};
use sentplan_syntax::Upos;

use super::editing::{remove, replace, root};
use super::phrases::Phrases;
use crate::tagset::Tagset;
use crate::train::example::{Example, Gold};
use crate::train::lexicon;

/// A clause like this one. `None` if the treebank lacks Penn's tags.
pub(super) fn reword(
    mut clause: Example,
    phrases: &Phrases<'_>,
    tagset: &Tagset,
    random: &mut impl Rng,
) -> Option<Example> {
    if tagset.upos_of(&clause[0]) != Upos::Propn && clause[0].lemma != "I" {
        clause[0].form = clause[0].form.to_lowercase();
    }
    let new_subject_is_plural = vary_verb(&mut clause, tagset, random)?;
    drop_articles(&mut clause, tagset, random);
    swap_words(&mut clause, phrases, tagset, random);
    let last = clause.len() - 1;
    let is_alone = clause.iter().all(|word| word.head != last || tagset.label_of(word) == "case");
    if is_alone
        && ["obj", "obl"].contains(&tagset.label_of(&clause[last]))
        && random.random_bool(0.3)
    {
        let phrase = match tagset.upos_of(&clause[last]) {
            Upos::Pron | Upos::Propn if random.random_bool(0.5) => Some(phrases.title(random)?),
            Upos::Pron => Some(tagset.word(&phrases.form("NNP", random)?, Upos::Propn, "NNP")?),
            _ => None,
        };
        phrase.into_iter().for_each(|phrase| replace(&mut clause, last, phrase));
    }
    if let Some(is_plural) = new_subject_is_plural {
        replace(&mut clause, 0, phrases.subject(is_plural, random)?);
    }
    Some(clause)
}

/// Puts the present for the past, or drops the subject. If the subject is a pronoun that should
/// give way to a noun phrase, says whether that must be plural.
fn vary_verb(clause: &mut Example, tagset: &Tagset, random: &mut impl Rng) -> Option<Option<bool>> {
    let verb = clause.iter().position(|word| tagset.has(word, "VerbForm=Fin"))?;
    if tagset.has(&clause[verb], "Mood=Imp") || clause[0].touches_next {
        return Some(None);
    }
    let is_simple = verb == root(clause)
        && tagset.upos_of(&clause[verb]) == Upos::Verb
        && clause[verb].lemma != "be";
    let is_pronoun = tagset.upos_of(&clause[0]) == Upos::Pron
        && tagset.label_of(&clause[0]).starts_with("nsubj")
        && clause.iter().all(|word| word.head != 0);
    let mut is_plural = tagset.has(&clause[verb], "Number=Plur");
    let mut is_third = tagset.has(&clause[verb], "Person=3");
    let reinflect = |word: &mut Gold, xpos, features: &[&str]| {
        word.form = lexicon::inflect(&word.lemma, xpos)?;
        word.tag = tagset.tag(Upos::Verb, xpos, features)?;
        Some(())
    };

    if is_simple && is_pronoun && verb == 1 && clause.len() > 2 && random.random_bool(0.25) {
        reinflect(&mut clause[verb], "VB", &["Mood=Imp"])?;
        remove(clause, 0..1);
        return Some(None);
    }
    // A modal agrees with any subject, and a simple verb can be made to.
    let takes_any = is_simple || tagset.xpos_of(&clause[verb]) == "MD";
    let replaces = is_pronoun && (takes_any || is_third) && random.random_bool(0.9);
    if replaces && takes_any {
        (is_plural, is_third) = (random.random_bool(0.3), true);
    }
    if is_simple && is_third {
        let (present, number) =
            if is_plural { ("VBP", "Number=Plur") } else { ("VBZ", "Number=Sing") };
        let xpos = if random.random_bool(0.75) { present } else { "VBD" };
        reinflect(&mut clause[verb], xpos, &["Mood=Ind", "Person=3", number])?;
    }
    // Notes and change logs leave the subject out: "Denies chest pain", "Fixed a leak".
    let has_object = clause.iter().any(|word| word.head == verb && tagset.label_of(word) == "obj");
    if replaces && is_simple && verb == 1 && !is_plural && has_object && random.random_bool(0.08) {
        remove(clause, 0..1);
        return Some(None);
    }
    Some(replaces.then_some(is_plural))
}

/// Bare nouns are where a verb is hardest to find.
fn drop_articles(clause: &mut Example, tagset: &Tagset, random: &mut impl Rng) {
    for at in (0..clause.len()).rev() {
        let is_determiner = ["det", "nmod:poss"].contains(&tagset.label_of(&clause[at]))
            && clause.iter().all(|word| word.head != at);
        let noun = &clause[clause[at].head];
        let chance = match tagset.xpos_of(noun) {
            "NNS" => 0.5,
            "NN" if tagset.label_of(noun) == "obj" => 0.35,
            _ => 0.0,
        };
        if is_determiner && random.random_bool(chance) {
            remove(clause, at..at + 1);
        }
    }
}

fn swap_words(clause: &mut Example, phrases: &Phrases<'_>, tagset: &Tagset, random: &mut impl Rng) {
    // These labels depend on which word it is, or on which word governs them.
    let is_lexical = |word: &Gold| {
        let label = tagset.label_of(word);
        ["xcomp", "iobj", "expl", "compound:prt", "fixed"].contains(&label)
            || label.ends_with(":unmarked")
    };
    for at in 0..clause.len() {
        let word = &clause[at];
        let is_bound =
            is_lexical(word) || clause.iter().any(|word| word.head == at && is_lexical(word));
        let chance = match tagset.upos_of(word) {
            _ if is_bound => 0.0,
            Upos::Propn if tagset.label_of(word) != "obl" => 0.35,
            _ if word.form.starts_with(char::is_uppercase) => 0.0,
            Upos::Verb if word.head == at && !["VBN", "VBG"].contains(&tagset.xpos_of(word)) => {
                0.65
            }
            Upos::Noun | Upos::Verb | Upos::Adj => 0.35,
            _ => 0.0,
        };
        if random.random_bool(chance)
            && let Some(form) = phrases.form(tagset.xpos_of(word), random)
        {
            clause[at].form = form;
        }
    }
}
