//! What each construction splits into, and which are left whole.

mod common;

use common::tree;
use sentplan_fragments::{
    Conjuncts, ConllReader, Scheme, Sentence, SplitErrorKind, Splitter, Style,
};

fn texts(splitter: &Splitter, sentence: &Sentence) -> Vec<String> {
    splitter.split_sentence(sentence).unwrap().fragments().iter().map(ToString::to_string).collect()
}

fn split_conj() -> Splitter {
    Splitter::new().conjuncts(Conjuncts::Split)
}

#[track_caller]
fn assert_splits(notation: &str, expected: &[&str]) {
    assert_eq!(texts(&split_conj(), &tree(notation)), expected);
}

#[track_caller]
fn assert_whole(notation: &str) {
    let texts = texts(&split_conj(), &tree(notation));
    assert_eq!(texts.len(), 1, "{texts:?}");
}

fn case(text: &str) -> Vec<Sentence> {
    ConllReader::new(text.as_bytes()).map(Result::unwrap).collect()
}

const SAM: &str =
    "Sam/NNP/6/nsubj ,/4 my/PRP$/4/nmod:poss brother/NN/1/appos ,/4 arrived/VBD/0/root";

#[test]
fn appositions_in_both_styles() {
    assert_splits(SAM, &["Sam arrived.", "Sam is my brother."]);
    let bare = Splitter::new().style(Style::Bare).split_sentence(&tree(SAM)).unwrap();
    let [host, apposition] = bare.fragments() else { panic!("{bare:?}") };
    assert_eq!([host.to_string(), apposition.to_string()], ["Sam arrived", "Sam, my brother"]);
    assert_eq!(apposition.root().unwrap().form(), "Sam");
}

#[test]
fn provenance_marks_supplied_words() {
    let split = Splitter::new().split_sentence(&tree(SAM)).unwrap();
    assert_eq!(split.provenance()[1].tokens(), [Some(0), None, Some(2), Some(3), None]);
}

#[test]
fn long_modifiers_split_and_short_ones_stay() {
    let mill = tree(
        "The/DT/3/det old/JJ/3/amod mill/NN/8/nsubj built/VBN/3/acl of/IN/7/case red/JJ/7/amod \
         brick/NN/4/obl burned/VBD/0/root",
    );
    assert_eq!(
        texts(&Splitter::new(), &mill),
        ["The old mill burned.", "The old mill was built of red brick."]
    );
    assert_eq!(texts(&Splitter::new().style(Style::Bare), &mill)[1], "mill built of red brick");
    assert_splits(
        "Ann/NNP/7/nsubj ,/5 61/CD/4/nummod years/NNS/5/obl:npmod old/JJ/1/amod ,/5 swims/VBZ/0/root",
        &["Ann swims.", "Ann is 61 years old."],
    );
    assert_whole("Mills/NNS/5/nsubj built/VBN/1/acl of/IN/4/case brick/NN/2/obl last/VBP/0/root");
}

#[test]
fn relative_clauses_get_their_noun_back() {
    let host = "We/PRP/2/nsubj saw/VBD/0/root the/DT/4/det mill/NN/2/obj";
    let clauses = [
        ("that/WDT/6/nsubj burned/VBD/4/acl:relcl", "The mill burned."),
        (
            "that/WDT/7/obj Ann/NNP/7/nsubj sold/VBD/4/acl:relcl today/NN/7/obl",
            "Ann sold the mill today.",
        ),
        ("Ann/NNP/6/nsubj sold/VBD/4/acl:relcl", "Ann sold the mill."),
        ("Ann/NNP/6/nsubj works/VBZ/4/acl:relcl in/IN/6/obl", "Ann works in the mill."),
        (
            "in/IN/6/case which/WDT/8/obl Ann/NNP/8/nsubj works/VBZ/4/acl:relcl",
            "Ann works in the mill.",
        ),
        (
            "which/WDT/7/obl Ann/NNP/7/nsubj works/VBZ/4/acl:relcl in/IN/5/case",
            "Ann works in the mill.",
        ),
        ("where/WRB/7/advmod Ann/NNP/7/nsubj works/VBZ/4/acl:relcl", "Ann works in the mill."),
        ("whose/WP$/6/nmod:poss roof/NN/7/nsubj leaks/VBZ/4/acl:relcl", "The mill's roof leaks."),
    ];
    for (clause, expected) in clauses {
        assert_splits(&format!("{host} {clause}"), &["We saw the mill.", expected]);
    }
}

