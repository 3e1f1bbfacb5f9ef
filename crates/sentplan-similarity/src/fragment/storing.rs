//! Reading and writing a fragment model.

use std::path::Path;

use super::FragmentModel;
use super::wire::WireModel;
use crate::{ModelError, file};

impl FragmentModel {
    /// Reads a model file.
    ///
    /// # Errors
    /// If the file cannot be read, is damaged, or is not a fragment model of a known version.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, ModelError> {
        file::load(path.as_ref(), Self::from_json)
    }

    /// Writes a model file. Readers see the old file or the new one, never a part.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), ModelError> {
        file::save(path.as_ref(), &self.to_json())
    }

    /// Reads the text of a model file.
    ///
    /// # Errors
    /// If it is damaged, or is not a fragment model of a known version.
    pub fn from_json(json: &str) -> Result<Self, ModelError> {
        Ok(file::decode::<WireModel>(json)?.try_into()?)
    }

    /// Reads a model file that is compiled into your program. It starts sooner than
    /// [`from_json`](Self::from_json), as it skips the checksum: leave that to a test.
    ///
    /// ```
    /// # use sentplan_similarity::FragmentModel;
    /// # macro_rules! include_str { ($name:literal) => { std::include_str!(concat!(
    /// #     env!("CARGO_MANIFEST_DIR"), "/tests/model_files/version_1/fragments_paper.json")) } }
    /// static FILE: &str = include_str!("model.json");
    /// assert_eq!(FragmentModel::from_embedded(FILE)?, FragmentModel::from_json(FILE)?);
    /// # Ok::<(), sentplan_similarity::ModelError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`from_json`](Self::from_json), except that an edit may go unnoticed.
    pub fn from_embedded(json: &'static str) -> Result<Self, ModelError> {
        Ok(file::decode_embedded::<WireModel>(json)?.try_into()?)
    }

    /// The text of the model's file.
    pub fn to_json(&self) -> String {
        file::encode(&WireModel::from(self))
    }
}
