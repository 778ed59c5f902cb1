//! A step on the board.

use std::sync::Arc;

use hanoi_puzzle::{Puzzle, Solver};
use serde::Deserialize;

use super::{Bookmark, Grade, Step, Try, bookmark::RECURSION_DISKS, lessons::Task};
use crate::{
    coach::{mistake::Mistake, recursion::calls_begun},
    modes::{
        Circumstances, Ending, Event, Kept, Left, Mode, Origin, Slot, Target, Turn, mode::open_as,
        slot::OpenSlot,
    },
    now::Now,
    random::Random,
    round::{Input, Round, RoundEvent, Waste},
};

/// Resumes the step, or begins it.
pub(crate) fn open(step: Step, turn: &mut Turn) -> Box<dyn Mode> {
    Box::new(OpenStep::resumed(step, turn))
}

/// The first lesson, whose two-disk task then leads to level 1 in place of its own three disks.
pub(crate) fn welcome(turn: &mut Turn) -> Box<dyn Mode> {
    let mut open = OpenStep::resumed(Step::FIRST, turn);
    open.stop.is_welcome = open.stop.task == 1;
    Box::new(open)
}

pub(crate) fn start_over(step: Step, turn: &mut Turn) -> Box<dyn Mode> {
    turn.kept.journey.bookmarks.remove(&step);
    open(step, turn)
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum JourneyAction {
    /// In the recursion lesson: goes on by one call, or by the move where no call comes first.
    StepCall,
    /// In the recursion lesson: begins again with more or fewer disks.
    ResizeTower { by: i8 },
}

impl JourneyAction {
    pub(crate) fn apply(self, open: Option<&mut dyn Mode>, turn: &mut Turn, events: &mut Vec<Event>) {
        let mut happened = Vec::new();
        match (self, open_as::<OpenStep>(open)) {
            (Self::StepCall, Some(step)) => step.step_call(turn, &mut happened),
            (Self::ResizeTower { by }, Some(step)) => {
                let Some(disks) = step.resized(by) else { return };
                step.resize(disks, turn);
                events.push(Event::Restarted);
            }
            (_, None) => {}
        }
        events.extend(happened.into_iter().map(Event::Round));
    }
}

fn fresh(solver: Solver, random: &mut Random) -> Try {
    Try { round: Round::new(random.id(), solver), corrected: false }
}

/// Which task of which step.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stop {
    pub step: Step,
    pub task: u8,
    pub flawed: bool,
    pub is_welcome: bool,
}

impl Stop {
    pub fn lesson_task(self) -> Option<Task> {
        self.step.task(self.task)
    }

    pub fn target(self) -> Target {
        if self.is_welcome { Target::Welcome } else { Target::Journey { step: self.step } }
    }

    fn start(self) -> Bookmark {
        Bookmark { task: self.task, flawed: self.flawed, ..Bookmark::default() }
    }

    fn waste(self) -> Waste {
        let is_coached = self.step.is_coached() || self.lesson_task().is_some_and(Task::is_coached);
        if is_coached { Waste::TakenBack } else { Waste::Allowed }
    }
}

#[derive(Debug)]
pub(super) struct OpenStep {
    pub stop: Stop,
    pub slot: OpenSlot<Try>,
    /// The move that was taken back, until the position changes.
    pub slip: Option<Mistake>,
    /// Which of the calls before the next move is shown. `None` shows that move's own.
    pub call: Option<usize>,
}

impl OpenStep {
    fn resumed(step: Step, turn: &mut Turn) -> Self {
        let bookmark = turn.kept.journey.bookmarks.remove(&step).map(Arc::unwrap_or_clone);
        let Bookmark { task, flawed, slot } = bookmark.unwrap_or_default();
        Self::new(Stop { step, task, flawed, is_welcome: false }, slot, turn.random)
    }

    fn new(stop: Stop, mut slot: Slot<Try>, random: &mut Random) -> Self {
        // Every bookmark is checked when it is read, so its task exists.
        let puzzle = stop.step.puzzle_of(stop.task).unwrap_or(Puzzle::tower(*RECURSION_DISKS.start()));
        let slot = slot.open(|| fresh(Solver::new(puzzle), random));
        let mut open = Self { stop, slot, slip: None, call: None };
        open.forget_last_input();
        open
    }

    fn bookmark(&self, now: Now) -> Bookmark {
        Bookmark { slot: self.slot.at_rest(now), ..self.stop.start() }
    }

    fn forget_last_input(&mut self) {
        self.slip = None;
        self.call = (self.allows_solve() && self.round().track().moves() == 0).then_some(0);
    }

    /// The number of disks after a change, if the task allows that one.
    pub fn resized(&self, by: i8) -> Option<u8> {
        let disks = self.round().puzzle().disks().checked_add_signed(by)?;
        let is_allowed = self.stop.lesson_task()?.shows_calls() && by != 0;
        (is_allowed && RECURSION_DISKS.contains(&disks)).then_some(disks)
    }

    pub fn allows_solve(&self) -> bool {
        self.stop.lesson_task().is_some_and(Task::allows_solve)
    }

