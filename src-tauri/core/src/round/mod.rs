//! One attempt at one puzzle: the hand, undo, hints, Solve and the clock. Every mode plays on this.

mod clock;
mod log;
#[cfg(test)]
mod tests;
mod track;

use serde::{Deserialize, Serialize};

use clock::Clock;
pub(crate) use clock::LONGEST_MS;
pub(crate) use log::{Log, Step, StepKind};
pub(crate) use track::Track;

use crate::{
    api::{Event, Mover},
    puzzle::{Illegal, Move, Position, Puzzle},
    random::Id,
    solver::Solver,
};

pub(crate) const MOST_STEPS: usize = 100_000;

/// The help that a round has had. Nothing takes a mark away.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Marks {
    pub hint: bool,
    pub solve: bool,
}

impl Marks {
    pub fn any(self) -> bool {
        self.hint || self.solve
    }

    fn and(self, other: Self) -> Self {
        Self { hint: self.hint || other.hint, solve: self.solve || other.solve }
    }
}

/// What a player can do to a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Input {
    Tap(u8),
    Press(u8),
    Release { peg: u8, dragged: bool },
    PutBack,
    Undo,
    Redo,
    Hint,
    Solve,
}

#[derive(Debug, Clone, Copy)]
struct Hand {
    disk: u8,
    peg: u8,
    /// The press that is still down picked it up, so a release without a drag keeps it.
    just_picked: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Round {
    id: Id,
    solver: Solver,
    log: Log,
    track: Track,
    inherited: Marks,
    hand: Option<Hand>,
    clock: Clock,
    begun: bool,
}

/// An unfinished round at rest.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct SavedRound {
    pub id: Id,
    pub puzzle: Puzzle,
    pub time_ms: u64,
    pub marks: Marks,
    pub steps: Log,
}

impl SavedRound {
    /// `None` unless the steps are legal, fit the time, and stop short of the goal.
    pub fn restore(&self) -> Option<Round> {
        let track = Track::replay(&self.puzzle, &self.steps)?;
        let sound = !self.puzzle.is_goal(track.position)
            && (self.steps.last_ms()..=LONGEST_MS).contains(&self.time_ms);
        sound.then(|| Round {
            log: self.steps.clone(),
            track,
            inherited: self.marks,
            clock: Clock::stopped_at(self.time_ms),
            begun: self.time_ms > 0 || !self.steps.0.is_empty(),
            ..Round::new(self.id, Solver::new(self.puzzle))
        })
    }
}

impl Round {
    pub fn new(id: Id, solver: Solver) -> Self {
        let start = solver.puzzle().start();
        Self::starting_at(id, solver, start)
    }

    /// For practice, which begins in the middle of a puzzle and is never saved.
    pub fn starting_at(id: Id, solver: Solver, position: Position) -> Self {
        Self {
            id,
            solver,
            log: Log::default(),
            track: Track::new(position),
            inherited: Marks::default(),
            hand: None,
            clock: Clock::default(),
            begun: false,
        }
    }

    pub fn save(&self, now: u64) -> SavedRound {
        SavedRound {
            id: self.id,
            puzzle: *self.puzzle(),
            time_ms: self.elapsed(now),
            marks: self.marks(),
            steps: self.log.clone(),
        }
    }

    pub fn play(&mut self, input: Input, now: u64, events: &mut Vec<Event>) {
        if self.is_won() {
            return;
        }
        if self.is_full() {
            return events.push(Event::StepLimit { most: MOST_STEPS });
        }
        match (input, self.hand) {
            (Input::Tap(peg) | Input::Press(peg), None) => {
                self.pick_up(peg, matches!(input, Input::Press(_)), now, events);
            }
            (Input::Press(_), Some(hand)) => self.hand = Some(Hand { just_picked: false, ..hand }),
            (Input::Release { dragged: false, .. }, Some(hand)) if hand.just_picked => {
                self.hand = Some(Hand { just_picked: false, ..hand });
            }
            (Input::Tap(peg) | Input::Release { peg, .. }, Some(hand)) => {
                self.drop_on(peg, hand, now, events)
            }
            (Input::Release { .. }, None) => {}
            (Input::PutBack, _) | (Input::Undo, Some(_)) => self.put_back(events),
            (Input::Undo, None) => self.step(StepKind::Undo, Mover::Undo, now, events),
            (Input::Redo, _) => {
                self.put_back(events);
                self.step(StepKind::Redo, Mover::Redo, now, events);
            }
            (Input::Hint, _) => self.hint(now, events),
            (Input::Solve, _) => {
                self.put_back(events);
                if let Some(Move { from, to, .. }) = self.best_move() {
                    self.step(StepKind::Solve { from, to }, Mover::Solve, now, events);
                }
            }
        }
        if self.is_full() && !self.is_won() {
            self.rest(now, events);
            events.push(Event::StepLimit { most: MOST_STEPS });
        }
    }

