//! A list played out under one reading.

use hanoi_puzzle::{Illegal, MAX_PEGS, Move, Position, Puzzle};
use serde::Serialize;

use super::{
    disks::{self, DiskNumbers},
    naming::Naming,
    read::{Listed, Text, Token},
};

/// Enough of a list to see which way its disks flow.
const MOVES_WEIGHED: usize = 1_000;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum MistakeReason {
    #[error("{rule}")]
    Illegal { rule: Illegal },
    /// Both as the list numbers its disks.
    #[error("it names disk {named}, but disk {top} is on top")]
    WrongDisk { named: u32, top: u8 },
    #[error("the puzzle was already solved")]
    AlreadySolved,
    /// The name is one word.
    #[error("{name} is no peg")]
    NotAPeg { name: String },
}

#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    pub text: &'a Text<'a>,
    pub listed: &'a [Listed],
    pub naming: &'a Naming,
    pub is_target_first: bool,
}

pub(super) struct Trial {
    /// Those before the mistake, if there is one.
    pub moves: Vec<Move>,
    pub position: Position,
    pub mistake: Option<MistakeReason>,
}

impl Reading<'_> {
    fn names(&self, listed: &Listed) -> [Token; 2] {
        let [first, second] = listed.pegs;
        if self.is_target_first && !listed.is_ordered { [second, first] } else { [first, second] }
    }

    /// Each move's pegs, with 0 for what is no peg of any board.
    fn pegs(&self) -> impl Iterator<Item = [usize; 2]> {
        let peg = |name| self.naming.peg(name).filter(|&peg| peg <= MAX_PEGS).map_or(0, usize::from);
        self.listed.iter().map(move |listed| self.names(listed).map(peg))
    }

    /// By its pegs alone.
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
        let mistake = self.listed.iter().find_map(|listed| play(listed).err());
        Trial { moves, position, mistake }
    }

    /// Ends the trial early where the list names the wrong disk.
    pub fn check_disks(&self, puzzle: &Puzzle, trial: &mut Trial) -> Option<DiskNumbers> {
        let (numbers, mismatch) = disks::compare(self.listed, &trial.moves, puzzle.disks());
        if let Some(disks::Mismatch { index, named, top }) = mismatch {
            trial.moves.truncate(index);
            trial.position =
                trial.moves.iter().fold(puzzle.start(), |position, &step| puzzle.after(position, step));
            trial.mistake = Some(MistakeReason::WrongDisk { named, top });
        }
        numbers
    }

    /// How many disks the list takes from pegs that have none, summed over time. Unlike a trial it goes
    /// on past a mistake, so it weighs the whole list: one wrong move costs little, and a wrong reading much.
    pub fn debt(&self, puzzle: &Puzzle) -> i64 {
        let mut heights = [0_i64; MAX_PEGS as usize + 1];
        for disk in 1..=puzzle.disks() {
            heights[usize::from(puzzle.start().peg_of(disk))] += 1;
        }
        let owed = |[from, to]: [usize; 2]| {
            heights[from] -= 1;
            // Put back where it was, a disk is as good as lost.
            heights[to] += i64::from(from != to);
            heights.iter().map(|height| (-height).max(0)).sum::<i64>()
        };
        self.pegs().take(MOVES_WEIGHED).map(owed).sum()
    }

    /// The tower that the list would carry, going by what it takes from one peg and leaves on another.
    pub fn tower(&self) -> Option<Tower> {
        let mut gains = [0_i64; MAX_PEGS as usize + 1];
        for [from, to] in self.pegs() {
            gains[from] -= 1;
            gains[to] += 1;
        }
        let mut changed = (0_u8..).zip(gains).filter(|&(_, gain)| gain != 0);
        let (one, other) = (changed.next()?, changed.next()?);
        let ((from, _), (to, disks)) = if one.1 < 0 { (one, other) } else { (other, one) };
        let disks = u8::try_from(disks).ok()?;
        (changed.next().is_none() && one.0 > 0).then_some(Tower { disks, from, to })
    }
}

pub(super) struct Tower {
    pub disks: u8,
    pub from: u8,
    pub to: u8,
}
