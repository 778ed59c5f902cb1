//! A won round as something to keep up with: a friend's, or the player's own best.

use std::cmp::Reverse;

use serde::Serialize;

use super::Winner;
use crate::round::Round;

/// It holds no move, so it gives nothing away.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pace {
    pub moves: u32,
    /// When each size last came home, largest first.
    pub splits_ms: Vec<u64>,
}

/// Between a round and a pace, as of the size that came home last.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Gap {
    size: u8,
    /// Below 0, the player is ahead.
    behind_ms: i64,
    /// The latest step brought it home.
    is_fresh: bool,
}

impl Pace {
    pub fn of(won: &Round) -> Self {
        let splits_ms = won.homecomings().iter().map(|homecoming| homecoming.at_ms).collect();
        Self { moves: won.track().moves(), splits_ms }
    }

    /// The smallest size comes home with the winning move.
    pub fn time_ms(&self) -> u64 {
        self.splits_ms.last().copied().unwrap_or(0)
    }

    pub fn sizes_home_at(&self, time_ms: u64) -> usize {
        self.splits_ms.partition_point(|&split_ms| split_ms <= time_ms)
    }

    /// How far behind a round was at one size. `larger` counts the sizes above it.
    pub fn behind_ms(&self, larger: usize, at_ms: u64) -> Option<i64> {
        at_ms.checked_signed_diff(*self.splits_ms.get(larger)?)
    }

    /// `None` until the player has brought a disk home.
    pub fn gap(&self, round: &Round) -> Option<Gap> {
        let (latest, larger) = round.homecomings().split_last().filter(|(latest, _)| latest.steps > 0)?;
        Some(Gap {
            size: round.puzzle().sizes() - larger.len() as u8,
            behind_ms: self.behind_ms(larger.len(), latest.at_ms)?,
            is_fresh: latest.steps == round.log().len(),
        })
    }

    /// Fewer moves win, then the shorter time.
    pub fn against(&self, rival: &Self) -> Winner {
        let score = |pace: &Self| Reverse((pace.moves, pace.time_ms()));
        Winner::by_higher(score(self), score(rival))
    }
}
