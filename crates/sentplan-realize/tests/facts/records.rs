//! How the fields of one record bear on each other's wording.

use sentplan_realize::EnglishRealizer;
use sentplan_triples::{Context, Realizer};

use crate::{check, check_with, parse};

#[test]
fn a_kind_takes_what_its_subject_has() {
    check(&[
        (
            "Mill|type|house; Mill|bedrooms|3; Mill|garden|yes",
            "Mill is a house with 3 bedrooms and a garden.",
        ),
        ("Mill|type|house; Mill|garden|no", "Mill is a house and has no garden."),
        (
            "Ann Holt|position|striker; Ann Holt|club|Rovers; Ann Holt|assists|6",
            "Ann Holt is a striker for Rovers, with 6 assists.",
        ),
    ]);
}

#[test]
fn a_fact_joins_its_host_only_if_they_share_a_group() {
    check(&[
        ("Ann Holt|degree|PhD; Ann Holt|field_of_study|law", "Ann Holt holds a PhD in law."),
        (
            "Ann Holt|degree|PhD / Ann Holt|field_of_study|law",
            "Ann Holt holds a PhD. Ann Holt studies law.",
        ),
        (
            "Order 2|status|declined; Order 2|decline_reason|insufficient_funds",
            "Order 2 has been declined due to insufficient funds.",
        ),
        ("Shop 2|opens|09:00; Shop 2|closes|17:30", "Shop 2 is open from 09:00 to 17:30."),
    ]);
}

#[test]
fn a_template_of_the_callers_has_no_part_in_that() {
    let realizer =
        EnglishRealizer::new().template("closes", "{subject} shuts at {object}").unwrap();
    let facts = "Shop 2|opens|09:00; Shop 2|closes|17:30";
    check_with(&realizer, &[(facts, "Shop 2 opens at 09:00 and shuts at 17:30.")]);
}

#[test]
fn two_values_may_be_written_as_one() {
    check(&[
        ("Match 2|away_score|1; Match 2|home_score|2", "Match 2 ended 2–1."),
        (
            "Employee 2|first_name|Ann; Employee 2|last_name|Holt; Employee 2|likes|tea",
            "Ann Holt (Employee 2) likes tea.",
        ),
    ]);
}

#[test]
fn one_field_can_set_the_tense_of_another() {
    check(&[
        ("etl-2|exit_code|0; etl-2|rows_read|88", "etl-2 exited with code 0 and read 88 rows."),
        (
            "Lease 2|start_date|2020-02-01; Lease 2|end_date|2021-01-31 / Lease 2|deposit|$9",
            "Lease 2 ran from 1 February 2020 to 31 January 2021. It had a deposit of $9.",
        ),
        (
            "Lease 2|start_date|2020-02-01; Lease 2|end_date|2099-01-31",
            "Lease 2 runs from 1 February 2020 to 31 January 2099.",
        ),
        (
            "Mill|sold_price|$9 / Mill|days_on_market|23",
            "Mill was sold for $9. It was on the market for 23 days.",
        ),
        (
            "Cot 2|recalled|true; Cot 2|recall_date|2024-09-17",
            "Cot 2 was recalled on 17 September 2024.",
        ),
    ]);
}

/// The sentence that the realizer would have each fact in, if any.
fn outline(facts: &str) -> Vec<Option<usize>> {
    let roles = EnglishRealizer::new().roles(&parse(facts).0, &Context::default());
    roles.into_iter().map(|role| role.outline.map(|[sentence, _]| sentence)).collect()
}

#[test]
fn a_record_is_outlined_by_theme() {
    let facts = "Desk 2|width_cm|80; Desk 2|owner|Ann; Desk 2|depth_cm|60; Desk 2|maker|Orvane";
    assert_eq!(outline(facts), [Some(0), Some(1), Some(0), Some(1)]);
}

#[test]
fn an_outline_would_rather_not_repeat_a_name() {
    let facts = "Ann Holt|height_cm|180; Ann Holt|likes|tea; Ann Holt|weight_kg|70; Ann Holt|employer|Orvane";
    assert_eq!(outline(facts), [Some(0); 4]);
}

#[test]
fn a_graph_has_no_outline() {
    assert_eq!(outline("Old_Mill|owner|Ann; Old_Mill|floors|3; Old_Mill|city|Skarv"), [None; 3]);
    assert_eq!(outline("A|feeds|B; B|feeds|C; C|feeds|D"), [None; 3]);
}

#[test]
fn several_keys_together_show_what_their_subject_is() {
    check(&[
        (
            "Zorva 12|winner|Ann Holt; Zorva 12|runner_up|Bo Ek",
            "Zorva 12 was won by Ann Holt over Bo Ek.",
        ),
        (
            "Zorva 12|country|Norland; Zorva 12|year|1987",
            "Zorva 12's country is Norland, and its year is 1987.",
        ),
    ]);
}

