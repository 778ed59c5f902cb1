//! Joins another device's Journey to this one's.

use std::{cmp::Ordering, sync::Arc};

use super::{ImportSummary, unfinished::Joining};
use crate::modes::{
    GameKind, Origin, Shelf,
    journey::{Place, Step, is_finished},
};

pub(super) fn join(offered: &Shelf, shelf: &mut Shelf, joining: &mut Joining) {
    for place in shelf.journey.places.values_mut() {
        joining.drop_finished(&mut Arc::make_mut(place).slot);
    }
    for (&step, theirs) in &offered.journey.places {
        // A lesson leaves no record, so only this tells that a place in it is an old one.
        if step.lesson().is_some() && is_finished(step, shelf) {
            continue;
        }
        join_place(step, Arc::make_mut(shelf.journey.places.entry(step).or_default()), theirs, joining);
    }
    shelf.journey.places.retain(|_, place| place.has_progress());
    join_grades(offered, shelf, &mut joining.summary);
}

fn join_place(step: Step, ours: &mut Place, theirs: &Place, joining: &mut Joining) {
    let summary = &mut joining.summary;
    match theirs.task.cmp(&ours.task) {
        Ordering::Less => summary.left_out.behind += 1,
        Ordering::Equal => {
            joining.join(&mut ours.slot, &theirs.slot, |_| GameKind::Rounds(Origin::Step(step)));
        }
        Ordering::Greater => {
            let counts = if ours.has_progress() { &mut summary.replaced } else { &mut summary.added };
            counts.unfinished += 1;
            ours.clone_from(theirs);
        }
    }
}

fn join_grades(offered: &Shelf, Shelf { lessons, journey, .. }: &mut Shelf, summary: &mut ImportSummary) {
    let theirs = &offered.journey;
    // A lesson that is new here is counted as one, with its star or without.
    let is_known =
        |step: &&Step| step.lesson().map_or(journey.done.contains(step), |at| lessons.done.contains(&at));
    summary.steps = theirs.done.difference(&journey.done).count()
        + theirs.starred.difference(&journey.starred).filter(is_known).count();
    summary.lessons = offered.lessons.done.difference(&lessons.done).count();
    lessons.done.extend(&offered.lessons.done);
    journey.done.extend(&theirs.done);
    journey.starred.extend(&theirs.starred);
}
