//! Tables: CSV, TSV and Markdown, and those that are written as JSON.
//!
//! Each format cuts its text into [`Row`]s. [`layout`] then finds the header, and tells whether
//! the rows are [`triples`] or [`records`]. These give the same fact:
//!
//! ```text
//! subject,predicate,object        name,floors
//! Mill,floors,4                   Mill,4
//! ```

mod cells;
mod columns;
#[cfg(feature = "csv")]
mod delimited;
#[cfg(feature = "csv")]
mod dialect;
mod header;
mod layout;
mod literal;
#[cfg(feature = "markdown")]
mod markdown;
mod notation;
mod reading;
mod records;
mod row;
mod term;
mod triples;

#[cfg(feature = "csv")]
pub(super) use dialect::read_delimited;
pub(super) use header::Columns;
#[cfg(feature = "markdown")]
pub(super) use markdown::read_markdown;
pub(super) use reading::Table;
pub(super) use row::Row;
