use serde::Serialize;

use super::LinkFault;
use crate::round::RoundEvent;

/// Something that just happened, for the page to word, sound and announce.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GameEvent"))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
    Won,
    Restarted,
    BroughtBack,
    /// Nothing is being saved, so nothing saved can be erased.
    EraseRefused,
    CodeRefused {
        fault: LinkFault,
    },
    /// Only so many characters of a name were kept.
    NameCut {
        most: usize,
    },
    #[serde(untagged)]
    Round(RoundEvent),
}
