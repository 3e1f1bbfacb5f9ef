/// The UD v2 relations that splitting tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Root,
    Subject,
    ClausalSubject,
    Expletive,
    Object,
    IndirectObject,
    Oblique,
    ClausalComplement,
    OpenComplement,
    AdverbialClause,
    Adverb,
    Auxiliary,
    Copula,
    Marker,
    Particle,
    RelativeClause,
    NounClause,
    Apposition,
    Adjective,
    NounModifier,
    Possessor,
    Determiner,
    Number,
    Compound,
    Flat,
    Fixed,
    Case,
    Conjunct,
    Coordinator,
    Preconjunct,
    Parataxis,
    Discourse,
    Orphan,
    Reparandum,
    Punctuation,
    Other,
}

impl Relation {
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

    pub(crate) fn is_subject(self) -> bool {
        matches!(self, Self::Subject | Self::ClausalSubject | Self::Expletive)
    }

    pub(crate) fn is_auxiliary(self) -> bool {
        matches!(self, Self::Auxiliary | Self::Copula)
    }

    /// Whether the dependent is a clause of its own.
    pub(crate) fn is_clausal(self) -> bool {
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
