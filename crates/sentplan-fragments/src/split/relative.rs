//! Makes a sentence of a relative clause, by putting the noun where the clause lacks it.

use super::modifier::Modifier;
use super::{agreement, punctuation};
use crate::Upos;
use crate::syntax::{Draft, Edit, Node, Relation, WordList};

/// After these, a clause with no relative word lacks an adverbial, not an object.
const ADVERBIAL_NOUNS: WordList = WordList(
    "day night morning afternoon evening week weekend month year hour minute second instant \
     spring summer autumn winter season place time",
);

/// In "the man I asked to leave", the noun belongs after one of these, not after the infinitive.
const CONTROL_VERBS: WordList =
    WordList("ask tell told invite persuade urge order allow force help expect want need like");

const PERSON_NOUNS: WordList = WordList(
    "man men woman women person people child children boy girl guy friend someone somebody",
);

pub(super) fn as_sentence<'a>(draft: &Draft<'a>, modifier: &Modifier) -> Option<Draft<'a>> {
    let clause = Clause { draft, modifier, verb: modifier.head };
    let edit = match clause.relative_words()[..] {
        [] => clause.fill_unmarked_gap(None),
        [word] if draft[word].relation() == Relation::Marker && draft[word].is("that") => {
            clause.fill_unmarked_gap(Some(word))
        }
        [word] if draft[word].is("where") => clause.fill_place(word),
        [word] if draft[word].is("when why whereby wherein what how") => None,
        [word] if word == clause.verb || draft[word].relation() == Relation::Marker => None,
        [word] => clause.fill_marked_gap(word),
        _ => None,
    }?;
    Some(edit.finish())
}

struct Clause<'d, 'a> {
    draft: &'d Draft<'a>,
    modifier: &'d Modifier,
    verb: usize,
}

