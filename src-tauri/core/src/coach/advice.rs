//! The best move, and why.

use hanoi_puzzle::{Disk, Move, Position, Solver};
use serde::Serialize;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "HintView"))]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    pub best: Move,
    /// Its disk, as the move leaves it.
    pub lands: Disk,
    /// Empty where the puzzle has no such reasoning.
    pub chain: Vec<Move>,
    /// Where it has none: the moves of ever larger disks that lie ahead, from the largest down to `best`.
    pub aims: Vec<Aim>,
    pub arrival: Option<Arrival>,
    pub moves_left: u32,
}

/// A disk's next move on the solver's path. Only smaller disks move before it.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Aim {
    #[serde(flatten)]
    pub step: Move,
    pub lands: Disk,
    /// The position of the smaller disks by then.
    pub smaller: Position,
    /// Where the disk is at the goal.
    pub ends_on: u8,
}

/// A magnet that has to reach a peg one way up, or a pair of twins in one order. The other way is longer, or illegal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Arrival {
    /// The magnet, or the upper twin.
    pub top: Disk,
    pub peg: u8,
    /// How many moves of that size it takes. `None` for an arrival at the goal.
    pub moves: Option<usize>,
}

/// A move of the solver's path, and where it leads.
type Leg = (Move, Position);

impl Advice {
    /// `None` at the goal.
    pub fn new(solver: &Solver, position: Position) -> Option<Self> {
        let (best, next) = solver.best_move(position)?;
        let chain = solver.chain(position);
        let path: Vec<Leg> = if chain.is_empty() { solver.path(position).collect() } else { Vec::new() };
        let runs = runs(&path);
        Some(Self {
            best,
            lands: next.top(best.to)?,
            chain,
            aims: runs.iter().rev().filter_map(|run| Aim::new(*run.first()?, &path)).collect(),
            arrival: Arrival::ahead(solver, &path, &runs),
            moves_left: solver.distance(position)?,
        })
    }
}

/// The path, cut before each move that is of a larger disk than any before it.
fn runs(path: &[Leg]) -> Vec<&[Leg]> {
    let (mut runs, mut rest) = (Vec::new(), path);
    while let Some((first, _)) = rest.first() {
        let (run, later) = rest.split_at(rest.iter().take_while(|(step, _)| step.disk <= first.disk).count());
        runs.push(run);
        rest = later;
    }
    runs
}

/// The disk of each move that a run's largest size makes.
fn largest_moved(run: &[Leg]) -> Vec<Disk> {
    let own = run.iter().filter(|(step, _)| step.disk == run[0].0.disk);
    own.filter_map(|(step, then)| then.top(step.to)).collect()
}

fn has_extra_move(run: &[Leg]) -> bool {
    let moved = largest_moved(run);
    (1..moved.len()).any(|at| moved[..at].iter().any(|earlier| earlier.is_same(moved[at])))
}

impl Aim {
    fn new((step, then): Leg, path: &[Leg]) -> Option<Self> {
        let lands = then.top(step.to)?;
        Some(Self {
            step,
            lands,
            smaller: then.only(|size| size < step.disk),
            ends_on: path.last()?.1.peg_with(lands)?,
        })
    }
}

impl Arrival {
    /// The nearest that costs a disk an extra move, or else the largest at the goal, or else the largest on the way.
    fn ahead(solver: &Solver, path: &[Leg], runs: &[&[Leg]]) -> Option<Self> {
        let at_the_goal = || {
            let &(_, end) = path.last()?;
            let mut sizes =
                (1..=end.sizes()).rev().filter(|&size| path.iter().any(|(step, _)| step.disk == size));
            // A magnet on the base may end either way up.
            sizes.find_map(|size| {
                Self::at(solver, end, size).filter(|at| end.stack(at.peg).first() != Some(&at.top))
            })
        };
        (runs.iter().filter(|run| has_extra_move(run)).find_map(|run| Self::after(solver, run)))
            .or_else(at_the_goal)
            .or_else(|| runs.iter().rev().find_map(|run| Self::after(solver, run)))
    }

    fn after(solver: &Solver, run: &[Leg]) -> Option<Self> {
        let arrival = Self::at(solver, run.last()?.1, run.first()?.0.disk)?;
        Some(Self { moves: Some(largest_moved(run).len()), ..arrival })
    }

    /// `None` unless the disks of this size share a peg, and the way that they lie there matters.
    fn at(solver: &Solver, position: Position, size: u8) -> Option<Self> {
        let disks = position.only(|each| each == size);
        let peg = disks.tower_peg()?;
        let matters = solver.moves_left(position.with_opposite(size)) > solver.moves_left(position);
        matters.then_some(Self { top: disks.top(peg)?, peg, moves: None })
    }
}
