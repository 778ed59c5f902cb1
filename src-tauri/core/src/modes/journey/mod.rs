//! The Journey: the lessons, the road to eight disks, and six chapters of puzzles. Nothing is locked.

mod chapters;
mod map;
mod place;
mod play;
mod step;
#[cfg(test)]
mod tests;
mod view;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::Serialize;

pub(crate) use map::JourneyMap;
pub(crate) use place::{Place, Try};
pub(crate) use play::{open, open_afresh};
use step::Help;
pub(crate) use step::{Step, StepView};
pub(crate) use view::JourneyView;

use super::{Ledger, Shelf};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Grade {
    Done,
    /// In the minimum, with no hint, undo or correction.
    Starred,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Journey {
    /// Without the lessons, which have their own list.
    pub done: BTreeSet<Step>,
    pub starred: BTreeSet<Step>,
    /// Of the unfinished steps. They are shared, since every save copies the shelf.
    pub places: BTreeMap<Step, Arc<Place>>,
}

impl Journey {
    pub fn is_valid(&self) -> bool {
        let is_done_or_lesson = |step: &Step| self.done.contains(step) || step.lesson().is_some();
        self.done.iter().all(|step| step.lesson().is_none()) && self.starred.iter().all(is_done_or_lesson)
    }
}

/// Whether the step itself has been finished.
pub(crate) fn is_finished(step: Step, shelf: &Shelf) -> bool {
    step.lesson().map_or(shelf.journey.done.contains(&step), |lesson| shelf.lessons.done.contains(&lesson))
}

/// An Alone tower that has been played perfectly, wherever that was.
fn is_mastered(step: Step, ledger: &dyn Ledger) -> bool {
    step.help() == Some(Help::Alone) && step.tower().is_some_and(|disks| ledger.has_perfect_tower(disks))
}

fn grade(step: Step, shelf: &Shelf, ledger: &dyn Ledger) -> Option<Grade> {
    let grade = if shelf.journey.starred.contains(&step) { Grade::Starred } else { Grade::Done };
    (is_finished(step, shelf) || is_mastered(step, ledger)).then_some(grade)
}

fn finish(step: Step, grade: Grade, shelf: &mut Shelf) {
    match step.lesson() {
        Some(lesson) => shelf.lessons.done.insert(lesson),
        None => shelf.journey.done.insert(step),
    };
    if grade == Grade::Starred {
        shelf.journey.starred.insert(step);
    }
}

/// The first step that is not done, beyond the largest tower that was played perfectly if there is one.
pub(crate) fn next(shelf: &Shelf, ledger: &dyn Ledger) -> Option<Step> {
    let mastered = Step::in_order().filter(|&step| is_mastered(step, ledger)).last();
    let undone = || Step::in_order().filter(|&step| grade(step, shelf, ledger).is_none());
    undone().find(|&step| Some(step) > mastered).or_else(|| undone().next())
}
