use serde::Serialize;

use crate::{
    profile::NameFault,
    puzzle::{CodeFault, Illegal, Move},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Mover {
    Player,
    Undo,
    Redo,
    Solve,
}

/// Something that just happened, for the page to word, sound and announce.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GameEvent"))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum Event {
    PickedUp {
        disk: u8,
        peg: u8,
    },
    PutBack {
        disk: u8,
        peg: u8,
    },
    Moved {
        moved: Move,
        by: Mover,
    },
    Refused {
        peg: u8,
        reason: Illegal,
    },
    Hinted,
    /// The whole tower stands on a peg where it wins nothing.
    WrongPeg {
        peg: u8,
    },
    StepLimit {
        most: usize,
    },
    /// Solve would give up a daily's clear, and waits for `RevealSolution`.
    SolveNeedsConsent,
    Won,
    Restarted,
    BroughtBack,
    /// Nothing is being saved, so nothing saved can be erased.
    EraseRefused,
    CodeRefused {
        fault: CodeFault,
    },
    NameRefused {
        fault: NameFault,
    },
}

/// Trouble with saved data, most serious first.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum Notice {
    NewerVersion,
    OtherWindow,
    Unreadable {
        cause: String,
    },
    NotSaving {
        cause: String,
    },
    /// A file had no good copy, and what still validated was kept.
    Salvaged,
    /// A part of the history has no file at all.
    HistoryMissing,
    /// One copy was damaged, and the other loaded.
    Recovered,
}
