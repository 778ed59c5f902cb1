//! One saved file: `{ version, seq, data }`.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, value::RawValue};

use super::{Part, latest::VERSION, upgrade::read_part};
use crate::text::{self, Decoded};

const LAST_SEQ: u64 = 1 << 53;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document<Data> {
    version: u64,
    seq: u64,
    data: Data,
}

pub(crate) enum Reading {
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

pub(crate) fn compose(seq: u64, parts: &[Part]) -> serde_json::Result<Map<String, Value>> {
    match serde_json::to_value(Document { version: VERSION, seq, data: parts })? {
        Value::Object(document) => Ok(document),
        _ => Err(serde::ser::Error::custom("a document is an object")),
    }
}

pub(crate) fn read(bytes: &[u8], is_whole: fn(&[Part]) -> bool) -> Reading {
    let Decoded { text, had_errors } = text::decode(bytes);
    if !had_errors
        && let Ok(Document::<Vec<&RawValue>> { version: version @ 1..=VERSION, seq: seq @ ..LAST_SEQ, data }) =
            serde_json::from_str(&text)
        && let Some(parts) =
            data.iter().map(|json| read_part(version, json.get())?.part).collect::<Option<Vec<_>>>()
        && is_whole(&parts)
    {
        return Reading::Good { seq, parts };
    }
    if number_after(&text, "\"version\"").is_some_and(|version| version > VERSION) {
        return Reading::Newer;
    }
    let seq = number_after(&text, "\"seq\"").filter(|&seq| seq < LAST_SEQ).unwrap_or(0);
    Reading::Damaged { seq, parts: salvage(&text) }
}

/// Reads a field of a file that may not be JSON any more.
fn number_after(text: &str, key: &str) -> Option<u64> {
    let (_, after) = text.split_once(key)?;
    let value = after.trim_ascii_start().strip_prefix(':')?.trim_ascii_start();
    value.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// Tries every opening brace as the start of a part, so a cut or a hole loses only what it touches.
/// The file's version may be what was lost, so every version is tried.
fn salvage(mut rest: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    while let Some(brace) = rest.find('{') {
        let found = (1..=VERSION).rev().find_map(|version| read_part(version, &rest[brace..]));
        rest = &rest[brace + found.as_ref().map_or(1, |found| found.length)..];
        parts.extend(found.and_then(|found| found.part));
    }
    parts
}
