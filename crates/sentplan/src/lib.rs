#![doc = include_str!("../README.md")]

#[cfg(feature = "draw")]
pub mod draw;
mod error;
mod explanation;
mod fragment;
mod plan;
mod raw_text;
mod settings;
mod span;
#[cfg(feature = "train")]
mod table;
mod triple;

pub use error::Error;
pub use explanation::{
    Alternative, Attribution, Change, Evidence, Explanation, FeatureWeight, PlanConstraint, Score,
    SentenceExplanation,
};
#[cfg(feature = "train")]
pub use fragment::{FragmentCorpus, FragmentEvaluation, FragmentScores, FragmentTrainer};
pub use fragment::{FragmentGroup, FragmentPlanner};
#[cfg(feature = "train")]
pub use fragment::{ThresholdCurve, ThresholdPoint};
#[cfg(feature = "open-models")]
pub use fragment::{aggregate, aggregate_text, group};
pub use plan::{Plan, PlannedSentence};
pub use raw_text::{split, split_with};
pub use sentplan_cluster::{self as cluster, Constraint, ConstraintError, Partition};
pub use sentplan_features::{self as features, FragmentFeatures, TripleFeatures};
pub use sentplan_fragments::{
    self as fragments, Conjuncts, ConllReader, Fragment, Splitter, Style, TextReader,
};
pub use sentplan_metrics as metrics;
pub use sentplan_parse::{self as parse, Parser};
pub use sentplan_realize::{
    self as realize, Construction, Convention, Date, EnglishRealizer, Fuser, Guard, Step,
    TemplateError, TemplateErrorKind, WordingReport,
};
#[cfg(feature = "train")]
pub use sentplan_similarity::TrainError;
pub use sentplan_similarity::{
    self as similarity, ExtraFeature, FragmentMethod, FragmentModel, ModelError, ModelErrorKind,
    TripleMethod, TripleModel,
};
pub use sentplan_triples::{
    self as triples, Context, Entity, Fact, Format, Realizer, RecordError, RecordMapping, ToTriple,
    Triple, TripleReader, TripleSet,
};
pub use settings::{FragmentSettings, TripleSettings};
pub use span::Span;
#[cfg(feature = "open-models")]
pub use triple::describe;
pub use triple::{PatternRule, TripleGroup, TriplePlanner};
#[cfg(feature = "train")]
pub use triple::{TripleCorpus, TripleEvaluation, TripleScores, TripleTrainer};
