//! The help that a round has had, and how it passes between rounds of one puzzle.

use serde::{Deserialize, Serialize};

use super::{EntryKind, Round};

/// Nothing takes a mark away.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Marks {
    pub hint: bool,
    pub solve: bool,
}

impl Marks {
    pub fn any(self) -> bool {
        self.hint || self.solve
    }

    fn union(self, other: Self) -> Self {
        Self { hint: self.hint || other.hint, solve: self.solve || other.solve }
    }
}

impl Round {
    pub fn marks(&self) -> Marks {
        self.inherited.union(Marks { hint: self.track.hints > 0, solve: self.track.solve_used })
    }

    pub fn inherit(&mut self, marks: Marks) {
        self.inherited = self.inherited.union(marks);
    }

    /// The marks earned since this was last asked. They belong to the round that waited meanwhile too.
    pub fn pass_on_marks(&mut self) -> Marks {
        let earned = self.log.entries().skip(self.steps_passed_on).map(|step| Marks {
            hint: step.kind == EntryKind::Hint,
            solve: matches!(step.kind, EntryKind::Solve { .. }),
        });
        let marks = earned.fold(Marks::default(), Marks::union);
        self.steps_passed_on = self.log.len();
        marks
    }
}
