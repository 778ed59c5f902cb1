use serde::Serialize;

use crate::{Movement, Position, Puzzle};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleView {
    pub code: String,
    pub pegs: u8,
    pub disks: u8,
    pub movement: Movement,
    pub start: Position,
    /// The goal, unless it is a tower.
    pub goal: Option<Position>,
    /// The pegs on which a whole tower wins.
    pub goal_pegs: Vec<u8>,
    /// Three pegs and a tower from left to right.
    pub usual: bool,
}

impl PuzzleView {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            code: puzzle.to_string(),
            pegs: puzzle.pegs(),
            disks: puzzle.disks(),
            movement: puzzle.movement(),
            start: puzzle.start(),
            goal: puzzle.goal_position().filter(|goal| goal.tower_peg().is_none()),
            goal_pegs: puzzle.goal_pegs().collect(),
            usual: puzzle.is_tower(),
        }
    }
}
