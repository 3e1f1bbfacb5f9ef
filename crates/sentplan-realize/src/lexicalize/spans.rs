//! Leads from the stretches of a text back to the facts that they say.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use sentplan_english::value::Date;
use sentplan_english::{Class, Classes};
use sentplan_syntax::Text;
use sentplan_triples::{FactSpan, Wording};

use super::analysis::Analysis;
use super::vocabulary::Description;

/// Neighbouring words that stand for the same part of a fact make one span.
pub(super) fn of_words(text: Text) -> Wording {
    let words = text.words().iter().map(|word| {
        let source = word.source.as_ref()?;
        Some(FactSpan {
            output: word.bytes.clone(),
            fact: source.item,
            input: source.bytes.clone(),
        })
    });
    let runs = words.coalesce(|run, word| match (run, word) {
        (Some(run), Some(word)) if (run.fact, &run.input) == (word.fact, &word.input) => {
            Ok(Some(FactSpan { output: run.output.start..word.output.end, ..run }))
        }
        parted => Err(parted),
    });
    let spans = runs.flatten().collect();
    let mut wording = Wording::from(String::from(text));
    wording.spans = spans;
    wording
}

/// The words of a sentence that could say a fact which has none of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Carrier<'a> {
    /// The object of this fact, or its predicate if that says the object too.
    Fact(usize),
    /// A mention of this referent.
    Mention(usize),
    /// A "he" or "she" for this referent.
    Pronoun(usize),
    /// These words, as a value or a part of an address.
    Value(&'a str),
}

/// Gives each fact of the group that has no span one, from the words that say it to its object.
pub(super) fn add_implied(analysis: &Analysis<'_>, group: &[usize], wording: &mut Wording) {
    let spoken: FxHashSet<usize> = wording.spans.iter().map(|span| span.fact).collect();
    if group.iter().all(|fact| spoken.contains(fact)) {
        return;
    }
    let mut outputs = FxHashMap::default();
    // A later entry gives way to an earlier one, and a predicate to an object.
    let by_part = wording.spans.iter().map(|span| {
        let parts = analysis.triples[span.fact].parts();
        (parts.iter().position(|part| *part == span.input), span)
    });
    for (part, span) in by_part.sorted_by_key(|&(part, _)| part == Some(1)) {
        let (fact, words) =
            (&analysis.messages[span.fact].fact, &wording.text[span.output.clone()]);
        let carriers = match part {
            Some(0) if is_gendered(words) => {
                vec![Carrier::Pronoun(fact.subject), Carrier::Mention(fact.subject)]
            }
            Some(0) => vec![Carrier::Mention(fact.subject)],
            Some(1) => vec![Carrier::Fact(span.fact)],
            _ => (fact.value.text.split(", ").map(Carrier::Value))
                .chain([Carrier::Fact(span.fact)])
                .chain(fact.object.map(Carrier::Mention))
                .collect(),
        };
        for carrier in carriers {
            outputs.entry(carrier).or_insert_with(|| span.output.clone());
        }
    }
    let whole = 0..wording.text.len();
    let implied =
        group.iter().copied().unique().filter(|fact| !spoken.contains(fact)).map(|index| {
            let message = &analysis.messages[index];
            let fact = &message.fact;
            let own = match message.marks.description {
                Some(Description::Gender) => Some(Carrier::Pronoun(fact.subject)),
                Some(Description::Label) => None,
                _ => fact.implied_by.map(Carrier::Fact),
            };
            let value =
                fact.value.text.split(", ").next().filter(|_| message.marks.description.is_none());
            let mut carriers =
                [own, value.map(Carrier::Value), Some(Carrier::Mention(fact.subject))]
                    .into_iter()
                    .flatten();
            let output =
                carriers.find_map(|carrier| outputs.get(&carrier)).unwrap_or(&whole).clone();
            let [.., input] = analysis.triples[index].parts();
            FactSpan { output, fact: index, input }
        });
    wording.spans.extend(implied.collect_vec());
    wording.spans.sort_by_key(|span| span.output.start);
}

pub(super) fn is_gendered(word: &str) -> bool {
    Classes::of(word).has_any(&[Class::Masculine, Class::Feminine])
}

/// Puts the second comma after a date such as "March 1, 2024", where a word follows it.
pub(super) fn close_dates(wording: &mut Wording) {
    let Wording { text, spans, .. } = wording;
    let is_open = |span: &&FactSpan| {
        let words = text[span.output.clone()].rsplitn(4, ' ').take(3).collect_vec();
        let is_date = matches!(words[..], [year, day, month]
            if day.ends_with(',') && Date::parse(&format!("{month} {day} {year}")).is_some());
        is_date
            && text[span.output.end..].starts_with(' ')
            && !text[span.output.end..].starts_with(" (")
    };
    let ends = spans.iter().filter(is_open).map(|span| span.output.end).dedup().collect_vec();
    let starts = [0].into_iter().chain(ends.iter().copied());
    *text = starts
        .zip(ends.iter().copied().chain([text.len()]))
        .map(|(start, end)| &text[start..end])
        .join(",");
    for FactSpan { output, .. } in spans {
        let shifted = |at: usize| at + ends.partition_point(|&end| end < at);
        *output = shifted(output.start)..shifted(output.end);
    }
}
