//! What holds for any input, however senseless.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sentplan_fragments::{Conjuncts, ConllReader, ConllWriter, Sentence, Splitter, Style, Word};

const CONTENT_WORDS: &str = "mill/NN rye/NN boats/NNS Ann/NNP grinds/VBZ sing/VBP built/VBN sailing/VBG \
    sold/VBD red/JJ slowly/RB not/RB no/DT 1990/CD";
const FUNCTION_WORDS: &str = "is/VBZ a/DT the/DT which/WDT whose/WP$ where/WRB that/IN in/IN of/IN \
    and/CC or/CC but/CC ,/, (/-LRB- )/-RRB- \"/`` ./.";
const LABELS: &str = "conj conj conj cc cc appos appos acl:relcl acl:relcl acl amod nsubj nsubj obj obl \
    nmod case det cop aux mark advmod punct compound flat xcomp parataxis prep pobj pcomp attr relcl";

type Entry = (&'static str, &'static str, Index, bool);

fn entries() -> impl Strategy<Value = Vec<Entry>> {
    let words: Vec<_> =
        [CONTENT_WORDS, FUNCTION_WORDS].iter().flat_map(|w| w.split_whitespace()).collect();
    let labels: Vec<_> = LABELS.split_whitespace().collect();
    prop::collection::vec((select(words), select(labels), any::<Index>(), any::<bool>()), 1..12)
}

/// Each word hangs from an earlier one and stands right beside it, or at the end if `crossing`.
fn sentence(entries: &[Entry], crossing: bool) -> Sentence {
    let head_of = |word: usize| entries[word].2.index(word);
    let mut order = vec![0];
    for (word, &(.., goes_left)) in entries.iter().enumerate().skip(1) {
        let beside = order.iter().position(|&other| other == head_of(word)).unwrap();
        order.insert(
            if goes_left {
                beside
            } else if crossing {
                word
            } else {
                beside + 1
            },
            word,
        );
    }
    let words = order.iter().map(|&word| {
        let (form, xpos) = entries[word].0.split_once('/').unwrap();
        let tagged = Word::new(form).xpos(xpos);
        match order.iter().position(|&other| word > 0 && other == head_of(word)) {
            Some(head) => tagged.depends_on(head, entries[word].1),
            None => tagged.root(),
        }
    });
    Sentence::from_words(words).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn fragments_are_trees_that_keep_every_content_word(entries in entries(), crossing: bool, bare: bool) {
        let sentence = sentence(&entries, crossing);
        let style = if bare { Style::Bare } else { Style::Sentence };
        let splitter = Splitter::new().conjuncts(Conjuncts::Split).style(style).max_fragments(5);
        let split = splitter.split_sentence(&sentence).unwrap();
        prop_assert!((1..=5).contains(&split.fragments().len()));

        let mut writer = ConllWriter::new(Vec::new());
        split.fragments().iter().try_for_each(|fragment| writer.write_fragment(fragment)).unwrap();
        let reread: Result<Vec<_>, _> = ConllReader::new(&writer.into_inner()[..]).collect();
        prop_assert_eq!(reread.unwrap().len(), split.fragments().len());

        for (index, token) in sentence.tokens().enumerate() {
            let is_content = CONTENT_WORDS.split_whitespace().any(|w| w.split('/').next() == Some(token.form()));
            let is_kept = split.provenance().iter().any(|origin| origin.tokens().contains(&Some(index)));
            prop_assert!(is_kept || !is_content, "lost token {index} of {:?}", sentence.tokens().collect::<Vec<_>>());
        }
    }

    #[test]
    fn damage_never_changes_the_number_of_sentences(place: Index, byte in select(&b"\t\n\r#_-.019 \xff"[..])) {
        let mut bytes = include_bytes!("cases/coref_discontinuous.conllu").to_vec();
        *place.get_mut(&mut bytes) = byte;
        if let Ok(sentences) = ConllReader::new(&bytes[..]).collect::<Result<Vec<_>, _>>() {
            prop_assert_eq!(sentences.len(), 2);
            for error in sentences.iter().filter_map(|sentence| sentence.mentions().err()) {
                prop_assert!(error.line().is_some());
            }
        }
    }
}
