//! Contracted words, as a treebank cuts them: "wo" and "n't".

use std::sync::LazyLock;

struct Contraction {
    short: &'static str,
    lemma: Option<&'static str>,
    full: &'static str,
}

static CONTRACTIONS: LazyLock<Vec<Contraction>> = LazyLock::new(|| {
    let rows = include_str!("../../data/classes/contractions.tsv").lines().filter_map(|line| {
        let [short, lemma, full] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
        Some(Contraction { short, lemma: Some(lemma).filter(|lemma| !lemma.is_empty()), full })
    });
    rows.collect()
});

/// The word that a contraction stands for. It must be in lower case, with a straight apostrophe.
/// One that can stand for two words needs its lemma.
///
/// ```
/// use sentplan_english::expand_contraction;
///
/// assert_eq!(expand_contraction("'ll", None), Some("will"));
/// assert_eq!(expand_contraction("'s", Some("have")), Some("has"));
/// assert_eq!(expand_contraction("'s", None), None);
/// ```
pub fn expand_contraction(word: &str, lemma: Option<&str>) -> Option<&'static str> {
    let fits =
        |row: &&Contraction| row.short == word && (row.lemma.is_none() || row.lemma == lemma);
    CONTRACTIONS.iter().find(fits).map(|row| row.full)
}
