//! The progress file, in which a player carries all that they have to another device.

use std::{fmt::Write, io, iter::once, sync::Arc};

use super::{FileFault, Pieces, VERSION, import::MOST_UNFINISHED, record_part};
use crate::modes::{Kept, Part, Purpose, Record};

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

/// All of it, one part to a line, or an error if an import of `largest_bytes` would refuse that.
pub(crate) fn compose(kept: &Kept, mut records: Vec<Record>, largest_bytes: usize) -> io::Result<Pieces> {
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
    let head = format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"data\":[");
    let parts = live.into_iter().chain(records.into_iter().map(|record| record_part(&record)));
    let lines = parts.enumerate().map(|(place, part)| {
        let mut line = String::from(if place == 0 { "\n" } else { ",\n" });
        append(&mut line, &part);
        line
    });
    // On its way it may gain a byte order mark, and a carriage return for each line.
    let mut length = BYTE_ORDER_MARK_BYTES + count + 2;
    Ok(Pieces::new(once(head).chain(lines).chain(once("\n]}\n".to_owned())).map(move |text| {
        length += text.len();
        if length > largest_bytes {
            return Err(io::Error::other(FileFault::OverImportLimit { most_mib: largest_bytes >> 20 }));
        }
        Ok(text.into_bytes())
    })))
}
