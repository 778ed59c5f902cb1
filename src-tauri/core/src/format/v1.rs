//! Version 1. It is released, so nothing here may change.
//!
//! Ids and puzzles are stored in their text forms, which never change either.

use std::collections::BTreeSet;

use hanoi_puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use crate::random::Id;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Part {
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

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Record {
    Round(FinishedRound),
    Score(Score),
    Day(Day),
    SetAside(Daily),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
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
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    System,
    Dark,
    Light,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Motion {
    System,
    Reduced,
    Full,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Profile {
    pub name: String,
    pub lessons_done: BTreeSet<u8>,
    pub lesson_offer_declined: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FreeChoice {
    pub disks: u8,
    pub custom: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marks {
    pub hint: bool,
    pub solve: bool,
}

/// Unfinished.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Round {
    pub id: Id,
    pub puzzle: Puzzle,
    pub time_ms: u64,
    pub marks: Marks,
    pub steps: String,
}

/// Stored apart from its round, so that a damaged round costs no level.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub id: Id,
    pub levels: Vec<Level>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Level {
    pub moves: u32,
    pub time_ms: u64,
    pub hinted: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Daily {
    pub number: u32,
    pub revision: u32,
    pub begun_while_current: Option<bool>,
    pub spent: Spent,
    pub current: Option<Round>,
    pub dropped: Option<Round>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Spent {
    pub time_ms: u64,
    pub hints: u32,
}

/// What the live save knows of the history's files.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chunks {
    pub count: usize,
    /// All progress was erased, and any chunk that is left is void.
    pub erasing: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    Free,
    Level(u8),
    Daily(u32),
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

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Score {
    pub id: Id,
    pub finished_at: i64,
    pub order: i64,
    pub levels: Vec<Level>,
    pub name: String,
    pub revision: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Day {
    pub number: u32,
    pub at: i64,
    /// `null` is "solution seen", so a missing field must not pass for it.
    #[serde(deserialize_with = "Option::deserialize")]
    pub clear: Option<Clear>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Clear {
    pub moves: u32,
    pub time_ms: u64,
    pub hints: u32,
    pub on_time: bool,
}
