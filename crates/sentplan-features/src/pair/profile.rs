use sentplan_fragments::{Fragment, Token, Upos};

use super::vocabulary::{Vocabulary, WordId, fold};

/// What the features need to know of a fragment, or of several fragments joined.
///
/// It has meaning only for the [`PairFeatures`](crate::PairFeatures) that made it.
#[derive(Clone, Debug)]
pub struct Profile {
    /// Distinct and sorted, as are the bigrams.
    pub(super) words: Vec<Word>,
    pub(super) bigrams: Vec<[WordId; 2]>,
    pub(super) roots: Vec<Root>,
    /// Each fragment's words up to the end of its first run of nouns: mostly, its subject.
    pub(super) openings: Vec<Vec<WordId>>,
    /// The number of tokens other than punctuation.
    pub(super) length: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Word {
    pub(super) id: WordId,
    pub(super) class: Class,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Root {
    pub(super) word: Word,
    pub(super) lemma: WordId,
}

/// A word that has several classes in one profile counts as the first of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Class {
    Name,
    Noun,
    /// A verb other than "be".
    Verb,
    OtherContent,
    Be,
    Function,
}

impl Class {
    fn of(token: Token<'_>) -> Self {
        const BE: [&str; 11] =
            ["be", "am", "is", "are", "was", "were", "been", "being", "'s", "'re", "'m"];
        match token.upos() {
            Some(Upos::Verb | Upos::Aux)
                if BE.contains(&&*fold(token.lemma().unwrap_or(token.form()))) =>
            {
                Self::Be
            }
            Some(Upos::Verb) => Self::Verb,
            Some(Upos::Propn) => Self::Name,
            Some(Upos::Noun) => Self::Noun,
            Some(Upos::Adj | Upos::Adv | Upos::Num | Upos::X) | None => Self::OtherContent,
            Some(_) => Self::Function,
        }
    }

    pub(super) fn is_noun(self) -> bool {
        self <= Self::Noun
    }

    pub(super) fn is_content(self) -> bool {
        self <= Self::OtherContent
    }
}

impl Profile {
    pub(super) fn new(fragment: &Fragment, vocabulary: &mut Vocabulary) -> Self {
        let mut word =
            |token: Token<'_>| Word { id: vocabulary.id(token.form()), class: Class::of(token) };
        let tokens = fragment.tokens().filter(|token| token.upos() != Some(Upos::Punct));
        let words: Vec<Word> = tokens.map(&mut word).collect();
        let root =
            fragment.root().map(|token| (word(token), token.lemma().unwrap_or(token.form())));
        Self {
            bigrams: words.windows(2).map(|pair| [pair[0].id, pair[1].id]).collect(),
            roots: Vec::from_iter(
                root.map(|(word, lemma)| Root { word, lemma: vocabulary.id(lemma) }),
            ),
            openings: Vec::from_iter(opening(&words)),
            length: words.len(),
            words,
        }
        .sorted()
    }

    /// The profile of both sides concatenated. No bigram spans the seam.
    #[must_use]
    pub fn join(mut self, other: Self) -> Self {
        self.words.extend(other.words);
        self.bigrams.extend(other.bigrams);
        self.roots.extend(other.roots);
        self.openings.extend(other.openings);
        self.length += other.length;
        self.sorted()
    }

    pub(super) fn has_word(&self, id: WordId) -> bool {
        self.words.binary_search_by_key(&id, |word| word.id).is_ok()
    }

    pub(super) fn has_phrase(&self, words: &[WordId]) -> bool {
        words.iter().all(|&word| self.has_word(word))
            && words.windows(2).all(|pair| self.bigrams.binary_search(&[pair[0], pair[1]]).is_ok())
    }

    fn sorted(mut self) -> Self {
        self.words.sort_unstable();
        self.words.dedup_by_key(|word| word.id);
        self.bigrams.sort_unstable();
        self.bigrams.dedup();
        self
    }
}

fn opening(words: &[Word]) -> Option<Vec<WordId>> {
    let first_noun = words.iter().position(|word| word.class.is_noun())?;
    let nouns = words[first_noun..].iter().take_while(|word| word.class.is_noun()).count();
    Some(words[..first_noun + nouns].iter().map(|word| word.id).collect())
}
