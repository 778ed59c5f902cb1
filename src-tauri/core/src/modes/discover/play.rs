//! One of the pupil's towers on the board.

use hanoi_puzzle::{Puzzle, Solver};
use serde::Serialize;

use super::DiscoveryTable;
use crate::{
    modes::{
        Circumstances, Ending, History, Kept, Left, Mode, ModeView, Origin, RoundView, Shown, Target, Turn,
        slot::OpenSlot, view::DroppedView,
    },
    now::Now,
    round::{Input, Round, RoundEvent},
};

/// Resumes the tower, or begins it. `disks` must be among the table's.
pub(crate) fn open(disks: u8, turn: &mut Turn) -> Box<dyn Mode> {
    let fresh = || Round::new(turn.random.id(), Solver::new(Puzzle::tower(disks)));
    let slot = turn.kept.discovery.row_mut(disks).slot.open(fresh);
    Box::new(OpenTower { slot, table: DiscoveryTable::new(&turn.kept.discovery) })
}

struct OpenTower {
    slot: OpenSlot<Round>,
    table: DiscoveryTable,
}

impl Mode for OpenTower {
    fn round(&self) -> &Round {
        &self.slot.current
    }

    fn round_mut(&mut self) -> &mut Round {
        &mut self.slot.current
    }

    fn play(&mut self, input: Input, turn: &Turn, events: &mut Vec<RoundEvent>) {
        self.round_mut().play_without_help(input, turn.now.monotonic_ms, events);
    }

    fn restart(&mut self, turn: &mut Turn) {
        self.slot.restart(turn.random);
    }

    fn finish(&mut self, turn: &mut Turn) -> Option<Box<dyn Ending>> {
        if !self.round().is_won() {
            return None;
        }
        let round = turn.record(self.round(), Origin::Discover, Circumstances::default());
        turn.kept.discovery.row_mut(round.puzzle().disks()).improve(round.track().moves());
        Some(Box::new(WonTower { round, table: DiscoveryTable::new(&turn.kept.discovery) }))
    }

    fn put_away(&self, now: Now, kept: &mut Kept) {
        let slot = self.slot.at_rest(now);
        if slot.has_progress() {
            kept.discovery.row_mut(self.round().puzzle().disks()).slot = slot;
        }
    }

    fn reopen(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        // An untouched tower is not kept, and stays as it is unless a merge brought another.
        let disks = self.round().puzzle().disks();
        let is_kept = turn.kept.discovery.row_mut(disks).slot.has_progress();
        (is_kept || self.round().has_progress()).then(|| open(disks, turn))
    }

    fn can_bring_back(&self, _: Left) -> bool {
        self.slot.dropped.is_some()
    }

    fn bring_back(&mut self, _: Left, _: &mut Turn) {
        self.slot.bring_back();
    }
}

struct WonTower {
    round: Round,
    table: DiscoveryTable,
}

impl WonTower {
    /// The same tower until it is right. `None` leads to the table, which has a question or is full.
    fn next_tower(&self) -> Option<u8> {
        if !self.round.is_won_in_minimum() {
            return Some(self.round.puzzle().disks());
        }
        self.table.next.filter(|_| self.table.asks_for.is_none())
    }
}

impl Ending for WonTower {
    fn next(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        Some(open(self.next_tower()?, turn))
    }

    fn again(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        Some(open(self.round.puzzle().disks(), turn))
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DiscoverView {
    table: DiscoveryTable,
    /// What a result's main button opens.
    next_tower: Option<u8>,
}

fn view(round: &Round, table: &DiscoveryTable, next_tower: Option<u8>, now: Now) -> RoundView {
    let mode = ModeView::Discover(DiscoverView { table: table.clone(), next_tower });
    RoundView { shows_minimum: false, can_hint: false, can_solve: false, ..RoundView::new(round, mode, now) }
}

impl Shown for OpenTower {
    fn target(&self) -> Target {
        Target::Discover { disks: self.round().puzzle().disks() }
    }

    fn view(&self, now: Now, _: &History) -> RoundView {
        let dropped = self.slot.dropped.as_ref().map(DroppedView::new);
        RoundView { dropped, ..view(self.round(), &self.table, None, now) }
    }
}

impl Shown for WonTower {
    fn target(&self) -> Target {
        Target::Discover { disks: self.round.puzzle().disks() }
    }

    fn view(&self, now: Now, _: &History) -> RoundView {
        view(&self.round, &self.table, self.next_tower(), now)
    }
}
