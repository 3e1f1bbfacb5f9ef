//! Tests whether a sentence says of each conjunct what it says of them all.

use super::coordination::{Coordination, Coordinator};
use super::{punctuation, scope};
use crate::Upos;
use crate::syntax::{Draft, Node, Relation, WordList};

/// Words that take the conjuncts as one group, wherever they stand in the clause.
const GROUPING_ADVERBS: WordList =
    WordList("respectively together apart alike jointly mutually simultaneously versa combined");

/// Prepositions, nouns and verbs that relate the conjuncts to each other.
const RELATING_WORDS: WordList = WordList(
    "except besides than between among amongst combination mix mixture blend balance pair total sum intersection union \
     merger comparison choice ratio interaction consist comprise compose combine compare connect \
     link merge separate distinguish divide split unite reconcile alternate choose confuse range",
);

/// Predicates that need a group as their subject.
const COLLECTIVE_PREDICATES: WordList = WordList(
    "meet met marry agree disagree differ collide collaborate cooperate compete share overlap coincide \
     interact form constitute divorce similar different same equal identical related equivalent \
     married both all each",
);

/// Verbs that cannot be sharing the complement of a later conjunct.
const INTRANSITIVE_VERBS: WordList = WordList(
    "arrive die fall laugh listen look moan nod pause rise shrug sigh sit sleep smile stand stop \
     turn wait",
);

/// Conjuncts that only say that the list goes on.
const LIST_ENDINGS: WordList = WordList(
    "etc. etc so on forth more less others other not something anything whatever stuff everything \
     al. al like otherwise elsewhere beyond all two half whatnot outs",
);

pub(super) fn holds(draft: &Draft<'_>, coordination: &Coordination) -> bool {
    let head = coordination.head;
    let fits_its_kind = match draft[head].relation() {
        _ if draft.is_predicate(head) => predicates_stand_alone(draft, coordination),
        Relation::Adjective | Relation::Compound => modifiers_stand_alone(draft, coordination),
        _ => phrases_stand_alone(draft, coordination),
    };
    fits_its_kind
        && conjuncts_are_whole(draft, coordination)
        && context_distributes(draft, coordination)
        && !is_group(draft, head)
        && !is_one_name(draft, coordination)
}

fn conjuncts_are_whole(draft: &Draft<'_>, coordination: &Coordination) -> bool {
    let head = coordination.head;
    let is_correlative = draft.has_dependent(head, |word| {
        let is_exclusive = word.is("only") && !draft.is_predicate(head);
        is_exclusive || word.relation() == Relation::Preconjunct && !word.is("both either")
    });
    let is_not_only = (draft.start(head)..head)
        .any(|i| draft[i].is_negation() && draft[i + 1].is("only just merely"));
    let is_repetition = |other: usize| {
        draft[other].form.eq_ignore_ascii_case(&draft[head].form)
            && draft.dependents(other).all(|d| draft[d].relation() == Relation::Coordinator)
    };
    let is_elliptical = |conjunct: usize| {
        draft.has(conjunct, Relation::Orphan)
            || draft[conjunct].upos == Upos::Aux && !has_complement(draft, conjunct, draft.len())
            || !draft.is_predicate(conjunct) && LIST_ENDINGS.contains(&draft[conjunct].form)
    };
    !is_correlative
        && !is_not_only
        && !coordination.others.iter().copied().any(is_repetition)
        && !coordination.conjuncts().any(is_elliptical)
}

