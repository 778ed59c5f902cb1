//! The puzzle editor's changes. Each gives a puzzle within the limits, though it may start solved.

use hanoi_puzzle::{Goal, MAX_PEGS, MIN_PEGS, Movement, Position, Puzzle};
use serde::{Deserialize, Serialize};

use crate::random::Random;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Edit {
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

/// The puzzle as it was before its pegs, movement or number of disks last began to change. Each such
/// change starts from it again, so what one took off, the next can give back.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Basis {
    code: String,
    /// As many as the player asked for, which the rules may not allow just now.
    disks: u8,
}

impl Edit {
    /// With the basis for the next edit, if this one has changed the puzzle's shape.
    pub(crate) fn applied_from(
        self,
        basis: Option<Basis>,
        puzzle: Puzzle,
        random: &mut Random,
    ) -> (Puzzle, Option<Basis>) {
        let mut basis = basis.unwrap_or_else(|| Basis { code: puzzle.to_string(), disks: puzzle.disks() });
        let edited = self.applied_to(puzzle, random);
        match self {
            Self::Disks { .. } => basis.disks = edited.disks(),
            Self::Pegs { .. } | Self::Movement { .. } => {}
            _ => return (edited, None),
        }
        let whole = Puzzle::parse_draft(&basis.code).ok();
        let restored = whole.and_then(|whole| reshaped(whole, edited.pegs(), edited.movement(), basis.disks));
        (restored.unwrap_or(edited), Some(basis))
    }

    /// An edit that does not fit the puzzle leaves it as it is.
    pub(crate) fn applied_to(self, puzzle: Puzzle, random: &mut Random) -> Puzzle {
        let (pegs, disks, movement, start) =
            (puzzle.pegs(), puzzle.disks(), puzzle.movement(), puzzle.start());
        let with_start = |start| Puzzle::new(movement, start, puzzle.goal());
        let with_goal = |goal| Puzzle::new(movement, start, Goal::Position(goal));
        let edited = match self {
            Self::Pegs { pegs } => reshaped(puzzle, pegs.clamp(MIN_PEGS, MAX_PEGS), movement, disks),
            Self::Movement { movement } => reshaped(puzzle, pegs, movement, disks),
            Self::Disks { by } => reshaped(puzzle, pegs, movement, disks.saturating_add_signed(by)),
            Self::StartTower => with_start(start.gathered_on(1)),
            Self::Scatter => loop {
                let scatter = Position::from_fn(pegs, disks, |_| (random.next() % u64::from(pegs)) as u8 + 1);
                if scatter != start && (disks == 1 || scatter.tower_peg().is_none()) {
                    match with_start(scatter) {
                        Some(scattered) if scattered.is_goal(scatter) => {}
                        scattered => break scattered,
                    }
                }
            },
            Self::GoalLastPeg => with_goal(start.gathered_on(pegs)),
            Self::GoalAnyPeg => Puzzle::new(movement, start, Goal::AnyPeg),
            Self::GoalPeg { peg } if !puzzle.has_peg(peg) => None,
            Self::GoalPeg { peg } => with_goal(start.gathered_on(peg)),
            Self::PlaceStart { disk, peg } => placed(start, disk, peg).and_then(with_start),
            Self::PlaceGoal { disk, peg } => {
                placed(puzzle.goal_position().unwrap_or(start.gathered_on(pegs)), disk, peg)
                    .and_then(with_goal)
            }
        };
        edited.unwrap_or(puzzle)
    }
}

/// With one disk on another peg, in its place by size.
fn placed(position: Position, disk: u8, peg: u8) -> Option<Position> {
    let peg_of = |each| if each == disk { peg } else { position.peg_of(each) };
    let fits = (1..=position.disks()).contains(&disk) && position.has_peg(peg);
    fits.then(|| Position::from_fn(position.pegs(), position.disks(), peg_of))
}

/// A new disk joins the largest. A tower on the last peg stays on the last peg.
fn reshaped(puzzle: Puzzle, pegs: u8, movement: Movement, disks: u8) -> Option<Puzzle> {
    let disks = disks.clamp(1, Puzzle::most_disks(pegs, movement));
    let fit = |old: Position| match old.tower_peg() {
        Some(peg) if peg == old.pegs() => Position::tower(pegs, disks, pegs),
        _ => Position::from_fn(pegs, disks, |disk| old.peg_of(disk.min(old.disks())).min(pegs)),
    };
    let goal = puzzle.goal_position().map(fit).map_or(Goal::AnyPeg, Goal::Position);
    Puzzle::new(movement, fit(puzzle.start()), goal)
}
