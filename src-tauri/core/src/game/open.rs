//! Entering and leaving modes.

use std::{collections::BTreeSet, sync::Arc};

use super::{Game, Mode, Practice, Stage, finish::Outcome};
use crate::{
    api::{Event, Now},
    coach::lessons::Task,
    history::Record,
    modes::{Daily, Run, SavedDaily, calendar},
    puzzle::{Position, Puzzle},
    round::Round,
    solver::Solver,
};

impl Game {
    pub(super) fn leave(&mut self, now: Now) {
        self.practice = None;
        self.pause(now, &mut Vec::new());
        self.stage = Stage::Home;
    }

    pub(super) fn enter(&mut self, mode: Mode, now: Now) {
        self.stage = Stage::Playing(mode);
        if let Some(round) = self.round_mut() {
            round.wake(now.monotonic_ms);
        }
    }

    pub(super) fn open_free(&mut self, puzzle: Puzzle, now: Now) {
        self.leave(now);
        self.free.open(Solver::new(puzzle), self.random.id());
        self.enter(Mode::Free, now);
    }

    pub(super) fn open_campaign(&mut self, now: Now) {
        self.leave(now);
        self.campaign.current.get_or_insert_with(|| Run::new(self.random.id(), Vec::new(), self.random.id()));
        self.enter(Mode::Campaign, now);
    }

    pub(super) fn start_over(&mut self, now: Now, events: &mut Vec<Event>) {
        self.leave(now);
        // On level 1 this is Restart level, and no way to shed a hint.
        let run = match &self.campaign.current {
            Some(run) if run.plays.is_empty() => run.restarted(self.random.id()),
            _ => Run::new(self.random.id(), Vec::new(), self.random.id()),
        };
        self.campaign.replace(run);
        self.enter(Mode::Campaign, now);
        events.push(Event::Restarted);
    }

    pub(super) fn open_daily(&mut self, number: Option<u32>, now: Now) {
        let today = calendar::current(now.utc_ms);
        let number = number.unwrap_or(today);
        if !(1..=today).contains(&number) && !self.played_ahead(today).contains(&number) {
            return;
        }
        self.leave(now);
        if let Some(other) = self.daily.take_if(|daily| daily.number != number) {
            self.set_aside(&other, now);
        }
        let restored = || {
            self.history.set_aside(number).and_then(SavedDaily::restore).unwrap_or_else(|| Daily::new(number))
        };
        self.daily.get_or_insert_with(restored).open(today, self.random.id());
        self.enter(Mode::Daily, now);
    }

    /// The dailies after today's that were played before the clock was set back. No other opens early.
    pub(super) fn played_ahead(&self, today: u32) -> BTreeSet<u32> {
        let open = self.daily.as_ref().filter(|daily| daily.is_begun()).map(|daily| daily.number);
        self.history.dailies_from(today + 1).chain(open.filter(|&number| number > today)).collect()
    }

    fn set_aside(&mut self, daily: &Daily, now: Now) {
        let known = self.history.set_aside(daily.number).map(|known| known.revision);
        if daily.is_begun() || known.is_some() {
            let mut saved = daily.save(now.monotonic_ms);
            saved.revision = saved.revision.max(known.unwrap_or(0)).saturating_add(1);
            self.history.add(Record::SetAside(Arc::new(saved)));
        }
    }

    pub(super) fn open_task(&mut self, task: Option<Task>, now: Now) {
        if let Some(task) = task {
            self.begin_practice(Solver::new(task.puzzle), task.puzzle.start(), Some(task), now);
        }
    }

    pub(super) fn practise(&mut self, code: &str, position: &str, now: Now) {
        if let Ok(puzzle) = code.parse::<Puzzle>()
            && let Some(from) = puzzle.read_position(position).filter(|&from| !puzzle.is_goal(from))
        {
            self.begin_practice(Solver::new(puzzle), from, None, now);
        }
    }

    pub(super) fn begin_practice(&mut self, solver: Solver, from: Position, task: Option<Task>, now: Now) {
        self.pause(now, &mut Vec::new());
        self.practice =
            Some(Practice { round: Round::starting_at(self.random.id(), solver, from), from, task });
    }

    pub(super) fn next(&mut self, now: Now) {
        match (&self.practice, &self.stage) {
            (Some(Practice { round, .. }), _) if !round.is_won() => {}
            (Some(Practice { round, task: Some(task), .. }), _) if !task.is_passed(round) => {
                self.open_task(Some(*task), now)
            }
            (Some(Practice { task, .. }), _) => {
                let next = task.and_then(Task::next);
                self.practice = None;
                self.open_task(next, now);
            }
            (None, Stage::Won(won)) => match won.outcome {
                Outcome::Free { .. } => {
                    self.open_free(won.next_disks().map_or(*won.round.puzzle(), Puzzle::tower), now)
                }
                Outcome::Level { .. } => self.open_campaign(now),
                Outcome::Daily { .. } => self.leave(now),
            },
            (None, _) => {}
        }
    }
}
