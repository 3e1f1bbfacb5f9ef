//! The article before a phrase, and the agreement after it.

use sentplan_english::{Agreement, Number, Person, indefinite_article};

fn check_article(article: &str, phrases: &str) {
    for phrase in phrases.split('|') {
        assert_eq!(indefinite_article(phrase), article, "{phrase}");
    }
}

fn check_agreement(person: Person, number: Number, phrases: &str) {
    for phrase in phrases.split('|') {
        assert_eq!(Agreement::of(phrase), Agreement { person, number }, "{phrase}");
    }
}

#[test]
fn words_take_the_article_of_their_sound() {
    check_article("an", "otter|honorary degree|hour|heiress|umbrella|uninformed|onerous|émigré");
    check_article("a", "ewe|one-way|once-only|unit|European|user|unanimous|horse|xylophone|Mr Li");
    check_article("an", "“old” friend|'hour'|(optional) step");
    check_article("a", "|?|東京");
}

#[test]
fn numbers_are_read_aloud() {
    check_article("an", "8-bit|11th|18-year-old|80s|1850s|11,000|18000|$8 fee|11.5");
    check_article("a", "1|110|180|1,100|1950s|$1850 fee|118000");
}

#[test]
fn acronyms_are_spelt_or_read() {
    check_article("an", "FBI|mRNA|X-ray|f|MP3|HTML|NCAA|NAACP|LED|EU|iPhone|ssh|URGENT|SUV|M&S");
    check_article("a", "NASA|NATO|U-turn|UN|UNESCO|URL|USB|RAM|SIM|SCUBA|BBC|pH|HUGE|McCoy");
}

#[test]
fn pronouns_give_the_person() {
    check_agreement(Person::First, Number::Singular, "I|Ann or I");
    check_agreement(Person::First, Number::Plural, "We|Ann and I|you and I");
    check_agreement(Person::Second, Number::Plural, "you|You and Ann");
    check_agreement(Person::Third, Number::Singular, "she|It|US|Elizabeth I|one of us|everyone");
    check_agreement(Person::Third, Number::Plural, "They|these|some of us|both of them");
}

#[test]
fn common_nouns_give_the_number() {
    let plural = "cattle|the heads of state|Bacteria|Otters|Beavers|Sea otters|two sheep|CEOs|\
        most of the cells|a number of faults|3 of the mills|the dogs that bark|Many|\
        more than 40 mills|cities such as Kelm|mills built last year|the things we like|all three";
    let singular = "news|physics|the sheep|the price of apples|most of the water|\
        the number of faults|each of the mills|42|AIDS|iOS|";
    check_agreement(Person::Third, Number::Plural, plural);
    check_agreement(Person::Third, Number::Singular, singular);
}

#[test]
fn most_names_are_singular() {
    let singular = "Athens|Jones|James|Wales|Bill Gates|the United States|Little Women|Windows|\
        New Orleans|“Cats”|the Netherlands|the Thames|Apollo 11|Paris, Texas";
    let plural = "the Alps|Faroe Islands|African Americans|the Great Lakes|the Mormons|the Romans";
    check_agreement(Person::Third, Number::Singular, singular);
    check_agreement(Person::Third, Number::Plural, plural);
}

#[test]
fn not_every_and_makes_two() {
    let plural = "Ann and Bob|Ann, Bob, and Cy|Ann & Bob|salt and olive oil|France and Spain|A and B|\
        a cat and a dog|Hyde Park and Central Park|Ann Baker and Mark Hall|\
        Bank of England and Bank of Japan|the old and rusty gates";
    let singular = "Trinidad and Tobago|Bosnia and Herzegovina|Sarajevo, Bosnia and Herzegovina|\
        Department of Trade and Industry|Marks & Spencer|rock and roll|\
        Kelm Science and Technology Park|the black and white cat|a singer and actor|\
        Ann, a singer and actor|Ann (singer and actor)|the man who sings and acts";
    check_agreement(Person::Third, Number::Plural, plural);
    check_agreement(Person::Third, Number::Singular, singular);
}
