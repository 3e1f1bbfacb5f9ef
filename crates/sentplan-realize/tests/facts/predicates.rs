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
        ("Leak 7|cause|rain", "The cause of Leak 7 is rain."),
        ("Outage 7|cause|rain", "Outage 7 was caused by rain."),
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

#[test]
fn a_noun_flag_is_had_only_if_it_cannot_be_what_the_subject_is() {
    check(&[
        ("Quoll|marsupial|true", "Quoll is a marsupial."),
        ("Quartz|mineral|true", "Quartz is a mineral."),
        ("Coat 2|hood|true", "Coat 2 has a hood."),
        ("Coat 2|pockets|false", "Coat 2 has no pockets."),
        ("Coat 2|sample|true", "Coat 2 is marked “sample”."),
        ("Claim 5|fraud_flag|N", "Claim 5 is not flagged for fraud."),
    ]);
}

#[test]
fn what_was_done_is_no_state() {
    check(&[
        ("Order 1|paid|false", "Order 1 has not been paid."),
        ("Order 1|status|SHIPPED", "Order 1 has been shipped."),
        ("Build 9|status|failed", "Build 9 has failed."),
        ("deploy-5|rolled_back|true", "deploy-5 has been rolled back."),
        ("Sample 3|passed_qc|no", "Sample 3 has not passed QC."),
        ("Flat 2|furnished|true", "Flat 2 is furnished."),
    ]);
}

#[test]
fn a_wording_suits_the_sort_of_its_subject() {
    check(&[
        ("Tarn vole|range|Norland", "The Tarn vole is found in Norland."),
        ("Mount Tarn|range|Skarv", "Mount Tarn is in the Skarv range."),
        ("Tarn Hall|tenant|Orvane", "Tarn Hall houses Orvane."),
        ("Lease 4|tenant|Orvane", "The tenant of Lease 4 is Orvane."),
        (
            "Rain Jacket|colour|red; Rain Jacket|colour|blue",
            "The Rain Jacket comes in red and blue.",
        ),
        ("Flag 2|colour|red; Flag 2|colour|blue", "The colours of Flag 2 are red and blue."),
        (
            "Tarn shrew|habitat|bogs / Tarn shrew|diet|insects",
            "The Tarn shrew is found in bogs. It feeds on insects.",
        ),
    ]);
}

#[test]
fn a_key_may_be_a_clause_or_an_instruction() {
    check(&[
        ("Flat 2|fee_includes|water", "The fee of Flat 2 includes water."),
        ("Tarn Kimchi|store_in|a jar", "Tarn Kimchi should be stored in a jar."),
        ("etl-2|rows_read|88", "etl-2 has read 88 rows."),
        (
            "Tarn Sauce|refrigerate_after_opening|yes",
            "Tarn Sauce should be refrigerated after opening.",
        ),
        ("Case 4|evidence_due_by|2025-05-19", "The evidence of Case 4 is due on 19 May 2025."),
        ("Fund 3|saved so far|£120", "Fund 3 has £120 saved to date."),
        ("Flat 2|ground_rent_pa|£250", "Flat 2 has a ground rent of £250 per year."),
        ("Oskar|penalty_minutes|44", "Oskar has 44 penalty minutes."),
        ("Greta|maiden name|Nyberg", "Greta has the maiden name Nyberg."),
        (
            "Flat 2|defect|rising damp; Flat 2|defect|cracked lintel",
            "The defects of Flat 2 are rising damp and a cracked lintel.",
        ),
        ("Tarn Stew|ready_in|45 minutes", "Tarn Stew is ready in 45 minutes."),
        ("Plot 3|owner_name|Ann", "Plot 3 is owned by Ann."),
        ("Fund 3|return_5y|4%", "Fund 3 has a 5-year return of 4%."),
    ]);
}

#[test]
fn a_year_is_not_taken_for_a_count() {
    check(&[
        ("Rovers|championships|2011", "Rovers won the championship in 2011."),
        ("Rovers|championships|11", "Rovers have won 11 championships."),
        ("Mill 2|fires|1911; Mill 2|fires|1950", "The fires of Mill 2 are 1911 and 1950."),
        ("Mill 2|lease_ends|2031", "The lease of Mill 2 ends in 2031."),
    ]);
}
