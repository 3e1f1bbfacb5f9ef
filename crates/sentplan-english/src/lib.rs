#![doc = include_str!("../README.md")]

pub mod adjective;
pub mod adverb;
mod agreement;
mod article;
mod case;
mod class;
mod entry;
mod grammar;
pub mod noun;
mod spelling;
pub mod value;
pub mod verb;

pub use article::indefinite_article;
pub use class::{
    Class, Classes, are_antonyms, cardinal, expand_contraction, measure_preposition, verb_of_event,
};
pub use grammar::{Agreement, Animacy, Aspect, Countability, Number, Person, VerbForm};
