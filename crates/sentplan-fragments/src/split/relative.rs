//! Makes a sentence of a relative clause, by putting the noun where the clause lacks it.

use sentplan_english::{Animacy, Class, noun};
use sentplan_syntax::{Edit, Node, Relation, Tree, Upos};

use super::modifier::Modifier;
use super::{agreement, punctuation};

pub(super) fn as_sentence<'a>(tree: &Tree<'a>, modifier: &Modifier) -> Option<Tree<'a>> {
    let clause = Clause { tree, modifier, verb: modifier.head };
    let edit = match clause.relative_words()[..] {
        [] => clause.fill_unmarked_gap(None),
        [word] if tree[word].relation() == Relation::Marker && tree[word].is("that") => {
            clause.fill_unmarked_gap(Some(word))
        }
        [word] if tree[word].is("where") => clause.fill_place(word),
        [word] if tree[word].is_a(Class::WhAdverb) || tree[word].is("what") => None,
        [word] if word == clause.verb || tree[word].relation() == Relation::Marker => None,
        [word] => clause.fill_marked_gap(word),
        _ => None,
    }?;
    Some(edit.finish())
}

struct Clause<'d, 'a> {
    tree: &'d Tree<'a>,
    modifier: &'d Modifier,
    verb: usize,
}

impl<'a> Clause<'_, 'a> {
    /// The relative words of this clause and its conjuncts, not of clauses nested in it.
    fn relative_words(&self) -> Vec<usize> {
        let tree = self.tree;
        let clauses = [self.verb].into_iter().chain(tree.all(self.verb, Relation::Conjunct));
        let openings =
            clauses.flat_map(|verb| (tree.extent(verb).start..=verb).map(move |word| (verb, word)));
        let relative = openings.filter(|&(verb, word)| {
            let node = &tree[word];
            let is_nested = tree
                .lineage(word)
                .take_while(|&above| above != verb)
                .any(|above| tree[above].relation() == Relation::RelativeClause);
            let opens = word == tree.extent(verb).start && node.relation() != Relation::Determiner;
            !is_nested
                && (node.has_feature("PronType", "Rel")
                    || node.is_a(Class::WhWord)
                    || node.is("that") && (opens || node.xpos == "WDT"))
        });
        relative.map(|(_, word)| word).collect()
    }

    /// "which burn diesel", "whose roof leaks", "that we bought", "in which they live".
    fn fill_marked_gap(&self, word: usize) -> Option<Edit<'a>> {
        let tree = self.tree;
        let phrase = tree.lineage(word).find(|&node| {
            let relation = tree[node].relation();
            relation.is_subject()
                || matches!(relation, Relation::Object | Relation::Oblique)
                || tree[node].head == Some(self.verb)
        })?;
        let governor = tree[phrase].head.filter(|_| phrase != self.verb)?;
        let relation = tree[phrase].relation();
        let mut edit = self.modifier.alone(tree);
        let replacement = self.substitute(&mut edit, word)?;
        if relation == Relation::Subject && governor == self.verb {
            let plural = self.modifier.antecedent.is_plural;
            let agrees =
                phrase != word || agreement::agrees(&tree[tree.first_verb(governor)], plural);
            return (agrees && !self.is_inverted()).then_some(edit);
        }

        let (fronted, stranded): (Vec<_>, Vec<_>) =
            tree.subtree(phrase).into_iter().partition(|&node| node < self.verb);
        let anchor = match (relation, stranded.as_slice()) {
            _ if !self.can_take_back(governor) => return None,
            // spaCy takes the "that" of "that she slept on" for an object.
            (Relation::Object, []) => match self.stranded_preposition(governor) {
                Some(preposition) => {
                    let noun = if phrase == word { self.modifier.antecedent.noun } else { phrase };
                    edit[noun].attach_like(&tree[preposition]);
                    edit[preposition].attach(noun, Relation::Case);
                    preposition
                }
                None => self.object_slot(governor),
            },
            (Relation::Oblique | Relation::NounModifier, [])
                if tree.has(phrase, Relation::Case) =>
            {
                self.adverbial_slot(governor)
            }
            (_, &[preposition]) if tree[preposition].relation() == Relation::Case => preposition,
            _ => return None,
        };
        let moved = fronted.iter().filter(|&&node| !tree[node].is_punctuation());
        let moved =
            moved.flat_map(|&node| if node == word { replacement.clone() } else { vec![node] });
        edit.put_after(anchor, &moved.collect::<Vec<_>>());
        Some(edit)
    }

    /// Puts the noun phrase in the place of the relative word, and returns its nodes.
    fn substitute(&self, edit: &mut Edit<'a>, word: usize) -> Option<Vec<usize>> {
        let (node, antecedent) = (&self.tree[word], &self.modifier.antecedent);
        let mut words = antecedent.words.clone();
        if node.is("whose") {
            let noun = &self.tree[antecedent.last_word()];
            let mark = if noun.is_plural() && noun.form().ends_with('s') { "'" } else { "'s" };
            let mark = supplied(mark, "'s", Upos::Part, "POS");
            words.push(edit.add(mark, antecedent.noun, Relation::Case));
        } else if matches!(node.relation(), Relation::Determiner | Relation::Possessor) {
            return None;
        }
        antecedent.attach(
            edit,
            node.head?,
            if node.is("whose") { "nmod:poss" } else { node.label() },
        );
        for dependent in self.tree.dependents(word) {
            edit[dependent].head = Some(antecedent.noun);
        }
        edit.put_after(word, &words);
        edit.remove([word]);
        Some(words)
    }

    /// "the boat we bought", "the house that they live in".
    fn fill_unmarked_gap(&self, that: Option<usize>) -> Option<Edit<'a>> {
        let (tree, antecedent) = (self.tree, &self.modifier.antecedent);
        let complements = |&verb: &usize| {
            tree.find(verb, Relation::OpenComplement).filter(|&below| tree[below].is_verb())
        };
        let verb = std::iter::successors(Some(self.verb), complements).last()?;
        let has_other_marker = tree.all(self.verb, Relation::Marker).any(|mark| Some(mark) != that);
        if !self.can_take_back(verb) || has_other_marker || self.modifier.is_set_off {
            return None;
        }

        let mut edit = self.modifier.alone(tree);
        edit.remove(that);
        let anchor = if let Some(preposition) = self.stranded_preposition(verb) {
            antecedent.attach(&mut edit, tree[preposition].head?, tree[preposition].label());
            edit[preposition].attach(antecedent.noun, Relation::Case);
            preposition
        } else {
            let lacks_object = tree[verb].upos == Upos::Verb
                && !tree[verb].is_be()
                && !tree.has(verb, Relation::Object)
                && !tree.has(verb, Relation::ClausalComplement)
                && !tree.has_dependent(verb, |node| node.label() == "aux:pass");
            let noun = &tree[antecedent.noun];
            let may_be_controlled = verb != self.verb
                && tree[self.verb].is_form_of(Class::ControlVerb)
                && (noun.upos == Upos::Propn
                    || noun.is_a(Class::IndefinitePronoun) && !noun.is("something")
                    || noun::animacy(noun.key()) == Some(Animacy::Person));
            if !lacks_object || may_be_controlled || noun.is_form_of(Class::AdverbialNoun) {
                return None;
            }
            antecedent.attach(&mut edit, verb, "obj");
            self.object_slot(verb)
        };
        edit.put_after(anchor, &antecedent.words);
        Some(edit)
    }

    /// A preposition after `verb` that has no object, and is in no relative clause below it.
    fn stranded_preposition(&self, verb: usize) -> Option<usize> {
        let tree = self.tree;
        (verb + 1..=tree.last_word(verb)).find(|&node| {
            let mut path = tree.lineage(node).take_while(|&above| above != verb);
            tree[node].upos == Upos::Adp
                && matches!(tree[node].relation(), Relation::Oblique | Relation::NounModifier)
                && tree.dependents(node).next().is_none()
                && path.all(|above| tree[above].relation() != Relation::RelativeClause)
        })
    }

    /// "Oslo, where they met". The noun's own preposition serves if it names a place.
    fn fill_place(&self, word: usize) -> Option<Edit<'a>> {
        let (tree, antecedent) = (self.tree, &self.modifier.antecedent);
        let case = tree.find(antecedent.noun, Relation::Case).map(|case| &tree[case]);
        let own = Class::PlacePreposition
            .words()
            .find(|word| case.is_some_and(|case| case.is(word) && !case.is("near")));
        let preposition =
            own.unwrap_or(if tree[antecedent.noun].is_a(Class::PointNoun) { "at" } else { "in" });
        let is_plain = tree[word].head == Some(self.verb) && tree.dependents(word).next().is_none();
        if !is_plain || self.is_inverted() || tree.subject(self.verb).is_none() {
            return None;
        }

        let mut edit = self.modifier.alone(tree);
        let case = edit.add(
            supplied(preposition, preposition, Upos::Adp, "IN"),
            antecedent.noun,
            Relation::Case,
        );
        antecedent.attach(&mut edit, self.verb, "obl");
        let phrase = [&[case], antecedent.words.as_slice()].concat();
        if self.modifier.is_set_off || tree.has(self.verb, Relation::Conjunct) {
            let comma = edit.add(punctuation::comma(), antecedent.noun, Relation::Punctuation);
            edit.put_first(&[phrase.as_slice(), &[comma]].concat());
        } else {
            edit.put_after(self.adverbial_slot(self.verb), &phrase);
        }
        edit.remove([word]);
        Some(edit)
    }

    /// Whether a fronted phrase can go back to `governor` and leave a whole clause.
    fn can_take_back(&self, governor: usize) -> bool {
        let tree = self.tree;
        let mut path = tree.lineage(governor).take_while(|&node| node != self.verb);
        governor >= self.verb
            && tree.subject(self.verb).is_some()
            && !self.is_inverted()
            && !tree.has(self.verb, Relation::Conjunct)
            && path.all(|node| !tree.has(node, Relation::Conjunct))
    }

    fn is_inverted(&self) -> bool {
        self.tree.subject(self.verb) > Some(self.tree.first_verb(self.verb))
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
        let after = self.tree.dependents(verb).filter(|&dependent| dependent > verb);
        let last = after.take_while(|&dependent| belongs(self.tree[dependent].relation())).last();
        last.map_or(verb, |last| *punctuation::phrase(self.tree, last).end())
    }
}

fn supplied<'a>(form: &'a str, lemma: &'a str, upos: Upos, xpos: &'a str) -> Node<'a> {
    let mut node = Node::with_lemma(form, Some(lemma), upos);
    node.xpos = xpos;
    node
}
