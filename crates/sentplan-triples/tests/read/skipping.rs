//! What a caller gets by reading on after an error.

use sentplan_triples::{Format, ReadError, TripleReader};

/// Each set's first subject, or each error's line, with `!` if it ends the file.
fn outcomes(input: impl AsRef<[u8]>, format: Format) -> Vec<String> {
    let reader = TripleReader::new(input.as_ref(), format).max_line_bytes(80).max_triples(2);
    let fault = |error: ReadError| {
        format!("{}{}", error.line().unwrap(), if error.ends_file() { "!" } else { "" })
    };
    reader.map(|set| set.map_or_else(fault, |set| set.triples()[0].subject().into())).collect()
}

#[test]
fn a_faulty_line_of_json_costs_only_itself() {
    let good = br#"{"triples": [["a", "p", "b"]]}"#;
    let lines: [&[u8]; 6] = [good, b"{", b"caf\xe9", &[b'x'; 20_000], b"[]", good];
    for end in [&b"\n"[..], b"\r\n"] {
        assert_eq!(outcomes(lines.join(end), Format::JsonLines), ["a", "2", "3", "4", "5", "a"]);
    }
}

#[test]
fn a_faulty_set_of_text_is_one_error() {
    for fault in [&b"broken"[..], b"caf\xe9|p|b", &[b'x'; 20_000]] {
        let lines: [&[u8]; 8] = [b"a|p|b", b" ", b"c|p|d", fault, fault, b"e|p|f", b"", b"g|p|h"];
        assert_eq!(outcomes(lines.join(&b'\n'), Format::Text), ["a", "4", "g"]);
    }
    assert_eq!(outcomes("a|p|1\na|p|2\na|p|3\na|p|4\n\nb|p|1", Format::Text), ["3", "b"]);
}

#[test]
fn binary_data_ends_the_file_and_says_so() {
    assert_eq!(outcomes("a|p|b\n\nbroken\n\0\n\nc|p|d", Format::Text), ["a", "3", "4!"]);
}

#[cfg(feature = "xml")]
#[test]
fn a_faulty_entry_costs_only_itself_but_broken_xml_ends_the_file() {
    let entry = |text: &str| format!("<entry><mtriple>{text}</mtriple></entry>\n");
    let texts = ["a|p|b", "a|p", "a|p|&nbsp;", "a|p|<i>b</i>", "<entry/>", "c|p|d", "<", "e|p|f"];
    let found = outcomes(texts.map(entry).concat(), Format::WebNlg);
    assert_eq!(found, ["a", "2", "3", "4", "5", "c", "7!"]);
}

#[cfg(feature = "csv")]
#[test]
fn a_faulty_row_costs_its_set() {
    let table = "set,s,p,o\n1,a,p,b\n2,c,p,\n2,c,p,d\n3,e,p,1\n3,e,p,2\n3,e,p,3\n4,g,p,h";
    assert_eq!(outcomes(table, Format::Csv), ["a", "3", "7", "g"]);
    assert_eq!(outcomes(table.replace("g,p,h", "g,p,\"h"), Format::Csv), ["8!"]);
}

#[cfg(feature = "rdf")]
#[test]
fn a_faulty_line_of_n_triples_costs_only_itself() {
    let lines: [&[u8]; 5] = [
        b"<urn:a> <urn:p> \"open .",
        b"<urn:b> <urn:p> <urn:c> .",
        b"caf\xe9",
        b"<urn:d> <urn:p",
        b"<urn:e> <urn:p> _:f .",
    ];
    let bytes = lines.join(&b'\n');
    assert_eq!(outcomes(&bytes, Format::NTriples), ["1", "3", "4", "b"]);
    let (sets, faults): (Vec<_>, Vec<_>) =
        TripleReader::new(&bytes[..], Format::NTriples).partition(Result::is_ok);
    assert!(faults.iter().all(|fault| fault.as_ref().is_err_and(ReadError::spares_set)));
    assert_eq!(sets[0].as_ref().unwrap().triples().len(), 2);
    assert_eq!(outcomes("prose\n".repeat(1_000), Format::NTriples).last().unwrap(), "20!");
}

#[cfg(feature = "csv")]
#[test]
fn a_faulty_record_costs_only_itself() {
    assert_eq!(
        outcomes("name,age\nAnn,3\nBob,4,5\nCy,6\nDee,7", Format::Csv),
        ["Ann", "3", "Cy", "Dee"]
    );
    assert_eq!(
        outcomes("[{\"a\": 1},\n2,\n{\"b\": 3}]", Format::Json),
        ["the record", "2", "the record"]
    );
}

#[test]
fn a_faulty_triple_on_a_line_of_json_ends_its_one_set() {
    let triple = r#"{"s": "a", "p": "p", "o": "b"}"#;
    assert_eq!(outcomes([triple, "{", triple].join("\n"), Format::JsonLines), ["2!"]);
}
