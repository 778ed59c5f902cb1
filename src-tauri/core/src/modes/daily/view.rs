use hanoi_puzzle::{Position, Solver};
use serde::Serialize;

use super::{
    Clear, DayId, DayRecord, DayReport, Spent, Streak, TwistOffer, calendar,
    play::{OpenDaily, WonDaily},
    result, set_aside, streak,
    twist::TwistKind,
};
use crate::{
    modes::{History, Mode, ModeView, RoundView, Shown, Target, view::DroppedView},
    now::Now,
};

const MINUTE_MS: u64 = 60_000;

pub(super) fn next_daily_in_ms(now: Now) -> u64 {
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
    /// `None` for the daily itself.
    twist_kind: Option<TwistKind>,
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

impl DayState {
    pub(super) fn new(result: Option<&DayRecord>, is_begun: bool) -> Self {
        match result {
            Some(&DayRecord { clear: Some(clear), .. }) => Self::Cleared { clear },
            Some(_) => Self::SolutionSeen,
            None if is_begun => Self::Begun,
            None => Self::New,
        }
    }

    pub(super) fn is_perfect(&self, minimum: u32) -> bool {
        matches!(self, Self::Cleared { clear } if (clear.moves, clear.hints) == (minimum, 0))
    }
}

impl DayView {
    pub(super) fn new(id: DayId, solver: &Solver, is_begun: bool, history: &History) -> Self {
        let (minimum, state) = (solver.minimum(), DayState::new(result(history, id), is_begun));
        Self {
            number: id.number,
            twist_kind: id.is_twist.then(|| id.twist_kind()),
            opens_at: calendar::opens_at(id.number),
            start: solver.puzzle().start(),
            minimum,
            perfect: state.is_perfect(minimum),
            state,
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
    /// A twist of a toy that the player has never met, before its clock starts.
    introduces_toy: bool,
    /// These three once the round is won, and the last two only after the daily itself.
    report: Option<Box<DayReport>>,
    streak: Option<Streak>,
    twist: Option<TwistOffer>,
    /// The round is won, and the day's time or hints include those from before a restart.
    includes_restarts: bool,
}

impl DailyView {
    fn new(day: DayView, counts: bool, now: Now) -> Self {
        let (today, next_in_ms) = (calendar::current(now.utc_ms), next_daily_in_ms(now));
        Self {
            day,
            counts,
            today,
            next_in_ms,
            introduces_toy: false,
            report: None,
            streak: None,
            twist: None,
            includes_restarts: false,
        }
    }

    fn into_mode(self) -> ModeView {
        if self.day.twist_kind.is_some() { ModeView::Twist(self) } else { ModeView::Daily(self) }
    }
}

impl Shown for OpenDaily {
    fn target(&self) -> Target {
        self.day.id.target()
    }

    fn view(&self, now: Now, history: &History) -> RoundView {
        let (round, is_begun) = (self.round(), self.day.is_begun());
        let day = DayView::new(self.day.id, round.solver(), is_begun, history);
        let mode = DailyView {
            introduces_toy: !is_begun
                && !round.puzzle().has_plain_disks()
                && !history.has_met(round.puzzle().rules()),
            ..DailyView::new(day, self.day.is_at_stake(history), now)
        };
        RoundView {
            time_ms: self.total(now).time_ms,
            dropped: self.slot.dropped.as_ref().map(DroppedView::new),
            ..RoundView::new(round, mode.into_mode(), now)
        }
    }

    fn refresh_in_ms(&self, now: Now) -> Option<u64> {
        Some(next_minute_in_ms(now))
    }
}

impl Shown for WonDaily {
    fn target(&self) -> Target {
        self.id.target()
    }

    fn view(&self, now: Now, history: &History) -> RoundView {
        let DayId { number, is_twist } = self.id;
        let day = || DayView::new(self.id, self.round.solver(), false, history);
        // Opening the daily has set its twist aside.
        let is_twist_begun =
            set_aside(history, DayId::twist(number)).is_some_and(|twist| twist.day.is_begun());
        let mode = DailyView {
            report: Some(Box::new(DayReport::new(day(), self.id, history))),
            streak: (!is_twist).then(|| streak(history, calendar::current(now.utc_ms))),
            twist: TwistOffer::new(number, is_twist_begun, history).filter(|_| !is_twist),
            includes_restarts: self.total != Spent::in_round(&self.round, now.monotonic_ms),
            ..DailyView::new(day(), self.counted, now)
        };
        RoundView { time_ms: self.total.time_ms, ..RoundView::new(&self.round, mode.into_mode(), now) }
    }

    fn refresh_in_ms(&self, now: Now) -> Option<u64> {
        Some(next_minute_in_ms(now))
    }
}
