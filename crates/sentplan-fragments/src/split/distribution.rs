//! Tests whether a sentence says of each conjunct what it says of them all.

use sentplan_english::Class;
use sentplan_syntax::{Node, Relation, Tree, Upos};

use super::coordination::{Coordination, Coordinator};
use super::{agreement, punctuation, scope};

pub(super) fn holds(tree: &Tree<'_>, coordination: &Coordination) -> bool {
    let head = coordination.head;
    let fits_its_kind = match tree[head].relation() {
        _ if tree.is_predicate(head) => predicates_stand_alone(tree, coordination),
        Relation::Adjective | Relation::Compound => modifiers_stand_alone(tree, coordination),
        _ => phrases_stand_alone(tree, coordination),
    };
    fits_its_kind
        && conjuncts_are_whole(tree, coordination)
        && context_distributes(tree, coordination)
        && !is_group(tree, head)
        && !is_one_name(tree, coordination)
}

fn conjuncts_are_whole(tree: &Tree<'_>, coordination: &Coordination) -> bool {
    let head = coordination.head;
    let is_correlative = tree.has_dependent(head, |word| {
        let is_exclusive = word.is("only") && !tree.is_predicate(head);
        is_exclusive
            || word.relation() == Relation::Preconjunct && !word.is("both") && !word.is("either")
    });
    let is_not_only = (tree.extent(head).start..head)
        .any(|i| scope::is_negation(&tree[i]) && tree[i + 1].is_a(Class::Limiter));
    let is_repetition = |other: usize| {
        tree[other].key() == tree[head].key()
            && tree.dependents(other).all(|d| tree[d].relation() == Relation::Coordinator)
    };
    let is_elliptical = |conjunct: usize| {
        tree.has(conjunct, Relation::Orphan)
            || tree[conjunct].upos == Upos::Aux && !has_complement(tree, conjunct, tree.len())
            || !tree.is_predicate(conjunct) && tree[conjunct].is_a(Class::ListEnding)
    };
    !is_correlative
        && !is_not_only
        && !coordination.others.iter().copied().any(is_repetition)
        && !coordination.conjuncts().any(is_elliptical)
}

/// Whether nothing above the coordination holds its conjuncts together.
fn context_distributes(tree: &Tree<'_>, coordination: &Coordination) -> bool {
    let head = coordination.head;
    let is_or = coordination.coordinator == Coordinator::Or;
    let binds = |node: usize| match tree[node].relation() {
        // These were left whole, and half of one would change what its noun refers to.
        Relation::RelativeClause | Relation::Apposition => true,
        Relation::ClausalSubject | Relation::Reparandum | Relation::Flat | Relation::Other => true,
        Relation::Conjunct => node == head || !tree.is_predicate(node),
        _ => {
            node != head
                && tree.has(node, Relation::Conjunct)
                && (!tree.is_predicate(node) || tree[head].relation().is_subject())
        }
    };
    let is_in_brackets = (0..head).any(|mark| {
        punctuation::is_opening_bracket(&tree[mark])
            && tree.counterpart(mark) > Some(head)
            && mark > 0
    });

    let is_bound = if is_or {
        let asks = |node: usize| {
            let is_complement = tree[node].relation() == Relation::ClausalComplement;
            tree.has_dependent(node, |word| word.is("whether") || is_complement && word.is("if"))
        };
        scope::is_question(tree) || tree.lineage(head).any(asks)
    } else {
        scope::is_negated(tree, head) || scope::is_conditional(tree, head)
    };
    !is_bound && !is_in_brackets && !tree.lineage(head).any(binds)
}

fn is_group(tree: &Tree<'_>, head: usize) -> bool {
    let is_reciprocal = |pair: &[Node<'_>]| {
        pair[0].is("each") && pair[1].is("other") || pair[0].is("one") && pair[1].is("another")
    };
    if tree.is_predicate(head) && !tree.has(head, Relation::Copula) {
        return tree.nodes().iter().any(|word| word.is_a(Class::PairingAdverb));
    }
    let relates = |node: usize| {
        tree.all(node, Relation::Case).any(|case| tree[case].is_form_of(Class::RelatingWord))
    };
    tree.nodes().iter().any(|word| word.is_a(Class::GroupingAdverb))
        || tree.nodes().windows(2).any(is_reciprocal)
        || tree.lineage(head).take(2).any(relates)
        || tree[head].head.is_some_and(|governor| tree[governor].is_form_of(Class::RelatingWord))
}

/// "Salt & Rye", "the Ministry of Trade and Industry", or a title in quotation marks.
fn is_one_name(tree: &Tree<'_>, coordination: &Coordination) -> bool {
    let head = coordination.head;
    let last = coordination.others.last().copied().unwrap_or(head);
    let is_capitalized = coordination.conjuncts().all(|conjunct| tree[conjunct].is_capitalized());
    let continues_name = tree[head]
        .head
        .is_some_and(|governor| tree[governor].is_noun() && tree[governor].is_capitalized());
    let has_ampersand = (head..last).any(|word| tree[word].is("&"));
    let shares_name_part = tree.has(head, Relation::Determiner)
        && tree[head].upos == Upos::Propn
        && coordination.others.len() == 1
        && !tree.has(last, Relation::Determiner);
    let opening = tree
        .extent(head)
        .start
        .max(tree.all(head, Relation::Case).max().map_or(0, |case| case + 1));
    let is_quoted = !tree.is_predicate(head)
        && (opening.saturating_sub(1)..head).any(|mark| tree.counterpart(mark) > Some(last));
    is_quoted || is_capitalized && (continues_name || has_ampersand || shares_name_part)
}

