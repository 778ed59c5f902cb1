//! How the Journey is saved.

use std::{collections::BTreeSet, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Bookmark, Journey, Step, StepId, join};
use crate::modes::{Joining, Keeper, Part, Purpose, Unread};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Stored {
    /// Several add up.
    Journey(Grades),
    OpenStep(Box<StoredBookmark>),
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Grades {
    done: BTreeSet<StepId>,
    starred: BTreeSet<StepId>,
    #[serde(default)]
    offer_declined: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredBookmark {
    step: Step,
    #[serde(flatten)]
    bookmark: Bookmark,
}

impl Keeper for Journey {
    fn store(&self, purpose: Purpose) -> Vec<Part> {
        let grades = Grades {
            done: self.done.clone(),
            starred: self.starred.clone(),
            offer_declined: self.offer_declined,
        };
        let mut stored = Vec::from_iter((grades != Grades::default()).then_some(Stored::Journey(grades)));
        for (&step, bookmark) in &self.bookmarks {
            let mut bookmark = Bookmark::clone(bookmark);
            bookmark.slot.dropped.take_if(|_| purpose == Purpose::Export);
            stored.push(Stored::OpenStep(Box::new(StoredBookmark { step, bookmark })));
        }
        stored.iter().map(Part::new).collect()
    }

    fn check(&self, part: &Part) -> Result<(), Unread> {
        part.check(|stored| match stored {
            Stored::Journey(grades) => grades.starred.is_subset(&grades.done),
            Stored::OpenStep(open) => open.bookmark.is_valid(open.step),
        })
    }

    fn restore(&mut self, parts: &[Part]) -> bool {
        for stored in Part::read_all(parts) {
            match stored {
                Stored::Journey(Grades { done, starred, offer_declined }) => {
                    self.done.extend(done);
                    self.starred.extend(starred);
                    self.offer_declined |= offer_declined;
                }
                Stored::OpenStep(open) => {
                    _ = self.bookmarks.entry(open.step).or_insert(Arc::new(open.bookmark))
                }
            }
        }
        true
    }

    fn join(&mut self, joining: &mut Joining) {
        join::join(self, joining);
    }
}
