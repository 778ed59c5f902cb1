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
    PlayerRefused {
        fault: PlayerFault,
    },
    /// What the pupil typed is no number of moves.
    PredictionRefused,
    #[serde(untagged)]
    Round(RoundEvent),
}

/// Why a player was not added, edited or removed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PlayerFault {
    Full { most: u8 },
    NoName,
    NameTooLong { most: usize },
    NameTaken,
    NotSaving,
}
