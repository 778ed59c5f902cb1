//! Tower of Hanoi as a puzzle: positions, rules, codes and the solver. It knows nothing of a game.
//!
//! Disks and pegs count from 1 throughout.

mod code;
mod disk;
pub mod link;
pub mod move_list;
mod notation;
pub mod plain_rule;
mod position;
mod puzzle;
pub mod review;
pub mod solver;
#[cfg(feature = "testing")]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod text;
mod toy;
mod view;

pub use code::CodeFault;
pub use disk::{Disk, DiskKind};
pub use position::{MAX_DISKS, MAX_PEGS, MIN_PEGS, Position};
pub use puzzle::{Goal, Puzzle};
pub use solver::Solver;
pub use toy::{Illegal, Move, Rules, Toy};
pub use view::PuzzleView;
