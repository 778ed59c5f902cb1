//! What the page is shown of a step.

use hanoi_puzzle::{Move, Position};
use serde::Serialize;

use super::{
    Grade, Help, Step, StepView,
    bookmark::Flaw,
    lessons::{GuideView, LessonView},
    play::{OpenStep, Stop, WonStep},
};
use crate::{
    coach::{advice::Advice, mistake::Mistake, recursion::calls_begun, rhythm::Rhythm},
    modes::{History, Mode, ModeView, RoundView, Shown, Target, view::DroppedView},
    now::Now,
    round::Round,
};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct JourneyView {
    step: StepView,
    lesson: Option<LessonView>,
    /// It was opened by a newcomer's main button, and leads to level 1.
    is_welcome: bool,
    /// Where disk 1's round is drawn.
    rhythm: Option<Rhythm>,
    /// Where the best move is drawn.
    advice: Option<Advice>,
    /// The move to show a newcomer who does nothing.
    demo: Option<Move>,
    /// The move that was just taken back, or the first that a finished round wasted.
    mistake: Option<Mistake>,
    /// The number of that wasted move.
    mistake_at: Option<usize>,
    milestones: Option<Milestones>,
    sizes: Option<Sizes>,
    /// Once the step is finished: of this play of it.
    grade: Option<Grade>,
    flaw: Option<Flaw>,
    /// Once a main puzzle is finished: the positions that show its trick.
    key_positions: Option<Vec<Position>>,
    /// The step that a finished one leads to.
    next: Option<StepView>,
    /// Opening that step resumes it.
    is_next_begun: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Milestones {
    /// The largest disk that is not home.
    next: u8,
    /// The last move brought the one before it home.
    is_fresh: bool,
    /// Of its way. It would give a wasted move away, so Alone it stays at 0.
    percent: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Sizes {
    can_add: bool,
    can_remove: bool,
}

impl Milestones {
    fn new(step: Step, round: &Round) -> Option<Self> {
        let position = round.position();
        let next =
            (1..=step.tower()?).rev().find(|&disk| !round.puzzle().is_goal_peg(position.peg_of(disk)))?;
        // As many moves bring it home as then bring the smaller ones after it, and one more.
        let way = 1 << (next - 1);
        let made = (2 * way - 1_u32).saturating_sub(round.solver().distance(position)?);
        Some(Self {
            next,
            is_fresh: round.track().path.last().is_some_and(|last| last.disk > next),
            percent: if step.is_coached() { 100 * made / way } else { 0 },
        })
    }
}

impl JourneyView {
    fn new(stop: Stop, round: &Round) -> Self {
        Self {
            step: StepView::new(stop.step),
            lesson: stop.lesson_task().map(|task| task.view(round)),
            is_welcome: stop.is_welcome,
            rhythm: None,
            advice: None,
            demo: None,
            mistake: None,
            mistake_at: None,
            milestones: Milestones::new(stop.step, round),
            sizes: None,
            grade: None,
            flaw: None,
            key_positions: None,
            next: None,
            is_next_begun: false,
        }
    }
}

impl Shown for OpenStep {
    fn target(&self) -> Target {
        self.stop.target()
    }

    fn view(&self, now: Now, _: &History) -> RoundView {
        let (Stop { step, task, .. }, round) = (self.stop, self.round());
        let (solver, position) = (round.solver(), round.position());
        let mut view = JourneyView::new(self.stop, round);
        match (self.stop.lesson_task(), step.help(), step.tower()) {
            (Some(task), ..) => view.rhythm = task.rhythm(round),
            (_, Some(Help::Guided), Some(_)) => view.rhythm = Rhythm::new(solver, position),
            (_, Some(Help::Guided), None) => view.advice = Advice::new(solver, position),
            _ => {}
        }
        if let (Some(lesson), Some(call)) = (&mut view.lesson, self.call) {
            let stacks = calls_begun(position.disks(), round.track().moves().into());
            lesson.guide = stacks.into_iter().nth(call).map(|calls| GuideView::Stack { calls });
        }
        view.demo = ((step, task) == (Step::FIRST, 1)).then(|| round.best_move()).flatten();
        view.mistake.clone_from(&self.slip);
        let (can_add, can_remove) = (self.resized(1).is_some(), self.resized(-1).is_some());
        view.sizes = (can_add || can_remove).then_some(Sizes { can_add, can_remove });
        RoundView {
            shows_minimum: !self.stop.is_welcome,
            can_solve: self.allows_solve(),
            dropped: self.slot.dropped.as_ref().map(|dropped| DroppedView::new(&dropped.round)),
            ..RoundView::new(round, ModeView::Journey(Box::new(view)), now)
        }
    }
}

impl Shown for WonStep {
    fn target(&self) -> Target {
        self.stop.target()
    }

    fn view(&self, now: Now, _: &History) -> RoundView {
        let round = &self.won.round;
        let moves = round.track().path.iter().copied();
        let (mistake_at, mistake) = Mistake::first(round.solver(), moves).unzip();
        let view = JourneyView {
            mistake,
            mistake_at,
            flaw: self.won.flaw().or(self.stop.flawed.then_some(Flaw::EarlierTask)),
            grade: self.grade,
            key_positions: self.stop.step.key_positions(),
            next: self.next.map(StepView::new),
            is_next_begun: self.is_next_begun,
            ..JourneyView::new(self.stop, round)
        };
        let shown = RoundView::new(round, ModeView::Journey(Box::new(view)), now);
        RoundView { can_solve: false, perfect: shown.perfect && !self.won.corrected, ..shown }
    }
}
