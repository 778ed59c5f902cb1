//! What the history says of each day, and the streak that follows.

use serde::{Deserialize, Serialize};

use super::{Daily, Day, DayId, calendar};
use crate::{
    modes::{History, Kept, Key, Record, RoundRecord},
    now::is_date,
    round::{LONGEST_MS, MOST_STEPS},
};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Clear {
    pub moves: u32,
    pub time_ms: u64,
    pub hints: u32,
    pub on_time: bool,
}

impl Clear {
    /// Whether the day's time or hints are more than those of the round that cleared it.
    pub fn includes_restarts(&self, round: &RoundRecord) -> bool {
        (self.time_ms, self.hints) != (round.time_ms, round.hints)
    }
}

/// A daily's result: its first clear, or `None` for "solution seen".
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct DayRecord {
    #[serde(flatten)]
    pub id: DayId,
    pub at: i64,
    /// A missing field must not pass for `null`.
    #[serde(deserialize_with = "Option::deserialize")]
    pub clear: Option<Clear>,
}

impl DayRecord {
    /// Only a clock that was set back dates a result before its daily opened.
    pub fn is_early(&self) -> bool {
        self.at < calendar::opens_at(self.id.number)
    }

    pub fn is_on_time(&self) -> bool {
        self.clear.is_some_and(|clear| clear.on_time)
    }

    /// Lower stands: a clear on time, then a late one, then "solution seen"; between equals, the earlier.
    pub fn rank(&self) -> impl Ord + use<> {
        let play = self.clear.map(|clear| (clear.moves, clear.hints, clear.time_ms));
        (!self.is_on_time(), self.clear.is_none(), self.is_early(), self.at, play)
    }

    /// Whether this round was the day's clear. Any other round of the day is practice.
    pub fn was_cleared_by(&self, round: &RoundRecord) -> bool {
        (round.day(), round.finished_at) == (Some(self.id), self.at)
            && self.clear.is_some_and(|clear| clear.moves == round.moves)
    }

    /// The round that was its clear.
    pub fn round<'a>(&self, history: &'a History) -> Option<&'a RoundRecord> {
        self.clear?;
        history.rounds_since(self.at).find(|round| self.was_cleared_by(round))
    }

    pub fn is_valid(&self) -> bool {
        let is_possible = |clear: Clear| {
            (self.id.fewest_moves()..=MOST_STEPS as u32).contains(&clear.moves) && clear.time_ms <= LONGEST_MS
        };
        calendar::exists(self.id.number) && is_date(self.at) && self.clear.is_none_or(is_possible)
    }
}

pub(crate) fn result(history: &History, id: DayId) -> Option<&DayRecord> {
    match history.get(Key::Day(id))? {
        Record::Day(day) => Some(day),
        _ => None,
    }
}

/// Oldest first, without the twists.
fn results(history: &History) -> impl DoubleEndedIterator<Item = &DayRecord> {
    history.range(Key::Day(DayId::FIRST)..=Key::Day(DayId::daily(u32::MAX))).filter_map(|record| match record
    {
        Record::Day(day) => Some(day),
        _ => None,
    })
}

pub(crate) fn set_aside(history: &History, id: DayId) -> Option<&Daily> {
    match history.get(Key::SetAside(id))? {
        Record::SetAside(daily) => Some(daily),
        _ => None,
    }
}

/// A day's unfinished play, wherever it is kept.
pub(super) fn unfinished(kept: &Kept, history: &History, id: DayId) -> Option<Day> {
    let last_opened = kept.daily.as_ref().filter(|daily| daily.day.id == id);
    last_opened.or_else(|| set_aside(history, id)).map(|daily| daily.day)
}

pub(crate) fn is_begun(kept: &Kept, history: &History, id: DayId) -> bool {
    unfinished(kept, history, id).is_some_and(|day| day.is_begun())
}

/// The days after today's that were played before the clock was set back.
pub(crate) fn played_ahead(kept: &Kept, history: &History, today: u32) -> Vec<u32> {
    let from_today = |key: fn(DayId) -> Key| {
        [DayId::daily, DayId::twist].map(|id| history.range(key(id(today))..=key(id(u32::MAX))))
    };
    let recorded = [from_today(Key::Day), from_today(Key::SetAside)].into_iter().flatten().flatten();
    let numbers = recorded.filter_map(|record| match record.key() {
        Key::Day(id) | Key::SetAside(id) => Some(id.number),
        _ => None,
    });
    let last_opened = kept.daily.iter().filter(|daily| daily.day.is_begun()).map(|daily| daily.day.id.number);
    numbers.chain(last_opened).filter(|&number| number > today).collect()
}

#[derive(Debug, Clone, Copy, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

/// It walks the history, which a move must never do.
pub(crate) fn streak(history: &History, today: u32) -> Streak {
    let on_time = results(history).filter(|day| day.is_on_time());
    let numbers: Vec<u32> = on_time.map(|day| day.id.number).collect();
    let mut streak = Streak::default();
    for run in numbers.chunk_by(|&a, &b| a + 1 == b) {
        streak.best = streak.best.max(run.len() as u32);
        if run.iter().any(|&number| number == today || number + 1 == today) {
            streak.current = run.len() as u32;
        }
    }
    streak
}

pub(super) fn was_on_time(history: &History, number: u32) -> bool {
    result(history, DayId::daily(number)).is_some_and(DayRecord::is_on_time)
}

/// The days of the streak that a clear of this daily would carry on.
pub(super) fn days_running_before(history: &History, number: u32) -> usize {
    (1..number).rev().take_while(|&earlier| was_on_time(history, earlier)).count()
}
