//! A run's score sheet, which is the same while it is played and once it is recorded.

use hanoi_puzzle::{Puzzle, Solver};
use serde::{Deserialize, Serialize};

use super::{Form, LAST_SLIP, LENGTH_MS, MOST_SOLVED, SLIP_COST_MS, deal, is_score};
use crate::{
    modes::{
        Target, name,
        race::{Challenge, RushChallenge},
    },
    random::Id,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealt {
    pub puzzle: Puzzle,
    pub slips: u8,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Sheet {
    pub timed: bool,
    pub solved: Vec<Dealt>,
    /// On the board, or there when the run ended.
    #[serde(rename = "last")]
    pub latest: Dealt,
    /// What dealt its puzzles. A run of format 2 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<Id>,
    /// The challenge that it answers. Such a run is practice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub race: Option<RushChallenge>,
}

impl Sheet {
    pub(super) fn form(&self) -> Form {
        Form::new(self.timed)
    }

    pub(super) fn target(&self) -> Target {
        self.race.clone().map_or(self.form().target(), |race| Target::Race { code: Challenge::Rush(race) })
    }

    /// To beat this run on the same puzzles.
    pub(crate) fn challenge(&self, name: String) -> Option<RushChallenge> {
        let (timed, seed, score) = (self.timed, self.seed?, self.score());
        is_score(score).then_some(RushChallenge { name, timed, seed, score })
    }

    pub(super) fn numbered(&self) -> impl Iterator<Item = (usize, &Dealt)> {
        (1..).zip(self.solved.iter().chain([&self.latest]))
    }

    pub(super) fn score(&self) -> usize {
        self.solved.len()
    }

    pub(super) fn slips(&self) -> u32 {
        self.numbered().map(|(_, dealt)| u32::from(dealt.slips)).sum()
    }

    /// Only moves on a shortest path stand, so each solved puzzle took its minimum.
    pub(super) fn solved_moves(&self) -> u32 {
        (1..=self.score()).map(deal::minimum).sum()
    }

    /// The time on the run's clock at which it ends, as the slips so far leave it.
    pub(super) fn deadline_ms(&self) -> Option<u64> {
        self.timed.then(|| LENGTH_MS.saturating_sub(SLIP_COST_MS * u64::from(self.slips())))
    }

    pub(super) fn slips_left(&self) -> Option<u32> {
        (!self.timed).then(|| LAST_SLIP.saturating_sub(self.slips()))
    }

    /// Whether play could have left it with this time on the clock.
    pub(super) fn is_valid(&self, time_ms: u64) -> bool {
        let fits = |(number, dealt): (usize, &Dealt)| {
            dealt.puzzle.is_classic() && Solver::new(dealt.puzzle).minimum() == deal::minimum(number)
        };
        let is_within_limits = match self.form() {
            // The last slip may cost more than there was left.
            Form::Timed => {
                let cost_ms = SLIP_COST_MS * u64::from(self.slips().saturating_sub(1));
                time_ms.saturating_add(cost_ms) <= LENGTH_MS
            }
            Form::Untimed => self.slips() <= LAST_SLIP,
        };
        let is_its_race = |race: &RushChallenge| {
            (race.timed, Some(race.seed)) == (self.timed, self.seed)
                && is_score(race.score)
                && name::is_valid(&race.name)
        };
        self.race.as_ref().is_none_or(is_its_race)
            && self.score() <= MOST_SOLVED
            && is_within_limits
            && self.numbered().all(fits)
    }
}
