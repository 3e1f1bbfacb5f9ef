//! The order-free model on small realistic inputs, and the planner's controls.

use sentplan::{Error, Fragment, FragmentPlanner, TextReader};

fn group(sentences: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<Vec<usize>> {
    FragmentPlanner::split_conj().group_text(sentences).unwrap().to_groups()
}

#[track_caller]
fn assert_groups(sentences: &[&str], expected: &[&[usize]]) {
    assert_eq!(group(sentences), expected);
}

#[test]
fn bacteria() {
    assert_groups(
        &["Bacteria are unicellular.", "Fungi have nuclei.", "Bacteria are prokaryotic."],
        &[&[0, 2], &[1]],
    );
}

#[test]
fn product_sheet() {
    assert_groups(
        &[
            "The kettle holds 1.7 litres.",
            "The warranty lasts two years.",
            "The kettle boils in three minutes.",
            "The lid is removable.",
            "The warranty covers the heating element.",
            "The lid is dishwasher-safe.",
        ],
        &[&[0, 2], &[1, 4], &[3, 5]],
    );
}

#[test]
fn match_report() {
    assert_groups(
        &[
            "Norvik beat Ashby 2-1 on Saturday.",
            "Holt scored in the first half.",
            "The referee booked four players.",
            "Holt scored in the second half.",
            "The next match is on Tuesday.",
            "The next match is away.",
        ],
        &[&[0], &[1, 3], &[2], &[4, 5]],
    );
}

#[test]
fn weather_bulletin() {
    assert_groups(
        &[
            "Monday will be cloudy.",
            "Tuesday will be sunny.",
            "Monday will be cold.",
            "Tuesday will be warm.",
            "Winds will be light.",
        ],
        &[&[0, 2], &[1, 3], &[4]],
    );
}

#[test]
fn biography() {
    assert_groups(
        &[
            "Mira Holt was born in Norvik.",
            "Mira Holt is a cellist.",
            "Her first album appeared in 2015.",
            "Her first album won two prizes.",
            "She lives in Oslo.",
        ],
        &[&[0, 1], &[2, 3], &[4]],
    );
}

#[test]
fn shared_predicate() {
    assert_groups(&["Ann likes tea.", "Bob likes tea.", "The train was late."], &[&[0, 1], &[2]]);
}

#[test]
fn function_words_alone_join_nothing() {
    assert_groups(
        &["The cat is black.", "The house is large.", "The road is long."],
        &[&[0], &[1], &[2]],
    );
}

#[test]
fn two_sentences() {
    assert_groups(&["Ann likes tea.", "Ann does not like coffee."], &[&[0, 1]]);
}

#[test]
fn two_words_each() {
    assert_groups(&["Ann sings.", "Ann dances."], &[&[0, 1]]);
}

#[test]
fn cyrillic() {
    assert_groups(
        &["Бактерии одноклеточные.", "Грибы имеют ядра.", "Бактерии прокариотические."],
        &[&[0, 2], &[1]],
    );
}

#[test]
fn chinese() {
    assert_groups(&["细菌是单细胞的。", "真菌有细胞核。", "细菌是原核的。"], &[&[0, 2], &[1]]);
    assert_groups(&["细菌是单细胞的。", "火车晚点了。", "细菌是原核的。"], &[&[0, 2], &[1]]);
}

#[test]
fn hotel_listing() {
    assert_groups(
        &[
            "The hotel has a pool.",
            "The hotel has a gym.",
            "The hotel has a spa.",
            "Breakfast is included.",
            "Parking costs ten euros.",
            "Check-in starts at three.",
        ],
        &[&[0, 1, 2], &[3], &[4], &[5]],
    );
}

#[test]
fn company_news() {
    assert_groups(
        &[
            "Revenue rose 8% in March.",
            "We opened a shop in Bergen.",
            "Revenue fell 2% in April.",
            "The shop employs twelve people.",
            "The board meets in May.",
        ],
        &[&[0, 2], &[1], &[3], &[4]],
    );
}

/// A documented limit. A writer would join the first and the third, which share only "in March".
#[test]
fn company_news_with_different_subjects_stays_apart() {
    assert_groups(
        &[
            "Revenue rose 8% in March.",
            "We opened a shop in Bergen.",
            "Costs fell 2% in March.",
            "The shop employs twelve people.",
            "The board meets in May.",
        ],
        &[&[0], &[1], &[2], &[3], &[4]],
    );
}

#[test]
fn nothing_in_common() {
    assert_groups(&["Rain fell.", "Prices rose."], &[&[0], &[1]]);
}

const PHONE: [&str; 8] = [
    "The phone has a 6-inch screen.",
    "The phone weighs 170 grams.",
    "The phone is waterproof.",
    "The phone has two cameras.",
    "The phone costs 400 euros.",
    "The phone comes in blue.",
    "The phone charges in an hour.",
    "The phone runs for two days.",
];

#[test]
fn a_list_of_facts_does_not_run_on_and_length_moves_it() {
    let count = |length| {
        FragmentPlanner::split_conj().length(length).plan_text(PHONE).unwrap().groups().len()
    };
    assert!((2..=5).contains(&count(0.0)));
    assert!(count(-3.0) > count(0.0) && count(0.0) > count(4.0));
}

#[test]
fn three_hundred_sentences_group_as_three_do() {
    let name = |n: usize| {
        format!("Kel{}{}ton", char::from(b'a' + (n / 10) as u8), char::from(b'a' + (n % 10) as u8))
    };
    let sentences = (0..100).flat_map(|n| {
        [
            format!("{} is a port.", name(n)),
            format!("Storm{n} passed{n}."),
            format!("{} has a castle.", name(n)),
        ]
    });
    let expected: Vec<_> =
        (0..100).flat_map(|n| [vec![3 * n, 3 * n + 2], vec![3 * n + 1]]).collect();
    assert_eq!(group(sentences), expected);
}

#[test]
fn odd_strings_are_still_placed() {
    assert_groups(&[], &[]);
    assert_groups(&["", "...", "a\tb\n", "🙂"], &[&[0], &[1], &[2], &[3]]);
}

#[test]
fn constraints_hold_for_models_and_for_your_own_similarity() {
    for planner in
        [FragmentPlanner::split_conj().length(4.0), FragmentPlanner::from_similarity(0.5, |_| 1.0)]
    {
        let is_short = |group: sentplan::FragmentGroup<'_>| {
            group.fragments().map(|f| f.to_string().len()).sum::<usize>() < 80
        };
        let planner = planner.max_fragments(3).together(0, 7).apart(1, 2).accept(is_short);
        let plan = planner.plan_text(PHONE).unwrap();
        let labels = plan.partition().labels().to_vec();
        assert!(labels[0] == labels[7] && labels[1] != labels[2] && plan.groups().len() < 6);
        assert!(
            plan.groups().all(|group| group.len() <= 3
                && group.iter().map(|&i| PHONE[i].len()).sum::<usize>() < 80)
        );
        assert!(
            planner
                .apart(7, 0)
                .plan_text(PHONE)
                .unwrap_err()
                .to_string()
                .contains("together(0, 7)")
        );
    }
}

