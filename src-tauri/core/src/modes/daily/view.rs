use hanoi_puzzle::{Position, Solver};
use serde::Serialize;

use super::{
    Clear, DayRecord, Spent, Streak, calendar,
    days::{days_running_before, is_begun, unfinished},
    play::{OpenDaily, WonDaily},
    result, streak,
};
use crate::{
    modes::{History, Kept, Mode, ModeView, RoundView, Shown, Target, view::DroppedView},
    now::Now,
};

const MINUTE_MS: u64 = 60_000;

fn next_daily_in_ms(now: Now) -> u64 {
    (calendar::opens_at(calendar::current(now.utc_ms) + 1) - now.utc_ms).max(0).unsigned_abs()
}

/// Until the countdown, which shows whole minutes, next changes.
pub(crate) fn next_minute_in_ms(now: Now) -> u64 {
    (next_daily_in_ms(now) + MINUTE_MS - 1) % MINUTE_MS + 1
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DayView {
    number: u32,
    opens_at: i64,
    start: Position,
    minimum: u32,
    pub state: DayState,
    /// Cleared in the minimum, with no hint.
    perfect: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum DayState {
    New,
    Begun,
    Cleared { clear: Clear },
    SolutionSeen,
}

impl DayView {
    pub fn of(number: u32, kept: &Kept, history: &History) -> Self {
        Self::new(number, is_begun(kept, history, number), history)
    }

    fn new(number: u32, is_begun: bool, history: &History) -> Self {
        let puzzle = calendar::puzzle(number);
        let (minimum, result) = (Solver::new(puzzle).minimum(), result(history, number));
        Self {
            number,
            opens_at: calendar::opens_at(number),
            start: puzzle.start(),
            minimum,
            perfect: result
                .and_then(|day| day.clear)
                .is_some_and(|clear| (clear.moves, clear.hints) == (minimum, 0)),
            state: match result {
                Some(&DayRecord { clear: Some(clear), .. }) => DayState::Cleared { clear },
                Some(_) => DayState::SolutionSeen,
                None if is_begun => DayState::Begun,
                None => DayState::New,
            },
        }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DailyView {
    day: DayView,
    /// This round decides, or decided, the day's result.
    counts: bool,
    today: u32,
    next_in_ms: u64,
    /// Once the round is won.
    streak: Option<Streak>,
    /// The round is won, and the day's time or hints include those from before a restart.
    includes_restarts: bool,
}

impl DailyView {
    fn new(day: DayView, counts: bool, now: Now) -> Self {
        let (today, next_in_ms) = (calendar::current(now.utc_ms), next_daily_in_ms(now));
        Self { day, counts, today, next_in_ms, streak: None, includes_restarts: false }
    }
}

impl Shown for OpenDaily {
    fn target(&self) -> Target {
        Target::Daily { number: Some(self.day.number) }
    }

    fn view(&self, now: Now, history: &History) -> RoundView {
        let day = DayView::new(self.day.number, self.day.is_begun(), history);
        RoundView {
            time_ms: self.total(now).time_ms,
            dropped: self.slot.dropped.as_ref().map(DroppedView::new),
            ..RoundView::new(
                self.round(),
                ModeView::Daily(DailyView::new(day, self.day.is_at_stake(history), now)),
                now,
            )
        }
    }

    fn refresh_in_ms(&self, now: Now) -> Option<u64> {
        Some(next_minute_in_ms(now))
    }
}

impl Shown for WonDaily {
    fn target(&self) -> Target {
        Target::Daily { number: Some(self.number) }
    }

    fn view(&self, now: Now, history: &History) -> RoundView {
        let day = DayView::new(self.number, false, history);
        let mode = DailyView {
            streak: Some(streak(history, calendar::current(now.utc_ms))),
            includes_restarts: self.total != Spent::in_round(&self.round, now.monotonic_ms),
            ..DailyView::new(day, self.counted, now)
        };
        RoundView { time_ms: self.total.time_ms, ..RoundView::new(&self.round, ModeView::Daily(mode), now) }
    }

    fn refresh_in_ms(&self, now: Now) -> Option<u64> {
        Some(next_minute_in_ms(now))
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DailyCard {
    pub day: DayView,
    pub streak: Streak,
    next_at: i64,
    next_in_ms: u64,
    /// The previous daily, while finishing it would still add to the streak.
    still_open: Option<u32>,
    pub at_risk: Option<StreakAtRisk>,
}

/// A streak that goes at the next rollover, unless a daily is cleared first.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StreakAtRisk {
    days: usize,
    daily: u32,
}

impl DailyCard {
    pub fn new(kept: &Kept, history: &History, now: Now) -> Self {
        let today = calendar::current(now.utc_ms);
        let previous = today - 1;
        let is_still_open = unfinished(kept, history, previous)
            .is_some_and(|day| day.is_on_time(today) && day.is_at_stake(history));
        let still_open = is_still_open.then_some(previous);
        let open_today = result(history, today).is_none().then_some(today);
        let at_risk = [still_open, open_today]
            .into_iter()
            .flatten()
            .map(|daily| StreakAtRisk { days: days_running_before(history, daily), daily })
            .find(|streak| streak.days > 0);
        Self {
            day: DayView::of(today, kept, history),
            streak: streak(history, today),
            next_at: calendar::opens_at(today + 1),
            next_in_ms: next_daily_in_ms(now),
            still_open,
            at_risk,
        }
    }
}
