//! Races: a round of free play against the splits in a friend's code. Each code keeps its own unfinished round.

mod challenge;
mod code;
mod pace;
mod play;
mod stored;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use serde::Serialize;

use super::{Slot, Target};
use crate::round::Round;

pub(crate) use challenge::{Challenge, ChallengeView, RoundChallenge, RushChallenge, Winner};
pub(crate) use code::RaceFault;
pub(crate) use pace::{Gap, Pace};
pub(crate) use play::open;
pub(crate) use view::RaceView;

#[derive(Debug, Clone)]
struct Race {
    challenge: RoundChallenge,
    slot: Slot<Round>,
}

/// The unfinished ones, the latest first. They are shared, since every save copies what is kept.
#[derive(Debug, Clone, Default)]
pub struct Races(Vec<Arc<Race>>);

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WaitingRace {
    /// Empty where the code has none.
    name: String,
    target: Target,
}

impl WaitingRace {
    pub fn new(code: Challenge) -> Self {
        Self { name: code.name().to_owned(), target: Target::Race { code } }
    }
}

impl Races {
    fn place_of(&self, challenge: &RoundChallenge) -> Option<usize> {
        self.0.iter().position(|race| race.challenge == *challenge)
    }

    /// An empty slot if there is no such race.
    fn take(&mut self, challenge: &RoundChallenge) -> Slot<Round> {
        let place = self.place_of(challenge);
        place.map(|place| Arc::unwrap_or_clone(self.0.remove(place)).slot).unwrap_or_default()
    }

    pub fn latest(&self) -> Option<WaitingRace> {
        self.0.first().map(|race| WaitingRace::new(Challenge::Round(race.challenge.clone())))
    }

    /// Each round, with what opens it.
    pub(super) fn unfinished(&self) -> impl Iterator<Item = (&Round, Target)> {
        self.0.iter().filter_map(|race| Some((race.slot.current.as_ref()?, race.challenge.target())))
    }

    pub fn resumed(&self, challenge: &RoundChallenge) -> Option<&Round> {
        self.0[self.place_of(challenge)?].slot.current.as_ref()
    }
}