#[test]
fn keeping_the_order_joins_neighbours_only() {
    let sentences = [
        "Bacteria are unicellular.",
        "Bacteria are prokaryotic.",
        "Fungi have nuclei.",
        "Bacteria are small.",
    ];
    let plan = FragmentPlanner::split_conj().keep_order(true).plan_text(sentences).unwrap();
    assert_eq!(plan.partition().labels(), [0, 0, 1, 2]);
}

#[test]
fn a_stream_is_planned_in_order_without_being_read_to_its_end() {
    let document = |n: usize| {
        PHONE[..n % 8]
            .iter()
            .map(|text| Ok(Fragment::from_text(text)?))
            .collect::<Result<Vec<_>, Error>>()
    };
    let planner = FragmentPlanner::split_conj();
    for (n, plan) in planner.plan_all((0..).map(document)).take(20).enumerate() {
        assert_eq!(plan.unwrap(), planner.plan(&document(n).unwrap()).unwrap());
    }
}

#[test]
fn text_files_read_alike_however_they_were_saved() {
    let read =
        |text: &str| TextReader::new(text.as_bytes()).map(Result::unwrap).collect::<Vec<_>>();
    assert_eq!(
        read("\u{feff}\r\nOne. \r\nTwo.\r\n \r\n\r\nThree."),
        read("One.\nTwo.\n\nThree.\n")
    );
}
