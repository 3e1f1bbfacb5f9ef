//! Writes merged clauses out, each in the light of those before it.
//!
//! `referring` chooses between a name, a short name and a pronoun, `substitution` leaves out a noun
//! that was just said, and `serial_comma` applies a house style.
//! Spaces, capitals and stray marks are settled by the tree itself.
//!
//! ```
//! use sentplan_fragments::Fragment;
//! use sentplan_realize::{Fuser, Passage};
//!
//! let texts = ["Chop the onions.", "Fry the onions in butter."];
//! let fragments = texts.map(|text| Fragment::from_text(text).unwrap());
//! let passage = Passage::new(&fragments);
//! let discourse = Fuser::new().read(&passage);
//! let texts = discourse.write([&discourse.wording(&[0, 1])]);
//! assert_eq!(texts[0].as_str(), "Chop the onions and fry them in butter.");
//! ```

mod referring;
mod rivals;
mod serial_comma;
mod substitution;

use sentplan_syntax::Text;

use crate::aggregate::{Construction, Context};
use crate::clause::Clause;

/// One text for each clause.
pub(crate) fn write(clauses: &[&Clause<'_>], context: Context<'_>) -> Vec<Text> {
    let referred = referring::refer(clauses, context);
    let may_substitute = context.is_text() && context.options.allows(Construction::Pronoun);
    let texts = clauses.iter().zip(&referred).enumerate().map(|(place, (&clause, referred))| {
        let clause = referred.as_ref().unwrap_or(clause);
        let previous = clauses[..place].last().copied();
        let shortened =
            may_substitute.then(|| substitution::substitute(previous, clause)).flatten();
        let clause = shortened.as_ref().unwrap_or(clause);
        let styled = context.options.serial_comma.then(|| serial_comma::add(clause)).flatten();
        styled.as_ref().unwrap_or(clause).to_text()
    });
    texts.collect()
}
