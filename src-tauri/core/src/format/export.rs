//! The progress file, in which a player carries all that they have to another device.

use std::{cmp::Reverse, fmt::Write, io};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    Contents, FileFault, Part,
    latest::{self as stored, FinishedRound, VERSION},
    store,
    upgrade::read_part,
};
use crate::{
    meter::Meter,
    modes::{Key, Record, Shelf},
    progress::{Offer, Settings},
    text,
};

pub(crate) const LARGEST_IMPORT_BYTES: usize = 64 << 20;
const FORMAT: &str = "tower-of-hanoi-progress";

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum ImportFault {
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
        let part = read_part(envelope.version, raw.get()).and_then(|found| found.part);
        part.and_then(|part| contents.take_in(&part)).ok_or_else(|| {
            let offset = raw.get().as_ptr().addr() - text.as_ptr().addr();
            ImportFault::BadEntry {
                entry: index + 1,
                line: text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1,
            }
        })?;
        meter.show(index + 1, entries.len());
    }
    Ok(contents.into_offer())
}

/// One part as ASCII, which survives whatever encoding an editor or a mail program picks.
fn line(part: &Part) -> serde_json::Result<String> {
    let json = serde_json::to_string(part)?;
    if json.is_ascii() {
        return Ok(json);
    }
    Ok(json.encode_utf16().fold(String::new(), |mut line, unit| {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => line.push(byte.into()),
            _ => drop(write!(line, "\\u{unit:04x}")),
        }
        line
    }))
}

/// To stay within `largest_bytes`, the longest replays give way. Their summaries never do.
pub(crate) fn compose(parts: &[Part], largest_bytes: usize, meter: &mut Meter) -> io::Result<Vec<u8>> {
    const SEPARATOR: &str = ",\n";
    let (opening, closing) =
        (format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"data\":[\n"), "\n]}\n");
    let mut lines = Vec::with_capacity(parts.len());
    for part in parts {
        meter.show(lines.len(), parts.len());
        lines.push(line(part)?);
    }
    // Room for a byte order mark, and for every line to gain a carriage return on its way.
    let mut size = opening.len()
        + closing.len()
        + 8
        + lines.iter().map(|line| line.len() + SEPARATOR.len() + 1).sum::<usize>();
    let mut longest_first: Vec<_> = lines.iter_mut().zip(parts).collect();
    longest_first.sort_by_key(|(text, _)| Reverse(text.len()));
    for (text, part) in longest_first {
        if let (true, Part::Record(stored::Record::Round(round))) = (size > largest_bytes, part) {
            let summary =
                line(&Part::Record(stored::Record::Round(FinishedRound { steps: None, ..*round })))?;
            size -= text.len() - summary.len();
            *text = summary;
        }
    }
    if size > largest_bytes {
        return Err(io::Error::other(FileFault::OverImportLimit { most_mib: largest_bytes >> 20 }));
    }
    Ok([opening, lines.join(SEPARATOR), closing.to_owned()].concat().into_bytes())
}

/// Settings and dropped rounds stay behind. The open daily goes as one set aside, in place of any older copy.
pub(crate) fn parts(shelf: &Shelf, records: &[Record]) -> Vec<Part> {
    let open = shelf.daily.as_ref().map(|daily| Key::SetAside(daily.day.number));
    let records = records.iter().filter(|record| Some(record.key()) != open);
    let earlier = shelf.free.earlier.iter().filter_map(|slot| slot.current.as_ref());
    let live = store::live_parts(Settings::default(), shelf).into_iter().filter_map(|part| match part {
        Part::OpenDaily(daily) => Some(Part::Record(stored::Record::SetAside(daily))),
        Part::OpenStep(open) => Some(Part::OpenStep(stored::OpenStep { dropped: None, ..open })),
        Part::Settings(_)
        | Part::FreeChoice(_)
        | Part::KeptFreeRound(_)
        | Part::DroppedFreeRound(_)
        | Part::DroppedCampaign(_)
        | Part::DroppedCampaignRound(_)
        | Part::DroppedRush(_) => None,
        _ => Some(part),
    });
    live.chain(earlier.map(store::round).map(Part::KeptFreeRound)).chain(records.map(store::record)).collect()
}
