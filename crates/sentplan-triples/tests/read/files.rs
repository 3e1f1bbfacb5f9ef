//! Opening files and folders.

use std::fs;

use sentplan_triples::{ReadErrorKind, TripleReader};

#[test]
fn a_folder_is_read_in_order_and_a_bad_file_is_named() {
    let root = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("c.txt", "third | p | o"),
        ("b.txt", "broken"),
        ("a folder/z.TXT", "first | p | o"),
        (".hidden/a.txt", "broken"),
        ("._c.txt", "broken"),
        ("README.md", "broken"),
        ("package.json", "broken"),
    ] {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(root.path(), root.path().join("loop")).unwrap();

    let results: Vec<_> = TripleReader::open(root.path()).unwrap().collect();
    let [Ok(first), Err(error), Ok(third)] = &results[..] else { panic!("{results:?}") };
    assert_eq!([first, third].map(|set| set.triples()[0].subject()), ["first", "third"]);
    assert_eq!(error.path(), Some(&*root.path().join("b.txt")));
}

#[test]
fn a_path_with_nothing_to_read_is_an_error() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join("facts.xlsx"), "").unwrap();
    let error = |name| TripleReader::open(root.path().join(name)).unwrap_err();
    assert!(matches!(error("").kind(), ReadErrorKind::EmptyFolder));
    assert!(matches!(error("facts.xlsx").kind(), ReadErrorKind::UnknownFormat));
    assert!(matches!(error("missing.txt").kind(), ReadErrorKind::Io(_)));
}

#[test]
fn an_empty_file_in_a_folder_is_reported() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join("a.jsonl"), "").unwrap();
    fs::write(root.path().join("b.txt"), "a | p | b").unwrap();
    let results: Vec<_> = TripleReader::open(root.path()).unwrap().collect();
    let [Err(error), Ok(_)] = &results[..] else { panic!("{results:?}") };
    assert!(error.to_string().ends_with("a.jsonl: the file holds no triples"));
}

#[test]
fn errors_can_cross_threads() {
    let error: Box<dyn std::error::Error + Send + Sync> =
        TripleReader::open("").unwrap_err().into();
    assert!(error.is::<sentplan_triples::ReadError>());
}

#[test]
fn a_named_format_picks_the_files_of_a_folder() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join("a.txt"), "broken").unwrap();
    fs::write(root.path().join("b.json"), r#"{"name": "Mill", "floors": 4}"#).unwrap();
    let reader = TripleReader::open_as(root.path(), sentplan_triples::Format::Json).unwrap();
    assert!(reader.map(|set| set.unwrap().triples()[0].to_string()).eq(["Mill | floors | 4"]));
}
