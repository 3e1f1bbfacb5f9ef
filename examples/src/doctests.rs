//! Makes every Rust block of the README and of `docs/` a doctest. The libraries cannot, since
//! those pages lie outside their packages.

#[doc = include_str!("../../README.md")]
mod readme {}

#[doc = include_str!("../../docs/architecture.md")]
mod architecture {}

#[doc = include_str!("../../docs/clustering.md")]
mod clustering {}

#[doc = include_str!("../../docs/contributing.md")]
mod contributing {}

#[doc = include_str!("../../docs/explanations.md")]
mod explanations {}

#[doc = include_str!("../../docs/features.md")]
mod features {}

#[doc = include_str!("../../docs/formats.md")]
mod formats {}

#[doc = include_str!("../../docs/fragments.md")]
mod fragments {}

#[doc = include_str!("../../docs/fusion.md")]
mod fusion {}

#[doc = include_str!("../../docs/lexicon.md")]
mod lexicon {}

#[doc = include_str!("../../docs/models.md")]
mod models {}

#[doc = include_str!("../../docs/parsing.md")]
mod parsing {}

#[doc = include_str!("../../docs/partitioning.md")]
mod partitioning {}

#[doc = include_str!("../../docs/pictures.md")]
mod pictures {}

#[doc = include_str!("../../docs/prose.md")]
mod prose {}

#[doc = include_str!("../../docs/realizer.md")]
mod realizer {}

#[doc = include_str!("../../docs/records.md")]
mod records {}

#[doc = include_str!("../../docs/results.md")]
mod results {}

#[doc = include_str!("../../docs/splitting.md")]
mod splitting {}

#[doc = include_str!("../../docs/training.md")]
mod training {}

#[doc = include_str!("../../docs/triples.md")]
mod triples {}

#[doc = include_str!("../../docs/wording.md")]
mod wording {}