#[test]
fn nothing_is_said_to_have_happened_that_may_not_have() {
    check(&[
        (
            "Match 2|status|postponed / Match 2|kickoff|15:00",
            "Match 2 has been postponed. It was scheduled for 15:00.",
        ),
        ("Match 2|referee|Ann Holt", "Match 2 is refereed by Ann Holt."),
        ("Ann Holt|graduation_year|2031", "Ann Holt is in the class of 2031."),
        ("Ann Holt|graduation_year|2011", "Ann Holt graduated in 2011."),
    ]);
}

#[test]
fn a_value_is_read_by_its_key_and_its_fellows() {
    check(&[
        ("Plot 2|in_flood_zone|N", "Plot 2 is not in a flood zone."),
        ("Card 2|annual_fee|0", "Card 2 has no annual fee."),
        ("Fan 2|warranty_years|0", "Fan 2 has no warranty."),
        (
            "Fan 2|status|out of stock; Fan 2|washable|false",
            "Fan 2 is out of stock and not washable.",
        ),
        ("Orvane|market_cap|4820000000", "Orvane has a market capitalisation of 4.82 billion."),
        ("Orvane|market_cap|4820000001", "Orvane has a market capitalisation of 4,820,000,001."),
        (
            "Soup 2|contains|prawns; Soup 2|contains|galangal",
            "Soup 2 contains prawns and galangal.",
        ),
        ("sub_4Kq9|likes|tea", "sub_4Kq9 likes tea."),
        ("Amanita phalloides|edible|false", "Amanita phalloides is not edible."),
    ]);
}

#[test]
fn a_phrase_does_not_trail_another_noun_or_nest_a_list() {
    check(&[
        (
            "Aquafaba|substitute_for|egg white; Aquafaba|derived_from|peas",
            "Aquafaba is a substitute for egg white and is derived from peas.",
        ),
        (
            "Hub 2|made_by|Orvane; Hub 2|connected_to|Hub 3; Hub 2|weight_kg|2",
            "Hub 2 is made by Orvane, is connected to Hub 3 and weighs 2 kg.",
        ),
        (
            "Claim 2|type|claim; Claim 2|status|under review",
            "Claim 2 is a claim and is under review.",
        ),
    ]);
}

#[test]
fn a_key_gives_its_subject_no_deed_of_anothers() {
    check(&[
        ("Store 2|store_name|Orvane Quay", "Store 2 is called Orvane Quay."),
        ("Ann Holt|RATED|Low Tide", "Ann Holt rated Low Tide."),
        ("Order 2|gift_wrap|yes", "Order 2 includes gift wrapping."),
        ("Outage 2|sla_breached|no", "Outage 2 has not breached its SLA."),
        ("Job 2|customer_approved|true", "Job 2 has been approved by the customer."),
        ("Dormant account 2|letters_sent|3", "Dormant account 2 has 3 letters sent."),
        ("Route 2|first_ascent_by|Ann Holt", "Route 2 has a first ascent by Ann Holt."),
        ("Punch 2|rinse|absinthe", "The rinse of Punch 2 is absinthe."),
    ]);
}

#[test]
fn a_value_keeps_its_scale_its_spelling_and_its_owner() {
    check(&[
        ("Team 2|win_pct|0.573", "Team 2 has a win percentage of 0.573."),
        ("Unit 2|square_feet|1940", "Unit 2 covers 1,940 square feet."),
        ("Soup 2|keywords|winter, comfort food", "Soup 2 is tagged “winter, comfort food”."),
        ("Order 2|seller|attic_finds", "Order 2 is from attic_finds."),
        ("Order 2|deliver_by|09:30", "Order 2 is to be delivered by 09:30."),
        (
            "Shop 2|parent_company|Orvane; Shop 2|address|2 Mill Lane",
            "Shop 2 is a subsidiary of Orvane and is located at 2 Mill Lane.",
        ),
    ]);
}

#[test]
fn what_may_still_hold_stays_in_the_present() {
    check(&[
        (
            "Skarv Stadium|opened|2004 / Skarv Stadium|home_team|Rovers",
            "Skarv Stadium opened in 2004. It is home to Rovers.",
        ),
        (
            "Skarv Wanderers|founded|1898 / Skarv Wanderers|league|Division 2 / Skarv Wanderers|stadium|Mill Lane",
            "Skarv Wanderers were founded in 1898. They play in Division 2. They play at Mill Lane.",
        ),
        ("Unit 2|lease_end|2025-07-31", "The lease of Unit 2 runs until 31 July 2025."),
    ]);
}

#[test]
fn two_counts_stay_two_and_a_list_gets_its_and() {
    check(&[
        ("Skarv FC|drawn|5; Skarv FC|lost|5", "Skarv FC has drawn 5 and lost 5."),
        ("Ann Holt|languages|English, Polish", "Ann Holt speaks English and Polish."),
    ]);
}
