//! How the facts of a group become a sentence.

use sentplan_realize::EnglishRealizer;
use sentplan_triples::Realizer;

use crate::{check, parse};

#[test]
fn verbs_agree() {
    check(&[
        (
            "Bacteria|is|unicellular; Bacteria|are|prokaryotic; Bacteria|has|a cell wall",
            "Bacteria are unicellular and prokaryotic, and have a cell wall.",
        ),
        ("Ann|likes|tea; Bob|likes|tea", "Ann and Bob like tea."),
        ("Ann|numberOfCats|3; Bob|numberOfCats|3", "Ann and Bob each have 3 cats."),
        ("Ann|occupation|Pilot; Bob|occupation|Pilot", "Ann and Bob are pilots."),
        ("United_States|is|large", "The United States is large."),
        ("Athens|is|large", "Athens is large."),
        ("Otters|eat|fish", "Otters eat fish."),
        ("Ann|like|tea", "Ann likes tea."),
        ("Orla and Piet|likes|tea", "Orla and Piet like tea."),
        ("I|is_a|pilot", "I am a pilot."),
        ("cattle|locatedIn|Skarv", "Cattle are located in Skarv."),
        ("Otters|is_a|mammal", "Otters are mammals."),
        ("Alps|is_a|barrier", "The Alps are a barrier."),
    ]);
}

#[test]
fn negations_keep_their_scope() {
    check(&[
        ("Ann|likes|tea; Ann|does_not_like|coffee", "Ann likes tea but does not like coffee."),
        ("The file|was not|renamed; The file|was|moved", "The file was not renamed but was moved."),
        ("The file|was|not renamed; The file|was|moved", "The file was not renamed but was moved."),
        ("Ann|doesn't like|tea; Ann|doesn't like|milk", "Ann doesn't like tea or milk."),
        ("Nobody|likes|tea; Nobody|likes|milk", "Nobody likes tea or milk."),
        ("Tern|colour_not|red", "Tern is not red."),
        ("Ann|not_likes|tea", "Ann does not like tea."),
        ("Flat 2|garden|yes; Flat 2|garage|no", "Flat 2 has a garden but no garage."),
    ]);
}

#[test]
fn the_parts_of_one_matter_share_a_clause() {
    check(&[
        ("Mill|crop|rye; Mill|crop|oats", "The crops of Mill are rye and oats."),
        (
            "Ann|birthYear|1982; Ann|birthPlace|Skarv; Ann|birthDate|1982-07-23",
            "Ann was born in Skarv on 23 July 1982.",
        ),
        ("Mill|country|Norland; Mill|city|Skarv", "Mill is located in Skarv, Norland."),
        ("Ann|birthPlace|Skarv; Skarv|country|Norland", "Ann was born in Skarv, Norland."),
        (
            "Dario|points|31; Dario|rebounds|12; Dario|assists|1",
            "Dario has 31 points, 12 rebounds and 1 assist.",
        ),
        (
            "Wren|eatType|pub; Wren|familyFriendly|yes; Wren|near|Skarv",
            "Wren is a family-friendly pub near Skarv.",
        ),
    ]);
}

#[test]
fn an_attribute_follows_its_owner() {
    check(&[
        ("Order 1|total|$5; Order 1|customer|Jo", "Order 1 comes to $5, and its customer is Jo."),
        (
            "Mill|location|Norland; Norland|capital|Skarv",
            "Mill is located in Norland, where the capital is Skarv.",
        ),
        (
            "Ann|birthPlace|Norvik; Norvik|isPartOf|Norland",
            "Ann was born in Norvik, part of Norland.",
        ),
    ]);
}

#[test]
fn spans_lead_back_to_the_parts_of_each_fact() {
    let (set, _) = parse("Old_Mill|height_m|12; Old_Mill|owner|Ann");
    let wordings = EnglishRealizer::new().wordings(&set, &[&[0], &[1]]).unwrap();
    let spans = wordings.iter().flat_map(|wording| {
        wording.spans.iter().map(|span| {
            let input = &set.triples()[span.fact].to_string()[span.input.clone()];
            format!("{}: {} < {input}", span.fact, &wording.text[span.output.clone()])
        })
    });
    let expected = [
        "0: Old Mill < Old_Mill",
        "0: is < height_m",
        "0: 12 m < 12",
        "0: high < height_m",
        "1: It < Old_Mill",
        "1: is owned by < owner",
        "1: Ann < Ann",
    ];
    assert_eq!(Vec::from_iter(spans), expected);
}
