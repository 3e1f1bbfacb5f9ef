//! The methods by which every kind of model is read and written.

/// Gives `$model` its methods. `$wire` is its [`Body`](super::Body), and `$sample` names one of the
/// tests' model files.
macro_rules! impl_storing {
    ($model:ident, $wire:ty, $sample:literal) => {
        impl $model {
            /// Reads a model file.
            ///
            /// # Errors
            /// If the file cannot be read, is damaged, or has another kind of model or an unknown
            /// version.
            pub fn load(path: impl AsRef<std::path::Path>) -> Result<Self, $crate::ModelError> {
                $crate::file::load(path.as_ref(), Self::from_json)
            }

            /// Writes a model file, through any symbolic link. Readers see the old file or the new
            /// one, never a part.
            ///
            /// # Errors
            /// If the file cannot be written.
            pub fn save(
                &self,
                path: impl AsRef<std::path::Path>,
            ) -> Result<(), $crate::ModelError> {
                $crate::file::save(path.as_ref(), &self.to_json())
            }

            /// Reads the text of a model file.
            ///
            /// # Errors
            /// If it is damaged, or has another kind of model or an unknown version.
            pub fn from_json(json: &str) -> Result<Self, $crate::ModelError> {
                Ok($crate::file::decode::<$wire>(json)?.try_into()?)
            }

            /// Reads a model file that is compiled into your program. It starts sooner than
            /// [`from_json`](Self::from_json), as it skips the checksum: leave that to a test.
            ///
            /// ```
            #[doc = concat!("# use sentplan_similarity::", stringify!($model), ";")]
            /// # macro_rules! include_str { ($name:literal) => { std::include_str!(concat!(
            /// #     env!("CARGO_MANIFEST_DIR"), "/tests/model_files/version_1/",
            #[doc = concat!("#     \"", $sample, "\")) } }")]
            /// static FILE: &str = include_str!("model.json");
            #[doc = concat!("let model = ", stringify!($model), "::from_embedded(FILE)?;")]
            #[doc = concat!("assert_eq!(model, ", stringify!($model), "::from_json(FILE)?);")]
            /// # Ok::<(), sentplan_similarity::ModelError>(())
            /// ```
            ///
            /// # Errors
            /// As for [`from_json`](Self::from_json), except that an edit may go unnoticed.
            pub fn from_embedded(json: &'static str) -> Result<Self, $crate::ModelError> {
                Ok($crate::file::decode_embedded::<$wire>(json)?.try_into()?)
            }

            /// The text of the model's file.
            pub fn to_json(&self) -> String {
                $crate::file::encode(&<$wire>::from(self))
            }
        }
    };
}

pub(crate) use impl_storing;
