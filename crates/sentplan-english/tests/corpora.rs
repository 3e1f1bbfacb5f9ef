//! Measures the lexicon against public word lists. `docs/lexicon.md` gives the method.
//!
//! Run with `--ignored --nocapture` for the figures, and with `SHOW_MISSES=1` for each miss.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::LazyLock;

use itertools::Itertools;
use sentplan_english::{Animacy, VerbForm, adjective, adverb, indefinite_article, noun, verb};

fn read(name: &str) -> String {
    let root = PathBuf::from(std::env::var_os("SENTPLAN_CORPORA").expect("set SENTPLAN_CORPORA"));
    std::fs::read_to_string(root.join(name)).expect(name)
}

/// The tags of each word and lemma in EWT's and GUM's train and dev files.
static TAGS: LazyLock<HashMap<String, HashSet<String>>> = LazyLock::new(|| {
    let files =
        ["ewt/en_ewt-ud-train", "ewt/en_ewt-ud-dev", "gum/en_gum-ud-train", "gum/en_gum-ud-dev"];
    let text = files.map(|file| read(&format!("{file}.conllu"))).concat();
    let tokens = text.lines().filter_map(|line| line.split('\t').next_array());
    let tagged =
        tokens.flat_map(|[_, word, lemma, tag]| [word, lemma].map(|key| (key.into(), tag.into())));
    tagged.into_grouping_map().collect()
});

/// A question about a lemma, with every answer that is right.
#[derive(Clone)]
struct Case {
    lemma: String,
    input: String,
    right: Vec<String>,
}

type Answer<'a> = &'a dyn Fn(&str) -> String;

/// Percentages right, among the lemmas that the treebanks have.
struct Score {
    with_tag: f64,
    with_any_tag: f64,
}

fn measure(task: &str, tag: &str, cases: &[Case], ours: Answer<'_>, baseline: Answer<'_>) -> Score {
    let attested = cases.iter().filter(|case| TAGS.contains_key(&case.lemma)).collect_vec();
    let tagged =
        attested.iter().copied().filter(|case| TAGS[&case.lemma].contains(tag)).collect_vec();
    let score = |cases: &[&Case], answer: Answer<'_>| {
        percent(cases, |case| case.right.contains(&answer(&case.input)))
    };
    let columns = [(tag, &tagged), ("any tag", &attested), ("all", &cases.iter().collect())];
    let columns = columns.map(|(name, cases)| {
        format!(
            "{name} {:.1} ({:.1}) of {}",
            score(cases, ours),
            score(cases, baseline),
            cases.len()
        )
    });
    println!("{task}, % right (baseline): {}", columns.join(", "));
    if std::env::var_os("SHOW_MISSES").is_some() {
        for Case { input, right, .. } in
            tagged.iter().filter(|case| !case.right.contains(&ours(&case.input)))
        {
            println!("  {input}: {}, not {}", ours(input), right.join("/"));
        }
    }
    Score { with_tag: score(&tagged, ours), with_any_tag: score(&attested, ours) }
}

fn percent<T>(items: &[T], holds: impl Fn(&T) -> bool) -> f64 {
    100.0 * items.iter().filter(|item| holds(item)).count() as f64 / items.len() as f64
}

/// From each listed lemma of a class, less names, to its form in a column.
fn inflections(class: &str, column: usize) -> Vec<Case> {
    let file = read("lexicon/inflections.csv");
    let rows = file.lines().map(|line| line.split(',').collect_vec());
    let rows = rows.filter(|row| row[1] == class && !row[0].contains(char::is_uppercase));
    let case = |row: Vec<&str>| {
        // A participle that is spelt as the past is left blank.
        let field = [row[2 + column], row[2]].into_iter().find(|field| !field.is_empty())?;
        let right = field.split('/').map_into().collect();
        Some(Case { lemma: row[0].into(), input: row[0].into(), right })
    };
    rows.filter_map(case).collect()
}

/// From the first spelling of each form to any lemma that has it.
fn reversed(cases: &[Case]) -> Vec<Case> {
    let owners =
        cases.iter().flat_map(|case| case.right.iter().map(|form| (form, case.lemma.clone())));
    let owners = owners.into_group_map();
    let reverse = |Case { lemma, right, .. }: &Case| Case {
        lemma: lemma.clone(),
        input: right[0].clone(),
        right: owners[&right[0]].clone(),
    };
    cases.iter().map(reverse).collect()
}

fn without(word: &str, ending: &str) -> String {
    word.strip_suffix(ending).unwrap_or(word).into()
}

