//! The faults of style that an embedded clause can have.

use itertools::Itertools;
use sentplan_english::{Animacy, Class};
use sentplan_syntax::{Inflection, Relation, Upos};

use crate::aggregate::modifier::Modifier;
use crate::clause::{Clause, Timing};
use crate::discourse::Role;

/// The most words that may interrupt a sentence.
const MAX_ASIDE_WORDS: usize = 13;

pub(super) fn is_plain(modifier: &Modifier<'_, '_>, result: &Clause<'_>) -> bool {
    let is_relative = relatives(result) > relatives(modifier.host) + relatives(modifier.guest);
    let is_misplaced = is_relative
        && (relatives(result) > 1
            || !suits_relative(modifier)
            || mixes_tenses(modifier)
            || trails_other_noun(modifier)
            || is_duty_in_passing(modifier));
    let is_background = modifier.is_activity() || modifier.is_standing_fact();
    let is_out_of_turn = delays_verb(modifier, is_relative) || comes_late(modifier, is_relative);
    !(is_misplaced
        || is_stacked(modifier)
        || is_long_aside(modifier)
        || is_out_of_turn && !is_background
        || strands_adverb(modifier)
        || defines_by_accident(modifier)
        || buries_topic(modifier))
}

/// "is a fortress that stands on a cliff and was built in 1200"
fn mixes_tenses(modifier @ Modifier { guest, .. }: &Modifier<'_, '_>) -> bool {
    let tensed = guest.main_predicates().filter(|&verb| guest[guest.first_verb(verb)].is_finite());
    modifier.is_on_predicate() && !tensed.map(|verb| guest.is_past(verb)).all_equal()
}

/// "is a language spoken on two islands that has 3,000 speakers"
fn trails_other_noun(modifier: &Modifier<'_, '_>) -> bool {
    modifier.is_of_text()
        && modifier.nearer_word().is_some_and(|last| modifier.host[last].upos == Upos::Noun)
        && modifier.animacy() != Some(Animacy::Person)
}

/// "is no employee of the Company, which shall pay each invoice"
fn is_duty_in_passing(Modifier { host, guest, antecedent, .. }: &Modifier<'_, '_>) -> bool {
    guest.has_word(guest.root(), "shall") && host.is_name(antecedent.noun)
}

/// "owns the van, sold as is, outright", "Beavers, last seen there in 1600, are back in the Ashe"
fn strands_adverb(modifier @ Modifier { host, guest, antecedent, .. }: &Modifier<'_, '_>) -> bool {
    let ends_host =
        |word: usize| word + 1 == host.len() && host[word].relation() == Relation::Adverb;
    let points_ahead =
        guest.has_node(|word| word.is("there") && word.relation() == Relation::Adverb);
    modifier.reduced() == Some(Relation::NounClause)
        && !modifier.is_final()
        && (ends_host(antecedent.phrase_end) || points_ahead)
}

/// "is a technician who was rinsing glassware"
fn defines_by_accident(modifier @ Modifier { host, guest, .. }: &Modifier<'_, '_>) -> bool {
    let verb = &guest[guest.root()];
    modifier.is_on_predicate()
        && !host.is_in_past()
        && guest.is_in_past()
        && (verb.inflection == Inflection::Gerund || !verb.is_verb() && !guest.is_classification())
}

/// A subject that the text goes on about does not go between commas.
fn buries_topic(modifier @ Modifier { guest, .. }: &Modifier<'_, '_>) -> bool {
    let is_ongoing = guest[guest.root()].inflection == Inflection::Gerund;
    is_on_subject(modifier)
        && modifier.gap.role >= Role::Object
        && (is_ongoing || guest.next_topic.is_some() && guest.next_topic == guest.topic())
}

fn relatives(clause: &Clause<'_>) -> usize {
    clause.nodes().iter().filter(|word| word.relation() == Relation::RelativeClause).count()
}

