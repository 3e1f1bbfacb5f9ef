//! Where running text is cut.

use sentplan_parse::Parser;

/// `text` has a bar where each sentence ends, but for the last.
#[track_caller]
fn assert_cut(text: &str) {
    let plain = text.replace('|', "");
    let sentences = Parser::english().parse(&plain);
    let found = sentences.iter().map(|sentence| {
        let spans: Vec<_> = sentence.spans().into_iter().flatten().collect();
        &plain[spans[0].start..spans[spans.len() - 1].end]
    });
    assert_eq!(Vec::from_iter(found), Vec::from_iter(text.split('|').map(str::trim)));
}

#[test]
fn stops_inside_words_end_nothing() {
    assert_cut("Dr. J. K. Osei paid $3.50 at shop.example.com on Jan. 5.| Was it worth it?| Yes!");
    assert_cut("She joined the U.S. Navy in 1990.| Her brother stayed at home.");
}

#[test]
fn a_closing_quote_stays_with_its_sentence() {
    assert_cut("She said, “The door is open.”| We went in.| The screen is 27\" wide.");
}

#[test]
fn a_blank_line_always_ends_a_sentence() {
    assert_cut("The end of the|\n\nroad is near|\r\n \r\nand far");
}

#[test]
fn wrapped_lines_are_joined() {
    let text = "The committee met on Tuesday to hear from\n\
                Maria Santos, who had counted no fewer than\n\
                12. | The others had not counted anything at\n\
                all.";
    assert_cut(text);
    assert_cut(&text.replace('\n', "\r\n"));
}

#[test]
fn headings_and_list_items_stand_alone() {
    assert_cut(
        "# Setup|\nyou will need these:|\n- a pan|\n- two eggs|\n1. Heat the pan|\n2. Add the eggs",
    );
    assert_cut("Early life|\nShe was born in a small town on the coast of Chile.");
}

#[test]
fn lines_need_no_stops() {
    assert_cut("Ann likes tea|\nBob likes coffee|\nThe hotel has a pool");
}

#[test]
fn an_endless_sentence_is_cut() {
    let sentences = Parser::english().parse(&"and the other ".repeat(400));
    let lengths = || sentences.iter().map(|sentence| sentence.tokens().len());
    assert!(lengths().all(|length| length <= Parser::MAX_WORDS));
    assert_eq!(lengths().sum::<usize>(), 1200);
}
