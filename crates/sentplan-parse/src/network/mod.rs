//! The two neural networks, which know numbers and nothing of language.
//!
//! A word comes in as a few rows of an embedding table, which are summed. An [`Encoder`] of
//! bidirectional LSTMs turns each sum into a vector that also describes the word's context. From
//! those, [`Biaffine`] scores tags, heads and labels (Dozat and Manning, 2017), and the much
//! smaller [`Tagger`] scores sentence breaks.
//!
//! Each forward pass returns a trace of its activations. Parsing reads the scores from it, and
//! training hands it to the backward pass in `train::gradient`, so both run the same code.

mod activation;
mod batch;
mod biaffine;
mod buffer;
mod dropout;
mod encoder;
mod linear;
mod lstm;
mod matrix;
mod quantized;
mod tagger;

pub(crate) use activation::{best, softmax};
pub(crate) use batch::{Batch, Input, in_batches};
pub(crate) use biaffine::Biaffine;
pub(crate) use dropout::Dropout;
pub(crate) use matrix::Matrix;
pub(crate) use tagger::Tagger;
#[cfg(feature = "train")]
pub(crate) use {
    activation::{LEAK, tanh},
    batch::fill,
    biaffine::{DISTANCES, Scores, distance},
    encoder::{Encoder, Encoding},
    linear::Linear,
    lstm::{Direction, Lstm, States},
    matrix::{add_product, add_to},
};
