use serde::Serialize;

use crate::{Position, Puzzle, Rules};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleView {
    pub code: String,
    pub pegs: u8,
    pub disks: u8,
    /// Fewer than the disks where they are twins.
    pub sizes: u8,
    pub rules: Rules,
    pub start: Position,
    /// The goal, unless any whole tower on one of `goal_pegs` will do.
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
            sizes: puzzle.sizes(),
            rules: puzzle.rules(),
            start: puzzle.start(),
            goal: puzzle.goal_picture().filter(|_| puzzle.goal_pegs().next().is_none()),
            goal_pegs: puzzle.goal_pegs().collect(),
            usual: puzzle.is_tower(),
        }
    }
}
