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
        "Rents rose. | Wages fell. => Rents rose, while wages fell.",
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

#[test]
fn but_follows_a_marker_or_a_proviso() {
    assert_joined(&[
        "Passkeys are now supported. | Passwords still work. => Passkeys are now supported, but passwords still work.",
        "Anyone can listen. | Only the owner can edit. => Anyone can listen, but only the owner can edit.",
        "They promised 500 Mbps. | I rarely get 100. => They promised 500 Mbps, but I rarely get 100.",
        "Three pallets fell. | No one was hurt. => Three pallets fell, but no one was hurt.",
        "The Buyer may cancel the order. | The Buyer must pay a fee. => The Buyer may cancel the order but must pay a fee.",
        "Core the apples. | Do not peel them. => Core the apples, but do not peel them.",
        "The pump failed. | The cellar is still flooded.",
        "The shop will close on Friday. | Ivo opened the shop in 1971. => The shop will close on Friday. Ivo opened it in 1971.",
        "The patch fixes a bug. | Saves could be corrupted.",
        "They dropped the baton. | They did not finish. => They dropped the baton and did not finish.",
    ]);
}

#[test]
fn a_background_or_a_reason_is_tied_without_claiming_a_cause() {
    assert_joined(&[
        "The site went down at noon. | A certificate had expired. => The site went down at noon after a certificate had expired.",
        "The generator did not start. | Its battery was flat. => The generator did not start; its battery was flat.",
        "The labels are too small. | Go on a weekday.",
        "The dryer overheated. | Chaff had built up inside.",
        "The bank held its rate. | Economists had expected a cut.",
        "The cellar flooded. | The water had reached the stairs by noon.",
    ]);
}

#[test]
fn the_next_sentence_closes_this_one() {
    assert_joined(&[
        "A tree crushed two cars. | Both cars were empty. => A tree crushed two cars, both of which were empty.",
        "Ann pays in 36 instalments. | Each instalment is $310. => Ann pays in 36 instalments of $310 each.",
        "The size limit is now 5 GB. | The old limit was 2 GB. => The size limit is now 5 GB, up from 2 GB.",
        "The rate is 4%. | The rate was 7.5% in May. => The rate is 4%, down from 7.5% in May.",
        "The index rebuilds on launch. | This may take a minute. => The index rebuilds on launch, which may take a minute.",
        "We changed the valve. | This caused a leak.",
        "He was released from prison. | His release was in 1981. => He was released from prison in 1981.",
        "The sauce has three ingredients. | They are soy, honey and lime. => The sauce has three ingredients: soy, honey and lime.",
        "Ann Holt opened a shop in 1889. | She was 24 years old. => Ann Holt opened a shop in 1889, aged 24.",
        "We hired a keeper. | Her name is Agnes. => We hired a keeper named Agnes.",
    ]);
}

#[test]
fn amounts_in_other_units_and_events_with_two_dates_are_not_compared() {
    assert_joined(&[
        "The size limit is now 5 GB. | The old limit was 900 MB.",
        "Ann was elected in 1998. | The election was in May.",
    ]);
}

#[test]
fn no_join_hands_a_word_to_the_wrong_thing() {
    assert_joined(&[
        "Throw away any that are cracked. | Steam them in cider.",
        "Melt the anchovies in warm oil. | Toss the beans in the oil.",
        "The gym is open all night. | The equipment is new. | It is packed after five.",
        "Half used the new cream. | Half used a placebo.",
        "I live on the second floor. | I should have thought about that.",
        "She returned from a trip. | She drank from a stream.",
        "Ann retired on Thursday. | Ann was elected in 1998.",
        "The airport is located in Texas. | Houston is the largest city in Texas. | Texas is in the United States. \
         => The airport is located in Texas, where Houston is the largest city. Texas is in the United States.",
        "Stir in the sugar. | Sprinkle it over the apples.",
        "I was not checking my mirrors. | I passed in April.",
        "I joined a gym. | The staff remember my name. | It is packed after six.",
        "Mr. Holt was reported missing. | The lifeboat searched for two hours. | He was found in a pub.",
        "Ask the butcher to split the bones. | Soak them in water.",
        "This dryer works well. | The smell has gone. | It hums like a fridge.",
        "Stir every few minutes. | This takes about an hour.",
        "The lighthouse is for sale. | The price is $275,000. | It has no running water.",
        "We fixed a leak in the viewer. | The leak affected large files.",
        "Heat the pan. | Sear it for two minutes.",
        "Ice had covered a sensor. | Staff cleared the ice.",
        "I have used this cream for a month. | My skin is softer. | It has done nothing for my wrinkles.",
        "Nila Berg took nine minutes. | The champion took eleven. | She thanked her grandfather. \
         => Nila Berg took nine minutes. The champion took eleven. She thanked her grandfather.",
    ]);
}

#[test]
fn a_pronoun_is_written_only_for_the_nearest_thing_in_its_role() {
    assert_joined(&[
        "Lay the salmon in the pan. | Cook the salmon. => Lay the salmon in the pan and cook it.",
        "Put the mint in a glass. | Add two spoons of sugar. | Crush the mint lightly.",
        "Pellam Steel will close its Rudd Lane plant in October. | The plant employs 640 people.",
    ]);
}

#[test]
fn two_of_a_kind_are_compared() {
    assert_joined(&[
        "The older sister stays on the farm. | The younger sister leaves for Lisbon. \
         => The older sister stays on the farm, while the younger sister leaves for Lisbon.",
        "Two polyps were found. | Neither polyp was cancerous. => Two polyps were found. Neither was cancerous.",
        "The first expedition mapped a fjord. | The second expedition lost its ship. \
         => The first expedition mapped a fjord, and the second expedition lost its ship.",
    ]);
}