    fn step_call(&mut self, turn: &Turn, events: &mut Vec<RoundEvent>) {
        if !self.allows_solve() {
            return;
        }
        match self.call {
            Some(shown) => {
                let round = self.round();
                let calls = calls_begun(round.puzzle().disks(), round.track().moves().into());
                self.call = Some(shown + 1).filter(|&next| next < calls.len());
            }
            None => {
                self.play(Input::Solve, turn, events);
                self.call = Some(0);
            }
        }
        events.push(RoundEvent::Called);
    }

    fn resize(&mut self, disks: u8, turn: &mut Turn) {
        self.round_mut().rest(turn.now.monotonic_ms, &mut Vec::new());
        self.slot.replace(fresh(Solver::new(Puzzle::tower(disks)), turn.random));
        self.forget_last_input();
    }
}

impl Mode for OpenStep {
    fn round(&self) -> &Round {
        &self.slot.current.round
    }

    fn round_mut(&mut self) -> &mut Round {
        &mut self.slot.current.round
    }

    fn play(&mut self, input: Input, turn: &Turn, events: &mut Vec<RoundEvent>) {
        if input == Input::Solve && !self.allows_solve() {
            return;
        }
        let (waste, mut happened) = (self.stop.waste(), Vec::new());
        self.round_mut().play(input, waste, turn.now.monotonic_ms, &mut happened);
        for event in &happened {
            match *event {
                RoundEvent::Slipped { moved } => {
                    self.slip = Mistake::next_in(self.round(), moved);
                    self.slot.current.corrected = true;
                }
                RoundEvent::Moved { .. } | RoundEvent::Hinted => self.forget_last_input(),
                _ => {}
            }
        }
        events.append(&mut happened);
    }

    fn restart(&mut self, turn: &mut Turn) {
        self.slot.replace(fresh(self.round().solver().clone(), turn.random));
        self.forget_last_input();
    }

    fn finish(&mut self, turn: &mut Turn) -> Option<Box<dyn Ending>> {
        if !self.round().is_won() {
            return None;
        }
        let (stop @ Stop { step, task, .. }, mut won) = (self.stop, self.slot.current.clone());
        // A newcomer is not told of the star, so their first tower does not cost it.
        let flawed = !stop.is_welcome && (stop.flawed || won.flaw().is_some());
        let is_last = stop.lesson_task().is_none_or(Task::is_last);
        let grade = is_last.then_some(if flawed { Grade::Done } else { Grade::Starred });
        match grade {
            Some(grade) => turn.kept.journey.finish(step, grade),
            None => {
                let onward = Stop { task: task + 1, flawed, ..stop }.start();
                turn.kept.journey.bookmarks.insert(step, Arc::new(onward));
            }
        }
        if step.lesson().is_none() {
            let circumstances = Circumstances { coached: step.is_coached(), missed: None };
            won.round = turn.record(&won.round, Origin::Step(step.id()), circumstances);
        }
        let next = grade.and_then(|_| turn.kept.journey.next_after(step, turn.history));
        let is_next_begun = next.is_some_and(|next| turn.kept.journey.is_begun(next));
        Some(Box::new(WonStep { stop, won, grade, next, is_next_begun }))
    }

    fn put_away(&self, now: Now, kept: &mut Kept) {
        let mut bookmark = self.bookmark(now);
        let slot = &mut bookmark.slot;
        slot.current.iter_mut().chain(&mut slot.dropped).for_each(|kept| kept.round.release_table());
        if bookmark.has_progress() {
            kept.journey.bookmarks.insert(self.stop.step, Arc::new(bookmark));
        }
    }

    fn reopen(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        // An untouched round is not kept, and stays as it is unless a merge brought another.
        let is_untouched = !self.bookmark(turn.now).has_progress();
        let is_kept = turn.kept.journey.is_begun(self.stop.step);
        (is_kept || !is_untouched).then(|| self.stop.target().open(turn)).flatten()
    }

    fn can_bring_back(&self, _: Left) -> bool {
        self.slot.dropped.is_some()
    }

    fn bring_back(&mut self, _: Left, _: &mut Turn) {
        self.slot.bring_back();
        self.forget_last_input();
    }
}

#[derive(Debug)]
pub(super) struct WonStep {
    pub stop: Stop,
    pub won: Try,
    /// Of this play of the step. `None` until a lesson's last task.
    pub grade: Option<Grade>,
    /// What a finished step leads to.
    pub next: Option<Step>,
    pub is_next_begun: bool,
}

impl Ending for WonStep {
    fn next(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        if self.stop.is_welcome {
            return Target::Campaign.open(turn);
        }
        Some(open(if self.grade.is_some() { self.next? } else { self.stop.step }, turn))
    }

    fn again(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        if self.grade.is_some() {
            return Some(open(self.stop.step, turn));
        }
        turn.kept.journey.bookmarks.remove(&self.stop.step);
        let slot = Slot { current: Some(fresh(self.won.round.solver().clone(), turn.random)), dropped: None };
        Some(Box::new(OpenStep::new(self.stop, slot, turn.random)))
    }
}
