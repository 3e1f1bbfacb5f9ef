//! The grammatical categories that the lexicon answers in.

/// One or several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Number {
    /// "Otter", "news".
    Singular,
    /// "Otters", "cattle".
    Plural,
}

/// Grammatical person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Person {
    /// "I", "we".
    First,
    /// "You".
    Second,
    /// Everyone and everything else.
    Third,
}

/// What a subject asks of its verb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Agreement {
    /// The subject's person.
    pub person: Person,
    /// The subject's number.
    pub number: Number,
}

/// Whether a noun takes "who" or "which".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Animacy {
    /// "Nurse".
    Person,
    /// Anything else, animals and organisations too.
    Thing,
}

/// Whether a noun takes "a" and a plural.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Countability {
    /// "A chair", "two chairs".
    Count,
    /// "Some furniture".
    Mass,
}

/// Whether a verb says that something happens or that something holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Aspect {
    /// "Explode".
    Event,
    /// "Contain".
    State,
}

/// The five forms of a verb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VerbForm {
    /// "Take": the infinitive, and the present but for the third person singular.
    Base,
    /// "Takes".
    ThirdPerson,
    /// "Took".
    Past,
    /// "Taken".
    PastParticiple,
    /// "Taking".
    PresentParticiple,
}
