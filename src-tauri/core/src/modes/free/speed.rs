//! The figures of a cube timer: rolling averages, and splits.

use std::sync::Arc;

use hanoi_puzzle::Puzzle;
use serde::Serialize;

use crate::{
    modes::{History, Origin, RoundRecord, race::Pace},
    round::{Homecoming, Round, to_hundredths},
};

const AVERAGED: [usize; 2] = [5, 12];
const SPLIT_DISKS: usize = 3;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Average {
    /// The number of rounds.
    of: usize,
    /// Both are there once that many count.
    latest_ms: Option<u64>,
    best_ms: Option<u64>,
    /// The round finished last made it, and it beats every one before.
    is_record: bool,
}

impl Average {
    fn new(of: usize, times_ms: &[u64], is_fresh: bool) -> Self {
        let mut averages = times_ms.windows(of).map(trimmed_mean);
        let (latest_ms, earlier_ms) = (averages.next_back(), averages.min());
        let best_ms = latest_ms.into_iter().chain(earlier_ms).min();
        Self { of, latest_ms, best_ms, is_record: is_fresh && latest_ms < earlier_ms }
    }
}

/// Of the times as they are shown, less one fastest and one slowest, to the nearest hundredth.
fn trimmed_mean(times_ms: &[u64]) -> u64 {
    let shown = || times_ms.iter().map(|&ms| to_hundredths(ms));
    let extremes: u64 = shown().min().into_iter().chain(shown().max()).sum();
    to_hundredths((shown().sum::<u64>() - extremes) / (times_ms.len() as u64 - 2) + 5)
}

/// A puzzle's finished rounds in free play, oldest first.
pub(super) fn free_rounds<'a>(
    puzzle: &Puzzle,
    history: &'a History,
) -> impl Iterator<Item = &'a RoundRecord> {
    let rounds = history.rounds().map(Arc::as_ref);
    rounds.filter(|round| round.origin == Origin::Free && round.puzzle == *puzzle)
}

/// Empty until the puzzle has been finished more than once.
pub(crate) fn averages(puzzle: &Puzzle, history: &History) -> Vec<Average> {
    let rounds: Vec<_> = free_rounds(puzzle, history).collect();
    let times_ms: Vec<u64> =
        rounds.iter().filter(|round| round.can_be_best()).map(|round| round.time_ms).collect();
    let is_fresh = rounds.last().is_some_and(|round| round.can_be_best());
    AVERAGED
        .into_iter()
        .filter(|_| rounds.len() > 1)
        .map(|of| Average::new(of, &times_ms, is_fresh))
        .collect()
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Split {
    disk: u8,
    at_ms: u64,
    /// Behind the personal best's, or ahead of it below 0.
    behind_ms: Option<i64>,
}

/// Of a won round, largest disk first. A disk that was home all along has none.
pub(super) fn splits(round: &Round, best: Option<&Pace>) -> Vec<Split> {
    let largest = round.homecomings().iter().enumerate().take(SPLIT_DISKS);
    let split = |(larger, &Homecoming { at_ms, .. })| Split {
        disk: round.puzzle().sizes() - larger as u8,
        at_ms,
        behind_ms: best.and_then(|best| best.behind_ms(larger, at_ms)),
    };
    largest.filter(|(_, homecoming)| homecoming.steps > 0).map(split).collect()
}
