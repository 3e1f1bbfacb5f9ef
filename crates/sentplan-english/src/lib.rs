#![doc = include_str!("../README.md")]

mod class;

pub use class::{Class, Classes, expand_contraction};
