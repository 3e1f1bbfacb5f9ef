//! A fragment, reduced to the words, bigrams and arcs that the features compare.

use sentplan_fragments::{Fragment, Head, Token, Upos};

use super::class::Class;
use super::vocabulary::{Vocabulary, WordId};

/// What the features need to know of a fragment, or of several fragments joined.
///
/// It has meaning only for the [`PairFeatures`](crate::PairFeatures) that made it.
#[derive(Clone, Debug)]
pub struct Profile {
    /// The words in order, without punctuation.
    pub(super) sequence: Vec<Word>,
    /// Distinct and sorted, as are the bigrams and arcs. A word with several classes has the first.
    pub(super) words: Vec<Word>,
    pub(super) bigrams: Vec<[WordId; 2]>,
    pub(super) arcs: Vec<[WordId; 2]>,
    pub(super) roots: Vec<Root>,
    pub(super) subject: Option<Word>,
    /// Each fragment's words up to the end of its first run of nouns: mostly, its subject.
    pub(super) openings: Vec<Vec<WordId>>,
    pub(super) rivals: Rivals,
}

/// What two fragments can be compared by. A model may weigh their features differently for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PairBasis {
    /// Both came with a tree.
    Trees,
    /// One has no tree, but they share a content word or a pronoun. "The" and "is" do not count.
    SharedWords,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Word {
    pub(super) id: WordId,
    pub(super) class: Class,
    pub(super) role: Role,
    pub(super) phrase: Phrase,
}

/// What a tree tells of the phrase that a word heads. A copied noun tends to stand bare.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Phrase {
    pub(super) is_plural: bool,
    pub(super) has_determiner: bool,
    pub(super) has_extracted_modifier: bool,
    /// Its dependents other than name parts, function words and extracted modifiers.
    pub(super) modifiers: u8,
    pub(super) name_parts: u8,
    /// 0 for no finite verb, 1 for the present, 2 for the past and 3 for a modal.
    pub(super) tense: u8,
}

impl Phrase {
    fn of_each(tokens: &[Token<'_>]) -> Vec<Self> {
        let is_plural = |token: &Token<'_>| {
            token.feature("Number") == Some("Plur") || matches!(token.xpos(), Some("NNS" | "NNPS"))
        };
        let mut phrases: Vec<Self> = tokens
            .iter()
            .map(|token| Self {
                is_plural: is_plural(token),
                tense: tense(*token),
                ..Self::default()
            })
            .collect();
        for token in tokens {
            let Head::Token(head) = token.head() else { continue };
            let phrase = &mut phrases[head];
            match token.relation().unwrap_or_default() {
                "det" | "nmod:poss" | "nummod" => phrase.has_determiner = true,
                "appos" | "acl" => phrase.has_extracted_modifier = true,
                "compound" | "flat" => phrase.name_parts = phrase.name_parts.saturating_add(1),
                "cop" | "aux" | "aux:pass" => phrase.tense = phrase.tense.max(tense(*token)),
                "case" | "punct" => {}
                _ => phrase.modifiers = phrase.modifiers.saturating_add(1),
            }
        }
        phrases
    }
}

fn tense(token: Token<'_>) -> u8 {
    match (token.xpos(), token.feature("VerbForm"), token.feature("Tense")) {
        (Some("MD"), ..) => 3,
        (Some("VBD"), ..) | (_, Some("Fin"), Some("Past")) => 2,
        (Some("VBZ" | "VBP"), ..) | (_, Some("Fin"), _) => 1,
        _ => 0,
    }
}

/// A coarse dependency relation. Models split on these numbers, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Root = 0,
    Subject = 1,
    Argument = 2,
    Conjunct = 3,
    Extracted = 4,
    Copula = 5,
    Other = 6,
    Modifier = 7,
}

