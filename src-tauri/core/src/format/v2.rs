//! Version 2, in which a won level holds what it was awarded. The rest is as in version 1.

use serde::{Deserialize, Serialize};

pub(crate) use super::v1::{
    Chunks, Clear, Daily, Day, FinishedRound, FreeChoice, Marks, Motion, Origin, Profile, Round, Settings,
    Spent, Theme,
};
use crate::random::Id;

pub(crate) const VERSION: u64 = 2;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Part {
    Settings(Settings),
    Profile(Profile),
    FreeChoice(FreeChoice),
    FreeRound(Round),
    DroppedFreeRound(Round),
    Campaign(Run),
    CampaignRound(Round),
    DroppedCampaign(Run),
    DroppedCampaignRound(Round),
    OpenDaily(Daily),
    Chunks(Chunks),
    Record(Record),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Record {
    Round(FinishedRound),
    Score(Score),
    Day(Day),
    SetAside(Daily),
}

/// Stored apart from its round, so that a damaged round costs no level.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Run {
    pub id: Id,
    pub levels: Vec<Level>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Level {
    pub moves: u32,
    pub time_ms: u64,
    pub hinted: bool,
    pub stars: u8,
    pub star_score: u32,
    pub bonus: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Score {
    pub id: Id,
    pub finished_at: i64,
    pub order: i64,
    pub levels: Vec<Level>,
    pub name: String,
    pub revision: u32,
}
