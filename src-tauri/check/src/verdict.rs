//! What the checker found, and what it assumed to find it.

use hanoi_puzzle::{Illegal, PuzzleView};
use serde::Serialize;

use crate::{answers::Order, disks::DiskNumbers, read::Layout};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ListGrade"))]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    Perfect,
    Solved,
    /// It solves the puzzle only under a guess.
    Unconfirmed,
    OtherPuzzle,
    Unfinished,
    Wrong,
}

/// The guess under which a list solves the puzzle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ListQuestion"))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Question {
    /// Its own names stand in this order, from the left.
    Pegs { names: Vec<String> },
    /// Each line names the target first.
    Order,
    /// The largest disk has the lowest number.
    LargestFirst,
    /// The number on this line, and on those like it, is not the disk's.
    Number { line: usize, text: String },
    /// This line has a move's shape, and is a remark.
    Remark { line: usize, text: String },
    /// This line is unlike the moves, and is one.
    Move { line: usize, text: String },
}

impl Question {
    /// The line to look at and its start, if there is one.
    pub fn quoted(&self) -> Option<(usize, &str)> {
        match self {
            Self::Number { line, text } | Self::Remark { line, text } | Self::Move { line, text } => {
                Some((*line, text))
            }
            Self::Pegs { .. } | Self::Order | Self::LargestFirst => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum MistakeReason {
    #[error("{rule}")]
    Illegal { rule: Illegal },
    /// Both as the list numbers its disks.
    #[error("it names disk {named}, but disk {top} is on top")]
    WrongDisk { named: u32, top: u8 },
    #[error("the puzzle was already solved")]
    AlreadySolved,
    #[error("there is no peg {name}")]
    NotAPeg { name: String },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mistake {
    pub line: usize,
    /// The move's place in the list, from 1.
    pub number: usize,
    pub reason: MistakeReason,
    /// The start of the line.
    pub text: String,
}

/// A puzzle that a list solves, though it is not the one that was set.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Instead {
    pub puzzle: PuzzleView,
    pub from: Option<u8>,
    pub perfect: bool,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Assumed {
    pub form: Layout,
    /// From the left, with `None` for a peg that is never named. Empty if none is.
    pub peg_names: Vec<Option<String>>,
    /// `None` where the lines themselves show the order.
    pub order: Option<Order>,
    pub disk_numbers: Option<DiskNumbers>,
    /// The first few.
    pub skipped_lines: Vec<usize>,
    pub skipped_count: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    pub grade: Grade,
    pub puzzle: String,
    pub pegs: u8,
    /// In the whole list, legal or not.
    pub moves: usize,
    pub minimum: u32,
    /// After the last legal move.
    pub moves_left: u32,
    pub question: Option<Question>,
    pub mistake: Option<Mistake>,
    pub instead: Option<Instead>,
    pub assumed: Assumed,
}
