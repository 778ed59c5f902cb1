//! A list of moves as the game writes it and the checker reads it.

use crate::{Move, Puzzle};

/// Begins the line that names a list's puzzle.
pub const PUZZLE_HEADING: &str = "# puzzle ";

pub fn print(puzzle: &Puzzle, moves: impl Iterator<Item = Move>) -> String {
    moves.fold(format!("{PUZZLE_HEADING}{puzzle}\n"), |text, step| text + &step.to_string() + "\n")
}
