//! Two mentions become one only if they name one thing, and that thing exists.

use sentplan_english::Class;
use sentplan_syntax::{Node, Relation, Upos};

use crate::aggregate::alignment::Pair;
use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::conjunct::{Conjunct, Shape};
use crate::aggregate::modifier::Modifier;
use crate::aggregate::polarity::{is_hypothetical, is_narrowed};
use crate::clause::{Clause, Link};
use crate::discourse::{Reference, Role};

pub(super) fn holds(site: &Site<'_, '_>, candidate: &Candidate<'_, '_>) -> bool {
    let Site { first, second, .. } = *site;
    let is_anchor = |word: &Node<'_>| {
        site.context.is_prose()
            && word.entity.is_some_and(|entity| second.anchors.contains(&entity))
    };
    // "This" must go on standing for just the sentence before it.
    let is_pointed_at = site.context.is_prose()
        && (second.next == Link::Demonstrative
            || site.context.is_text() && ends_in_comment(second));
    match candidate.overlap {
        Overlap::Context(pair) => {
            let has_one_subject = is_taken_up(site)
                || is_one_predication(site, pair)
                || !has_partial_subject(&pair.first);
            let misleads = is_pointed_at
                || captures_pronoun(site)
                || site.context.is_text() && narrows_demonstrative(second)
                || is_anchor(pair.second.word())
                || pair.first.word().relation().is_subject() && adds_subject_before_pronoun(site);
            has_one_subject
                && !misleads
                && pair.shared.iter().all(|&words| can_be_one(site, pair, words))
        }
        Overlap::Mention(modifier) => {
            !is_pointed_at
                && !misleads_pronoun(site, modifier)
                && (modifier.is_on_predicate()
                    || !may_not_exist(modifier) && !may_be_two_things(modifier))
        }
        Overlap::Everything => {
            let is_same = |word: usize| {
                !is_particular(second, word) || first[word].entity == second[word].entity
            };
            (0..second.len()).all(is_same)
        }
        Overlap::Predication(_) => true,
        Overlap::Nothing => {
            !is_pointed_at
                && !captures_pronoun(site)
                && !reaches_past_first(site)
                && (second.next < Link::Pronoun || !adds_subject_before_pronoun(site))
                && (!site.context.is_prose()
                    || second.anchors.is_empty()
                    || second.next < Link::Pronoun
                    || !first.is_statement())
        }
    }
}

/// In "lives upstairs and should have thought of that", "that" is no more than the stairs.
fn narrows_demonstrative(clause: &Clause<'_>) -> bool {
    clause.has_node(|word| {
        word.upos == Upos::Pron
            && word.is_a(Class::Demonstrative)
            && matches!(word.relation(), Relation::Object | Relation::Oblique)
    })
}

/// Whether it ends in "…, which angered them", which would then be about a longer sentence.
fn ends_in_comment(clause: &Clause<'_>) -> bool {
    let is_comment = |verb: usize| match clause[verb].relation() {
        Relation::Conjunct => {
            clause.subject(verb).is_some_and(|subject| clause[subject].is_a(Class::Demonstrative))
        }
        Relation::RelativeClause => clause.subject(verb).is_some_and(|subject| {
            clause[subject].is("which")
                && !clause[subject].is_supplied()
                && clause[subject].source().map(|source| source.item)
                    != clause[0].source().map(|source| source.item)
        }),
        _ => false,
    };
    clause.dependents(clause.root()).any(is_comment)
}

/// In "Throw away any that are cracked and steam them", the nearest object is steamed, whatever was meant.
fn captures_pronoun(Site { context, first, second, .. }: &Site<'_, '_>) -> bool {
    let (Some(first), Some(second)) = (first.main_clauses().last(), second.main_clauses().first())
    else {
        return false;
    };
    let verb = first.main_predicates().next_back().unwrap_or(first.root());
    // A parser may take the "in" of "stir in the sugar" for a preposition.
    let has_in =
        first.is_command() && first.nodes().get(verb + 1).is_some_and(|next| next.is("in"));
    let after_particle = || {
        first.find(verb, Relation::Oblique).filter(|&noun| has_in && first.has_word(noun, "the"))
    };
    let (Some(ours), Some(theirs)) = (
        first.find(verb, Relation::Object).or_else(after_particle),
        second.find(second.root(), Relation::Object),
    ) else {
        return false;
    };
    let (noun, pronoun) = (&first[ours], &second[theirs]);
    if !context.is_text() || !pronoun.is_any(&[Class::Neuter, Class::ThirdPlural]) {
        return false;
    }
    let is_linked = noun.entity.is_some() && noun.entity == pronoun.entity;
    // What goes into a dish, or comes out of it, is not what the next step is done to.
    let is_passing = (first[verb].is_form_of(Class::Blending)
        || has_in
        || first.has_word(verb, "on")
        || first.has(verb, Relation::Particle))
        && !(is_linked && noun.is_plural() && !first.has_word(verb, "on"))
        || noun.is_a(Class::Vessel);
    let is_other = !noun.is_noun() || noun.is_plural() != pronoun.is_a(Class::ThirdPlural);
    let is_misled = second.is_command()
        && noun.key() != pronoun.key()
        && (is_passing || is_other && !is_linked);
    // "did not open the attachment and reported it"
    is_misled || first.is_negated(verb) && first.is_in_past()
}

