//! One saved file: `{ version, seq, data }`.

use hanoi_puzzle::text::{self, Decoded};
use serde::Deserialize;
use serde_json::{Map, Value, value::RawValue};

use super::{Contents, VERSION, upgrade::upgraded};
use crate::modes::{Part, Unread};

const LAST_SEQ: u64 = 1 << 53;

#[derive(Deserialize)]
struct Document<'a> {
    version: u64,
    seq: u64,
    #[serde(borrow)]
    data: Vec<&'a RawValue>,
}

pub enum Reading {
    Good {
        seq: u64,
        parts: Vec<Part>,
        contents: Contents,
    },
    /// With the parts that still validate.
    Damaged {
        seq: u64,
        parts: Vec<Part>,
    },
    Newer,
}

/// In this order, a file that is cut short still tells its version and its place in line.
pub(crate) fn compose(seq: u64, parts: &[Part]) -> String {
    let data = Vec::from_iter(parts.iter().map(|part| part.0.as_str())).join(",");
    format!(r#"{{"version":{VERSION},"seq":{seq},"data":[{data}]}}"#)
}

/// A file's `seq` and all that follows it, if it begins as `compose` would have it.
fn split_at_data(bytes: &[u8]) -> Option<(u64, &str)> {
    let after = str::from_utf8(bytes).ok()?.strip_prefix(&format!(r#"{{"version":{VERSION},"seq":"#))?;
    let (seq, data) = after.split_once(',')?;
    Some((serde_json::from_str(seq).ok().filter(|&seq| seq < LAST_SEQ)?, data))
}

impl Reading {
    /// The same for another file, if that differs from this reading's `bytes` only in its `seq`.
    pub fn of_twin(&self, bytes: &[u8], other: &[u8]) -> Option<Self> {
        let Self::Good { parts, contents, .. } = self else { return None };
        let ((_, data), (seq, other_data)) = (split_at_data(bytes)?, split_at_data(other)?);
        (data == other_data).then(|| Self::Good { seq, parts: parts.clone(), contents: contents.clone() })
    }
}

pub(crate) fn read(bytes: &[u8], is_whole: fn(&Contents) -> bool) -> Reading {
    let Decoded { text, had_errors } = text::decode(bytes);
    let mut contents = Contents::default();
    if !had_errors
        && let Ok(Document { version: version @ 1..=VERSION, seq: seq @ ..LAST_SEQ, data }) =
            serde_json::from_str(&text)
        && let Some(parts) =
            data.iter().map(|json| contents.add_entry(version, json.get())).collect::<Option<Vec<_>>>()
        && is_whole(&contents)
    {
        return Reading::Good { seq, parts: parts.into_iter().flatten().collect(), contents };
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
fn salvage(text: &str) -> Vec<Part> {
    let (mut parts, mut read_up_to) = (Vec::new(), 0);
    for (start, _) in text.match_indices('{') {
        let Some(json) = (start >= read_up_to).then(|| object_with_one_key(&text[start..])).flatten() else {
            continue;
        };
        // The version may be what was lost. An older one refuses a part that has changed since.
        let candidates = (1..=VERSION).find_map(|version| upgraded(version, json));
        // Inside a broken part, an object is the value of a field, and never an item of a list.
        let is_in_list = text[..start].trim_ascii_end().ends_with(['[', ',']);
        parts.extend(candidates.into_iter().flatten().filter(
            |part| match Contents::default().add_known(part) {
                Err(Unread::Unknown) => is_in_list,
                verdict => verdict.is_ok(),
            },
        ));
        read_up_to = start + json.len();
    }
    parts
}

/// The one that `text` begins with, if it does.
fn object_with_one_key(text: &str) -> Option<&str> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Map<String, Value>>();
    (values.next()?.ok()?.len() == 1).then(|| &text[..values.byte_offset()])
}
