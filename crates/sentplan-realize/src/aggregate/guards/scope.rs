//! No modifier, auxiliary, condition or report comes to cover more than it did.

use sentplan_english::{Animacy, Class};
use sentplan_syntax::{Inflection, Node, Relation, Upos};

use crate::aggregate::alignment::Pair;
use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::conjunct::{Conjunct, Shape};
use crate::aggregate::polarity::{self, Conjunction, is_denied};
use crate::aggregate::reach::{AS_WELL_AS, reaches_over};
use crate::clause::Clause;

pub(super) fn holds(site: &Site<'_, '_>, candidate: &Candidate<'_, '_>) -> bool {
    match candidate.overlap {
        Overlap::Context(pair) => {
            // What someone may do is neither "the pool and the sauna" at once, nor only one of them.
            // And of two deeds, one may be allowed and the other only possible.
            let is_thing = site
                .context
                .entity(site.first.topic())
                .is_some_and(|topic| topic.animacy == Some(Animacy::Thing));
            let is_permission = site.context.is_prose()
                && !is_thing
                && pair.first.shape() <= Shape::Untensed
                && !shares_object(&pair.first)
                && polarity::is_only_possible(&pair.first);
            let breaks = |clause: &Clause<'_>| {
                clause.nodes().iter().filter(|word| word.is(AS_WELL_AS)).count()
            };
            let is_set_apart = breaks(&candidate.clause) > breaks(site.first) + breaks(site.second);
            !is_permission
                && keeps_scope_in_list(pair, site.context.is_prose())
                && (is_set_apart
                    || !reaches_over(&pair.first, &pair.second, site.context.is_prose()))
        }
        Overlap::Predication(comparison) => {
            comparison.clauses.into_iter().all(is_plainly_asserted)
                && comparison.all_additions().all(|(clause, word)| only_adds(clause, word))
        }
        Overlap::Mention(modifier) if modifier.is_on_predicate() => {
            is_plainly_asserted(modifier.host)
        }
        Overlap::Mention(_) | Overlap::Everything => true,
        Overlap::Nothing => {
            let last = site.first.members.last().unwrap_or(site.first);
            let takes_condition = site.context.is_prose() && site.second.has_condition();
            let takes_setting = opens_with_setting(last) && !opens_with_setting(site.second);
            // "The mill opened in 1952, and forty firefighters attended."
            let is_dated = |clause: &Clause<'_>| (0..clause.len()).any(|word| clause.is_time(word));
            let takes_year = site.context.is_text()
                && !candidate.clause.members.is_empty()
                && last.is_in_past()
                && last.has_node(Node::is_year)
                && site.second.is_in_past()
                && !is_dated(site.second)
                && site.second[0].upos != Upos::Pron;
            !(reaches_on(last) || takes_condition || takes_setting || takes_year)
        }
    }
}

fn keeps_scope_in_list(pair @ Pair { first, second, .. }: &Pair<'_, '_>, is_prose: bool) -> bool {
    let is_absorbed =
        first.shape() == Shape::Tensed && could_absorb(pair) || ends_in_infinitive(first, second);
    let is_cut_off = first.shape() != Shape::Clause && ends_in_other_clause(first);
    // "may leave if rent is late, and must return the keys"
    let is_conditional = is_prose
        && first.shape() >= Shape::Untensed
        && first.words().iter().any(|word| word.is_a(Class::Condition));
    // "may take a refund but not keep the goods"
    let narrows_denial = first.shape() == Shape::Untensed
        && second.is_negative()
        && first.shared().any(|word| {
            let verb = &first.clause[word];
            verb.inflection == Inflection::Modal
                || is_prose && verb.upos == Upos::Aux && verb.base_form() == "have"
        });
    // "is not bad or good either"
    let strands_either = first.shape() < Shape::Tensed
        && second.clause.has_dependent(second.clause.root(), |word| {
            word.is("either") && word.relation() == Relation::Adverb
        });
    polarity::conjunction(pair).is_some()
        && !(strands_either
            || is_absorbed
            || is_cut_off
            || is_conditional
            || narrows_denial
            || hides_shared_preposition(first))
}

/// Whether leaving a modifier out of the clause, or adding one, can only say less or more.
fn is_plainly_asserted(clause: &Clause<'_>) -> bool {
    let reverses =
        [Class::Condition, Class::Universal, Class::NearNegator, Class::Exclusive, Class::Additive];
    !clause.has_node(|word| {
        let is_hedge = word.inflection == Inflection::Modal && !word.is("will");
        !word.is_capitalized()
            && (word.is_negator()
                || is_hedge
                || word.is_any(&reverses)
                || word.is("than")
                || word.is_form_of(Class::NegativeVerb))
    })
}

