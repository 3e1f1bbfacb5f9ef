//! Shows each kind of job on bundled input, with the built-in models.

use std::io::Write;
use std::process::ExitCode;

use sentplan::{Format, FragmentPlanner, TriplePlanner, TripleReader};
use sentplan_examples::Output;

const PROSE: &str = include_str!("data/keeper.txt");
const TABLE: &str = "name,colour,weight_kg,price,currency,in_stock
Brume Kettle,blue,1.2,49.90,EUR,true
Tarn Kettle,,0.9,35,EUR,false
";

/// Shows sentplan at work on bundled input
#[derive(clap::Parser)]
struct Args {}

fn main() -> ExitCode {
    sentplan_examples::run(|_: Args, output| {
        [tighten_prose, trace_words, describe_struct, describe_table, plan_triples, split_sentence]
            .into_iter()
            .try_for_each(|job| job(output))
    })
}

fn tighten_prose(output: &mut Output) -> anyhow::Result<()> {
    writeln!(output, "Choppy prose:\n{PROSE}")?;
    Ok(writeln!(output, "Tightened:\n{}", sentplan::aggregate_text(PROSE)?)?)
}

fn trace_words(output: &mut Output) -> anyhow::Result<()> {
    let sentences =
        ["Bacteria are unicellular.", "Fungi have nuclei.", "Bacteria are prokaryotic."];
    let plan = FragmentPlanner::prose().plan_text(sentences)?;
    let text = plan.text();
    writeln!(output, "Sentences: {sentences:?}\nAggregated: {text}")?;
    for span in plan.spans() {
        writeln!(output, "  from sentence {}: {}", span.item(), &text[span.output()])?;
    }
    Ok(writeln!(output)?)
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

fn describe_table(output: &mut Output) -> anyhow::Result<()> {
    writeln!(output, "A table:\n{TABLE}Described:")?;
    for row in TripleReader::new(TABLE.as_bytes(), Format::Csv) {
        writeln!(output, "  {}", TriplePlanner::default().plan_set(&row?)?)?;
    }
    Ok(writeln!(output)?)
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

fn split_sentence(output: &mut Output) -> anyhow::Result<()> {
    let sentence = "Orla Venn, a pilot, owns a boat and a van.";
    writeln!(output, "A long sentence: {sentence}")?;
    Ok(writeln!(output, "Split: {:?}", sentplan::split(sentence)?)?)
}
