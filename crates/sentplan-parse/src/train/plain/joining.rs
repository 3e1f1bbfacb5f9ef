//! Says a second clause of the first one's subject.

use itertools::Itertools;
use rand::{Rng, RngExt};
use sentplan_syntax::Upos;

use super::editing::{insert, remove, root, subtree};
use crate::tagset::Tagset;
use crate::train::example::{Example, Gold};

/// The head of the subject, and the end of its words, if they come first.
fn subject(clause: &[Gold], tagset: &Tagset) -> Option<(usize, usize)> {
    let predicate = root(clause);
    let head = clause
        .iter()
        .position(|word| word.head == predicate && tagset.label_of(word).starts_with("nsubj"))?;
    let words = subtree(clause, head);
    (words.last() == Some(&(words.len() - 1)) && !clause[words.len() - 1].touches_next)
        .then_some((head, words.len()))
}

/// Whether the finite verb is plural, if it is in the third person.
fn is_plural(clause: &[Gold], tagset: &Tagset) -> Option<bool> {
    let verb = clause.iter().rfind(|word| tagset.has(word, "VerbForm=Fin"))?;
    tagset.has(verb, "Person=3").then(|| tagset.has(verb, "Number=Plur"))
}

/// "Ann sings and owns a cafe", "Ann, who owns a cafe, sings" or "Ann, a nurse, sings".
pub(super) fn join(
    mut first: Example,
    mut second: Example,
    tagset: &Tagset,
    random: &mut impl Rng,
) -> Option<Example> {
    let ((head, end), (other_head, other_end)) =
        (subject(&first, tagset)?, subject(&second, tagset)?);
    if is_plural(&first, tagset)? != is_plural(&second, tagset)? {
        return None;
    }
    let role = tagset.label_of(&second[other_head]);
    remove(&mut second, 0..other_end);
    let is_nominal = tagset.label_of(&second[0]) == "cop"
        && tagset.upos_of(&second[root(&second)]) == Upos::Noun;
    if tagset.upos_of(&first[head]) == Upos::Pron || !is_nominal && random.random_bool(0.55) {
        tagset.prepend(&mut second, tagset.word("and", Upos::Cconj, "CC")?, "cc")?;
        tagset.append(&mut first, second, "conj")?;
        return Some(first);
    }

    let label = if is_nominal {
        remove(&mut second, 0..1);
        "appos"
    } else {
        let (form, xpos) = if random.random_bool(0.5) { ("who", "WP") } else { ("which", "WDT") };
        let mut pronoun = tagset.word(form, Upos::Pron, xpos)?;
        pronoun[0].tag = tagset.tag(Upos::Pron, xpos, &["PronType=Rel"])?;
        tagset.prepend(&mut second, pronoun, role)?;
        "acl:relcl"
    };
    let comma = tagset.word(",", Upos::Punct, ",")?;
    first[end - 1].touches_next = true;
    second.last_mut()?.touches_next = true;
    tagset.prepend(&mut second, comma.clone(), "punct")?;
    insert(&mut first, end, comma, head, tagset.label("punct")?);
    insert(&mut first, end, second, head, tagset.label(label)?);
    Some(first)
}

/// The clause's one auxiliary, if it is passive or modal.
pub(super) fn auxiliary(clause: &[Gold], tagset: &Tagset) -> Option<usize> {
    let is_auxiliary = |word: &Gold| tagset.upos_of(word) == Upos::Aux;
    let at = clause.iter().positions(is_auxiliary).exactly_one().ok()?;
    (tagset.label_of(&clause[at]) == "aux:pass" || tagset.xpos_of(&clause[at]) == "MD")
        .then_some(at)
}

/// "The mill was built in 1850 and sold", or "Ann must pay and leave".
pub(super) fn share_auxiliary(
    mut first: Example,
    mut second: Example,
    tagset: &Tagset,
) -> Option<Example> {
    let (own, other) = (auxiliary(&first, tagset)?, auxiliary(&second, tagset)?);
    let follows_subject = subject(&second, tagset)?.1 == other;
    if first[own].label != second[other].label || !follows_subject || root(&second) != other + 1 {
        return None;
    }
    remove(&mut second, 0..other + 1);
    tagset.prepend(&mut second, tagset.word("and", Upos::Cconj, "CC")?, "cc")?;
    tagset.append(&mut first, second, "conj")?;
    Some(first)
}
