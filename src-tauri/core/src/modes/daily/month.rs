//! A page of the calendar. Only the page knows the player's time zone, so it asks for a span of time.

use std::ops::Range;

use serde::Serialize;

use super::{DayId, DayReport, Streak, TwistOffer, calendar, days::was_on_time, played_ahead, streak, today};
use crate::{
    modes::{History, Kept},
    now::Now,
};

/// A longer span is cut short.
const MOST_DAYS: usize = 42;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Month {
    /// As it was asked for.
    from: i64,
    /// Those that can be played, oldest first.
    days: Vec<CalendarDay>,
    has_earlier: bool,
    has_later: bool,
    streak: Streak,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct CalendarDay {
    #[serde(flatten)]
    day: DayReport,
    twist: Option<TwistOffer>,
    /// In one streak with the day before.
    joins_previous: bool,
    joins_next: bool,
}

impl Month {
    pub(crate) fn new(span: Range<i64>, kept: &Kept, history: &History, now: Now) -> Self {
        let today = today(now);
        let ahead = played_ahead(kept, history, today);
        let numbers = (calendar::current(span.start)..=calendar::current(span.end))
            .filter(|&number| span.contains(&calendar::opens_at(number)))
            .take(MOST_DAYS)
            .filter(|number| *number <= today || ahead.contains(number));
        let day = |number| {
            let joins = |other| was_on_time(history, number) && was_on_time(history, other);
            CalendarDay {
                day: DayReport::of(DayId::daily(number), kept, history),
                twist: TwistOffer::of(number, kept, history),
                joins_previous: joins(number - 1),
                joins_next: joins(number + 1),
            }
        };
        Self {
            from: span.start,
            days: numbers.map(day).collect(),
            has_earlier: calendar::opens_at(1) < span.start,
            has_later: calendar::opens_at(ahead.iter().copied().max().unwrap_or(today)) >= span.end,
            streak: streak(history, today),
        }
    }
}