fn is_on_subject(Modifier { host, antecedent, .. }: &Modifier<'_, '_>) -> bool {
    host.subject(host.root()) == Some(antecedent.noun)
}

/// A relative clause closes the sentence or follows its subject, and does not break into a list.
fn suits_relative(modifier: &Modifier<'_, '_>) -> bool {
    let opens_list = modifier.host.has(modifier.antecedent.noun, Relation::Conjunct)
        && !modifier.is_on_predicate();
    (modifier.is_final() || is_on_subject(modifier)) && !opens_list
}

/// Whether the noun has a modifier already that another cannot follow: "a nurse born in Oslo,
/// Norway, and trained in Bergen who …".
fn is_stacked(modifier @ Modifier { host, antecedent, .. }: &Modifier<'_, '_>) -> bool {
    host.dependents(antecedent.noun).any(|word| {
        let words = host.extent(word);
        let is_set_off = word > antecedent.noun && host.follows(words.start, ",");
        match host[word].relation() {
            Relation::RelativeClause => true,
            Relation::Apposition => is_set_off,
            Relation::NounModifier => {
                host.find(word, Relation::Case)
                    .is_some_and(|case| host[case].is_supplied() && host[case].is("with"))
                    && modifier.is_of_text()
            }
            Relation::NounClause => {
                is_set_off
                    || host.has(word, Relation::Conjunct)
                    || host.nodes()[words].iter().any(|word| word.is(","))
            }
            _ => false,
        }
    })
}

fn is_long_aside(modifier @ Modifier { guest, .. }: &Modifier<'_, '_>) -> bool {
    !modifier.is_final()
        && (guest.main_predicates().count() > 1
            || relatives(guest) > 0
            || guest.is_classification() && guest.has_node(|word| word.is("not"))
            || guest.word_count() > MAX_ASIDE_WORDS)
}

/// Whether news stands between a subject and its verb, where only background reads well.
fn delays_verb(
    modifier @ Modifier { host, guest, gap, .. }: &Modifier<'_, '_>,
    is_relative: bool,
) -> bool {
    // Two things that one subject does are listed, or else left apart.
    let is_term = host[host.first_verb(host.root())].inflection == Inflection::Modal
        && guest[guest.root()].is_verb()
        && guest.timing() > Timing::Permanent;
    let is_sibling = host.topic() == guest.topic()
        && (is_relative || host[host.root()].is(guest[guest.root()].key()) || is_term);
    let is_about_other = gap.role >= Role::Object && modifier.animacy() == Some(Animacy::Person);
    let breaks_story =
        gap.role == Role::Owner && host.timing().max(guest.timing()) >= Timing::Passing;
    // "Her pulse is 70" reads well as it is, and a duty is no aside.
    let is_news = modifier.is_of_text()
        && (gap.role == Role::Owner
            && (guest[gap.noun].upos == Upos::Pron
                || guest[guest.first_verb(guest.root())].inflection == Inflection::Modal)
            || gap.role == Role::Whole
            || guest.has_word(guest.root(), "now")
            || gap.role >= Role::Object
                && (guest[guest.first_verb(guest.root())].inflection == Inflection::Modal
                    || !guest.is_in_past()
                        && guest
                            .subject(guest.root())
                            .is_some_and(|subject| guest[subject].upos == Upos::Noun)));
    is_on_subject(modifier) && (is_sibling || is_about_other || breaks_story || is_news)
}

/// A later sentence takes in an earlier one only if that says what a thing is, or how it began.
fn comes_late(
    modifier @ Modifier { host, guest, .. }: &Modifier<'_, '_>,
    is_relative: bool,
) -> bool {
    let verb = &guest[guest.root()];
    let is_milestone = verb.is_a(Class::SingleEvent) && modifier.is_on_predicate();
    let is_news = verb.is_verb() && guest.timing() > Timing::Permanent && !is_milestone;
    let is_other_topic =
        host.topic() != guest.topic() && (is_relative || !guest.is_classification());
    modifier.is_in_later && (is_news || is_other_topic)
}
