//! Plans the sentences of a record, whose keys a model trained on a graph knows nothing of.
//!
//! The record's statements are put in order, theme by theme. The breaks are then those with the
//! least cost, which grows with what an editor would mend: a chain of verbs, lists inside a list, a
//! theme cut in two, a last fact left by itself, or a name said again for want of a pronoun.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::analysis::{Analysis, Message};
use super::layout::{self, Shared};
use super::sort::Sort;
use super::statement;
use super::template::Predication;
use super::term;
use super::theme::Theme;
use super::tree::Statement;

/// A subject with fewer facts is a node of a graph, unless they lead to an aside.
const MIN_FIELDS: usize = 3;

/// The most facts about an object that follow it in a relative clause.
const MAX_IN_ASIDE: usize = 2;

/// The most statements in one sentence.
const MAX_STATEMENTS: usize = 7;

/// Each word beyond this many has a cost.
const EASY_WORDS: usize = 24;

/// A longer list has a cost.
const EASY_LIST: usize = 4;

mod cost {
    pub(super) const SENTENCE: usize = 10;
    pub(super) const REPEATED_NAME: usize = 60;
    pub(super) const LONE_FACT: usize = 10;
    /// By the number of verbs.
    pub(super) const VERBS: [usize; 7] = [0, 0, 0, 8, 30, 60, 140];
    /// For each list inside a predicate, by the number of verbs.
    pub(super) const INNER_LIST: [usize; 4] = [0, 0, 4, 12];
    /// By the number of attributes.
    pub(super) const ATTRIBUTES: [usize; 5] = [0, 0, 0, 12, 60];
    /// For what the later stages would leave as two sentences.
    pub(super) const UNMERGED: usize = 25;
    pub(super) const THIRD_COPULA: usize = 12;
    pub(super) const MIXED_TENSES: usize = 5;
    pub(super) const FURTHER_THEME: usize = 4;
    pub(super) const CUT_THEME: usize = 9;
    pub(super) const CUT_PREDICATE: usize = 6;
    pub(super) const CUT_EVENT: usize = 30;
    pub(super) const LONG_LIST: usize = 10;
    pub(super) const CROWDED_ASIDE: usize = 40;
    pub(super) const WORD: usize = 2;
}

/// A statement, with what its cost depends on.
struct Field<'a> {
    /// Those of its aside come last.
    facts: Vec<usize>,
    message: &'a Message,
    theme: Theme,
    shared: Shared<'a>,
    is_list: bool,
    is_of_person: bool,
    /// How many facts its aside has.
    aside: usize,
    words: usize,
}

/// The facts of each sentence, without those that others say. `None` if the set is no records.
pub(super) fn sentences(analysis: &Analysis<'_>, said: &[usize]) -> Option<Vec<Vec<usize>>> {
    // A model has learnt how people word the extracts of a graph, whatever their predicates.
    let mut terms = analysis.triples.iter().flat_map(|triple| [triple.subject(), triple.object()]);
    if terms.any(term::is_resource) {
        return None;
    }
    let fact = |index: usize| &analysis.messages[index].fact;
    let about = said.iter().copied().into_group_map_by(|&index| fact(index).subject);
    let links = said.iter().filter_map(|&index| Some((fact(index).object?, index)));
    let links = links.filter(|(object, _)| about.contains_key(object)).into_group_map();
    let is_aside = |subject: &usize| {
        matches!(links.get(subject).map(Vec::as_slice), Some(&[link])
            if !links.contains_key(&fact(link).subject) && !fact(link).is_one_of_several)
            && about[subject].len() <= MAX_IN_ASIDE
    };
    let aside = |index: usize| fact(index).object.filter(is_aside).map(|object| &about[&object]);

    let subjects = said.iter().map(|&index| fact(index).subject).unique();
    let mut sentences = Vec::new();
    for subject in subjects.filter(|subject| !is_aside(subject)) {
        let own = &about[&subject];
        let referent = &analysis.referents[subject];
        // "Tarn Van's engine" is nested in a record.
        let is_nested = !sentences.is_empty() && referent.name.contains("'s ");
        if own.len() < MIN_FIELDS && !is_nested && own.iter().all(|&index| aside(index).is_none()) {
            return None;
        }
        let statements = statement::statements(analysis, own);
        let fields = statements.iter().enumerate().map(|(place, statement)| {
            let asides = statement.all_facts().filter_map(aside).flatten().copied().collect();
            Field::new(analysis, statement, place, asides)
        });
        let fields = in_order(fields.collect());
        let has_only_name = referent.pronoun().is_none() && referent.given.short_name().is_none();
        let mut rest = &fields[..];
        for length in lengths(&fields, has_only_name) {
            let (sentence, after) = rest.split_at(length);
            sentences.push(sentence.iter().flat_map(|field| field.facts.clone()).collect());
            rest = after;
        }
    }
    Some(sentences)
}

