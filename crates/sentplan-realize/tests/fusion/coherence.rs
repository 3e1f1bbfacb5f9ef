//! Running text: the conjunctions between its sentences, and the facts that it gives in passing.

use sentplan_realize::{Fuser, Passage};

use crate::{assert_rows, fragments};

/// Each sentence starts as a group of its own.
#[track_caller]
fn assert_joined(rows: &[&str]) {
    assert_rows(rows, |texts| {
        let fragments = fragments(texts);
        let passage = Passage::new(&fragments);
        let discourse = Fuser::new().read(&passage);
        let apart = (0..texts.len()).map(|item| discourse.wording(&[item])).collect();
        let texts = discourse.write(&discourse.join_neighbours(apart, 24, |_| true));
        texts.iter().map(|text| text.as_str()).collect::<Vec<_>>().join(" ")
    });
}

#[test]
fn but_marks_a_contrast() {
    assert_joined(&[
        "The food is excellent. | The room is noisy. => The food is excellent, but the room is noisy.",
        "The drill is heavy. | The drill is reliable. => The drill is heavy but reliable.",
        "Rents rose. | Wages fell. => Rents rose, but wages fell.",
        "I rang twice. | Nobody answered. => I rang twice, but nobody answered.",
        "The limit was 30 days. | The limit is now 60 days. => The limit was 30 days but is now 60 days.",
        "The cast is superb. | The music is lovely. | The plot is dull. \
         => The cast is superb and the music is lovely, but the plot is dull.",
    ]);
}

#[test]
fn but_needs_a_contrast() {
    assert_joined(&[
        "Rain fell. | Prices rose.",
        "Search is faster. | Search tolerates typos. => Search is faster and tolerates typos.",
        "She is a wonderful dentist. | I am a nervous patient.",
        "The abdomen is soft. | The abdomen is not tender. => The abdomen is soft and not tender.",
    ]);
}

#[test]
fn only_a_run_of_short_sentences_is_broken_up() {
    assert_joined(&[
        "The depot closed at six. | The lights were dimmed.",
        "A fitter slipped in the yard. | The ground was wet. | There was no sign. | The fitter went home. \
         => A fitter slipped in the yard. The ground was wet, and there was no sign. The fitter went home.",
    ]);
}

#[test]
fn a_repeated_verb_or_noun_is_left_out() {
    assert_joined(&[
        "The policy covers theft. | The policy does not cover flooding. => The policy covers theft but not flooding.",
        "She has a fever. | She does not have a rash. => She has a fever but no rash.",
        "She scored in the first half. | She scored again in the second half. \
         => She scored in the first half and again in the second half.",
        "We fixed a leak in the viewer. | We fixed a typo on the form. | We fixed a link in the menu. \
         => We fixed a leak in the viewer, a typo on the form and a link in the menu.",
        "Take one tablet each evening. | Take it with water. => Take one tablet each evening with water.",
        "Mix the dough. | Let the dough rest for an hour. => Mix the dough and let it rest for an hour.",
        "I ordered a green lamp. | They sent a grey lamp. => I ordered a green lamp. They sent a grey one.",
    ]);
}

#[test]
fn an_age_is_given_in_passing() {
    assert_joined(&[
        "Police arrested a man on Friday. | He is 42. => Police arrested a 42-year-old man on Friday.",
        "Police arrested a man in 1999. | He is 42.",
        "Mrs Holt chairs the club. | She is 67 years old. => Mrs Holt, 67, chairs the club.",
        "Mrs Holt has died. | She was 91. => Mrs Holt has died aged 91.",
    ]);
}

#[test]
fn what_was_going_on_stays_at_its_own_time() {
    assert_joined(&[
        "A van hit a wall. | The van was carrying tiles. => A van carrying tiles hit a wall.",
        "The cook burned her hand. | She was cleaning the oven. => The cook burned her hand while cleaning the oven.",
        "The cook was washing the pans. | A pipe cracked. => The cook was washing the pans when a pipe cracked.",
        "A dog bit a courier. | The courier was delivering a parcel. | The owner apologised. \
         => A dog bit a courier, who was delivering a parcel. The owner apologised.",
        "The mill has reopened. | The mill closed in 2019. => The mill, which closed in 2019, has reopened.",
        "The filling is cracked. | The filling was replaced under anaesthetic. \
         => The filling is cracked. It was replaced under anaesthetic.",
        "She withdrew from the final. | She injured her knee in practice.",
        "Otters have returned to the valley. | They had been absent for years.",
        "A bicycle was reported stolen on Monday. | It was left in the yard.",
    ]);
}

#[test]
fn a_lasting_fact_goes_into_the_noun_phrase() {
    assert_joined(&[
        "The tenant will pay a deposit. | The deposit is refundable. => The tenant will pay a refundable deposit.",
        "Late returns incur a fee. | The fee is $5. => Late returns incur a fee of $5.",
        "Late payments bear interest. | The rate is 2%. => Late payments bear interest at a rate of 2%.",
        "The seller owns a mare. | The price is $900.",
        "Tarn Hall is a library. | It has three floors. => Tarn Hall is a library with three floors.",
        "The alarm sounded at noon. | The alarm is in the kitchen. => The alarm in the kitchen sounded at noon.",
    ]);
}

#[test]
fn no_join_lends_words_to_another_subject_or_speaker() {
    assert_joined(&[
        "Blank cells were treated as zero. | This skewed averages. | They are now ignored.",
        "Either party may terminate for breach. | It must first give notice.",
        "You can pay with a card. | You can pay with a voucher. => You can pay with a card or a voucher.",
        "The pork was tender. | It is the best ramen in town.",
        "Add a layer of pasta. | Add a layer of cheese. => Add a layer of pasta and a layer of cheese.",
        "The cakes are fresh. | They do not take cash.",
        "A neighbour claims the man sold stolen bicycles. | The man kept them in a shed. | The man has not been charged. \
         => A neighbour claims the man sold stolen bicycles. The man kept them in a shed. He has not been charged.",
        "The buyer may inspect the goods. | The buyer may find a defect. \
         => The buyer may inspect the goods and may find a defect.",
        "The host shall encrypt the data. | The host shall report any breach. | The host shall delete the data. \
         => The host shall encrypt the data, report any breach and delete the data.",
    ]);
}
