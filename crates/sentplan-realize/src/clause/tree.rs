//! A sentence as the stages hand it on: a tree, without the mark that ends it.

use std::ops::{Deref, Range};
use std::sync::Arc;

use sentplan_syntax::{Edit, Node, Text, Tree};

/// The mark that ends a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Full,
    Question,
    Exclamation,
}

/// How the next sentence leans on a clause as a whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Link {
    #[default]
    None,
    /// "However, …", "Then …": it must stay right before that sentence.
    Connective,
    /// "It …": nor may its sentence gain a subject.
    Pronoun,
    /// "This angered them": it must also stay a sentence of its own.
    Demonstrative,
}

#[derive(Clone, Debug)]
pub(crate) struct Clause<'a> {
    tree: Tree<'a>,
    /// The sentence that it was made from, for as long as nothing has changed it.
    original: Option<Arc<Tree<'a>>>,
    pub(crate) stop: Stop,
    /// The main clauses that it joins, if there are several.
    pub(crate) members: Vec<Clause<'a>>,
    /// What a doubtful pronoun in the next sentence may stand for. Those mentions must stay as they
    /// are, for the pronoun to be read as it was.
    pub(crate) anchors: Vec<usize>,
    pub(crate) next: Link,
    /// What the next sentence is about, if it says so by a pronoun.
    pub(crate) next_topic: Option<usize>,
    /// Whether only its place in the text explains it: "She does not", "This is no such case".
    pub(crate) leans_back: bool,
    pub(crate) opens_text: bool,
    /// Whether it tells what was going on before anything happened: "Ann was driving home".
    pub(crate) sets_scene: bool,

    /// Whether it may go on with what someone claimed in the sentence before.
    pub(crate) may_be_claimed: bool,
    is_verbatim: bool,
}

impl<'a> Clause<'a> {
    pub(crate) fn new(sentence: Tree<'a>) -> Self {
        let (mut edit, mut stop) = (Edit::of(&sentence), Stop::Full);
        let last = sentence.len() - 1;
        if let Some(mark) = final_mark(&sentence) {
            if mark == sentence.root() || sentence.dependents(mark).next().is_some() {
                return Self::verbatim(sentence);
            }
            edit.remove([mark]);
            stop = match sentence[mark].form() {
                "?" => Stop::Question,
                "!" => Stop::Exclamation,
                _ => Stop::Full,
            };
        } else if let [letter, b'.'] = *sentence[last].form().as_bytes()
            && letter.is_ascii_alphabetic()
        {
            // Some parsers leave the stop on a last letter: "vitamin D."
            edit[last].set_form(char::from(letter).to_string());
        }
        let original = Some(Arc::new(sentence));
        Self { original, stop, is_verbatim: false, ..Self::verbatim(edit.finish()) }
    }

    /// A sentence that is not understood, and so is said as it stands.
    pub(crate) fn verbatim(tree: Tree<'a>) -> Self {
        let (original, members, anchors, next, leans_back) = Default::default();
        Self {
            tree,
            original,
            stop: Stop::Full,
            members,
            anchors,
            next,
            leans_back,
            next_topic: None,
            opens_text: false,
            sets_scene: false,
            may_be_claimed: false,
            is_verbatim: true,
        }
    }

    /// A clause that was made from data, and has no final mark.
    pub(crate) fn of_fact(tree: Tree<'a>) -> Self {
        Self { is_verbatim: false, ..Self::verbatim(tree) }
    }

    pub(crate) fn is_verbatim(&self) -> bool {
        self.is_verbatim
    }

    /// The clause that an edit of this one makes.
    pub(crate) fn edited(&self, edit: Edit<'a>) -> Self {
        let tree = edit.finish().without_stray_marks();
        let Self { stop, leans_back, opens_text, sets_scene, may_be_claimed, .. } = *self;
        Self { stop, leans_back, opens_text, sets_scene, may_be_claimed, ..Self::of_fact(tree) }
    }

