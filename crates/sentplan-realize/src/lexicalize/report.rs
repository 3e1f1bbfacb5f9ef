//! Lists the predicates whose wording was guessed, as a file of templates.

use std::collections::BTreeMap;
use std::fmt;

use super::{predicate, template};

/// The guessed wordings of some facts, gathered by [`EnglishRealizer::report`](crate::EnglishRealizer::report).
///
/// It displays as a [file of templates](crate#templates), each below an example of what it says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordingReport {
    guesses: BTreeMap<(String, Option<bool>), Guess>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Guess {
    pub(super) predicate: String,
    pub(super) template: String,
    /// The first fact that had it, and what was said of that.
    pub(super) fact: String,
    pub(super) sentence: String,
}

impl WordingReport {
    /// A report that lists nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The predicates, as they were first spelled. One that was both true and false comes twice.
    pub fn predicates(&self) -> impl Iterator<Item = &str> {
        self.guesses.values().map(|guess| &*guess.predicate)
    }

    pub(super) fn add(&mut self, name: &str, truth: Option<bool>, guess: impl FnOnce() -> Guess) {
        self.guesses
            .entry((predicate::key(predicate::local_name(name)), truth))
            .or_insert_with(guess);
    }
}

impl fmt::Display for WordingReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "# These wordings were guessed. Edit any that read badly, and delete the rest if you like."
        )?;
        for ((_, truth), guess) in &self.guesses {
            let [fact, sentence] =
                [&guess.fact, &guess.sentence].map(|text| text.replace(char::is_control, " "));
            write!(
                f,
                "\n# {fact}\n# {sentence}\n{}",
                template::write_line(&guess.predicate, *truth, &guess.template)
            )?;
        }
        Ok(())
    }
}
