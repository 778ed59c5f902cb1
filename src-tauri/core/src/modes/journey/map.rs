//! The whole Journey, and how far the player has come.

use hanoi_puzzle::PuzzleView;
use serde::Serialize;

use super::{
    Grade, Journey, Step, StepView,
    chapters::{CHAPTERS, Chapter},
};
use crate::modes::History;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JourneyMap {
    chapters: Vec<ChapterView>,
    recursion: Option<StepEntry>,
    next: Option<Step>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ChapterView {
    chapter: Chapter,
    steps: Vec<StepEntry>,
    /// Those that the main path leaves out.
    practice: Vec<StepEntry>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct StepEntry {
    step: StepView,
    /// Of a lesson, its first.
    puzzle: PuzzleView,
    grade: Option<Grade>,
    /// Opening it resumes it.
    is_begun: bool,
}

impl JourneyMap {
    pub(crate) fn new(journey: &Journey, history: &History) -> Self {
        let entry = |step: Step| {
            Some(StepEntry {
                step: StepView::new(step),
                puzzle: PuzzleView::new(&step.puzzle_of(1)?),
                grade: journey.grade(step, history),
                is_begun: journey.is_begun(step),
            })
        };
        let chapter = |chapter: Chapter| {
            let entries = |is_practice| {
                chapter.steps().filter(|step| step.is_practice() == is_practice).filter_map(entry).collect()
            };
            ChapterView { chapter, steps: entries(false), practice: entries(true) }
        };
        Self {
            chapters: CHAPTERS.map(chapter).into(),
            recursion: entry(Step::RECURSION),
            next: journey.next(history),
        }
    }
}
