//! Version 2. It is released, so what it reads may not change. What it re-exports is as in version 1.

use hanoi_puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use crate::random::Id;

pub(crate) use super::v1::{Day, FreeChoice, Marks, Motion, Profile, Round, Spent, Theme};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Part {
    Settings(Settings),
    Profile(Profile),
    FreeChoice(FreeChoice),
    /// Of the puzzle opened last.
    FreeRound(Round),
    /// Any other free round. A puzzle's first is its current one, and its second the one before a restart.
    KeptFreeRound(Round),
    /// The same, for the round that was left last.
    DroppedFreeRound(Round),
    Campaign(Run),
    CampaignRound(Round),
    DroppedCampaign(Run),
    DroppedCampaignRound(Round),
    OpenDaily(Daily),
    Journey(Journey),
    OpenStep(OpenStep),
    Rush(RushRun),
    DroppedRush(RushRun),
    Chunks(Chunks),
    Record(Record),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Record {
    Round(FinishedRound),
    Score(Score),
    Day(Day),
    SetAside(Daily),
    Rush(FinishedRush),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Settings {
    pub theme: Theme,
    pub motion: Motion,
    pub disk_numbers: bool,
    pub clock: bool,
    pub sound: bool,
    pub haptics: bool,
    pub shortcuts: bool,
    pub solve_speed: u8,
    /// Any tag, so that a new language needs no new version. One that the game lacks follows the device.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    Free,
    Level(u8),
    Daily(u32),
    Step(String),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct FinishedRound {
    pub id: Id,
    pub origin: Origin,
    pub puzzle: Puzzle,
    pub finished_at: i64,
    pub order: i64,
    pub moves: u32,
    pub minimum: u32,
    pub time_ms: u64,
    pub hints: u32,
    pub marks: Marks,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub steps: Option<String>,
}

/// Steps are stored as their ids. The lessons that are done stay in the profile.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Journey {
    pub done: Vec<String>,
    pub starred: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpenStep {
    pub step: String,
    pub task: u8,
    pub flawed: bool,
    pub current: Option<Try>,
    pub dropped: Option<Try>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Try {
    pub round: Round,
    pub corrected: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RushRun {
    pub id: Id,
    pub timed: bool,
    pub solved: Vec<Dealt>,
    /// In `round`, whose times are on the whole run's clock.
    pub slips: u8,
    pub round: Round,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct FinishedRush {
    pub id: Id,
    pub timed: bool,
    pub finished_at: i64,
    pub solved: Vec<Dealt>,
    pub last: Dealt,
    pub moves: u32,
    pub time_ms: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dealt {
    pub puzzle: Puzzle,
    pub slips: u8,
}

/// What the live save knows of the history's files.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chunks {
    pub count: usize,
    /// All progress was erased, and any chunk that is left is void.
    pub erasing: bool,
    /// More records arrived than the live save can carry, and some are in no file yet.
    #[serde(default)]
    pub behind: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Daily {
    pub number: u32,
    pub revision: u32,
    pub begun_while_current: Option<bool>,
    pub spent: Spent,
    #[serde(default)]
    pub still_counts: bool,
    pub current: Option<Round>,
    pub dropped: Option<Round>,
}

/// Stored apart from its round, so that a damaged round costs no level.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub id: Id,
    pub levels: Vec<Level>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Level {
    pub moves: u32,
    pub time_ms: u64,
    pub hinted: bool,
    pub stars: u8,
    pub star_score: u32,
    pub bonus: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Score {
    pub id: Id,
    pub finished_at: i64,
    pub order: i64,
    pub levels: Vec<Level>,
    pub name: String,
    #[serde(alias = "revision")]
    pub named_at: i64,
}
