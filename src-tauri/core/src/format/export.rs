//! The progress file, in which a player carries all that they have to another device.

use std::{fmt::Write, io, sync::Arc};

use super::{FileFault, VERSION, import::MOST_UNFINISHED, record_part};
use crate::{
    meter::Meter,
    modes::{Kept, Part, Purpose, Record},
};

pub(super) const FORMAT: &str = "tower-of-hanoi-progress";
const BYTE_ORDER_MARK_BYTES: usize = 3;

/// As ASCII, which survives whatever encoding an editor or a mail program picks.
fn append(file: &mut String, Part(json): &Part) {
    if json.is_ascii() {
        return file.push_str(json);
    }
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => file.push(byte.into()),
            _ => drop(write!(file, "\\u{unit:04x}")),
        }
    }
}

/// All of it, one part to a line, or nothing if an import of `largest_bytes` would refuse that.
pub(crate) fn compose(
    kept: &Kept,
    mut records: Vec<Record>,
    largest_bytes: usize,
    meter: &mut Meter,
) -> io::Result<Vec<u8>> {
    // The open daily goes as one that is set aside, in place of any older copy.
    if let Some(open) = kept.daily.clone().map(Arc::new).map(Record::SetAside) {
        records.retain(|record| record.key() != open.key());
        records.insert(0, open);
    }
    let live = kept.parts(Purpose::Export);
    let count = live.len() + records.len();
    if count - records.iter().filter(|record| record.is_result()).count() > MOST_UNFINISHED {
        return Err(io::Error::other(FileFault::TooManyUnfinished { most: MOST_UNFINISHED }));
    }
    let mut file = format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"data\":[");
    for (done, part) in live.into_iter().chain(records.iter().map(record_part)).enumerate() {
        meter.show(done, count);
        file.push_str(if done == 0 { "\n" } else { ",\n" });
        append(&mut file, &part);
    }
    file.push_str("\n]}\n");
    // On its way it may gain a byte order mark, and a carriage return for each line.
    if file.len() + BYTE_ORDER_MARK_BYTES + count + 2 > largest_bytes {
        return Err(io::Error::other(FileFault::OverImportLimit { most_mib: largest_bytes >> 20 }));
    }
    Ok(file.into_bytes())
}
