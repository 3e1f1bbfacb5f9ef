//! Puts the subject, the verbs and the phrases of a plain sentence into one tree.

use std::ops::Range;

use sentplan_fragments::Upos;

use super::capital::{self, Opening};
use super::lexicon::{self, DETERMINERS, POSSESSIVES, REPORTING_VERBS, SUBORDINATORS};
use super::phrase;
use super::{tokens, verb};
use crate::english::{self, is_preposition};
use crate::fusion::syntax::{Clause, Group, Inflection, Origin, Relation, Stop, Word, take_stop};

/// `None` unless `text` is one sentence whose verb is plain to see.
pub(crate) fn sketch<'a>(text: &'a str, group: &Group<'_>) -> Option<Clause<'a>> {
    let mut words = tokens::words(text);
    let stop = take_stop(&mut words).filter(|&stop| stop != Stop::Question)?;
    if words.first()?.is_punctuation() || words.iter().any(|word| word.is(". ! ? ;")) {
        return None;
    }
    if is_command(&words) {
        words[0].decapitalize();
        words[0].inflection = Inflection::Base;
        let root = draw_predicate(&mut words, 0, 0);
        return rooted(words, root, stop, Origin::Sketched);
    }
    let start = subject_start(&words)?;
    let verb = start + verb::find(&words[start..])?;
    words[verb].inflection = verb::inflection(&words[verb]);

    let takes_plural = words[verb].inflection == Inflection::Present || words[verb].is("were");
    let is_listed = words[..verb].iter().any(|word| word.is("and"));
    let opening = capital::opening(&words, takes_plural && !is_listed, group);
    if opening == Opening::Common {
        words[0].decapitalize();
    }

    let subject_end = (start + 1..verb).rfind(|&place| !lexicon::is_adverb(&words[place].key));
    let subject_end = subject_end.unwrap_or(start) + 1;
    let subject = draw_subject(&mut words, start..subject_end)?;
    if takes_plural && !is_listed {
        words[subject].inflection = Inflection::Plural;
    }
    let root = draw_predicate(&mut words, subject_end, verb);
    words[subject].attach(root, Relation::Subject);
    if let Some(adverbial) = phrase::seal(&mut words, 0..start) {
        words[adverbial].attach(root, Relation::Other);
    }
    let is_doubtful = opening == Opening::Doubtful;
    let origin = if is_doubtful { Origin::SketchedWithDoubtfulCapital } else { Origin::Sketched };
    rooted(words, root, stop, origin)
}

