//! What a caller can switch, and what a wording says of itself.

use sentplan_realize::{Construction, Fuser, Guard, Passage, Step};

use crate::{fragments, tighten};

const BIOGRAPHY: [&str; 4] =
    ["Ms Holt is Polish.", "Ms Holt is a poet.", "Ms Holt lives in Oslo.", "Oslo is a port."];

#[test]
fn with_every_construction_off_the_text_is_as_it_was() {
    let fuser = Construction::ALL.iter().copied().fold(Fuser::new(), Fuser::without);
    assert_eq!(tighten(&fuser, &fragments(&BIOGRAPHY)), BIOGRAPHY.join(" "));
}

#[test]
fn a_cautious_fuser_only_coordinates_neighbours() {
    let say = |texts: &[&str]| tighten(&Fuser::cautious(), &fragments(texts));
    assert_eq!(say(&BIOGRAPHY), "Ms Holt is Polish, is a poet and lives in Oslo. Oslo is a port.");
    let apart = ["Bacteria are small.", "Fungi have nuclei.", "Bacteria are old."];
    assert_eq!(say(&apart), apart.join(" "));
}

#[test]
fn the_serial_comma_goes_only_in_lists_of_three() {
    let texts = fragments(&["Ann likes tea.", "Ann likes jam.", "Ann likes rye."]);
    let fuser = Fuser::new().serial_comma(true);
    assert_eq!(fuser.fuse(&texts), "Ann likes tea, jam, and rye.");
    assert_eq!(fuser.fuse(&texts[..2]), "Ann likes tea and jam.");
}

#[test]
fn a_wording_names_its_constructions_and_the_guards_that_refused() {
    let texts = fragments(&["Otters swim.", "Otters dive.", "Who fed them?", "Who saw them?"]);
    let passage = Passage::new(&texts);
    let discourse = Fuser::new().read(&passage);
    let construction = Construction::List;
    assert_eq!(discourse.wording(&[0, 1]).steps(), [Step::Merged { construction }]);
    let refused = Step::Refused { construction, guard: Guard::Quotation };
    assert_eq!(discourse.wording(&[2, 3]).steps(), [refused]);
}

#[test]
fn settings_survive_serde_and_the_default_has_only_its_limit() {
    assert_eq!(serde_json::to_string(&Fuser::new()).unwrap(), r#"{"max_words":100}"#);
    let fuser = Fuser::cautious().serial_comma(true);
    assert_eq!(
        serde_json::from_value::<Fuser>(serde_json::to_value(&fuser).unwrap()).unwrap(),
        fuser
    );
}
