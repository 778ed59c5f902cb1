use serde::Deserialize;

use crate::{history::LAST_DATE_MS, profile::Setting};

/// What the game needs from the world outside it.
#[derive(Debug, Clone, Copy)]
pub struct Now {
    pub(crate) monotonic_ms: u64,
    pub(crate) utc_ms: i64,
    pub(crate) seed: u64,
}

impl Now {
    /// `monotonic_ms` times rounds and must never go back. `utc_ms`, since 1970, picks the daily
    /// and dates records, and may jump. `seed` is any fresh random number.
    pub fn new(monotonic_ms: u64, utc_ms: i64, seed: u64) -> Self {
        Self { monotonic_ms, utc_ms: utc_ms.clamp(0, LAST_DATE_MS), seed }
    }
}

/// Everything that changes the game. An action that does not apply just now does nothing.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Action {
    /// Changes nothing, and gives the view.
    Refresh,
    GoHome,
    ChangeDisks {
        by: i8,
    },
    OpenFree,
    OpenCode {
        code: String,
    },
    OpenCampaign,
    StartOver,
    /// Without a number, the current one.
    OpenDaily {
        number: Option<u32>,
    },
    OpenLesson {
        lesson: u8,
    },
    DeclineLesson,
    /// Plays on from a position of a puzzle, over whatever is open. Nothing is saved or recorded.
    Practise {
        code: String,
        position: String,
    },
    /// Ends a lesson or a practice.
    EndPractice,

    /// Picks up from the peg, or drops on it.
    Tap {
        peg: u8,
    },
    /// A pointer goes down: picks up, or takes hold of the disk in the hand.
    Press {
        peg: u8,
    },
    /// The pointer comes up: drops, unless this same press picked up and never travelled.
    Release {
        peg: u8,
        dragged: bool,
    },
    PutBack,
    Undo,
    Redo,
    Hint,
    /// Plays up to `steps` moves of a shortest path.
    Solve {
        steps: u8,
    },
    /// Gives up the open daily's clear, which lets Solve play it.
    RevealSolution,
    Pause,
    Resume,
    /// Puts a held disk back; otherwise pauses or resumes.
    Escape,
    Restart,
    BringBack,
    /// What a result offers: the next level, task or size, or the same puzzle again.
    Next,

    NameScore {
        id: String,
        name: String,
    },
    Set {
        setting: Setting,
    },
    /// Merges the progress file that was last read.
    ConfirmImport,
    /// Erases all progress. Settings stay.
    Erase,
    DismissNotice,
}