#[test]
fn nested_and_coordinated_heads() {
    assert_splits(
        "Ann/NNP/2/nsubj met/VBD/0/root Bob/NNP/2/obj ,/6 a/DT/6/det baker/NN/3/appos \
         who/WP/8/nsubj sings/VBZ/6/acl:relcl",
        &["Ann met Bob.", "Bob is a baker.", "A baker sings."],
    );
    assert_splits(
        "I/PRP/2/nsubj met/VBD/0/root Ann/NNP/2/obj and/CC/5/cc Bob/NNP/3/conj ,/8 \
         who/WP/8/nsubj sing/VBP/3/acl:relcl",
        &["I met Ann.", "I met Bob.", "Ann and Bob sing."],
    );
}

#[test]
fn modifiers_that_are_not_facts_stay() {
    assert_whole(
        "No/DT/2/det pupil/NN/5/nsubj who/WP/4/nsubj cheated/VBD/2/acl:relcl passed/VBD/0/root",
    );
    assert_whole("Those/DT/4/nsubj who/WP/3/nsubj wait/VBP/1/acl:relcl win/VBP/0/root");
    assert_whole("I/PRP/2/nsubj know/VBP/0/root what/WP/2/obj you/PRP/5/nsubj did/VBD/3/acl:relcl");
    assert_whole(
        "The/DT/2/det plan/NN/7/nsubj to/TO/4/mark sell/VB/2/acl the/DT/6/det mill/NN/4/obj failed/VBD/0/root",
    );
    assert_whole(
        "It/PRP/2/nsubj opens/VBZ/0/root Monday/NNP/2/obl ,/5 May/NNP/3/appos 4/CD/5/nummod",
    );
    assert_whole("We/PRP/2/nsubj toured/VBD/0/root Oslo/NNP/2/obj ,/5 Norway/NNP/3/appos");
    assert_whole(
        "I/PRP/3/nsubj never/RB/3/advmod owned/VBD/0/root a/DT/5/det car/NN/3/obj that/WDT/7/nsubj ran/VBD/5/acl:relcl",
    );
    assert_whole("*/0 */1 */1");
}

#[test]
fn conjuncts_share_what_they_should() {
    assert_splits(
        "They/PRP/3/nsubj either/CC/3/cc:preconj ski/VBP/0/root or/CC/5/cc snowboard/VBP/3/conj",
        &["They ski.", "They snowboard."],
    );
    assert_splits(
        "Bell/NNP/2/nsubj makes/VBZ/0/root and/CC/4/cc sells/VBZ/2/conj radios/NNS/2/obj",
        &["Bell makes radios.", "Bell sells radios."],
    );
    assert_splits(
        "It/PRP/4/nsubj:pass has/VBZ/4/aux been/VBN/4/aux:pass built/VBN/0/root and/CC/6/cc tested/VBN/4/conj",
        &["It has been built.", "It has been tested."],
    );
    assert_splits(
        "Rye/NN/3/nsubj is/VBZ/3/cop hardy/JJ/0/root and/CC/5/cc grows/VBZ/3/conj fast/RB/5/advmod",
        &["Rye is hardy.", "Rye grows fast."],
    );
    assert_splits(
        "Pay/VB/0/root with/IN/4/case a/DT/4/det card/NN/1/obl or/CC/6/cc app/NN/4/conj",
        &["Pay with a card.", "Pay with an app."],
    );
    assert_splits(
        "If/IN/3/mark it/PRP/3/nsubj rains/VBZ/6/advcl ,/3 we/PRP/6/nsubj stay/VBP/0/root \
         and/CC/9/cc they/PRP/9/nsubj go/VBP/6/conj",
        &["If it rains, we stay.", "If it rains, they go."],
    );
    assert_splits(
        "Ann/NNP/4/nsubj and/CC/3/cc Bob/NNP/1/conj like/VBP/0/root tea/NN/4/obj",
        &["Ann likes tea.", "Bob likes tea."],
    );
}