/// Whether the clause without the phrase at `head` follows from the clause with it.
fn only_adds(clause: &Clause<'_>, head: usize) -> bool {
    let word = &clause[head];
    let is_in_subject = clause.branch(head).is_subject();
    match word.relation() {
        Relation::Apposition
        | Relation::RelativeClause
        | Relation::NounClause
        | Relation::Object => true,
        Relation::Determiner => word.is_a(Class::Article) || word.is_a(Class::VagueQuantity),
        Relation::Number => !is_in_subject,
        Relation::Adjective | Relation::Compound => {
            !clause.subtree(head).iter().any(|&part| clause.is_privative(part))
        }
        // What is "safe for adults" need not be safe.
        Relation::Oblique | Relation::AdverbialClause
            if word.head.is_some_and(|head| clause[head].upos == Upos::Adj) =>
        {
            false
        }
        Relation::Oblique | Relation::NounModifier => match clause.preposition(head) {
            Some(preposition) => {
                Class::TransparentPreposition.contains(preposition)
                    || clause.is_time(head)
                    || preposition == "including"
            }
            None => clause.is_time(head) || clause.is_name(head),
        },
        Relation::Adverb => word.is_a(Class::TransparentAdverb),
        Relation::Conjunct => !is_in_subject && !clause.has_word(head, "or"),
        Relation::AdverbialClause => {
            clause.has_word(head, "to") || clause.has_class(head, Class::TransparentPreposition)
        }
        _ => false,
    }
}

/// Whether the second verb would seem to follow an auxiliary of the first: "They can swim and
/// run", "Ann was fired and sued".
fn could_absorb(pair @ Pair { first, second, .. }: &Pair<'_, '_>) -> bool {
    let (verb, last) = (second.first_verb(), first.listed().next_back());
    let last = last.as_ref().unwrap_or(first);
    let has_auxiliary = [first, last].iter().any(|c| c.auxiliary().is_some());
    match (last.word().inflection, verb.inflection) {
        _ if verb.upos == Upos::Aux || !has_auxiliary => false,
        // After a denial, "but" shows where the auxiliary ends.
        (Inflection::Base, Inflection::Present) => {
            !is_denied(first) || polarity::conjunction(pair) != Some(Conjunction::But)
        }
        (Inflection::Participle, Inflection::Past) => {
            last.first_verb().is_a(Class::FiniteBe)
                && last.ends_at_head()
                && second.find(Relation::Object).is_none()
        }
        _ => false,
    }
}

/// Whether the second verb would seem to follow a "to" of the first: "must pay to enter and carry a
/// card".
fn ends_in_infinitive(first: &Conjunct<'_, '_>, second: &Conjunct<'_, '_>) -> bool {
    let clause = first.clause;
    let last = clause.words(first.range.clone()).next_back().unwrap_or(first.head);
    let mut below = clause.lineage(last).take_while(|&word| word != first.head);
    matches!(second.first_verb().inflection, Inflection::Base | Inflection::Present)
        && !second.words()[0].is("to")
        && below.any(|word| {
            clause[word].is_verb()
                && clause[word].relation() != Relation::Conjunct
                && clause.has_word(word, "to")
        })
}

/// Whether another main clause would stand between the shared words and the next conjunct.
fn ends_in_other_clause(conjunct: &Conjunct<'_, '_>) -> bool {
    let clause = conjunct.clause;
    conjunct.own().any(|word| {
        let is_bracketed = clause.follows(clause.extent(word).start, "(");
        let is_loose = clause[word].relation().is_aside() || clause.has_word(word, "so");
        word > conjunct.head && is_loose && !is_bracketed && clause.subject(word).is_some()
    })
}

/// Whether the next conjunct would seem to continue a clause that ends this one.
fn hides_shared_preposition(conjunct: &Conjunct<'_, '_>) -> bool {
    let clause = conjunct.clause;
    conjunct.shared().any(|word| clause[word].relation() == Relation::Case)
        && conjunct.own().any(|word| word > conjunct.head && clause[word].is_verb())
}

/// Whether a clause after this one would seem to fall under its condition, report or prohibition.
fn reaches_on(clause: &Clause<'_>) -> bool {
    let root = clause.root();
    // "Ask the butcher to split the bones and soak them"
    let is_infinitive_mark = |word: &Node<'_>| {
        word.is("to")
            && word.relation() == Relation::Marker
            && word.head.is_some_and(|verb| clause.has(verb, Relation::Object))
    };
    clause.has_condition()
        || clause.all(root, Relation::ClausalComplement).any(|complement| complement > root)
        || clause.is_command()
            && (clause.has_node(Node::is_negator) || clause.has_node(is_infinitive_mark))
}

/// "In 2020, …", which would seem to date the next clause too.
fn opens_with_setting(clause: &Clause<'_>) -> bool {
    matches!(clause.branch(0), Relation::Oblique | Relation::AdverbialClause | Relation::Other)
}

/// "may copy and publish the Work"
fn shares_object(verb: &Conjunct<'_, '_>) -> bool {
    verb.word().is_verb()
        && verb.shared().any(|word| verb.clause[word].relation() == Relation::Object)
}