/// Hangs every word that has no head yet from the root.
fn rooted(mut words: Vec<Word<'_>>, root: usize, stop: Stop, origin: Origin) -> Option<Clause<'_>> {
    for word in &mut words {
        word.head.get_or_insert(root);
    }
    (words[root].head, words[root].relation) = (None, Relation::Root);
    Clause::new(words, stop, origin)
}

/// "Add the flour".
fn is_command(words: &[Word<'_>]) -> bool {
    let [verb, next, ..] = words else { return false };
    lexicon::is_base_form(&verb.key)
        && !verb.is("do have")
        && (DETERMINERS.contains(&next.key) || POSSESSIVES.contains(&next.key))
}

/// After an opening such as "In 1990,". `None` if the subject may start anywhere.
fn subject_start(words: &[Word<'_>]) -> Option<usize> {
    let first = &words[0];
    let is_adverbial = is_preposition(&first.key)
        || SUBORDINATORS.contains(&first.key)
        || lexicon::ADVERBS.contains(&first.key) && !first.is("there")
        || first.is("and or")
        || english::verb::is_auxiliary(&first.key) && !first.is("will may");
    if !is_adverbial {
        return Some(0);
    }
    words.iter().position(|word| word.is(",")).map(|comma| comma + 1)
}

fn draw_subject(words: &mut [Word<'_>], range: Range<usize>) -> Option<usize> {
    let (phrases, rest) = phrase::cut(words, range.clone());
    if !rest.is_empty() {
        let head = phrase::seal(words, range)?;
        words[head].upos = Upos::X;
        return Some(head);
    }
    // "Yesterday the mill", "Bake the bread": a second noun phrase shows a wrong guess.
    if phrases.iter().skip(1).any(|phrase| !is_preposition(&words[phrase.start].key)) {
        return None;
    }
    let heads: Vec<_> = phrases.into_iter().map(|range| phrase::draw(words, range)).collect();
    for pair in heads.windows(2) {
        words[pair[1]].attach(pair[0], Relation::NounModifier);
    }
    heads.first().copied()
}

/// Draws all from `start` on, and returns the root.
fn draw_predicate(words: &mut [Word<'_>], start: usize, finite: usize) -> usize {
    let verbs = verb_chain(words, finite);
    let last_verb = verbs[verbs.len() - 1];
    let negation = words.get(last_verb + 1).is_some_and(|word| word.is("not never also still"));
    let complement = last_verb + 1 + usize::from(negation);
    let (phrases, rest) = if words[last_verb].is_in(&REPORTING_VERBS) && verbs.len() == 1 {
        (Vec::new(), complement..words.len())
    } else {
        phrase::cut(words, complement..words.len())
    };
    let heads: Vec<_> = phrases.iter().map(|range| phrase::draw(words, range.clone())).collect();

    let is_copula = words[last_verb].is("am is are was were be been isn't aren't wasn't weren't");
    let root = heads.first().copied().filter(|_| is_copula).unwrap_or(last_verb);
    for (place, word) in (start..).zip(&mut words[start..complement]) {
        let is_verb = verbs.contains(&place);
        let is_auxiliary = is_verb && (place != root || is_copula);
        word.upos = if is_auxiliary {
            Upos::Aux
        } else if is_verb {
            Upos::Verb
        } else {
            Upos::Adv
        };
        word.attach(root, if is_verb { Relation::Auxiliary } else { Relation::Adverb });
    }
    for (nth, (&head, range)) in heads.iter().zip(&phrases).enumerate() {
        let opening = &words[range.start];
        let (governor, relation) = match words[head].upos {
            _ if head == root => {
                let is_nominal = words[head].is_plural()
                    || words[range.start].relation != Relation::Compound && range.len() > 1;
                if words[head].upos == Upos::Noun && !is_nominal {
                    words[head].upos = Upos::Adj;
                }
                continue;
            }
            Upos::Adp => (root, Relation::Fixed),
            Upos::Adv => (root, Relation::Adverb),
            _ if nth > 0 && opening.is("of") => (heads[nth - 1], Relation::NounModifier),
            _ if is_preposition(&opening.key) => (root, Relation::Oblique),
            _ if nth == 0 && !opening.is("every each last next") => (root, Relation::Object),
            _ => (root, Relation::Other),
        };
        words[head].attach(governor, relation);
    }
    if phrase::opens_infinitive(&words[rest.clone()]) {
        let verb = rest.start + 1;
        words[verb].inflection = Inflection::Base;
        let head = draw_predicate(words, verb, verb);
        words[rest.start].attach(head, Relation::Marker);
        let relation =
            if phrases.is_empty() { Relation::OpenComplement } else { Relation::AdverbialClause };
        words[head].attach(root, relation);
        return root;
    }
    let opens_clause = |word: &Word<'_>| {
        SUBORDINATORS.contains(&word.key)
            || english::verb::is_auxiliary(&word.key)
            || lexicon::is_past(&word.key)
    };
    let is_clause =
        words[rest.clone()].iter().any(opens_clause) || words[last_verb].is_in(&REPORTING_VERBS);
    if let Some(head) = phrase::seal(words, rest) {
        // It stands for the verb that the clause has somewhere.
        words[head].inflection = if is_clause { Inflection::Modal } else { Inflection::None };
        words[head]
            .attach(root, if is_clause { Relation::ClausalComplement } else { Relation::Other });
    }
    root
}

/// The finite verb, and the verbs that follow it as an auxiliary's.
fn verb_chain(words: &mut [Word<'_>], finite: usize) -> Vec<usize> {
    let mut verbs = vec![finite];
    loop {
        let last = &words[verbs[verbs.len() - 1]];
        let next = (verbs[verbs.len() - 1] + 1..words.len())
            .find(|&place| !lexicon::is_adverb(&words[place].key));
        let Some(next) = next.filter(|&next| words[next].form.starts_with(char::is_lowercase))
        else {
            return verbs;
        };
        let key = &words[next].key;
        let is_participle = lexicon::is_participle(key);
        let is_negated = last.is_negator() || words[next - 1].is("not");
        let inflection = match last.key.strip_suffix("n't").unwrap_or(&last.key) {
            "am" | "is" | "are" | "was" | "were" | "be" | "been" | "being" if is_participle => {
                Inflection::Participle
            }
            "am" | "is" | "are" | "was" | "were" | "be" | "been"
                if key.len() > 4 && key.ends_with("ing") =>
            {
                Inflection::Gerund
            }
            "has" | "have" | "had" if is_participle => Inflection::Participle,
            "do" | "does" | "did" if is_negated => Inflection::Base,
            _ if last.inflection == Inflection::Modal => Inflection::Base,
            _ => return verbs,
        };
        if lexicon::is_function_word(key) {
            return verbs;
        }
        words[next].inflection = inflection;
        verbs.push(next);
    }
}
