//! Random words, names, titles and subjects.

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use sentplan_syntax::Upos;

use super::editing::{capitalized, extract, root, subtree};
use crate::tagset::Tagset;
use crate::train::example::{Example, Gold};
use crate::train::lexicon::Entry;

/// The forms that have one Penn tag.
#[derive(Default)]
struct Pool<'a> {
    all: Vec<&'a str>,
    /// Those whose lemma the treebank has in that class, which are the commoner ones.
    familiar: Vec<&'a str>,
    /// Those that are both a noun and a verb, and that the treebank has as either.
    ambiguous: Vec<&'a str>,
}

pub(super) struct Phrases<'a> {
    tagset: &'a Tagset,
    pools: BTreeMap<&'a str, Pool<'a>>,
    names: Vec<&'a str>,
    /// The treebank's short phrases, by the Penn tag of their head.
    short: BTreeMap<&'a str, Vec<Example>>,
}

impl<'a> Phrases<'a> {
    pub(super) fn new(examples: &'a [Example], entries: &'a [Entry], tagset: &'a Tagset) -> Self {
        let words = || examples.iter().flatten();
        let seen: BTreeSet<_> =
            words().map(|word| (word.lemma.as_str(), tagset.xpos_of(word).get(..2))).collect();
        let listed: BTreeSet<_> =
            entries.iter().map(|entry| (entry.form.as_str(), entry.xpos.get(..2))).collect();
        let mut pools = BTreeMap::<_, Pool<'_>>::new();
        for Entry { form, lemma, xpos } in entries {
            let classes = [Some("NN"), Some("VB")];
            let is_ambiguous = classes.iter().all(|&class| listed.contains(&(form, class)))
                && classes.iter().any(|&class| seen.contains(&(lemma, class)));
            let pool = pools.entry(*xpos).or_default();
            pool.all.push(form);
            pool.familiar.extend(seen.contains(&(lemma, xpos.get(..2))).then_some(&**form));
            pool.ambiguous.extend(is_ambiguous.then_some(&**form));
        }

        let is_name = |form: &str| {
            form.len() > 2
                && form.starts_with(char::is_uppercase)
                && form.chars().skip(1).all(char::is_lowercase)
        };
        let names = words().filter(|word| tagset.xpos_of(word) == "NNP" && is_name(&word.form));
        let names: BTreeSet<_> = names.map(|word| &*word.form).collect();

        let mut short = BTreeMap::<_, Vec<_>>::new();
        for example in examples {
            for (at, word) in example.iter().enumerate() {
                if let Some(phrase) = short_phrase(example, at, tagset) {
                    short.entry(tagset.xpos_of(word)).or_default().push(phrase);
                }
            }
        }
        Self { tagset, pools, names: names.into_iter().collect(), short }
    }

    /// A word with this Penn tag.
    pub(super) fn form(&self, xpos: &str, random: &mut impl Rng) -> Option<String> {
        if xpos == "NNP" {
            return self.name(random);
        }
        let pool = self.pools.get(xpos)?;
        let forms = match random.random_range(0..10) {
            0..3 if pool.ambiguous.len() > pool.all.len() / 20 => &pool.ambiguous,
            0..7 => &pool.familiar,
            _ => &pool.all,
        };
        let form = forms.choose(random)?;
        // Each trade has words that no lexicon lists, and that only their ending tells apart.
        if form.len() > 5 && random.random_bool(0.12) {
            return Some(blend(pool.all.choose(random)?, form, random));
        }
        Some(form.to_string())
    }

    /// "Orla", or an invented name such as "Orlbury", "OrlaBea", "OBN" or "O320".
    fn name(&self, random: &mut impl Rng) -> Option<String> {
        let [first, second] = [self.names.choose(random)?, self.names.choose(random)?];
        let initials = |count, random: &mut _| -> String {
            self.names.sample(random, count).filter_map(|name| name.chars().next()).collect()
        };
        Some(match random.random_range(0..100) {
            0..44 => first.to_string(),
            44..88 => blend(first, second, random),
            88..91 => format!("{first}{second}"),
            91..97 => initials(random.random_range(2..5), random),
            _ => {
                initials(random.random_range(1..3), random)
                    + &random.random_range(1..400).to_string()
            }
        })
    }

