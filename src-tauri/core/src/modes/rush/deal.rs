//! Draws a run's puzzles, which are numbered from 1. Race codes hold seeds, so what a seed deals never changes.

use hanoi_puzzle::{Position, Puzzle, Solver};

use super::Dealt;
use crate::random::{Id, Random};

const DISKS: [u8; 4] = [3, 4, 5, 6];
const LONGEST: usize = 25;
const FIRST_ON_ANY_PEG: usize = 6;
const FIRST_PATTERN: usize = 11;

pub(super) fn minimum(number: usize) -> u32 {
    (number + 1).min(LONGEST) as u32
}

/// A goal may have no start at that distance, and a puzzle may have been dealt, so it tries until one does.
pub(super) fn draw(earlier: &[Dealt], seed: Id) -> Puzzle {
    let mut random = Random::after(seed);
    random.stir(earlier.len() as u64);
    loop {
        if let Some(puzzle) = try_drawing(earlier.len() + 1, &mut random)
            && earlier.iter().all(|dealt| dealt.puzzle != puzzle)
        {
            return puzzle;
        }
    }
}

fn try_drawing(number: usize, random: &mut Random) -> Option<Puzzle> {
    let disks = random.pick(&DISKS)?;
    let goal = goal(number, disks, random)?;
    let puzzles = Position::all(3, disks).map(|start| Puzzle::classic(start, goal));
    let fitting: Vec<_> =
        puzzles.filter(|&puzzle| Solver::new(puzzle).minimum() == minimum(number)).collect();
    random.pick(&fitting)
}

fn goal(number: usize, disks: u8, random: &mut Random) -> Option<Position> {
    let pegs: &[u8] = if number < FIRST_ON_ANY_PEG { &[3] } else { &[1, 2, 3] };
    if number >= FIRST_PATTERN && random.pick(&[true, false])? {
        return Some(Position::from_fn(3, disks, |_| random.pick(pegs).unwrap_or(1)));
    }
    Some(Position::tower(3, disks, random.pick(pegs)?))
}
