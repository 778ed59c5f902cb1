//! The puzzle editor's changes. Each gives a puzzle within the limits, though it may start solved.

use serde::Deserialize;

use super::{Goal, MAX_PEGS, MIN_PEGS, Movement, Position, Puzzle};
use crate::random::Random;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum Edit {
    Pegs { pegs: u8 },
    Movement { movement: Movement },
    Disks { by: i8 },
    StartTower,
    Scatter,
    GoalLastPeg,
    GoalAnyPeg,
    GoalPeg { peg: u8 },
    PlaceStart { disk: u8, peg: u8 },
    PlaceGoal { disk: u8, peg: u8 },
}

impl Puzzle {
    pub(crate) fn edited(self, edit: Edit, random: &mut Random) -> Self {
        let disks = self.disks();
        let last_tower = Position::tower(disks, self.pegs);
        match edit {
            Edit::Pegs { pegs } => self.reshaped(pegs.clamp(MIN_PEGS, MAX_PEGS), self.movement, disks),
            Edit::Movement { movement } => self.reshaped(self.pegs, movement, disks),
            Edit::Disks { by } => self.reshaped(self.pegs, self.movement, disks.saturating_add_signed(by)),
            Edit::StartTower => Self { start: Position::tower(disks, 1), ..self },
            Edit::Scatter => loop {
                let start = Position::from_fn(disks, |_| (random.next() % u64::from(self.pegs)) as u8 + 1);
                let scattered = Self { start, ..self };
                if start != self.start
                    && !scattered.is_goal(start)
                    && (disks == 1 || start.tower_peg().is_none())
                {
                    break scattered;
                }
            },
            Edit::GoalLastPeg => Self { goal: Goal::Position(last_tower), ..self },
            Edit::GoalAnyPeg => Self { goal: Goal::AnyPeg, ..self },
            Edit::GoalPeg { peg } if !self.has_peg(peg) => self,
            Edit::GoalPeg { peg } => Self { goal: Goal::Position(Position::tower(disks, peg)), ..self },
            Edit::PlaceStart { disk, peg } | Edit::PlaceGoal { disk, peg }
                if !(1..=disks).contains(&disk) || !self.has_peg(peg) =>
            {
                self
            }
            Edit::PlaceStart { disk, peg } => Self { start: self.start.with(disk, peg), ..self },
            Edit::PlaceGoal { disk, peg } => {
                let goal = if let Goal::Position(goal) = self.goal { goal } else { last_tower };
                Self { goal: Goal::Position(goal.with(disk, peg)), ..self }
            }
        }
    }

    /// A new disk joins the largest. A tower on the last peg stays on the last peg.
    fn reshaped(self, pegs: u8, movement: Movement, disks: u8) -> Self {
        let disks = disks.clamp(1, Self::most_disks(pegs, movement));
        let fit = |old: Position| match old.tower_peg() {
            Some(peg) if peg == self.pegs => Position::tower(disks, pegs),
            _ => Position::from_fn(disks, |disk| old.peg_of(disk.min(old.disks())).min(pegs)),
        };
        let goal = match self.goal {
            Goal::Position(goal) => Goal::Position(fit(goal)),
            Goal::AnyPeg => Goal::AnyPeg,
        };
        Self { pegs, movement, start: fit(self.start), goal }
    }
}
