//! The lessons' tasks. Their words are the page's.

use serde::Serialize;

use super::recursion::{Call, call_stack};
use crate::{
    puzzle::{Move, Puzzle},
    round::Round,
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

/// One task of one lesson, both counted from 1.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Task {
    pub lesson: u8,
    pub number: u8,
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
    guide: Option<GuideView>,
}

impl Task {
    pub fn new(lesson: u8, number: u8) -> Option<Self> {
        let tasks = TASKS.get(usize::from(lesson).checked_sub(1)?)?;
        let terms = *tasks.get(usize::from(number).checked_sub(1)?)?;
        Some(Self { lesson, number, puzzle: terms.code.parse().ok()?, terms, count: tasks.len() as u8 })
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.lesson, self.number + 1).or_else(|| Self::new(self.lesson + 1, 1))
    }

    pub fn is_last(self) -> bool {
        self.number == self.count
    }

    pub fn allows_solve(self) -> bool {
        self.terms.guide == Guide::Watch
    }

    pub fn is_passed(self, round: &Round) -> bool {
        round.is_won() && !self.is_astray(round)
    }

    fn is_astray(self, round: &Round) -> bool {
        let solver = round.solver();
        self.terms.perfect && round.track().moves() + solver.distance(round.position()) > solver.minimum()
    }

    pub fn view(self, round: &Round) -> LessonView {
        let (disks, made, astray) = (self.puzzle.disks(), round.track().moves(), self.is_astray(round));
        let guide = match self.terms.guide {
            Guide::None => None,
            Guide::Block => Some(GuideView::Block { disks: disks - 1 }),
            Guide::Rhythm => Some(GuideView::Rhythm {
                circuit: if disks % 2 == 1 { [1, 3, 2] } else { [1, 2, 3] },
                smallest_next: made % 2 == 0,
            }),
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
