use serde::Serialize;

use super::{Goal, Movement, Puzzle};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PuzzleView {
    pub code: String,
    pub pegs: u8,
    pub disks: u8,
    pub movement: Movement,
    pub start: String,
    /// The goal, unless it is a tower.
    pub goal: Option<String>,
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
            start: puzzle.start().to_string(),
            goal: match puzzle.goal() {
                Goal::Position(goal) if goal.tower_peg().is_none() => Some(goal.to_string()),
                _ => None,
            },
            goal_pegs: puzzle.goal_pegs().collect(),
            usual: puzzle.is_tower(),
        }
    }
}
