//! The one set of dependency relations.

/// What a word is to its head, in Universal Dependencies v2. A node's
/// [label](crate::Node::label) also has subtypes that are not told apart here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Relation {
    /// `root`.
    Root,
    /// `nsubj`.
    Subject,
    /// `csubj`.
    ClausalSubject,
    /// `expl`: "there" in "there is rye".
    Expletive,
    /// `obj`.
    Object,
    /// `iobj`.
    IndirectObject,
    /// `obl`: "in Oslo" after a verb.
    Oblique,
    /// `ccomp`.
    ClausalComplement,
    /// `xcomp`: "to swim" in "wants to swim".
    OpenComplement,
    /// `advcl`.
    AdverbialClause,
    /// `advmod`.
    Adverb,
    /// `aux`.
    Auxiliary,
    /// `cop`.
    Copula,
    /// `mark`: "because", or the "to" of an infinitive.
    Marker,
    /// `compound:prt`: "up" in "give up".
    Particle,
    /// `acl:relcl`.
    RelativeClause,
    /// `acl`: "built in 1850" after a noun.
    NounClause,
    /// `appos`.
    Apposition,
    /// `amod`.
    Adjective,
    /// `nmod`: "of rye" after a noun.
    NounModifier,
    /// `nmod:poss`.
    Possessor,
    /// `det`.
    Determiner,
    /// `nummod`.
    Number,
    /// `compound`: "brick" in "a brick house".
    Compound,
    /// `flat`: a later part of a name.
    Flat,
    /// `fixed`: "of" in "because of".
    Fixed,
    /// `case`: a preposition, or "'s".
    Case,
    /// `conj`.
    Conjunct,
    /// `cc`.
    Coordinator,
    /// `cc:preconj`: "both" before a list.
    Preconjunct,
    /// `parataxis`: a clause that is merely set beside its head.
    Parataxis,
    /// `discourse`: an interjection, or the name of someone spoken to.
    Discourse,
    /// `orphan`: what is left of a clause without its verb.
    Orphan,
    /// `reparandum`: a false start.
    Reparandum,
    /// `punct`.
    Punctuation,
    /// `dep`, or any other label.
    Other,
}

impl Relation {
    /// The label that CoNLL-U gives it.
    pub fn label(self) -> &'static str {
        match self {
            Self::Root => "root",
            Self::Subject => "nsubj",
            Self::ClausalSubject => "csubj",
            Self::Expletive => "expl",
            Self::Object => "obj",
            Self::IndirectObject => "iobj",
            Self::Oblique => "obl",
            Self::ClausalComplement => "ccomp",
            Self::OpenComplement => "xcomp",
            Self::AdverbialClause => "advcl",
            Self::Adverb => "advmod",
            Self::Auxiliary => "aux",
            Self::Copula => "cop",
            Self::Marker => "mark",
            Self::Particle => "compound:prt",
            Self::RelativeClause => "acl:relcl",
            Self::NounClause => "acl",
            Self::Apposition => "appos",
            Self::Adjective => "amod",
            Self::NounModifier => "nmod",
            Self::Possessor => "nmod:poss",
            Self::Determiner => "det",
            Self::Number => "nummod",
            Self::Compound => "compound",
            Self::Flat => "flat",
            Self::Fixed => "fixed",
            Self::Case => "case",
            Self::Conjunct => "conj",
            Self::Coordinator => "cc",
            Self::Preconjunct => "cc:preconj",
            Self::Parataxis => "parataxis",
            Self::Discourse => "discourse",
            Self::Orphan => "orphan",
            Self::Reparandum => "reparandum",
            Self::Punctuation => "punct",
            Self::Other => "dep",
        }
    }

    pub(crate) fn parse(label: &str) -> Self {
        match label.split_once(':').unwrap_or((label, "")) {
            ("root", _) => Self::Root,
            ("nsubj", _) => Self::Subject,
            ("csubj", _) => Self::ClausalSubject,
            ("expl", _) => Self::Expletive,
            ("obj", _) => Self::Object,
            ("iobj", _) => Self::IndirectObject,
            ("obl", _) => Self::Oblique,
            ("ccomp", _) => Self::ClausalComplement,
            ("xcomp", _) => Self::OpenComplement,
            ("advcl", _) => Self::AdverbialClause,
            ("advmod", _) => Self::Adverb,
            ("aux", _) => Self::Auxiliary,
            ("cop", _) => Self::Copula,
            ("mark", _) => Self::Marker,
            ("compound", "prt") => Self::Particle,
            ("compound", _) | ("nmod", "desc") => Self::Compound,
            ("acl", "relcl") => Self::RelativeClause,
            ("acl", _) => Self::NounClause,
            ("appos", _) => Self::Apposition,
            ("amod", _) => Self::Adjective,
            ("nmod" | "det", "poss") => Self::Possessor,
            ("nmod", _) => Self::NounModifier,
            ("det", _) => Self::Determiner,
            ("nummod", _) => Self::Number,
            ("flat" | "goeswith", _) => Self::Flat,
            ("fixed", _) => Self::Fixed,
            ("case", _) => Self::Case,
            ("conj", _) => Self::Conjunct,
            ("cc", "preconj") => Self::Preconjunct,
            ("cc", _) => Self::Coordinator,
            ("parataxis" | "list", _) => Self::Parataxis,
            ("discourse" | "vocative", _) => Self::Discourse,
            ("orphan", _) => Self::Orphan,
            ("reparandum", _) => Self::Reparandum,
            ("punct", _) => Self::Punctuation,
            _ => Self::Other,
        }
    }

    /// Whether the dependent is a subject of any kind.
    pub fn is_subject(self) -> bool {
        matches!(self, Self::Subject | Self::ClausalSubject | Self::Expletive)
    }

    /// Whether the dependent is "red" or "brick" in "a red brick house".
    pub fn is_attribute(self) -> bool {
        matches!(self, Self::Adjective | Self::Compound)
    }

    /// Whether the dependent stands outside the grammar of its clause.
    pub fn is_aside(self) -> bool {
        matches!(self, Self::Parataxis | Self::Discourse | Self::Reparandum)
    }

    /// Whether the dependent is an auxiliary or a copula.
    pub fn is_auxiliary(self) -> bool {
        matches!(self, Self::Auxiliary | Self::Copula)
    }

    /// Whether the dependent is a clause of its own.
    pub fn is_clausal(self) -> bool {
        matches!(
            self,
            Self::ClausalSubject
                | Self::ClausalComplement
                | Self::OpenComplement
                | Self::AdverbialClause
                | Self::RelativeClause
                | Self::NounClause
                | Self::Parataxis
        )
    }
}
