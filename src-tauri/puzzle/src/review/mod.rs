//! What a list of moves did well and badly.

mod map;
#[cfg(test)]
mod tests;

use std::{cmp::Reverse, collections::HashSet, iter::once};

use serde::Serialize;

use crate::{Move, Position, PuzzleView, Solver};

const SLOW_STRETCHES: usize = 3;
/// Short enough to point at one thought, and still a stretch in a long game.
const STRETCHES_IN_A_GAME: usize = 30;

/// Lists with one entry for each stop have one more than those for each move: the start.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Review {
    pub puzzle: PuzzleView,
    pub minimum: u32,
    /// How many. Each one shows as the difference between two `positions`.
    pub moves: usize,
    /// The last move reaches the goal.
    pub solved: bool,
    /// Solved, with no move wasted.
    pub perfect: bool,
    /// For each move; empty where the moves came without times.
    pub think_ms: Vec<u64>,
    /// For each stop.
    pub positions: Vec<Position>,
    /// For each stop.
    pub moves_left: Vec<u32>,
    /// Costliest first.
    pub detours: Vec<Detour>,
    /// Slowest first.
    pub slowest: Vec<Stretch>,
    pub map: Option<MapView>,
}

/// A run of moves that each cost something. `start` is the number of moves before it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
pub struct Detour {
    pub start: usize,
    pub length: usize,
    pub cost: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Stretch {
    pub start: usize,
    pub length: usize,
    pub time_ms: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Leg {
    Shortest,
    Detour,
    Back,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
pub struct MapView {
    pub shortest: Vec<[u16; 2]>,
    /// For each stop.
    pub path: Vec<[u16; 2]>,
    /// For each move.
    pub legs: Vec<Leg>,
}

impl Review {
    /// `clock_ms` holds the time of each move, or nothing.
    pub fn new(solver: &Solver, moves: &[Move], clock_ms: &[u64]) -> Self {
        let start = solver.puzzle().start();
        let mut stops = vec![start];
        stops.extend(moves.iter().scan(start, |position, step| {
            *position = solver.puzzle().after(*position, *step);
            Some(*position)
        }));
        let moves_left: Vec<u32> = stops.iter().map(|&stop| solver.moves_left(stop)).collect();
        let costs: Vec<u32> = stops.iter().zip(moves).map(|(&stop, &step)| solver.cost(stop, step)).collect();
        let before = once(&0).chain(clock_ms);
        let think_ms: Vec<u64> = clock_ms.iter().zip(before).map(|(at, before)| at - before).collect();
        let solved = moves_left.last() == Some(&0);
        Self {
            solved,
            perfect: solved && costs.iter().all(|&cost| cost == 0),
            puzzle: PuzzleView::new(solver.puzzle()),
            minimum: solver.minimum(),
            detours: detours(&costs),
            slowest: slowest(&think_ms),
            map: solver.puzzle().is_classic().then(|| map_view(solver, &stops, &costs)),
            positions: stops,
            moves: moves.len(),
            think_ms,
            moves_left,
        }
    }
}

fn detours(costs: &[u32]) -> Vec<Detour> {
    let mut detours = Vec::new();
    let mut start = 0;
    for run in costs.chunk_by(|&a, &b| (a > 0) == (b > 0)) {
        let cost = run.iter().sum();
        if cost > 0 {
            detours.push(Detour { start, length: run.len(), cost });
        }
        start += run.len();
    }
    detours.sort_unstable_by_key(|detour| (Reverse(detour.cost), detour.start));
    detours
}

fn slowest(think_ms: &[u64]) -> Vec<Stretch> {
    let length = think_ms.len().div_ceil(STRETCHES_IN_A_GAME).max(1);
    let stretch = |(index, times): (usize, &[u64])| Stretch {
        start: index * length,
        length: times.len(),
        time_ms: times.iter().sum(),
    };
    let mut stretches: Vec<_> = think_ms.chunks(length).enumerate().map(stretch).collect();
    stretches.sort_unstable_by_key(|stretch| (Reverse(stretch.time_ms), stretch.start));
    stretches.truncate(SLOW_STRETCHES);
    stretches
}

fn map_view(solver: &Solver, stops: &[Position], costs: &[u32]) -> MapView {
    let start = solver.puzzle().start();
    let shortest: Vec<Position> = once(start).chain(solver.path(start).map(|(_, next)| next)).collect();
    let on_shortest: HashSet<&Position> = shortest.iter().collect();
    // Between two positions there can be two shortest paths: a game is on one until it first wastes a move.
    let first_waste = costs.iter().position(|&cost| cost > 0).unwrap_or(costs.len());
    let leg = |(index, (&cost, from))| match cost {
        0 if index < first_waste || on_shortest.contains(from) => Leg::Shortest,
        0 => Leg::Back,
        _ => Leg::Detour,
    };
    MapView {
        legs: costs.iter().zip(stops).enumerate().map(leg).collect(),
        path: stops.iter().copied().map(map::point).collect(),
        shortest: shortest.iter().copied().map(map::point).collect(),
    }
}
