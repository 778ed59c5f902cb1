//! Reads a progress file, in no more memory than a few times its size, whatever it holds.

use hanoi_puzzle::text;
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::value::RawValue;

use super::{Contents, VERSION, export::FORMAT};
use crate::{
    meter::Meter,
    modes::{Offer, Record},
};

/// A larger file is refused, so a host need read only one byte more.
pub const LARGEST_IMPORT_BYTES: usize = 256 << 20;
pub(crate) const TOO_LARGE: ImportFault = ImportFault::TooLarge { most_mib: LARGEST_IMPORT_BYTES >> 20 };
/// Of entries that are no results. Each takes far more memory than text, and most go into every save.
pub(super) const MOST_UNFINISHED: usize = 20_000;
/// No record is shorter, and only a few entries are no records.
const SHORTEST_RECORD_BYTES: usize = 64;
const MOST_SHORT_ENTRIES: usize = 1_000;
/// Twice what a daily's two longest rounds take.
const LARGEST_ENTRY_BYTES: usize = 4 << 20;
/// Three times as many as the longest run of Rush has.
const MOST_VALUES_IN_ENTRY: usize = 10_000;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ImportFault {
    TooLarge {
        most_mib: usize,
    },
    TooManyUnfinished {
        most: usize,
    },
    Empty,
    NotProgress,
    NewerVersion,
    CutShort,
    /// It holds bytes that are neither UTF-8 nor UTF-16.
    Encoding,
    Syntax {
        line: usize,
        column: usize,
    },
    /// An entry, counted from 1, is malformed or could not have been played.
    BadEntry {
        entry: usize,
        line: usize,
    },
}

/// Its fields are left as text, since serde's error for a value of the wrong kind quotes all of it.
#[derive(Deserialize)]
struct Envelope<'a> {
    #[serde(borrow)]
    format: &'a RawValue,
    #[serde(borrow)]
    version: &'a RawValue,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

pub(crate) fn parse(bytes: &[u8], meter: &mut Meter) -> Result<Offer, ImportFault> {
    if bytes.len() > LARGEST_IMPORT_BYTES {
        return Err(TOO_LARGE);
    }
    let text::Decoded { text, had_errors } = text::decode(bytes);
    let (version, data) = open_envelope(&text)?;
    if had_errors {
        return Err(ImportFault::Encoding);
    }
    let entries = data.and_then(|data| entries(data.get())).ok_or(ImportFault::NotProgress)?;
    let (count, mut contents) = (entries.len(), Contents::default());
    contents.records.reserve_exact(count);
    let mut unfinished = 0;
    for (index, json) in entries.into_iter().map(RawValue::get).enumerate() {
        let known = contents.records.len();
        if !is_of_possible_size(json) || contents.add_entry(version, json).is_none() {
            let offset = json.as_ptr().addr() - text.as_ptr().addr();
            let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
            return Err(ImportFault::BadEntry { entry: index + 1, line });
        }
        unfinished += usize::from(!contents.records.get(known).is_some_and(Record::is_result));
        if unfinished > MOST_UNFINISHED {
            return Err(ImportFault::TooManyUnfinished { most: MOST_UNFINISHED });
        }
        meter.show(index + 1, count);
    }
    Ok(contents.into_offer())
}

/// Gives the version and the data.
fn open_envelope(text: &str) -> Result<(u64, Option<&RawValue>), ImportFault> {
    match text.trim().chars().next() {
        None => return Err(ImportFault::Empty),
        Some('"') => return Err(ImportFault::NotProgress),
        Some(_) => {}
    }
    let Envelope { format, version, data } = serde_json::from_str(text).map_err(|error| match error {
        _ if error.is_data() || !text.contains(FORMAT) => ImportFault::NotProgress,
        _ if error.is_eof() => ImportFault::CutShort,
        _ => ImportFault::Syntax { line: error.line(), column: error.column() },
    })?;
    match version.get().parse() {
        _ if format.get().trim_matches('"') != FORMAT => Err(ImportFault::NotProgress),
        Ok(0) | Err(_) => Err(ImportFault::NotProgress),
        Ok(version @ ..=VERSION) => Ok((version, data)),
        Ok(_) => Err(ImportFault::NewerVersion),
    }
}

/// `None` unless it is a list, of no more entries than progress of its size could have.
fn entries(data: &str) -> Option<Vec<&RawValue>> {
    // A list of these takes no memory.
    let counted: Vec<IgnoredAny> = data.starts_with('[').then(|| serde_json::from_str(data).ok())??;
    let most = MOST_SHORT_ENTRIES + data.len() / SHORTEST_RECORD_BYTES;
    (counted.len() <= most).then(|| serde_json::from_str(data).ok())?
}

/// A value that takes two bytes in the file can take a hundred once it is read.
fn is_of_possible_size(entry: &str) -> bool {
    let values = || entry.bytes().filter(|byte| b",[{".contains(byte)).count();
    entry.len() <= LARGEST_ENTRY_BYTES && values() <= MOST_VALUES_IN_ENTRY
}
