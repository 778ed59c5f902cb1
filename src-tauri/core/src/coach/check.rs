//! The verdict on a list of moves.

use serde::Serialize;

use super::{
    move_line::{Listed, PegName},
    move_list::{self, ListFault},
    review::Review,
};
use crate::{
    puzzle::{CodeError, Illegal, Move, Puzzle},
    solver::Solver,
};

const SKIPPED_LINES_TOLD: usize = 5;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Verdict {
    pub solved: bool,
    pub mistake: Option<Mistake>,
    /// The number taken for the left peg, if the list numbers its pegs.
    pub counted_from: Option<u8>,
    pub skipped_lines: Vec<usize>,
    pub skipped_count: usize,
    /// Of the moves before the mistake, if there is one.
    pub review: Review,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Mistake {
    pub line: usize,
    /// The move's place in the list, from 1.
    pub number: usize,
    pub reason: MistakeReason,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum MistakeReason {
    Illegal { rule: Illegal },
    WrongDisk { named: u32, top: u8 },
    AlreadySolved,
}

/// A list played as far as it is legal.
struct Reading {
    moves: Vec<Move>,
    solved: bool,
    mistake: Option<Mistake>,
}

fn read(puzzle: &Puzzle, list: &[Listed], first_peg: u8) -> Reading {
    let peg = |name| match name {
        PegName::Number(number) => u8::try_from(number).unwrap_or(u8::MAX).saturating_add(1 - first_peg),
        PegName::Letter(peg) => peg,
        PegName::First => 1,
        PegName::Middle => 2,
        PegName::Last => puzzle.pegs(),
    };
    // Programs number disks from 1 or 0, and from either end. One way must fit the whole list.
    let mut numbering_fits = [true; 4];
    let (mut position, mut moves) = (puzzle.start(), Vec::new());
    let mut play = |listed: &Listed| {
        if puzzle.is_goal(position) {
            return Err(MistakeReason::AlreadySolved);
        }
        let [from, to] = listed.pegs.map(peg);
        let step = puzzle.check(position, from, to).map_err(|rule| MistakeReason::Illegal { rule })?;
        if let Some(named) = listed.disk {
            let from_largest = puzzle.disks() - step.disk;
            for (fits, number) in
                numbering_fits.iter_mut().zip([step.disk, step.disk - 1, from_largest + 1, from_largest])
            {
                *fits &= named == u32::from(number);
            }
            if !numbering_fits.contains(&true) {
                return Err(MistakeReason::WrongDisk { named, top: step.disk });
            }
        }
        position = step.applied_to(position);
        moves.push(step);
        Ok(())
    };
    let mistake = (1..).zip(list).find_map(|(number, listed)| {
        play(listed).err().map(|reason| Mistake { line: listed.line, number, reason })
    });
    Reading { solved: mistake.is_none() && puzzle.is_goal(position), moves, mistake }
}

/// Works out whether pegs count from 0 or 1: by the numbers used, or else by which reading holds up.
fn best_reading(puzzle: &Puzzle, list: &[Listed]) -> Result<(u8, Reading), ListFault> {
    let line_with = |number: u8| {
        list.iter()
            .find(|listed| listed.pegs.contains(&PegName::Number(number.into())))
            .map(|listed| listed.line)
    };
    let last = puzzle.pegs();
    let (zero, one) = (read(puzzle, list, 0), read(puzzle, list, 1));
    let merit = |reading: &Reading| (reading.solved, reading.moves.len());
    match (line_with(0), line_with(last)) {
        (Some(zero_line), Some(last_line)) => Err(ListFault::MixedCounting { zero_line, last_line, last }),
        (Some(_), None) => Ok((0, zero)),
        (None, None) if merit(&zero) > merit(&one) => Ok((0, zero)),
        (None, None) if merit(&zero) == merit(&one) && one.mistake.is_none() && zero.moves != one.moves => {
            Err(ListFault::EitherCounting)
        }
        (None, _) => Ok((1, one)),
    }
}

/// Checks `text` against the puzzle that it names itself, or else against `code`.
pub(crate) fn check(code: &str, text: &str) -> Result<Verdict, ListFault> {
    let list = move_list::parse(text)?;
    let puzzle = match list.puzzle {
        Some(puzzle) => puzzle,
        None => code.parse().map_err(|CodeError(fault)| ListFault::Puzzle { fault })?,
    };
    if let Some(listed) = list.moves.iter().find(|listed| listed.pegs.contains(&PegName::Middle))
        && puzzle.pegs() != 3
    {
        return Err(ListFault::NoMiddle { line: listed.line, pegs: puzzle.pegs() });
    }
    let (first_peg, reading) = best_reading(&puzzle, &list.moves)?;
    let is_numbered =
        list.moves.iter().flat_map(|listed| listed.pegs).any(|peg| matches!(peg, PegName::Number(_)));
    Ok(Verdict {
        solved: reading.solved,
        mistake: reading.mistake,
        counted_from: is_numbered.then_some(first_peg),
        skipped_count: list.skipped.len(),
        skipped_lines: list.skipped.into_iter().take(SKIPPED_LINES_TOLD).collect(),
        review: Review::new(&Solver::new(puzzle), &reading.moves, &[]),
    })
}
