//! Writes clauses out as sentences, joining those that read well together.

use sentplan_fragments::Upos;

use super::syntax::{Clause, Inflection, Origin, Relation, Stop, balanced};
use crate::english::spelling;

/// Whole clauses are only joined up to this many words: a longer sentence gains nothing.
const MAX_JOINED_WORDS: usize = 40;

const LINKING_ADVERBS: &str = "however therefore thus instead moreover nevertheless otherwise";

pub(super) fn sentences(clauses: &[Clause<'_>], max_words: usize) -> Vec<String> {
    let max_words = max_words.min(MAX_JOINED_WORDS);
    let mut sentences = Vec::new();
    let mut rest = clauses;
    while let Some(first) = rest.first() {
        let mut words = first.word_count();
        // Three clauses make a list, which commas and conjunctions of their own would blur.
        let is_simple =
            |clause: &Clause<'_>| !clause.words().iter().any(|word| word.is(", and or"));
        let most_links = if rest.iter().take(3).all(is_simple) { 2 } else { 1 };
        let joinable = rest.windows(2).take(most_links).take_while(|pair| {
            words += pair[1].word_count();
            words <= max_words && can_join(&pair[0], &pair[1])
        });
        let (run, later) = rest.split_at(1 + joinable.count());
        sentences.push(sentence(run));
        rest = later;
    }
    sentences
}

/// Text as it stands, with a capital and a final stop if it lacks them.
pub(super) fn verbatim(text: &str) -> String {
    let core = text.trim_end_matches(|c: char| "\"'”’)]» ".contains(c));
    let before_citation =
        text.rsplit_once('[').filter(|_| text.ends_with(']')).map(|(core, _)| core);
    let has_stop = [core, before_citation.unwrap_or_default().trim_end()]
        .iter()
        .any(|text| text.ends_with(['.', '!', '?', ':', '…', '。', '！', '？']));
    if has_stop || !text.contains(char::is_alphanumeric) {
        return capitalized(text);
    }
    capitalized(text.trim_end_matches([',', ';', ' '])) + "."
}

fn sentence(run: &[Clause<'_>]) -> String {
    let mut text = String::new();
    for (place, clause) in run.iter().enumerate() {
        text += match place {
            0 => "",
            _ if clause[0].is(LINKING_ADVERBS) => "; ",
            _ if opens_with_connective(clause)
                || run.get(place + 1).is_some_and(|next| !opens_with_connective(next)) =>
            {
                ", "
            }
            _ if is_command(clause) && run.len() == 2 => " and ",
            _ => ", and ",
        };
        for (place, word) in clause.words().iter().enumerate() {
            text.extend([if word.space_before && place > 0 { " " } else { "" }, &word.form]);
        }
    }
    let stop = run.last().map_or(Stop::Full, |last| last.stop);
    if stop != Stop::Full || !text.ends_with(['.', '!', '?', '…']) {
        text.push(stop.mark());
    }
    // The first word lost its capital, though a bullet or an ellipsis may stand before it.
    let first_letter = text.find(char::is_alphanumeric).unwrap_or(0);
    let first_word = text[..first_letter].rfind(' ').map_or(0, |space| space + 1);
    text[..first_word].to_owned() + &capitalized(&text[first_word..])
}

fn opens_with_connective(clause: &Clause<'_>) -> bool {
    clause[0].is("and but or so yet") || clause[0].is(LINKING_ADVERBS)
}

fn capitalized(text: &str) -> String {
    let (marks, words) =
        text.split_at(text.len() - text.trim_start_matches(['"', '“', '(', '[', '‘']).len());
    marks.to_owned() + &spelling::capitalized(words)
}

fn can_join(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let are_alike = first.is_statement() && second.is_statement()
        || is_command(first)
            && is_command(second)
            && !first.words().iter().any(|word| word.is_negator());
    let is_closed = |clause: &Clause<'_>| {
        !clause[0].is_punctuation()
            && balanced(clause, 0..clause.len()).is_some()
            && !clause.words().iter().any(|word| word.is(". ; : ? ! ... …"))
    };
    are_alike
        && is_closed(first)
        && is_closed(second)
        && second.origin != Origin::SketchedWithDoubtfulCapital
        && second[0].upos != Upos::Intj
        && !(opens_with_connective(first) && first[0].key == second[0].key)
        && !reaches_on(first)
        && (!opens_with_setting(first) || opens_with_setting(second))
}

/// Whether a clause after this one would seem to fall under its condition or report.
fn reaches_on(clause: &Clause<'_>) -> bool {
    let root = clause.root();
    clause.words().iter().any(|word| word.is("if unless whether whenever"))
        || clause.all(root, Relation::ClausalComplement).any(|complement| complement > root)
}

/// "In 2020, …", which would seem to date the next clause too.
fn opens_with_setting(clause: &Clause<'_>) -> bool {
    matches!(clause.branch(0), Relation::Oblique | Relation::AdverbialClause | Relation::Other)
}

fn is_command(clause: &Clause<'_>) -> bool {
    let root = clause.root();
    clause.stop == Stop::Full
        && clause.subject(root).is_none()
        && clause[clause.first_verb(root)].inflection == Inflection::Base
}