/// Whether nothing above the coordination holds its conjuncts together.
fn context_distributes(draft: &Draft<'_>, coordination: &Coordination) -> bool {
    let head = coordination.head;
    let is_or = coordination.coordinator == Coordinator::Or;
    let binds = |node: usize| match draft[node].relation() {
        // These were left whole, and half of one would change what its noun refers to.
        Relation::RelativeClause | Relation::Apposition => true,
        Relation::ClausalSubject | Relation::Reparandum | Relation::Flat | Relation::Other => true,
        Relation::Conjunct => node == head || !draft.is_predicate(node),
        _ => {
            node != head
                && draft.has(node, Relation::Conjunct)
                && (!draft.is_predicate(node) || draft[head].relation().is_subject())
        }
    };
    let counterparts = punctuation::counterparts(draft);
    let is_in_brackets = (0..head).any(|mark| {
        punctuation::is_opening_bracket(&draft[mark]) && counterparts[mark] > Some(head) && mark > 0
    });

    let is_bound = if is_or {
        let asks = |node: usize| {
            let is_complement = draft[node].relation() == Relation::ClausalComplement;
            draft.has_dependent(node, |word| word.is("whether") || is_complement && word.is("if"))
        };
        scope::is_question(draft) || draft.lineage(head).any(asks)
    } else {
        scope::is_negated(draft, head) || scope::is_conditional(draft, head)
    };
    !is_bound && !is_in_brackets && !draft.lineage(head).any(binds)
}

fn is_group(draft: &Draft<'_>, head: usize) -> bool {
    let is_reciprocal = |pair: &[Node<'_>]| {
        pair[0].is("each") && pair[1].is("other") || pair[0].is("one") && pair[1].is("another")
    };
    if draft.is_predicate(head) && !draft.has(head, Relation::Copula) {
        return draft.nodes().iter().any(|word| word.is("respectively versa"));
    }
    let relates =
        |node: usize| draft.all(node, Relation::Case).any(|case| draft[case].is_in(RELATING_WORDS));
    draft.nodes().iter().any(|word| GROUPING_ADVERBS.contains(&word.form))
        || draft.nodes().windows(2).any(is_reciprocal)
        || draft.lineage(head).take(2).any(relates)
        || draft[head].head.is_some_and(|governor| draft[governor].is_in(RELATING_WORDS))
}

/// "Salt & Rye", "the Ministry of Trade and Industry", or a title in quotation marks.
fn is_one_name(draft: &Draft<'_>, coordination: &Coordination) -> bool {
    let head = coordination.head;
    let last = coordination.others.last().copied().unwrap_or(head);
    let is_capitalized = coordination.conjuncts().all(|conjunct| draft[conjunct].is_capitalized());
    let continues_name = draft[head].head.is_some_and(|governor| {
        draft[governor].is_noun() && draft[governor].is_capitalized() && governor > 0
    });
    let has_ampersand = (head..last).any(|word| draft[word].is("&"));
    let shares_name_part = draft.has(head, Relation::Determiner)
        && draft[head].upos == Upos::Propn
        && coordination.others.len() == 1
        && !draft.has(last, Relation::Determiner);
    let opening =
        draft.start(head).max(draft.all(head, Relation::Case).max().map_or(0, |case| case + 1));
    let counterparts = punctuation::counterparts(draft);
    let is_quoted = !draft.is_predicate(head)
        && (opening.saturating_sub(1)..head).any(|mark| counterparts[mark] > Some(last));
    is_quoted || is_capitalized && (continues_name || has_ampersand || shares_name_part)
}

/// Whether a complement of `verb` comes before the word at `limit`.
fn has_complement(draft: &Draft<'_>, verb: usize, limit: usize) -> bool {
    draft.dependents(verb).filter(|word| (verb..limit).contains(word)).any(|word| {
        let is_stranded = draft[word].upos == Upos::Adp;
        !is_stranded && !draft[word].is_negation() && draft[word].relation() != Relation::Conjunct
    })
}

/// In "lives and works in Oslo", a parser may hang the complement from the last verb alone.
fn may_share_complement(draft: &Draft<'_>, coordination: &Coordination) -> bool {
    let last = coordination.others.last().copied().unwrap_or(coordination.head);
    let complements = [Relation::Object, Relation::Oblique, Relation::ClausalComplement];
    let has_one = draft.subject(last).is_none()
        && draft.dependents(last).any(|d| d > last && complements.contains(&draft[d].relation()));
    coordination.conjuncts().filter(|&verb| verb != last).any(|verb| {
        let is_bare = draft[verb].is_verb() && !has_complement(draft, verb, last);
        // "Try and go" is an idiom.
        is_bare
            && (draft[verb].is("try go come") || has_one && !draft[verb].is_in(INTRANSITIVE_VERBS))
    })
}

