//! An unfinished round, as it is saved. Loading replays its steps, so it cannot hold a position that
//! play could not reach.

use std::borrow::Cow;

use hanoi_puzzle::{Puzzle, Solver};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Clock, LONGEST_MS, Log, Marks, Observation, Observer, Round};
use crate::{defaults::is_default, random::Id};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredRound<'a> {
    id: Id,
    puzzle: Puzzle,
    time_ms: u64,
    marks: Marks,
    #[serde(default, skip_serializing_if = "is_default")]
    steps_passed_on: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    observed: Option<Observation>,
    steps: Cow<'a, Log>,
}

impl Round {
    /// At rest after these steps. `None` if play could not have left it so.
    pub fn replayed(id: Id, puzzle: Puzzle, log: Log, marks: Marks, time_ms: u64) -> Option<Self> {
        let mut round = Self::new(id, Solver::new(puzzle));
        for (steps, step) in (1..).zip(log.entries()) {
            round.track.take(&puzzle, step.kind).ok()?;
            round.homecomings.follow(&puzzle, round.track.position, steps, step.at_ms);
        }
        (log.last_ms()..=LONGEST_MS).contains(&time_ms).then(|| Self {
            begun: time_ms > 0 || !log.is_empty(),
            log,
            inherited: marks,
            clock: Clock::stopped_at(time_ms),
            ..round
        })
    }
}

impl Serialize for Round {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { id, steps_passed_on, ref log, .. } = *self;
        let (puzzle, time_ms, marks) = (*self.puzzle(), self.final_ms(), self.marks());
        let (observed, steps) = (self.observation(), Cow::Borrowed(log));
        StoredRound { id, puzzle, time_ms, marks, steps_passed_on, observed, steps }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Round {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredRound { id, puzzle, time_ms, marks, steps_passed_on, observed, steps } =
            StoredRound::deserialize(deserializer)?;
        let round = Self::replayed(id, puzzle, steps.into_owned(), marks, time_ms)
            .filter(|round| !round.is_won() && steps_passed_on <= round.log.len() && puzzle.has_solution())
            .ok_or_else(|| Error::custom("play could not have left this round"))?;
        let observer = observed.map(Observer::from).or((!round.begun).then(Observer::default));
        Ok(Self { steps_passed_on, observer, ..round })
    }
}
