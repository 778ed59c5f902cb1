//! Actions on the open round.

use super::{Game, Mode, Practice, Stage, finish::Outcome};
use crate::{
    api::{Event, Now},
    history::{DayRecord, Record},
    modes::{Daily, calendar},
    round::{Input, Round},
};

impl Game {
    pub(super) fn play(&mut self, input: Input, now: Now, events: &mut Vec<Event>) {
        if self.is_paused() {
            return;
        }
        let Some(round) = self.round_mut().filter(|round| !round.is_won()) else { return };
        round.play(input, now.monotonic_ms, events);
        let is_won = round.is_won();
        if let (Some(Mode::Daily), Some(daily)) = (self.mode(), &mut self.daily) {
            daily.note_play(calendar::current(now.utc_ms));
        }
        if is_won {
            self.finish(now);
            events.push(Event::Won);
        }
    }

    pub(super) fn is_paused(&self) -> bool {
        self.practice.is_none() && matches!(self.stage, Stage::Paused(_))
    }

    pub(super) fn can_solve(&self) -> bool {
        match &self.practice {
            Some(Practice { task: Some(task), .. }) => task.allows_solve(),
            Some(_) => true,
            None => match &self.stage {
                Stage::Won(won) => !matches!(won.outcome, Outcome::Level { .. }),
                _ => self.mode() != Some(Mode::Campaign),
            },
        }
    }

    pub(super) fn solve(&mut self, steps: u8, now: Now, events: &mut Vec<Event>) {
        if !self.can_solve() || self.is_paused() {
            return;
        }
        if self.mode() == Some(Mode::Daily) && self.is_daily_at_stake() {
            return events.push(Event::SolveNeedsConsent);
        }
        for _ in 0..steps {
            self.play(Input::Solve, now, events);
            if self.round().is_some_and(Round::is_full) {
                break;
            }
        }
    }

    pub(super) fn reveal_solution(&mut self, now: Now) {
        if let (Some(Mode::Daily), true, Some(daily)) = (self.mode(), self.is_daily_at_stake(), &self.daily) {
            self.history.add(Record::Day(DayRecord { number: daily.number, at: now.utc_ms, clear: None }));
        }
    }

    /// A practice shows no clock, so it has no pause screen: only its hand empties.
    pub(super) fn pause(&mut self, now: Now, events: &mut Vec<Event>) {
        if let Some(round) = self.round_mut() {
            round.rest(now.monotonic_ms, events);
        }
        if let Some(mode) = self.mode() {
            self.stage = Stage::Paused(mode);
            self.daily.iter_mut().for_each(Daily::look_away);
        }
    }

    pub(super) fn resume(&mut self, now: Now) {
        if let Some(mode) = self.mode() {
            self.enter(mode, now);
        }
    }

    pub(super) fn restart(&mut self, now: Now, events: &mut Vec<Event>) {
        self.pause(now, &mut Vec::new());
        let (id, at_stake) = (self.random.id(), self.is_daily_at_stake());
        match (&self.practice, &self.stage) {
            (Some(practice), _) => {
                self.begin_practice(practice.round.solver().clone(), practice.from, practice.task, now)
            }
            (None, Stage::Paused(Mode::Free)) => self.free.restart(id),
            (None, Stage::Paused(Mode::Campaign)) => {
                if let Some(run) = &self.campaign.current {
                    self.campaign.replace(run.restarted(id));
                }
            }
            (None, Stage::Paused(Mode::Daily)) => {
                if let Some(daily) = &mut self.daily {
                    daily.restart(at_stake, id, now.monotonic_ms);
                }
            }
            (None, Stage::Won(won)) => match won.outcome {
                Outcome::Free { .. } => self.open_free(*won.round.puzzle(), now),
                Outcome::Daily { number, .. } => self.open_daily(Some(number), now),
                Outcome::Level { .. } => return,
            },
            (None, Stage::Home | Stage::Playing(_)) => return,
        }
        self.resume(now);
        events.push(Event::Restarted);
    }

    pub(super) fn bring_back(&mut self, now: Now, events: &mut Vec<Event>) {
        let (Some(mode), Some(_)) = (self.mode(), self.dropped()) else { return };
        self.pause(now, &mut Vec::new());
        let at_stake = self.is_daily_at_stake();
        match (mode, &mut self.daily) {
            (Mode::Free, _) => self.free.bring_back(),
            (Mode::Campaign, _) => self.campaign.bring_back(),
            (Mode::Daily, Some(daily)) => daily.bring_back(at_stake, now.monotonic_ms),
            (Mode::Daily, None) => {}
        }
        self.resume(now);
        events.push(Event::BroughtBack);
    }

    /// The round that can be brought back, with its level in the campaign.
    pub(super) fn dropped(&self) -> Option<(&Round, Option<u8>)> {
        match self.mode()? {
            Mode::Free => self.free.slot.dropped.as_ref().map(|round| (round, None)),
            Mode::Campaign => {
                self.campaign.dropped.as_ref().map(|run| (&run.round, Some(run.level().number)))
            }
            Mode::Daily => self.daily.as_ref()?.slot.dropped.as_ref().map(|round| (round, None)),
        }
    }
}
