//! Reads corpora of short sentences, beside the text that a person wrote for them.

use std::path::Path;

use anyhow::{Context, ensure};
use sentplan::{Conjuncts, Fragment, Partition, Splitter};
use serde::Deserialize;

use crate::source::has_extension;
use crate::{read_text, read_treebank};

/// Short sentences in reading order, and the text that they stand for.
#[derive(Clone, Debug)]
pub struct Rewrite {
    /// The short sentences of each sentence of the text.
    pub groups: Vec<Vec<Fragment>>,
    /// The text.
    pub text: String,
}

impl Rewrite {
    /// The number of words in the text.
    pub fn word_count(&self) -> usize {
        self.text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).count()
    }
}

#[derive(Deserialize)]
struct Line {
    sentences: Vec<String>,
    texts: Vec<String>,
    groups: Option<Vec<Vec<usize>>>,
}

/// Reads `tsv` as lines of `whole TAB first <::::> second`, and any other format as JSON Lines with
/// `sentences`, `texts` and `groups`. A line without groups is one sentence.
///
/// # Errors
/// If the file cannot be read, or a line is malformed.
pub fn read_rewrites(path: &Path, format: Option<&str>) -> anyhow::Result<Vec<Rewrite>> {
    let text = read_text(path)?;
    let is_tsv = format.map_or_else(|| has_extension(path, "tsv"), |name| name == "tsv");
    let read =
        |line| rewrite(if is_tsv { tab_separated(line)? } else { serde_json::from_str(line)? });
    text.lines()
        .zip(1..)
        .filter(|(line, _)| !line.trim().is_empty())
        .map(|(line, number)| read(line).with_context(|| format!("{}:{number}", path.display())))
        .collect()
}

/// Splits the documents whose id has one of the prefixes, or all if there are none.
///
/// # Errors
/// If the file cannot be read, or a sentence cannot be split.
pub fn split_treebank(path: &Path, prefixes: &[String]) -> anyhow::Result<Vec<Rewrite>> {
    let splitter = Splitter::new().conjuncts(Conjuncts::SplitExceptOr);
    let mut rewrites = Vec::new();
    for document in read_treebank(path, prefixes)? {
        let split = splitter.split(&document)?;
        let mut groups = vec![Vec::new(); document.sentences().len()];
        for (fragment, origin) in split.fragments().iter().zip(split.provenance()) {
            groups[origin.sentence()].push(fragment.to_plain());
        }
        groups.retain(|group| !group.is_empty());
        let sentences = Vec::from_iter(document.sentences().iter().map(|whole| whole.text()));
        rewrites.push(Rewrite { groups, text: sentences.join(" ") });
    }
    Ok(rewrites)
}

fn tab_separated(line: &str) -> anyhow::Result<Line> {
    let (whole, parts) = line.split_once('\t').context("the line has no tab")?;
    let sentences = parts.split(" <::::> ").map(String::from).collect();
    Ok(Line { sentences, texts: vec![whole.into()], groups: None })
}

fn rewrite(Line { sentences, texts, groups }: Line) -> anyhow::Result<Rewrite> {
    let groups = match groups {
        Some(groups) => Partition::from_groups(groups)?,
        None => Partition::from_labels(sentences.iter().map(|_| 0)),
    };
    ensure!(groups.item_count() == sentences.len(), "`groups` does not hold each sentence once");
    let fragments =
        |group: &[usize]| group.iter().map(|&item| Fragment::from_text(&sentences[item])).collect();
    Ok(Rewrite {
        groups: groups.groups().map(fragments).collect::<Result<_, _>>()?,
        text: texts.into_iter().next().context("`texts` is empty")?,
    })
}