impl Role {
    fn of(token: Token<'_>) -> Self {
        match token.relation().and_then(|label| label.split(':').next()).unwrap_or_default() {
            "root" => Self::Root,
            "nsubj" => Self::Subject,
            "obj" | "iobj" | "obl" | "nmod" => Self::Argument,
            "conj" => Self::Conjunct,
            "appos" | "acl" => Self::Extracted,
            "cop" | "aux" => Self::Copula,
            "compound" | "amod" | "flat" | "det" | "nummod" => Self::Modifier,
            _ => Self::Other,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Root {
    pub(super) word: Word,
    pub(super) lemma: WordId,
}

/// The two best matches that a fragment has in its document, best first.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rivals {
    pub(super) overlap: [f32; 2],
    pub(super) opening: [f32; 2],
}

impl Profile {
    pub(super) fn new(fragment: &Fragment, vocabulary: &mut Vocabulary<'_>) -> Self {
        let tokens: Vec<Token<'_>> = fragment.tokens().collect();
        let mut profile = Self {
            sequence: Vec::with_capacity(tokens.len()),
            words: Vec::new(),
            bigrams: Vec::new(),
            arcs: Vec::new(),
            roots: Vec::new(),
            subject: None,
            openings: Vec::new(),
            rivals: Rivals::default(),
        };
        if fragment.root().is_some() {
            profile.read_tree(&tokens, vocabulary);
        } else {
            // "Ann's" holds "Ann", as it would after a tokenizer.
            let pieces = tokens.iter().flat_map(|token| token.form().split(['\'', '’']));
            for piece in pieces.filter(|piece| piece.contains(char::is_alphanumeric)) {
                let id = vocabulary.id(piece);
                profile.sequence.push(Word {
                    id,
                    class: vocabulary.classes[id.index()],
                    role: Role::Other,
                    phrase: Phrase::default(),
                });
            }
        }
        profile.words.clone_from(&profile.sequence);
        profile.bigrams =
            profile.sequence.windows(2).map(|pair| [pair[0].id, pair[1].id]).collect();
        profile.openings.extend(opening(&profile.sequence));
        profile.sorted()
    }

    fn read_tree(&mut self, tokens: &[Token<'_>], vocabulary: &mut Vocabulary<'_>) {
        let ids: Vec<WordId> = tokens.iter().map(|token| vocabulary.id(token.form())).collect();
        for ((&token, &id), phrase) in tokens.iter().zip(&ids).zip(Phrase::of_each(tokens)) {
            let word = Word {
                id,
                class: Class::of(token).unwrap_or(Class::OtherContent),
                role: Role::of(token),
                phrase,
            };
            let is_word = token.upos() != Some(Upos::Punct);
            self.sequence.extend(is_word.then_some(word));
            match token.head() {
                Head::Token(head) if is_word => {
                    self.arcs.push([ids[head], id]);
                    if word.role == Role::Subject && tokens[head].head() == Head::Root {
                        self.subject.get_or_insert(word);
                    }
                }
                Head::Root => self.roots.push(Root {
                    word,
                    lemma: vocabulary.id(token.lemma().unwrap_or(token.form())),
                }),
                _ => {}
            }
        }
    }

    /// The profile of both sides concatenated. No bigram spans the two.
    #[must_use]
    pub fn join(mut self, other: Self) -> Self {
        self.sequence.extend(other.sequence);
        self.words.extend(other.words);
        self.bigrams.extend(other.bigrams);
        self.arcs.extend(other.arcs);
        self.roots.extend(other.roots);
        self.openings.extend(other.openings);
        self.sorted()
    }

    /// What there is to compare this profile and `other` by.
    ///
    /// ```
    /// use sentplan_features::{Fragment, FragmentFeatures, Lexicon, PairBasis, PairFeatures};
    ///
    /// let texts = ["Otters swim.", "Otters dive.", "Larks sing."];
    /// let fragments = texts.map(|text| Fragment::from_text(text).unwrap());
    /// let features = PairFeatures::new(FragmentFeatures::Full, &fragments, &Lexicon::default());
    /// let [swim, dive, sing] = features.profiles() else { unreachable!() };
    /// assert_eq!(swim.basis_with(dive), Some(PairBasis::SharedWords));
    /// assert_eq!(swim.basis_with(sing), None);
    /// ```
    pub fn basis_with(&self, other: &Self) -> Option<PairBasis> {
        if self.is_parsed() && other.is_parsed() {
            return Some(PairBasis::Trees);
        }
        let is_telling = |word: Word| word.class.is_content() || word.class == Class::Pronoun;
        self.common_words(other).any(is_telling).then_some(PairBasis::SharedWords)
    }

    pub(super) fn is_parsed(&self) -> bool {
        !self.roots.is_empty()
    }

    pub(super) fn find(&self, id: WordId) -> Option<Word> {
        self.words.binary_search_by_key(&id, |word| word.id).ok().map(|at| self.words[at])
    }

    pub(super) fn has_word(&self, id: WordId) -> bool {
        self.find(id).is_some()
    }

    pub(super) fn has_phrase(&self, words: &[WordId]) -> bool {
        words.iter().all(|&word| self.has_word(word))
            && words.windows(2).all(|pair| self.bigrams.binary_search(&[pair[0], pair[1]]).is_ok())
    }

    /// The words that both have, each with the first of its classes.
    pub(super) fn common_words(&self, other: &Self) -> impl Iterator<Item = Word> {
        self.words.iter().filter_map(|&word| Some(other.find(word.id)?.min(word)))
    }

    fn sorted(mut self) -> Self {
        self.words.sort_unstable();
        self.words.dedup_by_key(|word| word.id);
        for pairs in [&mut self.bigrams, &mut self.arcs] {
            pairs.sort_unstable();
            pairs.dedup();
        }
        self
    }
}

/// How many entries two sorted lists share.
pub(super) fn count_common(a: &[[WordId; 2]], b: &[[WordId; 2]]) -> f32 {
    a.iter().filter(|pair| b.binary_search(pair).is_ok()).count() as f32
}

pub(super) fn ratio(part: f32, whole: f32) -> f32 {
    if whole > 0.0 { part / whole } else { 0.0 }
}

fn opening(words: &[Word]) -> Option<Vec<WordId>> {
    let first_noun = words.iter().position(|word| word.class.is_noun())?;
    let nouns = words[first_noun..].iter().take_while(|word| word.class.is_noun()).count();
    Some(words[..first_noun + nouns].iter().map(|word| word.id).collect())
}
