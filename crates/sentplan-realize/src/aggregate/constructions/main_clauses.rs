//! Joins whole clauses: "The team won, and the coach smiled".

use itertools::Itertools;
use sentplan_english::Class;
use sentplan_syntax::{Edit, Node, Relation, Upos};

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::coherence::{self, Joint, Tie};
use crate::aggregate::conjunct::Conjunct;
use crate::aggregate::ellipsis::{self, Ellipsis};
use crate::aggregate::options::Context;
use crate::clause::Clause;

/// A longer sentence gains nothing.
const MAX_WORDS: usize = 40;
/// Three clauses make a list, and more would be a run-on.
const MAX_CLAUSES: usize = 3;

pub(super) fn propose<'s, 'a>(site: &'s Site<'s, 'a>) -> Option<Candidate<'s, 'a>> {
    let Site { context, first, second, .. } = *site;
    let (earlier, later) = (first.main_clauses(), second.main_clauses());
    let members = earlier.iter().chain(later).collect_vec();
    // Commas and conjunctions of their own would blur a list of three.
    let is_simple =
        |clause: &&Clause<'_>| !clause.has_node(|word| matches!(word.key(), "," | "and" | "or"));
    let fits = site.between.is_empty()
        && (later.len() == 1 || context.is_text())
        && members.len() <= MAX_CLAUSES
        && (members.len() == 2 || members.iter().all(is_simple))
        && first.word_count() + second.word_count() <= MAX_WORDS
        && can_follow(context, earlier.last()?, later.first()?);
    let clause = write(context, &members, &fits.then(|| joints(context, &members))??);
    Some(Candidate { clause, overlap: Overlap::Nothing })
}

fn can_follow(context: Context<'_>, first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let are_alike = [Clause::is_statement, Clause::is_command, Clause::is_note]
        .iter()
        .any(|is| is(first) && is(second));
    let is_closed = |clause: &Clause<'_>| {
        !clause[0].is_punctuation()
            && clause.balanced(0..clause.len()).is_some()
            && !clause.has_node(|mark| mark.is_terminator() || matches!(mark.form(), ";" | ":"))
    };
    let is_sentence = |clause: &Clause<'_>| clause.is_statement() || clause.is_command();
    let are_tied = || {
        context.is_text()
            && is_sentence(first)
            && is_sentence(second)
            && Tie::between(first, second).is_some()
    };
    (are_alike || are_tied())
        && (first.is_statement() || !first.ends_aside(first.len()))
        && is_closed(first)
        && is_closed(second)
        && second[0].upos != Upos::Intj
        && !(context.is_text() && may_be_common_noun(second))
        && !(is_connective(&first[0]) && first[0].key() == second[0].key())
}

/// Whether it opens with a word that keeps its capital only for being unknown, as "Chaff" is.
fn may_be_common_noun(clause: &Clause<'_>) -> bool {
    let word = &clause[0];
    word.is_capitalized()
        && word.confidence.is_some()
        && word.copied.is_none()
        && !word.is_acronym()
        && !word.is_any(&[Class::GivenName, Class::Title, Class::Speaker])
        && clause
            .nodes()
            .get(1)
            .is_some_and(|next| !next.is_capitalized() && next.upos != Upos::Num)
}

fn is_connective(word: &Node<'_>) -> bool {
    word.is_any(&[Class::Conjunction, Class::LinkingAdverb])
}

/// One for each member but the first. A sentence can turn only once.
fn joints(context: Context<'_>, members: &[&Clause<'_>]) -> Option<Vec<Joint>> {
    let between = |(first, second): (&&Clause<'_>, &&Clause<'_>)| {
        if context.is_text() {
            Tie::between(first, second).map_or(Joint::And, Tie::joint)
        } else if members.len() == 2 && coherence::is_denial(first, second) {
            Joint::But
        } else {
            Joint::And
        }
    };
    let joints = members.iter().tuple_windows().map(between).collect_vec();
    let turns = joints.iter().filter(|&&joint| joint != Joint::And).count();
    let own_turns = members.iter().filter(|member| member.has_node(|word| word.is("but"))).count();
    let can_relate = joints.len() == 1 && !context.options.neighbours_only;
    let fits =
        turns + own_turns == 1 && (can_relate || joints.iter().all(|joint| joint.coordinates()));
    (turns == 0 || fits).then_some(joints)
}

fn write<'a>(context: Context<'_>, members: &[&Clause<'a>], joints: &[Joint]) -> Clause<'a> {
    let first = members[0];
    let mut edit = Edit::of(first);
    let is_list = joints.iter().all_equal();
    for (place, (previous, member)) in members.iter().tuple_windows().enumerate() {
        let (graft, joint) = (edit.graft(member), joints[place]);
        let goes_on =
            members.get(place + 2).is_some_and(|next| is_list && !is_connective(&next[0]));
        let needs_word = !is_connective(&member[0]) && !goes_on;
        let is_tight = match joint {
            Joint::And if member.is_statement() => !is_list,
            Joint::And => {
                !previous.has_node(|word| word.is("and"))
                    && !member.has(member.root(), Relation::Conjunct)
            }
            other => matches!(other, Joint::When | Joint::After),
        };
        let is_pair = members.len() == 2 && context.is_text();
        let ellipsis = is_pair.then(|| repeated_verb(previous, member)).flatten();
        let head = graft.node(ellipsis.as_ref().map_or(member.root(), Ellipsis::head));
        edit[head].attach(first.root(), Relation::Conjunct);
        if member[0].is_a(Class::LinkingAdverb) || joint == Joint::Semicolon {
            edit.punctuate(";", head);
        } else if !(needs_word && is_tight) {
            edit.punctuate(",", head);
        }
        if let Some(word) = joint.word().filter(|_| needs_word) {
            edit.supply(word, Upos::Cconj, head, Relation::Coordinator);
        }
        if let Some(ellipsis) = ellipsis {
            ellipsis.append(&mut edit, graft, member);
        } else {
            let end = is_pair.then(|| ellipsis::without_denied_predicate(previous, member));
            edit.append(graft.nodes(0..end.flatten().unwrap_or(member.len())));
        }
    }
    let mut joined = first.edited(edit);
    joined.members = members.iter().copied().cloned().collect();
    joined
}

/// "Fixed a crash on startup and a leak in the cache"
fn repeated_verb(first: &Clause<'_>, second: &Clause<'_>) -> Option<Ellipsis> {
    let [first, second] = [first, second]
        .map(|clause| Conjunct::new(clause, 0..clause.len()).filter(|_| !clause.is_statement()));
    Ellipsis::of_predicate(&first?, &second?)
}
