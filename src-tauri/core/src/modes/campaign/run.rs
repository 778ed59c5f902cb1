use hanoi_puzzle::Solver;

use super::scoring::{self, Award, LEVELS, Level, LevelPlay};
use crate::{
    modes::{Attempt, Key, Record},
    now::Now,
    random::{Id, Random},
    round::Round,
};

/// An unfinished campaign: the levels won, and the round of the next.
#[derive(Debug, Clone)]
pub struct Run {
    pub id: Id,
    pub awards: Vec<Award>,
    pub round: Round,
}

fn next_level(won: &[Award]) -> Level {
    Level::new(u8::try_from(won.len() + 1).unwrap_or(LEVELS))
}

impl Run {
    pub fn new(id: Id, awards: Vec<Award>, round_id: Id) -> Self {
        let puzzle = next_level(&awards).puzzle();
        Self { id, awards, round: Round::new(round_id, Solver::new(puzzle)) }
    }

    pub fn is_valid(&self) -> bool {
        self.awards.len() < usize::from(LEVELS) && scoring::are_possible(&self.awards)
    }

    pub fn level(&self) -> Level {
        next_level(&self.awards)
    }

    /// For the level in play, if it ended now.
    pub fn award(&self, now: Now) -> Award {
        self.level().award(LevelPlay {
            moves: self.round.track().moves(),
            time_ms: self.round.elapsed(now.monotonic_ms),
            hinted: self.round.marks().hint,
        })
    }

    pub fn restarted(&self, round_id: Id) -> Self {
        let mut run = Self::new(self.id, self.awards.clone(), round_id);
        run.round.inherit(self.round.marks());
        run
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
        self.awards.len()
    }

    fn points(&self) -> u32 {
        scoring::total(&self.awards)
    }

    fn has_wins_of(&self, other: &Self) -> bool {
        self.awards.starts_with(&other.awards)
    }

    fn has_progress(&self) -> bool {
        !self.awards.is_empty() || self.round.has_progress() || self.round.marks().any()
    }

    /// A level that was won elsewhere is still to be won in this copy, so its round stays.
    fn unless_finished(
        mut self,
        recorded: impl Fn(Key) -> Option<Record>,
        random: &mut Random,
    ) -> Option<Self> {
        if recorded(Key::Round(self.round.id())).is_some() {
            self.round.fork(random.id());
        }
        recorded(Key::Score(self.id)).is_none().then_some(self)
    }
}