fn predicates_stand_alone(draft: &Draft<'_>, coordination: &Coordination) -> bool {
    let head = coordination.head;
    let mixes_moods = scope::is_question(draft)
        && coordination.others.iter().any(|&other| draft.subject(other).is_some());
    let is_denied = draft
        .subject(head)
        .is_some_and(|s| draft[s].is_negation() || scope::has_negation(draft, s));
    let all_are_predicates = coordination.others.iter().all(|&other| {
        draft.is_predicate(other) || !draft[head].is_verb() || draft[other].upos == Upos::Adj
    });
    let is_phrase = |other: usize| !draft.is_predicate(other) && draft[other].upos != Upos::Adj;
    let phrases_fit = !coordination.others.iter().copied().any(is_phrase)
        || describes_subject(draft, coordination) && !is_ambiguous_list(draft, coordination);
    let shares_subject = coordination.others.iter().any(|&other| draft.subject(other).is_none());
    let shares_denial = is_denied && shares_subject && coordination.coordinator != Coordinator::Or;
    // In "The snag is that it leaks and rusts" two subjects hang from one verb.
    let is_nested = draft.has_dependent(head, |word| word.label().ends_with(":outer"));
    all_are_predicates
        && phrases_fit
        && !may_share_complement(draft, coordination)
        && !(mixes_moods || shares_denial || is_nested)
}

/// "Ann is a poet and a nurse" describes Ann twice; "The winners are Ann and Bob" lists them.
fn describes_subject(draft: &Draft<'_>, coordination: &Coordination) -> bool {
    let head = coordination.head;
    let Some(subject) = draft.subject(head) else { return false };
    let is_individual = matches!(draft[subject].upos, Upos::Propn | Upos::Pron)
        && !draft[subject].is("this that these those")
        || !draft[subject].is_plural() && draft.has_dependent(head, |word| word.is("a an"));
    draft.has(head, Relation::Case) && !draft[subject].is_plural()
        || is_individual
            && coordination.conjuncts().all(|conjunct| {
                draft[conjunct].upos == Upos::Noun
                    && draft[conjunct].is_plural() == draft[subject].is_plural()
            })
}

/// "red and blue flags" splits; "a red and blue flag" and "the first and second floors" do not.
fn modifiers_stand_alone(draft: &Draft<'_>, coordination: &Coordination) -> bool {
    let head = coordination.head;
    let Some(noun) = draft[head].head else { return false };
    let is_counted =
        draft.has(noun, Relation::Number) || draft.has_dependent(noun, |d| d.is("both"));
    let names_one_each = draft[noun].is_plural()
        && draft.has(noun, Relation::Determiner)
        && coordination.conjuncts().any(|c| {
            draft[c].is_capitalized()
                || draft[c].has_feature("NumType", "Ord")
                || draft[c].is("first second third left right upper lower")
        });
    let is_one_thing = !draft[noun].is_plural()
        && (draft[head].relation() == Relation::Compound
            || draft[head].is("black white red blue green yellow"));
    let is_word_part = coordination.conjuncts().any(|c| {
        draft[c].form.ends_with('-')
            || !draft[c].space_after && draft.nodes().get(c + 1).is_some_and(|n| n.is("-"))
    });
    coordination.coordinator != Coordinator::But
        && draft[noun].is_noun()
        && !(is_counted
            || names_one_each
            || is_one_thing
            || is_word_part
            || is_ambiguous_list(draft, coordination))
}

