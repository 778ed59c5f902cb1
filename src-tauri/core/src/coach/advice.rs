//! The best move, and why.

use hanoi_puzzle::{Move, Position, Solver};
use serde::Serialize;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "HintView"))]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    pub best: Move,
    /// Empty where the puzzle has no such reasoning.
    pub chain: Vec<Move>,
    /// Where it has none: the moves of ever larger disks that lie ahead, from the largest down to `best`.
    pub aims: Vec<Aim>,
    pub moves_left: u32,
}

/// A disk's next move on the solver's path. Only smaller disks move before it.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Aim {
    #[serde(flatten)]
    pub step: Move,
    /// The position of the smaller disks by then.
    pub smaller: Position,
    /// Where the disk is at the goal.
    pub ends_on: u8,
}

impl Advice {
    /// `None` at the goal.
    pub fn new(solver: &Solver, position: Position) -> Option<Self> {
        let (best, _) = solver.best_move(position)?;
        let chain = solver.chain(position);
        let aims = if chain.is_empty() { aims(solver, position) } else { Vec::new() };
        Some(Self { best, chain, aims, moves_left: solver.distance(position)? })
    }
}

fn aims(solver: &Solver, position: Position) -> Vec<Aim> {
    let (mut largest_yet, mut end) = (Vec::<(Move, Position)>::new(), position);
    for (step, next) in solver.path(position) {
        if largest_yet.last().is_none_or(|(largest, _)| largest.disk < step.disk) {
            largest_yet.push((step, next));
        }
        end = next;
    }
    let aim = |(step, then): (Move, Position)| Aim {
        step,
        smaller: Position::from_fn(then.pegs(), step.disk - 1, |disk| then.peg_of(disk)),
        ends_on: end.peg_of(step.disk),
    };
    largest_yet.into_iter().rev().map(aim).collect()
}
