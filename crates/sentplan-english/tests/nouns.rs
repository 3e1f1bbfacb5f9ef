//! Number, countability and animacy.

use sentplan_english::{Animacy, Countability, Number, noun};

#[test]
fn singular_and_plural_undo_each_other() {
    let listed = "cat:cats city:cities day:days box:boxes bus:buses quiz:quizzes child:children \
        person:people leaf:leaves chief:chiefs hero:heroes photo:photos crisis:crises base:bases \
        axis:axes alga:algae genus:genera mitochondrion:mitochondria chairman:chairmen \
        human:humans movie:movies cache:caches stomach:stomachs lens:lenses menu:menus taxi:taxis";
    let unlisted = "blorp:blorps snarfity:snarfities retrovirus:retroviruses \
        microcache:microcaches frogman:frogmen mother-in-law:mothers-in-law ex-wife:ex-wives \
        titmouse:titmice cryptanalysis:cryptanalyses soliloquy:soliloquies";
    let capitalized = "Child:Children Person:People CITY:CITIES CEO:CEOs SSD:SSDs iPhone:iPhones";
    for pair in [listed, unlisted, capitalized].into_iter().flat_map(str::split_whitespace) {
        let (one, many) = pair.split_once(':').unwrap();
        assert_eq!([noun::plural(one), noun::plural(many)], [many; 2]);
        assert_eq!([noun::singular(many), noun::singular(one)], [one; 2]);
    }
}

#[test]
fn some_nouns_have_one_form() {
    for (words, number) in [
        ("sheep series species aircraft data", None),
        ("cattle police scissors", Some(Number::Plural)),
        ("news physics measles advice psycholinguistics", Some(Number::Singular)),
    ] {
        for word in words.split(' ') {
            assert_eq!(noun::number(word), number, "{word}");
            assert_eq!([noun::plural(word), noun::singular(word)], [word; 2]);
        }
    }
}

#[test]
fn every_listed_plural_is_read_back() {
    for lemma in noun::lemmas() {
        let plural = noun::plural(lemma);
        assert!(noun::is_known(lemma) && noun::is_known(&plural), "{lemma}");
        assert!(plural == lemma || noun::number(&plural) != Some(Number::Singular), "{lemma}");
    }
}

#[test]
fn persons_are_told_from_things() {
    for (words, animacy) in [
        ("nurse Women people CEO novelists malacologist ex-minister", Some(Animacy::Person)),
        ("checklist twist river computer committee otters frobnication", Some(Animacy::Thing)),
        ("server printers host blorper tracklist", None),
    ] {
        for word in words.split(' ') {
            assert_eq!(noun::animacy(word), animacy, "{word}");
        }
    }
}

#[test]
fn mass_is_told_from_count() {
    for (words, countability) in [
        ("chair idea university beers", Some(Countability::Count)),
        ("furniture software insulin happiness", Some(Countability::Mass)),
        ("beer chicken experience blorp", None),
    ] {
        for word in words.split(' ') {
            assert_eq!(noun::countability(word), countability, "{word}");
        }
    }
}

#[test]
fn the_head_comes_before_its_modifiers() {
    for (phrase, head) in [
        ("heads of state", "heads"),
        ("Kelm Tower, Norvik", "Tower"),
        ("Mercury (planet)", "Mercury"),
        ("1,000 islands", "islands"),
        ("the above figures", "figures"),
        ("“Out of Time” singer", "singer"),
        ("A", "A"),
        ("", ""),
    ] {
        assert_eq!(noun::head(phrase), head);
    }
}
