//! The public face of a model: text, sentences or tokens in, and trees out.

use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::{fmt, fs};

use itertools::{Itertools, izip};
use sentplan_syntax::{Sentence, Word};

use crate::error::{ModelError, ParseError};
use crate::model::{Analysis, MAX_WORDS, Model};
use crate::network::in_batches;
use crate::tokenize::tokenize;
use crate::vocabulary::{Form, forms};
use crate::{format, segment};

/// Finds sentences, words, tags, lemmas and dependency trees.
///
/// A clone shares the weights. A sentence's analysis does not depend on what it is batched with,
/// nor on the number of threads.
#[derive(Clone)]
pub struct Parser {
    pub(crate) model: Arc<Model>,
}

/// A sentence that is waiting for its tree.
enum Unparsed<'a> {
    Text { text: &'a str, tokens: &'a [Range<usize>] },
    Tokens(&'a [&'a str]),
}

impl Parser {
    /// The most words, punctuation included, that a sentence may have.
    pub const MAX_WORDS: usize = MAX_WORDS;

    /// The built-in English parser. The first call loads it, which takes a few milliseconds.
    pub fn english() -> Self {
        static ENGLISH: LazyLock<Parser> = LazyLock::new(|| {
            Parser::from_bytes(sentplan_models::PARSER).expect("the built-in model is tested")
        });
        ENGLISH.clone()
    }

