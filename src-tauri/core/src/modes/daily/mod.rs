//! The daily puzzle and its twist: one result a day for each, and a streak of the dailies that were on time.

pub(crate) mod calendar;
mod card;
mod day_id;
mod days;
mod join;
mod month;
mod play;
mod report;
mod squares;
mod stored;
mod twist;
mod view;

use serde::{Deserialize, Serialize};

use super::{History, Slot};
use crate::{
    defaults::is_default,
    now::Now,
    round::{LONGEST_MS, Round},
};

pub(crate) use card::DailyCard;
pub(crate) use day_id::DayId;
pub(crate) use days::{Clear, DayRecord, is_begun, result};
use days::{Streak, played_ahead, set_aside, streak};
pub(crate) use join::{is_misdated_rival, misdated};
pub(crate) use month::Month;
pub(crate) use play::{DailyAction, may_open, open};
pub(crate) use report::DayReport;
use report::TwistOffer;
use view::DayView;
pub(crate) use view::{DailyView, DayState, next_minute_in_ms};

pub(crate) fn today(now: Now) -> u32 {
    calendar::current(now.utc_ms)
}

/// Time and hints, which add up across restarts until the day has its result.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Spent {
    pub time_ms: u64,
    pub hints: u32,
}

impl Spent {
    fn in_round(round: &Round, monotonic_ms: u64) -> Self {
        Self { time_ms: round.elapsed(monotonic_ms), hints: round.track().hints }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            time_ms: (self.time_ms + other.time_ms).min(LONGEST_MS),
            hints: self.hints.saturating_add(other.hints),
        }
    }

    fn minus(self, other: Self) -> Self {
        Self {
            time_ms: self.time_ms.saturating_sub(other.time_ms),
            hints: self.hints.saturating_sub(other.hints),
        }
    }

    pub fn at_least(self, other: Self) -> Self {
        Self { time_ms: self.time_ms.max(other.time_ms), hints: self.hints.max(other.hints) }
    }
}

/// What is known of one daily's play, apart from its rounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Day {
    #[serde(flatten)]
    pub id: DayId,
    /// Counts the times it was set aside, so that the later copy wins.
    pub revision: u32,
    /// It was on the board while it was the current one, whether or not a disk was touched.
    #[serde(default, skip_serializing_if = "is_default")]
    pub opened_while_current: bool,
    /// Set when its clock first starts.
    pub begun_while_current: Option<bool>,
    /// In rounds other than the current one.
    pub spent: Spent,
    /// It was under way when the day's result came from another device.
    #[serde(default)]
    pub still_counts: bool,
}

impl Day {
    pub fn is_begun(&self) -> bool {
        self.begun_while_current.is_some()
    }

    fn is_worth_keeping(&self) -> bool {
        self.opened_while_current || self.is_begun()
    }

    /// Whether finishing could give the day its result, or a better one.
    fn is_at_stake(&self, history: &History) -> bool {
        result(history, self.id).is_none_or(|result| self.still_counts && !result.is_on_time())
    }

    /// Whether a clear now would add to the streak.
    fn is_on_time(&self, today: u32) -> bool {
        (self.opened_while_current || self.begun_while_current == Some(true)) && today <= self.id.number + 1
    }
}

/// The unfinished play of one daily or twist.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Daily {
    #[serde(flatten)]
    pub day: Day,
    #[serde(flatten)]
    pub slot: Slot<Round>,
}

impl Daily {
    pub fn new(id: DayId, revision: u32) -> Self {
        let day = Day {
            id,
            revision,
            opened_while_current: false,
            begun_while_current: None,
            spent: Spent::default(),
            still_counts: false,
        };
        Self { day, slot: Slot::default() }
    }

    /// In all its rounds so far.
    pub fn total(&self) -> Spent {
        self.day.spent.plus(self.spent_in_current())
    }

    pub fn set_total(&mut self, total: Spent) {
        self.day.spent = total.minus(self.spent_in_current());
    }

    fn spent_in_current(&self) -> Spent {
        self.slot.current.as_ref().map(|round| Spent::in_round(round, 0)).unwrap_or_default()
    }

    pub fn is_valid(&self) -> bool {
        calendar::exists(self.day.id.number)
            && self.day.spent.time_ms <= LONGEST_MS
            && self.slot.iter().all(|round| self.day.id.could_have(round.puzzle()))
    }
}
