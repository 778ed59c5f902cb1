//! A run on the board.

use std::sync::Arc;

use hanoi_puzzle::Solver;

use super::{Form, Run, RushRecord, handover::Handover, record::bests};
use crate::{
    coach::mistake::Mistake,
    modes::{
        Attempt, Ending, History, Kept, Key, Left, Mode, Record, Turn, race::RushChallenge, slot::OpenSlot,
    },
    now::Now,
    random::Id,
    round::{Input, Round, RoundEvent, Waste},
};

/// Resumes this form's run, or begins one.
pub(crate) fn open(form: Form, turn: &mut Turn) -> Box<dyn Mode> {
    let slot = turn.kept.rush.slot_mut(form).open(|| Run::new(form, turn.random));
    Box::new(OpenRush::new(slot))
}

/// Resumes the run against this challenge, or begins one. A run against another can be brought back.
pub(crate) fn open_race(race: RushChallenge, turn: &mut Turn) -> Box<dyn Mode> {
    let mut open = OpenRush::new(turn.kept.rush.raced.open(|| Run::racing(race.clone(), turn.random)));
    let is_against_it = |run: &Run| run.sheet.race.as_ref() == Some(&race);
    if !is_against_it(&open.slot.current) {
        open.record_so_far(turn);
        match open.slot.dropped.as_ref().is_some_and(is_against_it) {
            true => open.slot.bring_back(),
            false => open.slot.replace(Run::racing(race, turn.random)),
        }
    }
    Box::new(open)
}

/// The result of a run, over its last puzzle.
pub(crate) fn recall(id: Id, history: &History) -> Option<Box<dyn Ending>> {
    let Record::Rush(record) = history.get(Key::Rush(id))? else { return None };
    let round = Round::new(id, Solver::new(record.sheet.latest.puzzle));
    Some(Box::new(EndedRush::new(record.clone(), round, history)))
}

#[derive(Debug)]
pub(super) struct OpenRush {
    pub slot: OpenSlot<Run>,
    /// The move that was taken back, until the position changes.
    pub slip: Option<Mistake>,
    pub handover: Option<Handover>,
    /// By the player, from the pause screen.
    pub is_ended_early: bool,
}

impl OpenRush {
    fn new(slot: OpenSlot<Run>) -> Self {
        Self { slot, slip: None, handover: None, is_ended_early: false }
    }

    pub fn form(&self) -> Form {
        self.slot.current.sheet.form()
    }

    /// Either run may be about to lose its place.
    fn record_so_far(&self, turn: &mut Turn) {
        let slot = self.slot.at_rest(turn.now);
        for record in slot.iter().filter_map(|run| run.record_so_far(turn.now.utc_ms)) {
            turn.history.add(record);
        }
    }

    /// There is no hint, undo or Solve. Undo's first job, to put a held disk back, remains.
    fn allowed(&mut self, input: Input, now_ms: u64) -> Option<Input> {
        if self.handover.as_mut().is_some_and(|handover| handover.ignores(input, now_ms)) {
            return None;
        }
        self.handover = None;
        match input {
            Input::Undo => Some(Input::PutBack),
            Input::Redo | Input::Hint | Input::Solve => None,
            _ => Some(input),
        }
    }
}

impl Mode for OpenRush {
    fn round(&self) -> &Round {
        &self.slot.current.round
    }

    fn round_mut(&mut self) -> &mut Round {
        &mut self.slot.current.round
    }

    fn play(&mut self, input: Input, turn: &Turn, events: &mut Vec<RoundEvent>) {
        let now_ms = turn.now.monotonic_ms;
        let Some(input) = self.allowed(input, now_ms) else { return };
        let run = &mut self.slot.current;
        run.round.play(input, Waste::TakenBack, now_ms, events);
        match events.last() {
            Some(&RoundEvent::Slipped { moved }) => {
                self.slip = Mistake::next_in(&run.round, moved);
                run.slip(now_ms);
            }
            Some(RoundEvent::Moved { .. }) => self.slip = None,
            _ => {}
        }
        if run.round.is_won() {
            self.handover = Some(Handover::new(run.deal_next(now_ms), now_ms));
            events.push(RoundEvent::Solved);
        }
    }

    fn has_deadline(&self) -> bool {
        self.form() == Form::Timed
    }

    fn restart(&mut self, turn: &mut Turn) {
        self.record_so_far(turn);
        self.slot.replace(Run::again(&self.slot.current.sheet, turn.random));
        self.slip = None;
    }

    fn finish(&mut self, turn: &mut Turn) -> Option<Box<dyn Ending>> {
        self.slot.current.keep_time(turn.now.monotonic_ms);
        if let Some(handover) = &mut self.handover {
            handover.keep_time(turn.now.monotonic_ms);
        }
        let is_over = self.slot.current.is_over();
        if !is_over && !self.is_ended_early {
            return None;
        }
        self.round_mut().rest(turn.now.monotonic_ms, &mut Vec::new());
        self.record_so_far(turn);
        let record = Arc::new(self.slot.current.record(turn.now.utc_ms));
        turn.history.add(Record::Rush(record.clone()));
        // A slip from before the time ran out did not end the run.
        let is_by_slip = is_over && record.sheet.deadline_ms().is_none_or(|end_ms| end_ms < record.time_ms);
        Some(Box::new(EndedRush {
            is_halted: is_over,
            slip: self.slip.clone().filter(|_| is_by_slip),
            ..EndedRush::new(record, self.round().clone(), turn.history)
        }))
    }

    fn end(&mut self) -> bool {
        self.is_ended_early = self.slot.current.sheet.score() > 0;
        self.is_ended_early
    }

    fn put_away(&self, now: Now, kept: &mut Kept) {
        let mut slot = self.slot.clone();
        slot.current.keep_time(now.monotonic_ms);
        // A first puzzle that was only looked at is not dealt again.
        if slot.current.has_progress() || slot.dropped.is_some() {
            *kept.rush.slot_for(&self.slot.current.sheet) = slot.at_rest(now);
        }
    }

    fn reopen(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        let own = &self.slot.current;
        let kept = turn.kept.rush.slot_for(&own.sheet).current.as_ref();
        kept.or(own.has_progress().then_some(own))?.sheet.target().open(turn)
    }

    fn can_bring_back(&self, _: Left) -> bool {
        self.slot.dropped.is_some()
    }

    fn bring_back(&mut self, _: Left, turn: &mut Turn) {
        self.record_so_far(turn);
        self.slot.bring_back();
        self.slip = None;
    }

    fn after_pause(&mut self) {
        self.handover = None;
    }
}

#[derive(Debug)]
pub(super) struct EndedRush {
    pub record: Arc<RushRecord>,
    /// The one that was on the board.
    pub round: Round,
    pub earlier_best: Option<usize>,
    /// The clock or a slip has just stopped the player.
    pub is_halted: bool,
    /// The one that ended it, if one did.
    pub slip: Option<Mistake>,
}

impl EndedRush {
    fn new(record: Arc<RushRecord>, round: Round, history: &History) -> Self {
        let other_best = bests(record.sheet.form(), history).into_iter().find(|best| best.id != record.id);
        Self {
            earlier_best: other_best.map(|best| best.sheet.score()),
            record,
            round,
            is_halted: false,
            slip: None,
        }
    }
}

impl Ending for EndedRush {
    fn next(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        self.again(turn)
    }

    fn again(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        self.record.sheet.target().open(turn)
    }

    fn lasting_as(&self) -> Option<Id> {
        Some(self.record.id)
    }
}
