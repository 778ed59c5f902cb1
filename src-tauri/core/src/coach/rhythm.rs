//! From tower to tower on three classic pegs, disk 1 makes every other move, always the same way round.

use hanoi_puzzle::{
    Move, Position, Solver,
    solver::{moves_to_gather, third_peg},
};
use serde::Serialize;

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Rhythm {
    /// The pegs that disk 1 visits in turn.
    pub circuit: [u8; 3],
    /// Its next move.
    pub step: Move,
    /// Otherwise the one move that leaves disk 1 alone comes first.
    pub is_due: bool,
}

impl Rhythm {
    /// `None` wherever it would mislead: in any other puzzle, off the shortest path, and at its end.
    pub fn new(solver: &Solver, position: Position) -> Option<Self> {
        let puzzle = solver.puzzle();
        let goal = puzzle.goal_position()?;
        let (from, to) = puzzle.start().tower_peg().zip(goal.tower_peg()).filter(|_| puzzle.is_classic())?;
        let (made, left) = (moves_to_gather(position, from), solver.distance(position)?);
        if left == 0 || made + left > solver.minimum() {
            return None;
        }
        let spare = third_peg(from, to);
        let is_even = puzzle.disks().is_multiple_of(2);
        let circuit = if is_even { [from, spare, to] } else { [from, to, spare] };
        let steps_made = made.div_ceil(2) as usize;
        let step = Move { disk: 1, from: circuit[steps_made % 3], to: circuit[(steps_made + 1) % 3] };
        Some(Self { circuit, step, is_due: made % 2 == 0 })
    }
}