#[test]
#[ignore = "needs the word lists"]
fn articles() {
    let file = read("lexicon/articles.txt");
    let rows = file.lines().filter_map(|line| line.split_once(' ')).collect_vec();
    let score = |takes_an: fn(&str) -> bool| {
        percent(&rows, |&(article, word)| takes_an(word) == (article == "an"))
    };
    let ours = score(|word| indefinite_article(word) == "an");
    let peer = score(|word| in_definite::is_an(word) == in_definite::Is::An);
    let baseline = score(|word| word.starts_with(['a', 'e', 'i', 'o', 'u']));
    println!(
        "articles, % right (baseline): {ours:.3} ({baseline:.2}) of {}; in_definite {peer:.2}",
        rows.len()
    );
    assert!(ours >= 99.9);
}

#[test]
#[ignore = "needs the word lists, EWT and GUM"]
fn plurals() {
    let add_s = |word: &str| format!("{word}s");
    let mut nouns = inflections("noun", 0);
    measure("plural or none", "NOUN", &nouns, &noun::plural, &add_s);
    // The list gives a noun as its own plural if it knows of no other, even "lecture" and "casino".
    nouns.retain(|case| case.right != [&*case.lemma]);
    assert!(measure("plural", "NOUN", &nouns, &noun::plural, &add_s).with_any_tag >= 99.0);
}

#[test]
#[ignore = "needs the word lists, EWT and GUM"]
fn singulars() {
    let nouns = reversed(&inflections("noun", 0));
    let score = measure("singular", "NOUN", &nouns, &noun::singular, &|word| without(word, "s"));
    assert!(score.with_any_tag >= 99.0);
}

#[test]
#[ignore = "needs the word lists, EWT and GUM"]
fn verb_forms() {
    let columns = [
        (VerbForm::Past, "ed"),
        (VerbForm::PastParticiple, "ed"),
        (VerbForm::PresentParticiple, "ing"),
        (VerbForm::ThirdPerson, "s"),
    ];
    let mut scores = Vec::new();
    for (column, (form, ending)) in columns.into_iter().enumerate() {
        let mut verbs = inflections("verb", column);
        let (inflect, add) =
            (|lemma: &str| verb::inflect(lemma, form), |lemma: &str| [lemma, ending].concat());
        let (lemma, remove) =
            (|word: &str| verb::lemma_of(word, form), |word: &str| without(word, ending));
        scores.push(measure(
            &format!("lemma of {form:?}"),
            "VERB",
            &reversed(&verbs),
            &lemma,
            &remove,
        ));
        if form == VerbForm::PastParticiple {
            measure("PastParticiple as listed", "VERB", &verbs, &inflect, &add);
            // Beside "blest" and "learnt", the list leaves out the participle in "ed".
            for (case, past) in verbs.iter_mut().zip_eq(inflections("verb", 0)) {
                case.right.extend(past.right.into_iter().filter(|past| past.ends_with("ed")));
            }
        }
        scores.push(measure(&format!("{form:?}"), "VERB", &verbs, &inflect, &add));
    }
    assert!(scores.iter().all(|score| score.with_any_tag >= 99.0));
}

#[test]
#[ignore = "needs the word lists, EWT and GUM"]
fn person_nouns() {
    let file = read("lexicon/person_nouns.txt");
    let listed: HashSet<_> = file.lines().collect();
    let case = |word: &str| Case {
        lemma: word.into(),
        input: word.into(),
        right: vec![listed.contains(word).to_string()],
    };
    let persons = file.lines().map(case).collect_vec();
    let others = inflections("noun", 0).into_iter().filter(|noun| !listed.contains(&*noun.lemma));
    let others = others.map(|noun| case(&noun.lemma)).collect_vec();

    let ours = |word: &str| (noun::animacy(word) == Some(Animacy::Person)).to_string();
    let baseline = |word: &str| {
        ["er", "or", "ist", "ian", "man"].iter().any(|end| word.ends_with(end)).to_string()
    };
    let persons = measure("is a person", "NOUN", &persons, &ours, &baseline);
    let others = measure("is no person", "NOUN", &others, &ours, &baseline);
    // The aim is 85%. Most misses name a thing as well: "driver", "browser", "ostrich".
    assert!(persons.with_tag >= 84.0 && others.with_tag >= 99.0 && others.with_any_tag >= 99.0);
}

#[test]
#[ignore = "needs EWT and GUM"]
fn coverage() {
    let text = ["ewt/en_ewt-ud-dev.conllu", "gum/en_gum-ud-dev.conllu"].map(read).concat();
    let tokens = text.lines().filter_map(|line| line.split('\t').next_array());
    let words = tokens.map(|[_, word, _, tag]| (tag, word)).into_group_map();
    let known = [
        ("NOUN", percent(&words["NOUN"], |word| noun::is_known(word))),
        ("VERB", percent(&words["VERB"], |word| verb::is_known(word))),
        ("ADJ", percent(&words["ADJ"], |word| adjective::is_known(word))),
        ("ADV", percent(&words["ADV"], |word| adverb::is_known(word))),
    ];
    println!("dev tokens, % known: {known:.1?}");
    assert!(known.iter().all(|&(_, share)| share >= 85.0));
}
