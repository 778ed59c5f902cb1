//! What a day's result shows and shares.

use hanoi_puzzle::Solver;
use serde::Serialize;

use super::{
    DayId, DayState, DayView,
    days::days_running_before,
    is_begun, result,
    squares::{Square, SquarePlay, squares},
    twist::TwistKind,
};
use crate::{
    modes::{History, Kept, RoundRecord},
    random::Id,
};

/// It replays a round and walks the history, which a move must never do.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DayReport {
    #[serde(flatten)]
    pub day: DayView,
    /// The round that cleared it, while its moves are kept.
    review: Option<Id>,
    /// The day's time or hints include those from before a restart.
    includes_restarts: bool,
    /// Of that round, largest first. Empty without its moves.
    squares: Vec<Square>,
    /// Every square is clean, and there was no restart.
    first_try: bool,
    /// The streak as this day left it. 0 for a twist, and for a daily that added nothing.
    days_running: usize,
}

impl DayReport {
    pub fn of(id: DayId, kept: &Kept, history: &History) -> Self {
        Self::new(
            DayView::new(id, &Solver::new(id.puzzle()), is_begun(kept, history, id), history),
            id,
            history,
        )
    }

    pub(super) fn new(day: DayView, id: DayId, history: &History) -> Self {
        let record = result(history, id);
        let (clear, round) = (record.and_then(|day| day.clear), record.and_then(|day| day.round(history)));
        let includes_restarts = clear.zip(round).is_some_and(|(clear, round)| clear.includes_restarts(round));
        let replay = round.and_then(RoundRecord::replay);
        let squares = replay.as_ref().map(squares).unwrap_or_default();
        let is_clean = replay.is_some() && squares.iter().all(|square| square.play == SquarePlay::Clean);
        let adds_to_streak = !id.is_twist && clear.is_some_and(|clear| clear.on_time);
        Self {
            day,
            review: replay.map(|round| round.id()),
            includes_restarts,
            squares,
            first_try: is_clean && !includes_restarts,
            days_running: if adds_to_streak { days_running_before(history, id.number) + 1 } else { 0 },
        }
    }
}

/// A day's twist, as far as it can be told without finding its puzzle.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TwistOffer {
    kind: TwistKind,
    pub state: DayState,
    perfect: bool,
}

impl TwistOffer {
    /// `None` until the day's daily is finished, unless a link has led to the twist already.
    pub(super) fn new(number: u32, is_begun: bool, history: &History) -> Option<Self> {
        let id = DayId::twist(number);
        let record = result(history, id);
        let is_offered = is_begun || record.is_some() || result(history, DayId::daily(number)).is_some();
        let minimum = record.and_then(|day| day.round(history)).map(|round| round.minimum);
        let state = DayState::new(record, is_begun);
        is_offered.then(|| Self {
            kind: id.twist_kind(),
            perfect: minimum.is_some_and(|minimum| state.is_perfect(minimum)),
            state,
        })
    }

    pub(super) fn of(number: u32, kept: &Kept, history: &History) -> Option<Self> {
        Self::new(number, is_begun(kept, history, DayId::twist(number)), history)
    }
}
