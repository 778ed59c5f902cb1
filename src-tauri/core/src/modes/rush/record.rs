//! Finished runs.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{BESTS_SHOWN, Form, Sheet, deal};
use crate::{
    defaults::is_default,
    modes::{History, Key, Record},
    now::is_date,
    random::Id,
    round::LONGEST_MS,
};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RushRecord {
    pub id: Id,
    pub finished_at: i64,
    #[serde(flatten)]
    pub sheet: Sheet,
    /// Without the slips.
    pub moves: u32,
    /// Without what they cost.
    pub time_ms: u64,
    /// The run had not ended, and may yet be played on to a record that takes this one's place.
    #[serde(default, skip_serializing_if = "is_default")]
    pub so_far: bool,
}

impl RushRecord {
    pub fn is_valid(&self) -> bool {
        let on_last = self.moves.checked_sub(self.sheet.solved_moves());
        self.sheet.is_valid(self.time_ms)
            && on_last.is_some_and(|moves| moves < deal::minimum(self.sheet.score() + 1))
            && self.time_ms <= LONGEST_MS
            && is_date(self.finished_at)
    }

    /// Lower is better: the higher score, and of two equal ones the earlier.
    pub fn standing(&self) -> impl Ord + use<> {
        (Reverse(self.sheet.score()), self.finished_at, self.id)
    }

    /// Of two records of one run, the higher score stands, and of equals the one of its end.
    pub fn supersedes(&self, known: &Self) -> bool {
        let rank = |run: &Self| {
            (
                Reverse(run.sheet.score()),
                run.so_far,
                run.finished_at,
                run.moves,
                run.time_ms,
                run.sheet.slips(),
            )
        };
        rank(self) < rank(known)
    }
}

/// The best first. A run that solved nothing is none of them, nor is a race.
pub(super) fn bests(form: Form, history: &History) -> Vec<&RushRecord> {
    let runs = history.range(Key::Rush(Id::FIRST)..=Key::Rush(Id::LAST)).filter_map(|record| match record {
        Record::Rush(run)
            if run.sheet.form() == form && run.sheet.score() > 0 && run.sheet.race.is_none() =>
        {
            Some(run.as_ref())
        }
        _ => None,
    });
    let mut bests: Vec<_> = runs.collect();
    bests.sort_unstable_by_key(|run| run.standing());
    bests.truncate(BESTS_SHOWN);
    bests
}
