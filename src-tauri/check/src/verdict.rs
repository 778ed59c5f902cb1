//! What the checker found, and what it assumed to find it.

use hanoi_puzzle::{Move, Position, Puzzle, PuzzleView, Solver, review::Review};
use serde::Serialize;

use super::{disks::DiskNumbers, read::Layout, trial::MistakeReason};

const SKIPPED_LINES_TOLD: usize = 5;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mistake {
    pub line: usize,
    /// The move's place in the list, from 1.
    pub number: usize,
    pub reason: MistakeReason,
    /// The start of the line.
    pub text: String,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Assumed {
    pub form: Layout,
    /// From the left, with `None` for a peg that is never named. Empty if the pegs are only numbered.
    pub peg_names: Vec<Option<String>>,
    /// The names do not tell the last peg from the others, so a tower built on any of them passes.
    pub are_names_guessed: bool,
    /// `None` where the lines themselves show the order, by an arrow or a known word.
    pub is_target_first: Option<bool>,
    pub disk_numbers: Option<DiskNumbers>,
}

#[derive(Debug)]
pub(super) struct Finding {
    pub is_solved: bool,
    /// Those before the mistake, if there is one.
    pub moves: Vec<Move>,
    /// Where they lead.
    pub position: Position,
    /// How many moves the list has.
    pub listed: usize,
    pub mistake: Option<Mistake>,
    /// What it solves in the place of the puzzle that was set.
    pub other_puzzle: Option<Puzzle>,
    pub counted_from: Option<u8>,
    pub assumed: Assumed,
    pub skipped: Vec<usize>,
}

/// A puzzle that a list solves, though it is not the one that was set.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Instead {
    pub puzzle: PuzzleView,
    pub from: Option<u8>,
    pub moves: usize,
    pub perfect: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    pub solved: bool,
    pub mistake: Option<Mistake>,
    pub instead: Option<Instead>,
    /// The number taken for the left peg, if the list numbers its pegs.
    pub counted_from: Option<u8>,
    pub assumed: Assumed,
    pub skipped_lines: Vec<usize>,
    pub skipped_count: usize,
    /// Of the moves before the mistake, if there is one.
    pub review: Review,
}

impl Finding {
    pub fn instead(&self) -> Option<Instead> {
        self.other_puzzle.map(|puzzle| Instead {
            puzzle: PuzzleView::new(&puzzle),
            from: puzzle.start().tower_peg(),
            moves: self.listed,
            perfect: Solver::new(puzzle).minimum() as usize == self.listed,
        })
    }

    pub fn verdict(self, solver: &Solver) -> Verdict {
        Verdict {
            instead: self.instead(),
            solved: self.is_solved,
            mistake: self.mistake,
            counted_from: self.counted_from,
            assumed: self.assumed,
            skipped_count: self.skipped.len(),
            skipped_lines: self.skipped.into_iter().take(SKIPPED_LINES_TOLD).collect(),
            review: Review::new(solver, &self.moves, &[]),
        }
    }
}
