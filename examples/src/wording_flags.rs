//! The flags that say how groups are worded.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use sentplan::{Construction, Fuser};

/// The settings of a [`Fuser`].
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Wording")]
pub struct WordingFlags {
    /// Only coordinate neighbours, for legal and medical text
    #[arg(long)]
    cautious: bool,
    /// Switch these constructions off
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = construction())]
    without: Vec<Construction>,
    /// Write "tea, coffee, and milk"
    #[arg(long)]
    serial_comma: bool,
    /// Make no sentence longer than this by merging
    #[arg(long, value_name = "N")]
    max_words: Option<usize>,
}

impl WordingFlags {
    /// The fuser that the flags describe.
    pub fn fuser(&self) -> Fuser {
        let fuser = if self.cautious { Fuser::cautious() } else { Fuser::new() };
        let fuser = self.without.iter().copied().fold(fuser, Fuser::without);
        crate::configure!(fuser, self => max_words).serial_comma(self.serial_comma)
    }
}

fn construction() -> impl TypedValueParser<Value = Construction> {
    let all = || Construction::ALL.iter().copied();
    PossibleValuesParser::new(all().map(Construction::name))
        .try_map(move |name| all().find(|known| known.name() == name).ok_or("no such construction"))
}
