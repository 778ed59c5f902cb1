//! Actions on the board. None of them knows which mode is open.

use super::stage::{Board, Stage};
use crate::{
    modes::{Ending, Event, Left, Mode, ModeAction, Turn},
    now::Now,
    round::{Input, RoundEvent},
};

impl Stage {
    pub fn input(&mut self, input: Input, turn: &mut Turn, events: &mut Vec<Event>) {
        let Some(mode) = self.mode_in_play() else { return };
        let mut happened = Vec::new();
        mode.play(input, turn, &mut happened);
        events.extend(happened.into_iter().map(Event::Round));
        self.finish(turn, events);
    }

    pub fn act_in_mode(&mut self, action: ModeAction, turn: &mut Turn, events: &mut Vec<Event>) {
        action.apply(self.mode_in_play(), turn, events);
    }

    /// A game that is over leaves its mode and enters the history in one step, so it is recorded
    /// exactly once. Tells whether there was one.
    pub fn finish(&mut self, turn: &mut Turn, events: &mut Vec<Event>) -> bool {
        let ending = self.mode_in_play().and_then(|mode| mode.finish(turn));
        let (Some(ending), Some(board)) = (ending, self.board()) else { return false };
        *board = Board::Won(ending);
        events.push(Event::Won);
        true
    }

    pub fn solve(&mut self, steps: u8, turn: &mut Turn, events: &mut Vec<Event>) {
        for _ in 0..steps {
            let before = events.len();
            self.input(Input::Solve, turn, events);
            if !matches!(events[before..], [.., Event::Round(RoundEvent::Moved { .. })]) {
                break;
            }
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
            self.replay(|ending, turn| ending.again(turn), turn, events);
        }
    }

    /// A game is finished only from the board, so a pause ends too.
    pub fn end(&mut self, now: Now) {
        if self.mode().is_some_and(|mode| mode.end()) {
            self.resume(now);
        }
    }

    pub fn again(&mut self, turn: &mut Turn, events: &mut Vec<Event>) {
        self.replay(|ending, turn| ending.retake(turn), turn, events);
    }

    fn replay(
        &mut self,
        open: fn(&dyn Ending, &mut Turn) -> Option<Box<dyn Mode>>,
        turn: &mut Turn,
        events: &mut Vec<Event>,
    ) {
        if let Some(Board::Won(ending)) = self.board()
            && let Some(mode) = open(ending.as_ref(), turn)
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
        let Some(Board::Won(ending)) = self.board() else { return };
        match ending.next(turn) {
            Some(mode) => self.enter(mode, turn.now),
            None if matches!(self, Self::Practice(..)) => self.end_practice(),
            None => self.leave(turn),
        }
    }
}