    /// Its members, or else itself.
    pub(crate) fn main_clauses(&self) -> &[Self] {
        if self.members.is_empty() { std::slice::from_ref(self) } else { &self.members }
    }

    /// Notes what is learnt of its words, which stay as they are.
    pub(crate) fn annotate(&mut self, note: impl FnOnce(&mut Edit<'a>)) {
        let mut edit = Edit::of(&self.tree);
        note(&mut edit);
        self.tree = edit.finish();
    }

    /// Makes it the clause that the sentence after `other` leans on.
    pub(crate) fn take_place_of(&mut self, other: &Self) {
        (self.anchors, self.next) = (other.anchors.clone(), other.next);
        self.next_topic = other.next_topic;
    }

    /// This clause with the subject as `earlier` words it, if they have one subject that opens both.
    pub(crate) fn with_subject_of(&self, earlier: &Self) -> Option<Self> {
        let (ours, theirs) = (self.subject(self.root())?, earlier.subject(earlier.root())?);
        let (old, new) =
            (self.balanced(self.extent(ours))?, earlier.balanced(earlier.extent(theirs))?);
        let is_same = self.topic().is_some()
            && self.topic() == earlier.topic()
            && self.only_points_back(ours);
        let is_reworded = self.spelling(old.clone()) != earlier.spelling(new.clone());
        (is_same && is_reworded && old.start == 0 && new.start == 0).then_some(())?;
        let mut edit = Edit::keeping(self, [], self.root());
        let graft = edit.graft(earlier);
        edit[graft.node(theirs)].attach_like(&self[ours]);
        edit.append(graft.nodes(new).chain(old.end..self.len()));
        Some(self.edited(edit))
    }

    pub(crate) fn to_text(&self) -> Text {
        if let Some(original) = &self.original {
            return original.to_text();
        }
        let mark = match self.stop {
            Stop::Full => return self.tree.to_text(),
            Stop::Question => "?",
            Stop::Exclamation => "!",
        };
        let mut edit = Edit::of(self);
        edit.punctuate(mark, self.root());
        edit.finish().to_text()
    }

    /// Some of its words, as they would be written inside a sentence.
    pub(crate) fn spelling(&self, words: Range<usize>) -> String {
        let mut text = String::new();
        for word in words {
            let node = &self[word];
            let space = if !text.is_empty() && self.has_space_before(word) { " " } else { "" };
            text.extend([space, if node.has_opening_capital { node.key() } else { node.form() }]);
        }
        text
    }

    /// Whether the two have the same words, capitals and contractions aside.
    pub(crate) fn says_same_as(&self, other: &Self) -> bool {
        self.stop == other.stop
            && self.nodes().iter().map(Node::key).eq(other.nodes().iter().map(Node::key))
    }

    /// Whether the node before `place` has this key.
    pub(crate) fn follows(&self, place: usize, key: &str) -> bool {
        self.nodes()[..place].last().is_some_and(|node| node.is(key))
    }

    pub(crate) fn has_node(&self, test: impl Fn(&Node<'a>) -> bool) -> bool {
        self.nodes().iter().any(test)
    }
}

impl<'a> Deref for Clause<'a> {
    type Target = Tree<'a>;

    fn deref(&self) -> &Tree<'a> {
        &self.tree
    }
}

/// The mark that ends a sentence, though quotation marks or a citation may follow it.
fn final_mark(tree: &Tree<'_>) -> Option<usize> {
    let mut tail =
        (0..tree.len()).rev().take_while(|&at| !tree[at].form().contains(char::is_alphabetic));
    tail.find(|&at| match (tree[at].form(), tree.nodes().get(at + 1)) {
        (".", next) => next.is_none_or(Node::is_punctuation) && (at == 0 || !tree[at - 1].is("(")),
        // A quoted question does not make the sentence one.
        ("?" | "!" | "," | ";" | ":", None) => true,
        _ => false,
    })
}
