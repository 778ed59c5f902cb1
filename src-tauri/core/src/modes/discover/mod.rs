//! Discover: a pupil finds the formula from their own table of towers. The board shows no minimum, and gives no help.

mod play;
mod stored;
mod table;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use hanoi_puzzle::{Puzzle, Solver};
use serde::{Deserialize, Serialize};

use super::{Event, Slot, Turn};
use crate::{coach::legend::read_number, round::Round};

pub(crate) use play::{DiscoverView, open};
pub(crate) use table::DiscoveryTable;

pub(super) const DISKS: RangeInclusive<u8> = 1..=6;
const RIGHT_ROWS_BEFORE_PREDICTING: usize = 4;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Discovery {
    /// From one disk up.
    rows: [Row; *DISKS.end() as usize],
    prediction: Option<Prediction>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
struct Row {
    /// The pupil's fewest moves.
    best: Option<u32>,
    slot: Slot<Round>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct Prediction {
    disks: u8,
    moves: u32,
}

fn minimum(disks: u8) -> u32 {
    Solver::new(Puzzle::tower(disks)).minimum()
}

impl Row {
    fn is_right(&self, disks: u8) -> bool {
        self.best == Some(minimum(disks))
    }

    fn improve(&mut self, moves: u32) {
        self.best = Some(self.best.map_or(moves, |best| best.min(moves)));
    }
}

impl Discovery {
    fn row_mut(&mut self, disks: u8) -> &mut Row {
        &mut self.rows[usize::from(disks - DISKS.start())]
    }

    fn right_rows(&self) -> impl Iterator<Item = u8> {
        DISKS.zip(&self.rows).filter(|(disks, row)| row.is_right(*disks)).map(|(disks, _)| disks)
    }

    /// The tower after the tallest that is right, while its prediction is due.
    fn asks_for(&self) -> Option<u8> {
        let is_due = self.prediction.is_none() && self.right_rows().count() >= RIGHT_ROWS_BEFORE_PREDICTING;
        self.right_rows().last().filter(|_| is_due).map(|tallest| tallest + 1)
    }

    /// One that is unfinished, or else the smallest that is not right yet.
    fn next_tower(&self) -> Option<u8> {
        let begun = DISKS.zip(&self.rows).find(|(_, row)| row.slot.has_progress());
        let not_right = DISKS.zip(&self.rows).find(|(disks, row)| !row.is_right(*disks));
        begun.or(not_right).map(|(disks, _)| disks)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum DiscoverAction {
    /// Answers the table's question, with a number as it was typed.
    Predict { typed: String },
}

impl DiscoverAction {
    pub(crate) fn apply(self, turn: &mut Turn, events: &mut Vec<Event>) {
        let (Self::Predict { typed }, discovery) = (self, &mut turn.kept.discovery);
        let Some(disks) = discovery.asks_for() else { return };
        match read_number(&typed).ok().and_then(|moves| moves.try_into().ok()) {
            Some(moves) => discovery.prediction = Some(Prediction { disks, moves }),
            None => events.push(Event::PredictionRefused),
        }
    }
}
