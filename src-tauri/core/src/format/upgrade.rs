//! The one way in: loading, salvage and import all read a part of any version through [`upgraded`].

use super::{v1, v2};
use crate::modes::{Part, Unread};

/// What a part of this version is in the latest. `None` if it is not as that version wrote it.
///
/// Each version's type names only the parts that the next one changed. The others pass as they are.
pub(super) fn upgraded(version: u64, json: &str) -> Option<Vec<Part>> {
    let mut part = Part(json.to_owned());
    // A long history is nearly all rounds, and only those of the Journey have changed.
    if json.starts_with(r#"{"record":{"round":"#) && !json.contains(r#""step""#) {
        return Some(vec![part]);
    }
    if version == 1 {
        match part.read::<v1::Stored>() {
            Ok(stored) => part = stored.in_version_2(),
            Err(Unread::Damaged) => return None,
            Err(Unread::Unknown) => {}
        }
    }
    if version <= 2 {
        match part.read::<v2::Stored>() {
            Ok(stored) => return stored.in_version_3(&part),
            Err(Unread::Damaged) => return None,
            Err(Unread::Unknown) => {}
        }
    }
    Some(vec![part])
}
