//! One attempt at one puzzle: the hand, undo, hints, Solve and the clock. Every mode plays on this.

mod clock;
mod event;
mod homecomings;
mod input;
mod log;
mod marks;
mod observation;
mod stored;
#[cfg(test)]
mod tests;
mod track;

use hanoi_puzzle::{Disk, Illegal, Move, Position, Puzzle, Solver};

use crate::random::Id;

use clock::Clock;
pub(crate) use clock::LONGEST_MS;
pub(crate) use event::{Mover, RoundEvent};
use homecomings::Homecomings;
pub(crate) use homecomings::{Homecoming, to_hundredths};
pub use input::Input;
pub(crate) use input::Waste;
pub(crate) use log::{EntryKind, Log, LogEntry};
pub(crate) use marks::Marks;
pub(crate) use observation::Observation;
use observation::Observer;
pub(crate) use track::Track;

pub(crate) const MOST_STEPS: usize = 100_000;

#[derive(Debug, Clone, Copy)]
struct Hand {
    /// As it lay on its peg.
    disk: Disk,
    peg: u8,
    /// The press that is still down picked it up, so a release without a drag keeps it.
    just_picked: bool,
}

#[derive(Debug, Clone)]
pub struct Round {
    id: Id,
    solver: Solver,
    start: Position,
    log: Log,
    track: Track,
    homecomings: Homecomings,
    inherited: Marks,
    /// How many of its steps have passed their marks on.
    steps_passed_on: usize,
    hand: Option<Hand>,
    clock: Clock,
    begun: bool,
    /// `None` for a round that was begun before version 3.
    observer: Option<Observer>,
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
            homecomings: Homecomings::at_start(solver.puzzle(), position),
            solver,
            start: position,
            log: Log::default(),
            track: Track::new(position),
            inherited: Marks::default(),
            steps_passed_on: 0,
            hand: None,
            clock: Clock::default(),
            begun: false,
            observer: Some(Observer::default()),
        }
    }

    /// A round of another puzzle, on this one's clock, which runs on.
    pub fn followed_by(&self, id: Id, solver: Solver, now: u64) -> Self {
        let mut next = Self { clock: Clock::stopped_at(self.elapsed(now)), ..Self::new(id, solver) };
        next.begin(now);
        next
    }

    /// Makes this a round of its own, and no longer a copy of any other.
    pub fn fork(&mut self, id: Id) {
        self.id = id;
    }

    pub fn play(&mut self, input: Input, waste: Waste, now: u64, events: &mut Vec<RoundEvent>) {
        if self.is_won() {
            return;
        }
        if self.is_full() {
            return events.push(RoundEvent::StepLimit { most: MOST_STEPS });
        }
        match (input, self.hand) {
            (Input::Tap { peg } | Input::Press { peg }, None) => {
                self.pick_up(peg, matches!(input, Input::Press { .. }), now, events);
            }
            (Input::Press { .. }, Some(hand)) => self.hand = Some(Hand { just_picked: false, ..hand }),
            (Input::Drag { peg }, Some(hand)) if hand.peg != peg && self.position().top(peg).is_some() => {
                self.put_back(events);
                self.pick_up(peg, true, now, events);
            }
            (Input::Release { dragged: false, .. }, Some(hand)) if hand.just_picked => {
                self.hand = Some(Hand { just_picked: false, ..hand });
            }
            (Input::Tap { peg } | Input::Release { peg, .. }, Some(hand)) => {
                self.drop_on(peg, hand, waste, now, events)
            }
            (Input::GiveWay, Some(hand)) if hand.just_picked => self.put_back(events),
            (Input::Release { .. }, None) | (Input::GiveWay | Input::Drag { .. }, _) => {}
            (Input::PutBack, _) | (Input::Undo, Some(_)) => self.put_back(events),
            (Input::Undo, None) => self.step(EntryKind::Undo, Mover::Undo, now, events),
            (Input::Redo, _) => {
                self.put_back(events);
                self.step(EntryKind::Redo, Mover::Redo, now, events);
            }
            (Input::Hint, _) => self.hint(now, events),
            (Input::Solve, _) => {
                self.put_back(events);
                if let Some(Move { from, to, .. }) = self.best_move() {
                    self.step(EntryKind::Solve { from, to }, Mover::Solve, now, events);
                }
            }
        }
        if self.is_full() && !self.is_won() {
            self.rest(now, events);
            events.push(RoundEvent::StepLimit { most: MOST_STEPS });
        }
    }

    /// Hint and Solve do nothing.
    pub fn play_without_help(&mut self, input: Input, now: u64, events: &mut Vec<RoundEvent>) {
        if !matches!(input, Input::Hint | Input::Solve) {
            self.play(input, Waste::Allowed, now, events);
        }
    }

    /// Stops the clock and empties the hand, as a pause or leaving the board does.
    pub fn rest(&mut self, now: u64, events: &mut Vec<RoundEvent>) {
        self.put_back(events);
        self.clock.stop(now);
        self.observe(|observer| observer.hide_board(now));
    }

    pub fn wake(&mut self, now: u64) {
        self.observe(|observer| observer.show_board(now));
        if self.begun && !self.is_won() && !self.is_full() {
            self.clock.run(now);
        }
    }

    /// A disk that was only lifted and put back leaves no time on the clock, and nothing observed.
    pub fn forget_idle_time(&mut self) {
        if !self.has_progress() && !self.marks().any() {
            (self.clock, self.begun) = (Clock::default(), false);
            self.observer = Some(Observer::default());
        }
    }

    /// For a round that may wait a long time: its solver's table can take megabytes.
    pub fn release_table(&mut self) {
        self.solver = Solver::new(*self.puzzle());
    }

    fn observe(&mut self, note: impl FnOnce(&mut Observer)) {
        if let Some(observer) = &mut self.observer {
            note(observer);
        }
    }

    fn begin(&mut self, now: u64) {
        self.begun = true;
        self.clock.run(now);
    }

    fn pick_up(&mut self, peg: u8, just_picked: bool, now: u64, events: &mut Vec<RoundEvent>) {
        match self.position().top(peg) {
            Some(disk) => {
                self.begin(now);
                self.observe(|observer| observer.pick_up(now));
                self.hand = Some(Hand { disk, peg, just_picked });
                events.push(RoundEvent::PickedUp { disk: self.puzzle().toy().after_move(disk), peg });
            }
            None if self.puzzle().has_peg(peg) => {
                events.push(RoundEvent::Refused { peg, reason: Illegal::EmptyPeg { peg } });
            }
            None => {}
        }
    }

    fn drop_on(&mut self, peg: u8, hand: Hand, waste: Waste, now: u64, events: &mut Vec<RoundEvent>) {
        match self.puzzle().check(self.position(), hand.peg, peg) {
            Ok(moved) if waste == Waste::TakenBack && !self.solver.is_best(self.position(), moved) => {
                self.hand = None;
                events.push(RoundEvent::Slipped { moved });
            }
            Ok(Move { from, to, .. }) => {
                self.hand = None;
                self.step(EntryKind::Move { from, to }, Mover::Player, now, events);
            }
            Err(Illegal::SamePeg) => self.put_back(events),
            Err(Illegal::NoSuchPeg) => {}
            Err(reason) => {
                self.hand = Some(Hand { just_picked: false, ..hand });
                self.observe(Observer::refuse_drop);
                events.push(RoundEvent::Refused { peg, reason });
            }
        }
    }

    fn put_back(&mut self, events: &mut Vec<RoundEvent>) {
        events.extend(self.hand.take().map(|Hand { disk, peg, .. }| RoundEvent::PutBack { disk, peg }));
    }

    fn hint(&mut self, now: u64, events: &mut Vec<RoundEvent>) {
        if self.hand.map(|hand| hand.peg) != self.best_move().map(|best| best.from) {
            self.put_back(events);
        }
        // Asking again for a light that is on is the same hint.
        if !self.track.hint_lit {
            self.step(EntryKind::Hint, Mover::Player, now, events);
        }
        events.push(RoundEvent::Hinted);
    }

    fn step(&mut self, kind: EntryKind, by: Mover, now: u64, events: &mut Vec<RoundEvent>) {
        let Ok(moved) = self.track.take(self.solver.puzzle(), kind) else {
            return;
        };
        self.log.push(LogEntry { kind, at_ms: self.elapsed(now) });
        self.homecomings.follow(
            self.solver.puzzle(),
            self.track.position,
            self.log.len(),
            self.log.last_ms(),
        );
        self.begin(now);
        let Some(moved) = moved else { return };
        events.push(RoundEvent::Moved { moved, by });
        if self.is_won() {
            self.clock.stop(now);
        } else if let Some(peg) = self.misplaced_tower().filter(|_| by != Mover::Solve) {
            events.push(RoundEvent::WrongPeg { peg });
        } else if let Some(size) =
            self.puzzle().size_out_of_order(self.position()).filter(|_| by == Mover::Player)
        {
            events.push(RoundEvent::WrongOrder { size });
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

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// Of a round that is won or at rest.
    pub fn observation(&self) -> Option<Observation> {
        self.observer.as_ref().map(Observer::observation)
    }

    pub fn track(&self) -> &Track {
        &self.track
    }

    /// For each size that is home, largest first.
    pub fn homecomings(&self) -> &[Homecoming] {
        &self.homecomings.0
    }

    pub fn position(&self) -> Position {
        self.track.position
    }

    /// A magnet turns over as it is picked up.
    pub fn held(&self) -> Option<Disk> {
        self.hand.map(|hand| self.puzzle().toy().after_move(hand.disk))
    }

    pub fn best_move(&self) -> Option<Move> {
        self.solver.best_move(self.position()).map(|(best, _)| best)
    }

    pub fn elapsed(&self, now: u64) -> u64 {
        self.clock.elapsed(now).max(self.log.last_ms())
    }

    /// The time of a round that is won or at rest.
    pub fn final_ms(&self) -> u64 {
        self.elapsed(0)
    }

    pub fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    pub fn is_begun(&self) -> bool {
        self.begun
    }

    pub fn has_progress(&self) -> bool {
        !self.log.is_empty()
    }

    pub fn is_won(&self) -> bool {
        self.puzzle().is_goal(self.position())
    }

    /// Help or no help.
    pub fn is_won_in_minimum(&self) -> bool {
        self.is_won() && self.track.moves() == self.minimum()
    }

    pub fn has_undone(&self) -> bool {
        self.log.entries().any(|step| step.kind == EntryKind::Undo)
    }

    /// From where this round began.
    pub fn minimum(&self) -> u32 {
        self.solver.moves_left(self.start)
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn is_full(&self) -> bool {
        self.log.len() >= MOST_STEPS
    }
}