/// In "The boat searched for hours, and he was found", the sentence has nobody for "he" to be.
fn reaches_past_first(Site { context, first, second, .. }: &Site<'_, '_>) -> bool {
    let opening = &second[0];
    let is_third_person =
        opening.is_any(&[Class::Masculine, Class::Feminine, Class::Neuter, Class::ThirdPlural]);
    let is_named = |word: &Node<'_>| {
        word.entity.is_some_and(|entity| {
            Some(entity) == opening.entity
                || first.anchors.contains(&entity)
                    && (first.opens_text || opening.relation() != Relation::Possessor)
        })
    };
    context.is_text() && is_third_person && first.is_statement() && !first.has_node(is_named)
}

/// After two subjects in one sentence, the next one's "they" would be both.
fn adds_subject_before_pronoun(site: &Site<'_, '_>) -> bool {
    site.context.is_prose() && site.second.is_statement() && site.second.next != Link::None
}

/// Whether embedding would fix a guess about a pronoun, or hide what a later one may stand for.
fn misleads_pronoun(
    site: &Site<'_, '_>,
    Modifier { guest, gap, is_in_later, .. }: &Modifier<'_, '_>,
) -> bool {
    let is_pronoun = guest[gap.noun].upos == Upos::Pron;
    if !site.context.is_prose() {
        return is_pronoun;
    }
    let buries_anchor = !is_in_later
        && !site.second.anchors.is_empty()
        && (site.second.next >= Link::Pronoun
            || !guest[gap.noun].entity.is_some_and(|entity| guest.anchors.contains(&entity)))
        && site.first.topic() != site.second.topic();
    // A pronoun is surest as a subject.
    buries_anchor
        || is_pronoun && gap.role >= Role::Object
        || guest.leans_back && gap.role > Role::Subject
}

/// Whether the second subject points back to all of the first: "a man" and "the man".
fn is_taken_up(Site { context, first, second, .. }: &Site<'_, '_>) -> bool {
    let is_quantified = first.subject(first.root()).is_some_and(|subject| {
        first.has_class(subject, Class::PartialQuantifier)
            || first[subject].is_any(&[Class::PartialQuantifier, Class::Share])
    });
    context.is_prose()
        && first.topic().is_some()
        && first.topic() == second.topic()
        && !is_quantified
}

/// Among the pieces of one sentence, "a man bought tea" and "a man bought jam" have one man.
fn is_one_predication(site: &Site<'_, '_>, Pair { first, .. }: &Pair<'_, '_>) -> bool {
    let is_one = |subject: usize| {
        first.clause.has_word(subject, "a") || first.clause.has_word(subject, "another")
    };
    !site.context.is_prose()
        && first.shape() <= Shape::Prepositional
        && first.clause.subject(first.clause.root()).is_some_and(is_one)
}

/// Whether a word that both clauses have can be said once.
fn can_be_one(site: &Site<'_, '_>, pair: &Pair<'_, '_>, [ours, theirs]: [usize; 2]) -> bool {
    let (first, second) = (pair.first.clause, pair.second.clause);
    // "bought and sold a car" is about one car.
    let is_one_object = site.context.is_prose()
        && pair.first.word().is_verb()
        && ours > pair.first.head
        && first.has_word(ours, "a");
    let is_copy =
        !site.context.is_prose() && (site.between.is_empty() || first[ours].upos != Upos::Pron);
    is_copy
        || first[ours].entity == second[theirs].entity
        || first[ours].entity.is_none() != second[theirs].entity.is_none()
            && first[ours].upos != Upos::Pron
        || !is_one_object && !is_particular(second, theirs)
}

/// Whether the word heads a mention that picks out one thing, and does not only say what kind.
fn is_particular(clause: &Clause<'_>, word: usize) -> bool {
    let node = &clause[word];
    node.entity.is_some()
        && !clause.is_predicate(word)
        && (node.upos == Upos::Pron || node.relation() == Relation::Subject)
}

