//! Playing on from a position of a puzzle, over whatever is open. Nothing is saved or recorded.

use hanoi_puzzle::{Position, Puzzle, Solver};
use serde::Serialize;

use super::{Ending, History, Mode, ModeView, RoundView, Shown, Target, Turn};
use crate::{coach::mistake::Mistake, now::Now, random::Random, round::Round};

#[derive(Debug, Clone)]
struct Practice {
    round: Round,
}

pub(super) fn open(puzzle: Puzzle, from: Position, random: &mut Random) -> Box<dyn Mode> {
    Box::new(Practice { round: Round::starting_at(random.id(), Solver::new(puzzle), from) })
}

impl Practice {
    fn restarted(&self, random: &mut Random) -> Self {
        Self { round: Round::starting_at(random.id(), self.round.solver().clone(), self.round.start()) }
    }
}

impl Mode for Practice {
    fn round(&self) -> &Round {
        &self.round
    }

    fn round_mut(&mut self) -> &mut Round {
        &mut self.round
    }

    fn restart(&mut self, turn: &mut Turn) {
        *self = self.restarted(turn.random);
    }

    fn finish(&mut self, _: &mut Turn) -> Option<Box<dyn Ending>> {
        if !self.round().is_won() {
            return None;
        }
        Some(Box::new(self.clone()))
    }
}

impl Ending for Practice {
    fn next(&self, _: &mut Turn) -> Option<Box<dyn Mode>> {
        None
    }

    fn again(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        Some(Box::new(self.restarted(turn.random)))
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PracticeView {
    /// Whether the first move was a best one, once it is made.
    found: Option<bool>,
    /// What was wrong with it, until the next.
    mistake: Option<Mistake>,
}

impl Shown for Practice {
    fn target(&self) -> Target {
        Target::Practice { code: *self.round.puzzle(), position: self.round.start() }
    }

    fn view(&self, now: Now, _: &History) -> RoundView {
        let round = &self.round;
        let (solver, path) = (round.solver(), &round.track().path);
        let found = path.first().map(|&first| solver.is_best(round.start(), first));
        let mistake = match path[..] {
            [only] => Mistake::new(solver, None, round.start(), only),
            _ => None,
        };
        RoundView::new(round, ModeView::Practice(PracticeView { found, mistake }), now)
    }
}
