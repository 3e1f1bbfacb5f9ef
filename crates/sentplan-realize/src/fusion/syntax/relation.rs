/// The UD v2 relations that fusion tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Root,
    Subject,
    Expletive,
    Object,
    IndirectObject,
    Oblique,
    ClausalComplement,
    OpenComplement,
    AdverbialClause,
    Adverb,
    /// An auxiliary or a copula.
    Auxiliary,
    Marker,
    RelativeClause,
    NounClause,
    Apposition,
    Adjective,
    NounModifier,
    Possessor,
    Determiner,
    Number,
    Compound,
    /// A later part of a name.
    Flat,
    /// A later part of an expression: "of" in "because of", "up" in "give up".
    Fixed,
    Case,
    Conjunct,
    Coordinator,
    /// An interjection, a false start, or a clause that is merely set beside its head.
    Aside,
    Other,
}

impl Relation {
    pub(crate) fn from_label(label: &str) -> Self {
        match label.split_once(':').unwrap_or((label, "")) {
            ("root", _) => Self::Root,
            ("nsubj" | "csubj", _) => Self::Subject,
            ("expl", _) => Self::Expletive,
            ("obj", _) => Self::Object,
            ("iobj", _) => Self::IndirectObject,
            ("obl", _) => Self::Oblique,
            ("ccomp", _) => Self::ClausalComplement,
            ("xcomp", _) => Self::OpenComplement,
            ("acl" | "advcl", "relcl") => Self::RelativeClause,
            ("advcl", _) => Self::AdverbialClause,
            ("advmod", _) => Self::Adverb,
            ("aux" | "cop", _) => Self::Auxiliary,
            ("mark", _) => Self::Marker,
            ("acl", _) => Self::NounClause,
            ("appos", _) => Self::Apposition,
            ("amod", _) => Self::Adjective,
            ("compound", "prt") | ("fixed" | "goeswith", _) => Self::Fixed,
            ("compound", _) | ("nmod", "desc") => Self::Compound,
            ("nmod" | "det", "poss") => Self::Possessor,
            ("nmod", _) => Self::NounModifier,
            ("det", _) => Self::Determiner,
            ("nummod", _) => Self::Number,
            ("flat", _) => Self::Flat,
            ("case", _) => Self::Case,
            ("conj", _) => Self::Conjunct,
            ("cc", _) => Self::Coordinator,
            ("discourse" | "vocative" | "parataxis" | "list" | "reparandum", _) => Self::Aside,
            _ => Self::Other,
        }
    }

    /// "red" or "brick" in "a red brick house".
    pub(crate) fn is_attribute(self) -> bool {
        matches!(self, Self::Adjective | Self::Compound)
    }

    pub(crate) fn is_subject(self) -> bool {
        matches!(self, Self::Subject | Self::Expletive)
    }
}
