//! How the keys of records are read when no vocabulary has them.

use crate::check;

#[test]
fn a_facet_describes_the_subject_or_its_part() {
    check(&[
        ("Pump 4|pump_type|centrifugal", "Pump 4 is a centrifugal pump."),
        ("Fund 4|fund_type|bond fund", "Fund 4 is a bond fund."),
        ("Backup 4|type|incremental", "Backup 4 is an incremental backup."),
        ("Bike 4|frame_colour|red", "Bike 4 has a red frame."),
        ("Desk 4|worktop|oak", "Desk 4 has an oak worktop."),
        ("Laptop 4|compliance_state|noncompliant", "Laptop 4 is noncompliant."),
        ("Order 4|delivery_option|express", "Order 4 uses express delivery."),
    ]);
}

#[test]
fn the_class_of_a_noun_gives_a_verb() {
    check(&[
        ("Plot 7|installer|Ewan Tasker", "Plot 7 was installed by Ewan Tasker."),
        ("Payslip 7|employee|Ann Holt", "Payslip 7 is for Ann Holt."),
        ("Crate 7|silo|R12", "Crate 7 is in silo R12."),
        ("Step 7|tool|spatula", "Step 7 uses a spatula."),
        ("Ann Holt|locker|41", "Ann Holt has locker 41."),
        ("Donation 7|donor|Ann Holt", "Donation 7 was made by Ann Holt."),
    ]);
}

#[test]
fn a_key_is_spelled_as_english_has_it() {
    check(&[
        ("Coin 2|change24h|-5.8%", "Coin 2 has a 24-hour change of -5.8%."),
        ("Bank 2|tier1_ratio|15.2%", "Bank 2 has a tier 1 ratio of 15.2%."),
        ("Disk 2|power_on_hours|398", "Disk 2 has 398 power-on hours."),
        ("Bond 2|bid_to_cover|2.5", "Bond 2 has a bid-to-cover ratio of 2.5."),
        ("Shop 2|out_of_stock_items|3", "Shop 2 has 3 out-of-stock items."),
        ("Lassi|strIngredient1|yogurt", "Lassi contains yogurt."),
        ("Ferro Bakery|LEASES|Mill Arcade", "Ferro Bakery leases Mill Arcade."),
        ("Orvane|HAS_BRANCH_IN|Cork", "Orvane has a branch in Cork."),
    ]);
}

#[test]
fn a_unit_is_taken_only_if_it_is_the_values() {
    check(&[
        ("Stew 2|keeps_for_days|3", "Stew 2 keeps for 3 days."),
        ("Virus 2|incubation_days|10-14", "Virus 2 has an incubation period of 10 to 14 days."),
        ("Card 2|statement_day|15", "The statement day of Card 2 is 15."),
        ("Suite 2|rent_per_sq_ft|38", "Suite 2 has a rent of 38 per square foot."),
        ("Drill 2|voltage|18", "Drill 2 has a voltage of 18 V."),
        ("garlic|quantity|2; garlic|unit|clove", "Garlic has a quantity of 2 cloves."),
    ]);
}

#[test]
fn a_participle_after_its_noun_is_no_part_of_a_name() {
    check(&[
        ("Agency 2|properties_managed|340", "Agency 2 manages 340 properties."),
        ("Recipe 2|times_tested|4", "Recipe 2 has been tested 4 times."),
        ("Escrow 2|funds_held|$450", "Escrow 2 has $450 in funds held."),
        ("Flat 2|boiler_installed|2019", "The boiler of Flat 2 was installed in 2019."),
        ("Room 2|smoke_detected|false", "Room 2 does not show signs of smoke."),
        ("Job 2|target_met|false", "Job 2 has not met the target."),
        ("Ann Holt|onboarding_complete|false", "Ann Holt has not completed onboarding."),
    ]);
}

#[test]
fn a_wording_for_things_is_not_used_of_someone() {
    check(&[
        ("Ann Holt|airline|Aerwyn", "Ann Holt flies for Aerwyn."),
        ("Ann Holt|attendance_pct|96", "Ann Holt has 96% attendance."),
        ("Ann Holt|created_at|2012-08-19", "Ann Holt has had an account since 19 August 2012."),
        ("Ann Holt|ADDED_TO_WISHLIST|Cork Block", "Ann Holt added Cork Block to a wishlist."),
    ]);
}
