//! What people and things are called, and in which tense.

use sentplan_realize::EnglishRealizer;
use sentplan_triples::{Article, Entity, Pronoun};

use crate::{check, parse, say_set};

#[test]
fn pronouns_need_evidence() {
    check(&[
        ("Ann|spouse|Bob; Bob|likes|tea", "Ann is married to Bob, who likes tea."),
        ("Mill|floorCount|4 / Mill|owner|Ann", "Mill has 4 floors. It is owned by Ann."),
        ("Ann|birthDate|1990 / Ann|likes|tea", "Ann was born in 1990. Ann likes tea."),
        (
            "Oki Alcott|balance|5 / Oki Alcott|likes|tea",
            "Oki Alcott has a balance of 5. Oki Alcott likes tea.",
        ),
        ("Bo|likes|tea / Bo|likes|milk", "Bo likes tea. Bo likes milk."),
        (
            "Mick Doyle|weight|80 kg / Mick Doyle|likes|tea",
            "Mick Doyle weighs 80 kg. Mick Doyle likes tea.",
        ),
    ]);
}

#[test]
fn a_gender_is_said_by_a_pronoun_or_else_in_words() {
    check(&[
        (
            "Kit|gender|female; Kit|birthDate|1990 / Kit|likes|tea",
            "Kit was born in 1990. She likes tea.",
        ),
        (
            "Kit|gender|male; Kit|birthDate|1990; Kit|likes|tea",
            "Kit was born in 1990. He likes tea.",
        ),
        ("Kit|gender|female; Kit|likes|tea", "Kit is female and likes tea."),
        ("Kit|occupation|pilot; Kit|gender|male", "Kit is a male pilot."),
    ]);
}

#[test]
fn the_caller_describes_an_entity() {
    let say = |entity: Entity| {
        let (set, groups) = parse("u7|likes|tea / u7|owns|a boat");
        say_set(&EnglishRealizer::new(), &set.with_entity("u7", entity), &groups)
    };
    let ann = Entity::new().with_name("Ann Holt");
    assert_eq!(say(ann.clone().with_pronoun(Pronoun::She)), "Ann Holt likes tea. She owns a boat.");
    assert_eq!(say(ann.clone().with_short_name("Holt")), "Ann Holt likes tea. Holt owns a boat.");
    let pilot = Entity::new().with_name("Annabel Holt").with_kind("pilot");
    assert_eq!(say(pilot), "Annabel Holt likes tea. The pilot owns a boat.");
    let holts = Entity::new().with_name("Holts").with_plural(true).with_article(Article::Definite);
    assert_eq!(say(holts), "The Holts like tea. They own a boat.");
}

#[test]
fn a_label_names_a_key() {
    check(&[
        ("Q42|label|Mara Ilves; Q42|P19|Tartu", "Mara Ilves was born in Tartu."),
        (
            "user_17|name|Kit; user_17|likes|tea / user_17|owns|a boat",
            "Kit (user_17) likes tea. Kit owns a boat.",
        ),
        ("Q42|name|Mara Ilves", "Q42 is called Mara Ilves."),
        (
            "Tess Young|label|Quay Records; Tess Young|likes|tea",
            "The label of Tess Young is Quay Records. Tess Young likes tea.",
        ),
    ]);
}

#[test]
fn the_dead_are_in_the_past_and_a_forecast_in_the_future() {
    check(&[
        (
            "Ilse|residence|Skarv; Ilse|employer|Orvane / Ilse|deathDate|1944",
            "Ilse lived in Skarv and worked for Orvane. Ilse died in 1944.",
        ),
        (
            "Ilse|knownFor|maps / Ilse|deathPlace|Skarv",
            "Ilse is known for maps. Ilse died in Skarv.",
        ),
        (
            "Monday|condition|sunny; Monday|high|18°C",
            "Monday will be sunny and have a high of 18°C.",
        ),
        ("Yesterday|high|18°C", "Yesterday had a high of 18°C."),
    ]);
}

#[test]
fn nouns_get_their_articles() {
    check(&[
        ("mitochondrion|is-a|organelle", "The mitochondrion is an organelle."),
        ("Jon|battles|Tarn_War", "Jon fought in the Tarn War."),
        ("Casa Belmiro|type|Restaurant", "Casa Belmiro is a restaurant."),
        ("Osprey|wingspan_cm|160", "The osprey has a wingspan of 160 cm."),
        ("Dusky reed warbler|habitat|marshes", "The dusky reed warbler is found in marshes."),
        ("Bacillus tarnensis|motile|true", "Bacillus tarnensis is motile."),
        ("Robin|species|cat", "Robin is a cat."),
        ("insulin|produced_by|pancreas", "Insulin is produced by the pancreas."),
    ]);
}

#[test]
fn articles_follow_the_sound() {
    let phrases = [
        "an hour",
        "a university",
        "an 11th",
        "a NASA",
        "an FBI",
        "a ewe",
        "an mRNA vaccine",
        "an 8-bit chip",
    ];
    for phrase in phrases {
        let (_, word) = phrase.split_once(' ').unwrap();
        check(&[(&format!("X|rdf:type|{word}"), &format!("X is {phrase}."))]);
    }
}

#[test]
fn case_alone_makes_no_second_entity_in_one_role() {
    check(&[
        ("Ann|likes|tea; ann|likes|Tea", "Ann likes tea."),
        (
            "Bob|eats|turkey; Turkey|capital|Ankara",
            "Bob eats turkey. The capital of Turkey is Ankara.",
        ),
        ("US|is|large; us|is|short", "The US is large. Us are short."),
    ]);
}
