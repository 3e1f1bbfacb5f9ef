//! How the programs read triples and records.

use clap::Parser;
use sentplan_examples::{RecordFlags, TripleFlags};

#[derive(Parser)]
struct Args {
    #[command(flatten)]
    records: RecordFlags,
    #[command(flatten)]
    input: TripleFlags,
}

/// The first fact of each set.
fn read(flags: &str, name: &str, text: &str) -> anyhow::Result<Vec<String>> {
    let Args { records, input } =
        Args::parse_from(["program"].into_iter().chain(flags.split_whitespace()));
    let folder = tempfile::tempdir()?;
    let path = folder.path().join(name);
    std::fs::write(&path, text)?;
    let sets = input.tally().sets(records.apply(input.open(&path)?));
    sets.map(|set| Ok(set?.triples()[0].to_string())).collect()
}

#[test]
fn the_flag_names_a_format_or_a_layout() {
    let table = "fruit,colour,taste\nlime,green,sour";
    assert!(read("", "a.dat", table).unwrap_err().to_string().contains("--format"));
    assert_eq!(read("--format csv", "a.dat", table).unwrap(), ["fruit | colour | taste"]);
    assert_eq!(read("--format records", "a.dat", table).unwrap(), ["lime | colour | green"]);
    let flags = "--format records --skip colour --rename taste=flavour";
    assert_eq!(read(flags, "a.csv", table).unwrap(), ["lime | flavour | sour"]);
}

#[test]
fn a_skipped_line_of_n_triples_takes_no_place_among_the_sets() {
    let graph = "<urn:a> <urn:p> .\n<urn:a> <urn:p> <urn:b> .";
    assert!(read("", "a.nt", graph).is_err());
    assert_eq!(read("--skip-bad", "a.nt", graph).unwrap(), ["a | p | b"]);
}
