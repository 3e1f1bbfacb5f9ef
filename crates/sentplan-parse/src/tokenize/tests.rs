//! The tokens of real text, and what holds for any text.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[track_caller]
fn assert_tokens(text: &str, expected: &str) {
    assert_eq!(tokenize(text).into_iter().map(|token| &text[token]).join(" "), expected);
}

#[test]
fn clitics_are_words() {
    assert_tokens("I can't, won’t and cannot.", "I ca n't , wo n’t and can not .");
    assert_tokens("O'Neil's dogs' bowls shouldn't've", "O'Neil 's dogs ' bowls should n't 've");
}

#[test]
fn abbreviations_keep_their_stops() {
    assert_tokens("Dr. J. A. Ng, Ph.D., left the U.S.", "Dr. J. A. Ng , Ph.D. , left the U.S.");
    assert_tokens("No. 5 said no. It has vitamin C.", "No. 5 said no . It has vitamin C .");
    assert_tokens("Take plan B. It works.", "Take plan B . It works .");
}

#[test]
fn numbers_stay_whole() {
    assert_tokens("$1,200.50 or .5% at 10:30pm.", "$ 1,200.50 or .5 % at 10:30 pm .");
    assert_tokens("1990-1995, 2024-01-31, the '90s", "1990 - 1995 , 2024-01-31 , the '90s");
    assert_tokens("a 27\" screen, 5kg, 3rd, v3.2.1.", "a 27 \" screen , 5 kg , 3rd , v3.2.1 .");
    assert_tokens(
        "$50k, 80mmHg, 200g, 5G, 3D, 1990s",
        "$ 50 k , 80 mmHg , 200 g , 5G , 3D , 1990s",
    );
}

#[test]
fn addresses_stay_whole() {
    assert_tokens("(https://example.org/a_(b)?c=1).", "( https://example.org/a_(b)?c=1 ) .");
    assert_tokens("<a.b@example.org>, @ann, Node.js.", "< a.b@example.org > , @ann , Node.js .");
}

#[test]
fn hyphens_part_all_but_prefixes() {
    assert_tokens("well-known co-founder--AT&T", "well - known co-founder -- AT&T");
}

#[test]
fn graphemes_are_not_cut() {
    assert_tokens("\u{feff}“Cafe\u{301}”👩‍🔬🇳🇴!? :)", "“ Cafe\u{301} ” 👩‍🔬 🇳🇴 !? :)");
    assert_tokens("hy\u{ad}phen \u{200b} ends.", "hy\u{ad}phen ends .");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(0), ..ProptestConfig::with_cases(3000) })]

    #[test]
    fn tokens_spell_the_text(text in "([ -~]|[.'@:/ntsw1 -]|[.' é’\u{301}\u{200b}\n]|\\PC){0,30}") {
        let tokens = tokenize(&text);
        let solid = |text: &str| text.replace(|c: char| c.is_whitespace() || is_invisible(c), "");
        prop_assert!(tokens.iter().all(|token| !solid(&text[token.clone()]).is_empty()));
        prop_assert_eq!(solid(&tokens.into_iter().map(|token| &text[token]).join("")), solid(&text));
    }
}
