//! What one player asks another to beat.

use std::cmp::Ordering;

use hanoi_puzzle::Puzzle;
use serde::{Deserialize, Serialize};
use serde_with::SerializeDisplay;

use super::Pace;
use crate::{
    modes::{History, Key, Record, Target, rush},
    random::Id,
};

/// Prints as its race code.
#[derive(Debug, Clone, PartialEq, Eq, SerializeDisplay)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RaceCode", type = "string"))]
pub enum Challenge {
    Round(RoundChallenge),
    Rush(RushChallenge),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoundChallenge {
    /// It may be empty.
    pub name: String,
    pub puzzle: Puzzle,
    pub pace: Pace,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RushChallenge {
    pub name: String,
    pub timed: bool,
    pub seed: Id,
    pub score: usize,
}

impl RoundChallenge {
    pub(super) fn target(&self) -> Target {
        Target::Race { code: Challenge::Round(self.clone()) }
    }
}

impl Challenge {
    /// To beat a finished round or run, if it is one that can be raced.
    pub(super) fn from_record(id: Id, name: &str, history: &History) -> Option<Self> {
        let name = name.to_owned();
        if let Some(Record::Rush(run)) = history.get(Key::Rush(id)) {
            return run.sheet.challenge(name).map(Self::Rush);
        }
        let won = history.round(id).filter(|round| round.can_be_raced())?.replay()?;
        Some(Self::Round(RoundChallenge { name, puzzle: *won.puzzle(), pace: Pace::of(&won) }))
    }

    pub fn name(&self) -> &str {
        let (Self::Round(RoundChallenge { name, .. }) | Self::Rush(RushChallenge { name, .. })) = self;
        name
    }

    pub fn first_puzzle(&self) -> Puzzle {
        match self {
            Self::Round(round) => round.puzzle,
            Self::Rush(run) => rush::first_puzzle(run.seed),
        }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChallengeView {
    code: Challenge,
    /// The remembered name.
    name: String,
}

impl ChallengeView {
    pub fn new(id: Id, name: &str, history: &History) -> Option<Self> {
        Some(Self { code: Challenge::from_record(id, name, history)?, name: name.to_owned() })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Winner {
    Player,
    Rival,
    Tie,
}

impl Winner {
    pub fn by_higher<Score: Ord>(player: Score, rival: Score) -> Self {
        match player.cmp(&rival) {
            Ordering::Greater => Self::Player,
            Ordering::Less => Self::Rival,
            Ordering::Equal => Self::Tie,
        }
    }
}
