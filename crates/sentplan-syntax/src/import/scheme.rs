//! Tells the label schemes of parsers apart.

use serde::{Deserialize, Serialize};

use crate::{Head, Sentence};

/// A set of dependency labels, with its conventions for what heads what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Scheme {
    /// Universal Dependencies v2: `obj`, `obl`, `acl:relcl`.
    UdV2,
    /// Universal Dependencies v1: `dobj`, `nmod` under verbs, coordinators on the first conjunct.
    UdV1,
    /// Stanford basic dependencies: `rcmod`, `nn`, prepositions as heads.
    Stanford,
    /// The ClearNLP labels of spaCy's English models: `relcl`, `attr`, chained conjuncts.
    Spacy,
}

impl Scheme {
    /// The scheme that explains the most arcs of these sentences. A tie goes to the one that
    /// is listed first.
    ///
    /// ```
    /// use sentplan_syntax::{Scheme, Sentence, Word};
    ///
    /// let sentence = Sentence::from_words([
    ///     Word::new("It").depends_on(1, "nsubj"),
    ///     Word::new("is").root(),
    ///     Word::new("rye").depends_on(1, "attr"),
    /// ])?;
    /// assert_eq!(Scheme::detect([&sentence]), Scheme::Spacy);
    /// # Ok::<(), sentplan_syntax::WordError>(())
    /// ```
    pub fn detect<'a>(sentences: impl IntoIterator<Item = &'a Sentence>) -> Self {
        let mut votes = [0_usize; 4];
        for sentence in sentences {
            for index in 0..sentence.tokens().len() {
                for &scheme in schemes_with_arc(sentence, index) {
                    votes[scheme as usize] += 1;
                }
            }
        }
        let schemes = [Self::UdV2, Self::UdV1, Self::Stanford, Self::Spacy];
        let best = schemes.into_iter().min_by_key(|&s| std::cmp::Reverse(votes[s as usize]));
        best.unwrap_or(Self::UdV2)
    }
}

/// The schemes that have the arc to the token at `index`; none if all have it.
fn schemes_with_arc(sentence: &Sentence, index: usize) -> &'static [Scheme] {
    use Scheme::{Spacy, Stanford, UdV1, UdV2};

    let label = |index| sentence.tokens().nth(index).and_then(|token| token.relation());
    match label(index).unwrap_or_default() {
        "obj" | "obl" | "nsubj:pass" | "aux:pass" | "flat" | "fixed" | "orphan" => &[UdV2],
        "acl:relcl" | "nmod:poss" | "compound:prt" => &[UdV2, UdV1],
        "ROOT" | "case" | "compound" | "nummod" | "nmod" | "acl" => &[UdV2, UdV1, Spacy],
        "cop" | "iobj" => &[UdV2, UdV1, Stanford],
        "name" | "remnant" => &[UdV1],
        "mwe" => &[UdV1, Stanford],
        "dobj" | "nsubjpass" | "auxpass" | "neg" => &[UdV1, Stanford, Spacy],
        "rcmod" | "nn" | "vmod" | "partmod" | "infmod" | "num" | "possessive" => &[Stanford],
        "prep" | "pobj" | "pcomp" | "poss" | "prt" | "acomp" | "npadvmod" => &[Stanford, Spacy],
        "relcl" | "attr" | "dative" | "agent" | "oprd" | "intj" => &[Spacy],
        "cc" => match sentence.table.rows[index].head {
            Head::Token(head) if head < index && label(head) == Some("conj") => &[Spacy],
            Head::Token(head) if head < index => &[UdV1, Stanford, Spacy],
            _ => &[],
        },
        _ => &[],
    }
}
