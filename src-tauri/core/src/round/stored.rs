//! An unfinished round, as it is saved. Loading replays its steps, so it cannot hold a position that
//! play could not reach.

use std::borrow::Cow;

use hanoi_puzzle::{Puzzle, Solver};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Clock, LONGEST_MS, Log, Marks, Round, Track};
use crate::random::Id;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredRound<'a> {
    id: Id,
    puzzle: Puzzle,
    time_ms: u64,
    marks: Marks,
    steps: Cow<'a, Log>,
}

impl Serialize for Round {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (puzzle, time_ms, marks) = (*self.puzzle(), self.final_ms(), self.marks());
        StoredRound { id: self.id, puzzle, time_ms, marks, steps: Cow::Borrowed(&self.log) }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Round {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredRound { id, puzzle, time_ms, marks, steps } = StoredRound::deserialize(deserializer)?;
        let log = steps.into_owned();
        let track = Track::replay(&puzzle, &log)
            .filter(|track| {
                !puzzle.is_goal(track.position) && (log.last_ms()..=LONGEST_MS).contains(&time_ms)
            })
            .ok_or_else(|| Error::custom("play could not have left this round"))?;
        Ok(Self {
            begun: time_ms > 0 || !log.0.is_empty(),
            log,
            track,
            inherited: marks,
            clock: Clock::stopped_at(time_ms),
            ..Self::new(id, Solver::new(puzzle))
        })
    }
}
