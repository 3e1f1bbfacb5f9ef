//! Fragments that come as plain strings.

use sentplan_fragments::Fragment;
use sentplan_realize::Fuser;

use crate::{assert_rows, fuse_texts};

#[track_caller]
fn assert_fused(rows: &[&str]) {
    assert_rows(rows, |texts| fuse_texts(texts));
}

#[test]
fn shared_beginnings_and_endings_are_said_once() {
    assert_fused(&[
        "Bacteria are unicellular | Bacteria are prokaryotic | Bacteria have a cell wall \
         => Bacteria are unicellular and prokaryotic, and have a cell wall.",
        "Otters hunt fish. | Otters eat fish. => Otters hunt and eat fish.",
        "Ann ate an apple. | Ann ate a pear. => Ann ate an apple and a pear.",
        "Ann wants to swim. | Ann wants to run. => Ann wants to swim and run.",
        "Ann likes tea. | Ann likes jam. | Bob likes tea. | Bob likes jam. \
         => Ann and Bob like tea and jam.",
        "If it rains, we stay home. | If it rains, we read. => If it rains, we stay home and read.",
        "Ann lives in the U.S. | Ann works for Acme Inc. \
         => Ann lives in the U.S. and works for Acme Inc.",
        "Mira Holt was born in Norvik. | Mira Holt was born in 1991. \
         => Mira Holt was born in Norvik in 1991.",
    ]);
}

#[test]
fn a_repeated_noun_takes_the_other_fragment_as_a_modifier() {
    assert_fused(&[
        "Ann lives in Oslo. | Oslo is the capital of Norway. \
         => Ann lives in Oslo, the capital of Norway.",
        "Ann has a dog. | The dog barks at night. => Ann has a dog that barks at night.",
        "Ann has a dog. | The dog barks at night. | The dog sleeps by day. \
         => Ann has a dog that barks at night and sleeps by day.",
        "Ann visited the museum. | The museum opened in 1990. \
         => Ann visited the museum, which opened in 1990.",
    ]);
}

#[test]
fn negation_covers_what_it_covered() {
    assert_fused(&[
        "Ann likes tea | Ann does not like coffee => Ann likes tea but does not like coffee.",
        "The file was not renamed | The file was moved => The file was not renamed but was moved.",
        "The file was not renamed | The file was not moved => The file was not renamed or moved.",
        "Ann never drinks tea. | Ann drinks coffee. => Ann never drinks tea but drinks coffee.",
        "Ann doesn't smoke. | Ann doesn't drink. => Ann doesn't smoke or drink.",
        "Nobody likes tea. | Nobody likes coffee. => Nobody likes tea or coffee.",
        "The inn has a pool. | The inn has no gym. => The inn has a pool but no gym.",
        "Ann failed to call Bob. | Ann failed to call Carl. \
         => Ann failed to call Bob, and failed to call Carl.",
    ]);
}

#[test]
fn verbs_agree_or_stay_as_they_are() {
    assert_fused(&[
        "Ann likes tea | Bob likes tea | Carl likes tea => Ann, Bob and Carl like tea.",
        "Otters swim. | Beavers swim. => Otters and beavers swim.",
        "The sheep grazes. | The goat grazes. => The sheep and the goat graze.",
        "Ann is a nurse. | Bob is a nurse. => Ann and Bob are nurses.",
        "Ann quizzes the class. | Bob quizzes the class. => Ann and Bob quiz the class.",
    ]);
}

#[test]
fn things_that_may_differ_are_not_made_one() {
    assert_fused(&[
        "Ann owns a car. | Bob owns a car. => Ann and Bob each own a car.",
        "Ann bought a car. | Bob sold a car. => Ann bought a car, and Bob sold a car.",
        "Ann loves her dog. | Beth loves her dog. => Ann loves her dog, and Beth loves her dog.",
        "Some birds swim. | Some birds fly. => Some birds swim, and some birds fly.",
        "Three mice died. | Three mice survived. => Three mice died, and three mice survived.",
        "A mouse died. | A mouse survived. => A mouse died, and a mouse survived.",
        "Ann needs a car. | A car is costly. => Ann needs a car, and a car is costly.",
        "Sales rose 5%. | Costs rose 5%. => Sales and costs each rose 5%.",
        "They can swim. | They run. => They can swim, and they run.",
        "Ann met the mayor of Oslo. | Ann met the mayor of Bergen. \
         => Ann met the mayor of Oslo and the mayor of Bergen.",
    ]);
}

#[test]
fn a_word_of_one_conjunct_does_not_reach_the_next() {
    assert_fused(&[
        "The drug is less effective. | The drug is safe. => The drug is safe and less effective.",
        "Ann has 3 cats. | Ann has dogs. => Ann has dogs and 3 cats.",
        "The alarm sounds when the door opens. | The alarm stops at noon. \
         => The alarm sounds when the door opens, and stops at noon.",
        "Ann said profits fell. | Ann resigned. => Ann said profits fell, and resigned.",
        "In 2020, Ann left. | Bob moved. => In 2020, Ann left. Bob moved.",
    ]);
}

#[test]
fn only_phrases_of_one_kind_are_listed() {
    assert_fused(&[
        "Ann ran for mayor. | Ann ran for an hour. => Ann ran for mayor and ran for an hour.",
        "The case is made of steel. | The case is made in China. \
         => The case is made of steel and made in China.",
        "The job failed at 10:02. | The job failed at 10:05. => The job failed at 10:02 and 10:05.",
        "There is a storm. | There are floods. => There is a storm, and there are floods.",
        "Ann likes tea. | Quinoa cooks fast. => Ann likes tea, and quinoa cooks fast.",
        "Add the flour. | Add the sugar. => Add the flour and the sugar.",
    ]);
}

#[test]
fn what_is_not_understood_is_said_as_it_stands() {
    assert_fused(&[
        "Is it raining? | Ann likes tea. => Is it raining? Ann likes tea.",
        "Ann likes tea. | Es regnet in der Stadt. => Ann likes tea. Es regnet in der Stadt.",
        "red brick | 雨が降る。 => Red brick. 雨が降る。",
        "Otters swim. | Otters swim. |  => Otters swim.",
    ]);
    assert_eq!(Fuser::new().fuse([]), "");
}

#[test]
fn merging_stops_at_the_word_limit() {
    let fragments = ["Ann likes tea.", "Ann likes jam.", "Ann likes rye."];
    let fragments = fragments.map(|text| Fragment::from_text(text).unwrap());
    assert_eq!(Fuser::new().max_words(5).fuse(&fragments), "Ann likes tea and jam. Ann likes rye.");
}

#[test]
fn a_large_group_keeps_every_fragment() {
    let texts: Vec<_> = (0..500).map(|number| format!("Ann visited room {number}.")).collect();
    let text = fuse_texts(&texts);
    assert_eq!(text.matches("room ").count(), 500);
}
