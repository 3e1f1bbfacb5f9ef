//! Reads a predicate that opens with an auxiliary or a verb in the present: `is_part_of`, `likes`.

use sentplan_english::{Agreement, Animacy, Class, VerbForm, noun, verb};

use super::{Clues, complement, third_person};
use crate::lexicalize::cues::Cue;
use crate::lexicalize::sort::Sort;
use crate::lexicalize::value::Kind;
use crate::lexicalize::word;

/// The most letters of a verb that may well be used as a noun.
const MAX_CONVERTED: usize = 5;

/// `is_part_of`, `was selected by NASA`, `does_not_like`, `hasWon`.
pub(super) fn after_auxiliary(clues: Clues<'_>) -> Option<String> {
    let (first, value) = (clues.first(), clues.value);
    let adverbs = clues
        .rest()
        .iter()
        .take_while(|word| word::is_negator(word) || word::is_adverb(word))
        .count();
    let (adverbs, rest) = clues.rest().split_at(adverbs);
    let start = [&[&*verb::agree(first, Agreement::of("it"))], adverbs].concat().join(" ");
    let (is_be, is_have) = (Class::FiniteBe.contains(first), verb::lemma(first) == Some("have"));
    let is_verbal = |word: &&str| {
        word::is_participle(word)
            || word::is_preposition(word)
            || word.ends_with("ing")
            || *word == "worth"
    };
    let is_perfect = matches!(rest, ["been", ..])
        || matches!(rest, [verb] if word::is_participle(verb) && !noun::is_known(verb));
    let ends_open = rest.last().is_some_and(|last| word::is_preposition(last));
    // "Will" is a noun in `will_proved`.
    if Class::Modal.contains(first)
        && rest.first().is_some_and(|verb| verb.ends_with("ed") && word::is_participle(verb))
    {
        return None;
    }
    Some(match rest {
        [] if is_be && value.kind == Kind::Name && noun::is_known(&value.text.to_lowercase()) => {
            format!("{start} {{a common object}}")
        }
        [] => format!("{start} {{object}}"),
        ["a" | "an"] => format!("{start} {{a common object}}"),
        [preposition, _, ..] if is_have && word::is_preposition(preposition) => {
            format!("{start} {{object}} {}", rest.join(" "))
        }
        // `hasColour` names a noun.
        _ if is_have && adverbs.is_empty() && !ends_open && !is_perfect => return None,
        [.., noun, preposition]
            if is_have
                && ends_open
                && word::is_count_noun(noun)
                && !word::is_participle(rest[0]) =>
        {
            let things = rest[..rest.len() - 1].join(" ");
            let things = if clues.is_one_of_several {
                word::with_head(&things, &noun::plural(noun))
            } else {
                super::indefinite(&things)
            };
            format!("{start} {things} {preposition} {{object}}")
        }
        _ if is_be && ends_open => {
            format!("{start} {}", complement::slot_after(&complement::role(rest), clues))
        }
        _ if is_be && !rest.iter().any(is_verbal) => return None,
        [verb, rest @ ..] => format!("{start} {}", complement::after(verb, rest, clues)),
    })
}

pub(super) fn read(clues: Clues<'_>) -> Option<String> {
    let (first, rest, value) = (clues.first(), clues.rest(), clues.value);
    let is = |form| word::is_verb_form(first, form);
    let verb = if value.is_amount() && rest.is_empty() && Cue::Capacity.has(first) {
        return Some(format!("{first} {{number object}}"));
    } else if is(VerbForm::PresentParticiple)
        && rest.len() == 1
        && clues.is_linked_verb()
        && value.is_nominal()
    {
        format!("is {first}")
    } else if is(VerbForm::ThirdPerson) {
        is_third_person(clues).then_some(first)?.into()
    } else if is(VerbForm::Base) {
        is_plain_verb(clues).then(|| third_person(first))?
    } else {
        is_unlisted_verb(clues).then_some(first)?.into()
    };
    Some(complement::after(&verb, rest, clues))
}

/// Whether a first word that could be a plural noun is likelier a verb.
pub(super) fn is_likelier_verb(clues: Clues<'_>) -> bool {
    let (first, is_common) = (clues.first(), clues.value.kind == Kind::Common);
    // A town hosts games, but a virus has hosts.
    let has_hosts = first == "hosts" && is_common && !clues.subject.has(Sort::Place);
    !noun::is_known(first)
        || clues.is_edge
        // One kind of stuff is no list: `kidney | filters | blood`.
        || is_common && !clues.is_one_of_several && word::is_mass_noun(&clues.value.text) && !Cue::Naming.has_noun(first) && !Cue::Origin.has_noun(first) && clues.words.len() == 1 && (clues.is_generic || clues.subject.has(Sort::Organism))
        || Cue::Consuming.has_verb(first) && is_common
        || Cue::Relation.has_verb(first) && !has_hosts
}

fn is_third_person(clues: Clues<'_>) -> bool {
    let (first, value) = (clues.first(), clues.value);
    let (is_noun, ends_open) = (noun::is_known(first), clues.ends_open());
    let is_measured = value.is_amount() && is_noun && !ends_open && !Cue::Relation.has_verb(first);
    let is_counted = value.is_count() && (is_noun || !ends_open);
    let takes_noun = value.is_nominal() && !word::is_participle(clues.second());
    let fits = match clues.rest().len() {
        0 => is_likelier_verb(clues),
        _ if clues.is_linked_verb() && ends_open
            || !is_noun && (clues.is_linked() || ends_open) =>
        {
            true
        }
        1 => takes_noun && is_likelier_verb(clues),
        2 => takes_noun && !clues.is_linked() && is_likelier_verb(clues),
        _ => false,
    };
    fits && !is_counted && !is_measured
}

/// `reproduce_by` and `like`, but not `cause`.
fn is_plain_verb(clues: Clues<'_>) -> bool {
    let first = clues.first();
    let is_only_verb =
        !noun::is_known(first) && !word::can_be_adjective(first) && !Cue::Naming.has(first);
    let is_intransitive =
        Cue::Intransitive.has(first) && noun::animacy(first) != Some(Animacy::Person);
    match clues.rest() {
        [] => {
            // Short verbs serve as nouns too, whatever the lexicon says: `skip`, `rinse`.
            let is_sure = clues.is_edge || first.len() > MAX_CONVERTED || Cue::Relation.has(first);
            is_only_verb
                && is_sure
                && !clues.value.is_amount()
                && clues.value.kind != Kind::Adjective
                || Cue::Attitude.has(first) && clues.value.is_nominal()
        }
        _ => {
            clues.ends_open()
                && !(Cue::Instruction.has(first) && clues.second() != "to")
                && (is_only_verb && clues.is_linked() || is_intransitive && clues.is_linked_verb())
        }
    }
}

/// "Phosphorylates" and "overwinters in", which the lexicon lacks.
fn is_unlisted_verb(clues: Clues<'_>) -> bool {
    let first = clues.first();
    let has_shape = match clues.rest() {
        [] => ["ates", "izes", "ises", "ifies"].iter().any(|ending| first.ends_with(ending)),
        [_] => first.ends_with('s') && clues.is_linked_verb(),
        _ => false,
    };
    let is_habit =
        clues.subject.has(Sort::Organism) && word::is_plural(first) && clues.rest() == ["in"];
    let is_edge = clues.is_edge && word::is_plural(first) && clues.rest() == ["with"];
    has_shape
        && (is_habit || is_edge || !word::is_known(first))
        && word::is_lower_case(first)
        && clues.value.is_nominal()
}
