//! Exact distances and best moves for every puzzle.

mod classic;
mod table;
#[cfg(test)]
mod tests;

use std::{
    iter::successors,
    sync::{Arc, OnceLock},
};

pub(crate) use classic::{first_to_gather, moves_to_gather, third_peg};
use table::Table;

use crate::puzzle::{Goal, Move, Position, Puzzle};

/// Shortest paths to one puzzle's goal.
///
/// Three classic pegs take O(disks) for each answer. Any other puzzle builds a distance table
/// for its first answer, which clones share, and looks the rest up.
///
/// ```
/// let solver = hanoi_core::Solver::new("133-311".parse()?);
/// assert_eq!(solver.minimum(), 5);
/// # Ok::<(), hanoi_core::CodeError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Solver {
    puzzle: Puzzle,
    /// `None` for three classic pegs, which need no table.
    table: Option<Arc<OnceLock<Table>>>,
}

impl Solver {
    /// Does no work until an answer is asked for.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, table: (!puzzle.is_classic()).then(Arc::default) }
    }

    /// The fewest moves that solve the puzzle from its start.
    pub fn minimum(&self) -> u32 {
        self.distance(self.puzzle.start())
    }

    /// The fewest moves from a position of this puzzle to its goal; 0 for a position
    /// that does not fit its board.
    pub fn distance(&self, position: Position) -> u32 {
        if !self.fits(position) {
            return 0;
        }
        match &self.table {
            Some(table) => table.get_or_init(|| Table::build(&self.puzzle)).distance(position),
            None => self.classic_way(position).length,
        }
    }

    /// The first move of a shortest path and where it leads, or `None` at the goal.
    pub fn best_move(&self, position: Position) -> Option<(Move, Position)> {
        if self.table.is_none() && self.fits(position) {
            return self.classic_way(position).first.map(|step| (step, step.applied_to(position)));
        }
        let closer = self.distance(position).checked_sub(1)?;
        self.puzzle.moves(position).find(|&(_, next)| self.distance(next) == closer)
    }

    /// The moves of a shortest path, each with the position that it leads to.
    pub(crate) fn path(&self, position: Position) -> impl Iterator<Item = (Move, Position)> {
        successors(self.best_move(position), |&(_, position)| self.best_move(position))
    }

    /// Whether a legal move wastes nothing. There can be several such.
    pub(crate) fn is_best(&self, position: Position, step: Move) -> bool {
        self.distance(step.applied_to(position)) < self.distance(position)
    }

    /// The reasons for the best move, from the largest misplaced disk down to the move itself.
    /// Empty where that reasoning does not hold: it needs three classic pegs and a tower to build.
    pub(crate) fn chain(&self, position: Position) -> Vec<Move> {
        let tower = self.nearest_tower(position).into_iter();
        tower.flat_map(|peg| classic::misplaced(position, position.disks(), peg)).collect()
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// A caller can hold a position of another puzzle.
    fn fits(&self, position: Position) -> bool {
        position.disks() == self.puzzle.disks()
            && (1..=position.disks()).all(|disk| self.puzzle.has_peg(position.peg_of(disk)))
    }

    fn nearest_tower(&self, position: Position) -> Option<u8> {
        let towers = self.puzzle.goal_pegs().filter(|_| self.puzzle.is_classic());
        towers.min_by_key(|&peg| classic::gather(position, position.disks(), peg).length)
    }

    fn classic_way(&self, position: Position) -> classic::Way {
        let goal = match self.puzzle.goal() {
            Goal::Position(goal) => goal,
            Goal::AnyPeg => Position::tower(position.disks(), self.nearest_tower(position).unwrap_or(3)),
        };
        classic::between(position, goal)
    }
}