    pub(super) fn word(&self, upos: Upos, xpos: &str, random: &mut impl Rng) -> Option<Example> {
        self.tagset.word(&self.form(xpos, random)?, upos, xpos)
    }

    /// A noun, which sometimes has a noun or an adjective before it.
    pub(super) fn noun(&self, xpos: &str, random: &mut impl Rng) -> Option<Example> {
        let mut phrase = self.word(Upos::Noun, xpos, random)?;
        let (modifier, label) = match random.random_range(0..8) {
            0 => (self.word(Upos::Noun, "NN", random)?, "compound"),
            1 => (self.word(Upos::Adj, "JJ", random)?, "amod"),
            _ => return Some(phrase),
        };
        self.tagset.prepend(&mut phrase, modifier, label)?;
        Some(phrase)
    }

    /// A name of up to three words.
    pub(super) fn full_name(&self, random: &mut impl Rng) -> Option<Example> {
        let mut name = self.word(Upos::Propn, "NNP", random)?;
        for _ in 0..*[0, 0, 0, 0, 1, 1, 1, 2].choose(random)? {
            self.tagset.append(&mut name, self.word(Upos::Propn, "NNP", random)?, "flat")?;
        }
        Some(name)
    }

    /// What follows "Node", "Plan" or "Version": "db-07", "B" or "3.2".
    fn identifier(&self, random: &mut impl Rng) -> Option<Example> {
        let tagset = self.tagset;
        let number = f64::from(random.random_range(1..300)) / [1.0, 1.0, 10.0].choose(random)?;
        let number = tagset.word(&number.to_string(), Upos::Num, "CD")?;
        match random.random_range(0..10) {
            0..5 => Some(number),
            5..8 => {
                let letter = b'A' + random.random_range(0..26).min(random.random_range(0..8));
                tagset.word(&char::from(letter).to_string(), Upos::Propn, "NNP")
            }
            _ => {
                let stem: String =
                    self.name(random)?.chars().take(random.random_range(2..5)).collect();
                let stem =
                    if random.random_bool(0.5) { stem.to_lowercase() } else { stem.to_uppercase() };
                let (mut code, mut number) = (tagset.word(&stem, Upos::Propn, "NNP")?, number);
                tagset.prepend(&mut number, tagset.word("-", Upos::Punct, "HYPH")?, "punct")?;
                (code[0].touches_next, number[0].touches_next) = (true, true);
                tagset.append(&mut code, number, "flat")?;
                Some(code)
            }
        }
    }

    pub(super) fn subject(&self, is_plural: bool, random: &mut impl Rng) -> Option<Example> {
        let (tagset, xpos) = (self.tagset, if is_plural { "NNS" } else { "NN" });
        let mut phrase = self.word(Upos::Noun, xpos, random)?;
        match (is_plural, random.random_range(0..100)) {
            (_, 0..12) => return self.short.get(xpos)?.choose(random).cloned(),
            (true, 12..24) => {
                let mut second = self.subject(false, random)?;
                phrase = self.subject(false, random)?;
                tagset.prepend(&mut second, tagset.word("and", Upos::Cconj, "CC")?, "cc")?;
                tagset.append(&mut phrase, second, "conj")?;
            }
            (true, _) | (_, 12..44) => {
                phrase = self.noun(xpos, random)?;
                if random.random_bool(if is_plural { 0.25 } else { 0.65 }) {
                    tagset.prepend(&mut phrase, tagset.word("the", Upos::Det, "DT")?, "det")?;
                }
            }
            (_, 44..52) => tagset.append(&mut phrase, self.identifier(random)?, "flat")?,
            (_, 52..66) => return self.title(random),
            (_, 66..71) => {
                // "the Tenant" or "the Aero 14"
                phrase = tagset.word(&capitalized(&phrase[0].form), Upos::Propn, "NNP")?;
                tagset.prepend(&mut phrase, tagset.word("the", Upos::Det, "DT")?, "det")?;
                if random.random_bool(0.3) {
                    let number = random.random_range(1..500).to_string();
                    tagset.append(&mut phrase, tagset.word(&number, Upos::Num, "CD")?, "flat")?;
                }
            }
            _ => return self.full_name(random),
        }
        Some(phrase)
    }

