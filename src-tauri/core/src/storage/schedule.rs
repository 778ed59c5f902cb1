//! When to save. All times are on the host's monotonic clock.

use crate::game::Activity;

/// In fast play. With the time a write takes, this is the quarter second that a kill can cost.
const BETWEEN_SAVES_MS: u64 = 100;
/// On a machine with few cores, a save that began at once would hold up the answer to the move.
const ANSWER_FIRST_MS: u64 = 8;
/// While a clock runs, or after a save has failed.
const UNPROMPTED_MS: u64 = 2_000;
/// While a clock runs towards a deadline, so that a kill gives next to no time back.
const COUNTING_DOWN_MS: u64 = 200;

/// After a save.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum LeftToDo {
    Nothing,
    /// It failed, or another window has the folder.
    Retry,
    /// A save writes one waiting chunk, so that a move never waits behind many.
    Chunks,
}

#[derive(Debug, Default)]
pub(super) struct Schedule {
    /// `None` while the files may need mending, whatever the player does.
    actions_seen: Option<u64>,
    due_ms: Option<u64>,
    not_before_ms: u64,
}

impl Schedule {
    pub fn due_ms(&self) -> Option<u64> {
        self.due_ms
    }

    pub fn observe(&mut self, activity: Activity, now_ms: u64) {
        if self.actions_seen.replace(activity.actions) != Some(activity.actions) {
            let soon_ms = now_ms.saturating_add(ANSWER_FIRST_MS).max(self.not_before_ms);
            self.due_ms = Some(self.due_ms.map_or(soon_ms, |due_ms| due_ms.min(soon_ms)));
        }
    }

    pub fn save_soon(&mut self) {
        self.actions_seen = None;
    }

    pub fn note_save(&mut self, activity: Activity, left: LeftToDo, now_ms: u64) {
        let rest_ms = if activity.is_clock_running { BETWEEN_SAVES_MS } else { 0 };
        self.not_before_ms = now_ms.saturating_add(rest_ms);
        self.due_ms = match left {
            LeftToDo::Chunks => Some(now_ms),
            LeftToDo::Nothing if !activity.is_clock_running => None,
            LeftToDo::Nothing if activity.has_deadline => Some(now_ms.saturating_add(COUNTING_DOWN_MS)),
            LeftToDo::Nothing | LeftToDo::Retry => Some(now_ms.saturating_add(UNPROMPTED_MS)),
        };
    }
}
