use serde::{Deserialize, Serialize};

use super::slot::Attempt;
use crate::{
    puzzle::Puzzle,
    random::Id,
    round::{Round, SavedRound},
    scoring::{self, LEVELS, Level, LevelPlay},
    solver::Solver,
};

/// An unfinished campaign: the levels won, and the round of the next.
#[derive(Debug)]
pub(crate) struct Run {
    pub id: Id,
    pub plays: Vec<LevelPlay>,
    pub round: Round,
}

/// Saved apart from its round, so that a damaged round costs no level.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedRun {
    pub id: Id,
    pub levels: Vec<LevelPlay>,
}

fn next_level(won: &[LevelPlay]) -> Level {
    Level::new(won.len() as u8 + 1)
}

impl SavedRun {
    pub fn puzzle(&self) -> Puzzle {
        next_level(&self.levels).puzzle()
    }

    /// Without a round that fits, the level begins afresh.
    pub fn restore(&self, round: Option<&SavedRound>) -> Run {
        let fresh = Run::new(self.id, self.levels.clone(), self.id);
        match round.filter(|round| round.puzzle == self.puzzle()).and_then(SavedRound::restore) {
            Some(round) => Run { round, ..fresh },
            None => fresh,
        }
    }

    pub fn is_sound(&self) -> bool {
        self.levels.len() < usize::from(LEVELS) && scoring::are_possible(&self.levels)
    }
}

impl Run {
    pub fn new(id: Id, plays: Vec<LevelPlay>, round_id: Id) -> Self {
        let puzzle = next_level(&plays).puzzle();
        Self { id, plays, round: Round::new(round_id, Solver::new(puzzle)) }
    }

    pub fn level(&self) -> Level {
        next_level(&self.plays)
    }

    /// The level in play as it would count if it ended now.
    pub fn play(&self, now: u64) -> LevelPlay {
        LevelPlay {
            moves: self.round.track().moves(),
            time_ms: self.round.elapsed(now),
            hinted: self.round.marks().hint,
        }
    }

    pub fn restarted(&self, round_id: Id) -> Self {
        let mut run = Self::new(self.id, self.plays.clone(), round_id);
        run.round.inherit(self.round.marks());
        run
    }

    pub fn has_progress(&self) -> bool {
        !self.plays.is_empty() || self.round.has_progress() || self.round.marks().any()
    }

    pub fn save(&self) -> SavedRun {
        SavedRun { id: self.id, levels: self.plays.clone() }
    }
}

impl Attempt for Run {
    fn round(&self) -> &Round {
        &self.round
    }

    fn round_mut(&mut self) -> &mut Round {
        &mut self.round
    }

    fn is_loss(&self, next: &Self) -> bool {
        self.round.has_progress() || self.plays.len() > next.plays.len()
    }
}
