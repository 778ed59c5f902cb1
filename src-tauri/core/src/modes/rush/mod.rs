//! Rush: as many short puzzles as possible, in three minutes or until the third slip.

mod deal;
mod handover;
mod play;
mod record;
mod run;
mod sheet;
mod stored;
#[cfg(test)]
mod tests;
mod view;

use hanoi_puzzle::Puzzle;
use serde::Serialize;

use super::{Slot, Target};
use crate::random::Id;

pub(crate) use play::{open, open_race, recall};
pub(crate) use record::RushRecord;
use run::Run;
use sheet::{Dealt, Sheet};
pub(crate) use view::{RushLobby, RushView};

const LENGTH_MS: u64 = 180_000;
const SLIP_COST_MS: u64 = 5_000;
/// Without the clock, this slip ends the run.
const LAST_SLIP: u32 = 3;
/// Far beyond any player. It keeps a run small enough to save at every move.
const MOST_SOLVED: usize = 1_000;
const BESTS_SHOWN: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RushForm"))]
#[serde(rename_all = "camelCase")]
pub enum Form {
    Timed,
    Untimed,
}

impl Form {
    pub const ALL: [Self; 2] = [Self::Timed, Self::Untimed];

    pub fn new(is_timed: bool) -> Self {
        if is_timed { Self::Timed } else { Self::Untimed }
    }

    fn target(self) -> Target {
        Target::Rush { timed: self == Self::Timed }
    }
}

pub(super) fn first_puzzle(seed: Id) -> Puzzle {
    deal::draw(&[], seed)
}

/// Whether a challenge can have it.
pub(super) fn is_score(score: usize) -> bool {
    (1..=MOST_SOLVED).contains(&score)
}

/// Each form keeps its own unfinished run, and a race disturbs neither.
#[derive(Debug, Clone, Default)]
pub struct Rush {
    timed: Slot<Run>,
    untimed: Slot<Run>,
    raced: Slot<Run>,
}

impl Rush {
    pub fn slot(&self, form: Form) -> &Slot<Run> {
        match form {
            Form::Timed => &self.timed,
            Form::Untimed => &self.untimed,
        }
    }

    pub fn slot_mut(&mut self, form: Form) -> &mut Slot<Run> {
        match form {
            Form::Timed => &mut self.timed,
            Form::Untimed => &mut self.untimed,
        }
    }

    fn slots(&self) -> [&Slot<Run>; 3] {
        [&self.timed, &self.untimed, &self.raced]
    }

    /// Where a run with this sheet is kept.
    fn slot_for(&mut self, sheet: &Sheet) -> &mut Slot<Run> {
        if sheet.race.is_some() { &mut self.raced } else { self.slot_mut(sheet.form()) }
    }
}
