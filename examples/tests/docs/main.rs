//! Checks on the README and the pages of `docs/`.

mod code_blocks;
mod links;
mod page;
