//! What particular facts read like.

use sentplan_realize::{EnglishRealizer, TemplateErrorKind};
use sentplan_triples::{Realizer, Triple};

/// Facts are `s | p | o`, with `;` between facts and ` / ` between sentences.
fn say(realizer: &EnglishRealizer, facts: &str) -> String {
    let triple = |fact: &str| {
        let slots: Vec<_> = fact.split('|').map(str::trim).collect();
        Triple::new(slots[0], slots[1], slots[2])
    };
    let groups: Vec<Vec<_>> =
        facts.split(" / ").map(|group| group.split(';').map(triple).collect()).collect();
    let groups: Vec<Vec<_>> = groups.iter().map(|group| group.iter().collect()).collect();
    realizer.text(&groups.iter().map(Vec::as_slice).collect::<Vec<_>>()).unwrap()
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (facts, text) in cases {
        assert_eq!(say(&EnglishRealizer::new(), facts), *text);
    }
}

#[test]
fn verbs_agree() {
    check(&[
        (
            "Bacteria|is|unicellular; Bacteria|are|prokaryotic; Bacteria|has|a cell wall",
            "Bacteria are unicellular and prokaryotic, and have a cell wall.",
        ),
        ("Ann|likes|tea; Bob|likes|tea", "Ann and Bob like tea."),
        ("Ann|numberOfCats|3; Bob|numberOfCats|3", "Ann and Bob each have 3 cats."),
        ("Ann|occupation|Pilot; Bob|occupation|Pilot", "Ann and Bob are each a pilot."),
        ("United_States|is|large", "The United States is large."),
        ("Athens|is|large", "Athens is large."),
        ("Otters|eat|fish", "Otters eat fish."),
        ("Ann|like|tea", "Ann likes tea."),
    ]);
}

