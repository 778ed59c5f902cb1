use hanoi_puzzle::{Disk, Illegal, Move};
use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Mover {
    Player,
    Undo,
    Redo,
    Solve,
}

/// Something that just happened on the board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum RoundEvent {
    PickedUp {
        /// As it is in the hand.
        disk: Disk,
        peg: u8,
    },
    PutBack {
        disk: Disk,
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
    /// A wasteful move was taken back at once, and is in no log.
    Slipped {
        moved: Move,
    },
    Hinted,
    /// Solve would give up a daily's clear, and waits for `RevealSolution`.
    SolveNeedsConsent,
    /// The puzzle is solved, and another follows with no result in between.
    Solved,
    /// The recursion lesson went on by one call.
    Called,
    /// The whole tower stands on a peg where it wins nothing.
    WrongPeg {
        peg: u8,
    },
    /// The stacks have the goal's shape, but the twins of this size lie in each other's places.
    WrongOrder {
        size: u8,
    },
    StepLimit {
        most: usize,
    },
}
