//! Actions on the board. None of them knows which mode is open.

use super::{
    Event,
    stage::{Board, Stage},
};
use crate::{
    modes::{Left, Mode, Outcome, Turn},
    round::{Input, RoundEvent},
};

impl Stage {
    pub fn input(&mut self, input: Input, turn: &mut Turn, events: &mut Vec<Event>) {
        let now = turn.now;
        self.play(|mode, happened| mode.play(input, now, happened), turn, events);
    }

    pub fn step_call(&mut self, turn: &mut Turn, events: &mut Vec<Event>) {
        let now = turn.now;
        self.play(|mode, happened| mode.step_call(now, happened), turn, events);
    }

    /// Tells whether the time has ended the game.
    pub fn keep_time(&mut self, turn: &mut Turn, events: &mut Vec<Event>) -> bool {
        let now = turn.now;
        self.play(|mode, _| mode.keep_time(now), turn, events)
    }

    /// A win takes the round from its mode and enters it in the history in one step, so it is
    /// recorded exactly once. Tells whether there was one.
    fn play(
        &mut self,
        act: impl FnOnce(&mut dyn Mode, &mut Vec<RoundEvent>),
        turn: &mut Turn,
        events: &mut Vec<Event>,
    ) -> bool {
        let Some(board) = self.board() else { return false };
        let Board::Open(mode) = board else { return false };
        let mut happened = Vec::new();
        act(mode.as_mut(), &mut happened);
        events.extend(happened.into_iter().map(Event::Round));
        let is_over = mode.is_over();
        if is_over {
            *board = Board::Won(mode.win(turn));
            events.push(Event::Won);
        }
        is_over
    }

    pub fn solve(&mut self, steps: u8, turn: &mut Turn, events: &mut Vec<Event>) {
        let Some(Board::Open(mode)) = self.board() else { return };
        if !mode.allows_solve() {
            return;
        }
        if mode.is_at_stake(turn.ledger) {
            return events.push(Event::SolveNeedsConsent);
        }
        for _ in 0..steps {
            self.input(Input::Solve, turn, events);
            if self.mode().is_none_or(|mode| mode.round().is_full()) {
                break;
            }
        }
    }

    pub fn reveal_solution(&mut self, turn: &mut Turn) {
        if let Some(mode) = self.mode().filter(|mode| mode.is_at_stake(turn.ledger)) {
            mode.give_up(turn);
        }
    }

    pub fn escape(&mut self, turn: &mut Turn, events: &mut Vec<Event>) {
        if matches!(self, Self::Paused(_)) {
            self.resume(turn.now);
        } else if self.mode().is_some_and(|mode| mode.round().held().is_some()) {
            self.input(Input::PutBack, turn, events);
        } else {
            self.pause(turn.now, events);
        }
    }

    pub fn restart(&mut self, turn: &mut Turn, events: &mut Vec<Event>) {
        self.pause(turn.now, &mut Vec::new());
        if let Some(mode) = self.mode() {
            mode.restart(turn);
            self.resume(turn.now);
            events.push(Event::Restarted);
        } else {
            self.replay(|outcome, turn| outcome.again(turn), turn, events);
        }
    }

    pub fn resize(&mut self, by: i8, turn: &mut Turn, events: &mut Vec<Event>) {
        let Some(Board::Open(_)) = self.board() else { return };
        self.pause(turn.now, events);
        if self.mode().is_some_and(|mode| mode.resize(by, turn)) {
            events.push(Event::Restarted);
        }
        self.resume(turn.now);
    }

    pub fn again(&mut self, turn: &mut Turn, events: &mut Vec<Event>) {
        self.replay(|outcome, turn| outcome.retake(turn), turn, events);
    }

    fn replay(
        &mut self,
        open: fn(&dyn Outcome, &mut Turn) -> Option<Box<dyn Mode>>,
        turn: &mut Turn,
        events: &mut Vec<Event>,
    ) {
        if let Some(Board::Won(outcome)) = self.board()
            && let Some(mode) = open(outcome.as_ref(), turn)
        {
            self.enter(mode, turn.now);
            events.push(Event::Restarted);
        }
    }

    pub fn bring_back(&mut self, left: Left, turn: &mut Turn, events: &mut Vec<Event>) {
        if !self.mode().is_some_and(|mode| mode.can_bring_back(left)) {
            return;
        }
        self.pause(turn.now, &mut Vec::new());
        if let Some(mode) = self.mode() {
            mode.bring_back(left, turn);
        }
        self.resume(turn.now);
        events.push(Event::BroughtBack);
    }

    pub fn next(&mut self, turn: &mut Turn) {
        let Some(Board::Won(outcome)) = self.board() else { return };
        match outcome.next(turn) {
            Some(mode) => self.enter(mode, turn.now),
            None if matches!(self, Self::Practice(..)) => self.end_practice(),
            None => self.leave(turn),
        }
    }
}
