//! Writes merged clauses out, each in the light of those before it.
//!
//! `referring` chooses between a name, a short name and a pronoun, and `serial_comma` applies a
//! house style. Spaces, capitals and stray marks are settled by the tree itself.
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
mod serial_comma;

use sentplan_syntax::Text;

use crate::aggregate::Context;
use crate::clause::Clause;

/// One text for each clause.
pub(crate) fn write(clauses: &[&Clause<'_>], context: Context<'_>) -> Vec<Text> {
    let referred = referring::refer(clauses, context);
    let texts = clauses.iter().zip(&referred).map(|(&clause, referred)| {
        let clause = referred.as_ref().unwrap_or(clause);
        let styled = context.options.serial_comma.then(|| serial_comma::add(clause)).flatten();
        styled.as_ref().unwrap_or(clause).to_text()
    });
    texts.collect()
}