#[test]
fn juxtaposed_clauses_split_unless_one_is_a_comment() {
    let start = "It/PRP/2/nsubj rained/VBD/0/root";
    assert_splits(
        &format!("{start} ;/5 we/PRP/5/nsubj stayed/VBD/2/parataxis"),
        &["It rained.", "We stayed."],
    );
    assert_whole(&format!("{start} ,/5 she/PRP/5/nsubj said/VBD/2/parataxis"));
}

#[test]
fn negation_keeps_its_scope() {
    let start = "Ann/NNP/4/nsubj did/VBD/4/aux not/RB/4/advmod sing/VB/0/root";
    assert_splits(
        &format!("{start} or/CC/6/cc dance/VB/4/conj"),
        &["Ann did not sing.", "Ann did not dance."],
    );
    assert_splits(
        &format!("{start} but/CC/6/cc danced/VBD/4/conj"),
        &["Ann did not sing.", "Ann danced."],
    );
    assert_whole(&format!("{start} and/CC/6/cc dance/VB/4/conj"));
    assert_whole(
        "Ann/NNP/3/nsubj neither/CC/3/cc:preconj sang/VBD/0/root nor/CC/5/cc danced/VBD/3/conj",
    );
}

#[test]
fn groups_stay_together() {
    assert_whole(
        "It/PRP/2/nsubj runs/VBZ/0/root between/IN/4/case Ash/NNP/2/obl and/CC/6/cc Elm/NNP/4/conj",
    );
    assert_whole("Ann/NNP/4/nsubj and/CC/3/cc Bob/NNP/1/conj met/VBD/0/root");
    assert_whole(
        "Ann/NNP/4/nsubj and/CC/3/cc Bob/NNP/1/conj chose/VBD/0/root tea/NN/4/obj and/CC/7/cc \
         milk/NN/5/conj respectively/RB/4/advmod",
    );
    assert_whole(
        "Buy/VB/0/root a/DT/3/det hundred/CD/6/nummod and/CC/5/cc four/CD/3/conj eggs/NNS/1/obj",
    );
}

#[test]
fn or_can_stay_whole() {
    let splitter = Splitter::new().conjuncts(Conjuncts::SplitExceptOr);
    let with =
        |word| tree(&format!("They/PRP/2/nsubj ski/VBP/0/root {word}/CC/4/cc skate/VBP/2/conj"));
    assert_eq!(texts(&splitter, &with("or")), ["They ski or skate"]);
    assert_eq!(texts(&splitter, &with("and")), ["They ski.", "They skate."]);
}

#[test]
fn the_cap_leaves_inner_coordinations_whole() {
    let bell = tree(
        "Bell/NNP/2/nsubj makes/VBZ/0/root and/CC/4/cc sells/VBZ/2/conj electronic/JJ/10/amod ,/7 \
         computer/NN/5/conj and/CC/9/cc building/NN/5/conj products/NNS/2/obj",
    );
    assert_eq!(texts(&split_conj(), &bell).len(), 6);
    let capped = texts(&split_conj().max_fragments(3), &bell);
    assert_eq!(capped[1], "Bell sells electronic, computer and building products.");
    assert_eq!(texts(&split_conj().max_fragments(0), &bell).len(), 1);
}

