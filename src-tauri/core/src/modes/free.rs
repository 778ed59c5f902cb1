use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Slot;
use crate::{
    puzzle::{MAX_DISKS, Puzzle},
    random::Id,
    round::Round,
    solver::Solver,
};

pub(crate) const FREE_DISKS: RangeInclusive<u8> = 3..=MAX_DISKS;

/// What the Play button starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FreeChoice {
    pub disks: u8,
    /// A custom puzzle was chosen after the last choice of disks.
    pub custom: bool,
}

impl Default for FreeChoice {
    fn default() -> Self {
        Self { disks: *FREE_DISKS.start(), custom: false }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Free {
    pub choice: FreeChoice,
    pub slot: Slot<Round>,
}

impl Free {
    pub fn change_disks(&mut self, by: i8) {
        let disks = self.choice.disks.saturating_add_signed(by).clamp(*FREE_DISKS.start(), *FREE_DISKS.end());
        self.choice = FreeChoice { disks, custom: false };
    }

    pub fn chosen(&self) -> Puzzle {
        match self.slot.round() {
            Some(round) if self.choice.custom && round.has_progress() => *round.puzzle(),
            _ => Puzzle::tower(self.choice.disks),
        }
    }

    /// Resumes the round in play if it is of this puzzle, and otherwise begins one.
    pub fn open(&mut self, solver: Solver, id: Id) {
        if self.slot.round().map(Round::puzzle) != Some(solver.puzzle()) {
            self.slot.replace(Round::new(id, solver));
        }
        self.follow_round();
    }

    pub fn restart(&mut self, id: Id) {
        if let Some(round) = self.slot.round() {
            self.slot.replace(Round::new(id, round.solver().clone()));
        }
    }

    pub fn bring_back(&mut self) {
        self.slot.bring_back();
        self.follow_round();
    }

    /// Makes the choice on the home screen lead back to the round in play.
    pub fn follow_round(&mut self) {
        let Some(puzzle) = self.slot.round().map(Round::puzzle) else { return };
        self.choice.custom = !(puzzle.is_tower() && FREE_DISKS.contains(&puzzle.disks()));
        if !self.choice.custom {
            self.choice.disks = puzzle.disks();
        }
    }
}
