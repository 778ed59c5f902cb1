//! What the modes leave in the history.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    RoundRecord, UnknownPart,
    campaign::ScoreRecord,
    daily::{Daily, DayId, DayRecord},
    rush::RushRecord,
};
use crate::{random::Id, round::Log};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Record {
    Round(Arc<RoundRecord>),
    Score(Arc<ScoreRecord>),
    Day(DayRecord),
    /// The unfinished play of a daily or a twist that is not the open one.
    SetAside(Arc<Daily>),
    Rush(Arc<RushRecord>),
    #[serde(skip)]
    Unknown(UnknownPart),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    Round(Id),
    Score(Id),
    Day(DayId),
    SetAside(DayId),
    Rush(Id),
    Unknown(u64),
}

/// What an import's preview counts, in the order that it tells them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Counted {
    Rounds,
    Campaigns,
    Dailies,
    Twists,
    Rushes,
    Unfinished,
    Lessons,
    /// Steps of the Journey that become done or starred, besides those lessons.
    Steps,
    /// A pupil makes one, in Discover.
    Prediction,
    Unknown,
}

impl Record {
    pub fn key(&self) -> Key {
        match self {
            Self::Round(round) => Key::Round(round.id),
            Self::Score(score) => Key::Score(score.id),
            Self::Day(day) => Key::Day(day.id),
            Self::SetAside(daily) => Key::SetAside(daily.day.id),
            Self::Rush(run) => Key::Rush(run.id),
            Self::Unknown(unknown) => Key::Unknown(unknown.fingerprint()),
        }
    }

    pub fn counted_as(&self) -> Counted {
        match self {
            Self::Round(_) => Counted::Rounds,
            Self::Score(_) => Counted::Campaigns,
            Self::Day(day) if day.id.is_twist => Counted::Twists,
            Self::Day(_) => Counted::Dailies,
            Self::SetAside(_) => Counted::Unfinished,
            Self::Rush(_) => Counted::Rushes,
            Self::Unknown(_) => Counted::Unknown,
        }
    }

    pub fn is_result(&self) -> bool {
        !matches!(self, Self::SetAside(_))
    }

    pub fn as_round(&self) -> Option<&RoundRecord> {
        match self {
            Self::Round(round) => Some(round),
            _ => None,
        }
    }

    /// The moves that a win needed.
    pub fn moves_won(&self) -> Option<u32> {
        match self {
            Self::Round(round) => Some(round.minimum),
            Self::Rush(run) => Some(run.moves),
            _ => None,
        }
    }

    /// What takes this record's place when it meets another of the same key, if anything does.
    pub fn joined(&self, other: &Self) -> Option<Self> {
        let is_superseded = match (self, other) {
            (Self::Score(known), Self::Score(new)) => {
                return known.joined(new).map(Arc::new).map(Self::Score);
            }
            (Self::Round(known), Self::Round(new)) => {
                return known.joined(new).map(Arc::new).map(Self::Round);
            }
            (Self::Day(known), Self::Day(new)) => new.rank() < known.rank(),
            (Self::SetAside(known), Self::SetAside(new)) => new.day.revision > known.day.revision,
            (Self::Rush(known), Self::Rush(new)) => new.supersedes(known),
            _ => false,
        };
        is_superseded.then(|| other.clone())
    }

    /// What to keep when this record comes to its key's place, unless `known` stays as it is.
    pub fn over(self, known: Option<&Self>) -> Option<Self> {
        match known {
            Some(known) => known.joined(&self),
            None => Some(self),
        }
    }

    pub fn is_valid(&self) -> bool {
        match self {
            Self::Round(round) => round.is_valid(),
            Self::Score(score) => score.is_valid(),
            Self::Day(day) => day.is_valid(),
            Self::SetAside(daily) => daily.is_valid(),
            Self::Rush(run) => run.is_valid(),
            Self::Unknown(_) => true,
        }
    }

    /// The number of timed steps or puzzles in it, which is what makes a record large.
    pub fn steps(&self) -> usize {
        match self {
            Self::Round(round) => round.steps.as_ref().map_or(0, Log::len),
            Self::SetAside(daily) => daily.slot.iter().map(|round| round.log().len()).sum(),
            Self::Rush(run) => run.sheet.solved.len(),
            Self::Score(_) | Self::Day(_) | Self::Unknown(_) => 0,
        }
    }
}