#[test]
fn every_scheme_gives_the_same_fragments() {
    let words = "Ann/NNP ,/, who/WP is/VBZ a/DT nurse/NN ,/, sells/VBZ rye/NN in/IN Ash/NNP ,/, Elm/NNP and/CC Oak/NNP";
    let schemes = [
        (
            Scheme::UdV2,
            "8/nsubj 6/punct 6/nsubj 6/cop 6/det 1/acl:relcl 6/punct 0/root 8/obj 11/case 8/obl 13/punct 11/conj 15/cc 11/conj",
        ),
        (
            Scheme::UdV1,
            "8/nsubj 1/punct 6/nsubj 6/cop 6/det 1/acl:relcl 1/punct 0/root 8/dobj 11/case 8/nmod 11/punct 11/conj 11/cc 11/conj",
        ),
        (
            Scheme::Stanford,
            "8/nsubj 1/punct 6/nsubj 6/cop 6/det 1/rcmod 1/punct 0/root 8/dobj 8/prep 10/pobj 11/punct 11/conj 11/cc 11/conj",
        ),
        (
            Scheme::Spacy,
            "8/nsubj 1/punct 4/nsubj 1/relcl 6/det 4/attr 1/punct 0/ROOT 8/dobj 8/prep 10/pobj 11/punct 11/conj 13/cc 13/conj",
        ),
    ];
    let splits = schemes.map(|(scheme, arcs)| {
        let notation =
            words.split(' ').zip(arcs.split(' ')).map(|(word, arc)| format!("{word}/{arc} "));
        let sentence = tree(&notation.collect::<String>());
        assert_eq!(Scheme::detect([&sentence]), scheme);
        let expected = [
            "Ann sells rye in Ash.",
            "Ann sells rye in Elm.",
            "Ann sells rye in Oak.",
            "Ann is a nurse.",
        ];
        assert_eq!(texts(&split_conj().scheme(scheme), &sentence), expected);
        split_conj().split_sentence(&sentence).unwrap()
    });
    assert!(splits.iter().all(|split| *split == splits[0]), "the trees differ");
}

#[test]
fn trees_with_no_tags_split_too() {
    assert_splits(
        "Ferries/_/6/nsubj ,/_/4/punct which/_/4/nsubj burn/_/1/acl:relcl diesel/_/4/obj carry/_/0/root \
         cars/_/6/obj and/_/9/cc vans/_/7/conj",
        &["Ferries carry cars.", "Ferries carry vans.", "Ferries burn diesel."],
    );
}

#[test]
fn negation_survives_poor_tags() {
    assert_splits(
        "It/_/4/nsubj:pass was/_/4/aux:pass not/_/4/advmod renamed/_/0/root or/_/6/cc moved/_/4/conj",
        &["It was not renamed.", "It was not moved."],
    );
    assert_whole(
        "We/PRP/4/nsubj do/VBP/4/aux not/RB/4/neg smoke/VB/0/ROOT or/CC/4/cc drink/VBP/4/conj",
    );
}

#[test]
fn negative_adverbs_are_negations() {
    assert_splits(
        "Ann/NNP/4/nsubj no/RB/3/advmod longer/RBR/4/advmod sings/VBZ/0/root or/CC/6/cc acts/VBZ/4/conj",
        &["Ann no longer sings.", "Ann no longer acts."],
    );
    assert_whole("Ann/NNP/3/nsubj rarely/RB/3/advmod sings/VBZ/0/root and/CC/5/cc acts/VBZ/3/conj");
}

