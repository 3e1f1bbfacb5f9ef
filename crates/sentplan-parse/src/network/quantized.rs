//! How a matrix is stored: a signed byte for each value, and a scale for each row.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::matrix::Matrix;

#[derive(Serialize, Deserialize)]
struct Quantized<'a> {
    columns: usize,
    scales: Vec<f32>,
    levels: &'a [u8],
}

/// The scale that takes the row's largest value to level 127. Its low bits are cleared, which
/// makes the products exact, so that a matrix that was loaded is saved as the same bytes.
fn scale(row: &[f32]) -> f32 {
    let largest = row.iter().fold(0.0, |largest, value| value.abs().max(largest));
    f32::from_bits((largest / 127.0).to_bits() & !0xfff)
}

impl Serialize for Matrix {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let scales: Vec<_> = (0..self.rows()).map(|row| scale(self.row(row))).collect();
        let mut levels = Vec::with_capacity(self.values().len());
        for (row, scale) in scales.iter().enumerate() {
            levels.extend(self.row(row).iter().map(|value| (value / scale).round() as i8 as u8));
        }
        Quantized { columns: self.columns(), scales, levels: &levels }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Matrix {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Quantized { columns, scales, levels } = Quantized::deserialize(deserializer)?;
        let is_filled =
            !levels.is_empty() && scales.len().checked_mul(columns) == Some(levels.len());
        if !is_filled || !scales.iter().all(|scale| scale.is_finite()) {
            return Err(D::Error::custom("not a matrix"));
        }
        let mut matrix = Self::stale(scales.len(), columns);
        for (row, (levels, scale)) in levels.chunks(columns).zip(scales).enumerate() {
            for (value, &level) in matrix.row_mut(row).iter_mut().zip(levels) {
                *value = f32::from(level as i8) * scale;
            }
        }
        Ok(matrix)
    }
}
