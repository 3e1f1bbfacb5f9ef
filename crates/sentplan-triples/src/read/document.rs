//! What the parser of a whole file returns.

use super::ReadError;
use crate::TripleSet;

/// A result for each set, or one error if the file as a whole cannot be read.
pub(super) type Document = Result<Vec<Result<TripleSet, ReadError>>, ReadError>;
