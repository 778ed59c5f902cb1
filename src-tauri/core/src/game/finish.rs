//! A win: the round leaves its mode and enters the history in one step, so it is recorded exactly once.

use std::sync::Arc;

use super::{Game, Mode, Practice, Stage};
use crate::{
    api::Now,
    history::{DayRecord, Key, Origin, Record, RoundRecord, ScoreRecord},
    modes::{FREE_DISKS, Run, calendar},
    random::Id,
    round::Round,
    scoring::{LEVELS, LevelPlay},
};

#[derive(Debug)]
pub(super) struct Won {
    pub round: Round,
    /// Of its record.
    pub id: Id,
    pub outcome: Outcome,
}

#[derive(Debug)]
pub(super) enum Outcome {
    Free {
        earlier_best: Option<RoundRecord>,
    },
    /// `score` is the finished campaign, after the last level.
    Level {
        plays: Vec<LevelPlay>,
        score: Option<Id>,
    },
    Daily {
        number: u32,
        counted: bool,
    },
}

impl Won {
    /// One disk more, after a usual tower was won in the minimum.
    pub fn next_disks(&self) -> Option<u8> {
        let (puzzle, next) = (self.round.puzzle(), self.round.puzzle().disks() + 1);
        let is_perfect = self.round.track().moves() == self.round.solver().minimum();
        (is_perfect && puzzle.is_tower() && FREE_DISKS.contains(&next)).then_some(next)
    }
}

impl Game {
    pub(super) fn finish(&mut self, now: Now) {
        let finished = match self.mode() {
            Some(Mode::Free) => self.finish_free(),
            Some(Mode::Campaign) => self.finish_level(now),
            Some(Mode::Daily) => self.finish_daily(now),
            None => return self.finish_task(),
        };
        let Some((round, origin, outcome)) = finished else { return };
        let saved = round.save(now.monotonic_ms);
        let id = self.unused_id(saved.id, Key::Round);
        self.history.add(Record::Round(Arc::new(RoundRecord {
            id,
            origin,
            puzzle: saved.puzzle,
            finished_at: now.utc_ms,
            order: self.history.next_order(now.utc_ms),
            moves: round.track().moves(),
            minimum: round.solver().minimum(),
            time_ms: saved.time_ms,
            hints: round.track().hints,
            marks: saved.marks,
            steps: Some(saved.steps),
        })));
        self.history.trim();
        self.stage = Stage::Won(Box::new(Won { round, id, outcome }));
    }

    /// An import can bring in the record of a round that was also finished on another device.
    fn unused_id(&mut self, id: Id, key: fn(Id) -> Key) -> Id {
        if self.history.has(key(id)) { self.random.id() } else { id }
    }

    fn finish_task(&mut self) {
        if let Some(Practice { round, task: Some(task), .. }) = &self.practice
            && task.is_last()
            && task.is_passed(round)
        {
            self.profile.lessons_done.insert(task.lesson);
        }
    }

    fn finish_free(&mut self) -> Option<(Round, Origin, Outcome)> {
        let round = self.free.slot.finish()?;
        let earlier_best = self.history.best(round.puzzle()).map(RoundRecord::summary);
        Some((round, Origin::Free, Outcome::Free { earlier_best }))
    }

    fn finish_level(&mut self, now: Now) -> Option<(Round, Origin, Outcome)> {
        let run = self.campaign.finish()?;
        let (level, play) = (run.level().number, run.play(now.monotonic_ms));
        let Run { id, mut plays, round } = run;
        plays.push(play);
        let score = (level == LEVELS).then(|| self.unused_id(id, Key::Score));
        match score {
            Some(id) => self.history.add(Record::Score(Arc::new(ScoreRecord {
                id,
                finished_at: now.utc_ms,
                order: self.history.next_order(now.utc_ms),
                levels: plays.clone(),
                name: self.profile.name.clone(),
                revision: 0,
            }))),
            None => self.campaign.current = Some(Run::new(id, plays.clone(), self.random.id())),
        }
        Some((round, Origin::Level(level), Outcome::Level { plays, score }))
    }

    fn finish_daily(&mut self, now: Now) -> Option<(Round, Origin, Outcome)> {
        let counted = self.is_daily_at_stake();
        let daily = self.daily.as_mut()?;
        let (round, clear) = daily.finish(calendar::current(now.utc_ms), now.monotonic_ms)?;
        let number = daily.number;
        if counted {
            let clear = (!round.marks().solve).then_some(clear);
            self.history.add(Record::Day(DayRecord { number, at: now.utc_ms, clear }));
        }
        Some((round, Origin::Daily(number), Outcome::Daily { number, counted }))
    }
}
