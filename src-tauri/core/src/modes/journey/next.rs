//! Which step comes next.

use super::{Chapter, Journey, Step, is_mastered};
use crate::modes::{History, Origin};

/// Whether the puzzle of the Journey that was finished last, if any, is off the road.
fn has_left_the_road(history: &History) -> bool {
    let latest = history.rounds().rev().find_map(|round| match &round.origin {
        Origin::Step(id) => Some(id),
        _ => None,
    });
    latest.is_some_and(|id| Chapter::Road.steps().all(|step| step.id() != *id))
}

impl Journey {
    /// For the home screen and the map. A player who is on the road stays there until they finish a puzzle elsewhere.
    pub(crate) fn next(&self, history: &History) -> Option<Step> {
        let has_begun_the_road =
            Chapter::Road.steps().any(|step| self.is_begun(step) || self.done.contains(&step.id()));
        let on_the_road = self.next_on_the_road(history).filter(|_| has_begun_the_road);
        on_the_road
            .filter(|_| !has_left_the_road(history))
            .or_else(|| self.next_on_the_path(history))
            .or(on_the_road)
    }

    /// For a step's result: what follows it on the road, in its chapter's practice, or on the main path.
    pub(super) fn next_after(&self, finished: Step, history: &History) -> Option<Step> {
        match finished.chapter() {
            Chapter::Recursion => None,
            Chapter::Road => {
                Chapter::Road.steps().find(|&step| step > finished).or_else(|| self.next_on_the_path(history))
            }
            chapter if finished.is_practice() => {
                chapter.steps().find(|&step| step > finished && step.is_practice())
            }
            _ => {
                let later = Step::main_path().skip_while(|&step| step != finished);
                self.first_undone(later, history).or_else(|| self.next_on_the_path(history))
            }
        }
    }

    /// A player who has built a perfect tower of the road needs no lesson, so those come last.
    fn next_on_the_path(&self, history: &History) -> Option<Step> {
        let knows_the_method = Chapter::Road.steps().any(|step| is_mastered(step, history));
        let wanted = Step::main_path().filter(|step| step.lesson().is_none() || !knows_the_method);
        self.first_undone(wanted.chain(Chapter::Method.steps()), history)
    }

    /// Beyond the largest tower that was played perfectly.
    fn next_on_the_road(&self, history: &History) -> Option<Step> {
        let mastered = Chapter::Road.steps().filter(|&step| is_mastered(step, history)).last();
        self.first_undone(Chapter::Road.steps().filter(|&step| Some(step) > mastered), history)
    }

    fn first_undone(&self, mut steps: impl Iterator<Item = Step>, history: &History) -> Option<Step> {
        steps.find(|&step| self.grade(step, history).is_none())
    }
}
