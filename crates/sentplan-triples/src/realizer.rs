//! The seam between planning and wording.

use std::sync::Arc;

use itertools::Itertools;

use crate::{Context, FactRole, Triple, TripleSet, Wording, words};

/// Puts groups of facts into words.
///
/// ```
/// use sentplan_triples::{Realizer, Triple};
///
/// /// Says up to two facts as a caption.
/// struct Captions;
///
/// impl Realizer for Captions {
///     fn sentence(&self, facts: &[&Triple]) -> Option<String> {
///         let parts: Vec<_> = facts.iter().map(|f| format!("{}: {}", f.predicate(), f.object())).collect();
///         (facts.len() <= 2).then(|| parts.join(", ") + ".")
///     }
/// }
///
/// let fact = Triple::new("Rye", "colour", "grey");
/// assert_eq!(Captions.text(&[&[&fact]]).unwrap(), "colour: grey.");
/// ```
pub trait Realizer: Send + Sync {
    /// One sentence that says all these facts, or `None` if they cannot be one sentence.
    fn sentence(&self, facts: &[&Triple]) -> Option<String>;

    /// Whether these facts have a [`sentence`](Self::sentence). A planner asks this of every group
    /// that it considers, so override it if you can tell without wording them.
    fn can_say(&self, facts: &[&Triple]) -> bool {
        self.sentence(facts).is_some()
    }

    /// The sentences of one text, one for each group and in that order, or `None` if a group
    /// cannot be a sentence. Override it to refer back to earlier sentences with pronouns.
    fn sentences(&self, groups: &[&[&Triple]]) -> Option<Vec<String>> {
        groups.iter().map(|facts| self.sentence(facts)).collect()
    }

    /// The [`sentences`](Self::sentences), joined by spaces. Planners do not call it.
    fn text(&self, groups: &[&[&Triple]]) -> Option<String> {
        Some(self.sentences(groups)?.join(" "))
    }

    /// What planners call: the [`sentences`](Self::sentences) for groups of indices into a set.
    /// Override it to use the set's datatypes and entities, or to give spans.
    fn wordings(&self, set: &TripleSet, groups: &[&[usize]]) -> Option<Vec<Wording>> {
        let select = |group: &&[usize]| group.iter().map(|&fact| set.triples().get(fact)).collect();
        let facts: Vec<Vec<&Triple>> = groups.iter().map(select).collect::<Option<_>>()?;
        let sentences = self.sentences(&facts.iter().map(Vec::as_slice).collect_vec())?;
        Some(sentences.into_iter().map_into().collect())
    }

    /// A role for each fact of a set, which a planner orders and groups them by. The default is
    /// none, and a fact with none may go anywhere.
    fn roles(&self, _set: &TripleSet, _context: &Context) -> Vec<FactRole> {
        Vec::new()
    }

    /// How hard the sentence for these facts is to read, or `None` if no one clause structure
    /// holds them. Models with the paper's features score this.
    ///
    /// The default does not look at the wording, so wording can change under a saved model.
    fn complexity(&self, facts: &[&Triple]) -> Option<Complexity> {
        Complexity::of_structure(facts)
    }
}

macro_rules! realize_through {
    ($($pointer:ty),*) => {$(
        impl<R: Realizer + ?Sized> Realizer for $pointer {
            fn sentence(&self, facts: &[&Triple]) -> Option<String> {
                (**self).sentence(facts)
            }

            fn can_say(&self, facts: &[&Triple]) -> bool {
                (**self).can_say(facts)
            }

            fn sentences(&self, groups: &[&[&Triple]]) -> Option<Vec<String>> {
                (**self).sentences(groups)
            }

            fn text(&self, groups: &[&[&Triple]]) -> Option<String> {
                (**self).text(groups)
            }

            fn wordings(&self, set: &TripleSet, groups: &[&[usize]]) -> Option<Vec<Wording>> {
                (**self).wordings(set, groups)
            }

            fn roles(&self, set: &TripleSet, context: &Context) -> Vec<FactRole> {
                (**self).roles(set, context)
            }

            fn complexity(&self, facts: &[&Triple]) -> Option<Complexity> {
                (**self).complexity(facts)
            }
        }
    )*};
}

realize_through!(&R, Box<R>, Arc<R>);

/// What makes a sentence hard to read.
///
/// ```
/// use sentplan_triples::{Complexity, Triple};
///
/// let fact = Triple::new("Rye", "colour", "grey");
/// assert_eq!(Complexity::of_structure(&[&fact]), Some(Complexity::new(3, 0, 0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Complexity {
    words: usize,
    relative_clauses: usize,
    connectives: usize,
}

impl Complexity {
    /// Counts what a sentence has.
    pub fn new(words: usize, relative_clauses: usize, connectives: usize) -> Self {
        Self { words, relative_clauses, connectives }
    }

    /// The counts for a sentence that names each subject once, coordinates its facts, and makes
    /// a relative clause for each subject that is another fact's object. `None` if that leaves
    /// more than two main clauses. Saved models depend on this, so its results never change.
    pub fn of_structure(facts: &[&Triple]) -> Option<Self> {
        let subjects =
            facts.iter().map(|fact| fact.subject()).sorted_unstable().dedup().collect_vec();
        let is_object =
            |name: &str| facts.iter().any(|f| f.object() == name && f.subject() != name);
        // In a cycle every subject is an object, but one of them must still open the sentence.
        let main: Vec<&str> = subjects.iter().copied().filter(|name| !is_object(name)).collect();
        let main_clauses = main.len().max(1);
        let said = facts.iter().flat_map(|fact| [fact.predicate(), fact.object()]).chain(main);
        (main_clauses <= 2).then(|| Self {
            words: said.map(|name| words(name).len()).sum(),
            relative_clauses: subjects.len().saturating_sub(main_clauses),
            connectives: facts.len() - subjects.len() + main_clauses - 1,
        })
    }

    /// The weighted total: 1 for a word, 3 for a connective and 5 for a relative clause.
    pub fn score(self) -> f64 {
        self.words as f64 + 3.0 * self.connectives as f64 + 5.0 * self.relative_clauses as f64
    }
}