/// Whether a complement of `verb` comes before the word at `limit`.
fn has_complement(tree: &Tree<'_>, verb: usize, limit: usize) -> bool {
    tree.dependents(verb).filter(|word| (verb..limit).contains(word)).any(|word| {
        let is_stranded = tree[word].upos == Upos::Adp;
        !is_stranded
            && !scope::is_negation(&tree[word])
            && tree[word].relation() != Relation::Conjunct
    })
}

/// In "lives and works in Oslo", a parser may hang the complement from the last verb alone.
fn may_share_complement(tree: &Tree<'_>, coordination: &Coordination) -> bool {
    let last = coordination.others.last().copied().unwrap_or(coordination.head);
    let complements = [Relation::Object, Relation::Oblique, Relation::ClausalComplement];
    let has_one = tree.subject(last).is_none()
        && tree.dependents(last).any(|d| d > last && complements.contains(&tree[d].relation()));
    coordination.conjuncts().filter(|&verb| verb != last).any(|verb| {
        let is_bare = tree[verb].is_verb() && !has_complement(tree, verb, last);
        // "Try and go" is an idiom.
        is_bare
            && (tree[verb].is_a(Class::SerialVerb)
                || has_one && !tree[verb].is_form_of(Class::IntransitiveVerb))
    })
}

fn predicates_stand_alone(tree: &Tree<'_>, coordination: &Coordination) -> bool {
    let head = coordination.head;
    let mixes_moods = scope::is_question(tree)
        && coordination.others.iter().any(|&other| tree.subject(other).is_some());
    let is_denied = tree
        .subject(head)
        .is_some_and(|s| scope::is_negation(&tree[s]) || scope::has_negation(tree, s));
    let all_are_predicates = coordination.others.iter().all(|&other| {
        tree.is_predicate(other) || !tree[head].is_verb() || tree[other].upos == Upos::Adj
    });
    let is_phrase = |other: usize| !tree.is_predicate(other) && tree[other].upos != Upos::Adj;
    let phrases_fit = !coordination.others.iter().copied().any(is_phrase)
        || describes_subject(tree, coordination) && !is_ambiguous_list(tree, coordination);
    let shares_subject = coordination.others.iter().any(|&other| tree.subject(other).is_none());
    let shares_denial = is_denied && shares_subject && coordination.coordinator != Coordinator::Or;
    // In "The snag is that it leaks and rusts" two subjects hang from one verb.
    let is_nested = tree.has_dependent(head, |word| word.label().ends_with(":outer"));
    all_are_predicates
        && phrases_fit
        && !may_share_complement(tree, coordination)
        && !(mixes_moods || shares_denial || is_nested)
}

/// "Ann is a poet and a nurse" describes Ann twice; "The winners are Ann and Bob" lists them.
fn describes_subject(tree: &Tree<'_>, coordination: &Coordination) -> bool {
    let head = coordination.head;
    let Some(subject) = tree.subject(head) else { return false };
    let is_individual = matches!(tree[subject].upos, Upos::Propn | Upos::Pron)
        && !tree[subject].is_a(Class::Demonstrative)
        || !tree[subject].is_plural() && tree.has_word(head, "a");
    tree.has(head, Relation::Case) && !tree[subject].is_plural()
        || is_individual
            && coordination.conjuncts().all(|conjunct| {
                tree[conjunct].upos == Upos::Noun
                    && tree[conjunct].is_plural() == tree[subject].is_plural()
            })
}

/// "red and blue flags" splits; "a red and blue flag" and "the first and second floors" do not.
fn modifiers_stand_alone(tree: &Tree<'_>, coordination: &Coordination) -> bool {
    let head = coordination.head;
    let Some(noun) = tree[head].head else { return false };
    let is_counted = tree.has(noun, Relation::Number) || tree.has_word(noun, "both");
    let names_one_each = tree[noun].is_plural()
        && tree.has(noun, Relation::Determiner)
        && coordination.conjuncts().any(|c| {
            tree[c].is_capitalized()
                || tree[c].has_feature("NumType", "Ord")
                || tree[c].is_a(Class::Position)
        });
    let is_one_thing = !tree[noun].is_plural()
        && (tree[head].relation() == Relation::Compound || tree[head].is_a(Class::Colour));
    let is_word_part = coordination.conjuncts().any(|c| {
        tree[c].form().ends_with('-')
            || tree.nodes().get(c + 1).is_some_and(|n| n.is("-") && !tree.has_space_before(c + 1))
    });
    coordination.coordinator != Coordinator::But
        && tree[noun].is_noun()
        && !(is_counted
            || names_one_each
            || is_one_thing
            || is_word_part
            || is_ambiguous_list(tree, coordination))
}