    /// Opens a model file.
    ///
    /// # Errors
    /// If the file cannot be read, or [`from_bytes`](Self::from_bytes) refuses it.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, ModelError> {
        Self::from_bytes(&fs::read(path)?)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    ///
    /// ```
    /// use sentplan_parse::{ModelError, Parser};
    ///
    /// let bytes = Parser::english().to_bytes();
    /// assert!(Parser::from_bytes(&bytes).is_ok());
    /// assert!(matches!(Parser::from_bytes(&bytes[..1000]), Err(ModelError::Damaged)));
    /// ```
    ///
    /// # Errors
    /// If the bytes are not a model, are in another version of the format, or are damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ModelError> {
        Ok(Self { model: Arc::new(format::read(bytes)?) })
    }

    /// The contents of a model file.
    pub fn to_bytes(&self) -> Vec<u8> {
        format::write(&self.model)
    }

    /// Parses running text. The words' spans are byte ranges of `text`.
    ///
    /// A blank line always ends a sentence. A sentence of more than [`MAX_WORDS`](Self::MAX_WORDS)
    /// is cut where a break is likeliest.
    ///
    /// ```
    /// let text = "Dr. Okoye moved to the\nU.S. in 1998. She teaches law.";
    /// let sentences = sentplan_parse::Parser::english().parse(text);
    /// assert_eq!(sentences.len(), 2);
    /// assert_eq!(sentences[1].spans()[0], Some(37..40));
    /// ```
    pub fn parse(&self, text: &str) -> Vec<Sentence> {
        let tokens = tokenize(text);
        let sentences = segment::sentences(&self.model, text, &tokens);
        let unparsed =
            sentences.into_iter().map(|range| Unparsed::Text { text, tokens: &tokens[range] });
        // Nothing is dropped: the tokenizer and the segmenter make only what a sentence can hold.
        self.parse_all(&unparsed.collect_vec()).into_iter().flatten().collect()
    }

    /// Parses each string as one sentence. The words' spans are byte ranges of their own string.
    ///
    /// ```
    /// let parsed = sentplan_parse::Parser::english().parse_sentences(["Ada wrote notes", " "]);
    /// assert_eq!(parsed[0].as_ref().map(|sentence| sentence.tokens().len()), Ok(3));
    /// assert!(parsed[1].is_err());
    /// ```
    ///
    /// # Errors
    /// For each string that has no words, or more than [`MAX_WORDS`](Self::MAX_WORDS).
    pub fn parse_sentences(
        &self,
        sentences: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Vec<Result<Sentence, ParseError>> {
        let texts = sentences.into_iter().collect_vec();
        let tokens = texts.iter().map(|text| tokenize(text.as_ref())).collect_vec();
        let unparsed = texts
            .iter()
            .zip(&tokens)
            .map(|(text, tokens)| Unparsed::Text { text: text.as_ref(), tokens });
        self.parse_all(&unparsed.collect_vec())
    }

    /// Parses sentences that are already cut into words, as Universal Dependencies cuts them.
    ///
    /// ```
    /// let parsed = sentplan_parse::Parser::english().parse_tokens([["We", "do", "n't", "know"]]);
    /// let sentence = parsed[0].clone()?;
    /// assert_eq!(sentence.tokens().nth(2).and_then(|token| token.lemma()), Some("not"));
    /// # Ok::<(), sentplan_parse::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// For each sentence that has no words or more than [`MAX_WORDS`](Self::MAX_WORDS), or has a
    /// word that is empty or holds a tab or a line break.
    pub fn parse_tokens(
        &self,
        sentences: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<str>>>,
    ) -> Vec<Result<Sentence, ParseError>> {
        let owned =
            sentences.into_iter().map(|words| words.into_iter().collect_vec()).collect_vec();
        let words =
            owned.iter().map(|words| words.iter().map(AsRef::as_ref).collect_vec()).collect_vec();
        self.parse_all(&words.iter().map(|words| Unparsed::Tokens(words)).collect_vec())
    }

    fn parse_all(&self, sentences: &[Unparsed<'_>]) -> Vec<Result<Sentence, ParseError>> {
        // A sentence that is too long goes through the network as an empty one.
        let lengths = sentences
            .iter()
            .map(Unparsed::len)
            .map(|words| if words > MAX_WORDS { 0 } else { words });
        let lengths = lengths.collect_vec();
        in_batches(&lengths, |indices| {
            let forms_of = |&index: &usize| {
                if lengths[index] > 0 { sentences[index].forms() } else { Vec::new() }
            };
            let forms = indices.iter().map(forms_of).collect_vec();
            let analyses = self.model.analyze(&forms);
            izip!(indices, &forms, &analyses)
                .map(|(&index, forms, analyses)| self.sentence(&sentences[index], forms, analyses))
                .collect()
        })
    }

    fn sentence(
        &self,
        source: &Unparsed<'_>,
        forms: &[Form<'_>],
        analyses: &[Analysis],
    ) -> Result<Sentence, ParseError> {
        if source.len() > MAX_WORDS {
            return Err(ParseError::TooLong { words: source.len(), limit: MAX_WORDS });
        }
        let Model { vocabulary, tagset, lemmatizer, .. } = &*self.model;
        let lemma = |(form, analysis): (&Form<'_>, &Analysis)| {
            lemmatizer.lemma(form.text, &tagset.tags[analysis.tag], vocabulary)
        };
        let lemmas = forms.iter().zip(analyses).map(lemma).collect_vec();
        let words = izip!(0.., forms, analyses, &lemmas).map(|(index, form, analysis, lemma)| {
            let tag = &tagset.tags[analysis.tag];
            let word = Word::new(form.text)
                .lemma(lemma)
                .upos(tag.upos())
                .xpos(&tag.xpos)
                .features(&tag.features);
            let word = match analysis.head {
                head if head == index => word.root(),
                head => word.depends_on(head, &tagset.labels[analysis.label].name),
            };
            source.locate(word.confidence(analysis.confidence), index)
        });
        Ok(Sentence::from_words(words)?)
    }
}

impl<'a> Unparsed<'a> {
    fn len(&self) -> usize {
        match self {
            Self::Text { tokens, .. } => tokens.len(),
            Self::Tokens(words) => words.len(),
        }
    }

    fn forms(&self) -> Vec<Form<'a>> {
        match self {
            Self::Text { text, tokens } => forms(text, tokens),
            Self::Tokens(words) => words.iter().map(|text| Form { text, touches: None }).collect(),
        }
    }

    /// Gives the word at `index` its place in the text, if there is a text.
    fn locate<'w>(&self, word: Word<'w>, index: usize) -> Word<'w> {
        let Self::Text { text, tokens } = self else { return word };
        let is_spaced = text[tokens[index].end..].chars().next().is_none_or(char::is_whitespace);
        word.span(tokens[index].clone()).space_after(is_spaced)
    }
}

impl fmt::Debug for Parser {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Parser").finish_non_exhaustive()
    }
}
