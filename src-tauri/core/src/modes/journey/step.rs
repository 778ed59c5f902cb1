//! One step of the Journey: what it is played on, and with how much help.

use std::{fmt, str::FromStr, sync::Arc};

use hanoi_puzzle::{Position, Puzzle};
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_with::SerializeDisplay;

use super::{
    chapters::{CHAPTERS, Chapter, Holds},
    lessons::Task,
    path::{MainPuzzle, PATH},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Help {
    Guided,
    Watched,
    Alone,
}

const FADING_HELP: [Help; 3] = [Help::Guided, Help::Watched, Help::Alone];

/// Written as its chapter and number: `road-4`. Steps sort in the order of the map.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Step {
    chapter: Chapter,
    /// From 0.
    index: usize,
}

/// A step as results name it. It may be one that only a later version has.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct StepId(Arc<str>);

impl Chapter {
    pub(super) fn steps(self) -> impl Iterator<Item = Step> {
        let count = match self.holds() {
            Holds::Lessons(lessons) => lessons.len(),
            Holds::Towers(sizes) => sizes.len() * FADING_HELP.len(),
            Holds::Puzzles(codes) => codes.len(),
        };
        (0..count).map(move |index| Step { chapter: self, index })
    }
}

impl Step {
    pub const FIRST: Self = Self { chapter: Chapter::Method, index: 0 };
    pub const RECURSION: Self = Self { chapter: Chapter::Recursion, index: 0 };

    pub fn all() -> impl Iterator<Item = Self> {
        CHAPTERS.into_iter().flat_map(Chapter::steps).chain([Self::RECURSION])
    }

    /// The lessons of the method, and then the main puzzles.
    pub(super) fn main_path() -> impl Iterator<Item = Self> {
        let puzzles = PATH.iter().map(|main| Self { chapter: main.chapter, index: main.number - 1 });
        Chapter::Method.steps().chain(puzzles)
    }

    /// A link's name is in lower case.
    pub fn linked_as(name: &str) -> Option<Self> {
        Self::all().find(|step| step.to_string().eq_ignore_ascii_case(name))
    }

    pub(super) fn chapter(self) -> Chapter {
        self.chapter
    }

    pub fn id(self) -> StepId {
        StepId(self.to_string().into())
    }

    fn as_main(self) -> Option<&'static MainPuzzle> {
        PATH.iter().find(|main| (main.chapter, main.number) == (self.chapter, self.index + 1))
    }

    /// One of a chapter's puzzles that the main path leaves out.
    pub(super) fn is_practice(self) -> bool {
        matches!(self.chapter.holds(), Holds::Puzzles(_)) && self.as_main().is_none()
    }

    /// Those of its trick. `None` unless it is a main puzzle.
    pub(super) fn key_positions(self) -> Option<Vec<Position>> {
        let (main, puzzle) = (self.as_main()?, self.puzzle()?);
        main.keys.iter().map(|key| puzzle.read_position(key)).collect()
    }

    pub fn lesson(self) -> Option<u8> {
        let Holds::Lessons(lessons) = self.chapter.holds() else { return None };
        lessons.get(self.index).copied()
    }

    /// Its number of disks, on the road.
    pub fn tower(self) -> Option<u8> {
        let Holds::Towers(sizes) = self.chapter.holds() else { return None };
        sizes.get(self.index / FADING_HELP.len()).copied()
    }

    /// A lesson has one for each task instead.
    pub fn puzzle(self) -> Option<Puzzle> {
        match self.chapter.holds() {
            Holds::Puzzles(codes) => Puzzle::parse_draft(codes.get(self.index)?).ok(),
            _ => self.tower().map(Puzzle::tower),
        }
    }

    /// A lesson's tasks have guides instead.
    pub fn help(self) -> Option<Help> {
        match self.chapter.holds() {
            Holds::Lessons(_) => None,
            Holds::Towers(_) => Some(FADING_HELP[self.index % FADING_HELP.len()]),
            Holds::Puzzles(_) => Some(FADING_HELP.get(self.index).copied().unwrap_or(Help::Alone)),
        }
    }

    pub fn is_coached(self) -> bool {
        matches!(self.help(), Some(Help::Guided | Help::Watched))
    }

    pub(super) fn task(self, number: u8) -> Option<Task> {
        Task::new(self.lesson()?, number)
    }

    /// Any step but a lesson has just the one task. `None` where there is no such task.
    pub(super) fn puzzle_of(self, task: u8) -> Option<Puzzle> {
        self.task(task).map(|task| task.puzzle).or(self.puzzle().filter(|_| task == 1))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.chapter.name(), self.index + 1)
    }
}

impl FromStr for Step {
    type Err = &'static str;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        let of_chapter = |step: &Self| id.starts_with(step.chapter.name());
        let mut candidates = Self::all().filter(of_chapter);
        candidates.find(|step| step.to_string() == id).ok_or("no such step")
    }
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        // A later version may have this step, so a reader must be able to tell it from damage.
        id.parse().map_err(|_| Error::unknown_variant(&id, &[]))
    }
}

/// All that names a step.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StepView {
    id: Step,
    chapter: Chapter,
    /// Within its chapter, from 1.
    number: usize,
    help: Option<Help>,
    lesson: Option<u8>,
    /// Its number of disks, on the road.
    tower: Option<u8>,
    /// For a main puzzle, which has a name and a trick.
    main: Option<AmongMain>,
}

/// Which of its chapter's main puzzles a step is, from 1.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct AmongMain {
    place: usize,
    of: usize,
}

impl StepView {
    pub fn new(step: Step) -> Self {
        let (help, lesson, tower) = (step.help(), step.lesson(), step.tower());
        let siblings = || PATH.iter().filter(|main| main.chapter == step.chapter);
        let main = step.as_main().map(|own| AmongMain {
            place: siblings().filter(|main| main.number <= own.number).count(),
            of: siblings().count(),
        });
        Self { id: step, chapter: step.chapter, number: step.index + 1, help, lesson, tower, main }
    }
}
