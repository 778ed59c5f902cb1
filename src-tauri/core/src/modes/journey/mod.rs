//! The Journey: the lessons, a main path through eight chapters of puzzles, and the road to eight disks at its side.
//! Nothing is locked.

mod bookmark;
mod chapters;
mod join;
mod lessons;
mod map;
mod next;
mod path;
mod play;
mod step;
mod stored;
#[cfg(test)]
mod tests;
mod trick;
mod view;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::Serialize;

use bookmark::{Bookmark, Try};
use chapters::Chapter;
pub(crate) use map::JourneyMap;
pub(crate) use play::{JourneyAction, open, start_over, welcome};
use step::Help;
pub(crate) use step::{Step, StepId, StepView};
pub(crate) use trick::TrickReplay;
pub(crate) use view::JourneyView;

use super::History;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    Done,
    /// In the minimum, with no hint, undo or correction.
    Starred,
}

#[derive(Debug, Clone, Default)]
pub struct Journey {
    done: BTreeSet<StepId>,
    starred: BTreeSet<StepId>,
    /// In an earlier version, the player closed the home screen's offer of the first lesson.
    offer_declined: bool,
    /// Of the unfinished steps. They are shared, since every save copies what is kept.
    bookmarks: BTreeMap<Step, Arc<Bookmark>>,
}

/// An Alone tower that has been played perfectly, wherever that was.
fn is_mastered(step: Step, history: &History) -> bool {
    let was_perfect = |disks| history.perfect_towers(disks).next().is_some();
    step.help() == Some(Help::Alone) && step.tower().is_some_and(was_perfect)
}

impl Journey {
    /// Opening it resumes it.
    pub fn is_begun(&self, step: Step) -> bool {
        self.bookmarks.contains_key(&step)
    }

    /// Whether the two-disk task is still news to the player, as far as the Journey knows.
    pub fn awaits_welcome(&self) -> bool {
        let is_past_it = self.bookmarks.get(&Step::FIRST).is_some_and(|bookmark| bookmark.task > 1);
        !self.offer_declined && self.done.is_empty() && !is_past_it
    }

    fn grade(&self, step: Step, history: &History) -> Option<Grade> {
        let id = step.id();
        let grade = if self.starred.contains(&id) { Grade::Starred } else { Grade::Done };
        (self.done.contains(&id) || is_mastered(step, history)).then_some(grade)
    }

    fn finish(&mut self, step: Step, grade: Grade) {
        self.done.insert(step.id());
        if grade == Grade::Starred {
            self.starred.insert(step.id());
        }
    }

    pub(crate) fn lessons_done(&self) -> usize {
        Step::all().filter(|step| step.lesson().is_some() && self.done.contains(&step.id())).count()
    }
}
