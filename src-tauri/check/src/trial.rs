//! A list played out under one reading.

use hanoi_puzzle::{MAX_PEGS, Move, Position, Puzzle};

use crate::{
    answers::{DiskOrder, Order},
    disks::{self, DiskFit, DiskNumbers},
    naming::Naming,
    read::{Listed, Text, Token},
    verdict::MistakeReason,
};

#[derive(Clone, Copy)]
pub(crate) struct Reading<'a> {
    pub text: &'a Text<'a>,
    pub listed: &'a [Listed],
    pub naming: &'a Naming,
    pub order: Order,
    pub disks: Option<DiskOrder>,
}

pub(crate) struct Trial {
    /// Those before the mistake, if there is one.
    pub moves: Vec<Move>,
    pub position: Position,
    pub mistake: Option<MistakeReason>,
    pub is_solved: bool,
    pub disk_numbers: Option<DiskNumbers>,
    /// The index of the first move for which `disk_numbers` is a guess.
    pub guessed_disk: Option<usize>,
}

pub(crate) struct Tower {
    pub disks: u8,
    pub from: u8,
    pub to: u8,
}

impl Reading<'_> {
    /// The source and the target.
    fn names(&self, listed: &Listed) -> [Token; 2] {
        let [first, second] = listed.pegs;
        if self.order == Order::TargetFirst && !listed.shows_order {
            [second, first]
        } else {
            [first, second]
        }
    }

    pub fn play(&self, puzzle: &Puzzle) -> Trial {
        let (mut position, mut moves) = (puzzle.start(), Vec::new());
        let mut play = |listed: &Listed| {
            if puzzle.is_goal(position) {
                return Err(MistakeReason::AlreadySolved);
            }
            let peg = |name| {
                self.naming.peg(name).ok_or_else(|| MistakeReason::NotAPeg { name: self.text.spelling(name) })
            };
            let [from, to] = self.names(listed);
            let step = puzzle
                .check(position, peg(from)?, peg(to)?)
                .map_err(|rule| MistakeReason::Illegal { rule })?;
            position = puzzle.after(position, step);
            moves.push(step);
            Ok(())
        };
        let mut mistake = self.listed.iter().find_map(|listed| play(listed).err());

        let (disk_numbers, fit) = disks::compare(self.listed, &moves, puzzle, self.disks).unzip();
        let mut guessed_disk = None;
        match fit {
            None | Some(DiskFit::Fits) => {}
            Some(DiskFit::Guessed { index }) => guessed_disk = Some(index),
            Some(DiskFit::Wrong { index, named, top }) => {
                moves.truncate(index);
                position = moves.iter().fold(puzzle.start(), |position, &step| puzzle.after(position, step));
                mistake = Some(MistakeReason::WrongDisk { named, top });
            }
        }
        let is_solved = mistake.is_none() && puzzle.is_goal(position);
        Trial { moves, position, mistake, is_solved, disk_numbers, guessed_disk }
    }

    pub fn last_target(&self) -> Option<u8> {
        self.naming.peg(self.names(self.listed.last()?)[1])
    }

    /// The tower that the list would carry, going by what it takes from one peg and leaves on another.
    pub fn tower(&self) -> Option<Tower> {
        let mut gains = [0_i64; MAX_PEGS as usize + 1];
        for listed in self.listed {
            let [from, to] = self.names(listed).map(|name| self.naming.peg(name));
            gains[usize::from(from?)] -= 1;
            gains[usize::from(to?)] += 1;
        }
        let changed: Vec<(u8, i64)> = (0..).zip(gains).filter(|&(_, gain)| gain != 0).collect();
        let &[one, other] = &changed[..] else { return None };
        let ((from, _), (to, disks)) = if one.1 < 0 { (one, other) } else { (other, one) };
        Some(Tower { disks: u8::try_from(disks).ok()?, from, to })
    }
}
