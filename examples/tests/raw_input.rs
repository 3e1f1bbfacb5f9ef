//! How the programs read running text.

use sentplan_examples::{holds_conll, read_text};

fn with_file<T>(bytes: &[u8], read: impl Fn(&std::path::Path) -> T) -> T {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    read(file.path())
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    for bytes in [&b"a\nb"[..], b"\xef\xbb\xbfa\r\nb", b"a\r\r\nb", b"\xff\xfea\0\r\0b\0"] {
        assert_eq!(with_file(bytes, read_text).unwrap(), "a\nb");
    }
}

#[test]
fn another_encoding_is_refused_with_its_line() {
    let message = with_file(b"tea\ncaf\xe9\n", read_text).unwrap_err().to_string();
    assert!(message.contains(": line 2: "), "{message}");
}

#[test]
fn a_treebank_is_told_from_a_numbered_list() {
    assert!(with_file(include_bytes!("../data/harbour.conllu"), holds_conll).unwrap());
    assert!(!with_file(b"1\tChop the onions.\n2\tFry them.\n", holds_conll).unwrap());
}
