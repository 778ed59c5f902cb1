//! Playing on from a position of a puzzle, over whatever is open. Nothing is saved or recorded.

use serde::Serialize;

use super::{Ledger, Mode, ModeView, Outcome, RoundView, Shown, Turn};
use crate::{
    coach::mistake::Mistake, now::Now, puzzle::Puzzle, random::Random, round::Round, solver::Solver,
};

#[derive(Debug, Clone)]
struct Practice {
    round: Round,
}

/// `None` unless the position is an unsolved one of that puzzle.
pub(crate) fn open(code: &str, position: &str, random: &mut Random) -> Option<Box<dyn Mode>> {
    let puzzle: Puzzle = code.parse().ok()?;
    let from = puzzle.read_position(position).filter(|&from| !puzzle.is_goal(from))?;
    Some(Box::new(Practice { round: Round::starting_at(random.id(), Solver::new(puzzle), from) }))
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

    fn win(&self, _: &mut Turn) -> Box<dyn Outcome> {
        Box::new(self.clone())
    }
}

impl Outcome for Practice {
    fn next(&self, _: &mut Turn) -> Option<Box<dyn Mode>> {
        None
    }

    fn again(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        Some(Box::new(self.restarted(turn.random)))
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PracticeView {
    /// Whether the first move was a best one, once it is made.
    found: Option<bool>,
    /// What was wrong with it, until the next.
    mistake: Option<Mistake>,
}

impl Shown for Practice {
    fn view(&self, now: Now, _: &dyn Ledger) -> RoundView {
        let round = &self.round;
        let (solver, path) = (round.solver(), &round.track().path);
        let found = path.first().map(|&(first, _)| solver.is_best(round.start(), first));
        let mistake = match path[..] {
            [(only, _)] => Mistake::new(solver, None, round.start(), only),
            _ => None,
        };
        RoundView::new(round, ModeView::Practice(PracticeView { found, mistake }), now)
    }
}
