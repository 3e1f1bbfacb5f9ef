//! A sentence stays short and plain enough to be read once.
//!
//! The pieces of one sentence are held only to the caller's word limit, and to the bans on
//! zeugma and on an ending that two verbs share by a parser's word alone.

mod facts;
mod list;
mod main_clauses;
mod modifier;

use itertools::Itertools;
use sentplan_syntax::{Node, Relation, Upos};

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::conjunct::Shape;
use crate::clause::Clause;

const MAX_WORDS: usize = 40;
const MAX_TENSED_VERBS: usize = 3;

/// A sentence this short may list one verb more.
const MAX_SHORT_WORDS: usize = 18;

/// A run of this many content words is not said twice in a sentence.
const ECHO: usize = 3;

pub(super) fn holds(
    site: &Site<'_, '_>,
    Candidate { clause, overlap }: &Candidate<'_, '_>,
) -> bool {
    let words = clause.word_count();
    if words <= site.first.word_count().max(site.second.word_count()) {
        return true;
    }
    let is_zeugma = matches!(overlap, Overlap::Context(pair) if list::is_zeugma(pair) || pair.first.word().confidence.is_some() && list::delays_ending(pair));
    words <= site.context.options.max_words
        && !is_zeugma
        && (!site.context.is_prose() || reads_well(site, clause, *overlap))
}

fn reads_well(site: &Site<'_, '_>, result: &Clause<'_>, overlap: Overlap<'_, '_>) -> bool {
    let (words, tenses) = (result.word_count(), result.tense_count());
    let is_brisk = matches!(overlap, Overlap::Context(_))
        && (words <= MAX_SHORT_WORDS || facts::would_repeat_name(site))
        && result.main_predicates().count() == tenses;
    let is_facts = site.context.is_facts();
    if is_facts && facts::spares_name(overlap) {
        return words <= MAX_WORDS;
    }
    // A clause on the last word of a fact saves opening the next sentence with that word.
    let most_tenses =
        MAX_TENSED_VERBS + usize::from(is_facts && matches!(overlap, Overlap::Mention(_)));
    let is_plain = || match overlap {
        // What shares its context need not be a list.
        Overlap::Context(_)
            if site.second.is_past_activity()
                && conjuncts(result) == conjuncts(site.first) + conjuncts(site.second) =>
        {
            true
        }
        Overlap::Context(pair) => {
            list::is_plain(pair, result, !is_facts)
                && (!is_facts || facts::is_even(site, pair))
                && (site.between.is_empty()
                    || pair.first.shape() < Shape::Clause && (is_facts || !list::moves_term(pair)))
        }
        Overlap::Mention(modifier)
            if is_facts
                && (facts::is_about_topic(modifier) || facts::trails_other_noun(modifier)) =>
        {
            false
        }
        Overlap::Mention(modifier) => modifier::is_plain(modifier, result),
        Overlap::Nothing if result.members.is_empty() => true,
        Overlap::Nothing if is_facts => facts::adds_attribute(site, words),
        Overlap::Nothing => main_clauses::belong_together(site, words),
        Overlap::Predication(_) | Overlap::Everything => true,
    };
    words <= MAX_WORDS
        && (is_brisk || tenses <= most_tenses.max(site.first.tense_count()))
        && is_plain()
        && !echoes(site, result)
}

fn conjuncts(clause: &Clause<'_>) -> usize {
    clause.nodes().iter().filter(|word| word.relation() == Relation::Conjunct).count()
}

/// Whether the result says twice a run of words that each clause said once.
fn echoes(site: &Site<'_, '_>, result: &Clause<'_>) -> bool {
    runs(result)
        .into_iter()
        .duplicates()
        .any(|run| runs(site.first).contains(&run) && runs(site.second).contains(&run))
}

/// A repeated name is left out, since it may become a pronoun.
fn runs<'c>(clause: &'c Clause<'_>) -> Vec<[&'c str; ECHO]> {
    use Upos::{Adj, Noun, Num, Propn, Verb};
    let is_content = |word: &&Node<'_>| {
        word.copied.is_none() && matches!(word.upos, Noun | Verb | Adj | Num | Propn)
    };
    let keys = clause.nodes().iter().filter(is_content).map(Node::key).collect_vec();
    keys.windows(ECHO).filter_map(|run| run.try_into().ok()).collect()
}