#[test]
fn negations_keep_their_scope() {
    check(&[
        ("Ann|likes|tea; Ann|does_not_like|coffee", "Ann likes tea and does not like coffee."),
        ("The file|was not|renamed; The file|was|moved", "The file was moved and was not renamed."),
        ("The file|was|not renamed; The file|was|moved", "The file was moved and was not renamed."),
        ("Ann|doesn't like|tea; Ann|doesn't like|milk", "Ann doesn't like tea or milk."),
        ("Nobody|likes|tea; Nobody|likes|milk", "Nobody likes tea, and Nobody likes milk."),
        ("Tern|colour_not|red", "The colour of Tern is not red."),
        ("Ann|not_likes|tea", "Ann does not like tea."),
        ("Ann|!likes|tea", "The “!likes” value of Ann is tea."),
        ("Tern|isActive|false", "The “is active” value of Tern is false."),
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
        "a European",
        "a one-way",
        "an 8-bit",
    ];
    for phrase in phrases {
        let (_, word) = phrase.split_once(' ').unwrap();
        check(&[(&format!("X|rdf:type|{word}"), &format!("X is {phrase}."))]);
    }
}

#[test]
fn any_name_gets_a_wording() {
    check(&[
        ("A|next-event|B", "The next event of A is B."),
        ("A|hasColour|B", "The colour of A is B."),
        ("A|is_part_of|B", "A is part of B."),
        ("A|paintedBy|B", "A was painted by B."),
        ("A|compatible_with|B", "A is compatible with B."),
        ("A|was a crew member of|B", "A was a crew member of B."),
        ("A|has to its north|B", "A has B to its north."),
        ("A|depth_(in_metres)|1200.0", "A has a depth of 1,200 metres."),
        ("A|numberOfDoors|1", "A has 1 door."),
        ("A|was chosen by the board|1990", "A was chosen by the board in 1990."),
        ("A|P131|B", "A is located in B."),
        ("A|P9999|B", "The P9999 of A is B."),
        ("A|<http://example.org/terms#birthPlace>|B", "A was born in B."),
        (
            "monday|inform_condition_not|hail; monday|inform_temp_high|9",
            "On Monday, the forecast does not show hail and the high is 9.",
        ),
    ]);
}

#[test]
fn literals_lose_their_markup() {
    check(&[
        ("A|founded|\"1901-02-03\"^^xsd:date", "A was founded on 3 February 1901."),
        ("A|motto|\"Onward\"@en-GB", "The motto of A is Onward."),
        ("A|mass|\"1500.0\"(tonnes)", "A has a mass of 1,500 tonnes."),
        ("A|version|2.0", "The version of A is 2.0."),
        ("A|orbits|Kora_(star)", "A orbits Kora."),
        ("Kora_(moon)|orbits|Kora_(star)", "Kora (moon) orbits Kora (star)."),
    ]);
}

#[test]
fn pronouns_need_evidence() {
    check(&[
        (
            "Ann|birthPlace|Norvik; Norvik|isPartOf|Norland",
            "Ann was born in Norvik, which is part of Norland.",
        ),
        ("Ann|spouse|Bob; Bob|likes|tea", "Ann is married to Bob, who likes tea."),
        ("Ann|likes|Bo; Bo|likes|tea", "Ann likes Bo, and Bo likes tea."),
        ("Mill|floorCount|4 / Mill|owner|Ann", "Mill has 4 floors. It is owned by Ann."),
        ("Ann|birthDate|1990 / Ann|likes|tea", "Ann was born in 1990. Ann likes tea."),
        ("Bo|likes|tea / Bo|likes|milk", "Bo likes tea. Bo likes milk."),
    ]);
}

#[test]
fn templates_merge_as_their_shape_allows() {
    let realizer = EnglishRealizer::new()
        .template("birthPlace", "{subject} hails from {object}.")
        .and_then(|realizer| realizer.template("boss", "{object} bosses {subject} about"))
        .unwrap();
    assert_eq!(say(&realizer, "A|birth_place|C; B|dbo:birthPlace|C"), "A and B hail from C.");
    assert_eq!(say(&realizer, "A|boss|B; A|boss|C"), "B bosses A about, and C bosses A about.");
}

#[test]
fn faulty_templates_are_refused() {
    let error =
        |template| EnglishRealizer::new().template("p", template).unwrap_err().kind().clone();
    assert_eq!(error("{object}"), TemplateErrorKind::MissingSubject);
    assert_eq!(error("{subject} {objet}"), TemplateErrorKind::UnknownSlot("objet".into()));
    assert_eq!(error("{subject} {object"), TemplateErrorKind::UnmatchedBrace);
}

#[test]
fn an_answer_is_never_a_verbs_object() {
    check(&[
        ("Cake|contains_nuts|no", "The “contains nuts” value of Cake is no."),
        ("Cake|isVegan|No", "The “is vegan” value of Cake is No."),
        ("Cake|isVegan|FALSE", "The “is vegan” value of Cake is FALSE."),
        ("Cake|isVegan|yes", "The “is vegan” value of Cake is yes."),
        ("Cake|isVegan|0", "The “is vegan” value of Cake is 0."),
        ("Cake|contains|no nuts", "Cake contains no nuts."),
        ("today|answer_no|no", "Today, the answer is no."),
    ]);
}

#[test]
fn only_a_unit_loses_its_brackets() {
    check(&[
        ("Drug X|dose|5 mg (children)", "The dose of Drug X is 5 mg (children)."),
        ("Drug X|dose|5_mg_(children)", "The dose of Drug X is 5 mg (children)."),
        ("Drug X|dose|5 (children)", "The dose of Drug X is 5 (children)."),
        ("Ticket|price|20 (euros)", "Ticket costs 20 euros."),
    ]);
}

#[test]
fn everyday_predicates_read_as_english() {
    check(&[
        ("Rock|beats|Scissors", "Rock beats Scissors."),
        ("iPhone|costs|999", "iPhone costs 999."),
        ("Mill|cost|999", "Mill has a cost of 999."),
        ("Order 1|deliverTo|Oslo", "Order 1 is to be delivered to Oslo."),
        (
            "Order 1|created_at|2024-03-01T10:00:00Z",
            "Order 1 was created on 1 March 2024 at 10:00:00 UTC.",
        ),
        ("Order 1|created_at|Norvik", "Order 1 was created at Norvik."),
        ("Aspirin|contraindicatedWith|Warfarin", "Aspirin is contraindicated with Warfarin."),
        ("Otters|is_a|mammal", "Otters are a kind of mammal."),
        ("Alps|is_a|barrier", "The Alps are a barrier."),
    ]);
}

#[test]
fn case_alone_makes_no_second_entity_in_one_role() {
    check(&[
        ("Ann|likes|tea; ann|likes|Tea", "Ann likes tea."),
        (
            "Bob|eats|turkey; Turkey|capital|Ankara",
            "Bob eats turkey, and the capital of Turkey is Ankara.",
        ),
        ("US|is|large; us|is|short", "The US is large, and us is short."),
    ]);
}

#[test]
fn long_clauses_are_joined_cleanly() {
    check(&[
        (
            "Aspirin|treats|headache; Aspirin|treats|fever; Aspirin|manufacturer|Bayer; \
             Aspirin|sideEffect|nausea; Aspirin|maxDose|4 g",
            "Aspirin treats headache and fever, and is made by Bayer; \
             its side effect is nausea and its max dose is 4 g.",
        ),
        (
            "Order 1|total|$5; Order 1|items|3; Order 1|customer|Jo; Order 1|is|late",
            "Order 1, whose total is $5 and whose customer is Jo, has 3 items and is late.",
        ),
        (
            "Bo|total|$5; Bo|tags|new; Bo|customer|Jo; Bo|is|late",
            "The total of Bo is $5, Bo's tags include new and Bo's customer is Jo; Bo is late.",
        ),
    ]);
}