fn are_parallel(tree: &Tree<'_>, first: usize, other: usize) -> bool {
    let both = |test: fn(&Node<'_>) -> bool| test(&tree[first]) && test(&tree[other]);
    let is_gerund = tree[other].form().ends_with("ing") && tree.subject(other).is_none();
    let same_kind = both(|word| word.is_noun() || word.upos == Upos::Pron)
        || both(|word| word.upos == Upos::Adj)
        || both(|word| word.upos == Upos::Adv && word.form().ends_with("ly"))
        || both(|word| word.is_year());
    let is_plain = !tree.is_predicate(other) && !scope::has_negation(tree, other);
    same_kind && is_plain || tree[first].is_noun() && is_gerund
}

fn phrases_stand_alone(tree: &Tree<'_>, coordination: &Coordination) -> bool {
    let head = coordination.head;
    let is_list = match coordination.coordinator {
        Coordinator::And | Coordinator::Or => true,
        Coordinator::Unspoken => coordination.others.len() > 1,
        Coordinator::But => false,
    };
    let fits_role = match tree[head].relation() {
        Relation::Subject => subjects_stand_alone(tree, coordination),
        Relation::Object
        | Relation::IndirectObject
        | Relation::Oblique
        | Relation::OpenComplement
        | Relation::Adverb
        | Relation::Root => true,
        Relation::NounModifier => !is_counted_list(tree, head),
        _ => false,
    };
    // A clause after the last conjunct agrees with all of them together.
    let is_described_as_group = tree.dependents(head).any(|d| {
        coordination.precedes(d)
            && matches!(tree[d].relation(), Relation::RelativeClause | Relation::Apposition)
    });
    let is_denied = scope::has_negation(tree, head) && coordination.coordinator != Coordinator::Or;
    is_list
        && fits_role
        && coordination.others.iter().all(|&other| are_parallel(tree, head, other))
        && !(is_described_as_group || is_denied || is_ambiguous_list(tree, coordination))
}

/// "the twin towns of Ash and Elm": the noun above counts or names the conjuncts together.
fn is_counted_list(tree: &Tree<'_>, head: usize) -> bool {
    tree[head].head.is_some_and(|noun| {
        let is_of = tree.all(head, Relation::Case).any(|case| tree[case].is("of"));
        let is_named = tree[noun].is_plural() && tree[head].upos == Upos::Propn;
        is_of && (is_named || tree.has(noun, Relation::Number) || !tree[noun].is_noun())
    })
}

fn subjects_stand_alone(tree: &Tree<'_>, coordination: &Coordination) -> bool {
    let head = coordination.head;
    let Some(predicate) = tree[head].head else { return false };
    let is_plural_noun = tree[predicate].is_noun()
        && tree[predicate].is_plural()
        && !tree.has(predicate, Relation::Case);
    let has_singular = coordination.conjuncts().any(|conjunct| !tree[conjunct].is_plural());
    let is_referred_back_to = (head..tree.len())
        .any(|word| coordination.precedes(word) && tree[word].is_a(Class::PluralPronoun));
    // "Research and development is costly" treats its conjuncts as one thing.
    let is_one_thing = coordination.coordinator != Coordinator::Or
        && !agreement::agrees(&tree[tree.first_verb(predicate)], true);
    coordination.conjuncts().all(|conjunct| {
        tree[conjunct].is_noun()
            || tree[conjunct].is_a(Class::SubjectPronoun) && !tree[conjunct].is("it")
    }) && !tree[predicate].is_form_of(Class::CollectivePredicate)
        && !tree[predicate].is_a(Class::FloatingQuantifier)
        && !tree.has_class(predicate, Class::FloatingQuantifier)
        && !is_one_thing
        && !(has_singular && (is_plural_noun || is_referred_back_to))
}

/// Whether one conjunct would be incomplete without a word of the other: "scanning speed and
/// accuracy", "the costs and benefits of rail". "Women" stands without the "old" of "old men".
fn is_ambiguous_list(tree: &Tree<'_>, coordination: &Coordination) -> bool {
    let (head, &[other]) = (coordination.head, coordination.others.as_slice()) else {
        return false;
    };
    let is_complete = tree[other].is_plural()
        || tree.has(head, Relation::Determiner)
        || tree.has(head, Relation::Possessor);
    let is_modifier = |d: usize| match tree[d].relation() {
        Relation::Compound | Relation::Number => true,
        Relation::Adjective => !is_complete,
        Relation::Adverb => !tree[head].is_noun(),
        _ => false,
    };
    let starts_bare =
        tree.dependents(other).all(|d| d > other || tree[d].relation() == Relation::Coordinator);
    let ends_bare = tree.dependents(head).all(|d| d < head || d == other);
    let is_common = tree[other].upos != Upos::Propn
        || tree.has(head, Relation::Compound) && tree[other].is_plural();
    starts_bare
        && is_common
        && (tree.dependents(head).any(|d| d < head && is_modifier(d))
            || ends_bare && tree.all(other, Relation::NounModifier).any(|d| tree.has_word(d, "of")))
}
