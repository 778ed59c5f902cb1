//! An unfinished run. Each round takes over the clock of the one before, so the latest has the run's time.

use std::{mem, sync::Arc};

use hanoi_puzzle::Solver;

use super::{Dealt, Form, MOST_SOLVED, RushRecord, Sheet, deal};
use crate::{
    modes::{Attempt, Key, Record, race::RushChallenge},
    random::{Id, Random},
    round::Round,
};

#[derive(Debug, Clone)]
pub struct Run {
    pub id: Id,
    pub sheet: Sheet,
    pub round: Round,
}

impl Run {
    pub(super) fn new(form: Form, random: &mut Random) -> Self {
        Self::dealt_by(random.id(), form == Form::Timed, None, random)
    }

    pub(super) fn racing(race: RushChallenge, random: &mut Random) -> Self {
        Self::dealt_by(race.seed, race.timed, Some(race), random)
    }

    /// A new run of the same form, or against the same challenge.
    pub(super) fn again(sheet: &Sheet, random: &mut Random) -> Self {
        match sheet.race.clone() {
            Some(race) => Self::racing(race, random),
            None => Self::new(sheet.form(), random),
        }
    }

    fn dealt_by(seed: Id, timed: bool, race: Option<RushChallenge>, random: &mut Random) -> Self {
        let puzzle = deal::draw(&[], seed);
        Self {
            id: random.id(),
            sheet: Sheet {
                timed,
                solved: Vec::new(),
                latest: Dealt { puzzle, slips: 0 },
                seed: Some(seed),
                race,
            },
            round: Round::new(random.id(), Solver::new(puzzle)),
        }
    }

    /// Scores the round that was just won, and gives it back. The next follows from the seed, so a kill
    /// and a relaunch deal no other.
    pub(super) fn deal_next(&mut self, now_ms: u64) -> Round {
        self.sheet.solved.push(self.sheet.latest);
        let puzzle = deal::draw(&self.sheet.solved, self.sheet.seed.unwrap_or(self.id));
        self.sheet.latest = Dealt { puzzle, slips: 0 };
        let next = self.round.followed_by(Random::after(self.round.id()).id(), Solver::new(puzzle), now_ms);
        mem::replace(&mut self.round, next)
    }

    pub(super) fn slip(&mut self, now_ms: u64) {
        self.sheet.latest.slips = self.sheet.latest.slips.saturating_add(1);
        if self.has_ended(now_ms) {
            self.round.rest(now_ms, &mut Vec::new());
        }
    }

    /// Stops a clock that has passed the deadline, as of the deadline.
    pub(super) fn keep_time(&mut self, now_ms: u64) {
        let elapsed_ms = self.round.elapsed(now_ms);
        if let Some(late_ms) = self.sheet.deadline_ms().and_then(|end_ms| elapsed_ms.checked_sub(end_ms)) {
            self.round.rest(now_ms.saturating_sub(late_ms), &mut Vec::new());
        }
    }

    pub(super) fn left_ms(&self, now_ms: u64) -> Option<u64> {
        self.sheet.deadline_ms().map(|end_ms| end_ms.saturating_sub(self.round.elapsed(now_ms)))
    }

    fn has_ended(&self, now_ms: u64) -> bool {
        self.left_ms(now_ms) == Some(0)
            || self.sheet.slips_left() == Some(0)
            || self.sheet.score() == MOST_SOLVED
    }

    /// As of the last time that it was played or kept time.
    pub(super) fn is_over(&self) -> bool {
        self.has_ended(0)
    }

    /// Of a run at rest.
    pub(super) fn record(&self, finished_at: i64) -> RushRecord {
        RushRecord {
            id: self.id,
            finished_at,
            sheet: self.sheet.clone(),
            moves: self.sheet.solved_moves() + self.round.track().moves(),
            time_ms: self.round.final_ms(),
            so_far: false,
        }
    }

    /// For a run that may never be played on, unless it has solved nothing.
    pub(super) fn record_so_far(&self, utc_ms: i64) -> Option<Record> {
        (self.sheet.score() > 0)
            .then(|| Record::Rush(Arc::new(RushRecord { so_far: true, ..self.record(utc_ms) })))
    }

    pub fn is_valid(&self) -> bool {
        let (round, moves) = (&self.round, self.round.track().moves());
        self.sheet.is_valid(round.final_ms())
            && !round.marks().any()
            && round.log().len() == moves as usize
            && moves + round.solver().moves_left(round.position()) == round.minimum()
    }
}

impl Attempt for Run {
    fn id(&self) -> Id {
        self.id
    }

    fn round(&self) -> &Round {
        &self.round
    }

    fn round_mut(&mut self) -> &mut Round {
        &mut self.round
    }

    fn wins(&self) -> usize {
        self.sheet.score()
    }

    fn points(&self) -> u32 {
        self.sheet.score() as u32
    }

    fn has_wins_of(&self, other: &Self) -> bool {
        self.sheet.solved.starts_with(&other.sheet.solved)
    }

    fn has_progress(&self) -> bool {
        self.round.is_begun() || self.sheet.score() > 0
    }

    /// A stray pick-up starts the clock, and must not cost the run that could be brought back.
    fn is_loss(&self, _: &Self) -> bool {
        self.sheet.score() > 0 || self.round.has_progress()
    }

    /// The first puzzle is on show from the start, so its time counts.
    fn resume(&mut self) {}

    fn unless_finished(self, recorded: impl Fn(Key) -> Option<Record>, _: &mut Random) -> Option<Self> {
        let Some(Record::Rush(record)) = recorded(Key::Rush(self.id)) else { return Some(self) };
        let (score, recorded_score) = (self.sheet.score(), record.sheet.score());
        (score > recorded_score || (score == recorded_score && record.so_far)).then_some(self)
    }
}
