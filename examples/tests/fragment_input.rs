//! How the programs read fragments, and what `--skip-bad` changes.

use std::path::PathBuf;

use clap::Parser;
use sentplan::{FragmentPlanner, Splitter};
use sentplan_examples::{InputFlags, InputKind};
use tempfile::TempDir;

const HARBOUR: &str = include_str!("../data/harbour.conllu");

#[derive(Parser)]
struct Args {
    #[command(flatten)]
    input: InputFlags,
}

fn flags(line: &str) -> InputFlags {
    Args::parse_from(["program"].into_iter().chain(line.split_whitespace())).input
}

fn file(name: &str, bytes: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    (folder, path)
}

#[test]
fn faulty_documents_are_skipped_only_on_request() {
    let malformed = "# newdoc\n1\tw\n\n";
    let unparsed = "# newdoc\n1\tw\t_\t_\t_\t_\t_\t_\t_\t_\n\n";
    let unclosed = "# newdoc\n1\tw\t_\t_\t_\t_\t0\troot\t_\tEntity=(e1\n\n";
    for fault in [malformed, unparsed, unclosed] {
        let (_folder, path) = file("trees.conllu", format!("{fault}{HARBOUR}"));
        let read = |input: InputFlags| input.corpus(&path, &Splitter::new(), &mut input.tally());
        let message = read(flags("")).unwrap_err().to_string();
        assert!(message.starts_with(&format!("{}: line 2: ", path.display())), "{message}");
        assert_eq!(read(flags("--skip-bad")).unwrap().document_count(), 1);
    }
}

#[test]
fn an_unreadable_file_is_never_skipped() {
    let (folder, input) = (tempfile::tempdir().unwrap(), flags("--skip-bad"));
    assert!(input.corpus(folder.path(), &Splitter::new(), &mut input.tally()).is_err());
}

#[test]
fn plans_keep_their_places_around_a_fault() {
    let (_folder, path) = file("a.txt", "Rye grows.\n\nOats grow very fast.\n\nLarks sing.");
    let documents = flags("--max-sentence-tokens 3").fragments(&path).unwrap();
    let planner = FragmentPlanner::default();
    let texts: Vec<_> = planner.plan_all(documents).map(|plan| Some(plan.ok()?.text())).collect();
    assert_eq!(texts, [Some("Rye grows.".into()), None, Some("Larks sing.".into())]);
}

#[test]
fn normal_forms_give_the_same_plan() {
    let plan = |name, text: &str| {
        let (_folder, path) = file(name, text);
        let fragments = flags("").fragments(&path).unwrap().next().unwrap().unwrap();
        let plan = FragmentPlanner::default().plan(&fragments).unwrap();
        // Spans count the bytes of the input, and so do differ.
        (plan.partition(), plan.text())
    };
    let text = "Cafés are small.\nOtters swim.\nCafés are warm.\n";
    let mixed = text.replacen('é', "e\u{301}", 1);
    assert_eq!(plan("my notes.TXT", &mixed), plan("a.txt", text));
    let trees = |name| HARBOUR.replace("Mill", name);
    assert_eq!(plan("a.CONLLU", &trees("Mu\u{308}hle")), plan("a.conllu", &trees("Mühle")));
}

#[test]
fn triples_are_told_from_fragments_however_they_were_saved() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let cases = [
        ("\u{feff}# Grain\r\n\r\nRye | colour | grey", InputKind::Triples),
        ("\u{feff}Rye is 米.\rA bar is |.", InputKind::Fragments),
    ];
    for (text, expected) in cases {
        for bytes in [text.into(), utf16(text)] {
            assert_eq!(InputKind::of(&file("a.txt", bytes).1, None).unwrap(), expected);
        }
    }
}

#[test]
fn the_format_flag_overrides_the_extension() {
    let (_folder, path) = file("notes.md", "Rye grows.\nOats grow.\n");
    let message = flags("").fragments(&path).err().unwrap().to_string();
    assert!(message.contains("--format txt"), "{message}");
    assert_eq!(flags("--format txt").fragments(&path).unwrap().next().unwrap().unwrap().len(), 2);
}

#[test]
fn a_treebank_is_read_as_one_under_any_name() {
    let read = |name| {
        let (_folder, path) = file(name, HARBOUR);
        let fragments = flags("").fragments(&path).unwrap().next().unwrap().unwrap();
        Vec::from_iter(fragments.iter().map(ToString::to_string))
    };
    assert_eq!([read("a.txt"), read("a.out")], [read("a.conllu"), read("a.conllu")]);
}
