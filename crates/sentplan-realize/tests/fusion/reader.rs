//! A naive reader of a tiny language, which takes fused text apart into its facts again.

use std::collections::BTreeSet;

pub(crate) const SUBJECTS: [&str; 4] = ["Ann", "Bob", "Carl", "otters"];
pub(crate) const VERBS: [&str; 3] = ["like", "eat", "sell"];
pub(crate) const OBJECTS: [&str; 3] = ["tea", "rye", "jam"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fact {
    pub(crate) subject: &'static str,
    pub(crate) is_denied: bool,
    pub(crate) verb: &'static str,
    pub(crate) object: &'static str,
}

impl Fact {
    /// In the notation of `tree`.
    pub(crate) fn tree(self) -> String {
        let Self { subject, verb, object, .. } = self;
        let (noun, tense, does, s) = if subject == "otters" {
            ("NNS", "VBP", "do", "")
        } else {
            ("NNP", "VBZ", "does", "s")
        };
        if self.is_denied {
            format!(
                "{subject}/{noun}/4/nsubj {does}/{tense}/4/aux not/RB/4/advmod {verb}/VB/0/root \
                 {object}/NN/4/obj"
            )
        } else {
            format!("{subject}/{noun}/2/nsubj {verb}{s}/{tense}/0/root {object}/NN/2/obj")
        }
    }
}

/// Gives each negation its widest reading: it lasts until "but", a singular verb or a new subject.
///
/// # Errors
/// If a verb does not agree, or a conjunction does not distribute.
pub(crate) fn read(text: &str) -> Result<BTreeSet<Fact>, String> {
    let (mut subjects, mut verbs) = (Vec::new(), Vec::new());
    let (mut is_denied, mut follows_object, mut conjunction) = (false, false, "");
    let mut facts = BTreeSet::new();
    for word in text.split([' ', ',', '.']).filter(|word| !word.is_empty()) {
        let among = |list: &[&'static str], word: &str| {
            list.iter().copied().find(|listed| listed.eq_ignore_ascii_case(word))
        };
        let is_plural = subjects.len() > 1 || subjects == ["otters"];
        let agree = |is_singular: bool| {
            if is_singular == is_plural { Err(format!("{word} does not agree")) } else { Ok(()) }
        };
        let distribute = |is_denied: bool| match (conjunction, is_denied) {
            ("and", true) | ("or", false) => Err(format!("{conjunction} before {word}")),
            _ => Ok(()),
        };
        let verb = among(&VERBS, word.trim_end_matches('s'));
        if follows_object && (verb.is_some() || matches!(word, "do" | "does")) {
            verbs.clear();
        }
        if let Some(subject) = among(&SUBJECTS, word) {
            if follows_object {
                (subjects, verbs, is_denied) = Default::default();
            }
            subjects.push(subject);
        } else if let Some(verb) = verb {
            is_denied &= !word.ends_with('s') && conjunction != "but";
            distribute(is_denied)?;
            if !is_denied {
                agree(word.ends_with('s'))?;
            }
            verbs.push(verb);
        } else if let Some(object) = among(&OBJECTS, word) {
            distribute(is_denied)?;
            for &subject in &subjects {
                facts.extend(verbs.iter().map(|&verb| Fact { subject, is_denied, verb, object }));
            }
        } else if matches!(word, "and" | "or" | "but") {
            conjunction = word;
            continue;
        } else if matches!(word, "do" | "does") {
            agree(word == "does")?;
        } else if word == "not" {
            is_denied = true;
        } else {
            return Err(format!("unknown word {word}"));
        }
        (conjunction, follows_object) = ("", OBJECTS.contains(&word));
    }
    Ok(facts)
}

#[test]
fn the_reader_notices_the_faults_that_it_is_there_for() {
    assert!(read("Ann and Bob likes tea.").is_err());
    assert!(read("Ann does not like tea and jam.").is_err());
    assert!(read("Otters do not like tea and eat jam.").is_err());
    assert_eq!(read("Ann and Bob like tea and jam but do not sell rye.").unwrap().len(), 6);
}
