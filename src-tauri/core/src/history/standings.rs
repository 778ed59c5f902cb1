//! The Top 5, best stars and streaks.

use std::cmp::Reverse;

use serde::Serialize;

use super::{History, Origin, ScoreRecord};
use crate::scoring::{self, LEVELS, Level, LevelPlay};

const TOP_SCORES: usize = 5;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Streak {
    pub current: u32,
    pub best: u32,
}

impl History {
    pub fn top_scores(&self) -> Vec<&ScoreRecord> {
        let mut scores: Vec<_> = self.scores().collect();
        scores.sort_by_cached_key(|score| (Reverse(scoring::total(&score.levels)), score.order));
        scores.truncate(TOP_SCORES);
        scores
    }

    pub fn best_stars(&self) -> Vec<u8> {
        let mut stars = vec![0; LEVELS.into()];
        for round in self.rounds() {
            if let Origin::Level(number) = round.origin
                && let Some(best) = stars.get_mut(usize::from(number) - 1)
            {
                let play = LevelPlay { moves: round.moves, time_ms: round.time_ms, hinted: round.marks.hint };
                *best = Level::new(number).score(play).stars.max(*best);
            }
        }
        stars
    }

    pub fn streak(&self, today: u32) -> Streak {
        let on_time = self.days(0..=u32::MAX).filter(|day| day.clear.is_some_and(|clear| clear.on_time));
        let numbers: Vec<u32> = on_time.map(|day| day.number).collect();
        let mut streak = Streak::default();
        for run in numbers.chunk_by(|&a, &b| a + 1 == b) {
            streak.best = streak.best.max(run.len() as u32);
            if run.iter().any(|&number| number == today || number + 1 == today) {
                streak.current = run.len() as u32;
            }
        }
        streak
    }
}