    /// The name of a work or a firm, which is made of ordinary words and is singular.
    pub(super) fn title(&self, random: &mut impl Rng) -> Option<Example> {
        let tagset = self.tagset;
        let mut title = self.in_title_case(random)?;
        if random.random_bool(0.12) {
            let mut subtitle = self.in_title_case(random)?;
            title.last_mut()?.touches_next = true;
            tagset.prepend(&mut subtitle, tagset.word(":", Upos::Punct, ":")?, "punct")?;
            tagset.append(&mut title, subtitle, "appos")?;
        }
        if random.random_bool(0.2) {
            title.last_mut()?.touches_next = true;
            tagset.prepend(&mut title, tagset.word("\"", Upos::Punct, "``")?, "punct")?;
            tagset.append(&mut title, tagset.word("\"", Upos::Punct, "''")?, "punct")?;
            title[0].touches_next = true;
        }
        Some(title)
    }

    fn in_title_case(&self, random: &mut impl Rng) -> Option<Example> {
        let tagset = self.tagset;
        let xpos = *["NN", "NN", "NN", "NNS", "NNS", "VB"].choose(random)?;
        let mut phrase = self.short.get(xpos)?.choose(random)?.clone();
        if xpos != "VB" && random.random_bool(0.4) {
            phrase = self.word(Upos::Noun, xpos, random)?;
            match random.random_range(0..4) {
                0 => {}
                1 => tagset.prepend(&mut phrase, self.word(Upos::Adj, "JJ", random)?, "amod")?,
                _ => {
                    tagset.prepend(&mut phrase, self.word(Upos::Noun, "NN", random)?, "compound")?
                }
            }
        }
        for (at, word) in phrase.iter_mut().enumerate() {
            let is_minor =
                matches!(tagset.upos_of(word), Upos::Adp | Upos::Det | Upos::Cconj | Upos::Part);
            if at == 0 || !is_minor {
                word.form = capitalized(&word.form);
            }
            match tagset.xpos_of(word) {
                "NN" => word.tag = tagset.tag(Upos::Propn, "NNP", &[])?,
                "NNS" => word.tag = tagset.tag(Upos::Propn, "NNPS", &[])?,
                _ => {}
            }
        }
        Some(phrase)
    }
}

/// The start of one word with the end of another.
fn blend(start: &str, end: &str, random: &mut impl Rng) -> String {
    start.chars().take(random.random_range(2..5)).chain(end.chars().skip(3)).collect()
}

/// The phrase under a noun or a bare verb, without the words that tie it to its sentence, if it
/// has a few words and no marks.
fn short_phrase(example: &[Gold], head: usize, tagset: &Tagset) -> Option<Example> {
    let least = match tagset.xpos_of(&example[head]) {
        "NN" | "NNS"
            if ["nsubj", "obj", "obl", "nmod"].contains(&tagset.label_of(&example[head])) =>
        {
            2
        }
        "VB" => 3,
        _ => return None,
    };
    let is_tie = |at: usize| {
        example[at].head == head && ["case", "mark", "cc"].contains(&tagset.label_of(&example[at]))
    };
    let mut words = subtree(example, head);
    words.retain(|&at| !is_tie(at) && !is_tie(example[at].head));
    let is_plain = |&at: &usize| {
        let word = &example[at];
        word.form.chars().all(char::is_alphabetic)
            && (!word.touches_next || Some(&at) == words.last())
            && (at == head
                || words.contains(&word.head)
                    && !["conj", "aux", "cop"].contains(&tagset.label_of(word))
                    && tagset.upos_of(word) != Upos::Verb)
    };
    if !(least..=5).contains(&words.len()) || !words.iter().all(is_plain) {
        return None;
    }
    let phrase = extract(example, &words, head);
    (least == 2 || root(&phrase) == 0).then_some(phrase)
}
