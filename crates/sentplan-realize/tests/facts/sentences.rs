//! How the facts of a group become a sentence.

use sentplan_realize::{Convention, EnglishRealizer};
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
        ("Order 1|total|$5; Order 1|packer|Jo", "Order 1 comes to $5, and its packer is Jo."),
        ("Mill 2|miller|Jo / Mill 2|owner|Ann", "Mill 2's miller is Jo. It is owned by Ann."),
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
fn the_circumstances_of_one_event_share_its_verb() {
    check(&[
        ("Flight 2|to|Skarv; Flight 2|from|Norvik", "Flight 2 goes from Norvik to Skarv."),
        (
            "Mill|last_sold_price|$9; Mill|last_sold_date|2019-08",
            "Mill last sold in August 2019 for $9.",
        ),
        ("Ann|moved_from|Norvik; Ann|moved_to|Skarv", "Ann moved from Norvik to Skarv."),
        ("Ann|moved_to|Norvik; Ann|moved_to|Skarv", "Ann moved to Norvik and Skarv."),
    ]);
}

#[test]
fn numbers_that_belong_together_are_said_so() {
    check(&[
        ("Game 2|min_players|2; Game 2|max_players|5", "Game 2 has 2 to 5 players."),
        (
            "Kiln 2|min_temp_c|900; Kiln 2|max_temp_c|1200",
            "Kiln 2 has a temperature range of 900°C to 1,200°C.",
        ),
        ("Block 2|units|180; Block 2|vacant_units|54", "Block 2 has 180 units (54 vacant)."),
        (
            "Block 2|units|180; Block 2|vacant_units|54; Block 2|new_units|9",
            "Block 2 has 180 units in total, 54 vacant units and 9 new units.",
        ),
        ("Bus 2|delayed|true; Bus 2|delay_minutes|40", "Bus 2 is delayed by 40 minutes."),
    ]);
}

#[test]
fn unlike_facts_share_no_verb_and_are_not_opposed() {
    check(&[
        ("Hall 2|capacity|350; Hall 2|bells|8", "Hall 2 has 8 bells and a capacity of 350."),
        (
            "Hall 2|capacity|350; Hall 2|garden|no",
            "Hall 2 has a capacity of 350 and has no garden.",
        ),
        ("Hall 2|owner|Ann; Hall 2|heated|no", "Hall 2 is owned by Ann and is not heated."),
        ("Flat 2|rent|900; Flat 2|deposit|900", "Flat 2 has a rent of 900 and a deposit of 900."),
    ]);
}

#[test]
fn a_long_group_is_cut_evenly_unless_that_would_repeat_a_name() {
    check(&[
        (
            "Tern 2|owner|Ann; Tern 2|price|$9; Tern 2|weight|2 kg; Tern 2|sleeps|4; Tern 2|needs|paint",
            "Tern 2 is owned by Ann, costs $9 and weighs 2 kg. It sleeps 4 and needs paint.",
        ),
        (
            "Ann|employer|Orvane; Ann|residence|Skarv; Ann|motto|Onward",
            "Ann, whose motto is “Onward”, works for Orvane and lives in Skarv.",
        ),
    ]);
}

/// Each span as its fact, its words and the part of the fact that they stand for.
fn spans(realizer: &EnglishRealizer, facts: &str) -> Vec<String> {
    let (set, groups) = parse(facts);
    let wordings =
        realizer.wordings(&set, &Vec::from_iter(groups.iter().map(Vec::as_slice))).unwrap();
    let spans = wordings.iter().flat_map(|wording| {
        wording.spans.iter().map(|span| {
            let input = &set.triples()[span.fact].to_string()[span.input.clone()];
            format!("{}: {} < {input}", span.fact, &wording.text[span.output.clone()])
        })
    });
    spans.collect()
}

#[test]
fn spans_lead_back_to_the_parts_of_each_fact() {
    let expected = [
        "0: Old Mill < Old_Mill",
        "0: is < height_m",
        "0: 12 m < 12",
        "0: high < height_m",
        "1: It < Old_Mill",
        "1: is owned by < owner",
        "1: Ann < Ann",
    ];
    assert_eq!(
        spans(&EnglishRealizer::new(), "Old_Mill|height_m|12 / Old_Mill|owner|Ann"),
        expected
    );
}

#[test]
fn an_implied_fact_has_the_span_of_the_words_that_say_it() {
    for (facts, span) in [
        ("A|price|49.9; A|currency|EUR", "1: €49.90 < EUR"),
        ("Ann|birthDate|1982-07-23; Ann|birthYear|1982", "1: 23 July 1982 < 1982"),
        ("Q42|P19|Tartu; Q42|label|Mara Ilves", "1: Mara Ilves < Mara Ilves"),
        ("Kit|birthDate|1990; Kit|gender|male; Kit|likes|tea", "1: He < male"),
        ("Ann|likes|tea; Ann|likes|tea", "1: tea < tea"),
    ] {
        let spans = spans(&EnglishRealizer::new(), facts);
        assert!(spans.iter().any(|found| found == span), "{spans:?}");
    }
}

#[test]
fn spans_allow_for_the_comma_after_an_american_date() {
    let realizer = EnglishRealizer::new().convention(Convention::American);
    let spans = spans(&realizer, "Ann|birthDate|1952-03-11; Ann|birthPlace|Skarv");
    assert_eq!(
        spans[2..],
        ["0: March 11, 1952 < 1952-03-11", "1: in < birthPlace", "1: Skarv < Skarv"]
    );
}
