//! English and other languages, in few words.

use sentplan_parse::is_english;

#[test]
fn names_and_rare_words_do_not_hide_english() {
    for text in [
        "Orla hired Bea.",
        "Zbigniew Wójcik met José de la Peña.",
        "El Paso grew.",
        "Tardigrades photosynthesize.",
        "Men die in war.",
        "Иван thanked Борис.",
        "The café serves crème brûlée.",
        "Orla is a vexillologist.",
        "Restart nginx.",
        "BUY NOW",
        "3.14",
        "",
    ] {
        assert!(is_english(text), "{text}");
    }
}

#[test]
fn short_foreign_sentences_are_not_english() {
    for text in [
        "Der Hund schläft.",
        "Anna trinkt Tee.",
        "Anna wohnt in Berlin.",
        "Die Katze ist alt.",
        "Marie aime Paul.",
        "Le train arrive à Paris.",
        "L'hôtel a une piscine.",
        "El hotel tiene piscina.",
        "Ana vive en Madrid.",
        "Il gatto dorme.",
        "Иван спит.",
        "安娜喜欢茶。",
        "猫が寝ている。",
    ] {
        assert!(!is_english(text), "{text}");
    }
}
