//! A daily or a twist on the board.

use std::sync::Arc;

use hanoi_puzzle::Solver;
use serde::Deserialize;

use super::{Clear, Daily, Day, DayId, DayRecord, Spent, calendar, played_ahead, result, set_aside, today};
use crate::{
    modes::{
        Circumstances, Ending, History, Kept, Left, Missed, Mode, Record, Turn, mode::open_as, slot::OpenSlot,
    },
    now::Now,
    round::{Input, Round, RoundEvent, Waste},
};

/// No daily opens early, unless it was played before the clock was set back.
pub(crate) fn may_open(number: u32, kept: &Kept, history: &History, now: Now) -> bool {
    let today = today(now);
    (1..=today).contains(&number) || played_ahead(kept, history, today).contains(&number)
}

pub(crate) fn open(id: DayId, turn: &mut Turn) -> Box<dyn Mode> {
    Box::new(OpenDaily::new(id, turn))
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum DailyAction {
    /// Gives up the open daily's clear, which lets Solve play it.
    RevealSolution,
}

impl DailyAction {
    pub(crate) fn apply(self, open: Option<&mut dyn Mode>, turn: &mut Turn) {
        if let Some(daily) = open_as::<OpenDaily>(open).filter(|daily| daily.day.is_at_stake(turn.history)) {
            daily.day.still_counts = false;
            daily.decide(None, turn);
        }
    }
}

fn put_aside(mut daily: Daily, history: &mut History) {
    let known = set_aside(history, daily.day.id).map(|known| known.day.revision);
    if daily.day.is_worth_keeping() || known.is_some() {
        daily.day.revision = daily.day.revision.max(known.unwrap_or(0)).saturating_add(1);
        history.add(Record::SetAside(Arc::new(daily)));
    }
}

#[derive(Debug)]
pub(super) struct OpenDaily {
    pub day: Day,
    pub slot: OpenSlot<Round>,
}

impl OpenDaily {
    fn new(id: DayId, turn: &mut Turn) -> Self {
        if let Some(other) = turn.kept.daily.take_if(|daily| daily.day.id != id) {
            put_aside(other, turn.history);
        }
        let unfinished = turn.kept.daily.take().or_else(|| set_aside(turn.history, id).cloned());
        let Daily { mut day, mut slot } = unfinished.unwrap_or_else(|| Daily::new(id, 0));
        day.opened_while_current |= today(turn.now) == id.number && day.is_at_stake(turn.history);
        Self { day, slot: slot.open(|| Round::new(turn.random.id(), Solver::new(id.puzzle()))) }
    }

    /// In all rounds so far, the current one included.
    pub fn total(&self, now: Now) -> Spent {
        self.day.spent.plus(Spent::in_round(self.round(), now.monotonic_ms))
    }

    /// What the next round must answer for: nothing, once the day has its result.
    fn carried_on(&self, turn: &Turn) -> Spent {
        if self.day.is_at_stake(turn.history) { self.total(turn.now) } else { Spent::default() }
    }

    /// Tells whether this result stands.
    fn decide(&self, clear: Option<Clear>, turn: &mut Turn) -> bool {
        let decided = DayRecord { id: self.day.id, at: turn.now.utc_ms, clear };
        turn.history.add(Record::Day(decided));
        result(turn.history, decided.id).is_some_and(|standing| standing.rank() == decided.rank())
    }
}

impl Mode for OpenDaily {
    fn round(&self) -> &Round {
        &self.slot.current
    }

    fn round_mut(&mut self) -> &mut Round {
        &mut self.slot.current
    }

    fn restart(&mut self, turn: &mut Turn) {
        let mut round = Round::new(turn.random.id(), self.round().solver().clone());
        if self.day.is_at_stake(turn.history) {
            round.inherit(self.round().marks());
        }
        self.day.spent = self.carried_on(turn);
        self.slot.replace(round);
    }

    fn finish(&mut self, turn: &mut Turn) -> Option<Box<dyn Ending>> {
        if !self.round().is_won() {
            return None;
        }
        let (round, id) = (self.round(), self.day.id);
        let total = self.total(turn.now);
        let Spent { time_ms, hints } = total;
        let on_time = self.day.is_on_time(calendar::current(turn.now.utc_ms));
        let clear =
            (!round.marks().solve).then_some(Clear { moves: round.track().moves(), time_ms, hints, on_time });
        let counted = self.day.is_at_stake(turn.history) && self.decide(clear, turn);
        let missed = match clear.filter(|_| counted) {
            Some(clear) => (!clear.on_time).then_some(Missed::Streak),
            None => Some(Missed::Clear),
        };
        // Empty, it takes the place of any copy that was set aside.
        turn.kept.daily = Some(Daily::new(id, self.day.revision));
        Some(Box::new(WonDaily {
            round: turn.record(round, id.origin(), Circumstances { coached: false, missed }),
            id,
            counted,
            total,
        }))
    }

    fn put_away(&self, now: Now, kept: &mut Kept) {
        kept.daily = Some(Daily { day: self.day, slot: self.slot.at_rest(now) });
    }

    fn can_bring_back(&self, _: Left) -> bool {
        self.slot.dropped.is_some()
    }

    fn bring_back(&mut self, _: Left, turn: &mut Turn) {
        let total = self.carried_on(turn);
        self.slot.bring_back();
        self.day.spent = total.minus(Spent::in_round(self.round(), turn.now.monotonic_ms));
    }

    fn play(&mut self, input: Input, turn: &Turn, events: &mut Vec<RoundEvent>) {
        if input == Input::Solve && self.day.is_at_stake(turn.history) {
            return events.push(RoundEvent::SolveNeedsConsent);
        }
        let now = turn.now;
        self.round_mut().play(input, Waste::Allowed, now.monotonic_ms, events);
        if self.round().is_begun() {
            self.day.begun_while_current.get_or_insert(today(now) == self.day.id.number);
        }
    }
}

#[derive(Debug)]
pub(super) struct WonDaily {
    pub round: Round,
    pub id: DayId,
    /// This round decided the day's result.
    pub counted: bool,
    /// At the win, earlier rounds included.
    pub total: Spent,
}

impl Ending for WonDaily {
    fn next(&self, _: &mut Turn) -> Option<Box<dyn Mode>> {
        None
    }

    fn again(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        Some(open(self.id, turn))
    }
}
