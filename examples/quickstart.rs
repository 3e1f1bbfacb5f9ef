//! Shows each kind of job on bundled input, with the built-in models.

use std::io::Write;
use std::process::ExitCode;

use sentplan::{Conjuncts, ConllReader, FragmentPlanner, Splitter, TriplePlanner};
use sentplan_examples::Output;

const PASSAGE: &str = include_str!("data/harbour.conllu");

/// Shows sentplan at work on bundled input
#[derive(clap::Parser)]
struct Args {}

fn main() -> ExitCode {
    sentplan_examples::run(|_: Args, output| {
        [describe_struct, aggregate_sentences, plan_triples, group_fragments]
            .into_iter()
            .try_for_each(|job| job(output))
    })
}

#[derive(Debug, serde::Serialize)]
struct Hotel {
    name: &'static str,
    stars: u8,
    amenities: Vec<&'static str>,
    address: Address,
    pet_friendly: Option<bool>,
}

#[derive(Debug, serde::Serialize)]
struct Address {
    city: &'static str,
    country: &'static str,
}

fn describe_struct(output: &mut Output) -> anyhow::Result<()> {
    let hotel = Hotel {
        name: "Casa Belmiro",
        stars: 4,
        amenities: vec!["a pool", "a gym"],
        address: Address { city: "Norvik", country: "Norland" },
        pet_friendly: None,
    };
    writeln!(output, "A struct: {hotel:?}")?;
    Ok(writeln!(output, "Described: {}\n", sentplan::describe(&hotel)?)?)
}

fn aggregate_sentences(output: &mut Output) -> anyhow::Result<()> {
    let sentences =
        ["Bacteria are unicellular.", "Fungi have nuclei.", "Bacteria are prokaryotic."];
    writeln!(output, "Plain sentences: {sentences:?}")?;
    Ok(writeln!(output, "Aggregated: {}\n", sentplan::aggregate(sentences)?)?)
}

fn plan_triples(output: &mut Output) -> anyhow::Result<()> {
    let facts = [
        ["Bacteria", "is", "unicellular"],
        ["Bacteria", "is", "prokaryotic"],
        ["Bacteria", "has", "a cell wall"],
        ["Bacteria", "reproduce by", "fission"],
    ];
    writeln!(output, "Facts:")?;
    for (index, fact) in facts.iter().enumerate() {
        writeln!(output, "{index:4}  {}", fact.join(" | "))?;
    }
    for question in ["What are bacteria?", "Are bacteria prokaryotic?"] {
        writeln!(output, "\nPlanned for \"{question}\"")?;
        for sentence in TriplePlanner::default().context(question).plan(facts)?.sentences() {
            writeln!(output, "  {:?}  {}", sentence.indices(), sentence.text())?;
        }
    }
    Ok(writeln!(output)?)
}

fn group_fragments(output: &mut Output) -> anyhow::Result<()> {
    let splitter = Splitter::new().conjuncts(Conjuncts::Split);
    for document in ConllReader::new(PASSAGE.as_bytes()).documents() {
        let mut fragments = splitter.split(&document?)?.into_fragments();
        // Sorting hides which sentence each fragment came from.
        fragments.sort_by_key(ToString::to_string);
        writeln!(output, "Fragments of a parsed passage, in alphabetical order:")?;
        for (index, fragment) in fragments.iter().enumerate() {
            writeln!(output, "{index:4}  {fragment}")?;
        }

        writeln!(output, "\nGrouped and fused:")?;
        for sentence in FragmentPlanner::split_conj().plan(&fragments)?.sentences() {
            writeln!(output, "  {:?}  {}", sentence.indices(), sentence.text())?;
        }
    }
    Ok(())
}
