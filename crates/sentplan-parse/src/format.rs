//! The model file: a signature, a version, a checksum, and the model in postcard's encoding.

use crate::error::ModelError;
use crate::model::Model;

const SIGNATURE: &[u8; 16] = b"sentplan parser\n";
const VERSION: u32 = 1;

pub(crate) fn write(model: &Model) -> Vec<u8> {
    let body = postcard::to_allocvec(model).expect("a model holds only what postcard can write");
    [&SIGNATURE[..], &VERSION.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}

pub(crate) fn read(bytes: &[u8]) -> Result<Model, ModelError> {
    let rest = bytes.strip_prefix(SIGNATURE).ok_or(ModelError::NotAModel)?;
    let (version, rest) = number(rest)?;
    if version != VERSION {
        return Err(ModelError::Version { found: version, supported: VERSION });
    }
    let (checksum, body) = number(rest)?;
    if checksum != crc32fast::hash(body) {
        return Err(ModelError::Damaged);
    }
    match postcard::take_from_bytes::<Model>(body) {
        Ok((model, [])) if model.is_sound() => Ok(model),
        _ => Err(ModelError::Inconsistent),
    }
}

fn number(bytes: &[u8]) -> Result<(u32, &[u8]), ModelError> {
    let (number, rest) = bytes.split_first_chunk().ok_or(ModelError::Damaged)?;
    Ok((u32::from_le_bytes(*number), rest))
}
