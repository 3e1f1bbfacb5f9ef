//! Does each job with the built-in models. `use-as-dependency` builds it without `default-models`.

use std::collections::BTreeMap;

use sentplan::{FragmentPlanner, TriplePlanner};

fn main() -> Result<(), sentplan::Error> {
    assert_eq!(sentplan::aggregate_text("Otters swim. Otters dive.")?, "Otters swim and dive.");
    assert_eq!(sentplan::split("Orla, a pilot, sings.")?, ["Orla sings.", "Orla is a pilot."]);
    for planner in [FragmentPlanner::keep_conj(), FragmentPlanner::split_conj()] {
        assert_eq!(planner.plan_text(["Otters swim."])?.text(), "Otters swim.");
    }

    let facts = [["Ann", "likes", "tea"], ["Ann", "likes", "jam"]];
    assert_eq!(TriplePlanner::default().plan(facts)?.text(), "Ann likes tea and jam.");
    assert!(TriplePlanner::default().model() == TriplePlanner::open().model());
    let record = BTreeMap::from([("name", "Ann"), ("likes", "tea")]);
    assert_eq!(sentplan::describe(&record)?, "Ann likes tea.");
    Ok(())
}
