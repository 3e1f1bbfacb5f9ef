//! Checks that heads form a tree.

use super::table::{Head, Row};

/// Why a sentence's heads do not form a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// A head lies beyond the last token.
    #[error("the head is not a token of this sentence")]
    HeadOutOfRange,
    /// A second token has no governor.
    #[error("the sentence has a second root")]
    SecondRoot,
    /// A token depends on itself.
    #[error("the token is its own head; in CoNLL a root has HEAD 0")]
    OwnHead,
    /// Following heads from a token leads back to it.
    #[error("the heads form a cycle")]
    Cycle,
    /// Some tokens have a head and others have none.
    #[error("this token has no head, though others have; every token needs one, punctuation too")]
    PartlyParsed,
}

/// A fault, and the index of the token that shows it.
pub(crate) struct TreeFault {
    pub(crate) token: usize,
    pub(crate) error: TreeError,
}

/// Accepts one tree, or no heads at all. Takes linear time.
pub(crate) fn validate(rows: &[Row]) -> Result<(), TreeFault> {
    let fault = |token, error| Err(TreeFault { token, error });
    let parsed = rows.iter().any(|row| row.head != Head::Unknown);
    let mut has_root = false;
    for (token, row) in rows.iter().enumerate() {
        match row.head {
            Head::Unknown if parsed => return fault(token, TreeError::PartlyParsed),
            Head::Root if has_root => return fault(token, TreeError::SecondRoot),
            Head::Root => has_root = true,
            Head::Token(head) if head == token => return fault(token, TreeError::OwnHead),
            Head::Token(head) if head >= rows.len() => {
                return fault(token, TreeError::HeadOutOfRange);
            }
            _ => {}
        }
    }

    // A climb ends at the root or on an earlier climb's path, unless it meets its own.
    let mut reached_from = vec![usize::MAX; rows.len()];
    for start in 0..rows.len() {
        let mut token = start;
        while reached_from[token] == usize::MAX {
            reached_from[token] = start;
            let Head::Token(head) = rows[token].head else { break };
            if reached_from[head] == start {
                return fault(head, TreeError::Cycle);
            }
            token = head;
        }
    }
    Ok(())
}

/// The most arcs between a token and the root of a valid tree. Takes linear time.
pub(crate) fn depth(rows: &[Row]) -> usize {
    let mut depths = vec![0; rows.len()];
    let mut climbed = Vec::new();
    for mut token in 0..rows.len() {
        while let (Head::Token(head), 0) = (rows[token].head, depths[token]) {
            climbed.push(token);
            token = head;
        }
        for (below, depth) in climbed.drain(..).rev().zip(depths[token] + 1..) {
            depths[below] = depth;
        }
    }
    depths.into_iter().max().unwrap_or(0)
}
