//! A race on the board.

use std::sync::Arc;

use hanoi_puzzle::Solver;

use super::{Race, RoundChallenge};
use crate::{
    modes::{Circumstances, Ending, Kept, Left, Mode, Origin, Turn, slot::OpenSlot},
    now::Now,
    round::{Input, Round, RoundEvent},
};

/// Resumes the round against this challenge, or begins one. Free play's round of the puzzle stays where it is.
pub(crate) fn open(challenge: RoundChallenge, turn: &mut Turn) -> Box<dyn Mode> {
    let fresh = || Round::new(turn.random.id(), Solver::new(challenge.puzzle));
    let slot = turn.kept.races.take(&challenge).open(fresh);
    turn.kept.free.choice.race = false;
    Box::new(OpenRace { challenge, slot })
}

#[derive(Debug)]
pub(super) struct OpenRace {
    pub challenge: RoundChallenge,
    pub slot: OpenSlot<Round>,
}

impl Mode for OpenRace {
    fn round(&self) -> &Round {
        &self.slot.current
    }

    fn round_mut(&mut self) -> &mut Round {
        &mut self.slot.current
    }

    fn play(&mut self, input: Input, turn: &Turn, events: &mut Vec<RoundEvent>) {
        self.round_mut().play_without_help(input, turn.now.monotonic_ms, events);
    }

    fn restart(&mut self, turn: &mut Turn) {
        self.slot.restart(turn.random);
    }

    fn finish(&mut self, turn: &mut Turn) -> Option<Box<dyn Ending>> {
        if !self.round().is_won() {
            return None;
        }
        let round = turn.record(self.round(), Origin::Free, Circumstances::default());
        Some(Box::new(WonRace { challenge: self.challenge.clone(), round }))
    }

    fn put_away(&self, now: Now, kept: &mut Kept) {
        let slot = self.slot.at_rest(now);
        if slot.has_progress() {
            kept.races.0.insert(0, Arc::new(Race { challenge: self.challenge.clone(), slot }));
            kept.free.choice.race = true;
        }
    }

    fn can_bring_back(&self, _: Left) -> bool {
        self.slot.dropped.is_some()
    }

    fn bring_back(&mut self, _: Left, _: &mut Turn) {
        self.slot.bring_back();
    }
}

#[derive(Debug)]
pub(super) struct WonRace {
    pub challenge: RoundChallenge,
    pub round: Round,
}

impl Ending for WonRace {
    fn next(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        self.again(turn)
    }

    fn again(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        Some(open(self.challenge.clone(), turn))
    }
}