fn are_parallel(draft: &Draft<'_>, first: usize, other: usize) -> bool {
    let both = |test: fn(&Node<'_>) -> bool| test(&draft[first]) && test(&draft[other]);
    let is_gerund = draft[other].form.ends_with("ing") && draft.subject(other).is_none();
    let same_kind = both(|word| word.is_noun() || word.upos == Upos::Pron)
        || both(|word| word.upos == Upos::Adj)
        || both(|word| word.upos == Upos::Adv && word.form.ends_with("ly"))
        || both(|word| word.is_year());
    let is_plain = !draft.is_predicate(other) && !scope::has_negation(draft, other);
    same_kind && is_plain || draft[first].is_noun() && is_gerund
}

fn phrases_stand_alone(draft: &Draft<'_>, coordination: &Coordination) -> bool {
    let head = coordination.head;
    let is_list = match coordination.coordinator {
        Coordinator::And | Coordinator::Or => true,
        Coordinator::Unspoken => coordination.others.len() > 1,
        Coordinator::But => false,
    };
    let fits_role = match draft[head].relation() {
        Relation::Subject => subjects_stand_alone(draft, coordination),
        Relation::Object
        | Relation::IndirectObject
        | Relation::Oblique
        | Relation::OpenComplement
        | Relation::Adverb
        | Relation::Root => true,
        Relation::NounModifier => !is_counted_list(draft, head),
        _ => false,
    };
    // A clause after the last conjunct agrees with all of them together.
    let is_described_as_group = draft.dependents(head).any(|d| {
        coordination.precedes(d)
            && matches!(draft[d].relation(), Relation::RelativeClause | Relation::Apposition)
    });
    let is_denied = scope::has_negation(draft, head) && coordination.coordinator != Coordinator::Or;
    is_list
        && fits_role
        && coordination.others.iter().all(|&other| are_parallel(draft, head, other))
        && !(is_described_as_group || is_denied || is_ambiguous_list(draft, coordination))
}

/// "the twin towns of Ash and Elm": the noun above counts or names the conjuncts together.
fn is_counted_list(draft: &Draft<'_>, head: usize) -> bool {
    draft[head].head.is_some_and(|noun| {
        let is_of = draft.all(head, Relation::Case).any(|case| draft[case].is("of"));
        let is_named = draft[noun].is_plural() && draft[head].upos == Upos::Propn;
        is_of && (is_named || draft.has(noun, Relation::Number) || !draft[noun].is_noun())
    })
}

fn subjects_stand_alone(draft: &Draft<'_>, coordination: &Coordination) -> bool {
    let head = coordination.head;
    let Some(predicate) = draft[head].head else { return false };
    let is_plural_noun = draft[predicate].is_noun()
        && draft[predicate].is_plural()
        && !draft.has(predicate, Relation::Case);
    let has_singular = coordination.conjuncts().any(|conjunct| !draft[conjunct].is_plural());
    let is_referred_back_to = (head..draft.len()).any(|word| {
        coordination.precedes(word)
            && draft[word].is("they their them themselves we our us ourselves")
    });
    // "Research and development is costly" treats its conjuncts as one thing.
    let is_one_thing = coordination.coordinator != Coordinator::Or
        && draft[draft.first_verb(predicate)].is("is was has does");
    coordination
        .conjuncts()
        .all(|conjunct| draft[conjunct].is_noun() || draft[conjunct].is("i you he she we they"))
        && !draft[predicate].is_in(COLLECTIVE_PREDICATES)
        && !draft.has_dependent(predicate, |word| word.is("both all each"))
        && !is_one_thing
        && !(has_singular && (is_plural_noun || is_referred_back_to))
}

/// Whether one conjunct would be incomplete without a word of the other: "scanning speed and
/// accuracy", "the costs and benefits of rail". "Women" stands without the "old" of "old men".
fn is_ambiguous_list(draft: &Draft<'_>, coordination: &Coordination) -> bool {
    let (head, &[other]) = (coordination.head, coordination.others.as_slice()) else {
        return false;
    };
    let is_complete = draft[other].is_plural()
        || draft.has(head, Relation::Determiner)
        || draft.has(head, Relation::Possessor);
    let is_modifier = |d: usize| match draft[d].relation() {
        Relation::Compound | Relation::Number => true,
        Relation::Adjective => !is_complete,
        Relation::Adverb => !draft[head].is_noun(),
        _ => false,
    };
    let starts_bare =
        draft.dependents(other).all(|d| d > other || draft[d].relation() == Relation::Coordinator);
    let ends_bare = draft.dependents(head).all(|d| d < head || d == other);
    let is_common = draft[other].upos != Upos::Propn
        || draft.has(head, Relation::Compound) && draft[other].is_plural();
    starts_bare
        && is_common
        && (draft.dependents(head).any(|d| d < head && is_modifier(d))
            || ends_bare
                && draft
                    .all(other, Relation::NounModifier)
                    .any(|d| draft.has_dependent(d, |case| case.is("of"))))
}
