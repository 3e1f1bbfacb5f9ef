//! CoNLL as parsers really write it.

use itertools::Itertools;
use sentplan_fragments::{Fragment, Scheme, Splitter};

use crate::{read, rewritten};

/// Rows given as `form~tag~head~label~misc`, with `␣` for a space. A missing head is the first token.
fn conllu(words: &str) -> String {
    let rows = words.split(' ').zip(1..).map(|(word, id)| {
        let cells = word.split('~').collect_vec();
        let cell = |at: usize, default| {
            cells.get(at).copied().filter(|it| !it.is_empty()).unwrap_or(default)
        };
        let (form, head) = (cells[0].replace('␣', " "), cell(2, if id == 1 { "0" } else { "1" }));
        let is_mark = form.starts_with(['-', '`', '\'']);
        let (tag, misc) = (cell(1, "_"), cell(4, "_"));
        let label = cell(3, if is_mark { "punct" } else { "dep" });
        format!("{id}\t{form}\t_\t_\t{tag}\t_\t{head}\t{label}\t_\t{misc}\n")
    });
    rows.collect()
}

fn text(conllu: &str) -> String {
    Fragment::from_sentence(&read(conllu).unwrap()[0], Scheme::UdV2).unwrap().to_string()
}

fn pieces(conllu: &str) -> Vec<String> {
    let split = Splitter::new().split_sentence(&read(conllu).unwrap()[0]).unwrap();
    split.fragments().iter().map(ToString::to_string).collect()
}

#[test]
fn spacing_comes_from_the_text_or_the_offsets_or_custom() {
    let rows = conllu("Ann / Bob , then");
    assert_eq!(text(&format!("# text = Ann/Bob , then\n{rows}")), "Ann/Bob , then");
    assert_eq!(text(&format!("# text = Something else\n{rows}")), "Ann / Bob, then");
    assert_eq!(
        text(&conllu("a~~~~TokenRange=0:1 /~~~~TokenRange=1:2 b~~~~TokenRange=3:4")),
        "a/ b"
    );
    assert_eq!(text(&conllu("a~~~~start_char=0|end_char=1 b~~~~start_char=1|end_char=2")), "ab");
}

#[test]
fn penns_escapes_are_undone() {
    let rows = conllu("Add -LRB- `` 1\\/2 '' -RRB- -lcb- x -rcb- :-RRB-");
    assert_eq!(text(&rows), "Add (\"1/2\") {x} :)");
    assert_eq!(text(&format!("# text = f(x)\n{}", conllu("f -LRB- x -RRB-"))), "f(x)");
    assert_eq!(Fragment::from_text("a\\/b").unwrap().to_string(), "a\\/b");
}

#[test]
fn a_multiword_token_stays_together_and_leaves_the_rest_to_custom() {
    let multiword = |form: &str| format!("1-2\t{form}\t_\t_\t_\t_\t_\t_\t_\t_\n");
    assert_eq!(text(&(multiword("Don’t") + &conllu("Do n't go ."))), "Don't go.");
    assert_eq!(text(&(multiword("Gonna") + &conllu("Gon na go ."))), "Gonna go.");
    assert_eq!(text(&(multiword("du") + &conllu("de le pain"))), "de le pain");
}

const APPOSITION: &str = "Ann~NNP~7~nsubj ,~,~1~punct ␣~_SP~2 a~DT~5~det pilot~NN~1~appos ,~,~1~punct sings~VBZ~0~ROOT .~.~7~punct";

#[test]
fn a_space_token_is_no_word() {
    assert_eq!(pieces(&conllu(APPOSITION)), ["Ann sings.", "Ann is a pilot."]);
}

#[test]
fn a_sentence_in_another_language_is_not_split() {
    assert_eq!(pieces(&format!("# lang = de\n{}", conllu(APPOSITION))).len(), 1);
}

#[test]
fn a_stranded_preposition_gets_its_noun_back() {
    for (object, preposition) in [("dobj", "prep"), ("obj", "obl")] {
        let rows = conllu(&format!(
            "Piet~NNP~2~nsubj sold~VBD~0~root the~DT~4~det boat~NN~2~{object} that~WDT~7~{object} \
             Ann~NNP~7~nsubj slept~VBD~4~acl:relcl on~IN~7~{preposition} .~.~2~punct"
        ));
        assert_eq!(pieces(&rows), ["Piet sold the boat.", "Ann slept on the boat."]);
    }
}

#[test]
fn declared_columns_hold_for_the_whole_file() {
    let plus = "# global.columns = ID LEMMA FORM PARSEME:MWE HEAD DEPREL\n\
                1\tgoose\tgeese\t*\t0\troot\n\n1\tfly\tflew\t*\t0\troot\n";
    let plain =
        "1\tgeese\tgoose\t_\t_\t_\t0\troot\t_\t_\n\n1\tflew\tfly\t_\t_\t_\t0\troot\t_\t_\n\n";
    assert_eq!(rewritten(plus), plain);
    assert!(!read("# global.columns = ID FORM\n1\tgeese\n").unwrap()[0].is_parsed());

    let message = |text: &str| read(text).unwrap_err().to_string();
    assert_eq!(
        message("# global.columns = ID LEMMA\n"),
        "line 1: `global.columns` names no FORM column"
    );
    assert!(message("# global.columns = ID FORM\n1\ta\tb\n").starts_with("line 2: expected 2"));
}

#[test]
fn the_id_of_an_entity_is_where_the_file_declares_it() {
    let rows =
        conllu("Ann~~~~Entity=(person-1-new) Bob~~~~Entity=(person-2-new Holt~~~~Entity=person-2)");
    let sentences = read(format!("# global.Entity = entity-GRP-infstat\n{rows}\n{rows}")).unwrap();
    let mentions = sentences[1].mentions().unwrap();
    assert!(mentions.iter().map(|it| (it.entity(), it.tokens().len())).eq([("1", 1), ("2", 2)]));
}
