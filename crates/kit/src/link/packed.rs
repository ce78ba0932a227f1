//! A long value of a link, as raw DEFLATE in URL-safe base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

pub enum Unpacking {
    Malformed,
    Swells,
}

pub fn pack(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 6))
}

/// Gives up once the text passes `limit` bytes.
pub fn unpack(packed: &str, limit: usize) -> Result<String, Unpacking> {
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| Unpacking::Malformed)?;
    let bytes = decompress_to_vec_with_limit(&bytes, limit).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => Unpacking::Swells,
        _ => Unpacking::Malformed,
    })?;
    String::from_utf8(bytes).map_err(|_| Unpacking::Malformed)
}