impl<'a> Clause<'_, 'a> {
    /// The relative words of this clause and its conjuncts, not of clauses nested in it.
    fn relative_words(&self) -> Vec<usize> {
        let draft = self.draft;
        let clauses = [self.verb].into_iter().chain(draft.all(self.verb, Relation::Conjunct));
        let openings =
            clauses.flat_map(|verb| (draft.start(verb)..=verb).map(move |word| (verb, word)));
        let relative = openings.filter(|&(verb, word)| {
            let node = &draft[word];
            let is_nested = draft
                .lineage(word)
                .take_while(|&above| above != verb)
                .any(|above| draft[above].relation() == Relation::RelativeClause);
            let opens = word == draft.start(verb) && node.relation() != Relation::Determiner;
            !is_nested
                && (node.has_feature("PronType", "Rel")
                    || node.is("who whom whose which where when why whereby wherein what")
                    || node.is("that") && (opens || node.xpos == "WDT"))
        });
        relative.map(|(_, word)| word).collect()
    }

    /// "which burn diesel", "whose roof leaks", "that we bought", "in which they live".
    fn fill_marked_gap(&self, word: usize) -> Option<Edit<'a>> {
        let draft = self.draft;
        let phrase = draft.lineage(word).find(|&node| {
            let relation = draft[node].relation();
            relation.is_subject()
                || matches!(relation, Relation::Object | Relation::Oblique)
                || draft[node].head == Some(self.verb)
        })?;
        let governor = draft[phrase].head.filter(|_| phrase != self.verb)?;
        let relation = draft[phrase].relation();
        let mut edit = self.modifier.alone(draft);
        let replacement = self.substitute(&mut edit, word)?;
        if relation == Relation::Subject && governor == self.verb {
            let plural = self.modifier.antecedent.is_plural;
            let agrees =
                phrase != word || agreement::agrees(&draft[draft.first_verb(governor)], plural);
            return (agrees && !self.is_inverted()).then_some(edit);
        }

        let (fronted, stranded): (Vec<_>, Vec<_>) =
            draft.subtree(phrase).into_iter().partition(|&node| node < self.verb);
        let anchor = match (relation, stranded.as_slice()) {
            _ if !self.can_take_back(governor) => return None,
            (Relation::Object, []) => self.object_slot(governor),
            (Relation::Oblique | Relation::NounModifier, [])
                if draft.has(phrase, Relation::Case) =>
            {
                self.adverbial_slot(governor)
            }
            (_, &[preposition]) if draft[preposition].relation() == Relation::Case => preposition,
            _ => return None,
        };
        let moved = fronted.iter().filter(|&&node| !draft[node].is_punctuation());
        let moved =
            moved.flat_map(|&node| if node == word { replacement.clone() } else { vec![node] });
        edit.put_after(anchor, &moved.collect::<Vec<_>>());
        Some(edit)
    }

    /// Puts the noun phrase in the place of the relative word, and returns its nodes.
    fn substitute(&self, edit: &mut Edit<'a>, word: usize) -> Option<Vec<usize>> {
        let (node, antecedent) = (&self.draft[word], &self.modifier.antecedent);
        let mut words = antecedent.words.clone();
        if node.is("whose") {
            let noun = &self.draft[antecedent.last_word()];
            let mark = if noun.is_plural() && noun.form.ends_with('s') { "'" } else { "'s" };
            words.push(edit.add(Node::new(mark, "'s", Upos::Part, "POS"), antecedent.noun, "case"));
        } else if matches!(node.relation(), Relation::Determiner | Relation::Possessor) {
            return None;
        }
        antecedent.attach(
            edit,
            node.head?,
            if node.is("whose") { "nmod:poss" } else { node.label() },
        );
        for dependent in self.draft.dependents(word) {
            edit[dependent].head = Some(antecedent.noun);
        }
        edit.put_after(word, &words);
        edit.remove([word]);
        Some(words)
    }

    /// "the boat we bought", "the house that they live in".
    fn fill_unmarked_gap(&self, that: Option<usize>) -> Option<Edit<'a>> {
        let (draft, antecedent) = (self.draft, &self.modifier.antecedent);
        let complements = |&verb: &usize| {
            draft.find(verb, Relation::OpenComplement).filter(|&below| draft[below].is_verb())
        };
        let verb = std::iter::successors(Some(self.verb), complements).last()?;
        let has_other_marker =
            draft.all(self.verb, Relation::Marker).any(|mark| Some(mark) != that);
        if !self.can_take_back(verb) || has_other_marker || self.modifier.is_set_off {
            return None;
        }

        let mut edit = self.modifier.alone(draft);
        edit.remove(that);
        let is_stranded = |&node: &usize| {
            draft[node].upos == Upos::Adp
                && matches!(draft[node].relation(), Relation::Oblique | Relation::NounModifier)
                && draft.dependents(node).next().is_none()
        };
        let anchor = if let Some(preposition) = (verb + 1..=draft.end(verb)).find(is_stranded) {
            antecedent.attach(&mut edit, draft[preposition].head?, draft[preposition].label());
            edit[preposition].attach(Some(antecedent.noun), "case");
            preposition
        } else {
            let lacks_object = draft[verb].upos == Upos::Verb
                && !draft[verb].is_be()
                && !draft.has(verb, Relation::Object)
                && !draft.has(verb, Relation::ClausalComplement)
                && !draft.has_dependent(verb, |node| node.label() == "aux:pass");
            let noun = &draft[antecedent.noun];
            let may_be_controlled = verb != self.verb
                && draft[self.verb].is_in(CONTROL_VERBS)
                && (noun.upos == Upos::Propn || noun.is_in(PERSON_NOUNS));
            if !lacks_object || may_be_controlled || noun.is_in(ADVERBIAL_NOUNS) {
                return None;
            }
            antecedent.attach(&mut edit, verb, "obj");
            self.object_slot(verb)
        };
        edit.put_after(anchor, &antecedent.words);
        Some(edit)
    }

    /// "Oslo, where they met". The noun's own preposition serves if it names a place.
    fn fill_place(&self, word: usize) -> Option<Edit<'a>> {
        let (draft, antecedent) = (self.draft, &self.modifier.antecedent);
        let case = draft.find(antecedent.noun, Relation::Case).map(|case| &draft[case]);
        let own =
            ["in", "at", "on"].into_iter().find(|word| case.is_some_and(|case| case.is(word)));
        let preposition = own.unwrap_or(if draft[antecedent.noun].is("point stage place site") {
            "at"
        } else {
            "in"
        });
        let is_plain =
            draft[word].head == Some(self.verb) && draft.dependents(word).next().is_none();
        if !is_plain || self.is_inverted() || draft.subject(self.verb).is_none() {
            return None;
        }

        let mut edit = self.modifier.alone(draft);
        let case =
            edit.add(Node::new(preposition, preposition, Upos::Adp, "IN"), antecedent.noun, "case");
        antecedent.attach(&mut edit, self.verb, "obl");
        let phrase = [&[case], antecedent.words.as_slice()].concat();
        if self.modifier.is_set_off || draft.has(self.verb, Relation::Conjunct) {
            let comma = edit.add(Node::new(",", ",", Upos::Punct, ","), antecedent.noun, "punct");
            edit.put_first(&[phrase.as_slice(), &[comma]].concat());
        } else {
            edit.put_after(self.adverbial_slot(self.verb), &phrase);
        }
        edit.remove([word]);
        Some(edit)
    }

    /// Whether a fronted phrase can go back to `governor` and leave a whole clause.
    fn can_take_back(&self, governor: usize) -> bool {
        let draft = self.draft;
        let mut path = draft.lineage(governor).take_while(|&node| node != self.verb);
        governor >= self.verb
            && draft.subject(self.verb).is_some()
            && !self.is_inverted()
            && !draft.has(self.verb, Relation::Conjunct)
            && path.all(|node| !draft.has(node, Relation::Conjunct))
    }

    fn is_inverted(&self) -> bool {
        self.draft.subject(self.verb) > Some(self.draft.first_verb(self.verb))
    }

    /// The word that an object of `verb` follows.
    fn object_slot(&self, verb: usize) -> usize {
        self.last_word_of(verb, |relation| {
            matches!(relation, Relation::IndirectObject | Relation::Particle)
        })
    }

    /// The word that a prepositional phrase of `verb` follows: the last before any clause.
    fn adverbial_slot(&self, verb: usize) -> usize {
        self.last_word_of(verb, |relation| {
            let is_loose =
                relation.is_clausal() || matches!(relation, Relation::Conjunct | Relation::Other);
            !is_loose || relation == Relation::OpenComplement
        })
    }

    /// The end of the run of dependents after `verb` that pass `belongs`.
    fn last_word_of(&self, verb: usize, belongs: impl Fn(Relation) -> bool) -> usize {
        let after = self.draft.dependents(verb).filter(|&dependent| dependent > verb);
        let last = after.take_while(|&dependent| belongs(self.draft[dependent].relation())).last();
        last.map_or(verb, |last| *punctuation::extent(self.draft, last).end())
    }
}
