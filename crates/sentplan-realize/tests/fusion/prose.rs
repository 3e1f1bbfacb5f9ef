//! Running text: first that it stays true, then that it reads well.

use sentplan_realize::{Fuser, Passage};

use crate::{assert_rows, fragments, tighten};

#[track_caller]
fn assert_said(rows: &[&str]) {
    assert_rows(rows, |texts| tighten(&Fuser::new(), &fragments(texts)));
}

#[test]
fn two_mentions_merge_only_if_they_are_one_entity() {
    assert_said(&[
        "Mira hired Ida. | She is a welder. | Mira fired Rose. | She is a clerk.",
        "The lorry hit a tree. | The driver was unhurt. | The coach hit a bridge. | The driver was killed.",
        "A guest was waiting outside. | A guest called the manager.",
        "The printer jammed. | It was repaired. | The scanner failed. | It was replaced. \
         => The printer jammed and was repaired. The scanner failed and was replaced.",
        "Ann and Bob sing. | Ann dances.",
        "A German was hurt. | A German was arrested.",
        "Ann gave Bob a book. | Ann gave Carl a book.",
        "The nurse gave the patient aspirin. | She felt better.",
        "Ann pays half the price today. | Ann pays half the price in May.",
        "The Supplier must carry insurance. | It must hold a licence.",
        "Half the mills are old. | The mills leak.",
        "Ann bought a car. | Ann sold a car. => Ann bought a car and sold a car.",
        "The cause was an expired key. | Mira renewed the key.",
        "Tarn Hall is in Norvik. | Tarn Mill is in Norvik. | Norvik is in Estmark. \
         => Tarn Hall and Tarn Mill are in Norvik, Estmark.",
    ]);
}

#[test]
fn events_keep_their_order() {
    assert_said(&[
        "Mira opened the gate. | The alarm rang. | Mira closed the gate.",
        "Add the rice. | Stir for two minutes. | Add the wine. \
         => Add the rice, stir for two minutes and add the wine.",
        "The boiler failed. | The boiler was replaced on Monday. \
         => The boiler failed, and was replaced on Monday.",
        "The gate was raised. | The gate was lowered. | The gate was raised. \
         => The gate was raised and lowered. It was raised.",
        "Press the button. | Press the button. => Press the button. Press it.",
        "A seal was rescued. | The seal was tangled in rope. => A seal was rescued. It was tangled in rope.",
        "A pup was rescued on Monday. | The pup was thin. => A pup was rescued on Monday. It was thin.",
    ]);
}

#[test]
fn a_sentence_that_leans_on_the_one_before_stays_after_it() {
    assert_said(&[
        "The host stores the data. | The host reports a breach. | It does so within a day. \
         => The host stores the data. The host reports a breach. It does so within a day.",
        "Archers deal damage. | Pikemen deal more. | They move slowly.",
        "Ann has a car. | Bob needs a bike. | Ann does not. \
         => Ann has a car. Bob needs a bike, but Ann does not.",
        "The firm opened a plant. | The firm cut 900 jobs. | This angered the unions. \
         => The firm opened a plant. The firm cut 900 jobs. This angered the unions.",
        "We added tabs. | Testers say tabs are slow. | We could not confirm this.",
    ]);
}

#[test]
fn nothing_comes_to_cover_more_or_less() {
    assert_said(&[
        "The shop opened. | The shop closed in 2010. => The shop opened, and closed in 2010.",
        "The guest must sign. | The guest must pay if the room is damaged. \
         => The guest must sign, and must pay if the room is damaged.",
        "The stall sells fake rings. | The stall sells hats. => The stall sells hats and fake rings.",
        "You must pay to use the gym. | You must carry a card. \
         => You must pay to use the gym and must carry a card.",
        "The buyer may request a refund. | The buyer may request a repair.",
        "The drug may cause nausea. | The drug may cause dizziness. \
         => The drug may cause nausea or dizziness.",
        "The seller may leave if fees are unpaid. | The seller must return the keys.",
        "The laptop does not have a fan. | The laptop costs $900. \
         => The laptop does not have a fan and costs $900.",
        "Ann can swim. | Ann cannot dive. => Ann can swim but cannot dive.",
        "The mill buys 500 sacks in March. | The mill buys 500 sacks in June. \
         => The mill buys 500 sacks in March and 500 sacks in June.",
        "The spare took over. | The spare failed at 02:31. => The spare took over, and failed at 02:31.",
        "Lunch is included. | Wine is not included. => Lunch is included, but wine is not.",
    ]);
}