    /// Stops the clock and empties the hand, as a pause or leaving the board does.
    pub fn rest(&mut self, now: u64, events: &mut Vec<Event>) {
        self.put_back(events);
        self.clock.stop(now);
    }

    pub fn wake(&mut self, now: u64) {
        if self.begun && !self.is_won() && !self.is_full() {
            self.clock.run(now);
        }
    }

    pub fn inherit(&mut self, marks: Marks) {
        self.inherited = self.inherited.and(marks);
    }

    fn begin(&mut self, now: u64) {
        self.begun = true;
        self.clock.run(now);
    }

    fn pick_up(&mut self, peg: u8, just_picked: bool, now: u64, events: &mut Vec<Event>) {
        match self.position().top(peg) {
            Some(disk) => {
                self.begin(now);
                self.hand = Some(Hand { disk, peg, just_picked });
                events.push(Event::PickedUp { disk, peg });
            }
            None if self.puzzle().has_peg(peg) => {
                events.push(Event::Refused { peg, reason: Illegal::EmptyPeg { peg } });
            }
            None => {}
        }
    }

    fn drop_on(&mut self, peg: u8, hand: Hand, now: u64, events: &mut Vec<Event>) {
        match self.puzzle().check(self.position(), hand.peg, peg) {
            Ok(Move { from, to, .. }) => {
                self.hand = None;
                self.step(StepKind::Move { from, to }, Mover::Player, now, events);
            }
            Err(Illegal::SamePeg) => self.put_back(events),
            Err(Illegal::NoSuchPeg) => {}
            Err(reason) => {
                self.hand = Some(Hand { just_picked: false, ..hand });
                events.push(Event::Refused { peg, reason });
            }
        }
    }

    fn put_back(&mut self, events: &mut Vec<Event>) {
        events.extend(self.hand.take().map(|Hand { disk, peg, .. }| Event::PutBack { disk, peg }));
    }

    fn hint(&mut self, now: u64, events: &mut Vec<Event>) {
        if self.held() != self.best_move().map(|best| best.disk) {
            self.put_back(events);
        }
        // Asking again for a light that is on is the same hint.
        if !self.track.hint_lit {
            self.step(StepKind::Hint, Mover::Player, now, events);
        }
        events.push(Event::Hinted);
    }

    fn step(&mut self, kind: StepKind, by: Mover, now: u64, events: &mut Vec<Event>) {
        let step = Step { kind, at_ms: self.elapsed(now) };
        let Ok(moved) = self.track.take(self.solver.puzzle(), step) else {
            return;
        };
        self.log.0.push(step);
        self.begin(now);
        let Some(moved) = moved else { return };
        events.push(Event::Moved { moved, by });
        if self.is_won() {
            self.clock.stop(now);
        } else if let Some(peg) = self.misplaced_tower().filter(|_| by != Mover::Solve) {
            events.push(Event::WrongPeg { peg });
        }
    }

    /// A whole tower that the player built somewhere that does not win.
    fn misplaced_tower(&self) -> Option<u8> {
        let puzzle = self.puzzle();
        let wants_tower = puzzle.goal_pegs().next().is_some();
        self.position().tower_peg().filter(|_| wants_tower && self.position() != puzzle.start())
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.solver.puzzle()
    }

    pub fn track(&self) -> &Track {
        &self.track
    }

    pub fn position(&self) -> Position {
        self.track.position
    }

    pub fn held(&self) -> Option<u8> {
        self.hand.map(|hand| hand.disk)
    }

    pub fn best_move(&self) -> Option<Move> {
        self.solver.best_move(self.position()).map(|(best, _)| best)
    }

    pub fn marks(&self) -> Marks {
        self.inherited.and(Marks { hint: self.track.hints > 0, solve: self.track.solve_used })
    }

    pub fn elapsed(&self, now: u64) -> u64 {
        self.clock.elapsed(now).max(self.log.last_ms())
    }

    pub fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    pub fn is_begun(&self) -> bool {
        self.begun
    }

    pub fn has_progress(&self) -> bool {
        !self.log.0.is_empty()
    }

    pub fn is_won(&self) -> bool {
        self.puzzle().is_goal(self.position())
    }

    pub fn is_full(&self) -> bool {
        self.log.0.len() >= MOST_STEPS
    }
}
