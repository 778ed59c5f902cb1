//! Each day has two puzzles, which are played, recorded and merged alike.

use hanoi_puzzle::{Puzzle, Solver};
use serde::{Deserialize, Serialize};

use super::{
    calendar,
    twist::{self, TwistKind},
};
use crate::{
    defaults::is_default,
    modes::{Origin, Target},
};

/// A daily, or that day's twist. All dailies come before all twists.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct DayId {
    #[serde(rename = "twist", default, skip_serializing_if = "is_default")]
    pub is_twist: bool,
    pub number: u32,
}

impl DayId {
    pub const FIRST: Self = Self::daily(0);
    pub const LAST: Self = Self::twist(u32::MAX);

    pub const fn daily(number: u32) -> Self {
        Self { is_twist: false, number }
    }

    pub const fn twist(number: u32) -> Self {
        Self { is_twist: true, number }
    }

    /// A twist takes some searching, which neither a move nor a launch may wait for.
    pub fn puzzle(self) -> Puzzle {
        if self.is_twist { twist::puzzle(self.number) } else { calendar::puzzle(self.number) }
    }

    pub fn twist_kind(self) -> TwistKind {
        twist::pool(self.number).kind
    }

    /// Whether a saved round of this puzzle can be this day's. A twist is checked only for its kind.
    pub fn could_have(self, puzzle: &Puzzle) -> bool {
        let fits = || match self.is_twist {
            true => twist::pool(self.number).could_hold(puzzle),
            false => *puzzle == self.puzzle(),
        };
        calendar::exists(self.number) && fits()
    }

    /// No clear of it is shorter.
    pub fn fewest_moves(self) -> u32 {
        match self.is_twist {
            true => *twist::pool(self.number).minimums.start(),
            false => Solver::new(self.puzzle()).minimum(),
        }
    }

    pub fn target(self) -> Target {
        let number = Some(self.number);
        if self.is_twist { Target::Twist { number } } else { Target::Daily { number } }
    }

    pub fn origin(self) -> Origin {
        if self.is_twist { Origin::Twist(self.number) } else { Origin::Daily(self.number) }
    }
}
