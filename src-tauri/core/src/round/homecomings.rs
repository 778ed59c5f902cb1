//! When each disk came home. Splits, squares and races all go by this.

use hanoi_puzzle::{Position, Puzzle};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Homecoming {
    /// The length of the log just then. It is 0 for a disk that started at home and never left.
    pub steps: usize,
    /// Cut to hundredths, since times are compared as they are shown.
    pub at_ms: u64,
}

/// For each size that is home, largest first, when it last came home.
#[derive(Debug, Clone, Default)]
pub(super) struct Homecomings(pub Vec<Homecoming>);

impl Homecomings {
    pub fn at_start(puzzle: &Puzzle, start: Position) -> Self {
        Self(vec![Homecoming::default(); puzzle.sizes_home(start).into()])
    }

    pub fn follow(&mut self, puzzle: &Puzzle, position: Position, steps: usize, at_ms: u64) {
        self.0.resize(puzzle.sizes_home(position).into(), Homecoming { steps, at_ms: to_hundredths(at_ms) });
    }
}

pub fn to_hundredths(ms: u64) -> u64 {
    ms - ms % 10
}
