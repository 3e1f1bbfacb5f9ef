//! The losses, and their gradients by backpropagation.
//!
//! A gradient is kept in a network of the same shape, to which each backward pass adds. The
//! gradient of a matrix `x` is named `d_x`.

mod heads;
mod layers;
#[cfg(test)]
mod tests;

pub(super) use heads::{Break, Trees, of_breaks, of_trees};
