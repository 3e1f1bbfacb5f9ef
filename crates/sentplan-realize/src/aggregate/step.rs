//! The names of constructions and guards, for settings and explanations.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Defines an enum whose variants have names, which serde and `Display` share.
macro_rules! named {
    ($(#[$doc:meta])* $type:ident { $($(#[$variant_doc:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$variant_doc])* #[serde(rename = $name)] $variant,)*
        }

        impl $type {
            /// Every one.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Its name in lower case, with hyphens.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

named! {
    /// A way to say something in fewer words. [`Fuser::without`](crate::Fuser::without) switches
    /// one off.
    Construction {
        /// "She has an acting career" says "She has a career" too.
        Repetition = "repetition",
        /// "was born in Oslo in 1991"
        OneEvent = "one-event",
        /// "bears interest at a rate of 2%"
        Measure = "measure",
        /// "a Polish chemist"
        Attribute = "attribute",
        /// "a 42-year-old man", "Ann Holt, 42,"
        Age = "age",
        /// "the film Otters"
        Title = "title",
        /// "Auckland, New Zealand"
        Place = "place",
        /// "a pub by the river"
        PrepositionalPhrase = "prepositional-phrase",
        /// "several films, including Otters"
        Example = "example",
        /// "the first and third sets"
        SharedNoun = "shared-noun",
        /// "cut his hand while opening a carton"
        Circumstance = "circumstance",
        /// "is 8.4%, up from 7.6% in February"
        Change = "change",
        /// "two cars, both of which were empty"
        Partitive = "partitive",
        /// "rebuilds on launch, which may take a minute"
        Comment = "comment",
        /// "eats crabs and eels"
        List = "list",
        /// "Oslo, a port,"
        Apposition = "apposition",
        /// "the mill, built in 1850,"
        Participle = "participle",
        /// "Oslo, where Ann lives"
        Relative = "relative",
        /// "The team won, and the coach smiled"
        MainClauses = "main-clauses",
        /// "she" or "it" for a name that was just used.
        Pronoun = "pronoun",
        /// "Barrow" for "Ines Barrow", if the input has that form too, and "the airport".
        ShortName = "short-name",
    }
}

named! {
    /// A reason to refuse a merge.
    Guard {
        /// The parser is unsure of a part that the merge depends on.
        Doubt = "doubt",
        /// It would cut brackets or a contraction.
        Wholeness = "wholeness",
        /// Something would move into or out of a quotation, a claim or a question.
        Quotation = "quotation",
        /// Events would be told in another order.
        Order = "order",
        /// Two mentions may not name one thing, or a pronoun would come to mean another.
        Reference = "reference",
        /// A modifier, condition or negation would come to cover more or less.
        Scope = "scope",
        /// A phrase would seem to belong to another word.
        Attachment = "attachment",
        /// What holds of each would seem to hold of them together.
        Distribution = "distribution",
        /// A word that carries a fact would be lost.
        Content = "content",
        /// The sentence would be true, but too long or hard to read.
        Style = "style",
    }
}

/// Something that happened in wording a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "step", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Step {
    /// Two clauses became one.
    Merged {
        /// How.
        construction: Construction,
    },
    /// Two neighbours stay apart, though a construction could have merged them.
    Refused {
        /// The best that was proposed.
        construction: Construction,
        /// Why not.
        guard: Guard,
    },
    /// Two neighbours stay apart, as no construction fits them.
    Unmatched,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Merged { construction } => write!(f, "merged by {construction}"),
            Self::Refused { construction, guard } => {
                write!(f, "{construction} refused by the {guard} guard")
            }
            Self::Unmatched => f.write_str("no construction fits"),
        }
    }
}
