//! The paper's pair features.

use std::collections::BTreeMap;

use sentplan_features::{Fragment, FragmentFeatures, Lexicon, PairFeatures, Profile};
use sentplan_fragments::{Scheme, Sentence, Splitter, Style, Upos, Word};

fn named(features: &PairFeatures, a: &Profile, b: &Profile) -> BTreeMap<String, f32> {
    FragmentFeatures::Paper.names().into_iter().zip(features.values(a, b)).collect()
}

/// A subject, a verb, and punctuation if there is more.
fn clause(text: &str) -> Fragment {
    let words = text.split(' ').enumerate().map(|(index, form)| match index {
        0 => Word::new(form).upos(Upos::Noun).depends_on(1, "nsubj"),
        1 => Word::new(form).upos(Upos::Verb).root(),
        _ => Word::new(form).upos(Upos::Punct).depends_on(1, "punct"),
    });
    Fragment::from_sentence(&Sentence::from_words(words).unwrap(), Scheme::UdV2).unwrap()
}

#[test]
fn table_2() {
    let sentence = Sentence::from_words([
        Word::new("Sam").xpos("NNP").depends_on(5, "nsubj"),
        Word::new(",").xpos(",").depends_on(0, "punct"),
        Word::new("my").xpos("PRP$").depends_on(3, "poss"),
        Word::new("brother").xpos("NN").depends_on(0, "appos"),
        Word::new(",").xpos(",").depends_on(0, "punct"),
        Word::new("arrived").xpos("VBD").root(),
    ]);
    let split = Splitter::new().style(Style::Bare).split_sentence(&sentence.unwrap()).unwrap();
    let features =
        PairFeatures::new(FragmentFeatures::Paper, split.fragments(), &Lexicon::default());
    let values = named(&features, &features.profiles()[0], &features.profiles()[1]);

    assert_eq!(values.len(), 27);
    let table = [
        ("common_words", 1.0),
        ("common_word_weight", 0.0),
        ("common_noun_weight", 0.0),
        ("common_share_of_longer", 1.0 / 3.0),
        ("share_with_verb", 0.5),
        ("length_difference", 1.0),
        ("share_of_verb_roots", 0.5),
        ("same_root", 0.0),
    ];
    assert_eq!(table.map(|(name, _)| (name, values[name])), table);
}

#[test]
fn case_punctuation_normal_form_and_order_do_not_show() {
    let plain = PairFeatures::new(
        FragmentFeatures::Paper,
        &["élans run", "élans rest", "owls rest"].map(clause),
        &Lexicon::default(),
    );
    let dressed = PairFeatures::new(
        FragmentFeatures::Paper,
        &["Owls rest", "E\u{301}lans rest .", "ÉLANS run ! !"].map(clause),
        &Lexicon::default(),
    );
    let values = named(&plain, &plain.profiles()[0], &plain.profiles()[1]);
    assert_eq!(values, named(&dressed, &dressed.profiles()[1], &dressed.profiles()[2]));
    assert_eq!(values["common_noun_weight"], 1.5_f32.ln());
}

#[test]
fn a_joined_profile_has_the_words_and_roots_of_both_sides() {
    let features = PairFeatures::new(
        FragmentFeatures::Paper,
        &["elks run", "owls rest", "elks rest"].map(clause),
        &Lexicon::default(),
    );
    let [a, b, c] = features.profiles() else { panic!("three fragments give three profiles") };
    let values = named(&features, &a.clone().join(b.clone()), c);
    assert_eq!(
        [values["common_words"], values["length_difference"], values["same_root"]],
        [2.0, 2.0, 1.0]
    );
}
