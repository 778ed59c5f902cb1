//! One saved file: `{ version, seq, data }`.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Part;

/// Raise it with any change to what is saved, even an added field: unknown fields count as damage.
pub(super) const VERSION: u64 = 1;
const LAST_SEQ: u64 = 1 << 53;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document<Data> {
    version: u64,
    seq: u64,
    data: Data,
}

pub(super) enum Reading {
    Good {
        seq: u64,
        parts: Vec<Part>,
    },
    /// With the parts that still validate.
    Damaged {
        seq: u64,
        parts: Vec<Part>,
    },
    Newer,
}

pub(super) fn compose(seq: u64, parts: &[Part]) -> serde_json::Result<Map<String, Value>> {
    match serde_json::to_value(Document { version: VERSION, seq, data: parts })? {
        Value::Object(document) => Ok(document),
        _ => Err(serde::ser::Error::custom("a document is an object")),
    }
}

pub(super) fn read(bytes: &[u8], is_whole: fn(&[Part]) -> bool) -> Reading {
    // An editor may have saved it with a byte order mark.
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    if let Ok(Document::<Vec<Part>> { version: VERSION, seq: seq @ ..LAST_SEQ, data }) =
        serde_json::from_slice(bytes)
        && data.iter().all(Part::is_sound)
        && is_whole(&data)
    {
        return Reading::Good { seq, parts: data };
    }
    if number_after(bytes, b"\"version\"").is_some_and(|version| version > VERSION) {
        return Reading::Newer;
    }
    let seq = number_after(bytes, b"\"seq\"").filter(|&seq| seq < LAST_SEQ).unwrap_or(0);
    Reading::Damaged { seq, parts: salvage(bytes) }
}

/// Reads a field of a file that may not be JSON any more.
fn number_after(bytes: &[u8], key: &[u8]) -> Option<u64> {
    let after = bytes.windows(key.len()).position(|window| window == key)? + key.len();
    let value = bytes[after..].trim_ascii_start().strip_prefix(b":")?.trim_ascii_start();
    let digits = value.iter().take_while(|byte| byte.is_ascii_digit()).count();
    str::from_utf8(&value[..digits]).ok()?.parse().ok()
}

/// Tries every opening brace as the start of a part, so a cut or a hole loses only what it touches.
fn salvage(mut rest: &[u8]) -> Vec<Part> {
    let mut parts = Vec::new();
    while let Some(brace) = rest.iter().position(|&byte| byte == b'{') {
        let mut stream = serde_json::Deserializer::from_slice(&rest[brace..]).into_iter::<Part>();
        let length = match stream.next() {
            Some(Ok(part)) => {
                parts.extend(part.is_sound().then_some(part));
                stream.byte_offset()
            }
            _ => 1,
        };
        rest = &rest[brace + length..];
    }
    parts
}
