//! Chooses the form, the place and the punctuation of a modifier.

use sentplan_fragments::Upos;

use super::anchor::Reference;
use super::animacy::{Animacy, animacy};
use super::modifier::Modifier;
use super::pivot::Role;
use crate::fusion::syntax::{Inflection, Relation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Construction {
    /// "Oslo, a port,"
    Apposition,
    /// "the mill, built in 1850,"
    Participle,
    /// "the mill, which burned,"
    Relative,
}

impl Construction {
    pub(super) fn relation(self) -> Relation {
        match self {
            Self::Apposition => Relation::Apposition,
            Self::Participle => Relation::NounClause,
            Self::Relative => Relation::RelativeClause,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Delimiters {
    None,
    Commas,
    Brackets,
}

impl Modifier<'_, '_> {
    /// Where the modifier goes in the host.
    pub(super) fn place(&self, construction: Construction) -> usize {
        let is_apposition = construction == Construction::Apposition;
        if is_apposition { self.anchor.name_end } else { self.anchor.phrase_end }
    }

    /// The kind of the modifier that ends where this one would start, if there is one.
    pub(super) fn follows(&self, construction: Construction) -> Option<Relation> {
        let (host, place) = (self.host, self.place(construction));
        let last = host
            .dependents(self.anchor.noun)
            .rfind(|&word| (self.anchor.noun..place).contains(&word))?;
        Some(host[last].relation).filter(|relation| {
            matches!(
                relation,
                Relation::Apposition | Relation::RelativeClause | Relation::NounClause
            )
        })
    }

    pub(super) fn construction(&self) -> Construction {
        let Self { host, guest, pivot, .. } = self;
        let root = guest.root();
        if pivot.role == Role::Head {
            let last = guest.dependents(root).next_back().unwrap_or(root);
            let is_apposition = guest[last].relation == Relation::Apposition;
            return if is_apposition { Construction::Apposition } else { Construction::Participle };
        }
        let mut auxiliaries = guest.all(root, Relation::Auxiliary);
        let (Some(be), None) = (auxiliaries.next(), auxiliaries.next()) else {
            return Construction::Relative;
        };
        let can_drop_be = pivot.role == Role::Subject
            && pivot.extent == (0..be)
            && guest[be].is("is are was were")
            && !guest.dependents(root).any(|word| guest[word].is_negator())
            && guest
                .all(root, Relation::Conjunct)
                .all(|other| !guest[guest.first_verb(other)].is_finite());
        let is_past = guest.is_past();
        let has_tense_of_host = is_past == host.is_past();
        let is_bare = guest.extent(root).end == root + 1;
        match guest[root].inflection {
            _ if !can_drop_be => Construction::Relative,
            Inflection::Participle if !is_bare && (is_past || has_tense_of_host) => {
                Construction::Participle
            }
            Inflection::Gerund if !is_bare && has_tense_of_host => Construction::Participle,
            // "Otters, mammals, swim" reads like a list.
            _ if guest.len() == be + 2 && guest[root].upos != Upos::Propn => Construction::Relative,
            _ if guest[root].is_noun() && !is_past && !guest.has(root, Relation::Case) => {
                Construction::Apposition
            }
            _ => Construction::Relative,
        }
    }

    pub(super) fn delimiters(&self, construction: Construction) -> Delimiters {
        let Self { host, guest, anchor, pivot } = self;
        let root = guest.root();
        let is_listed = host[anchor.noun].relation == Relation::Conjunct
            || host.all(anchor.noun, Relation::Conjunct).any(|other| other >= anchor.name_end);
        let is_equivalent = guest[root].is_acronym() && guest.len() == root + 1
            || guest.has(root, Relation::Number) && host.has(anchor.noun, Relation::Number);
        let is_name = guest[root].upos == Upos::Propn && !guest.has(root, Relation::Determiner);
        // Without a comma, it would seem to describe the end of an earlier modifier.
        let follows_aside =
            self.follows(construction).is_some_and(|other| other != construction.relation())
                || host.words()[anchor.noun..anchor.phrase_end].iter().any(|word| word.is(","));
        match (construction, anchor.reference) {
            (Construction::Apposition, _) if is_listed || is_equivalent => Delimiters::Brackets,
            // "the film Otters"
            (Construction::Apposition, Reference::Definite)
                if is_name && anchor.name_end == anchor.noun + 1 =>
            {
                Delimiters::None
            }
            (Construction::Apposition, _) => Delimiters::Commas,
            _ if pivot.role == Role::Whole || follows_aside => Delimiters::Commas,
            (_, Reference::Indefinite) => Delimiters::None,
            (_, Reference::Definite) if pivot.role >= Role::Object => Delimiters::None,
            // "That" suits people and things alike.
            (Construction::Relative, Reference::Definite) if self.animacy().is_none() => {
                Delimiters::None
            }
            _ => Delimiters::Commas,
        }
    }

    fn animacy(&self) -> Option<Animacy> {
        animacy(self.host, self.anchor.noun, self.guest, &self.pivot)
    }

    pub(super) fn relative_word(&self, delimiters: Delimiters) -> Option<&'static str> {
        let restricts = delimiters == Delimiters::None;
        Some(match (self.pivot.role, self.animacy()) {
            (Role::Owner, _) => "whose",
            (Role::Subject, Some(Animacy::Person)) => "who",
            (Role::Subject | Role::Object, _) if restricts => "that",
            (_, animacy) if animacy? == Animacy::Person => "whom",
            _ => "which",
        })
    }
}
