//! The progress file, in which a player carries all that they have to another device.

use std::{cmp::Reverse, fmt::Write, io, sync::Arc};

use hanoi_puzzle::text;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Contents, FileFault, VERSION, record_part};
use crate::{
    meter::Meter,
    modes::{Kept, Offer, Part, Purpose, Record},
};

/// A larger file is refused, so a host need read only one byte more.
pub const LARGEST_IMPORT_BYTES: usize = 64 << 20;
const FORMAT: &str = "tower-of-hanoi-progress";

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ImportFault {
    TooLarge {
        most_mib: usize,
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

#[derive(Deserialize)]
struct Envelope<'a> {
    format: String,
    version: u64,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

pub(crate) fn parse(bytes: &[u8], meter: &mut Meter) -> Result<Offer, ImportFault> {
    if bytes.len() > LARGEST_IMPORT_BYTES {
        return Err(ImportFault::TooLarge { most_mib: LARGEST_IMPORT_BYTES >> 20 });
    }
    let text::Decoded { text, had_errors } = text::decode(bytes);
    if text.trim().is_empty() {
        return Err(ImportFault::Empty);
    }
    let envelope: Envelope = serde_json::from_str(&text).map_err(|error| match error {
        _ if error.is_data() || !text.contains(FORMAT) => ImportFault::NotProgress,
        _ if error.is_eof() => ImportFault::CutShort,
        _ => ImportFault::Syntax { line: error.line(), column: error.column() },
    })?;
    if envelope.format != FORMAT || envelope.version == 0 {
        return Err(ImportFault::NotProgress);
    }
    if envelope.version > VERSION {
        return Err(ImportFault::NewerVersion);
    }
    if had_errors {
        return Err(ImportFault::Encoding);
    }
    let entries: Vec<&RawValue> = envelope
        .data
        .and_then(|data| serde_json::from_str(data.get()).ok())
        .ok_or(ImportFault::NotProgress)?;
    let mut contents = Contents::default();
    for (index, raw) in entries.iter().enumerate() {
        if contents.add_entry(envelope.version, raw.get()).is_none() {
            let offset = raw.get().as_ptr().addr() - text.as_ptr().addr();
            let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
            return Err(ImportFault::BadEntry { entry: index + 1, line });
        }
        meter.show(index + 1, entries.len());
    }
    Ok(contents.into_offer())
}

/// One part as ASCII, which survives whatever encoding an editor or a mail program picks.
fn line(Part(json): Part) -> String {
    if json.is_ascii() {
        return json;
    }
    json.encode_utf16().fold(String::new(), |mut line, unit| {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => line.push(byte.into()),
            _ => drop(write!(line, "\\u{unit:04x}")),
        }
        line
    })
}

/// To stay within `largest_bytes`, the longest replays give way. Their summaries never do.
pub(crate) fn compose(
    kept: &Kept,
    mut records: Vec<Record>,
    largest_bytes: usize,
    meter: &mut Meter,
) -> io::Result<Vec<u8>> {
    const SEPARATOR: &str = ",\n";
    let (opening, closing) =
        (format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"data\":[\n"), "\n]}\n");
    // The open daily goes as one that is set aside, in place of any older copy.
    if let Some(open) = kept.daily.clone().map(Arc::new).map(Record::SetAside) {
        records.retain(|record| record.key() != open.key());
        records.insert(0, open);
    }
    let mut lines: Vec<String> = kept.parts(Purpose::Export).into_iter().map(line).collect();
    let first_record = lines.len();
    for (done, record) in records.iter().enumerate() {
        meter.show(done, records.len());
        lines.push(line(record_part(record)));
    }
    // Room for a byte order mark, and for every line to gain a carriage return on its way.
    let mut size = opening.len()
        + closing.len()
        + 8
        + lines.iter().map(|line| line.len() + SEPARATOR.len() + 1).sum::<usize>();
    let mut longest_first: Vec<_> = lines[first_record..].iter_mut().zip(&records).collect();
    longest_first.sort_by_key(|(text, _)| Reverse(text.len()));
    for (text, record) in longest_first {
        if let (true, Record::Round(round)) = (size > largest_bytes, record) {
            let summary = line(record_part(&Record::Round(Arc::new(round.summary()))));
            size -= text.len() - summary.len();
            *text = summary;
        }
    }
    if size > largest_bytes {
        return Err(io::Error::other(FileFault::OverImportLimit { most_mib: largest_bytes >> 20 }));
    }
    Ok([opening, lines.join(SEPARATOR), closing.to_owned()].concat().into_bytes())
}
