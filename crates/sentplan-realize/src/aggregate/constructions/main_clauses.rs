//! Joins whole clauses: "The team won, and the coach smiled".

use itertools::Itertools;
use sentplan_english::Class;
use sentplan_syntax::{Edit, Node, Relation, Upos};

use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::coherence::{self, Tie};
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
        && can_follow(earlier.last()?, later.first()?);
    let clause = write(context, &members, &fits.then(|| conjunctions(context, &members))??);
    Some(Candidate { clause, overlap: Overlap::Nothing })
}

fn can_follow(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let are_alike = [Clause::is_statement, Clause::is_command, Clause::is_note]
        .iter()
        .any(|is| is(first) && is(second));
    let is_closed = |clause: &Clause<'_>| {
        !clause[0].is_punctuation()
            && clause.balanced(0..clause.len()).is_some()
            && !clause.has_node(|mark| mark.is_terminator() || matches!(mark.form(), ";" | ":"))
    };
    are_alike
        && (first.is_statement() || !first.ends_aside(first.len()))
        && is_closed(first)
        && is_closed(second)
        && second[0].upos != Upos::Intj
        && !(is_connective(&first[0]) && first[0].key() == second[0].key())
}

fn is_connective(word: &Node<'_>) -> bool {
    word.is_any(&[Class::Conjunction, Class::LinkingAdverb])
}

/// One for each member but the first. A sentence can turn only once.
fn conjunctions(context: Context<'_>, members: &[&Clause<'_>]) -> Option<Vec<&'static str>> {
    let between = |(first, second): (&&Clause<'_>, &&Clause<'_>)| {
        if context.is_text() {
            Tie::between(first, second).map_or("and", Tie::conjunction)
        } else if members.len() == 2 && coherence::is_denial(first, second) {
            "but"
        } else {
            "and"
        }
    };
    let words = members.iter().tuple_windows().map(between).collect_vec();
    let turns = words.iter().filter(|&&word| word != "and").count();
    let own_turns = members.iter().filter(|member| member.has_node(|word| word.is("but"))).count();
    let is_scene = words.contains(&"when");
    (turns == 0 || turns + own_turns == 1 && (!is_scene || words.len() == 1)).then_some(words)
}

fn write<'a>(
    context: Context<'_>,
    members: &[&Clause<'a>],
    conjunctions: &[&'a str],
) -> Clause<'a> {
    let first = members[0];
    let mut edit = Edit::of(first);
    let is_list = conjunctions.iter().all_equal();
    for (place, (previous, member)) in members.iter().tuple_windows().enumerate() {
        let (graft, conjunction) = (edit.graft(member), conjunctions[place]);
        let goes_on =
            members.get(place + 2).is_some_and(|next| is_list && !is_connective(&next[0]));
        let needs_word = !is_connective(&member[0]) && !goes_on;
        let is_tight = match conjunction {
            "and" if member.is_statement() => !is_list,
            "and" => !previous.has_node(|word| word.is("and")),
            other => other == "when",
        };
        let is_pair = members.len() == 2 && context.is_text();
        let ellipsis = is_pair.then(|| repeated_verb(previous, member)).flatten();
        let head = graft.node(ellipsis.as_ref().map_or(member.root(), Ellipsis::head));
        edit[head].attach(first.root(), Relation::Conjunct);
        if member[0].is_a(Class::LinkingAdverb) {
            edit.punctuate(";", head);
        } else if !(needs_word && is_tight) {
            edit.punctuate(",", head);
        }
        if needs_word {
            edit.supply(conjunction, Upos::Cconj, head, Relation::Coordinator);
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
