//! Where the player is in an unfinished step.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Step;
use crate::{
    modes::{Attempt, Key, Record, Slot},
    random::{Id, Random},
    round::Round,
};

pub(super) const RECURSION_DISKS: RangeInclusive<u8> = 2..=6;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Try {
    pub round: Round,
    /// The coach has taken a move back. Such a move is in no log.
    pub corrected: bool,
}

/// What cost a step its star.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Flaw {
    Moves,
    Correction,
    Help,
    Undo,
    EarlierTask,
}

impl Try {
    /// Of a round that is won.
    pub(super) fn flaw(&self) -> Option<Flaw> {
        let flaws = [
            (!self.round.is_won_in_minimum(), Flaw::Moves),
            (self.corrected, Flaw::Correction),
            (self.round.marks().any(), Flaw::Help),
            (self.round.has_undone(), Flaw::Undo),
        ];
        flaws.into_iter().find_map(|(is_so, flaw)| is_so.then_some(flaw))
    }
}

impl Attempt for Try {
    fn id(&self) -> Id {
        self.round.id()
    }

    fn round(&self) -> &Round {
        &self.round
    }

    fn round_mut(&mut self) -> &mut Round {
        &mut self.round
    }

    fn has_progress(&self) -> bool {
        self.round.has_progress() || self.corrected
    }

    fn unless_finished(self, recorded: impl Fn(Key) -> Option<Record>, _: &mut Random) -> Option<Self> {
        recorded(Key::Round(self.id())).is_none().then_some(self)
    }

    fn inherit_from(&mut self, other: &Self) {
        self.round.inherit_from(&other.round);
        self.corrected |= other.corrected && other.id() == self.id();
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Bookmark {
    /// From 1. Only a lesson has more.
    pub task: u8,
    /// An earlier task has cost the star.
    pub flawed: bool,
    #[serde(flatten)]
    pub slot: Slot<Try>,
}

impl Default for Bookmark {
    fn default() -> Self {
        Self { task: 1, flawed: false, slot: Slot::default() }
    }
}

impl Bookmark {
    pub fn has_progress(&self) -> bool {
        self.task > 1 || self.slot.iter().any(Try::has_progress)
    }

    pub fn is_valid(&self, step: Step) -> bool {
        let Some(puzzle) = step.puzzle_of(self.task) else { return false };
        let fits = |Try { round, .. }: &Try| match step {
            Step::RECURSION => round.puzzle().is_tower() && RECURSION_DISKS.contains(&round.puzzle().disks()),
            _ => *round.puzzle() == puzzle && !round.marks().solve,
        };
        self.slot.iter().all(fits)
    }
}
