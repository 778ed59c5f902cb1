//! Names what is wrong with a move that costs something.

use hanoi_puzzle::{
    Move, Position, Puzzle, Solver,
    solver::{LongWay, first_to_gather, third_peg},
};
use serde::Serialize;

use super::{advice::Advice, rhythm::Rhythm};
use crate::round::Round;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MistakeKind"))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Kind {
    /// The first move off a whole tower went the way for the other parity.
    WrongStart {
        disks: u8,
    },
    AgainstRound {
        circuit: [u8; 3],
    },
    SameDiskTwice,
    /// Disk 1 moved, and was already out of the next move's way.
    OtherWasDue,
    SmallestWasDue,
    /// The move gathers disks 1 to `disks` on `towards`. The next larger disk needs them on `needed_on`.
    WrongBlock {
        disks: u8,
        towards: u8,
        needed_on: u8,
    },
    /// The move is for `disk` to go straight, and a stop on another peg saves moves.
    LongWayRound {
        disk: u8,
        stop: u8,
        saves: u32,
    },
    /// None of those, so the advice must tell it all.
    LongerWay,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "NamedMistake"))]
pub struct Mistake {
    pub kind: Kind,
    pub made: Move,
    /// For the position before it.
    pub advice: Advice,
}

impl Mistake {
    /// `None` for a best move. `previous` is the move that led to `position`.
    pub fn new(solver: &Solver, previous: Option<Move>, position: Position, made: Move) -> Option<Self> {
        if solver.is_best(position, made) {
            return None;
        }
        let advice = Advice::new(solver, position)?;
        let is_repeat = previous.is_some_and(|previous| previous.disk == made.disk);
        if let Some(LongWay { disk, stop, saves, .. }) =
            solver.long_way(position).filter(|way| way.straight == made)
        {
            return Some(Self { kind: Kind::LongWayRound { disk, stop, saves }, made, advice });
        }
        let kind = match (made.disk, advice.best.disk) {
            _ if !solver.puzzle().is_classic() => Kind::LongerWay,
            (1, 1) => wrong_way(solver, position, made, &advice.chain),
            (2.., 1) if is_repeat => Kind::SameDiskTwice,
            // Turns are taken on the way to a tower. A pattern's two ways can begin with different disks.
            _ if advice.chain.is_empty() => Kind::LongerWay,
            (1, _) => Kind::OtherWasDue,
            (_, 1) => Kind::SmallestWasDue,
            _ => Kind::LongerWay,
        };
        Some(Self { kind, made, advice })
    }

    /// The same, for a move that was tried in this round and not taken.
    pub fn next_in(round: &Round, made: Move) -> Option<Self> {
        let previous = round.track().path.last().copied();
        Self::new(round.solver(), previous, round.position(), made)
    }

    /// The earliest in a game that was played from the puzzle's start, with its move's number.
    pub fn first(solver: &Solver, moves: impl IntoIterator<Item = Move>) -> Option<(usize, Self)> {
        let (mut previous, mut position) = (None, solver.puzzle().start());
        (1..).zip(moves).find_map(|(number, made)| {
            let mistake = Self::new(solver, previous, position, made);
            (previous, position) = (Some(made), solver.puzzle().after(position, made));
            Some((number, mistake?))
        })
    }

    /// In the move between the last two of these positions, as a review lists them.
    pub fn among(puzzle: Puzzle, positions: &[Position]) -> Option<Self> {
        let mut latest = positions.iter().rev().copied().take_while(|&position| puzzle.fits(position));
        let (after, position, earlier) = (latest.next()?, latest.next()?, latest.next());
        let between = |from, to| puzzle.moves(from).find(|&(_, next)| next == to).map(|(step, _)| step);
        let previous = earlier.and_then(|earlier| between(earlier, position));
        Self::new(&Solver::new(puzzle), previous, position, between(position, after)?)
    }
}

/// Disk 1 was due, and went to the other peg.
fn wrong_way(solver: &Solver, position: Position, made: Move, chain: &[Move]) -> Kind {
    let disks = position.disks();
    if position.tower_peg().is_some() && !chain.is_empty() {
        return Kind::WrongStart { disks };
    }
    if let Some(Rhythm { circuit, .. }) = Rhythm::new(solver, position) {
        return Kind::AgainstRound { circuit };
    }
    let wrong_block = |link: &Move| {
        let (disks, needed_on) = (link.disk - 1, third_peg(link.from, link.to));
        let leads_to = |&peg: &u8| first_to_gather(position, disks, peg) == Some(made);
        let towards = [link.to, link.from].into_iter().find(leads_to)?;
        Some(Kind::WrongBlock { disks, towards, needed_on })
    };
    chain.iter().find_map(wrong_block).unwrap_or(Kind::LongerWay)
}
