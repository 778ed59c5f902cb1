//! The lessons: steps that have several tasks, each with a guide. Their words are the page's.

use hanoi_puzzle::{Move, Puzzle};
use serde::Serialize;

use crate::{
    coach::{
        recursion::{Call, call_stack},
        rhythm::Rhythm,
    },
    round::Round,
};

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

/// For each lesson, the code and the guide of each task.
const TASKS: [&[(&str, Guide)]; 5] = [
    &[("11", Guide::None), ("111", Guide::None)],
    &[("1111-1222", Guide::Block), ("1222-3222", Guide::None), ("3222", Guide::Block), ("1111", Guide::None)],
    &[("111", Guide::Rhythm), ("1111", Guide::Rhythm), ("11111", Guide::None)],
    &[("2131", Guide::Chain), ("31221", Guide::None)],
    &[("111", Guide::Watch), ("1111", Guide::Stack)],
];

/// One task of one lesson, both counted from 1.
#[derive(Debug, Clone, Copy)]
pub(super) struct Task {
    lesson: u8,
    number: u8,
    pub puzzle: Puzzle,
    guide: Guide,
    count: u8,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum GuideView {
    /// Disks 1 to `disks` move as one.
    Block {
        disks: u8,
    },
    Rhythm,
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
pub struct LessonView {
    lesson: u8,
    task: u8,
    tasks: u8,
    pub(super) guide: Option<GuideView>,
}

impl Task {
    pub fn new(lesson: u8, number: u8) -> Option<Self> {
        let tasks = TASKS.get(usize::from(lesson).checked_sub(1)?)?;
        let (code, guide) = *tasks.get(usize::from(number).checked_sub(1)?)?;
        Some(Self { lesson, number, puzzle: code.parse().ok()?, guide, count: tasks.len() as u8 })
    }

    pub fn is_last(self) -> bool {
        self.number == self.count
    }

    /// The first lesson lets any legal move stand, since it is about which moves those are.
    pub fn is_coached(self) -> bool {
        self.lesson > 1
    }

    pub fn allows_solve(self) -> bool {
        self.guide == Guide::Watch
    }

    pub fn shows_calls(self) -> bool {
        matches!(self.guide, Guide::Stack | Guide::Watch)
    }

    pub fn rhythm(self, round: &Round) -> Option<Rhythm> {
        Rhythm::new(round.solver(), round.position()).filter(|_| self.guide == Guide::Rhythm)
    }

    pub fn view(self, round: &Round) -> LessonView {
        let (disks, made) = (round.puzzle().disks(), round.track().moves());
        let guide = match self.guide {
            Guide::None => None,
            Guide::Block => Some(GuideView::Block { disks: disks - 1 }),
            Guide::Rhythm => Some(GuideView::Rhythm),
            Guide::Chain => Some(GuideView::Chain { chain: round.solver().chain(round.position()) }),
            Guide::Stack | Guide::Watch if round.is_won() => Some(GuideView::Stack { calls: Vec::new() }),
            Guide::Stack | Guide::Watch => Some(GuideView::Stack { calls: call_stack(disks, made.into()) }),
        };
        LessonView { lesson: self.lesson, task: self.number, tasks: self.count, guide }
    }
}
