//! The control for `without_parser.rs`: the search finds weights that are there.

mod weights;

#[test]
fn parsing_links_the_parser_weights() {
    assert_eq!(sentplan::Parser::english().parse("Otters swim.").len(), 1);
    assert!(weights::has_parser_weights());
}