impl<'a> Field<'a> {
    fn new(
        analysis: &'a Analysis<'_>,
        statement: &Statement,
        place: usize,
        asides: Vec<usize>,
    ) -> Self {
        let message = &analysis.messages[statement.fact()];
        let aside = asides.len();
        let facts = statement.all_facts().chain(asides).collect_vec();
        let value_words =
            |&fact: &usize| analysis.messages[fact].fact.value.text.split(' ').count();
        Self {
            words: message.template.tokens.len() - 1 + facts.iter().map(value_words).sum::<usize>(),
            theme: Theme::of(analysis, message),
            shared: if aside > 0 { Shared::Nothing(place) } else { Shared::of(message, place) },
            is_of_person: analysis.referents[message.fact.subject].sorts.has(Sort::Person),
            is_list: statement.facts.len() > 1,
            facts,
            message,
            aside,
        }
    }

    fn is_kind(&self) -> bool {
        self.message.template.is_classification()
    }
}

/// Dated events keep their places, but fill them in the order of time.
fn in_order(mut fields: Vec<Field<'_>>) -> Vec<Field<'_>> {
    let (mut themes, mut predicates) = (FxHashMap::default(), FxHashMap::default());
    let keys = fields.iter().enumerate().map(|(place, field)| {
        // The parts of one event go wherever its first does.
        let event = matches!(field.shared, Shared::Event(_)).then_some(field.shared);
        // After an aside, "it" could be either.
        let rank =
            if field.aside > 0 && field.theme.rank() > 1 { u8::MAX } else { field.theme.rank() };
        let key = (rank, *themes.entry(field.theme).or_insert(place), place);
        let owner = (event.is_none().then_some(field.theme), field.shared);
        let date = field.message.fact.value.as_date().filter(|_| field.theme == Theme::Dates);
        let (rank, theme, first) = *predicates.entry(owner).or_insert(key);
        (rank, theme, date.map(|date| date.ordinal()), first, place)
    });
    let keys = keys.collect_vec();
    fields.drain(..).zip(keys).sorted_by_key(|&(_, key)| key).map(|(field, _)| field).collect()
}

/// How many fields each sentence has.
fn lengths(fields: &[Field<'_>], has_only_name: bool) -> Vec<usize> {
    // For the fields from each place on: the least cost, and the length of the first sentence.
    let mut best = vec![(0, 0); fields.len() + 1];
    for start in (0..fields.len()).rev() {
        let ends = (start + 1..=fields.len().min(start + MAX_STATEMENTS)).rev();
        let options = ends.map(|end| {
            let cut = fields.get(end).map_or(0, |next| cost_of_cut(&fields[end - 1], next));
            let own = cost_of_sentence(&fields[start..end], has_only_name);
            (own + cut + best[end].0, end - start)
        });
        best[start] = options.min_by_key(|&(cost, _)| cost).unwrap_or_default();
    }
    let starts = std::iter::successors(Some(0), |&start| Some(start + best[start].1));
    starts.take_while(|&start| start < fields.len()).map(|start| best[start].1).collect()
}

fn cost_of_cut(before: &Field<'_>, after: &Field<'_>) -> usize {
    let is_one_event = before.shared == after.shared && matches!(after.shared, Shared::Event(_));
    let is_one_predicate = before.shared == after.shared && after.shared != Shared::Attribute;
    match (before.theme == after.theme, is_one_predicate) {
        _ if is_one_event => cost::CUT_EVENT,
        (true, true) => cost::CUT_THEME + cost::CUT_PREDICATE,
        (true, false) => cost::CUT_THEME,
        (false, true) => cost::CUT_PREDICATE,
        (false, false) => 0,
    }
}

fn cost_of_sentence(fields: &[Field<'_>], has_only_name: bool) -> usize {
    let by_count = |costs: &[usize], count: usize| costs[count.min(costs.len() - 1)];
    let count =
        |test: &dyn Fn(&Field<'_>) -> bool| fields.iter().filter(|field| test(field)).count();
    let has_kind = fields.iter().any(|field| field.is_kind() && !field.is_of_person);
    let takes_with = layout::takes_with(fields.iter().map(|field| field.message));
    // What describes a kind, or follows "with", has no verb of its own.
    let verbal = fields.iter().filter(|field| {
        field.shared != Shared::Attribute
            && !(has_kind && field.theme == Theme::Identity && !field.is_kind())
            && !(takes_with && field.shared == Shared::Have)
    });
    let predicates = verbal.into_group_map_by(|field| field.shared);
    let is_list = |members: &&Vec<&Field<'_>>| {
        members[0].is_list || members.len() > 1 && !matches!(members[0].shared, Shared::Event(_))
    };
    let has = |predication| count(&|field| field.message.template.predication() == predication) > 0;
    // "Has a rent of £900 and has no lift"
    let has_twice = has(Predication::Measure) && has(Predication::Lack);
    let verbs = predicates.len() + usize::from(has_twice);
    let lists = predicates.values().filter(is_list).count();
    let attributes = count(&|field| field.shared == Shared::Attribute);
    let is_plain_pair = verbs + attributes == 2 && lists == 0 && !takes_with;
    let is_tacked_on = verbs > 0 && attributes > 0 && !is_plain_pair && !has_only_name;
    let copulas = predicates.values().filter(|members| members[0].message.template.is_copular());
    let past = count(&|field| field.message.template.is_past());
    let words: usize = fields.iter().map(|field| field.words).sum();
    let themes = fields.iter().map(|field| field.theme).unique().count();
    let aside: usize = fields.iter().map(|field| field.aside).sum();
    let is_crowded = aside > 0 && fields.len() > 1 && (fields.len() + aside > 3 || attributes > 0);
    // To spare a name, one fact of the present can go between commas.
    let is_set_off = has_only_name && verbs > EASY_LIST && past < fields.len() && attributes == 0;
    let listed = verbs + attributes.min(usize::from(has_only_name)) - usize::from(is_set_off);
    let is_lone = matches!(fields, [field] if field.facts.len() == 1);

    cost::SENTENCE
        + usize::from(has_only_name) * cost::REPEATED_NAME
        + usize::from(is_lone) * cost::LONE_FACT
        + by_count(&cost::VERBS, listed)
        + by_count(&cost::INNER_LIST, verbs) * lists
        + usize::from(count(&|field| field.shared == Shared::Have) > EASY_LIST) * cost::LONG_LIST
        + by_count(&cost::ATTRIBUTES, attributes)
        + usize::from(is_tacked_on || has_twice && fields.len() > 2) * cost::UNMERGED
        + usize::from(copulas.count() > 2) * cost::THIRD_COPULA
        + usize::from(past > 0 && past < fields.len()) * cost::MIXED_TENSES
        + (themes - 1) * cost::FURTHER_THEME
        + usize::from(is_crowded) * cost::CROWDED_ASIDE
        + words.saturating_sub(EASY_WORDS) * cost::WORD
}
