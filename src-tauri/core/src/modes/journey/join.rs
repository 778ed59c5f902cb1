//! Joins another device's Journey to this one's.

use std::{cmp::Ordering, sync::Arc};

use super::{Bookmark, Journey, Step};
use crate::modes::{Counted, ImportSummary, Joining, Target};

pub(super) fn join(journey: &mut Journey, joining: &mut Joining) {
    let offered = &joining.offer.kept.journey;
    for bookmark in journey.bookmarks.values_mut() {
        joining.drop_finished(&mut Arc::make_mut(bookmark).slot);
    }
    for (&step, theirs) in &offered.bookmarks {
        // A lesson leaves no record, so only this tells that a bookmark in it is an old one.
        if step.lesson().is_some() && journey.done.contains(&step.id()) {
            continue;
        }
        join_bookmark(step, Arc::make_mut(journey.bookmarks.entry(step).or_default()), theirs, joining);
    }
    journey.bookmarks.retain(|_, bookmark| bookmark.has_progress());
    join_grades(offered, journey, &mut joining.summary);
}

fn join_bookmark(step: Step, ours: &mut Bookmark, theirs: &Bookmark, joining: &mut Joining) {
    let summary = &mut joining.summary;
    match theirs.task.cmp(&ours.task) {
        Ordering::Less => summary.left_out.behind += 1,
        Ordering::Equal => {
            joining.join(&mut ours.slot, &theirs.slot, Target::Journey { step });
        }
        Ordering::Greater => {
            let counts = if ours.has_progress() { &mut summary.replaced } else { &mut summary.added };
            counts.add(Counted::Unfinished, 1);
            ours.clone_from(theirs);
        }
    }
}

fn join_grades(theirs: &Journey, ours: &mut Journey, summary: &mut ImportSummary) {
    // A step that is new here is counted once, with its star or without.
    let new_stars = theirs.starred.difference(&ours.starred).filter(|id| ours.done.contains(id)).count();
    let (steps_before, lessons_before) = (ours.done.len(), ours.lessons_done());
    ours.done.extend(theirs.done.iter().cloned());
    ours.starred.extend(theirs.starred.iter().cloned());
    let lessons = ours.lessons_done() - lessons_before;
    summary.added.add(Counted::Lessons, lessons);
    summary.added.add(Counted::Steps, ours.done.len() - steps_before - lessons + new_stars);
}