#[test]
fn no_fragment_claims_more_than_its_sentence() {
    assert_whole("Dogs/NNS/4/nsubj that/WDT/3/nsubj bark/VBP/1/acl:relcl bite/VBP/0/root");
    assert_whole("Only/RB/2/advmod Ann/NNP/5/nsubj and/CC/4/cc Bob/NNP/2/conj passed/VBD/0/root");
    assert_whole(
        "All/DT/2/nsubj left/VBD/0/root except/IN/4/case Ann/NNP/2/obl and/CC/6/cc Bob/NNP/4/conj",
    );
    assert_whole(
        "The/DT/2/det man/NN/7/nsubj I/PRP/4/nsubj asked/VBD/2/acl:relcl to/TO/6/mark leave/VB/4/xcomp stayed/VBD/0/root",
    );
}

#[test]
fn spacy_attaches_low() {
    assert_splits(
        "Bell/NNP/2/nsubj makes/VBZ/0/ROOT and/CC/2/cc sells/VBZ/2/conj cars/NNS/4/dobj in/IN/2/prep Ash/NNP/6/pobj",
        &["Bell makes cars in Ash.", "Bell sells cars in Ash."],
    );
    assert_whole(
        "Ann/NNP/2/nsubj lives/VBZ/0/ROOT and/CC/2/cc works/VBZ/2/conj in/IN/4/prep Ash/NNP/5/pobj",
    );
    assert_splits(
        "Ann/NNP/8/nsubj and/CC/1/cc Bob/NNP/1/conj ,/3 my/PRP$/6/poss cousins/NNS/3/appos ,/3 swim/VBP/0/ROOT",
        &["Ann swims.", "Bob swims.", "Ann and Bob are my cousins."],
    );
    let juxtaposed = tree("It/PRP/2/nsubj rained/VBD/5/ccomp ;/5 we/PRP/5/nsubj stayed/VBD/0/ROOT");
    assert_eq!(
        texts(&split_conj().scheme(Scheme::Spacy), &juxtaposed),
        ["It rained.", "We stayed."]
    );
}

#[test]
fn spacy_case() {
    let sentence = &case(include_str!("cases/spacy_labels.conllu"))[0];
    assert_eq!(
        texts(&Splitter::new(), sentence),
        ["Ferries carry cars, vans and bikes.", "Ferries burn diesel."]
    );
    let expected = [
        "Ferries carry cars.",
        "Ferries carry vans.",
        "Ferries carry bikes.",
        "Ferries burn diesel.",
    ];
    assert_eq!(texts(&split_conj(), sentence), expected);
}

#[test]
fn stanford_case() {
    for sentence in case(include_str!("cases/stanford_basic.conllx")) {
        let sentences = [
            "Harbour Mill grinds rye.",
            "Harbour Mill is built of red brick.",
            "Rye grows nearby.",
        ];
        assert_eq!(texts(&Splitter::new(), &sentence), sentences);
        assert_eq!(
            texts(&Splitter::new().style(Style::Bare), &sentence)[1],
            "Harbour Mill built of red brick"
        );
    }
}

#[test]
fn a_sentence_with_no_tree_is_an_error() {
    let sentence = &case(include_str!("cases/unparsed_heads.conllu"))[0];
    let error = Splitter::new().split_sentence(sentence).unwrap_err();
    assert_eq!((error.kind(), error.line()), (&SplitErrorKind::NoTree, Some(1)));
}

#[test]
fn settings_are_data() {
    let json = r#"{"conjuncts": "split_except_or", "style": "bare", "scheme": "ud_v1", "max_tree_depth": 9}"#;
    let splitter = Splitter::new().conjuncts(Conjuncts::SplitExceptOr).style(Style::Bare);
    let splitter = splitter.scheme(Scheme::UdV1).max_tree_depth(9);
    assert_eq!(serde_json::from_str::<Splitter>(json).unwrap(), splitter);
    let saved = serde_json::to_string(&splitter).unwrap();
    assert_eq!(serde_json::from_str::<Splitter>(&saved).unwrap(), splitter);
    assert!(serde_json::from_str::<Splitter>(r#"{"conjunct": "split"}"#).is_err());
}
