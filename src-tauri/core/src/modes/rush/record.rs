//! Finished runs.

use std::cmp::Reverse;

use super::{BESTS_SHOWN, Form, Sheet, deal};
use crate::{
    modes::{Key, Ledger, Record},
    now::is_date,
    random::Id,
    round::LONGEST_MS,
};

#[derive(Debug)]
pub(crate) struct RushRecord {
    pub id: Id,
    pub finished_at: i64,
    pub sheet: Sheet,
    /// Without the slips.
    pub moves: u32,
    /// Without what they cost.
    pub time_ms: u64,
}

impl RushRecord {
    pub fn is_valid(&self) -> bool {
        let on_last = self.moves.checked_sub(self.sheet.solved_moves());
        self.sheet.is_valid(self.time_ms)
            && on_last.is_some_and(|moves| moves < deal::minimum(self.sheet.score() + 1))
            && self.time_ms <= LONGEST_MS
            && is_date(self.finished_at)
    }

    /// The higher score, and of two equal ones the earlier. It also settles one run that ended on two devices.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        let standing = |run: &Self| (Reverse(run.sheet.score()), run.finished_at, run.id);
        standing(self) < standing(other)
    }
}

/// The best first. A run that solved nothing is none of them.
pub(super) fn bests(form: Form, ledger: &dyn Ledger) -> Vec<&RushRecord> {
    let mut bests: Vec<&RushRecord> = Vec::new();
    for record in ledger.range(Key::Rush(Id::FIRST)..=Key::Rush(Id::LAST)) {
        if let Record::Rush(run) = record
            && run.sheet.form == form
            && run.sheet.score() > 0
        {
            bests.insert(bests.partition_point(|best| best.is_ahead_of(run)), run);
            bests.truncate(BESTS_SHOWN);
        }
    }
    bests
}
