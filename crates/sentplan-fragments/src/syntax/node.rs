use std::borrow::Cow;

use super::{Relation, WordList};
use crate::Upos;
use crate::token::attribute;

const BE: WordList = WordList("be am is are was were been being 'm 're");
const NEGATIONS: WordList = WordList(
    "not n't nt never no neither nor none nobody nothing hardly scarcely barely rarely seldom \
     cannot without",
);

/// A token of a [`Draft`](super::Draft). A missing column is an empty string.
#[derive(Clone, Debug)]
pub(crate) struct Node<'a> {
    pub(crate) form: Cow<'a, str>,
    pub(crate) lemma: &'a str,
    pub(crate) upos: Upos,
    pub(crate) xpos: &'a str,
    pub(crate) features: &'a str,
    pub(crate) head: Option<usize>,
    label: &'a str,
    relation: Relation,
    pub(crate) space_after: bool,
    /// Its index in the source sentence. `None` for a word that splitting supplied.
    pub(crate) source: Option<usize>,
    pub(crate) role: Role,
}

/// Why a word is in its fragment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// It is part of what the fragment says.
    Own,
    /// It repeats the noun or name that an extracted modifier described.
    CopiedHead,
    /// It repeats a determiner or modifier of that noun.
    CopiedModifier,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum VerbForm {
    Finite,
    Base,
    PresentParticiple,
    PastParticiple,
}

impl<'a> Node<'a> {
    pub(crate) fn new(form: &'a str, lemma: &'a str, upos: Upos, xpos: &'a str) -> Self {
        Self {
            form: form.into(),
            lemma,
            upos,
            xpos,
            features: "",
            head: None,
            label: "dep",
            relation: Relation::Other,
            space_after: true,
            source: None,
            role: Role::Own,
        }
    }

    pub(crate) fn label(&self) -> &'a str {
        self.label
    }

    pub(crate) fn relation(&self) -> Relation {
        self.relation
    }

    pub(crate) fn relabel(&mut self, label: &'a str) {
        self.label = label;
        self.relation = Relation::parse(label);
    }

    pub(crate) fn attach(&mut self, head: Option<usize>, label: &'a str) {
        self.head = head;
        self.relabel(label);
    }

    /// Whether the form is one of these space-separated words.
    pub(crate) fn is(&self, words: &'static str) -> bool {
        WordList(words).contains(&self.form)
    }

    /// Whether the form or the lemma is listed. With no lemma, regular endings are tried.
    pub(crate) fn is_in(&self, list: WordList) -> bool {
        let endings: &[&str] = if self.is_verb() { &["s", "es", "d", "ed", "ing"] } else { &["s"] };
        let mut stems = endings.iter().filter_map(|ending| self.form.strip_suffix(ending));
        list.contains(&self.form)
            || list.contains(self.lemma)
            || self.lemma.is_empty() && stems.any(|stem| list.contains(stem))
    }

    pub(crate) fn has_feature(&self, name: &str, value: &str) -> bool {
        attribute(self.features, name).is_some_and(|values| values.split(',').any(|v| v == value))
    }

    pub(crate) fn is_punctuation(&self) -> bool {
        self.upos == Upos::Punct && !self.form.chars().any(char::is_alphanumeric)
            || self.is_bracket_code()
    }

    /// Penn Treebank files spell brackets with letters.
    fn is_bracket_code(&self) -> bool {
        self.form.starts_with('-') && self.is("-lrb- -rrb- -lsb- -rsb-")
    }

    pub(crate) fn is_noun(&self) -> bool {
        matches!(self.upos, Upos::Noun | Upos::Propn)
    }

    pub(crate) fn is_verb(&self) -> bool {
        matches!(self.upos, Upos::Verb | Upos::Aux)
    }

    pub(crate) fn is_be(&self) -> bool {
        BE.contains(&self.form)
            || self.lemma == "be"
            || self.lemma.is_empty() && self.is_verb() && self.is("'s")
    }

    pub(crate) fn is_negation(&self) -> bool {
        self.upos != Upos::Intj
            && (NEGATIONS.contains(&self.form) || self.has_feature("Polarity", "Neg"))
    }

    pub(crate) fn is_capitalized(&self) -> bool {
        self.form.starts_with(char::is_uppercase)
    }

    pub(crate) fn is_year(&self) -> bool {
        self.form.parse().is_ok_and(|year: u16| (1000..2100).contains(&year))
    }

    pub(crate) fn is_plural(&self) -> bool {
        match (self.xpos, attribute(self.features, "Number")) {
            ("NNS" | "NNPS", _) => true,
            ("NN" | "NNP", _) => false,
            (_, Some(number)) => number != "Sing",
            _ => {
                let plural_ending = self.form.ends_with('s') && !self.form.ends_with("ss");
                self.upos == Upos::Noun && plural_ending
                    || self.is("we they people men women children")
            }
        }
    }

    pub(crate) fn is_past(&self) -> bool {
        self.xpos == "VBD"
            || self.is("was were had did")
            || self.verb_form() == Some(VerbForm::Finite) && self.has_feature("Tense", "Past")
    }

    /// Whether [`verb_form`](Self::verb_form) is only a guess.
    pub(crate) fn lacks_verb_tags(&self) -> bool {
        let is_penn_verb = self.xpos.starts_with("VB") || self.xpos == "MD";
        self.is_verb() && !is_penn_verb && attribute(self.features, "VerbForm").is_none()
    }

    /// `None` for other words than verbs. With no tag or feature to go by, the ending decides.
    pub(crate) fn verb_form(&self) -> Option<VerbForm> {
        if !self.is_verb() {
            return None;
        }
        Some(match (self.xpos, attribute(self.features, "VerbForm")) {
            ("VBZ" | "VBP" | "VBD" | "MD", _) => VerbForm::Finite,
            ("VB", _) | (_, Some("Inf")) => VerbForm::Base,
            ("VBG", _) | (_, Some("Ger")) => VerbForm::PresentParticiple,
            ("VBN", _) => VerbForm::PastParticiple,
            (_, Some("Fin")) => VerbForm::Finite,
            _ if self.form.ends_with("ing") => VerbForm::PresentParticiple,
            (_, Some("Part")) => VerbForm::PastParticiple,
            _ if self.relation == Relation::NounClause => VerbForm::PastParticiple,
            _ => VerbForm::Finite,
        })
    }
}
