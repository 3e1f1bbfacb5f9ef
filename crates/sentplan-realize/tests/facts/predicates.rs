//! How a predicate is read from its words and its value.

use crate::check;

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
        ("A|was chosen by the board|1990", "A was chosen by the board in 1990."),
        ("A|P9999|B", "The P9999 of A is B."),
        ("A|C++ level|B2", "The C++ level of A is B2."),
    ]);
}

#[test]
fn vocabularies_are_known_in_any_spelling() {
    check(&[
        ("A|P131|B", "A is located in B."),
        ("A|<http://example.org/terms#birthPlace>|B", "A was born in B."),
        ("A|/film/film/genre|comedy", "The genre of A is comedy."),
        ("A|dc:creator|B", "A was created by B."),
        ("A|foaf:mbox|a@example.org", "The email address of A is a@example.org."),
    ]);
}

#[test]
fn verbs_keep_their_voice() {
    check(&[
        ("Ann|ACTED_IN|Night Ferry", "Ann acted in Night Ferry."),
        ("Orvane|laid off|120 staff", "Orvane laid off 120 staff."),
        ("Rovers|beat|Skarv United", "Rovers beat Skarv United."),
        ("Revenue|increased by|10.3%", "Revenue increased by 10.3%."),
        ("Malaria|caused_by|Plasmodium", "Malaria is caused by Plasmodium."),
        ("Rock|beats|Scissors", "Rock beats Scissors."),
        ("Order 1|deliverTo|Oslo", "Order 1 is to be delivered to Oslo."),
        ("Order 1|created_at|Norvik", "Order 1 was created at Norvik."),
        ("Aspirin|contraindicatedWith|Warfarin", "Aspirin is contraindicated with Warfarin."),
        ("Ann|in_office_since|2022", "Ann has been in office since 2022."),
    ]);
}

#[test]
fn a_noun_is_not_taken_for_a_verb() {
    check(&[
        ("Outage 7|cause|rain", "The cause of Outage 7 is rain."),
        ("Dario|assists|1", "Dario has 1 assist."),
        ("Dario|steals|2", "Dario has 2 steals."),
        ("Norvik Gulls|wins|14", "Norvik Gulls have 14 wins."),
        ("Mill|cost|999", "Mill has a cost of 999."),
        ("iPhone|costs|999", "iPhone costs 999."),
        ("Cabin|sleeps|6", "Cabin sleeps 6."),
        ("Depot|numberOfBuses|1", "Depot has 1 bus."),
        ("Mill|demolition year|1976", "Mill was demolished in 1976."),
    ]);
}

#[test]
fn a_flag_is_affirmed_or_denied() {
    check(&[
        ("Cake|contains_nuts|no", "Cake does not contain nuts."),
        ("Cake|isVegan|FALSE", "Cake is not vegan."),
        ("Cake|isVegan|yes", "Cake is vegan."),
        ("Cake|isVegan|0", "Cake is not vegan."),
        ("Cake|not_vegan|false", "Cake is vegan."),
        ("Cake|gluten_free|true", "Cake is gluten-free."),
        ("Tern|isActive|false", "Tern is not active."),
        ("Inn|acceptsReservations|true", "Inn accepts reservations."),
        ("Flat 2|garage|no", "Flat 2 has no garage."),
        ("Flat 2|doorman|yes", "Flat 2 has a doorman."),
        ("Freezer 2|door_open|false", "The door of Freezer 2 is not open."),
        ("db-1|logging_enabled|false", "db-1 does not have logging enabled."),
        ("Cake|contains|no nuts", "Cake contains no nuts."),
        ("Ann|vote|no", "The vote of Ann is no."),
    ]);
}

#[test]
fn what_is_in_doubt_is_said_plainly() {
    check(&[
        ("Ann|!likes|tea", "The “!likes” value of Ann is tea."),
        ("Mill|sold|2000", "The “sold” value of Mill is 2000."),
        ("db-1|ports|80", "The “ports” value of db-1 is 80."),
        ("Coin|zorb|false", "Coin is not marked “zorb”."),
        ("Ann|spouse|nan", "The spouse of Ann is not given."),
        ("Film 2|release date|2099-01-05", "The release date of Film 2 is 5 January 2099."),
    ]);
}