fn may_not_exist(Modifier { host, antecedent, gap, .. }: &Modifier<'_, '_>) -> bool {
    let is_new = match antecedent.reference {
        Reference::Indefinite => true,
        Reference::Bare => gap.role > Role::Subject,
        Reference::Named | Reference::Definite => false,
    };
    is_new && is_hypothetical(host, antecedent.noun)
}

/// "Ann bought a car" and "Bob sold a car" need not be about one car.
fn may_be_two_things(modifier: &Modifier<'_, '_>) -> bool {
    let Modifier { host, guest, antecedent, gap, .. } = modifier;
    let noun = &host[antecedent.noun];
    if guest[gap.noun].relation() == Relation::Subject && is_narrowed(guest, gap.noun) {
        return true;
    } else if !antecedent.is_verbatim {
        return false;
    } else if host.is_time(antecedent.noun)
        && gap.role == Role::Prepositional
        && host.topic() == guest.topic()
        || is_wanted(host, antecedent.noun)
        || is_wanted(guest, gap.noun)
    {
        return true;
    } else if antecedent.reference == Reference::Named
        && host.is_name(antecedent.noun)
        && gap.role < Role::Object
    {
        return false;
    } else if gap.role < Role::Object {
        let is_subject = noun.relation() == Relation::Subject && noun.head > Some(antecedent.noun);
        // "A mouse died. A mouse survived."
        let is_one_of_many = is_partial(host, antecedent.noun)
            || host.has_word(antecedent.noun, "a")
                && host.is_in_past()
                && guest.is_in_past()
                && modifier.reduced().is_none();
        let subject = guest.subject(guest.root()).unwrap_or(gap.noun);
        let are_parts = host.subject(host.root()).is_some_and(|ours| {
            host.extent(ours).contains(&antecedent.noun)
                && is_partial(host, ours)
                && is_partial(guest, subject)
        });
        return are_parts || is_subject && is_one_of_many;
    }

    let subjects = host.subject(host.root()).zip(guest.subject(guest.root()));
    let have_other_subjects = subjects.is_some_and(|(ours, theirs)| {
        host[ours].key() != guest[theirs].key() && host[ours].is_noun() && guest[theirs].is_noun()
    });
    let are_parallel = have_other_subjects
        && noun.relation() == guest[gap.noun].relation()
        && noun.head == Some(host.root());
    let is_introduced = matches!(antecedent.reference, Reference::Indefinite | Reference::Bare);
    is_introduced
        && (are_parallel || is_hypothetical(guest, gap.noun) && !host.is_predicate(antecedent.noun))
        || are_parallel && guest.has_class(gap.noun, Class::ThirdPersonPossessive)
        || host[host.root()].key() == guest[guest.root()].key()
}

/// In "Ann needs a car", there is no car to describe.
fn is_wanted(clause: &Clause<'_>, noun: usize) -> bool {
    clause[noun].relation() == Relation::Object
        && clause.has_word(noun, "a")
        && clause[noun].head.is_some_and(|verb| clause[verb].is_form_of(Class::WantingVerb))
}

fn has_partial_subject(conjunct: &Conjunct<'_, '_>) -> bool {
    let clause = conjunct.clause;
    let subjects = clause.lineage(conjunct.head).filter_map(|above| clause.subject(above));
    let mut shared = subjects.filter(|&subject| clause.extent(subject).end <= conjunct.range.start);
    // "A whale" in the present is any whale; "a mouse" in the past is some mouse.
    shared.any(|subject| {
        is_partial(clause, subject) || clause.is_in_past() && clause.has_word(subject, "a")
    })
}

/// Whether the phrase at `noun` may pick out other things each time: "some birds", "ten mice".
fn is_partial(clause: &Clause<'_>, noun: usize) -> bool {
    let words = || clause.dependents(noun).chain([noun]).map(|word| &clause[word]);
    let is_definite = clause.has(noun, Relation::Possessor)
        || words().any(|word| {
            word.is_a(Class::DefiniteDeterminer)
                || word.is_a(Class::FloatingQuantifier) && !word.is("each")
        })
        || clause[noun].upos == Upos::Propn;
    let is_count = |word: &Node<'_>| {
        word.upos == Upos::Num && !word.is_date() || matches!(word.key(), "%" | "percent")
    };
    let is_counted = clause.words(clause.extent(noun).start..noun + 1).any(|word| {
        is_count(&clause[word]) && (word == noun || clause[word].relation() == Relation::Number)
    });
    words().any(|word| word.is_a(Class::PartialQuantifier)) || is_counted && !is_definite
}
