//! Exact distances and best moves for every puzzle.

mod classic;
mod search;
mod table;
#[cfg(test)]
mod tests;

use std::{
    iter::successors,
    sync::{Arc, OnceLock},
};

pub use classic::{first_to_gather, moves_to_gather, third_peg};
pub use search::Search;
use table::Table;

use crate::{Move, Position, Puzzle};

/// Shortest paths to one puzzle's goal.
///
/// Three classic pegs take a formula. Any other puzzle finds every position's distance for its first
/// answer, and looks the rest up. Clones share those distances.
///
/// ```
/// let solver = hanoi_puzzle::Solver::new("133-311".parse()?);
/// assert_eq!(solver.minimum(), 5);
/// # Ok::<(), hanoi_puzzle::CodeFault>(())
/// ```
#[derive(Debug, Clone)]
pub struct Solver {
    puzzle: Puzzle,
    /// `None` for three classic pegs, which need none.
    distances: Option<Arc<OnceLock<Distances>>>,
}

#[derive(Debug)]
enum Distances {
    OfPlainDisks(Table),
    OfAnyToy(Search),
}

impl Distances {
    fn new(puzzle: &Puzzle) -> Self {
        if puzzle.has_plain_disks() {
            Self::OfPlainDisks(Table::build(puzzle))
        } else {
            Self::OfAnyToy(Search::new(puzzle))
        }
    }

    fn of(&self, position: Position) -> Option<u32> {
        match self {
            Self::OfPlainDisks(table) => table.distance(position),
            Self::OfAnyToy(search) => search.distance(position),
        }
    }
}

/// Where the largest misplaced disk does better to move twice than to go straight.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LongWay {
    pub disk: u8,
    /// The peg that it stops on.
    pub stop: u8,
    /// How many moves shorter that is.
    pub saves: u32,
    /// The first move of the straight way.
    pub straight: Move,
}

impl Solver {
    /// Does no work until an answer is asked for.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, distances: (!puzzle.is_classic()).then(Arc::default) }
    }

    /// The fewest moves that solve the puzzle from its start.
    pub fn minimum(&self) -> u32 {
        self.moves_left(self.puzzle.start())
    }

    /// For a position that play reached. Each has a way if the start has, and one that had none would
    /// never pass for solved.
    pub fn moves_left(&self, position: Position) -> u32 {
        self.distance(position).unwrap_or(u32::MAX)
    }

    /// The fewest moves from any position to the goal, or `None` if there is no way.
    pub fn distance(&self, position: Position) -> Option<u32> {
        match &self.distances {
            _ if !self.puzzle.fits(position) => None,
            Some(distances) => distances.get_or_init(|| Distances::new(&self.puzzle)).of(position),
            None => Some(self.classic_way(position).length),
        }
    }

    /// The first move of a shortest path and where it leads. `None` at the goal, or if there is no way.
    pub fn best_move(&self, position: Position) -> Option<(Move, Position)> {
        if self.distances.is_none() && self.puzzle.fits(position) {
            return self.classic_way(position).first.map(|step| (step, self.puzzle.after(position, step)));
        }
        let closer = self.distance(position)?.checked_sub(1)?;
        self.puzzle.moves(position).find(|&(_, next)| self.distance(next) == Some(closer))
    }

    /// The moves of a shortest path, each with the position that it leads to.
    pub fn path(&self, position: Position) -> impl Iterator<Item = (Move, Position)> {
        successors(self.best_move(position), |&(_, position)| self.best_move(position))
    }

    /// Whether a legal move wastes nothing. There can be several such.
    pub fn is_best(&self, position: Position, step: Move) -> bool {
        self.moves_left(self.puzzle.after(position, step)) < self.moves_left(position)
    }

    /// How many moves a legal move adds to the shortest way.
    pub fn cost(&self, position: Position, step: Move) -> u32 {
        let after = self.moves_left(self.puzzle.after(position, step));
        after.saturating_add(1).saturating_sub(self.moves_left(position))
    }

    /// The reasons for the best move, from the largest misplaced disk down to the move itself.
    /// Empty where that reasoning does not hold: it needs three classic pegs and a tower to build.
    pub fn chain(&self, position: Position) -> Vec<Move> {
        let tower = self.nearest_tower(position).into_iter();
        tower.flat_map(|peg| classic::misplaced(position, position.disks(), peg)).collect()
    }

    /// `None` where going straight is as short, and in any puzzle but one of three classic pegs.
    pub fn long_way(&self, position: Position) -> Option<LongWay> {
        let goal = self.puzzle.goal_position().filter(|_| self.puzzle.is_classic())?;
        let classic::Ways { crossing, straight, long } = classic::ways(position, goal)?;
        let saves = straight.length.checked_sub(long.length).filter(|&saves| saves > 0)?;
        let stop = third_peg(crossing.from, crossing.to);
        Some(LongWay { disk: crossing.disk, stop, saves, straight: straight.first? })
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn nearest_tower(&self, position: Position) -> Option<u8> {
        let towers = self.puzzle.goal_pegs().filter(|_| self.puzzle.is_classic());
        towers.min_by_key(|&peg| classic::gather(position, position.disks(), peg).length)
    }

    fn classic_way(&self, position: Position) -> classic::Way {
        let nearest_tower = || position.gathered_on(self.nearest_tower(position).unwrap_or(3));
        classic::between(position, self.puzzle.goal_position().unwrap_or_else(nearest_tower))
    }
}
