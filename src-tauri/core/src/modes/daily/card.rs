//! The daily's card on the home screen.

use serde::Serialize;

use super::{
    DayId, DayReport, Streak, TwistOffer, calendar,
    days::{days_running_before, unfinished},
    result, streak,
    view::next_daily_in_ms,
};
use crate::{
    modes::{History, Kept},
    now::Now,
};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DailyCard {
    pub day: DayReport,
    pub twist: Option<TwistOffer>,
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
        let is_still_open = unfinished(kept, history, DayId::daily(previous))
            .is_some_and(|day| day.is_on_time(today) && day.is_at_stake(history));
        let still_open = is_still_open.then_some(previous);
        let open_today = result(history, DayId::daily(today)).is_none().then_some(today);
        let at_risk = [still_open, open_today]
            .into_iter()
            .flatten()
            .map(|daily| StreakAtRisk { days: days_running_before(history, daily), daily })
            .find(|streak| streak.days > 0);
        Self {
            day: DayReport::of(DayId::daily(today), kept, history),
            twist: TwistOffer::of(today, kept, history),
            streak: streak(history, today),
            next_at: calendar::opens_at(today + 1),
            next_in_ms: next_daily_in_ms(now),
            still_open,
            at_risk,
        }
    }
}
