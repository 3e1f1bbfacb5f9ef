//! The analyses of plain sentences.

use itertools::Itertools;
use sentplan_parse::{ParseError, Parser};
use sentplan_syntax::{Sentence, Token, WordError};

fn parse(text: &str) -> Sentence {
    Parser::english().parse_sentences([text]).remove(0).unwrap()
}

fn column<'a>(sentence: &'a Sentence, of: impl Fn(Token<'a>) -> Option<&'a str>) -> String {
    sentence.tokens().map(|token| of(token).unwrap_or("_")).join(" ")
}

#[test]
fn short_sentences_are_clauses_with_or_without_a_stop() {
    for (text, labels) in [
        ("Otters hunt fish", "nsubj root obj"),
        ("Ann quizzes the class", "nsubj root det obj"),
        ("Bacteria are unicellular", "nsubj cop root"),
        ("The sheep grazes", "det nsubj root"),
        ("The lake freezes in winter", "det nsubj root case obl"),
        ("Version 3.2 adds dark mode", "nsubj flat root amod obj"),
        ("Simmer for 20 minutes", "root case nummod obl"),
    ] {
        assert_eq!(column(&parse(text), Token::relation), labels, "{text}");
        assert_eq!(column(&parse(&format!("{text}.")), Token::relation), format!("{labels} punct"));
    }
}

#[test]
fn a_conjunct_is_read_as_its_partner_is() {
    assert_eq!(
        column(&parse("The tenant pays rent and bills."), Token::xpos),
        "DT NN VBZ NN CC NNS ."
    );
    assert_eq!(
        column(&parse("He was captured and tortured."), Token::xpos),
        "PRP VBD VBN CC VBN ."
    );
}

#[test]
fn labels_keep_their_subtypes() {
    let labels = column(&parse("Her book was written by a friend"), Token::relation);
    assert_eq!(labels, "nmod:poss nsubj:pass aux:pass root case det obl:agent");
}

#[test]
fn words_have_tags_features_and_lemmas() {
    let sentence = parse("Mice haven’t eaten Orla's biggest loaves");
    assert_eq!(column(&sentence, Token::xpos), "NNS VBP RB VBN NNP POS JJS NNS");
    assert_eq!(column(&sentence, Token::lemma), "mouse have not eat Orla 's big loaf");
    assert_eq!(column(&sentence, |token| token.feature("Number")), "Plur Plur _ _ Sing _ _ Plur");
}

#[test]
fn nonsense_is_less_sure_than_sense() {
    let least = |text| (0..5).filter_map(|index| parse(text).confidence(index)).fold(1.0, f32::min);
    assert!(least("The hotel has a pool") > 0.9);
    assert!(least("of the and quickly ran by if") < 0.6);
}

#[test]
fn ready_tokens_are_kept() {
    let parsed = Parser::english().parse_tokens([["New York", "is", "well-known"]]);
    assert_eq!(column(parsed[0].as_ref().unwrap(), Token::relation), "nsubj cop root");
}

#[test]
fn a_bad_sentence_spoils_no_other() {
    let long = "la ".repeat(Parser::MAX_WORDS + 1);
    let parsed = Parser::english().parse_sentences(["", &long, "Go."]);
    assert!(matches!(parsed[0], Err(ParseError::Words(WordError::NoWords))));
    assert!(matches!(parsed[1], Err(ParseError::TooLong { words: 251, .. })));
    assert!(parsed[2].is_ok());
    let parsed = Parser::english().parse_tokens([["a", ""], ["a", "b\tc"]]);
    assert!(parsed.iter().all(|parsed| matches!(parsed, Err(ParseError::Words(_)))));
}
