//! The lessons: tasks with a guide. Their words are the page's.
//!
//! The Journey plays them as steps. `openLesson` plays one over whatever is open, and keeps no place in it.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Ledger, Mode, ModeView, Outcome, RoundView, Shown, Turn};
use crate::{
    coach::{
        recursion::{Call, call_stack},
        rhythm::Rhythm,
    },
    now::Now,
    puzzle::{Move, Puzzle},
    random::Random,
    round::Round,
    solver::Solver,
};

pub(crate) const LESSONS: u8 = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Guide {
    None,
    Block,
    Rhythm,
    Chain,
    Stack,
    /// The call stack, with Solve allowed to make the moves.
    Watch,
}

#[derive(Debug, Clone, Copy)]
struct Terms {
    code: &'static str,
    guide: Guide,
    /// Passing takes the minimum.
    perfect: bool,
}

const fn any(code: &'static str, guide: Guide) -> Terms {
    Terms { code, guide, perfect: false }
}

const fn perfect(code: &'static str, guide: Guide) -> Terms {
    Terms { code, guide, perfect: true }
}

const TASKS: [&[Terms]; LESSONS as usize] = [
    &[any("11", Guide::None), any("111", Guide::None)],
    &[
        any("1111-1222", Guide::Block),
        any("1222-3222", Guide::None),
        any("3222", Guide::Block),
        perfect("1111", Guide::None),
    ],
    &[perfect("111", Guide::Rhythm), perfect("1111", Guide::Rhythm), perfect("11111", Guide::None)],
    &[perfect("2131", Guide::Chain), perfect("31221", Guide::None)],
    &[perfect("111", Guide::Watch), perfect("1111", Guide::Stack)],
];

#[derive(Debug, Clone, Default)]
pub(crate) struct Lessons {
    pub done: BTreeSet<u8>,
    pub offer_declined: bool,
}

impl Lessons {
    pub fn is_valid(&self) -> bool {
        self.done.iter().all(|lesson| (1..=LESSONS).contains(lesson))
    }

    pub fn first_undone(&self) -> Option<u8> {
        (1..=LESSONS).find(|lesson| !self.done.contains(lesson))
    }
}

/// One task of one lesson, both counted from 1.
#[derive(Debug, Clone, Copy)]
pub(super) struct Task {
    lesson: u8,
    number: u8,
    pub puzzle: Puzzle,
    terms: Terms,
    count: u8,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum GuideView {
    /// Disks 1 to `disks` move as one.
    Block {
        disks: u8,
    },
    /// The pegs that the smallest disk visits in turn.
    Rhythm {
        circuit: [u8; 3],
        smallest_next: bool,
    },
    Chain {
        chain: Vec<Move>,
    },
    Stack {
        calls: Vec<Call>,
    },
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct LessonView {
    lesson: u8,
    task: u8,
    tasks: u8,
    /// A move was wasted where the task allows none.
    astray: bool,
    passed: bool,
    has_next: bool,
    pub(super) guide: Option<GuideView>,
}

impl Task {
    pub fn new(lesson: u8, number: u8) -> Option<Self> {
        let tasks = TASKS.get(usize::from(lesson).checked_sub(1)?)?;
        let terms = *tasks.get(usize::from(number).checked_sub(1)?)?;
        Some(Self { lesson, number, puzzle: terms.code.parse().ok()?, terms, count: tasks.len() as u8 })
    }

    pub fn is_last(self) -> bool {
        self.number == self.count
    }

    /// The first lesson lets any legal move stand, since it is about which moves those are.
    pub fn is_coached(self) -> bool {
        self.lesson > 1
    }

    pub fn allows_solve(self) -> bool {
        self.terms.guide == Guide::Watch
    }

    pub fn shows_calls(self) -> bool {
        matches!(self.terms.guide, Guide::Stack | Guide::Watch)
    }

    pub fn rhythm(self, round: &Round) -> Option<Rhythm> {
        Rhythm::new(round.solver(), round.position()).filter(|_| self.terms.guide == Guide::Rhythm)
    }

    fn next(self) -> Option<Self> {
        Self::new(self.lesson, self.number + 1).or_else(|| Self::new(self.lesson + 1, 1))
    }

    fn begin(self, random: &mut Random) -> OpenTask {
        OpenTask { task: self, round: Round::new(random.id(), Solver::new(self.puzzle)) }
    }

    fn is_passed(self, round: &Round) -> bool {
        round.is_won() && !self.is_astray(round)
    }

    fn is_astray(self, round: &Round) -> bool {
        let solver = round.solver();
        self.terms.perfect && round.track().moves() + solver.distance(round.position()) > solver.minimum()
    }

    pub fn view(self, round: &Round) -> LessonView {
        let (disks, made, astray) = (round.puzzle().disks(), round.track().moves(), self.is_astray(round));
        let guide = match self.terms.guide {
            Guide::None => None,
            Guide::Block => Some(GuideView::Block { disks: disks - 1 }),
            Guide::Rhythm => Rhythm::new(round.solver(), round.start())
                .map(|Rhythm { circuit, .. }| GuideView::Rhythm { circuit, smallest_next: made % 2 == 0 }),
            Guide::Chain => Some(GuideView::Chain { chain: round.solver().chain(round.position()) }),
            Guide::Stack | Guide::Watch => {
                let calls =
                    if astray || round.is_won() { Vec::new() } else { call_stack(disks, made.into()) };
                Some(GuideView::Stack { calls })
            }
        };
        LessonView {
            lesson: self.lesson,
            task: self.number,
            tasks: self.count,
            astray,
            passed: self.is_passed(round),
            has_next: self.next().is_some(),
            guide,
        }
    }
}

#[derive(Debug, Clone)]
struct OpenTask {
    task: Task,
    round: Round,
}

pub(crate) fn open(lesson: u8, random: &mut Random) -> Option<Box<dyn Mode>> {
    Some(Box::new(Task::new(lesson, 1)?.begin(random)))
}

impl Shown for OpenTask {
    fn view(&self, now: Now, _: &dyn Ledger) -> RoundView {
        let mode = ModeView::Lesson { lesson: self.task.view(&self.round) };
        RoundView { can_solve: self.allows_solve(), ..RoundView::new(&self.round, mode, now) }
    }
}

impl Mode for OpenTask {
    fn round(&self) -> &Round {
        &self.round
    }

    fn round_mut(&mut self) -> &mut Round {
        &mut self.round
    }

    fn allows_solve(&self) -> bool {
        self.task.allows_solve()
    }

    fn restart(&mut self, turn: &mut Turn) {
        *self = self.task.begin(turn.random);
    }

    fn win(&self, turn: &mut Turn) -> Box<dyn Outcome> {
        if self.task.is_last() && self.task.is_passed(&self.round) {
            turn.shelf.lessons.done.insert(self.task.lesson);
        }
        Box::new(self.clone())
    }
}

impl Outcome for OpenTask {
    fn next(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        let task = if self.task.is_passed(&self.round) { self.task.next()? } else { self.task };
        Some(Box::new(task.begin(turn.random)))
    }

    fn again(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        Some(Box::new(self.task.begin(turn.random)))
    }
}