#[test]
fn a_modifier_lands_on_its_own_noun() {
    assert_said(&[
        "Mira thanked the coach of the boy. | The coach was promoted.",
        "The guest ordered a lamp on 2 June. | The lamp was damaged. \
         => The guest ordered a lamp on 2 June. It was damaged.",
        "Mira bought a car. | The car is in Leeds. => Mira bought a car that is in Leeds.",
        "Mira praised the budget. | Two members opposed the budget. \
         => Mira praised the budget, which two members opposed.",
    ]);
}

#[test]
fn nothing_moves_into_or_out_of_speech() {
    assert_said(&[
        "The mayor said, \"The dam is safe.\" | The dam has cracks.",
        "The mayor said that the dam is safe. | The dam has cracks. \
         => The mayor said that the dam is safe. It has cracks.",
        "\"I was at home.\" | \"I was asleep.\"",
        "\"We are ready. | We are strong. | We are many. | We will win.\"",
        "Who paid the bill? | Who signed the form?",
    ]);
}

#[test]
fn what_another_sentence_contains_is_said_once() {
    assert_said(&[
        "She has a career. | She has an acting career. => She has an acting career.",
        "The flood closed two roads. | The flood closed two roads. => The flood closed two roads.",
        "He worked in Oslo for ten years. | He worked in Oslo. => He worked in Oslo for ten years.",
        "Mira is a nurse. | Mira is a former nurse. => Mira is a nurse and former nurse.",
        "Mira does not eat red meat. | Mira does not eat meat.",
        "The drug is safe for adults. | The drug is safe. => The drug is safe for adults. It is safe.",
        "You may park here. | You may park here on Sundays.",
    ]);
}

#[test]
fn small_facts_fold_into_phrases() {
    assert_said(&[
        "She was born in 1990. | She was born in Auckland. | Auckland is in New Zealand. \
         => She was born in 1990 in Auckland, New Zealand.",
        "He served from 1969. | He served until 1973. => He served from 1969 until 1973.",
        "He starred in Money Talks. | Money Talks is a film. | Money Talks is a 1997 film. \
         => He starred in the 1997 film Money Talks.",
        "Mira Holt is Polish. | She is a poet. | She is a critic. => Mira Holt is a Polish poet and critic.",
        "The inn has a garden. | The garden is large. => The inn has a large garden.",
        "Mira won the first set. | Mira won the third set. => Mira won the first and third sets.",
        "Oslo is a city. | Bergen is a city. => Oslo and Bergen are cities.",
        "She wrote several novels. | She wrote Salt Orchard. | Salt Orchard is a novel. \
         => She wrote several novels, including Salt Orchard.",
    ]);
}

#[test]
fn a_name_gives_way_only_where_that_cannot_be_misread() {
    assert_said(&[
        "Ines Holt founded Quillet in 2009. | Holt sold Quillet in 2018. \
         => Ines Holt founded Quillet in 2009 and sold it in 2018.",
        "Ines Holt retired in 2018. | Ines Holt was tired. => Ines Holt retired in 2018. Holt was tired.",
        "Wang Fang retired in 2018. | Wang Fang was tired.",
        "Ms Holt retired in 2018. | Ms Holt was tired. => Ms Holt retired in 2018. She was tired.",
        "The Tenant moved in May. | The Tenant was ill.",
        "The Host runs the site. | The Host backs it up. | The Client chooses its users. \
         => The Host runs the site and backs it up. The Client chooses its users.",
        "Rub the fish with salt. | Wrap the fish in foil. => Rub the fish with salt and wrap it in foil.",
        "The car hit the wall. | The car was red.",
    ]);
}

#[test]
fn a_title_is_one_name_whatever_its_words() {
    assert_said(&[
        "She released Leaving Town Alive. | Leaving Town Alive is an album. \
         => She released the album Leaving Town Alive.",
        "Plan A costs $5. | Plan A includes support. => Plan A costs $5 and includes support.",
    ]);
}

#[test]
fn lines_may_have_markers_and_several_sentences() {
    assert_said(&[
        "- Otters swim. | - Otters dive. => Otters swim and dive.",
        "1. Peel the pears. | 2) Slice the pears. => Peel and slice the pears.",
        "The call load() reads a file. | The call load() returns text. \
         => The call load() reads a file and returns text.",
        "Otters swim. Otters dive. => Otters swim and dive.",
    ]);
}

#[test]
fn an_item_may_not_pass_an_event_to_join_its_group() {
    let can_skip = |texts: [&str; 3]| {
        let fragments = fragments(&texts);
        Fuser::new().read(&Passage::new(&fragments)).can_group(&[0, 2])
    };
    assert!(can_skip(["Bacteria are small.", "Fungi have nuclei.", "Bacteria are old."]));
    assert!(!can_skip(["Mira opened the gate.", "The alarm rang.", "Mira closed the gate."]));
}
