//! Nothing moves into or out of a quotation, a claim or a question.

use sentplan_english::Class;
use sentplan_syntax::Relation;

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::conjunct::{Conjunct, Shape};
use crate::aggregate::modifier::Modifier;
use crate::clause::{Clause, Stop};

pub(super) fn holds(site: &Site<'_, '_>, candidate: &Candidate<'_, '_>) -> bool {
    let clauses = [site.first, site.second];
    let is_question = clauses.iter().any(|clause| clause.stop == Stop::Question);
    let has_speech = || clauses.iter().any(|clause| clause.has_speech());
    // What follows it may be the writer's own again.
    if site.first.may_be_claimed && !matches!(candidate.overlap, Overlap::Everything) {
        return false;
    }
    match candidate.overlap {
        Overlap::Everything => !site.context.is_prose() || !has_speech(),
        Overlap::Predication(comparison) => {
            !has_speech()
                && comparison.all_additions().all(|(clause, word)| !is_claimed(clause, word))
        }
        Overlap::Context(pair) => {
            let is_in_speech = |conjunct: &Conjunct<'_, '_>| {
                conjunct.clause.speech_around(conjunct.head).is_some_and(|speech| {
                    // Pieces that repeat who said it are of one quotation.
                    speech.start < conjunct.range.start
                        && (site.context.is_prose() || speech.contains(&conjunct.clause.root()))
                })
            };
            let joins_claim = site.context.is_prose() && ends_in_claim(&pair.first);
            !(is_question || joins_claim || is_in_speech(&pair.first) || is_in_speech(&pair.second))
        }
        Overlap::Mention(modifier @ Modifier { host, guest, antecedent, gap, .. }) => {
            let is_in_speech = host.speech_around(antecedent.noun).is_some()
                || guest.speech_around(gap.noun).is_some();
            if site.context.is_prose() {
                !(is_in_speech
                    || is_question
                    || is_claimed(host, antecedent.noun)
                    || guest.has_speech()
                    || is_reported(guest))
            } else {
                // Between commas, a clause is the writer's own even inside a claim or a question.
                !is_in_speech || modifier.is_copy()
            }
        }
        Overlap::Nothing => {
            !is_question && !(site.context.is_prose() && (has_speech() || is_reported(site.first)))
        }
    }
}

/// Whether the word is part of what someone says, thinks or is accused of.
fn is_claimed(clause: &Clause<'_>, word: usize) -> bool {
    let is_complement = |above: usize| match clause[above].relation() {
        Relation::ClausalComplement => true,
        Relation::OpenComplement | Relation::AdverbialClause => {
            clause[above].head.is_some_and(|verb| clause[verb].is_form_of(Class::ReportingVerb))
        }
        _ => false,
    };
    clause.lineage(word).any(is_complement) || is_reported(clause)
}

/// "…, police said", "According to Ann, …"
fn is_reported(clause: &Clause<'_>) -> bool {
    let is_aside = |word: usize| {
        clause[word].relation().is_aside() && clause[word].is_form_of(Class::ReportingVerb)
    };
    clause.dependents(clause.root()).any(is_aside)
        || clause
            .find(clause.root(), Relation::ClausalComplement)
            .is_some_and(|said| said < clause.root())
        || clause.has_node(|word| word.is("according"))
}

/// In "said that the firm cut jobs and raised prices", the last may be part of what was said.
fn ends_in_claim(conjunct: &Conjunct<'_, '_>) -> bool {
    let clause = conjunct.clause;
    let last = clause.words(conjunct.range.clone()).next_back().unwrap_or(conjunct.head);
    let mut above = clause.lineage(last).take_while(|&word| word != conjunct.head);
    conjunct.shape() >= Shape::Untensed
        && above.any(|word| clause[word].relation() == Relation::ClausalComplement)
}
