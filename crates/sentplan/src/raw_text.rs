//! Parses raw text, and splits the sentences whose trees can be trusted.

use sentplan_english::{Class, VerbForm, verb};
use sentplan_fragments::{Conjuncts, Scheme, Sentence, Split, Splitter};
use sentplan_parse::{Parser, is_english};
use sentplan_syntax::Head;

use crate::Error;

/// The relations that the splitter cuts at, or that give a fragment its subject and its verb.
const DECISIVE_RELATIONS: [&str; 6] = ["root", "nsubj", "conj", "parataxis", "appos", "acl"];
/// A wrong arc of those makes a false fragment, while a sentence that stays whole is only long.
const MIN_DECISIVE_CONFIDENCE: f32 = 0.6;
/// Any other arc can still put a phrase in the wrong fragment.
const MIN_CONFIDENCE: f32 = 0.4;

/// Splits raw English text into short sentences, at appositions, relative clauses, long modifiers
/// and coordinations other than "or".
///
/// ```
/// let fragments = sentplan::split("Orla, a pilot, owns a boat and a van. It rained.")?;
/// assert_eq!(fragments, ["Orla owns a boat.", "Orla owns a van.", "Orla is a pilot.", "It rained."]);
/// # Ok::<(), sentplan::Error>(())
/// ```
///
/// A sentence stays whole if it is not English, or if the parser is unsure of its tree.
///
/// # Errors
/// None arises today: the parser's sentences are within the splitter's default limits.
pub fn split(text: &str) -> Result<Vec<String>, Error> {
    let splits = split_with(text, &Splitter::new().conjuncts(Conjuncts::SplitExceptOr))?;
    Ok(splits.iter().flat_map(Split::fragments).map(ToString::to_string).collect())
}

/// As [`split`], with a splitter of your own. Each sentence gives one [`Split`], whose fragments
/// have trees.
///
/// ```
/// let splits = sentplan::split_with("Ann and Bob sing. Orla, a pilot, hums.", &sentplan::Splitter::new())?;
/// assert_eq!((splits[0].fragments().len(), splits[1].fragments().len()), (1, 2));
/// # Ok::<(), sentplan::Error>(())
/// ```
///
/// # Errors
/// If a sentence passes one of the splitter's limits.
pub fn split_with(text: &str, splitter: &Splitter) -> Result<Vec<Split>, Error> {
    let cutting = splitter.clone().scheme(Scheme::UdV2);
    let keeping = cutting.clone().max_fragments(1);
    let is_all_foreign = !is_english(text);
    let split = |sentence: Sentence| {
        let is_safe = !is_all_foreign && is_sure(&sentence) && is_english(&sentence.text());
        Ok(if is_safe { &cutting } else { &keeping }.split_sentence(&sentence)?)
    };
    Parser::english().parse(text).into_iter().map(split).collect()
}

fn is_sure(sentence: &Sentence) -> bool {
    sentence.tokens().enumerate().all(|(index, token)| {
        let relation = token.relation().and_then(|relation| relation.split(':').next());
        let least = match relation.unwrap_or_default() {
            "punct" => 0.0,
            relation if DECISIVE_RELATIONS.contains(&relation) => MIN_DECISIVE_CONFIDENCE,
            _ => MIN_CONFIDENCE,
        };
        sentence.confidence(index) >= Some(least) && !may_be_passive(sentence, index)
    })
}

/// Whether a verb that was taken for active could share a passive auxiliary, as in "He was captured
/// and tortured". The arc is the same either way, so its confidence cannot tell.
fn may_be_passive(sentence: &Sentence, index: usize) -> bool {
    let Some(token) = sentence.tokens().nth(index) else { return false };
    let (Some("conj"), Some("VBD"), Head::Token(head), Some(lemma)) =
        (token.relation(), token.xpos(), token.head(), token.lemma())
    else {
        return false;
    };
    let has = |head: usize, relations: &[&str]| {
        let dependents = sentence.tokens().filter(|token| token.head() == Head::Token(head));
        dependents
            .filter_map(|token| token.relation())
            .any(|relation| relations.contains(&relation))
    };
    has(head, &["aux:pass"])
        && !has(index, &["nsubj", "obj", "ccomp"])
        && !Class::IntransitiveVerb.contains(lemma)
        && verb::inflect(lemma, VerbForm::PastParticiple) == token.form()
}
