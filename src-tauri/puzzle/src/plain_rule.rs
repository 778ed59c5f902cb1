//! The plain rule: bring the largest misplaced disk home first, peg by peg where moves are restricted.

use crate::{Position, Puzzle, solver::third_peg};

/// The rule's own picture of the board. It knows three pegs, and nothing of a disk but its size.
struct Plan<'a> {
    puzzle: &'a Puzzle,
    /// The size and the peg of each disk, largest first.
    disks: Vec<(u8, u8)>,
    moves: Vec<(u8, u8)>,
}

impl Plan<'_> {
    /// Brings one disk of `size` from one peg to another.
    fn carry(&mut self, size: u8, from: u8, to: u8) {
        let spare = third_peg(from, to);
        if self.puzzle.toy().check_direction(from, to, 3).is_err() {
            self.carry(size, from, spare);
            return self.carry(size, spare, to);
        }
        (1..size).rev().for_each(|smaller| self.bring(smaller, &[spare; 2]));
        if let Some(disk) = self.disks.iter_mut().find(|disk| **disk == (size, from)) {
            *disk = (size, to);
        }
        self.moves.push((from, to));
    }

    /// Brings the disks of `size` to these pegs.
    fn bring(&mut self, size: u8, pegs: &[u8]) {
        let (mut wanted, mut misplaced) = (pegs.to_vec(), Vec::new());
        for &(_, peg) in self.disks.iter().filter(|disk| disk.0 == size) {
            match wanted.iter().position(|&home| home == peg) {
                Some(index) => _ = wanted.remove(index),
                None => misplaced.push(peg),
            }
        }
        misplaced.into_iter().zip(wanted).for_each(|(from, to)| self.carry(size, from, to));
    }
}

/// How many moves the rule takes, if they are legal and win. On more pegs, it keeps to the first two and the last.
pub fn moves(puzzle: &Puzzle) -> Option<u32> {
    let real_pegs = [1, 2, puzzle.pegs()];
    let known = |peg| (1..).zip(real_pegs).find(|&(_, real)| real == peg).map(|(known, _)| known);
    let sizes_and_pegs = |position: Position| -> Option<Vec<(u8, u8)>> {
        position.placed().map(|(disk, peg)| Some((disk.size(), known(peg)?))).collect()
    };
    let (disks, homes) = (sizes_and_pegs(puzzle.start())?, sizes_and_pegs(puzzle.goal_position()?)?);
    let mut plan = Plan { puzzle, disks, moves: Vec::new() };
    for size in (1..=puzzle.sizes()).rev() {
        plan.bring(size, &Vec::from_iter(homes.iter().filter(|home| home.0 == size).map(|home| home.1)));
    }
    let end = plan.moves.iter().try_fold(puzzle.start(), |position, &(from, to)| {
        let [from, to] = [from, to].map(|peg| real_pegs[usize::from(peg) - 1]);
        puzzle.check(position, from, to).ok().map(|step| puzzle.after(position, step))
    })?;
    puzzle.is_goal(end).then_some(plan.moves.len() as u32)
}
